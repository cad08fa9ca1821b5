package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// Surface is the outside of the zone up to a height, at which it is closed off.
// Its triangles are anticlockwise seen from outside, and none lies between two parts.
func (z *Zone) Surface(ceiling float64) (triangles [][3]mgl64.Vec3) {
	add := func(p polygon) {
		for i := 2; i < len(p); i++ {
			triangles = append(triangles, [3]mgl64.Vec3{p[0], p[i-1], p[i]})
		}
	}
	top := Plane{mgl64.Vec3{0, 0, 1}, ceiling}
	for i := range z.Solids {
		s := &z.Solids[i]
		if s.Bounds.Min.Z() >= ceiling {
			continue
		}
		for _, face := range s.Faces {
			for _, p := range z.exposed(s, s.polygon(face).behind(top), face.Normal) {
				add(p)
			}
		}
		if s.Bounds.Max.Z() > ceiling {
			add(s.sliceAt(ceiling))
		}
	}
	return triangles
}

// Outline is the edge of the zone's floor, as lines that end where they began and have the zone on their left.
func (z *Zone) Outline() [][]mgl64.Vec3 {
	var edges [][]mgl64.Vec3
	for i := range z.Solids {
		s := &z.Solids[i]
		for k, face := range s.Faces[:len(s.Faces)-2] {
			edge := polygon{s.Vertices[k], s.Vertices[face.Corners[1]]}
			for _, p := range z.exposed(s, edge, face.Normal) {
				along := edge[1].Sub(edge[0])
				order := func(a, b mgl64.Vec3) int { return int(a.Sub(b).Dot(along) / Grain) }
				edges = append(edges, []mgl64.Vec3{slices.MinFunc(p, order), slices.MaxFunc(p, order)})
			}
		}
	}
	return chained(edges)
}

// exposed is what is left of part of a solid's side, where no other solid of the zone lies against it.
func (z *Zone) exposed(own *Solid, p polygon, normal mgl64.Vec3) []polygon {
	const reach = 4 * sliver
	if len(p) == 0 {
		return nil
	}
	parts := []polygon{p}
	if normal.Z() != 0 {
		return parts
	}
	box := BoxAround(p...).Grown(reach)
	for i := range z.Solids {
		if other := &z.Solids[i]; other != own && other.Bounds.Overlaps(box) {
			var left []polygon
			for _, part := range parts {
				left = append(left, part.outside(other, normal.Mul(reach))...)
			}
			parts = left
		}
	}
	return slices.DeleteFunc(parts, polygon.isSpeck)
}

// outside gives the parts of an upright polygon that stay outside a solid during most of a step.
func (p polygon) outside(s *Solid, step mgl64.Vec3) (parts []polygon) {
	inside := p
	for _, face := range s.limits() {
		rise := face.Normal.Dot(step)
		plane := Plane{face.Normal, face.Offset + sliver - min(rise, rise/3)}
		if slices.ContainsFunc(inside, func(c mgl64.Vec3) bool { return plane.Distance(c) > 0 }) {
			parts = append(parts, inside.behind(Plane{plane.Normal.Mul(-1), -plane.Offset}))
			if inside = inside.behind(plane); len(inside) == 0 {
				return []polygon{p}
			}
		}
	}
	return parts
}

// limits are a solid's faces and the sides of its box, which keep a sharp corner from running on when they are moved.
func (s *Solid) limits() []Plane {
	planes := make([]Plane, 0, len(s.Faces)+4)
	for _, face := range s.Faces {
		planes = append(planes, face.Plane)
	}
	for i, axis := range [...]mgl64.Vec3{{1, 0, 0}, {0, 1, 0}} {
		planes = append(planes, Plane{axis, s.Bounds.Max[i]}, Plane{axis.Mul(-1), -s.Bounds.Min[i]})
	}
	return planes
}

// isSpeck reports whether an upright polygon is too narrow to be more than the end of a joint.
func (p polygon) isSpeck() bool {
	box := BoxAround(p...)
	return box.Max.Sub(box.Min).Vec2().Len() < 10*sliver
}

// sliceAt is the level section of a zone's solid, facing up.
func (s *Solid) sliceAt(height float64) polygon {
	roof := s.Faces[len(s.Faces)-1]
	slice := s.polygon(roof)
	for i := range slice {
		slice[i][2] = height
	}
	return slice.behind(roof.Plane)
}

// chained joins each line to the one that starts nearest to its end, until it comes back to its own start.
func chained(lines [][]mgl64.Vec3) (loops [][]mgl64.Vec3) {
	for len(lines) > 0 {
		loop := lines[0]
		for lines = lines[1:]; ; {
			end := loop[len(loop)-1]
			next, nearest := -1, end.Sub(loop[0]).Len()
			for i, line := range lines {
				if gap := end.Sub(line[0]).Len(); gap < nearest {
					next, nearest = i, gap
				}
			}
			if next < 0 {
				break
			}
			loop, lines = append(loop, lines[next][1:]...), slices.Delete(lines, next, next+1)
		}
		loop[len(loop)-1] = loop[0]
		loops = append(loops, loop)
	}
	return loops
}
