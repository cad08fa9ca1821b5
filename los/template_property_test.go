package los

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"firelane/scene"
)

// skirmish is a template near a target, among boxes that touch neither the target nor the user.
type skirmish struct {
	clutter
	template Template
	meshes   bool
	random   *rand.Rand
}

func (s skirmish) scatter(reach float64) mgl64.Vec3 {
	return mgl64.Vec3{s.random.Float64()*2 - 1, s.random.Float64()*2 - 1, s.random.Float64()*2 - 1}.Mul(reach)
}

func (s skirmish) board(margin float64) Board {
	if s.meshes {
		return boardOf(asMeshes(s.pieces(margin)))
	}
	return boardOf(s.pieces(margin))
}

func (s skirmish) affected(margin float64) bool {
	return s.board(margin).Strike(s.template, s.target).Affected
}

func drawSkirmish(t *rapid.T) skirmish {
	_, random := drawClutter(t)
	s := skirmish{clutter: newClutter(random), meshes: random.IntN(3) == 0, random: random}
	s.viewer.At, s.boxes, s.models = mgl64.Vec3{600, 600, 300}, nil, nil
	s.target.At = s.viewer.At.Add(s.scatter(70))
	s.template = Blast(s.viewer.At, 120)
	if random.IntN(2) == 0 {
		s.target.At = s.viewer.At.Add(s.scatter(170))
		s.template = Spray(s.viewer, smallTeardrop, random.Float64()*50, s.target.Centre().Add(s.scatter(40)))
	}
	figures := []convex{{cylinders: []cylinder{cylinderOf(s.viewer)}}, {cylinders: []cylinder{cylinderOf(s.target)}}}
	for range 12 {
		at := s.template.Focus.Add(s.target.Centre().Sub(s.template.Focus).Mul(random.Float64())).Add(s.scatter(30))
		place := mgl64.Translate3D(at.Elem()).Mul4(mgl64.HomogRotate3DZ(random.Float64() * 7))
		if random.IntN(3) == 0 {
			place = place.Mul4(mgl64.HomogRotate3DY(0.1 + random.Float64()*3))
		}
		b := box{place.Mul4(mgl64.Scale3D(10+random.Float64()*40, 4, 10+random.Float64()*40))}
		shape := convex{points: b.piece(0, 1, 0).Solids[0].Vertices}
		if !slices.ContainsFunc(figures, func(f convex) bool { _, isApart := f.apart(&shape, 1); return !isApart }) {
			s.boxes = append(s.boxes, b)
		}
	}
	return s
}

// depthIn is how far a point is inside a template, which is negative outside.
func depthIn(t Template, p mgl64.Vec3) float64 {
	p = p.Sub(t.Focus)
	ball := t.Axis.Mul(t.Length - t.Width/2)
	if t.Length > 0 {
		flare := math.Asin(t.Width / 2 / ball.Len())
		inwards := flare - math.Acos(min(p.Normalize().Dot(t.Axis), 1))
		if p.Len()*math.Cos(inwards) < ball.Len()*math.Cos(flare) {
			return p.Len() * math.Sin(max(inwards, -math.Pi/2))
		}
	}
	return t.Width/2 - p.Sub(ball).Len()
}

// inView reports whether the line to a point is clear, by casting a ray.
func inView(b Board, from, to mgl64.Vec3) bool {
	hit, met := b.Table.Cast(from, to.Sub(from), 1e4)
	return !met || hit.Distance >= to.Sub(from).Len()
}

// pointsOn samples a figure's surface, about 2 mm apart.
func pointsOn(f scene.Figure) (points []mgl64.Vec3) {
	const steps = 24
	for turn := 0.0; turn < 2*math.Pi; turn += 2 / f.Radius() {
		out := mgl64.Vec3{math.Cos(turn), math.Sin(turn), 0}.Mul(f.Radius())
		for i := range steps + 1 {
			part := float64(i) / steps
			points = append(points, f.At.Add(out).Add(upwards.Mul(part*f.Height())),
				f.At.Add(out.Mul(part)), f.At.Add(out.Mul(part)).Add(upwards.Mul(f.Height())))
		}
	}
	return points
}

