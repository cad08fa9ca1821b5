package board

import (
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/los"
	"firelane/render"
	"firelane/render/theme"
	"firelane/scene"
)

// eyeMarkRadius is that of the ring round an eye.
const eyeMarkRadius = 1.2

// Evidence shows why a verdict is as it is: the sight line, its square and any
// piece that gives cover; or the edge of the front arc; or what is in the way.
func Evidence(table los.Board, viewer, target scene.Figure, v los.Verdict) render.Overlay {
	marks := VerdictMarks(viewer, v)
	switch {
	case v.LoF && v.Sight.Seen:
		marks.Add(SightMarks(v.Sight))
	case v.LoF:
		marks.Add(SightMarks(v.Reverse))
	default:
		marks.Add(SightMarks(los.Sight{Eye: viewer.Centre(), Aim: target.Centre()}))
		if v.InArc {
			marks.Add(BlockerMarks(table, table.Blockers(viewer, target)))
		}
	}
	return marks
}

// VerdictMarks shows what does not depend on the eye: the edge of a front arc that denies LoF, or the piece that gives cover.
func VerdictMarks(viewer scene.Figure, v los.Verdict) (marks render.Overlay) {
	switch {
	case !v.InArc:
		ahead := viewer.Facing.Vector().Mul(8 * scene.Inch)
		side := mgl64.Vec3{-ahead.Y(), ahead.X(), 0}
		marks.Lines = []render.Line{{Points: []mgl64.Vec3{viewer.At.Add(side), viewer.At.Sub(side)}, Colour: render.Tint(theme.Warning, 1), Width: 2}}
	case v.LoF && v.Cover == los.PartialCover:
		marks.Lit = []scene.PieceID{v.CoverPiece}
	}
	return marks
}

// SightColour is that of a sight line and its square.
func SightColour(seen bool) color.RGBA {
	if seen {
		return theme.Good
	}
	return theme.Danger
}

// SightMarks shows an eye, the line from it, which is dashed unless it gives sight, and the square if there is one.
func SightMarks(sight los.Sight) render.Overlay {
	white := render.Tint(theme.Text, 1)
	marks := render.Overlay{
		Lines: []render.Line{{Points: []mgl64.Vec3{sight.Eye, sight.Aim}, Colour: render.Tint(SightColour(sight.Seen), 1), Width: 2.5, Dashed: !sight.Seen}},
		Rings: []render.Ring{{At: sight.Eye, Radius: eyeMarkRadius, Colour: white, Width: 5}},
	}
	if sight.Square != [4]mgl64.Vec3{} {
		marks.Lines = append(marks.Lines, render.Line{Points: append(sight.Square[:], sight.Square[0]), Colour: white, Width: 2})
	}
	return marks
}

// BlockerMarks lights the pieces that are in the way, and rings the Models.
func BlockerMarks(table los.Board, blockers los.Blockers) render.Overlay {
	marks := render.Overlay{Lit: blockers.Pieces}
	for _, f := range table.Figures {
		if slices.Contains(blockers.Figures, f.ID) {
			marks.Rings = append(marks.Rings, render.Ring{At: f.At, Radius: f.Radius() + 4, Colour: render.Tint(theme.Danger, 1), Width: 3})
		}
	}
	return marks
}
