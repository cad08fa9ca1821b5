package words

import (
	"fmt"

	"firelane/engine"
	"firelane/engine/rules"
)

type hackingBook struct{}

func (hackingBook) refusal(g Game, r *engine.Refusal) string {
	who, whom := g.Trooper(r.Trooper), g.Figure(r.Figure)
	if r.Figure == "" {
		whom = "That spot"
	}
	return map[engine.Cause]string{
		rules.NoCommsThreat:      "No Comms Attack threatens " + who + ".",
		rules.OutsideHackingArea: fmt.Sprintf("%s is outside %s's Hacking Area.", whom, who),
		rules.OutsideZoC:         fmt.Sprintf("%s is outside %s's Zone of Control.", whom, who),
		rules.WrongTarget:        fmt.Sprintf("%s cannot be the target of %s.", whom, g.Rule(r.Rule)),
		rules.NoGuidedLeft:       fmt.Sprintf("This turn's %d Guided attacks have been made.", rules.GuidedLimit),
	}[r.Cause]
}

func (hackingBook) event(g Game, event engine.Event) Line {
	switch e := event.(type) {
	case engine.Marked:
		return Line{Text: g.switchedOn(e), Weight: Notable}
	case engine.Recovered:
		if rule, _ := g.View.Edition.Rule(e.Rule); rule.Has(rules.ProgramLabel) {
			return Line{Text: fmt.Sprintf("%s on %s ends.", rule.Name, g.Trooper(e.Trooper))}
		} else if e.Rule == rules.SymbioBombID {
			return Line{Text: g.Trooper(e.Trooper) + "'s SymbioBomb is spent."}
		}
	case engine.Chose:
		if e.Rule == rules.FairyDustID {
			return Line{Text: fmt.Sprintf("%s's Fairy Dust is for every %s.", g.Trooper(e.Trooper), e.Option.ID)}
		}
	}
	return Line{}
}

func (g Game) switchedOn(e engine.Marked) string {
	who, what := g.Trooper(e.Trooper), g.Rule(e.Rule)
	switch e.Rule {
	case rules.AssistedFireID:
		return who + " has Marksmanship, from Assisted Fire."
	case rules.EnhancedReactionID:
		return who + " has Burst 2 in ARO, from Enhanced Reaction."
	case rules.FairyDustID, rules.ControlledJumpID:
		return who + " runs " + what + "."
	case rules.WhiteNoiseID:
		return who + " lays a White Noise Zone, until the turn ends."
	case rules.SymbioBombID:
		return who + " is given a SymbioBomb."
	case rules.PossessedID, rules.SepsitorizedID:
		return fmt.Sprintf("%s is %s, and changes sides.", who, what)
	case rules.RegainedID:
		return who + " is taken back by Total Control."
	}
	return ""
}

func (hackingBook) option(g Game, rule engine.RuleID, option engine.Option) Option {
	switch {
	case rule == rules.FairyDustID:
		return Option{Label: fmt.Sprintf("Every %s", option.ID)}
	case rule == rules.ReclaimID && option.ID == rules.ReclaimIt:
		return Option{Label: "Spend a Command Token"}
	case rule == rules.ReclaimID:
		return Option{Label: "Leave it Possessed"}
	case rule == rules.ControlledJumpID && option.ID == rules.KeepARO:
		return Option{Label: "Wait", Detail: "Keep every ARO until the trooper has landed."}
	case rule == rules.ControlledJumpID:
		return Option{Label: g.Trooper(option.Trooper) + " runs it now", Detail: "That is its ARO, and this jump takes the MOD."}
	}
	return Option{}
}