// sampledSquare looks for a level square in sight, by rays half a millimetre apart on the measuring plane.
func sampledSquare(b Board, eye mgl64.Vec3, f scene.Figure, side float64) bool {
	const pitch, cells = 0.5, 400
	view := f.Centre().Sub(eye).Normalize()
	right := view.Cross(upwards).Normalize()
	up := right.Cross(view)
	var last, squares [cells + 1]int // the side of the largest square that ends at each ray
	for row := range cells {
		last, squares = squares, [cells + 1]int{}
		for i := range cells {
			p := f.Centre().Add(right.Mul(float64(i-cells/2) * pitch)).Add(up.Mul(float64(row-cells/2) * pitch))
			if d := entry(eye, p, f); !math.IsInf(d, 1) && inView(b, eye, eye.Add(p.Sub(eye).Normalize().Mul(d))) {
				if squares[i+1] = 1 + min(squares[i], last[i], last[i+1]); float64(squares[i+1]-1)*pitch >= side {
					return true
				}
			}
		}
	}
	return false
}

func TestStrikeAgreesWithSampling(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawSkirmish(t)
		focus, strike, swollen := s.template.Focus, s.board(0).Strike(s.template, s.target), s.board(tolerance)
		deepest, reached := math.Inf(-1), false
		for _, p := range append(pointsOn(s.target), NearestPoint(s.target, focus)) {
			depth := depthIn(s.template, p)
			deepest, reached = max(deepest, depth), reached || depth > 0 && inView(swollen, focus, p)
		}
		require.LessOrEqual(t, strike.Gap, max(-deepest, 0)+1e-6)
		require.GreaterOrEqual(t, strike.Gap, -deepest-2)
		require.Equal(t, strike.Covered && !strike.Affected, len(strike.Shields) > 0)
		if !strike.Affected {
			require.False(t, reached && sampledSquare(swollen, focus, s.target, 3.5))
		} else if end := strike.Line[1]; end != focus {
			require.Less(t, DistanceTo(s.target, end), 0.01)
			require.Greater(t, depthIn(s.template, end), -0.01)
			require.True(t, inView(s.board(0), focus, end))
			require.True(t, sampledSquare(s.board(0), focus, s.target, 1.5))
		}
	})
}

// drawBrink draws a skirmish and the margin at which its boxes just leave the target affected.
func drawBrink(t *rapid.T) (skirmish, float64) {
	for {
		s, open, shut := drawSkirmish(t), -1.9, 0.5
		if !s.affected(open) || s.affected(shut) {
			continue
		}
		for shut-open > 0.01 {
			if middle := (open + shut) / 2; s.affected(middle) {
				open = middle
			} else {
				shut = middle
			}
		}
		return s, open
	}
}

func TestAddingASolidNeverAddsAHit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, margin := drawBrink(t)
		s.boxes = slices.Insert(s.boxes, 0, box{mgl64.Translate3D(s.scatter(20).Elem()).Mul4(s.boxes[0].Mat4)})
		require.False(t, s.affected(margin+tolerance))
	})
}

func TestMovingTurningAndCuttingSceneryChangeNoHit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, margin := drawBrink(t)
		move := mgl64.Translate3D(s.random.Float64()*5000, 300, 20).Mul4(mgl64.HomogRotate3DZ(s.random.Float64() * 7))
		s.target.At, s.template.Focus = mgl64.TransformCoordinate(s.target.At, move), mgl64.TransformCoordinate(s.template.Focus, move)
		s.template.Axis = mgl64.TransformNormal(s.template.Axis, move)
		affected := func(margin float64) bool {
			var halves []scene.Piece
			for _, b := range s.boxes {
				b.Mat4 = move.Mul4(b.Mat4)
				halves = append(halves, b.piece(0, 0.5, margin), b.piece(0.5, 1, margin))
			}
			return boardOf(halves).Strike(s.template, s.target).Affected
		}
		require.True(t, affected(margin-tolerance))
		require.False(t, affected(margin+tolerance))
	})
}

// requireStretches samples a route, and checks each sample that is not next to the end of a stretch.
func requireStretches(t *rapid.T, route scene.Route, stretches []scene.Stretch, pitch float64, holds func(scene.Pose) bool) {
	for d := 0.0; d < route.Length(); d += pitch {
		within := func(margin float64) bool {
			return slices.ContainsFunc(stretches, func(s scene.Stretch) bool { return s.From-margin <= d && d <= s.To+margin })
		}
		if holds(route.At(d)) {
			require.True(t, within(resolution), "missed at %g: %v", d, stretches)
		} else if within(0) {
			require.True(t, holds(route.At(d-0.25)) || holds(route.At(d+0.25)) || holds(route.At(d-0.5)), "claimed at %g", d)
		}
	}
}

