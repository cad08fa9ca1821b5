package walk

import (
	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Clearance is the level gap between a figure's base and the nearest scenery at its height.
type Clearance struct {
	Piece scene.PieceID
	// Gap is negative where they overlap.
	Gap float64
	// Towards is the unit direction from the figure to the scenery.
	Towards mgl64.Vec2
}

// ClearanceOf finds the nearest of the wanted pieces within a limit. It passes
// over any that the figure's very centre is inside, which lies in no direction.
func ClearanceOf(table *scene.Table, figure scene.Figure, limit float64, wanted func(scene.PieceID) bool) (nearest Clearance, found bool) {
	at := flat(figure.At)
	band := slab{figure.At.Z() + legalDepth, figure.At.Z() + figure.Height() - legalDepth}
	for _, o := range sceneryIn(table, band, at, figure.Radius(), limit) {
		if spot := o.nearest(at); wanted(o.cause.Piece) && o.gap(at) < limit && spot != at {
			towards := spot.sub(at).unit()
			limit, found = o.gap(at), true
			nearest = Clearance{o.cause.Piece, limit, mgl64.Vec2{towards.x, towards.y}}
		}
	}
	return nearest, found
}
