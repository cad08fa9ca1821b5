package scene

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// flatness is how far a corner may lie from the plane of its face: the most
// that rounding to the grain can bend a flat face.
const flatness = 2 * Grain

// Hull is the smallest convex solid that holds the points, rounded to the grain.
// It adds one point at a time, deciding what the point sees by exact arithmetic,
// and then merges the triangles that share a plane.
func Hull(points []mgl64.Vec3) (Solid, error) {
	if len(points) > MaxCorners {
		return Solid{}, fmt.Errorf("a hull may have at most %d points, not %d", MaxCorners, len(points))
	}
	h := newHull(points)
	if !h.start() {
		return Solid{}, errors.New("a hull needs at least 4 points that are not in one plane")
	}
	for i := range h.points {
		h.add(i)
	}
	merged, exact := h.solid(flatness/Grain), h.solid(0)
	if len(exact.Faces) > len(merged.Faces) {
		merged.exact = &exact
	}
	return merged, nil
}

type hull struct {
	points []mgl64.Vec3 // in whole grains
	facets []facet
	bend   float64 // how many grains out of true a face may be
}

// facet is a triangle of the hull, anticlockwise from outside.
type facet struct {
	corners [3]int
	normal  mgl64.Vec3 // exact, and as long as twice the area
}

// link is one side of a facet, in the facet's direction.
type link struct{ from, to int }

func (l link) twin() link { return link{l.to, l.from} }

func (f facet) links() [3]link {
	a, b, c := f.corners[0], f.corners[1], f.corners[2]
	return [3]link{{a, b}, {b, c}, {c, a}}
}

func newHull(points []mgl64.Vec3) *hull {
	h := &hull{}
	for _, p := range points {
		p = p.Mul(grainsPerMillimetre)
		h.points = append(h.points, mgl64.Vec3{math.Round(p[0]), math.Round(p[1]), math.Round(p[2])})
	}
	return h
}

func (h *hull) facet(a, b, c int) facet {
	return facet{[3]int{a, b, c}, h.points[b].Sub(h.points[a]).Cross(h.points[c].Sub(h.points[a]))}
}

// height is how many grains a point lies above a facet. Its sign is exact: the
// products are split into parts that floating point holds without loss.
func (h *hull) height(f facet, point int) float64 {
	const split = 1 << 25
	var high, low float64
	for i, d := range h.points[point].Sub(h.points[f.corners[0]]) {
		upper := math.Trunc(f.normal[i] / split)
		high += upper * d
		low += (f.normal[i] - upper*split) * d
	}
	return (high*split + low) / f.normal.Len()
}

func (h *hull) farthest(distance func(point int) float64) (point int, most float64) {
	for i := range h.points {
		if d := distance(i); d > most {
			point, most = i, d
		}
	}
	return point, most
}

// start makes a large first tetrahedron, if the points have any volume.
func (h *hull) start() bool {
	a, _ := h.farthest(func(i int) float64 { return h.points[i].Sub(h.points[0]).Len() })
	b, _ := h.farthest(func(i int) float64 { return h.points[i].Sub(h.points[a]).Len() })
	c, area := h.farthest(func(i int) float64 { return h.facet(a, b, i).normal.Len() })
	if area == 0 {
		return false
	}
	h.facets = []facet{h.facet(a, b, c), h.facet(c, b, a)}
	d, height := h.farthest(func(i int) float64 { return math.Abs(h.height(h.facets[0], i)) })
	h.add(d)
	return height > 4*flatness/Grain
}

// add replaces the facets that a point sees with a cone from the point to their rim.
func (h *hull) add(point int) {
	var opened []link
	isOpen := map[link]bool{}
	h.facets = slices.DeleteFunc(h.facets, func(f facet) bool {
		if h.height(f, point) <= 0 {
			return false
		}
		for _, l := range f.links() {
			opened, isOpen[l] = append(opened, l), true
		}
		return true
	})
	for _, l := range opened {
		if !isOpen[l.twin()] {
			h.facets = append(h.facets, h.facet(l.from, l.to, point))
		}
	}
}

