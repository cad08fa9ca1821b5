package los

import (
	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Fate is whether a template, a mine or smoke catches a figure, with the reasons and the margins.
type Fate struct {
	Caught bool
	// Depth is how far the figure reaches into the volume, scenery aside, up to twice TapeError. It is negative for one outside.
	Depth float64
	// Shields are the pieces that spare a figure in the volume.
	Shields []scene.PieceID
	// Square is the side of the largest square of the figure that a Blast Focus sees.
	Square float64
}

const deepEnough = 2 * TapeError

// TemplateFate explains Strike's ruling.
func (b Board) TemplateFate(t Template, figure scene.Figure) Fate {
	strike := b.Strike(t, figure)
	if !strike.Covered {
		return Fate{Depth: -strike.Gap}
	}
	depth := deepEnough - t.area().eroded(deepEnough).gap(cylinderOf(figure))
	fate := Fate{Caught: strike.Affected, Depth: max(depth, 0), Shields: strike.Shields}
	if DistanceTo(figure, t.Focus) > scene.Contact {
		fate.Square = b.bare().Outlook(b.offSurface(t.Focus), "", figure).Square.Side
	}
	return fate
}

// eroded is the part of an area that is at least so far inside it.
func (a area) eroded(by float64) area {
	advance := a.toBall.scaled(by / a.radius)
	return area{spotOf(&a.focus).plus(advance).vector(), a.toBall.minus(advance), a.radius - by}
}

// MineAt is a mine's base.
func MineAt(at mgl64.Vec3) scene.Figure {
	return scene.Figure{Silhouette: scene.S0, Pose: scene.Pose{At: at}}
}

// MineFate explains the ruling of Triggers.
func (b Board) MineFate(mine scene.Figure, size Teardrop, figure scene.Figure) Fate {
	fate := Fate{Caught: b.Triggers(mine, size, figure), Depth: min(size.Length-Distance(baseOf(mine), figure), deepEnough)}
	if !fate.Caught && fate.Depth >= 0 {
		fate.Shields = b.bare().Blockers(baseOf(mine), figure).Pieces
	}
	return fate
}

// SmokeFate explains whether a figure Touches the column that rises from a Circular Template.
func (b Board) SmokeFate(column *scene.Zone, template Template, figure scene.Figure) Fate {
	beside := figure.At.Sub(template.Focus).Vec2().Len() - figure.Radius() - template.Width/2
	below := template.Focus.Z() - figure.At.Z() - figure.Height()
	fate := Fate{Caught: Touches(column, figure), Depth: min(-beside, -below, deepEnough)}
	if !fate.Caught && fate.Depth >= 0 {
		fate.Shields = b.bare().Blockers(MineAt(template.Focus), figure).Pieces
	}
	return fate
}
