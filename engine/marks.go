package engine

import "slices"

// Marked is a trooper entering a state or taking on a role.
type Marked struct {
	Trooper TrooperID `json:"trooper"`
	Rule    RuleID    `json:"rule"`
}

// Revealed is a secret mark becoming Open Information.
type Revealed struct {
	Trooper TrooperID `json:"trooper"`
	Rule    RuleID    `json:"rule"`
}

// Recovered is a trooper leaving a state.
type Recovered struct {
	Trooper TrooperID `json:"trooper"`
	Rule    RuleID    `json:"rule"`
}

var markEvents = []Event{Marked{}, Recovered{}, Revealed{}}

func (Marked) eventName() string    { return "marked" }
func (Revealed) eventName() string  { return "revealed" }
func (Recovered) eventName() string { return "recovered" }

func (Revealed) tells(s Setup) bool { return !s.OpenLists }

// OnMarked runs when a trooper has entered a state, whatever put it there.
type OnMarked func(p *Play, trooper TrooperID, rule RuleID)

func (OnMarked) hook() {}

// Mark puts a trooper in a state or gives it a role, unless it has it already. Only its owner learns of a secret mark.
func (p *Play) Mark(id TrooperID, mark Mark) {
	trooper, audience := p.edit(id), Public
	if trooper.Marked(mark.Rule) {
		return
	}
	if shield, resists := p.resistance(id, mark.Rule); resists {
		p.Emit(Resisted{id, shield})
		return
	}
	if trooper.Marks = append(trooper.Marks, p.defect(trooper, mark)); mark.Secret {
		audience = trooper.Owner.Private()
	}
	p.Tell(audience, Marked{Trooper: id, Rule: mark.Rule})
	for marked := range HooksOf[OnMarked](&p.Situation) {
		marked(p, id, mark.Rule)
	}
}

// Recover takes a trooper out of a state, if it is in it, and says so.
func (p *Play) Recover(id TrooperID, rule RuleID) {
	if p.Trooper(id).Marked(rule) {
		p.Unmark(id, rule)
		p.Emit(Recovered{Trooper: id, Rule: rule})
	}
}

// Unmark takes a state or a role from a trooper, without a word in the log.
func (p *Play) Unmark(id TrooperID, rule RuleID) {
	trooper := p.edit(id)
	p.comeBack(trooper, rule)
	trooper.Marks = without(trooper.Marks, func(m Mark) bool { return m.Rule == rule })
}

// Reveal makes a trooper's mark Open Information, if it was secret.
func (p *Play) Reveal(id TrooperID, rule RuleID) {
	marks := p.edit(id).Marks
	if i := slices.Index(marks, Mark{Rule: rule, Secret: true}); i >= 0 {
		marks[i].Secret = false
		p.Emit(Revealed{Trooper: id, Rule: rule})
	}
}
