package walk

import (
	"math"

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
	for _, o := range (Ground{Table: table, Walker: figure}).sceneryIn(band, at, at, limit) {
		if spot := o.nearest(at); wanted(o.cause.Piece) && o.gap(at) < limit && spot != at {
			towards := spot.sub(at).unit()
			limit, found = o.gap(at), true
			nearest = Clearance{o.cause.Piece, limit, mgl64.Vec2{towards.x, towards.y}}
		}
	}
	return nearest, found
}

// SetDown finds where a figure stands if it is put down at a point on a
// surface or in the air: on the floor beneath, clear of the other figures, and
// snug against any scenery close by. It reports false if there is no such spot near.
func SetDown(table *scene.Table, figure scene.Figure, others []scene.Figure, wish mgl64.Vec3) (mgl64.Vec3, bool) {
	wish[2] = floorUnder(table, wish)
	reach := 2 * figure.Radius()
	at := flat(wish)
	ground := Ground{Table: table, Walker: figure, floor: wish.Z()}
	for _, other := range others {
		if other.At[2] -= wish.Z(); other.Bounds().Max.Z() > scene.Contact {
			ground.Allies = append(ground.Allies, other)
		}
	}
	spot, fits := ground.Settle(at.onTable())
	spot[2] = wish.Z()
	supported := math.Abs(floorUnder(table, spot)-spot.Z()) < scene.Contact
	return scene.Round(spot), fits && supported && spot.Sub(wish).Len() <= reach
}

// floorUnder is the height of the first surface at or below a point.
func floorUnder(table *scene.Table, p mgl64.Vec3) float64 {
	hit, _ := table.Cast(p.Add(mgl64.Vec3{0, 0, scene.Contact}), mgl64.Vec3{0, 0, -1}, math.Inf(1))
	return max(hit.At.Z(), 0)
}
