package meshfile

import "github.com/go-gl/mathgl/mgl64"

// mesh is triangles, whose corners count from 0 in the vertices.
type mesh struct {
	vertices  []mgl64.Vec3
	triangles [][3]int32
	// unfinished is set if the file may have lost some of them.
	unfinished bool
}

// add appends a triangle with vertices of its own.
func (m *mesh) add(corners [3]mgl64.Vec3) {
	first := int32(len(m.vertices))
	m.vertices = append(m.vertices, corners[:]...)
	m.triangles = append(m.triangles, [3]int32{first, first + 1, first + 2})
}

// welded holds each point once. It leaves out the triangles in which two
// corners coincide, and the vertices that no triangle uses.
func (m mesh) welded() mesh {
	welded := mesh{triangles: make([][3]int32, 0, len(m.triangles)), unfinished: m.unfinished}
	numbers := make(map[mgl64.Vec3]int32, len(m.triangles)/2)
	number := func(p mgl64.Vec3) int32 {
		n, known := numbers[p]
		if !known {
			n = int32(len(welded.vertices))
			numbers[p] = n
			welded.vertices = append(welded.vertices, p)
		}
		return n
	}
	for _, t := range m.triangles {
		if a, b, c := m.vertices[t[0]], m.vertices[t[1]], m.vertices[t[2]]; a != b && b != c && c != a {
			welded.triangles = append(welded.triangles, [3]int32{number(a), number(b), number(c)})
		}
	}
	return welded
}
