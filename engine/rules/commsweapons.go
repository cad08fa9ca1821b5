package rules

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/los"
	"firelane/scene"
)

// The names of the traits of Comms weapons, and of the items that lend a weapon.
const (
	NoLoFID           engine.RuleID = "no-lof"
	CommsEquipmentID  engine.RuleID = "comms-equipment"
	OnlyVITAID        engine.RuleID = "target-vita"
	SymbioBombID      engine.RuleID = "symbiobomb"
	ForwardObserverID engine.RuleID = "forward-observer"
)

// CommsAttack is the trait, and the skill that fires the weapons which have it and need no LoF.
var CommsAttack = engine.Rule{
	ID: CommsAttackID, Name: "Comms Attack", Section: "Traits",
	Summary: "Only a Reset evades it, never a Dodge, and cover is no help against it.",
	Skill: &engine.Skill{
		Length: engine.Short, Reaction: true, As: BSAttackID, Labels: []engine.Label{engine.AttackLabel, engine.CommsAttackLabel},
		Offered: func(s *engine.Situation, id engine.TrooperID) bool { return len(commsWeapons(s, id)) > 0 },
		Check: func(s *engine.Situation, d engine.Declaration) *engine.Refusal {
			switch t := beaming(s, d); {
			case !slices.ContainsFunc(commsWeapons(s, d.Trooper), func(w army.Weapon) bool { return w.ID == d.Weapon }):
				return t.refuse(engine.NoSuchWeapon, "")
			case t.weapon.Has(TargetlessID):
				return checkSpot(s, d)
			default:
				return t.check()
			}
		},
		Drafts: func(s *engine.Situation, id engine.TrooperID, against scene.FigureID) (drafts []engine.Declaration) {
			var spots []engine.Declaration
			for _, weapon := range commsWeapons(s, id) {
				if weapon.Has(TargetlessID) {
					spots = append(spots, AtTarget(s, id, CommsAttackID, weapon, against))
				} else {
					drafts = append(drafts, beaming(s, engine.Declaration{Trooper: id, Skill: CommsAttackID, Against: against, Weapon: weapon.ID}).drafts()...)
				}
			}
			return append(drafts, spots...)
		},
		Threatens: namedTargets,
		Attempts: func(s *engine.Situation, d engine.Declaration) ([]engine.Attempt, []*engine.Refusal) {
			if t := beaming(s, d); !t.weapon.Has(TargetlessID) {
				return t.attempts()
			}
			return beamAtSpots(s, d)
		},
		OnRolled: laySmoke,
	},
}

// NoLoF is the traits No LoF and Zone of Control, which the chart only ever gives together.
var NoLoF = engine.Rule{
	ID: NoLoFID, Name: "No LoF, ZoC", Section: "Traits",
	Summary: "Needs no LoF, and reaches only as far as its user's Zone of Control.",
}

// OnlyVITA spares machines.
var OnlyVITA = harming(engine.Rule{
	ID: OnlyVITAID, Name: "Target (VITA)", Section: "Traits",
	Summary: "Does nothing to a target that has STR in place of VITA.",
}, func(harm *engine.Harm, target army.Profile) {
	if target.VITA == 0 {
		*harm = engine.Harm{Weapon: harm.Weapon}
	}
})

// StateIsolated is the trait of the Jammer and of Eraser.
var StateIsolated = inflicting(IsolatedID, "Isolated", "A failed Saving Roll leaves the target Isolated.")

func commsWeapons(s *engine.Situation, id engine.TrooperID) []army.Weapon {
	return slices.DeleteFunc(Arsenal(s, id, CommsAttackID), func(w army.Weapon) bool { return !w.Has(NoLoFID) })
}

// CommsEquipment is the label of an item that the chart lists as a weapon.
var CommsEquipment = engine.Rule{
	ID: CommsEquipmentID, Name: "Comms Equipment", Section: "Traits", Labels: []engine.Label{engine.CommsLabel},
	Summary: "Cannot be used by an Isolated trooper.",
}

// jammed reports whether a weapon needs comms that its trooper has lost.
func jammed(s *engine.Situation, id engine.TrooperID, weapon army.Weapon) bool {
	return slices.ContainsFunc([]engine.RuleID{CommsAttackID, CommsEquipmentID}, func(trait engine.RuleID) bool { return weapon.Has(trait) && s.Disabled(id, trait) })
}

func beaming(s *engine.Situation, d engine.Declaration) transmission {
	weapon, _ := s.Weapon(d.Trooper, d.Weapon)
	return transmission{s, d, weapon, anyone}
}

// checkSpot refuses a declaration unless it places a Circular Template for each point of its Burst.
func checkSpot(s *engine.Situation, d engine.Declaration) *engine.Refusal {
	g := gunOf(s, d, false)
	if burst := Burst(s, d.Trooper, d.Skill, g.weapon); len(d.Shots) != burst {
		return &engine.Refusal{Cause: engine.WrongBurst, Trooper: d.Trooper, Given: float64(len(d.Shots)), Allowed: float64(burst)}
	}
	for _, shot := range d.Shots {
		if shot.Target != "" || shot.Dice != 1 {
			return g.refuse(engine.BadTemplate, "")
		}
		if cause := g.misplaced(shot); cause != "" {
			return g.refuse(cause, "")
		}
	}
	return nil
}

