package audit_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/maps"
	"firelane/maps/audit"
	"firelane/maps/kit"
	"firelane/scene"
)

// dome is half a ball, open underneath, of twice the square of so many triangles.
func dome(x, y, radius float64, steps int) maps.Piece {
	var m maps.Mesh
	for ring := range steps + 1 {
		up, out := math.Sincos(math.Pi / 2 * float64(ring) / float64(steps))
		for i := range steps {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(steps))
			m.Vertices = append(m.Vertices, mgl64.Vec3{out * cos, out * sin, up}.Mul(radius))
			if a, b, above := int32(ring*steps+i), int32(ring*steps+(i+1)%steps), int32(steps); ring < steps {
				m.Triangles = append(m.Triangles, [3]int32{a, b, b + above}, [3]int32{a, b + above, a + above})
			}
		}
	}
	return maps.Piece{At: mgl64.Vec3{x, y, 0}, Meshes: []maps.Mesh{m}}
}

// block is a closed box, in two triangles to a side.
func block(at, size mgl64.Vec3) maps.Piece {
	var m maps.Mesh
	for i := range 8 {
		m.Vertices = append(m.Vertices, mgl64.Vec3{(float64(i&1) - 0.5) * size[0], (float64(i>>1&1) - 0.5) * size[1], float64(i>>2) * size[2]})
	}
	for _, q := range [][4]int32{{0, 1, 3, 2}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 3, 7, 5}} {
		m.Triangles = append(m.Triangles, [3]int32{q[0], q[1], q[2]}, [3]int32{q[0], q[2], q[3]})
	}
	return maps.Piece{At: at, Meshes: []maps.Mesh{m}}
}

func TestOverlapsOfMeshes(t *testing.T) {
	cube := func(x, z float64) maps.Piece { return block(mgl64.Vec3{x, 300, z}, mgl64.Vec3{60, 60, 60}) }
	fine := dome(300, 300, 30, 40)
	for name, c := range map[string]struct {
		one, other maps.Piece
		want       int
	}{
		"side by side": {cube(300, 0), cube(360, 0), 0}, "within the allowance": {cube(300, 0), cube(357, 0), 0},
		"past it": {cube(300, 0), cube(355, 0), 1}, "a copy": {cube(300, 0), cube(300, 0), 1},
		"stacked": {cube(300, 0), cube(310, 60), 0}, "sunk": {cube(300, 0), cube(310, 50), 1},
		"on a solid":  {piece(kit.Box, 300, 300, 90, 90, 60), cube(300, 60), 0},
		"fine meshes": {fine, dome(340, 300, 30, 40), 1}, "a copy of one": {fine, fine, 1},
		"corner to corner": {fine, dome(345, 345, 30, 40), 0}, "under a roof": {dome(300, 300, 90, 40), fine, 0},
		"a thin wall through one": {fine, piece(kit.Box, 300, 300, 200, 3, 60), 1},
	} {
		for _, file := range []*maps.File{{Pieces: maps.Pieces{c.one, c.other}}, {Pieces: maps.Pieces{c.other, c.one}}} {
			table, err := file.Build()
			require.NoError(t, err)
			found, err := audit.Overlaps(t.Context(), file, table)
			require.NoError(t, err)
			assert.Len(t, found, c.want, name)
		}
	}
}

// cutUp splits each triangle of a piece into four, so many times over.
func cutUp(p maps.Piece, times int) maps.Piece {
	m := p.Meshes[0]
	for range times {
		whole := m.Triangles
		m.Triangles = nil
		for _, t := range whole {
			n := int32(len(m.Vertices))
			for i := range t {
				m.Vertices = append(m.Vertices, m.Vertices[t[i]].Add(m.Vertices[t[(i+1)%3]]).Mul(0.5))
			}
			m.Triangles = append(m.Triangles, [3]int32{t[0], n, n + 2}, [3]int32{t[1], n + 1, n}, [3]int32{t[2], n + 2, n + 1}, [3]int32{n, n + 1, n + 2})
		}
	}
	p.Meshes = []maps.Mesh{m}
	return p
}

func TestAFineMeshKeepsItsRoofAndBlocksAsBefore(t *testing.T) {
	wall := cutUp(block(mgl64.Vec3{width / 2, length / 2, 0}, mgl64.Vec3{width, 3, 100}), 4)
	house := cutUp(block(mgl64.Vec3{300, 250, 0}, mgl64.Vec3{125, 125, 75}), 4)
	report := run(t, wall, house)
	assert.Zero(t, only(audit.CrossLanes, report.Information)[0].Share)
	assert.Len(t, only(audit.NoWayAcross, report.Findings), 2)
	assert.Equal(t, []scene.PieceID{1}, only(audit.ClosedRoofs, report.Findings)[0].Pieces)
	assert.Equal(t, 75.0, only(audit.Sniper, report.Information, report.Findings)[0].Spots[0].Z())
}

func BenchmarkAuditOfTwentyMeshesOf20000Triangles(b *testing.B) {
	file := &maps.File{}
	for i := range 20 {
		file.Pieces = append(file.Pieces, dome(float64(110+i%5*235+i/5%2*60), float64(170+i/5*290+i%2*40), float64(55+i%3*12), 100))
	}
	table, err := file.Build()
	require.NoError(b, err)
	for b.Loop() {
		_, err := audit.Run(b.Context(), file, table, nil)
		require.NoError(b, err)
	}
}
