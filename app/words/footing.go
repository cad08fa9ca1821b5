package words

import (
	"fmt"
	"slices"

	"firelane/scene"
	"firelane/scene/walk"
)

// Givens states what a ruling takes a figure to be, so that the other player can check it.
func Givens(table *scene.Table, f scene.Figure, footing walk.Footing) string {
	text := fmt.Sprintf("%s is %s", name(f.ID), f.Silhouette)
	if f.Marker {
		text += ", a Marker"
	}
	if f.Prone {
		text += ", prone"
	}
	if f.At.Z() > scene.Contact {
		text += fmt.Sprintf(", %.4g mm up", f.At.Z())
	}
	var touched []string
	for _, id := range footing.Touches {
		bounds := table.Pieces[id].Bounds()
		touched = append(touched, fmt.Sprintf("%s (%.4g mm high)", Piece(table, id), bounds.Max.Z()-bounds.Min.Z()))
	}
	if touched != nil {
		text += ", touching " + few(touched)
	}
	return text + "."
}

// Misplaced says why a figure could not stand so on a real table, and is empty if it could.
func Misplaced(table *scene.Table, f scene.Figure, footing walk.Footing, crowded []scene.FigureID) string {
	var faults, overlapped []string
	for _, id := range footing.Overlaps {
		overlapped = append(overlapped, Piece(table, id))
	}
	for _, id := range crowded {
		overlapped = append(overlapped, name(id))
	}
	if overlapped != nil {
		faults = append(faults, "overlaps "+few(slices.Compact(overlapped)))
	}
	if footing.Airborne {
		faults = append(faults, "stands on nothing")
	}
	if footing.OffTable {
		faults = append(faults, "is past the table's edge")
	}
	if faults == nil {
		return ""
	}
	return name(f.ID) + " " + List(faults) + ". Check the measurements."
}

// MidMove says that a figure is shown at one point of its move.
func MidMove(mover scene.FigureID) string {
	return name(mover) + " is moving, and is shown at the point of its route that matters most to the enemy in question."
}
