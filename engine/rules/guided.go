package rules

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/los"
	"firelane/scene"
)

// GuidedID names the skill, and the trait that a weapon has in the hands of a trooper with BS Attack (Guided).
const GuidedID engine.RuleID = "guided"

// GuidedLimit is how many Guided attacks a player may declare in a turn.
const GuidedLimit = 5

// NoGuidedLeft refuses a Guided attack beyond the turn's limit.
const NoGuidedLeft engine.Cause = "no-guided-left"

// Guided homes on a Targeted enemy. An edition lists it after every rule that gives a MOD.
var Guided = engine.Rule{
	ID: GuidedID, Name: "Guided Attack", Section: "Combat",
	Summary: "One Circular Template on a Targeted enemy, with no LoF and no negative MOD but range and ECM. Dodge or Reset evades it. Five a turn.",
	Skill: &engine.Skill{
		Length: engine.Short, As: BSAttackID, Labels: []engine.Label{engine.AttackLabel}, Offered: armedFor(GuidedID),
		Drafts: func(s *engine.Situation, id engine.TrooperID, _ scene.FigureID) (drafts []engine.Declaration) {
			for _, weapon := range Arsenal(s, id, GuidedID) {
				for _, enemy := range s.FiguresOf(s.Trooper(id).Controller.Opponent()) {
					if s.Trooper(enemy.Trooper).Marked(TargetedID) {
						drafts = append(drafts, AtTarget(s, id, GuidedID, weapon, enemy.ID))
					}
				}
			}
			return drafts
		},
		OnDeclare: func(p *engine.Play, _ engine.Declaration) { p.Turn.Used = append(p.Turn.Used, GuidedID) },
		Check:     checkShots, Threatens: threatened, Attempts: shoot,
	},
	Hooks: []engine.Hook{
		engine.BarsSkill(func(s *engine.Situation, id engine.TrooperID, skill engine.Rule) *engine.Refusal {
			if skill.ID == GuidedID && dice.Tally(s.Turn.Used, GuidedID) >= GuidedLimit {
				return &engine.Refusal{Cause: NoGuidedLeft, Trooper: id}
			}
			return nil
		}),
		engine.ModifyWeapon(func(s *engine.Situation, id engine.TrooperID, profile *army.Profile, weapon *army.Weapon) {
			if profile.Brackets(BSAttackID).Says("Guided") && guidable(s, id, *weapon) {
				weapon.Traits = append(slices.Clip(weapon.Traits), army.Rule{ID: GuidedID})
			}
		}),
		engine.ModifyRoll(func(_ *engine.Situation, a *engine.Attempt) { homeIn(a) }),
		engine.ModifyOpposed(func(_ *engine.Situation, a *engine.Attempt, _ engine.Attempt) { homeIn(a) }),
	},
}

// guidable reports whether a mode may be guided: it rolls on BS, and it is circular or no other mode is.
func guidable(s *engine.Situation, id engine.TrooperID, weapon army.Weapon) bool {
	if len(weapon.Bands) == 0 || weapon.Has(TargetlessID) || rolledOn(GuidedID, weapon) != dice.BS {
		return false
	}
	return weapon.Template == army.Circular || !slices.ContainsFunc(s.Modes(id, weapon.ID.Base()), func(w army.Weapon) bool { return w.Template == army.Circular })
}

// AsFired is a weapon as a skill uses it: a guided one always lands a Circular Template.
func AsFired(skill engine.RuleID, weapon army.Weapon) army.Weapon {
	if skill == GuidedID {
		weapon.Template = army.Circular
	}
	return weapon
}

func homeIn(a *engine.Attempt) {
	if a.Skill == GuidedID {
		a.BurstMODs = nil
		a.Check.Modifiers = slices.DeleteFunc(slices.Clone(a.Check.Modifiers), func(m dice.Modifier) bool {
			return m.Value < 0 && !slices.Contains([]engine.RuleID{RangeID, ECMGuidedID, RefereeID}, m.Source)
		})
	}
}

func (g gun) guide(attack *engine.Attack) *engine.Refusal {
	switch {
	case !g.Trooper(attack.Target).Marked(TargetedID):
		return &engine.Refusal{Cause: WrongTarget, Trooper: g.d.Trooper, Figure: attack.At.ID, Rule: GuidedID}
	case !g.Board().CanLob(attack.From, attack.At.At):
		return g.refuse(engine.NoTrajectory, "")
	}
	attack.Guided, attack.Line = true, [2]mgl64.Vec3{attack.From.Centre(), attack.At.Centre()}
	return g.measure(attack, los.Distance(attack.From, attack.At))
}
