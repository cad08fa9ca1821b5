package rules

import (
	"cmp"
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/scene"
)

// LikelyReaction is the ARO that a player would most likely choose: a shot at an enemy
// in sight and in range, a blow at one in contact, and otherwise a Dodge. With no Skill, it declines.
func LikelyReaction(s *engine.Situation, choice engine.Choice) engine.Declaration {
	if d, settled := likelyAmongMarkers(s, choice); settled {
		return d
	}
	for _, grounds := range choice.Grounds {
		if grounds.InSight() && choice.Offer(BSAttackID).Useful() {
			if d := LikelyShot(s, choice.Trooper, BSAttackID, grounds.Against); promise(s, d) > 0 {
				return d
			}
		}
	}
	strikes := choice.Offer(CCAttackID).Useful() && len(withinReach(s, choice.Trooper)) > 0
	hack, hacks := likelyHack(s, choice)
	switch {
	case hacks:
		return hack
	case choice.Offer(ResetID).Useful() && braced(s, choice):
		return LikelyDraft(s, choice, ResetID)
	case strikes && bestBlade(s, choice) == choice.Trooper:
		return LikelyDraft(s, choice, CCAttackID)
	case !choice.Offer(DodgeID).Useful() && choice.Offer(ResetID).Useful():
		return LikelyDraft(s, choice, ResetID)
	case strikes, !choice.Offer(DodgeID).Useful():
		return engine.Declaration{Trooper: choice.Trooper}
	}
	return LikelyDraft(s, choice, DodgeID)
}

// bestBlade is the one of those in contact with the active trooper who should strike, while the others help.
func bestBlade(s *engine.Situation, choice engine.Choice) engine.TrooperID {
	active, _ := s.Figure(choice.Against())
	fighters := slices.DeleteFunc(foes(s, s.Figures, active), func(f engine.Figure) bool { return len(blades(s, f.Trooper)) == 0 || besideItsLeader(s, f.Trooper) })
	fighter, _ := best(fighters, func(f engine.Figure) merit { return merit{value: s.Profile(f.Trooper).CC} })
	return cmp.Or(fighter.Trooper, choice.Trooper)
}

// LikelyDraft is the way in which a skill would most likely be declared as an ARO.
func LikelyDraft(s *engine.Situation, choice engine.Choice, skill engine.RuleID) engine.Declaration {
	if skill == BSAttackID {
		return LikelyShot(s, choice.Trooper, skill, choice.Against())
	}
	plain := engine.Declaration{Trooper: choice.Trooper, Skill: skill, Against: choice.Against()}
	return append(s.Drafts(choice.Trooper, skill, choice.Against()), plain)[0]
}

// LikelyAttack is the way in which an active trooper would most likely use an attack
// skill: on an enemy who is shooting at it, or else on the easiest one still fighting.
func LikelyAttack(s *engine.Situation, choice engine.Choice, skill engine.RuleID) (engine.Declaration, bool) {
	if !choice.Offer(skill).Useful() {
		return engine.Declaration{}, false
	}
	own, _ := s.FigureOf(choice.Trooper)
	var options []engine.Declaration
	for _, target := range Candidates(s, choice.Trooper, skill) {
		options = append(options, LikelyShot(s, choice.Trooper, skill, target.Figure.ID))
	}
	if len(options) == 0 {
		smoke := slices.DeleteFunc(Arsenal(s, choice.Trooper, skill), func(w army.Weapon) bool { return !w.Has(TargetlessID) })
		if len(smoke) == 0 {
			return engine.Declaration{}, false
		}
		return AtTarget(s, choice.Trooper, skill, smoke[0], ""), true
	}
	attack, _ := best(options, func(d engine.Declaration) merit {
		target, _ := s.Figure(d.Shots[0].Target)
		return merit{value: urgency(s, target.Trooper), exposed: promise(s, d), nearness: -target.At.Sub(own.At).Len()}
	})
	return attack, true
}

