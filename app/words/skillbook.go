package words

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"firelane/engine"
	"firelane/engine/rules"
)

type skillBook struct{}

func (skillBook) refusal(g Game, r *engine.Refusal) string {
	who, whom := g.Trooper(r.Trooper), g.Figure(r.Figure)
	return map[engine.Cause]string{
		engine.NothingToActOn: fmt.Sprintf("%s has nothing to use %s on.", who, g.Rule(r.Rule)),
		rules.NotInContact:    fmt.Sprintf("%s is not in contact with %s.", who, cmp.Or(whom, "an enemy")),
		rules.AllyStrikes:     fmt.Sprintf("Only one trooper strikes in ARO: %s helps %s with an extra die.", who, whom),
		rules.StillEngaged:    fmt.Sprintf("%s must leave contact with %s, or stay where it is.", who, whom),
		rules.StillInDanger:   fmt.Sprintf("%s could still get at %s there. There is a way out of danger, so it must take one.", whom, who),
		rules.StillExposed:    fmt.Sprintf("%s would have no cover from %s there. Cover is within reach, so it must take it.", who, whom),
		rules.StillUpright:    who + " can gain no safety, so it must go Prone.",
	}[r.Cause]
}

func (skillBook) event(g Game, event engine.Event) Line {
	switch e := event.(type) {
	case engine.Strayed:
		text := fmt.Sprintf("%s fires into close combat, and scores %s on %s.", g.Trooper(e.Trooper), Count(e.Hits, "stray hit"), g.Trooper(e.Victim))
		return Line{Text: text, Weight: Notable}
	case engine.Compelled:
		return Line{Text: fmt.Sprintf("%s fails its %s: %s.", g.Trooper(e.Trooper), g.Rule(e.By), g.Rule(e.To))}
	case engine.Turned:
		var names []string
		for _, facing := range e.Facings {
			names = append(names, g.Trooper(facing.Trooper))
		}
		return Line{Text: fmt.Sprintf("%s turns %s.", g.Rule(e.Rule), cmp.Or(List(names), "nobody"))}
	case engine.Chose:
		if e.Rule == rules.GutsID && e.Option.ID == rules.FailGuts {
			return Line{Text: g.Trooper(e.Trooper) + " does not try to stand its ground."}
		} else if e.Rule == rules.GutsID {
			return Line{Text: g.Trooper(e.Trooper) + " tries to stand its ground."}
		}
	}
	return Line{}
}

func (skillBook) option(g Game, rule engine.RuleID, option engine.Option) Option {
	if rule == rules.IntoMeleeID {
		return Option{Label: g.Trooper(option.Trooper) + " takes this hit", Detail: g.View.Profile(option.Trooper).Name}
	}
	return Option{}
}

// Declaration is a skill with its details.
func (g Game) Declaration(d engine.Declaration) string {
	details := slices.DeleteFunc([]string{g.Weapon(d.Trooper, d.Weapon), g.Details(d)}, func(s string) bool { return s == "" || s == g.Rule(d.Skill) })
	if len(details) == 0 {
		return g.Rule(d.Skill)
	}
	return fmt.Sprintf("%s (%s)", g.Rule(d.Skill), strings.Join(details, ", "))
}

// Details is whom and what a declaration names, its weapon aside.
func (g Game) Details(d engine.Declaration) string {
	var named []string
	for _, shot := range d.Shots {
		switch {
		case shot.Target == "":
			named = append(named, "at a spot")
		case shot.Template != nil:
			named = append(named, "a template on "+g.Figure(shot.Target))
		case shot.Dice == 0:
			named = append(named, g.Figure(shot.Target))
		default:
			named = append(named, Count(shot.Dice, "die")+" at "+g.Figure(shot.Target))
		}
	}
	for _, ally := range d.Allies {
		named = append(named, g.Trooper(ally))
	}
	if d.Objective != "" {
		named = append(named, string(d.Objective))
	}
	return List(named) + g.purpose(d)
}