func atSpot(s *engine.Situation, d engine.Declaration, from scene.Figure, template los.Template) engine.Attempt {
	attack := engine.Attack{Weapon: d.Weapon, From: from, Template: &template, Line: [2]mgl64.Vec3{scene.Round(from.Centre()), template.Focus}}
	return engine.Attempt{Trooper: d.Trooper, Skill: d.Skill, Check: willpower(s, d.Trooper), Dice: 1, Attack: &attack}
}

// beamAtSpots judges Mirrorball, from where the route comes nearest to its spot.
func beamAtSpots(s *engine.Situation, d engine.Declaration) (attempts []engine.Attempt, lost []*engine.Refusal) {
	own, _ := s.FigureOf(d.Trooper)
	for _, shot := range d.Shots {
		spot := shot.Template.Focus
		from := s.FigureAt(own, s.Route(own).Nearest(spot))
		gap := los.NearestPoint(from, spot).Sub(spot)
		switch {
		case d.Reaction() && !seesActive(s, d):
			lost = append(lost, &engine.Refusal{Cause: engine.NoLoF, Trooper: d.Trooper, Figure: d.Against})
		case s.MayMeasureRange() && max(gap.Vec2().Len(), gap.Z(), -gap.Z()) > los.ZoneOfControl:
			lost = append(lost, &engine.Refusal{Cause: OutsideZoC, Trooper: d.Trooper})
		default:
			attempts = append(attempts, atSpot(s, d, from, *shot.Template))
		}
	}
	return attempts, lost
}

// chartLines are the chart's modes of some weapons.
func chartLines(ids ...army.WeaponID) []army.Weapon {
	return slices.DeleteFunc(army.Chart(), func(w army.Weapon) bool { return !slices.Contains(ids, w.ID.Base()) })
}

// ForwardObserver is a skill that works as a weapon.
var ForwardObserver = engine.Rule{
	ID: ForwardObserverID, Name: "Forward Observer", Section: "Special Skills", Weapons: chartLines(army.WeaponID(ForwardObserverID)),
	Summary: "A BS Attack on WIP whose hit leaves the target Targeted, with no Saving Roll. Its user is a Specialist Troop.",
	Hooks: []engine.Hook{
		engine.ModifyProfile(func(_ *engine.Situation, _ engine.Trooper, profile army.Profile) army.Profile {
			if listed, observes := profile.Rule(ForwardObserverID); observes {
				profile.Weapons = append(slices.Clip(profile.Weapons), army.Carried{ID: army.WeaponID(ForwardObserverID), Brackets: listed.Brackets})
			}
			return profile
		}),
	},
}

// SymbioBomb is a mark on its user. An edition lists it after the Guts Roll, which asks what the weapon did.
var SymbioBomb = engine.Rule{
	ID: SymbioBombID, Name: "SymbioBomb", Section: "Equipment", Weapons: bombLines(),
	Summary: "Given at deployment to a trooper with Transmutation (X): one use of Endgame, Eraser or Mirrorball, whose target rolls against it at -3.",
	Hooks: append(assigning(SymbioBombID, hostsSymbionts),
		engine.ModifyProfile(func(_ *engine.Situation, t engine.Trooper, profile army.Profile) army.Profile {
			if t.Marked(SymbioBombID) {
				profile.Weapons = append(slices.Clip(profile.Weapons), army.Carried{ID: army.WeaponID(SymbioBombID)})
			}
			return profile
		}),
		engine.ModifyOpposed(func(_ *engine.Situation, a *engine.Attempt, against engine.Attempt) {
			if against.Harmful() && against.Attack.Weapon.Base() == army.WeaponID(SymbioBombID) {
				a.Check.Modify(SymbioBombID, -3)
			}
		}),
		engine.OnConclusion(func(p *engine.Play) {
			for _, d := range p.Order.Declarations {
				if d.Weapon.Base() == army.WeaponID(SymbioBombID) {
					p.Recover(d.Trooper, SymbioBombID)
				}
			}
		}),
	),
}

// bombLines is the Pheroware Tactics as the modes of one weapon, which is spent whole.
func bombLines() (modes []army.Weapon) {
	for _, line := range chartLines("pt-endgame", "pt-eraser", "pt-mirrorball") {
		if !line.Has(DoubleShotID) {
			line.Traits = slices.DeleteFunc(slices.Clone(line.Traits), func(r army.Rule) bool { return r.ID == DisposableID })
			line.ID, line.Name, line.Mode = army.WeaponID(SymbioBombID)+"/"+line.ID.Base(), "SymbioBomb", line.Name
			modes = append(modes, line)
		}
	}
	return modes
}
