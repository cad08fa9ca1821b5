package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/dice"
	"firelane/scene"
)

// The names of the skills and items of noticing, and of going unnoticed.
const (
	AllRoundVisorID  engine.RuleID = "360-visor"
	SixthSenseID     engine.RuleID = "sixth-sense"
	CombatInstinctID engine.RuleID = "combat-instinct"
	StealthID        engine.RuleID = "stealth"
	BangbombID       engine.RuleID = "bangbomb"
)

// AllRoundVisor has no back.
var AllRoundVisor = engine.Rule{
	ID: AllRoundVisorID, Name: "360° Visor", Section: "Equipment",
	Summary: "The trooper sees all round.",
	Hooks: []engine.Hook{
		engine.SeesAllRound(func(s *engine.Situation, viewer, _ engine.TrooperID) bool { return s.Uses(viewer, AllRoundVisorID) }),
	},
}

// SixthSense answers any attack as if it had seen it coming. An edition lists it after every rule that hinders a Dodge or a Reset.
var SixthSense = engine.Rule{
	ID: SixthSenseID, Name: "Sixth Sense", Section: "Special Skills",
	Summary: "Sees whoever attacks it: all round, out of close combat and through smoke. Only IMM and Isolated hinder its Dodge or Reset, and Stealth fails.",
	Hooks: []engine.Hook{
		sparing(SixthSenseID, StealthID),
		engine.SeesAllRound(senses),
		engine.ModifyGrounds(func(s *engine.Situation, grounds *engine.Grounds) {
			own, _ := s.FigureOf(grounds.Trooper)
			if attacker, _ := s.Figure(grounds.Against); !grounds.InSight() && senses(s, own.Trooper, attacker.Trooper) && !clinging(s, own.Trooper) {
				grounds.Passage = s.Passage(attacker, own)
			}
		}),
		engine.ModifyVisibility(func(s *engine.Situation, viewer, target engine.TrooperID, zone *scene.Zone, visibility *scene.Visibility) {
			if *visibility == scene.Poor && zone.Visibility == scene.Zero && senses(s, viewer, target) {
				*visibility = scene.Clear
			}
		}),
		engine.ModifyRoll(forewarn),
		engine.ModifyOpposed(func(s *engine.Situation, a *engine.Attempt, _ engine.Attempt) { forewarn(s, a) }),
	},
}

// senses reports whether a trooper with Sixth Sense is the target of another's attack.
func senses(s *engine.Situation, viewer, attacker engine.TrooperID) bool {
	own, onTable := s.FigureOf(viewer)
	return onTable && attacking(s, attacker, own.ID, engine.AttackLabel) && s.Uses(viewer, SixthSenseID)
}

func forewarn(s *engine.Situation, a *engine.Attempt) {
	if (a.Skill == DodgeID || a.Skill == ResetID) && s.Uses(a.Trooper, SixthSenseID) {
		stays := comingOf(ImmobilizedAID, ImmobilizedBID, IsolatedID)
		a.Check.Waive(SixthSenseID, func(m dice.Modifier) bool { return m.Value < 0 && !stays(m) })
	}
}

// CombatInstinct is never caught off guard. An edition lists it after Surprise Attack.
var CombatInstinct = engine.Rule{
	ID: CombatInstinctID, Name: "Combat Instinct", Section: "Special Skills",
	Summary: "The trooper ignores Surprise Attack, and Stealth fails against it.",
	Hooks: []engine.Hook{
		sparing(CombatInstinctID, StealthID),
		engine.ModifyOpposed(func(s *engine.Situation, a *engine.Attempt, _ engine.Attempt) {
			if s.Uses(a.Trooper, CombatInstinctID) {
				a.Check.Waive(CombatInstinctID, comingOf(SurpriseAttackID))
			}
		}),
	},
}

