package engine

import (
	"slices"

	"firelane/engine/army"
	"firelane/engine/dice"
)

// OnWounded runs when a trooper's Wounds have changed.
type OnWounded func(p *Play, trooper TrooperID)

func (OnWounded) hook() {}

// OnSaved runs when Saving Rolls have been made, before anything comes of them.
type OnSaved func(p *Play, saves []Save)

func (OnSaved) hook() {}

// Saved is a trooper's Saving Rolls against one attack.
type Saved struct {
	Save
}

// Wounded is a trooper taking Wounds.
type Wounded struct {
	Trooper TrooperID `json:"trooper"`
	Wounds  int       `json:"wounds"`
	Total   int       `json:"total"`
	// By is empty for Wounds that come of Saving Rolls.
	By RuleID `json:"by,omitzero"`
}

var harmEvents = []Event{Saved{}, Wounded{}}

func (Saved) eventName() string   { return "saved" }
func (Wounded) eventName() string { return "wounded" }

func (Saved) tells(Setup) bool { return true }

// Save is those of a trooper's Saving Rolls against one attack that have the same check and the same stakes.
type Save struct {
	Trooper  TrooperID     `json:"trooper"`
	Attacker TrooperID     `json:"attacker"`
	Weapon   army.WeaponID `json:"weapon"`
	Check    dice.Check    `json:"check"`
	// Dice is one for each of Hits and of Criticals, and those that rules add as Extra.
	Dice      int             `json:"dice"`
	Hits      int             `json:"hits,omitzero"`
	Criticals int             `json:"criticals,omitzero"`
	Extra     []dice.Modifier `json:"extra,omitempty"`
	Stakes
	States []Infliction `json:"states,omitempty"`
	// Shields are what of the attack the trooper is spared.
	Shields []Shield `json:"shields,omitempty"`
	// Faces and Outcomes are empty before the roll.
	Faces    []dice.Face    `json:"faces,omitempty"`
	Outcomes []dice.Outcome `json:"outcomes,omitempty"`
}

// Failures counts the rolls that did not save.
func (s Save) Failures() int { return dice.Tally(s.Outcomes, dice.Failure) }

// Inflict rolls every save against the hits of some of the Order's attempts together, and applies what comes of them.
func (p *Play) Inflict(attempts []Attempt) {
	var due []Save
	for _, a := range attempts {
		if a.Attack == nil || a.Attack.Target == "" || !a.Succeeded() {
			continue
		}
		harm := p.Harm(a)
		if due = append(due, harm.saves(a)...); len(harm.Hit) == 0 {
			for _, shield := range harm.Shields {
				p.Emit(Resisted{a.Attack.Target, shield})
			}
			p.afflict(a.Attack.Target, harm.States)
		}
	}
	for len(due) > 0 {
		rolled := p.rollSaves(due)
		p.Order.Saves = append(p.Order.Saves, rolled...)
		for saved := range HooksOf[OnSaved](&p.Situation) {
			saved(p, rolled)
		}
		p.suffer(rolled)
		due = p.continuing(rolled)
	}
}

// saves gathers the rolls that an attack's hits force.
func (h *Harm) saves(a Attempt) (saves []Save) {
	add := func(roll SavingRoll, count int) *Save {
		i := slices.IndexFunc(saves, func(s Save) bool { return s.Stakes == roll.Stakes && s.Check.Attribute == roll.Check.Attribute })
		if i < 0 {
			i = len(saves)
			saves = append(saves, Save{
				Trooper: a.Attack.Target, Attacker: a.Trooper, Weapon: h.Weapon.ID, Check: roll.Check, Stakes: roll.Stakes, States: h.States, Shields: h.Shields,
			})
		}
		saves[i].Dice += count
		return &saves[i]
	}
	criticals := dice.Tally(a.Outcomes, dice.Critical)
	hits := criticals + dice.Tally(a.Outcomes, dice.Success)
	for _, roll := range h.Hit {
		if save := add(roll, hits); roll.Source == "" {
			save.Hits = hits
		} else if last := len(save.Extra) - 1; last >= 0 && save.Extra[last].Source == roll.Source {
			save.Extra[last].Value += hits
		} else {
			save.Extra = append(save.Extra, dice.Modifier{Source: roll.Source, Value: hits})
		}
	}
	for _, roll := range h.Critical {
		if criticals > 0 {
			add(roll, criticals).Criticals += criticals
		}
	}
	return saves
}

func (p *Play) rollSaves(due []Save) []Save {
	question := RollDice{Saves: due}
	for _, save := range due {
		question.Count += save.Dice
	}
	faces, saves := p.roll(question), slices.Clone(due)
	for i := range saves {
		save := &saves[i]
		save.Faces, faces = faces[:save.Dice:save.Dice], faces[save.Dice:]
		save.Outcomes = dice.Roll{Value: save.Check.Value(), Faces: save.Faces, NoCriticals: true}.Normal()
		p.Emit(Saved{*save})
	}
	return saves
}

// suffer deals each trooper all of its Wounds at once, since an Order's attacks are simultaneous, and then its states.
func (p *Play) suffer(saves []Save) {
	for _, trooper := range p.Troopers {
		wounds, states := 0, []Infliction(nil)
		for _, save := range saves {
			if save.Trooper == trooper.ID && save.Failures() > 0 {
				wounds, states = wounds+save.Wounds*save.Failures(), append(states, save.States...)
			}
		}
		if wounds == 0 {
			p.afflict(trooper.ID, states)
			continue
		}
		p.edit(trooper.ID).Wounds += wounds
		p.Emit(Wounded{Trooper: trooper.ID, Wounds: wounds, Total: trooper.Wounds + wounds})
		p.afflict(trooper.ID, states)
		p.weighWounds(trooper.ID)
	}
}

// afflict puts a trooper in states, for as long as it stays on the table.
func (p *Play) afflict(id TrooperID, states []Infliction) {
	for _, infliction := range states {
		if _, onTable := p.FigureOf(id); onTable {
			p.Mark(id, Mark{Rule: infliction.State})
		}
	}
}

// continuing is the saves that must be rolled again.
func (p *Play) continuing(rolled []Save) (due []Save) {
	for _, save := range rolled {
		if _, onTable := p.FigureOf(save.Trooper); onTable && save.Continuous != "" && save.Failures() > 0 {
			save.Dice, save.Hits, save.Criticals = save.Failures(), 0, 0
			save.Extra, save.Faces, save.Outcomes = []dice.Modifier{{Source: save.Continuous, Value: save.Dice}}, nil, nil
			due = append(due, save)
		}
	}
	return due
}
