package los

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// rays is a complete search for a clear line from the focus of an area to the part of a cylinder that is in it.
//
// Directions are points on the sides of a cube round the focus. The middle of a polygon of them is tried. If that ray
// misses, a straight cut removes it and others that must; if it is blocked, the blocker's whole shadow is removed.
type rays struct {
	board  Board
	area   area
	target cylinder
	models []scene.Figure // those that block
	zones  []*scene.Zone  // likewise

	body     cylinder // holds the target all through its drift, relative to the focus
	face     frame
	polygons polygons
	normals  []spot
	modeller modeller

	end     mgl64.Vec3      // of the clear line
	shields []scene.PieceID // what has blocked a line
}

// reach reports whether there is a clear line. For a target that drifts, only a no is certain.
func (r *rays) reach() bool {
	drift := r.target.drift
	r.body = cylinder{radius: r.target.radius + drift.Vec2().Len()/2, height: r.target.height + math.Abs(drift[2])}
	r.body.base = r.target.centre().Sub(r.area.focus).Sub(upwards.Mul(r.body.height / 2))
	r.body = r.body.shrunk(-give)
	centre := r.target.centre()
	view := newFrame(spotOf(&r.area.focus), spotOf(&centre), level)
	for range 3 {
		for _, sign := range [...]float64{1, -1} {
			r.face = frame{x: view.x, y: view.y, z: view.z.scaled(sign)}
			r.polygons = rect{}.grown(1).appendCorners(r.polygons[:0])
			if !r.closed(r.polygons) {
				return true
			}
		}
		view.x, view.y, view.z = view.y, view.z, view.x
	}
	return false
}

// closed reports whether no ray of a polygon gets to the target.
func (r *rays) closed(polygon []point) bool {
	const mostCuts = 200 // a guard: a few dozen leave nothing
	for cuts := 0; cuts < mostCuts && !isSpeck(polygon); cuts++ {
		middle := middleOf(polygon)
		c := r.area.chord(r.face.tableDirection(spot{middle.x, middle.y, 1}).unit())
		if c.keepInside(&r.body); c.enter > c.leave {
			polygon = r.polygons.clip(polygon, r.behind(c.parting()))
			continue
		}
		if !r.blocked(&c) {
			r.end = r.area.focus.Add(c.ray.scaled(c.enter).vector())
			return false
		}
		sides := make([]halfPlane, len(r.normals))
		for i, n := range r.normals {
			sides[i] = r.behind(n)
		}
		return r.polygons.allBeside(polygon, sides, r.closed)
	}
	return true
}

// isSpeck reports whether a polygon of directions is too small to be anything but rounding error.
func isSpeck(polygon []point) bool {
	twiceArea := 0.0
	for i := 2; i < len(polygon); i++ {
		a, b, c := polygon[0], polygon[i-1], polygon[i]
		twiceArea += (b.x-a.x)*(c.y-a.y) - (b.y-a.y)*(c.x-a.x)
	}
	return twiceArea < 1e-13
}

// behind holds the directions that are behind a plane through the focus.
func (r *rays) behind(normal spot) halfPlane {
	n := r.face.direction(normal)
	return halfPlane{point{n.x, n.y}, -n.z}
}

// blocked looks for something that hides a chord, and leaves its outline in the normals.
func (r *rays) blocked(c *chord) bool {
	end := r.area.focus.Add(c.ray.scaled(c.enter + r.target.drift.Len()).vector())
	for o := range r.board.sceneryIn(lineShaft(r.area.focus, end, give)) {
		if r.hides(&o, c.ray) {
			if piece := o.piece(); piece != noPiece && !slices.Contains(r.shields, piece) {
				r.shields = append(r.shields, piece)
			}
			return true
		}
	}
	line := beam{eye: spotOf(&r.area.focus), ray: c.ray}
	for i := range r.models {
		if o := (obstacle{model: &r.models[i]}); line.mayMeet(&o) && r.hides(&o, c.ray) {
			return true
		}
	}
	return r.obscured(&line)
}

// hides reports whether an obstacle is on a ray and comes before the target.
func (r *rays) hides(o *obstacle, ray spot) bool {
	const modelBlur = 0.02
	solid := o.solid
	if o.triangle != nil {
		solid = r.modeller.triangle(o.triangle)
	} else if o.model != nil {
		solid = r.modeller.model(o, r.area.focus, modelBlur, true)
	}
	var casts bool
	r.normals, casts = appendOutline(r.normals[:0], solid, r.area.focus)
	return casts && !slices.ContainsFunc(r.normals, func(n spot) bool { return n.dot(ray) > 0 }) &&
		o.divideFrom(&r.target).Distance(r.area.focus) < 0
}
