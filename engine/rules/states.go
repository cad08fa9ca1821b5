package rules

import (
	"firelane/engine"
)

// The names of the states that weapons cause, other than by Wounds.
const (
	ImmobilizedAID engine.RuleID = "immobilized-a"
	ImmobilizedBID engine.RuleID = "immobilized-b"
	IsolatedID     engine.RuleID = "isolated"
	StunnedID      engine.RuleID = "stunned"
	TargetedID     engine.RuleID = "targeted"
)

// ImmobilizedA leaves a trooper nothing but Dodge.
var ImmobilizedA = engine.Rule{
	ID: ImmobilizedAID, Name: "Immobilized-A", Section: "States", State: true,
	Summary: "The trooper may only Dodge, at -6. A successful Dodge frees it.",
	Hooks:   append(endedBy(ImmobilizedAID, DodgeID, -6), allowingOnly(ImmobilizedAID, DodgeID)),
}

// ImmobilizedB leaves a trooper nothing but Reset.
var ImmobilizedB = engine.Rule{
	ID: ImmobilizedBID, Name: "Immobilized-B", Section: "States", State: true,
	Summary: "The trooper may only Reset, at -3. A successful Reset frees it.",
	Hooks:   append(endedBy(ImmobilizedBID, ResetID, -3), allowingOnly(ImmobilizedBID, ResetID)),
}

// Immobilized reports whether a trooper is in either Immobilized State.
func Immobilized(t engine.Trooper) bool { return t.Marked(ImmobilizedAID) || t.Marked(ImmobilizedBID) }

// Isolated cuts a trooper off from its Order Pool. An edition lists it after OrderCount.
var Isolated = engine.Rule{
	ID: IsolatedID, Name: "Isolated", Section: "States", State: true,
	Summary: "The trooper takes no Orders from the pool, is Irregular from its next turn, cannot lead, and loses its programs and Comms Equipment. A Reset at -9 ends it.",
	Hooks: append(endedBy(IsolatedID, ResetID, -9),
		engine.BarsOrder(func(s *engine.Situation, id engine.TrooperID, order engine.OrderKind) *engine.Refusal {
			return forbidding(s, id, IsolatedID, order == engine.RegularOrder)
		}),
		engine.BarsSkill(func(s *engine.Situation, id engine.TrooperID, skill engine.Rule) *engine.Refusal {
			return forbidding(s, id, IsolatedID, needsComms(skill))
		}),
		engine.Disables(func(s *engine.Situation, id engine.TrooperID, rule engine.Rule) bool {
			return needsComms(rule) && s.Trooper(id).Marked(IsolatedID)
		}),
		engine.ModifyToken(func(s *engine.Situation, id engine.TrooperID, token *engine.OrderToken) {
			if token.Kind == engine.RegularOrder && s.Trooper(id).Marked(IsolatedID) {
				token.Kind, token.From = engine.IrregularOrder, id
			}
		}),
	),
}

func needsComms(rule engine.Rule) bool {
	return rule.Has(engine.CommsLabel) || rule.Has(engine.CommsAttackLabel)
}

// Stunned lasts for the rest of the turn.
var Stunned = engine.Rule{
	ID: StunnedID, Name: "Stunned", Section: "States", State: true,
	Summary: "Until this turn's States Phase the trooper cannot attack, and takes -3 on every roll but Saving Rolls.",
	Hooks: []engine.Hook{
		engine.BarsSkill(func(s *engine.Situation, id engine.TrooperID, skill engine.Rule) *engine.Refusal {
			return forbidding(s, id, StunnedID, skill.Skill.Has(engine.AttackLabel))
		}),
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if s.Trooper(a.Trooper).Marked(StunnedID) {
				a.Check.Modify(StunnedID, -3)
			}
		}),
		engine.OnStatesPhase(func(p *engine.Play) {
			for _, trooper := range p.Troopers {
				p.Recover(trooper.ID, StunnedID)
			}
		}),
	},
}

// Targeted makes a trooper easier to hit.
var Targeted = engine.Rule{
	ID: TargetedID, Name: "Targeted", Section: "States", State: true,
	Summary: "BS Attacks, Comms Attacks and Discover take +3 against the trooper, and it cannot use Cautious Movement. A Reset at -3 ends it.",
	Hooks: append(endedBy(TargetedID, ResetID, -3),
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if a.Attack != nil && !a.Attack.Melee && s.Trooper(a.Attack.Target).Marked(TargetedID) {
				a.Check.Modify(TargetedID, +3)
			}
		}),
		engine.BarsSkill(func(s *engine.Situation, id engine.TrooperID, skill engine.Rule) *engine.Refusal {
			return forbidding(s, id, TargetedID, skill.ID == CautiousMovementID)
		}),
	),
}

// endedBy is the hooks of a state that puts a MOD on a skill, and ends when that skill
// succeeds. It ends before the Order's harm is dealt, so it can be suffered again.
func endedBy(state, skill engine.RuleID, mod int) []engine.Hook {
	return []engine.Hook{
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if a.Skill == skill && s.Trooper(a.Trooper).Marked(state) {
				a.Check.Modify(state, mod)
			}
		}),
		engine.OnResolved(func(p *engine.Play) {
			for _, a := range p.Order.Attempts {
				if a.Skill == skill && a.Succeeded() {
					p.Recover(a.Trooper, state)
				}
			}
		}),
	}
}

// allowingOnly spares Idle too, since a Short Skill must follow something, and a delay, which declares nothing yet.
func allowingOnly(state, allowed engine.RuleID) engine.BarsSkill {
	return func(s *engine.Situation, id engine.TrooperID, skill engine.Rule) *engine.Refusal {
		return forbidding(s, id, state, skill.ID != allowed && skill.ID != IdleID && !skill.Skill.Delays)
	}
}

// forbidding refuses a trooper in a state something that the state bars.
func forbidding(s *engine.Situation, id engine.TrooperID, state engine.RuleID, barred bool) *engine.Refusal {
	if barred && s.Trooper(id).Marked(state) {
		return &engine.Refusal{Cause: engine.Forbidden, Trooper: id, Rule: state}
	}
	return nil
}
