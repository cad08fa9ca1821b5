package rules

import (
	"fmt"
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/scene"
)

// The names of the special skills of close combat.
const (
	NaturalBornWarriorID engine.RuleID = "natural-born-warrior"
	GuardID              engine.RuleID = "guard"
	ProtheionID          engine.RuleID = "protheion"
	PowerUpID            engine.RuleID = "power-up"
)

// ImposedLabel is on a rule by which one trooper puts a MOD on another's Face to Face Roll.
const ImposedLabel engine.Label = "imposed"

// MartialArts is the five Levels of the skill.
var MartialArts = []engine.Rule{
	martialArts(1, 0, 0, 0, "−3 to whoever opposes it"),
	martialArts(2, 3, 0, 0, "+3, and −3 to whoever opposes it"),
	martialArts(3, 3, 0, 1, "+3 and a Special Die, and −3 to whoever opposes it"),
	martialArts(4, 3, 1, 0, "+3 and +1B, and −3 to whoever opposes it"),
	martialArts(5, 3, 1, 1, "+3, +1B and a Special Die, and −3 to whoever opposes it"),
}

// MartialArtsID names a Level of Martial Arts.
func MartialArtsID(level int) engine.RuleID {
	return engine.RuleID(fmt.Sprint("martial-arts-", level))
}

func martialArts(level, attack, burst, specialDice int, effect string) engine.Rule {
	id := MartialArtsID(level)
	unlessZero := func(mods []dice.Modifier, value int) []dice.Modifier {
		if value == 0 {
			return mods
		}
		return append(mods, dice.Modifier{Source: id, Value: value})
	}
	return engine.Rule{
		ID: id, Name: fmt.Sprint("Martial Arts L", level), Section: "Special Skills", Labels: []engine.Label{ImposedLabel},
		Summary: "In either turn, a CC Attack has " + effect + ".",
		Hooks: []engine.Hook{
			engine.ModifyBurst(func(s *engine.Situation, trooper engine.TrooperID, skill engine.RuleID, _ army.Weapon, total *int) {
				if skill == CCAttackID && s.Uses(trooper, id) {
					*total += burst
				}
			}),
			engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
				if melee(*a) && s.Uses(a.Trooper, id) {
					a.Check.Modifiers, a.BurstMODs, a.SpecialDice = unlessZero(a.Check.Modifiers, attack), unlessZero(a.BurstMODs, burst), unlessZero(a.SpecialDice, specialDice)
				}
			}),
			engine.ModifyOpposed(func(s *engine.Situation, a *engine.Attempt, against engine.Attempt) {
				if melee(against) && !a.Automatic() && !against.Automatic() && s.Uses(against.Trooper, id) {
					a.Check.Modify(id, -3)
				}
			}),
		},
	}
}

func melee(a engine.Attempt) bool { return a.Attack != nil && a.Attack.Melee }

// NaturalBornWarrior shrugs off an opponent's tricks. An edition lists it after every rule that imposes a MOD.
var NaturalBornWarrior = engine.Rule{
	ID: NaturalBornWarriorID, Name: "Natural Born Warrior", Section: "Special Skills",
	Summary: "When CC Attack meets CC Attack, the trooper ignores every negative MOD that its opponent imposes.",
	Hooks: []engine.Hook{
		engine.ModifyOpposed(func(s *engine.Situation, a *engine.Attempt, against engine.Attempt) {
			if melee(*a) && melee(against) && s.Uses(a.Trooper, NaturalBornWarriorID) {
				a.Check.Waive(NaturalBornWarriorID, func(m dice.Modifier) bool {
					rule, _ := s.Edition.Rule(m.Source)
					return m.Value < 0 && slices.Contains(rule.Labels, ImposedLabel)
				})
			}
		}),
	},
}

// Guard fights hand to hand at a distance.
var Guard = engine.Rule{
	ID: GuardID, Name: "Guard", Section: "Special Skills",
	Summary: "The trooper may make a CC Attack on an enemy in its LoF and ZoC, who may strike back as if they touched.",
	Hooks: []engine.Hook{
		engine.ExtendsReach(func(s *engine.Situation, attacker, target engine.Figure) (from, at scene.Figure, reaches bool) {
			if from, at, reaches = guarding(s, attacker, target); !reaches && attacking(s, target.Trooper, attacker.ID, engine.CloseCombatLabel) {
				at, from, reaches = guarding(s, target, attacker)
			}
			return from, at, reaches
		}),
	},
}

