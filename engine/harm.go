package engine

import (
	"slices"

	"firelane/engine/dice"
)

// The hooks of harm.
type (
	// ModifySave adds to the Saving Roll against an attack.
	ModifySave func(s *Situation, attack Attempt, save *dice.Check)
	// OnWounded runs when a trooper's Wounds have changed.
	OnWounded func(p *Play, trooper TrooperID)
)

func (ModifySave) hook() {}
func (OnWounded) hook()  {}

// Saved is a trooper's Saving Rolls against one attack.
type Saved struct {
	Save
}

// Wounded is a trooper taking Wounds.
type Wounded struct {
	Trooper TrooperID `json:"trooper"`
	Wounds  int       `json:"wounds"`
	Total   int       `json:"total"`
}

var harmEvents = []Event{Saved{}, Wounded{}}

func (Saved) eventName() string   { return "saved" }
func (Wounded) eventName() string { return "wounded" }

func (Saved) tells(Setup) bool { return true }

// inflict rolls every save against the Order's hits together, and applies what comes of them.
func (p *Play) inflict() {
	p.Order.Saves = p.rollSaves(p.Order.Attempts)
	p.wound(p.Order.Saves)
}

// Save is a trooper's Saving Rolls against the hits of one attack.
type Save struct {
	Trooper  TrooperID  `json:"trooper"`
	Attacker TrooperID  `json:"attacker"`
	Check    dice.Check `json:"check"`
	Dice     int        `json:"dice"`
	// Faces and Outcomes are empty before the roll.
	Faces    []dice.Face    `json:"faces,omitempty"`
	Outcomes []dice.Outcome `json:"outcomes,omitempty"`
}

// Failures counts the rolls that did not save.
func (s Save) Failures() int { return dice.Tally(s.Outcomes, dice.Failure) }

// saveAgainst is one roll for each hit, and one more for each Critical.
func (s *Situation) saveAgainst(a Attempt) Save {
	target := a.Attack.Target
	save := Save{
		Trooper: target, Attacker: a.Trooper,
		Check: dice.Check{Attribute: dice.ARM, Base: s.Profile(target).ARM},
		Dice:  dice.Tally(a.Outcomes, dice.Success) + 2*dice.Tally(a.Outcomes, dice.Critical),
	}
	for modify := range HooksOf[ModifySave](s) {
		modify(s, a, &save.Check)
	}
	return save
}

func (p *Play) rollSaves(attempts []Attempt) []Save {
	var question RollDice
	for _, a := range attempts {
		if a.Attack != nil && a.Attack.Target != "" && a.Succeeded() {
			save := p.saveAgainst(a)
			question.Saves = append(question.Saves, save)
			question.Count += save.Dice
		}
	}
	faces, saves := p.roll(question), slices.Clone(question.Saves)
	for i := range saves {
		save := &saves[i]
		save.Faces, faces = faces[:save.Dice:save.Dice], faces[save.Dice:]
		for _, face := range save.Faces {
			outcome := dice.Failure
			if int(face) <= save.Check.Value() {
				outcome = dice.Success
			}
			save.Outcomes = append(save.Outcomes, outcome)
		}
		p.Emit(Saved{*save})
	}
	return saves
}

// wound deals each trooper all of its Wounds at once, since an Order's attacks are simultaneous.
func (p *Play) wound(saves []Save) {
	for i := range p.Troopers {
		trooper, wounds := &p.Troopers[i], 0
		for _, save := range saves {
			if save.Trooper == trooper.ID {
				wounds += save.Failures()
			}
		}
		if wounds == 0 {
			continue
		}
		trooper.Wounds += wounds
		p.Emit(Wounded{Trooper: trooper.ID, Wounds: wounds, Total: trooper.Wounds})
		for wounded := range HooksOf[OnWounded](&p.Situation) {
			wounded(p, trooper.ID)
		}
	}
}