// Stealth moves unheard. An edition lists it after every rule that gives grounds for an ARO.
var Stealth = engine.Rule{
	ID: StealthID, Name: "Stealth", Section: "Special Skills",
	Summary: "While the active trooper only moves or Idles, an enemy needs LoF to react or to spoil its Cautious Movement. Not while it is Targeted.",
	Hooks: []engine.Hook{
		engine.ModifyGrounds(func(s *engine.Situation, grounds *engine.Grounds) {
			mover, _ := s.Figure(grounds.Against)
			switch {
			case !stalking(s, mover, grounds.Trooper) || !quiet(s, mover.Trooper):
			case grounds.InSight():
				grounds.Passage.ZoC, grounds.HackingArea = nil, nil
			default:
				heard := grounds.InZoC() || len(grounds.HackingArea) > 0
				if deny(grounds); heard {
					grounds.MuffledBy = StealthID
				}
			}
		}),
		engine.BarsSkill(func(s *engine.Situation, trooper engine.TrooperID, skill engine.Rule) *engine.Refusal {
			own, _ := s.FigureOf(trooper)
			creptUp := func(f engine.Figure) bool {
				return provokes(s, f) && stalking(s, f, trooper) && len(s.Passage(f, own).Seen) == 0
			}
			if !suitsCloseCombat(skill) && slices.ContainsFunc(foes(s, s.Figures, own), creptUp) {
				return &engine.Refusal{Cause: engine.Forbidden, Trooper: trooper, Rule: StealthID}
			}
			return nil
		}),
	},
}

// stalking reports whether a figure's Stealth works on a watcher.
func stalking(s *engine.Situation, mover engine.Figure, watcher engine.TrooperID) bool {
	return s.Order != nil && s.Side(mover) == s.Turn.Active && s.Uses(mover.Trooper, StealthID) && !s.Trooper(mover.Trooper).Marked(TargetedID) &&
		!s.Trooper(watcher).IsDevice() && !s.Spared(watcher, StealthID)
}

// quiet reports whether a trooper has declared something, and nothing that Stealth does not cover.
func quiet(s *engine.Situation, trooper engine.TrooperID) bool {
	return declaredAny(s, trooper) && !slices.ContainsFunc(s.Order.Declarations, func(d engine.Declaration) bool {
		skill := s.Edition.Skill(d.Skill)
		silent := d.Skill == IdleID || d.Skill == CautiousMovementID || skill.Length == engine.BasicShort && skill.Has(engine.MovementLabel)
		return d.Trooper == trooper && !silent
	})
}

// Bangbomb covers a Dodge with a flash.
var Bangbomb = engine.Rule{
	ID: BangbombID, Name: "Bangbomb", Section: "Equipment",
	Summary: "A Dodge takes the MOD in brackets against any attacker in the trooper's LoF or ZoC, unless it uses a template.",
	Hooks: []engine.Hook{
		engine.ModifyOpposed(func(s *engine.Situation, a *engine.Attempt, against engine.Attempt) {
			rule, carried := s.Using(a.Trooper, BangbombID)
			if !carried || a.Skill != DodgeID || against.Attack == nil || against.Attack.Template != nil || !declaredAny(s, a.Trooper) {
				return
			}
			own, _ := s.FigureOf(a.Trooper)
			attacker, _ := s.FigureOf(against.Trooper)
			if sight, near := sightAndZoC(s, own, attacker); len(sight)+len(near) > 0 {
				a.Check.Modify(BangbombID, rule.Brackets.Bonus())
			}
		}),
	},
}

// sightAndZoC is where a figure has another in its LoF and in its ZoC, along the route of whichever is active.
func sightAndZoC(s *engine.Situation, own, other engine.Figure) (sight, zoc []scene.Stretch) {
	if s.Order.Activates(own.Trooper) {
		passage := s.Passage(own, other)
		return passage.Sees, passage.ZoC
	}
	passage := s.Passage(other, own)
	return passage.Seen, passage.ZoC
}
