package meshfile

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// addPolygon cuts a face into triangles by clipping its ears, since a fan would
// fill the doorway of a wall drawn as one face. It uses up the list of corners.
func (m *mesh) addPolygon(corners []int32) {
	p := polygon{vertices: m.vertices, corners: corners}
	for i := range corners {
		p.normal = p.normal.Add(p.at(i).Sub(p.at(0)).Cross(p.at(i + 1).Sub(p.at(0))))
	}
	for i := range corners {
		if p.turn(p.at(i), p.at(i+1), p.at(i+2)) <= 0 {
			p.dents = append(p.dents, p.at(i+1))
		}
	}
	// A face that crosses itself runs out of ears, and the rest of it becomes a fan.
	for i, misses := 0, 0; len(p.dents) > 0 && len(p.corners) > 3 && misses < len(p.corners); i = (i + 1) % len(p.corners) {
		if misses++; p.isEar(p.at(i), p.at(i+1), p.at(i+2)) {
			tip := (i + 1) % len(p.corners)
			m.triangles = append(m.triangles, [3]int32{p.corner(i), p.corner(tip), p.corner(i + 2)})
			p.corners, misses = slices.Delete(p.corners, tip, tip+1), 0
		}
	}
	for i := 2; i < len(p.corners); i++ {
		m.triangles = append(m.triangles, [3]int32{p.corners[0], p.corners[i-1], p.corners[i]})
	}
}

// polygon is what is left of a face while its ears are clipped.
type polygon struct {
	vertices []mgl64.Vec3
	corners  []int32
	normal   mgl64.Vec3
	// dents are the corners that did not point outwards at the start. Only they can spoil an ear.
	dents []mgl64.Vec3
}

func (p *polygon) corner(i int) int32  { return p.corners[i%len(p.corners)] }
func (p *polygon) at(i int) mgl64.Vec3 { return p.vertices[p.corner(i)] }

// turn is positive if the three points wind as the face does.
func (p *polygon) turn(a, b, c mgl64.Vec3) float64 { return b.Sub(a).Cross(c.Sub(a)).Dot(p.normal) }

// isEar holds too for a corner on a straight line, whose loss changes no area.
func (p *polygon) isEar(a, b, c mgl64.Vec3) bool {
	if turn := p.turn(a, b, c); turn <= 0 {
		return turn == 0
	}
	return !slices.ContainsFunc(p.dents, func(d mgl64.Vec3) bool {
		return d != a && d != b && d != c && p.turn(c, a, d) >= 0 && p.turn(a, b, d) >= 0 && p.turn(b, c, d) >= 0
	})
}
