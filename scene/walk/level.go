package walk

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// band is the heights that a walker fills. What lies flat on its floor, or just clears its head, is not in the way.
func (m *mover) band(z float64) slab { return slab{z + legalDepth, z + m.height - legalDepth} }

// levelAt is all that keeps a base from sliding about, wholly supported, at the height of a spot and within a distance of it.
// Allies are left out.
func (m *mover) levelAt(at mgl64.Vec3, distance float64) field {
	p, z, size := flat(at), at.Z(), m.Table.Size
	distance = min(distance, size.Len())
	bodies := slices.DeleteFunc(slices.Clone(m.bodiesAlong(p.sub(point{distance, distance}), p.add(point{distance, distance}))),
		func(b *body) bool { return !b.near(p, distance+groove) })
	f := m.sliced(bodies, m.band(z), true)
	rim := []point{{}, {size.X(), 0}, {size.X(), size.Y()}, {0, size.Y()}}
	for i, corner := range rim {
		f = append(f, newObstacle([]point{corner, rim[(i+1)%len(rim)]}, m.radius, Obstruction{Kind: OffTable}))
	}
	for _, b := range m.stoppers {
		if z < b.top+scene.Contact && z+m.height > b.bottom-scene.Contact {
			f = append(f, newObstacle(b.corners, b.margin+m.berth(b), b.cause))
		}
	}
	if z > uneven {
		f = append(f, dropsAround(p, distance+m.radius+groove, levelTreads(bodies, z), m.radius)...)
	}
	return f
}

// berth is how far a route keeps from a stopper: just out of contact, unless it starts in contact.
func (m *mover) berth(b *body) float64 {
	if m.touches(b, m.Walker.At) {
		return 0
	}
	return scene.Contact + legalDepth + scene.Grain
}

// levelTreads lists the outlines of the treads at a height. There are none for a floor so finely cut up
// that fencing it would be slow, which leaves that to the lattice.
func levelTreads(bodies []*body, z float64) (outlines [][]point) {
	const most = 200
	for _, b := range bodies {
		for _, tread := range b.treads {
			if tread.rise.length() < 1e-6 && math.Abs(tread.over(tread.middle)-z) <= legalDepth {
				outlines = append(outlines, tread.corners)
			}
		}
	}
	if len(outlines) > most {
		return nil
	}
	return outlines
}

// sceneryIn is the solids and triangles between two heights that a base could meet with its centre up to margin from a point.
func sceneryIn(table *scene.Table, band slab, at point, radius, margin float64) field {
	found, reach := gathering{radius: radius, seen: map[[4]point]bool{}}, point{1, 1}.mul(radius+margin)
	box := scene.Box{Min: at.sub(reach).at(band.bottom), Max: at.add(reach).at(band.top)}
	for solid := range table.Near(box) {
		found.addScenery(band.ofSolid(solid), solid.Piece)
	}
	for triangle := range table.TrianglesIn(scene.Shaft{From: box, To: box}) {
		found.addScenery(band.ofTriangle(triangle), triangle.Piece)
	}
	return found.field
}