// withRoute adds a route for the target, and takes away the boxes that are in its way.
func (s skirmish) withRoute() (skirmish, scene.Route) {
	swept := cylinderOf(s.target)
	swept.drift = s.scatter(60)
	swept.base = swept.base.Sub(swept.drift.Mul(0.5))
	s.boxes = slices.DeleteFunc(s.boxes, func(b box) bool {
		_, isApart := (&convex{points: b.piece(0, 1, 0).Solids[0].Vertices}).apart(&convex{cylinders: []cylinder{swept}}, 0)
		return !isApart
	})
	s.target.At = swept.base
	return s, walk(s.target, swept.base.Add(swept.drift))
}

func TestStrikeAlongAgreesWithSampling(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, _ := drawBrink(t)
		s, route := s.withRoute()
		b := s.board(0)
		requireStretches(t, route, b.StrikeAlong(s.template, s.target, route), 0.37, func(p scene.Pose) bool {
			return b.Strike(s.template, s.target.Posed(p)).Affected
		})
	})
}

func TestTriggersAlongAgreesWithSampling(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, route := drawSkirmish(t).withRoute()
		b := s.board(0)
		requireStretches(t, route, b.TriggersAlong(s.viewer, smallTeardrop, s.target, route), 1.9, func(p scene.Pose) bool {
			return b.Triggers(s.viewer, smallTeardrop, s.target.Posed(p))
		})
	})
}

func TestEverySprayIsLegalAndAimSprayMissesNone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawSkirmish(t)
		if Distance(s.viewer, s.target) == 0 {
			return
		}
		b, swollen := s.board(0), s.board(tolerance)
		aimed, found := b.AimSpray(s.viewer, smallTeardrop, s.target)
		require.Equal(t, found, aimed.PlacedBy(s.viewer) && b.Strike(aimed, s.target).Affected)
		for range 50 {
			near := Spray(s.viewer, smallTeardrop, s.random.Float64()*80-5, s.viewer.Centre().Add(s.scatter(50)))
			require.True(t, near.PlacedBy(s.viewer))
			spray := Spray(s.viewer, smallTeardrop, s.random.Float64()*80-5, s.target.Centre().Add(s.scatter(40)))
			require.True(t, spray.PlacedBy(s.viewer))
			require.True(t, found || !swollen.Strike(spray, s.target).Affected)
		}
	})
}

// winding is 1 inside a closed surface that is wound outwards and 0 outside. A hole makes it a fraction.
func winding(surface [][3]mgl64.Vec3, p mgl64.Vec3) (turns float64) {
	for _, corners := range surface {
		a, b, c := corners[0].Sub(p).Normalize(), corners[1].Sub(p).Normalize(), corners[2].Sub(p).Normalize()
		turns += math.Atan2(a.Dot(b.Cross(c)), 1+a.Dot(b)+b.Dot(c)+c.Dot(a)) / (2 * math.Pi)
	}
	return turns
}

func TestReachesIsClosedAndHoldsWhatIsStruck(t *testing.T) {
	const flatness = 0.4 // of the facets, and the swelling of shadows
	rapid.Check(t, func(t *rapid.T) {
		s := drawSkirmish(t)
		b, swollen, shrunk, focus := s.board(0), s.board(flatness), s.board(-flatness), s.template.Focus
		surface := b.Reaches(s.template)
		points := []mgl64.Vec3{b.Strike(s.template, s.target).Line[1]}
		for range 20 {
			points = append(points, focus.Add(s.template.Axis.Mul(s.random.Float64()*213)).Add(s.scatter(s.template.Width/2)))
		}
		for _, p := range points {
			turns, depth := winding(surface, p), depthIn(s.template, p)
			switch {
			case p == focus:
			case depth > flatness && inView(swollen, focus, p):
				require.InDelta(t, 1, turns, 1e-4)
			case depth < 0 || !inView(shrunk, focus, p):
				require.InDelta(t, 0, turns, 1e-4)
			}
		}
	})
}

func TestReachesInATown(t *testing.T) {
	b := town(2)
	for _, f := range b.Figures {
		surface := b.Reaches(Blast(f.At, 300))
		for rise, want := range map[float64]float64{-1: 0, 1: 1} {
			require.InDelta(t, want, winding(surface, f.At.Add(upwards.Mul(rise))), 1e-4, f.ID)
		}
	}
}

func TestReachesAmongDenseMeshes(t *testing.T) {
	surface := boardOf([]scene.Piece{dome(mgl64.Vec3{540, 500, 0}, 20, 40)}).Reaches(grenade(500, 500, 0))
	for p, want := range map[mgl64.Vec3]float64{{510, 500, 5}: 1, {540, 500, 5}: 0, {540, 500, 35}: 1, {500, 500, -1}: 0} {
		require.InDelta(t, want, winding(surface, p), 1e-4, p)
	}
}
