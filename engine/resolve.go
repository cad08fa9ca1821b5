package engine

import (
	"slices"

	"firelane/engine/dice"
)

// Resolve checks each declaration's requirements, measures, and rolls. It
// returns the attempts with the dice that stood in every one of their contests.
func (p *Play) Resolve() []Attempt {
	p.Order.Step = Resolution
	attempts, wasted := p.attempts()
	for _, event := range wasted {
		p.Emit(event)
	}
	question := RollDice{Contests: p.contests(attempts)}
	for _, a := range attempts {
		question.Count += a.thrown()
	}
	faces := p.roll(question)
	for i := range attempts {
		if n := attempts[i].thrown(); attempts[i].Secondary() {
			attempts[i].Faces = attempts[i-1].Faces
		} else {
			attempts[i].Faces, faces = faces[:n:n], faces[n:]
		}
	}
	contests, settled := p.settle(attempts)
	for _, contest := range contests {
		p.Emit(Rolled{contest})
	}
	return settled
}

// ApplyEffects rolls every save together, deals the Wounds, and then gives each
// skill its effect, the active player's first.
func (p *Play) ApplyEffects(attempts []Attempt) {
	p.Order.Step = Effects
	p.wound(p.rollSaves(attempts))
	for _, player := range []Player{p.Turn.Active, p.Turn.Active.Opponent()} {
		for _, a := range attempts {
			onRolled := p.Edition.skill(a.Skill).OnRolled
			if onRolled != nil && p.Trooper(a.Trooper).Controller == player {
				onRolled(p, a)
			}
		}
	}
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
	for _, rule := range s.Edition.Rules {
		if rule.ModifySave != nil {
			rule.ModifySave(s, a, &save.Check)
		}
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
		for _, rule := range p.Edition.Rules {
			if rule.OnWounded != nil {
				rule.OnWounded(p, trooper.ID)
			}
		}
	}
}
