package scene

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	_ "firelane/scene/seeded"
)

func cuboid(x0, x1, y0, y1, bottom, top float64) Piece {
	var s Solid
	s.Extrude([]mgl64.Vec2{{x0, y0}, {x1, y0}, {x1, y1}, {x0, y1}}, bottom, top)
	return Piece{Solids: []Solid{s}}
}

func sheet(corners ...mgl64.Vec3) Piece {
	return Piece{Meshes: []Mesh{{Vertices: corners, Triangles: [][3]int32{{0, 1, 2}, {0, 2, 3}}}}}
}

func tableOf(pieces ...Piece) *Table { return NewTable(mgl64.Vec2{1220, 1220}, pieces) }

func (s *Solid) holds(p mgl64.Vec3, margin float64) bool {
	return !slices.ContainsFunc(s.Faces, func(f Face) bool { return f.Distance(p) > margin })
}

func (z *Zone) holds(p mgl64.Vec3) bool {
	return slices.ContainsFunc(z.Solids, func(s Solid) bool { return s.holds(p, sliver) })
}

func TestSmokeIsCutByScenery(t *testing.T) {
	type points = []mgl64.Vec3
	wall := cuboid(20, 23, -100, 100, 0, 67)
	for name, test := range map[string]struct {
		pieces  []Piece
		focus   mgl64.Vec3
		in, out points
		parts   int
	}{
		"in the open": {in: points{{59.9, 0, 0}, {0, -59.9, 9000}, {42.4, 42.4, 1}}, out: points{{60.3, 0, 1}, {0, 0, -1}}, parts: 1},
		"beside a wall": {
			pieces: []Piece{wall}, parts: 1,
			in: points{{19.9, 0, 10}, {19.9, 0, 500}}, out: points{{24, 0, 10}, {24, 0, 500}, {21, 0, 70}},
		},
		"right against a wall": {pieces: []Piece{wall}, focus: mgl64.Vec3{20, 0, 0}, in: points{{19, 55, 10}}, out: points{{24, 0, 10}}, parts: 1},
		"right against a corner": {
			pieces: []Piece{cuboid(0, 100, 0, 100, 0, 67)}, parts: 2,
			in: points{{50, -1, 10}, {-1, 50, 10}, {-30, -30, 10}}, out: points{{10, 10, 80}},
		},
		"beside a wall whose joints are a grain wide": {
			pieces: []Piece{cuboid(20, 23, -100, 0, 0, 67), cuboid(20, 23, Grain, 30, 0, 67), cuboid(20, 23, 30+Grain, 100, 0, 67)},
			out:    points{{40, 0.001, 10}}, parts: 1,
		},
		"over a crate": {pieces: []Piece{cuboid(10, 40, -15, 15, 0, 30)}, in: points{{25, 0, 31}, {50, 0, 1}}, parts: 1},
		"under a balcony": {
			pieces: []Piece{wall, cuboid(-10, 20, -100, 100, 67, 70)}, parts: 2,
			in: points{{5, 0, 66}, {-11, 0, 80}}, out: points{{5, 0, 71}, {5, 0, 900}},
		},
		"under a beam at head height": {
			pieces: []Piece{cuboid(20, 23, -100, 100, 38, 42)}, parts: 3,
			in: points{{21, 0, 37}, {40, 0, 1}, {40, 0, 500}}, out: points{{21, 0, 43}},
		},
		"under a low deck": {pieces: []Piece{cuboid(-20, 100, -100, 100, 25, 28)}, in: points{{0, 0, 24}, {-30, 0, 90}}, out: points{{0, 0, 29}}, parts: 2},
		"through a doorway": {
			pieces: []Piece{cuboid(20, 23, -100, -10, 0, 67), cuboid(20, 23, 10, 100, 0, 67), cuboid(20, 23, -10, 10, 50, 67)}, parts: 3,
			in: points{{46, 19, 10}, {46, 0, 500}, {21, 0, 49}}, out: points{{46, 21, 10}, {21, 0, 70}},
		},
		"at the edge of a roof": {
			pieces: []Piece{cuboid(-100, 20, -100, 100, 0, 70)}, focus: mgl64.Vec3{0, 0, 70}, parts: 1,
			in: points{{40, 0, 71}}, out: points{{40, 0, 69}},
		},
		"under a sloping sheet": {
			pieces: []Piece{sheet(points{{-100, -100, 50}, {100, -100, 150}, {100, 100, 150}, {-100, 100, 50}}...)}, parts: 1,
			in: points{{40, 0, 119.8}, {-40, 0, 79.8}}, out: points{{40, 0, 120}, {-40, 0, 80}},
		},
		"inside scenery": {pieces: []Piece{wall}, focus: mgl64.Vec3{21.5, 0, 0}},
	} {
		t.Run(name, func(t *testing.T) {
			smoke := tableOf(test.pieces...).SmokeColumn(test.focus, 120)
			for _, p := range test.in {
				assert.True(t, smoke.holds(p), "%v is in", p)
			}
			for _, p := range test.out {
				assert.False(t, smoke.holds(p), "%v is out", p)
			}
			assert.Len(t, smoke.Solids, test.parts)
		})
	}
}

