package los

import (
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// clearance is how far a focus is moved off a surface, which is more than rounding could have sunk it.
const clearance = 5 * scene.Grain

// sceneryIn yields the solids and triangles that may be in a shaft.
func (b Board) sceneryIn(shaft scene.Shaft) iter.Seq[obstacle] {
	return func(yield func(obstacle) bool) {
		for solid := range b.Table.Opaque().SolidsIn(shaft) {
			if !yield(obstacle{solid: solid.Exact()}) {
				return
			}
		}
		for triangle := range b.Table.Opaque().TrianglesIn(shaft) {
			if !yield(obstacle{triangle: triangle}) {
				return
			}
		}
		if min(shaft.From.Min[2], shaft.To.Min[2]) < 0 {
			yield(obstacle{solid: tableTop(b.Table)})
		}
	}
}

// lineShaft is the shaft of a line with a thickness.
func lineShaft(from, to mgl64.Vec3, margin float64) scene.Shaft {
	return scene.Shaft{From: scene.Box{Min: from, Max: from}.Grown(margin), To: scene.Box{Min: to, Max: to}.Grown(margin)}
}

// sceneryOn yields the scenery within a margin of a line.
func (b Board) sceneryOn(from, to mgl64.Vec3, margin float64) iter.Seq[obstacle] {
	return func(yield func(obstacle) bool) {
		line := convex{points: []mgl64.Vec3{from, to}}
		for o := range b.sceneryIn(lineShaft(from, to, margin)) {
			if _, isApart := o.apart(&line, margin); !isApart && !yield(o) {
				return
			}
		}
	}
}

func (b Board) isClear(from, to mgl64.Vec3, margin float64) bool {
	for range b.sceneryOn(from, to, margin) {
		return false
	}
	return true
}

// offSurface moves a point that lies on scenery a hair into the open, so that it looks along the surface and
// not through it. A mesh is open on both sides: there it goes up, or to the front of an upright triangle.
func (b Board) offSurface(p mgl64.Vec3) mgl64.Vec3 {
	const aside = 3 // back, neither or forth along each axis
	if b.isClear(p, p, give) {
		return p
	}
	at := func(step mgl64.Vec3) mgl64.Vec3 { return p.Add(step.Mul(clearance)) }
	preferred := upwards
	for o := range b.sceneryOn(at(upwards), at(upwards), give) {
		if o.triangle != nil {
			if n := o.triangle.Normal().Normalize(); preferred.Vec2().Dot(n.Vec2()) < 0.5 {
				preferred = preferred.Add(n.Vec2().Vec3(0))
			}
		}
	}
	steps := []mgl64.Vec3{preferred}
	for i := range aside * aside * aside {
		steps = append(steps, mgl64.Vec3{float64((i+1)%aside - 1), float64((i/aside+1)%aside - 1), float64(1 - i/aside/aside)})
	}
	if i := slices.IndexFunc(steps, func(step mgl64.Vec3) bool { return b.isClear(at(step), at(step), give) }); i >= 0 {
		return at(steps[i])
	}
	return p
}

// appendOutline appends the outward normals of the planes from an eye that bound a solid's shadow, with the
// solid swollen by a grain so that joints close. It gives none from inside, and false for a sheet seen edge on.
func appendOutline(normals []spot, solid *scene.Solid, eye mgl64.Vec3) ([]spot, bool) {
	first, from := len(normals), spotOf(&eye)
	faces := func(i int32) bool { return dot(&solid.Faces[i].Normal, &eye) > solid.Faces[i].Offset }
	for _, edge := range solid.Edges {
		if left := faces(edge.Left); left != faces(edge.Right) {
			a, b := spotOf(&solid.Vertices[edge.From]).minus(from), spotOf(&solid.Vertices[edge.To]).minus(from)
			if !left {
				a, b = b, a
			}
			swell := a.cross(b).unit().scaled(scene.Grain)
			normals = append(normals, a.plus(swell).cross(b.plus(swell)).unit())
		}
	}
	return normals, len(normals) > first || !faces(0)
}