// LikelyShot is the attack that a player would most likely declare on one
// target: the whole Burst of the most promising weapon, from the best point.
func LikelyShot(s *engine.Situation, trooper engine.TrooperID, skill engine.RuleID, target scene.FigureID) engine.Declaration {
	weapons := Arsenal(s, trooper, skill)
	// Without measuring there is no telling what reaches, so the safe choice is the first that goes a rifle's way.
	if !s.Setup.Coach {
		weapon, _ := best(weapons, func(w army.Weapon) merit { return merit{value: min(reach(w), rifleReach)} })
		weapons = []army.Weapon{weapon}
	}
	var options []engine.Declaration
	for _, weapon := range weapons {
		options = append(options, AtTarget(s, trooper, skill, weapon, target))
	}
	choice, _ := best(options, func(d engine.Declaration) merit { return merit{value: promise(s, d)} })
	return choice
}

// rifleReach is the range, in inches, beyond which more is seldom needed.
const rifleReach = 24

// reach is how far a weapon can harm, in inches. A Direct Template counts as none.
func reach(weapon army.Weapon) int {
	if len(weapon.Bands) == 0 || weapon.Has(TargetlessID) {
		return 0
	}
	return int(weapon.Bands[len(weapon.Bands)-1].UpTo)
}

// promise grows with the Wounds to be expected from an unopposed attack.
func promise(s *engine.Situation, d engine.Declaration) (total int) {
	// A sure hit is worth less than it looks, since it does nothing to stop the enemy's own.
	const sureHit = 12
	attempts, _ := shoot(s.Supposing(d), d)
	for _, a := range attempts {
		chances := a.Dice * max(0, s.Modified(a).Check.Value())
		if a.Automatic() {
			chances = sureHit
		}
		if a.Attack.Target != "" {
			total += chances * severity(s, a)
		}
	}
	return total
}

func urgency(s *engine.Situation, enemy engine.TrooperID) int {
	switch {
	case slices.ContainsFunc(s.Order.Declarations, func(d engine.Declaration) bool { return d.Trooper == enemy && len(d.Shots) > 0 }):
		return 2
	case dangerous(s, enemy):
		return 1
	}
	return 0
}

// LikelySkill is what an active trooper would most likely declare: a shot at an
// enemy who is still fighting, a blow at one in contact, a Dodge if it is being shot
// at or cannot move, and otherwise a Move or whatever else it may do.
func LikelySkill(s *engine.Situation, choice engine.Choice) engine.RuleID {
	if skill, treats := likelyCare(s, choice); treats && !underFire(s, choice.Trooper) {
		return skill
	}
	for _, errand := range []engine.RuleID{HackConsoleID, PickUpBoxID} {
		if choice.Offer(errand).Useful() && !underFire(s, choice.Trooper) {
			return errand
		}
	}
	if choice.Offer(BSAttackID).Useful() && slices.ContainsFunc(Targets(s, choice.Trooper), func(t Target) bool { return dangerous(s, t.Figure.Trooper) }) {
		return BSAttackID
	}
	if choice.Offer(DiscoverID).Useful() && s.Order.Step == engine.FirstSkill && len(markersInSight(s, choice.Trooper)) > 0 {
		return DiscoverID
	}
	if choice.Offer(CCAttackID).Useful() {
		return CCAttackID
	}
	if hack, hacks := likelyHack(s, choice); hacks && (s.MayMeasureRange() || underCommsAttack(s, choice.Trooper)) {
		return hack.Skill
	}
	if choice.Offer(ResetID).Useful() && underCommsAttack(s, choice.Trooper) {
		return ResetID
	}
	if choice.Offer(DodgeID).Useful() && (underFire(s, choice.Trooper) || !choice.Offer(MoveID).Useful()) {
		return DodgeID
	}
	if choice.Offer(ResetID).Useful() && !choice.Offer(MoveID).Useful() {
		return ResetID
	}
	offer, _ := best(choice.Offers, func(o engine.Offer) (m merit) {
		for _, good := range []bool{o.Barred == nil, o.Useful(), o.Useful() && o.Skill == MoveID} {
			if good {
				m.value++
			}
		}
		return m
	})
	return offer.Skill
}

func underFire(s *engine.Situation, trooper engine.TrooperID) bool {
	contests, _ := s.Forecast()
	return slices.ContainsFunc(contests, func(c engine.Contest) bool {
		return slices.ContainsFunc(c.Attempts, func(a engine.Attempt) bool { return a.Attack != nil && a.Attack.Target == trooper })
	})
}