// guarding finds a moment at which a Guard has a target in its LoF and, once that may be measured, its ZoC.
func guarding(s *engine.Situation, guard, target engine.Figure) (from, at scene.Figure, reaches bool) {
	if !s.Uses(guard.Trooper, GuardID) || target.Marker || !s.Touchable(target.ID) {
		return from, at, false
	}
	if own, figures := binding(s, guard.Trooper); len(foes(s, figures, own)) > 0 {
		return from, at, false
	}
	sight, zoc := sightAndZoC(s, guard, target)
	if !s.MayMeasureRange() {
		zoc = sight
	}
	for _, seen := range sight {
		for _, near := range zoc {
			if both := (scene.Stretch{From: max(seen.From, near.From), To: min(seen.To, near.To)}); both.From <= both.To {
				return s.FigureAt(guard, both.Middle()), s.FigureAt(target, both.Middle()), true
			}
		}
	}
	return from, at, false
}

// attacking reports whether a trooper has declared a skill with a label at a figure.
func attacking(s *engine.Situation, trooper engine.TrooperID, target scene.FigureID, label engine.Label) bool {
	return s.Order != nil && slices.ContainsFunc(s.Order.Declarations, func(d engine.Declaration) bool {
		return d.Trooper == trooper && s.Edition.Skill(d.Skill).Has(label) && slices.ContainsFunc(d.Shots, func(shot engine.Shot) bool { return shot.Target == target })
	})
}

// Protheion feeds on the Wounds that it deals, before it takes any of the same Order.
var Protheion = engine.Rule{
	ID: ProtheionID, Name: "Protheion", Section: "Special Skills",
	Summary: "Each Wound or Coup de Grâce that its CC Attack deals a target with VITA heals the trooper a Wound, or else adds 1 to its VITA, up to +2.",
	Hooks: []engine.Hook{
		engine.OnResolved(func(p *engine.Play) {
			for _, a := range p.Order.Attempts {
				if melee(a) && a.Automatic() && a.Succeeded() && p.Trooper(a.Attack.Target).Marked(UnconsciousID) {
					feed(p, a, 1)
				}
			}
		}),
		engine.OnSaved(func(p *engine.Play, saves []engine.Save) {
			for _, a := range p.Order.Attempts {
				if !melee(a) {
					continue
				}
				wounds, prey := 0, a.Attack.Target
				for _, save := range saves {
					if save.Attacker == a.Trooper && save.Trooper == prey {
						wounds += save.Wounds * save.Failures()
					}
				}
				feed(p, a, min(wounds, p.Profile(prey).Endurance()+1-p.Trooper(prey).Wounds))
			}
		}),
	},
}

// PowerUp is the VITA that Protheion has gained.
var PowerUp = engine.Rule{
	ID: PowerUpID, Name: "Power-Up", Section: "States",
	Summary: "Protheion has added to the trooper's VITA, for the rest of the game.",
	Hooks: []engine.Hook{
		engine.ModifyProfile(func(_ *engine.Situation, trooper engine.Trooper, profile army.Profile) army.Profile {
			profile.VITA += powerOf(trooper)
			return profile
		}),
	},
}

func powerOf(trooper engine.Trooper) int {
	if i := slices.IndexFunc(trooper.Marks, func(m engine.Mark) bool { return m.Rule == PowerUpID }); i >= 0 {
		return trooper.Marks[i].Value
	}
	return 0
}

func feed(p *engine.Play, blow engine.Attempt, wounds int) {
	const mostPower = 2
	if wounds <= 0 || !p.Uses(blow.Trooper, ProtheionID) || p.Profile(blow.Attack.Target).VITA == 0 || markedAs(&p.Situation, blow.Trooper, BeyondHelpLabel) {
		return
	}
	eater := p.Trooper(blow.Trooper)
	p.RemoveWounds(eater.ID, wounds, ProtheionID)
	reached := min(powerOf(eater)+wounds-eater.Wounds, mostPower)
	for power := powerOf(eater) + 1; power <= reached && p.Profile(eater.ID).VITA > 0; power++ {
		p.Unmark(eater.ID, PowerUpID)
		p.Mark(eater.ID, engine.Mark{Rule: PowerUpID, Value: power})
	}
}
