package board

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/los"
	"firelane/render"
	"firelane/render/theme"
	"firelane/scene"
)

// Evidence shows why a verdict is as it is: the sight line, its square and any
// piece that gives cover; or the edge of the front arc; or what is in the way.
func Evidence(table los.Board, viewer, target scene.Figure, v los.Verdict) render.Overlay {
	switch {
	case v.LoF:
		return sightMarks(v)
	case !v.InArc:
		ahead := viewer.Facing.Vector().Mul(8 * scene.Inch)
		side := mgl64.Vec3{-ahead.Y(), ahead.X(), 0}
		edge := render.Line{Points: []mgl64.Vec3{viewer.At.Add(side), viewer.At.Sub(side)}, Colour: render.Tint(theme.Warning, 1), Width: 2}
		return render.Overlay{Lines: []render.Line{edge, blockedLine(viewer, target)}}
	default:
		return blockerMarks(table, viewer, target)
	}
}

func sightMarks(v los.Verdict) (marks render.Overlay) {
	sight := v.Sight
	if !sight.Seen {
		sight = v.Reverse
	}
	marks.Lines = []render.Line{
		{Points: []mgl64.Vec3{sight.Eye, sight.Aim}, Colour: render.Tint(theme.Good, 1), Width: 2.5},
		{Points: append(sight.Square[:], sight.Square[0]), Colour: render.Tint(theme.Text, 1), Width: 2},
	}
	if v.Cover == los.PartialCover {
		marks.Lit = []scene.PieceID{v.CoverPiece}
	}
	return marks
}

func blockedLine(viewer, target scene.Figure) render.Line {
	return render.Line{Points: []mgl64.Vec3{viewer.Centre(), target.Centre()}, Colour: render.Tint(theme.Danger, 1), Width: 2.5, Dashed: true}
}

func blockerMarks(table los.Board, viewer, target scene.Figure) render.Overlay {
	blockers := table.Blockers(viewer, target)
	marks := render.Overlay{Lines: []render.Line{blockedLine(viewer, target)}, Lit: blockers.Pieces}
	for _, f := range table.Figures {
		if slices.Contains(blockers.Figures, f.ID) {
			marks.Rings = append(marks.Rings, render.Ring{At: f.At, Radius: f.Radius() + 4, Colour: render.Tint(theme.Danger, 1), Width: 3})
		}
	}
	return marks
}
