package engine

import (
	"slices"

	"firelane/engine/odds"
)

// Chance is what an attempt that has not been rolled may come to.
type Chance struct {
	Attempt Attempt
	odds.Toll
}

// Harmful reports whether the attempt is an attack on a trooper.
func (a Attempt) Harmful() bool { return a.Attack != nil && a.Attack.Target != "" && !a.Attack.Aid }

// Odds gives the chances of each side of one of the contests that are rolled together,
// from the checks and the Harm that the roll itself uses. It gives none while players may not know the range.
func (s *Situation) Odds(contest Contest, all []Contest) (chances []Chance) {
	if !s.MayMeasureRange() && s.Order != nil {
		return nil
	}
	for side, a := range contest.Attempts {
		var enemies []odds.Roll
		if a.Attack == nil {
			enemies = contest.facing(side)
		}
		// An attack must win every contest that it is in.
		for _, other := range all {
			if i := slices.IndexFunc(other.Attempts, func(b Attempt) bool { return a.Attack != nil && a.Attack == b.Attack }); i >= 0 {
				enemies = append(enemies, other.facing(i)...)
			}
		}
		chances = append(chances, Chance{a, s.Edition.Odds(a.odds(), enemies...).Toll(s.stakes(a))})
	}
	return chances
}

func (c Contest) facing(side int) []odds.Roll {
	if len(c.Attempts) < 2 {
		return nil
	}
	return []odds.Roll{c.Attempts[1-side].odds()}
}

func (a Attempt) odds() odds.Roll {
	return odds.Roll{
		Value: a.Check.Value(), Dice: max(a.Dice, 1), Special: a.Special(),
		Reroll: a.Reroll != "", NoCriticals: a.Secondary(), Automatic: a.Automatic(),
	}
}

func (s *Situation) stakes(a Attempt) odds.Harm {
	if !a.Harmful() {
		return odds.Harm{}
	}
	harm := s.Harm(a)
	if len(harm.Hit) == 0 && len(harm.States) > 0 {
		return odds.Harm{Hit: []odds.Save{{}}} // a state with no save is one that cannot be passed
	}
	saves := func(rolls []SavingRoll) (saves []odds.Save) {
		for _, roll := range rolls {
			if roll.Wounds > 0 || len(harm.States) > 0 {
				saves = append(saves, odds.Save{Value: roll.Check.Value(), Wounds: roll.Wounds, Continuous: roll.Continuous != ""})
			}
		}
		return saves
	}
	return odds.Harm{Hit: saves(harm.Hit), Critical: saves(harm.Critical)}
}

// Prospect is an Order's odds in brief, for one trooper. Either is nil if there is no such roll.
type Prospect struct {
	// Own is the first of the trooper's rolls that faces an attack on it, or else its first.
	Own *Chance
	// Threat is the attack on the trooper that opposes that roll or, failing one, the likeliest to harm it.
	Threat *Chance
}

// Prospect is how a trooper would fare if these legal declarations were the Order's last.
func (s *Situation) Prospect(trooper TrooperID, drafts ...Declaration) (p Prospect) {
	if !s.MayMeasureRange() {
		return p
	}
	contests, _ := s.Forecast(drafts...)
	for _, contest := range contests {
		var here Prospect
		for _, chance := range s.Odds(contest, contests) {
			if a := chance.Attempt; a.Trooper == trooper && !a.Secondary() {
				here.Own = &chance
			} else if a.Harmful() && a.Attack.Target == trooper {
				here.Threat = &chance
			}
		}
		if here.Own != nil && here.Threat != nil {
			return here
		}
		if p.Own == nil {
			p.Own = here.Own
		}
		if here.Threat != nil && (p.Threat == nil || here.Threat.Harms() > p.Threat.Harms()) {
			p.Threat = here.Threat
		}
	}
	return p
}
