package board

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/los"
	"firelane/render"
	"firelane/scene"
)

// MineMarks draws a mine and its Trigger Area as scenery clips it. The area is faint, since it is large.
func MineMarks(table los.Board, mine scene.Figure, size los.Teardrop, colour color.RGBA) render.Overlay {
	return render.Overlay{
		Volumes: []render.Volume{
			{Triangles: table.TriggerArea(mine, size), Colour: render.Tint(colour, 0.14)},
			{Triangles: render.Cylinder(mine.At, mine.Radius(), mine.Height()), Colour: render.Tint(colour, 0.9)},
		},
		Labels: []render.Label{{At: mine.At.Add(mgl64.Vec3{0, 0, mine.Height()}), Text: "Mine", Colour: render.Tint(colour, 1)}},
	}
}
