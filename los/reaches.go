package los

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Reaches is the surface of a template's volume as scenery and the table top clip it
// from the focus. It is closed, and its triangles are anticlockwise seen from outside.
func (b Board) Reaches(t Template) [][3]mgl64.Vec3 {
	a := t.area()
	a.focus = b.offSurface(t.Focus)
	shades, few := b.shadesIn(a)
	if !few {
		return b.sounded(a)
	}
	c := carving{focus: spotOf(&a.focus), shades: shades}
	c.carve(a.facets(1))
	return c.triangles
}

// TriggerArea is a surface like that of Reaches for a mine's Trigger Area. Its shadows are those from
// the middle of the mine, so they are a little wider than for Triggers, which tries all of the base's edge.
func (b Board) TriggerArea(mine scene.Figure, size Teardrop) [][3]mgl64.Vec3 {
	return b.Reaches(Blast(mine.At.Add(upwards.Mul(scene.ProneHeight-clearance)), 2*(size.Length+mine.Radius())))
}

// facets are convex polygons, relative to the focus, whose corners are on the area's surface.
func (a area) facets(fineness int) (facets [][]spot) {
	sectors, rings, widest := 48*fineness, 24*fineness, math.Pi
	f := frame{x: spot{x: 1}, y: spot{y: 1}, z: spot{z: 1}}
	if !a.isSphere() {
		f = newFrame(spot{}, a.toBall, level)
		sectors, rings, widest = 32*fineness, 8*fineness, math.Acos(-a.radius/a.toBall.dot(f.z))
	}
	corners := make([]spot, 0, (rings+1)*sectors)
	for i := range cap(corners) {
		p := mgl64.SphericalToCartesian(a.radius, widest*float64(i/sectors)/float64(rings), 2*math.Pi*float64(i%sectors)/float64(sectors))
		corners = append(corners, a.toBall.plus(f.tableDirection(spotOf(&p))))
	}
	at := func(ring, sector int) spot { return corners[ring*sectors+sector%sectors] }
	for s := range sectors {
		for r := range rings {
			quad := []spot{at(r+1, s+1), at(r, s+1), at(r, s), at(r+1, s)}
			if r == 0 {
				quad = slices.Delete(quad, 1, 2)
			} else if r == rings-1 && a.isSphere() {
				quad = quad[:3]
			}
			facets = append(facets, quad)
		}
		if !a.isSphere() {
			facets = append(facets, []spot{{}, at(rings, s+1), at(rings, s)})
		}
	}
	return facets
}

// shadesIn lists the shadows that fall in an area, nearest first, unless they are too many to carve quickly.
func (b Board) shadesIn(a area) (shades []shade, few bool) {
	const most = 400
	var m modeller
	ball := a.focus.Add(a.toBall.vector())
	shaft := lineShaft(a.focus, ball, give)
	shaft.To = shaft.To.Grown(a.radius)
	for o := range b.sceneryIn(shaft) {
		solid := o.solid
		if solid == nil {
			solid = m.triangle(o.triangle)
		}
		if s, casts := newShade(solid, a.focus); casts && s.mayFallIn(a) {
			if shades = append(shades, s); len(shades) > most {
				return nil, false
			}
		}
	}
	slices.SortStableFunc(shades, func(a, b shade) int { return cmp.Compare(a.distance, b.distance) })
	kept := shades[:0]
	for _, s := range shades {
		if !anyHolds(kept, s.corners) {
			s.swell(len(kept))
			kept = append(kept, s)
		}
	}
	return kept, true
}

// sounded draws an area among dense meshes, by pulling each corner of its surface back to the first scenery on its ray.
func (b Board) sounded(a area) [][3]mgl64.Vec3 {
	pulled := map[spot]spot{{}: {}}
	c := carving{focus: spotOf(&a.focus)}
	for _, facet := range a.facets(2) {
		for i, corner := range facet {
			if _, known := pulled[corner]; !known {
				pulled[corner] = corner.scaled(b.clearPart(a.focus, corner.vector()))
			}
			facet[i] = pulled[corner]
		}
		c.draw(facet)
	}
	return c.triangles
}

// clearPart is the fraction of a step that comes before any scenery or the table top.
func (b Board) clearPart(from, step mgl64.Vec3) float64 {
	part := 1.0
	if from[2]+step[2] < 0 {
		part = max(from[2], 0) / -step[2]
	}
	if hit, met := b.Table.Opaque().Cast(from, step, math.MaxFloat32); met {
		part = min(part, hit.Distance/step.Len())
	}
	return part
}
