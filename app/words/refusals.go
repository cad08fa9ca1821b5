package words

import (
	"cmp"
	"fmt"

	"firelane/engine"
	"firelane/los"
)

// Refusal says why something cannot be done, unless the reason is a secret.
func (g Game) Refusal(r *engine.Refusal) string {
	if !g.View.Knows(r.Audience) {
		return "That cannot be done, for a reason that is private."
	}
	for _, book := range phrasebooks() {
		if text := book.refusal(g, r); text != "" {
			return text
		}
	}
	who, whom, rule := g.Trooper(r.Trooper), g.Figure(r.Figure), g.Rule(r.Rule)
	switch r.Cause {
	case engine.OutOfSequence:
		return "Not now: the game is waiting for " + awaited(r.Waiting) + "."
	case engine.GameIsOver:
		return "The game is over."
	case engine.WrongDice:
		return fmt.Sprintf("This roll takes %s, each from 1 to 20.", Count(int(r.Allowed), "die"))
	case engine.NotAChoice:
		return cmp.Or(who, "That") + " cannot be chosen here."
	case engine.NotYourTrooper:
		return who + " is not one of the active player's troopers."
	case engine.CannotAct:
		return who + " is out of the fight."
	case engine.NoSuchOrder:
		return fmt.Sprintf("%s does not have %s to spend.", who, anOrder(r.Order))
	case engine.OneTrooper:
		return "An Order activates one trooper."
	case engine.OneSkillEach:
		return "Each trooper declares one skill at a time."
	case engine.NotASkill:
		return rule + " is not a skill."
	case engine.NotFirstSkill:
		return rule + " is a Short Skill, so it comes second: Move or Idle first."
	case engine.NotSecondSkill:
		return rule + " is a Long Skill: it takes a whole Order, and comes first."
	case engine.NotAReaction:
		return rule + " cannot be used as an ARO."
	case engine.Forbidden:
		forbids, _ := g.View.Edition.Rule(r.Rule)
		return fmt.Sprintf("%s cannot do that. %s: %s", who, rule, forbids.Summary)
	case engine.MayNotReact:
		return who + " has no ARO now."
	case engine.WrongAROTarget:
		return "An ARO, and only an ARO, names the active trooper that it answers."
	case engine.NoSuchWeapon:
		return who + " has no such weapon."
	case engine.WrongBurst:
		return fmt.Sprintf("Share out the whole Burst: %s, not %d.", Count(int(r.Allowed), "die"), int(r.Given))
	case engine.NotAnEnemy:
		return whom + " is not an enemy on the table."
	case engine.OffRoute:
		return fmt.Sprintf("That point is not on the route of %s.", whom)
	case engine.NoLoF:
		if r.Figure == "" {
			return who + " has no LoF to any target."
		}
		return fmt.Sprintf("%s has no LoF to %s.", who, whom)
	case engine.OutOfRange:
		return fmt.Sprintf("%s is %s from %s, beyond the weapon's range.", who, Distance(r.Given), cmp.Or(whom, "that spot"))
	case engine.BadTemplate:
		return "That is not a legal place or size for this weapon's template."
	case engine.NotOnASurface:
		return "The template must lie on the ground, a floor, a ramp or a roof."
	case engine.MainTargetMissed:
		why := Fate(los.Fate{Depth: -r.Given, Shields: r.Shields}, g.View.Table)
		// The margin would give the range away before Resolution.
		if r.Given > 0 && !g.View.MayMeasureFreely() {
			why = "It does not reach."
		}
		return fmt.Sprintf("The template of %s misses its Main Target, %s, so it affects nobody. %s", who, whom, why)
	case engine.AllyInTemplate:
		return fmt.Sprintf("The template of %s is cancelled, since it would affect %s on its own side.", who, whom)
	case engine.NoLoFToSpot:
		return who + " has no LoF to that spot."
	case engine.NoTrajectory:
		return fmt.Sprintf("No trajectory leads from %s to that spot.", who)
	case engine.NotObscured:
		return fmt.Sprintf("%s has no target that only smoke, a Zero Visibility Zone or Camouflage hides.", who)
	case engine.AlreadyFailed:
		return fmt.Sprintf("%s has already failed that against %s in this turn.", who, whom)
	default:
		return r.Error()
	}
}

func awaited(question engine.Question) string {
	switch question.(type) {
	case engine.ChooseOrder:
		return "an Order to be spent, or the turn to end"
	case engine.ChooseSkill:
		return "the active trooper's skill"
	case engine.ChooseReactions:
		return "the reactive player's AROs"
	case engine.ChooseAim:
		return "the points at which the AROs are shot"
	case engine.ChooseRoute:
		return "a route"
	case engine.RollDice:
		return "the dice"
	case engine.ScoreByHand:
		return "a score"
	}
	return "another choice"
}
