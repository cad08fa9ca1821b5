package words

import (
	"fmt"
	"slices"
	"strings"

	"firelane/engine"
)

type skillBook struct{ silent }

func (skillBook) refusal(g Game, r *engine.Refusal) string {
	if r.Cause == engine.NothingToActOn {
		return fmt.Sprintf("%s has nothing to use %s on.", g.Trooper(r.Trooper), g.Rule(r.Rule))
	}
	return ""
}

// Declaration is a skill with its details.
func (g Game) Declaration(d engine.Declaration) string {
	details := slices.DeleteFunc([]string{g.Weapon(d.Trooper, d.Weapon), g.Details(d)}, func(s string) bool { return s == "" })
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
	return List(named)
}
