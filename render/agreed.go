package render

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"

	"firelane/render/theme"
	"firelane/scene"
)

// Glass is the colour of a see-through piece.
var Glass = color.NRGBA{0xb4, 0xcd, 0xff, 0xff}

func hasAgreement(p scene.Piece) bool { return p.SeeThrough || p.NoEntry }

// drawAgreed shows what the players have agreed: see-through pieces are glass, and those with no entry are tinted.
func (v *View) drawAgreed(dst *ebiten.Image, pic *Picture) {
	m := v.scenery.model
	// Each way of facing is a patch with an outline of its own, which shows the shape.
	for axis, opacity := range [...]float64{0.12, 0.2, 0.3} {
		v.painter.reset()
		for i := range m.Glass {
			if mainAxis(m.Glass[i].Normal) == axis {
				v.painter.faces(m, m.Glass[i:i+1])
			}
		}
		v.tintFaces(dst, Tint(Glass, opacity))
	}
	var closed []scene.PieceID
	for i := range pic.Table.Pieces {
		if pic.Table.Pieces[i].NoEntry {
			closed = append(closed, scene.PieceID(i))
		}
	}
	v.tintPieces(dst, closed, Tint(theme.Danger, 0.25))
}

func mainAxis(v mgl64.Vec3) (axis int) {
	for i := range v {
		if math.Abs(v[i]) > math.Abs(v[axis]) {
			axis = i
		}
	}
	return axis
}
