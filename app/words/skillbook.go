package words

import (
	"fmt"

	"firelane/engine"
)

type skillBook struct{ silent }

// Declaration is a skill with its details.
func (g Game) Declaration(d engine.Declaration) string {
	if len(d.Shots) == 0 {
		return g.Rule(d.Skill)
	}
	var shots []string
	for _, shot := range d.Shots {
		switch {
		case shot.Target == "":
			shots = append(shots, "at a spot")
		case shot.Template != nil:
			shots = append(shots, "a template on "+g.Figure(shot.Target))
		default:
			shots = append(shots, Count(shot.Dice, "die")+" at "+g.Figure(shot.Target))
		}
	}
	return fmt.Sprintf("%s (%s, %s)", g.Rule(d.Skill), g.Weapon(d.Trooper, d.Weapon), List(shots))
}