// outlines merges neighbouring facets that share a plane, starting from the
// largest. It returns each face's first facet and the points round it.
func (h *hull) outlines() (seeds []facet, outlines [][]int) {
	slices.SortStableFunc(h.facets, func(a, b facet) int { return cmp.Compare(b.normal.LenSqr(), a.normal.LenSqr()) })
	free := map[link]facet{}
	for _, f := range h.facets {
		for _, l := range f.links() {
			free[l] = f
		}
	}
	for _, seed := range h.facets {
		if _, isFree := free[seed.links()[0]]; isFree {
			seeds, outlines = append(seeds, seed), append(outlines, h.grow(seed, free))
		}
	}
	return seeds, outlines
}

// grow takes free facets into the seed's face for as long as its outline stays one loop.
func (h *hull) grow(seed facet, free map[link]facet) []int {
	take := func(f facet) {
		for _, l := range f.links() {
			delete(free, l)
		}
	}
	take(seed)
	outline := slices.Clone(seed.corners[:])
	for i := 0; i < len(outline); i++ {
		n := len(outline)
		from, to := outline[i], outline[(i+1)%n]
		f, isFree := free[link{to, from}]
		apex := f.corners[0] + f.corners[1] + f.corners[2] - from - to
		if !isFree || f.normal.Dot(seed.normal) <= 0 || h.height(seed, apex) < -h.bend {
			continue
		}
		switch {
		case !slices.Contains(outline, apex):
			outline = slices.Insert(outline, i+1, apex)
		case apex == outline[(i+2)%n]:
			outline = slices.Delete(outline, (i+1)%n, (i+1)%n+1)
		case apex == outline[(i+n-1)%n]:
			outline = slices.Delete(outline, i, i+1)
		default:
			continue
		}
		take(f)
		i = max(i-3, -1)
	}
	return outline
}

func (h *hull) solid(bend float64) (s Solid) {
	h.bend = bend
	seeds, outlines := h.outlines()
	vertexOf, faceOf := map[int]int{}, map[link]int{}
	for face, outline := range h.withoutMidpoints(outlines) {
		for i, point := range outline {
			if _, known := vertexOf[point]; !known {
				vertexOf[point] = len(s.Vertices)
				s.Vertices = append(s.Vertices, Round(h.points[point].Mul(Grain)))
			}
			outline[i] = vertexOf[point]
		}
		for i, from := range outline {
			l := link{from, outline[(i+1)%len(outline)]}
			faceOf[l] = face
			if other, met := faceOf[l.twin()]; met {
				s.Edges = append(s.Edges, Edge{int32(l.from), int32(l.to), int32(face), int32(other)})
			}
		}
		normal := seeds[face].normal.Normalize()
		s.Faces = append(s.Faces, Face{Plane{normal, normal.Dot(h.points[seeds[face].corners[0]]) * Grain}, outline})
	}
	s.Bounds = BoxAround(s.Vertices...)
	return s
}

// withoutMidpoints drops the points that lie partway along the edge between two faces.
func (h *hull) withoutMidpoints(outlines [][]int) [][]int {
	faces, needed := make([]int, len(h.points)), make([]bool, len(h.points))
	for _, outline := range outlines {
		for i, point := range outline {
			faces[point]++
			before, after := outline[(i+len(outline)-1)%len(outline)], outline[(i+1)%len(outline)]
			span := h.points[after].Sub(h.points[before]).Len()
			bent := h.facet(before, point, after).normal.Len() > span*h.bend
			needed[point] = needed[point] || bent || faces[point] > 2 || len(outline) == 3
		}
	}
	for i := range outlines {
		outlines[i] = slices.DeleteFunc(outlines[i], func(point int) bool { return !needed[point] })
	}
	return outlines
}