func TestPlotsThatMeetAtLittleMoreThanAPointAreNotJoined(t *testing.T) {
	left, right := ring{{0, 0}, {0, 0.015}, {-20, 10}, {-20, -10}}, ring{{0, 0.015}, {0, 0}, {20, -3}, {20, 3}}
	assert.Nil(t, left.joinedTo(right))
}

// inSmoke is the definition of a column, by casting rays.
func inSmoke(t *Table, focus mgl64.Vec3, radius float64, p mgl64.Vec3) bool {
	free := func(from, to mgl64.Vec3) bool {
		hit, met := t.Cast(from, to.Sub(from), Sky)
		return !met || hit.Distance > to.Sub(from).Len()
	}
	foot, head := focus.Z()+footHeight, focus.Z()+headHeight
	start := focus.Vec2().Vec3(foot)
	if p.Z() < focus.Z() || p.Sub(focus).Vec2().Len() > radius || slices.ContainsFunc(t.Solids, func(s *Solid) bool { return s.holds(start, 0) }) {
		return false
	}
	if hit, met := t.Cast(start, mgl64.Vec3{0, 0, 1}, Sky); met {
		head = max(foot, min(head, hit.At.Z()-elbowRoom))
	}
	return slices.ContainsFunc([]float64{head, foot}, func(height float64) bool {
		under := p.Vec2().Vec3(height)
		return free(focus.Vec2().Vec3(height), under) && (p.Z() <= height || free(under, p))
	})
}

// clutter is turned boxes, hulls and sheets round the origin, on the ground and above it.
func clutter(t *rapid.T) (pieces []Piece) {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
	for range rapid.IntRange(1, 8).Draw(t, "pieces") {
		at := mgl64.Vec3{between(-70, 70), between(-70, 70), max(0, between(-60, 90))}
		near := func() mgl64.Vec3 { return at.Add(mgl64.Vec3{between(-35, 35), between(-35, 35), between(0, 60)}) }
		switch random.IntN(4) {
		case 0:
			hull, err := Hull([]mgl64.Vec3{near(), near(), near(), near(), near(), near()})
			require.NoError(t, err)
			pieces = append(pieces, Piece{Solids: []Solid{hull}})
		case 1:
			pieces = append(pieces, sheet(near(), near(), near(), near()))
		default:
			x := Degrees(between(0, 360)).Vector()
			along, across, c := x.Mul(between(5, 70)), mgl64.Vec2{-x[1], x[0]}.Mul(between(1, 20)), at.Vec2()
			solids, err := Prisms([]mgl64.Vec2{c, c.Add(along), c.Add(along).Add(across), c.Add(across)}, at.Z(), at.Z()+between(2, 70))
			require.NoError(t, err)
			pieces = append(pieces, Piece{Solids: solids})
		}
	}
	return pieces
}

func TestSmokeHoldsWhatItsDefinitionSays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table := tableOf(clutter(t)...)
		if source, _ := table.spread(table.surfacesIn(Box{Max: mgl64.Vec3{0, 0, Sky}}.Grown(1)), mgl64.Vec3{}); source != (mgl64.Vec2{}) {
			t.Skip("the focus is right against a wall, so smoke spreads from beside it")
		}
		smoke, random := table.SmokeColumn(mgl64.Vec3{}, 120), rand.New(rand.NewPCG(1, 1))
		for range 300 {
			p := mgl64.Vec3{random.Float64()*130 - 65, random.Float64()*130 - 65, random.Float64()*170 - 5}
			agrees := inSmoke(table, mgl64.Vec3{}, 60, p) == smoke.holds(p)
			for tries := 0; !agrees && tries < 2000; tries++ {
				nearby := p.Add(mgl64.Vec3{random.Float64() - 0.5, random.Float64() - 0.5, random.Float64() - 0.5}.Mul(0.5))
				agrees = inSmoke(table, mgl64.Vec3{}, 60, nearby) == smoke.holds(p)
			}
			require.True(t, agrees, "at %v", p)
		}
	})
}

