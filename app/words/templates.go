package words

import (
	"fmt"

	"firelane/engine/rules"
	"firelane/scene"
)

// Coverage says whom a template catches, and what spares the others in its area.
func (g Game) Coverage(c rules.Coverage) (notes []string) {
	var caught []string
	for _, each := range c.Caught {
		caught = append(caught, g.Figure(each.Figure.ID))
	}
	if caught != nil {
		notes = append(notes, "In the template: "+List(caught)+".")
	}
	for _, spared := range c.Spared {
		why := "is outside the attacker's LoF"
		if len(spared.Shields) > 0 {
			why = "is shielded by " + Pieces(g.View.Table, spared.Shields)
		}
		notes = append(notes, fmt.Sprintf("%s %s.", g.Figure(spared.Figure.ID), why))
	}
	return notes
}

// Pieces names pieces of scenery.
func Pieces(table *scene.Table, ids []scene.PieceID) string { return List(pieceNames(table, ids)) }
