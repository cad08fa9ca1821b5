package ruling

import (
	"slices"

	"firelane/app/words"
	"firelane/los"
	"firelane/scene"
	"firelane/scene/walk"
)

// checkGivens states how each figure stands, and doubts any way that is impossible.
func (r *Ruling) checkGivens() {
	for _, f := range r.Pair {
		footing := walk.FootingOf(r.Board.Table, f)
		r.Givens = append(r.Givens, words.Givens(r.Board.Table, f, footing))
		// A figure that the board leaves out is moving, and may be vaulting or passing through an ally.
		if !slices.ContainsFunc(r.Board.Figures, func(other scene.Figure) bool { return other.ID == f.ID }) {
			continue
		}
		if doubt := words.Misplaced(r.Board.Table, f, footing, los.Crowding(f, r.Board.Figures)); doubt != "" {
			r.Doubts = append(r.Doubts, doubt)
		}
	}
}