func enclosed(triangles [][3]mgl64.Vec3) (volume, area float64) {
	for _, c := range triangles {
		volume += c[0].Dot(c[1].Cross(c[2])) / 6
		area += (&Triangle{Corners: c}).Normal().Len() / 2
	}
	return volume, area
}

func TestSurfaceAndOutlineLeaveOutJoints(t *testing.T) {
	solids, err := Prisms([]mgl64.Vec2{{0, 0}, {90, 0}, {90, 60}, {60, 60}, {60, 30}, {30, 30}, {30, 60}, {0, 60}}, 10, Sky)
	require.NoError(t, err)
	zone := Zone{Solids: solids}
	volume, area := enclosed(zone.Surface(110))
	assert.InEpsilon(t, 4500*100, volume, 1e-3)
	assert.InEpsilon(t, 2*4500+360*100, area, 1e-3)
	assert.Empty(t, zone.Surface(5))

	loops := zone.Outline()
	require.Len(t, loops, 1)
	assert.InDelta(t, 4500, outlined(loops), 1)
}

func outlined(loops [][]mgl64.Vec3) (area float64) {
	for _, loop := range loops {
		for i, p := range loop[1:] {
			area += loop[i].Cross(p).Z() / 2
		}
	}
	return area
}

func TestSurfaceAndOutlineEncloseTheParts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const ceiling = 90
		smoke := tableOf(clutter(t)...).SmokeColumn(mgl64.Vec3{}, 120)
		var volume, floor float64
		for i, s := range smoke.Solids {
			own, _ := enclosed((&Zone{Solids: smoke.Solids[i : i+1]}).Surface(ceiling))
			volume, floor = volume+own, floor+s.polygon(s.Faces[len(s.Faces)-1]).plan().area()
		}
		whole, _ := enclosed(smoke.Surface(ceiling))
		assert.InDelta(t, volume, whole, 0.005*math.Pi*60*60*ceiling)
		assert.InDelta(t, floor, outlined(smoke.Outline()), 0.005*math.Pi*60*60)
	})
}

// canopy is a shallow dome of a mesh over the origin, 100 mm high in the middle.
func canopy(steps int32) Piece {
	var mesh Mesh
	for i := range (steps + 1) * (steps + 1) {
		p := mgl64.Vec2{float64(i % (steps + 1)), float64(i / (steps + 1))}.Mul(100 / float64(steps)).Sub(mgl64.Vec2{50, 50})
		mesh.Vertices = append(mesh.Vertices, p.Vec3(100-p.LenSqr()/200))
		if i%(steps+1) < steps && i < steps*(steps+1) {
			mesh.Triangles = append(mesh.Triangles, [3]int32{i, i + 1, i + steps + 2}, [3]int32{i, i + steps + 2, i + steps + 1})
		}
	}
	return Piece{Meshes: []Mesh{mesh}}
}

func TestSmokeFollowsAFineMeshRoughly(t *testing.T) {
	smoke := tableOf(canopy(100)).SmokeColumn(mgl64.Vec3{}, 120)
	assert.Less(t, len(smoke.Solids), 300)
	for x := -40.0; x <= 40; x += 3 {
		p := mgl64.Vec2{x, x / 3}
		assert.True(t, smoke.holds(p.Vec3(97-p.LenSqr()/200)), "under %v", p)
		assert.False(t, smoke.holds(p.Vec3(103-p.LenSqr()/200)), "over %v", p)
	}
	assert.True(t, smoke.holds(mgl64.Vec3{57, 0, 500}))
}

func BenchmarkSmokeUnderAMesh(b *testing.B) {
	table := tableOf(canopy(100))
	for b.Loop() {
		table.SmokeColumn(mgl64.Vec3{}, 120)
	}
}
