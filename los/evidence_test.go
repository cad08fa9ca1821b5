package los

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"firelane/scene"
)

func TestOutlookPastAWallAndAModel(t *testing.T) {
	// From 5 m the outline is 25 x 40 mm, and what stands halfway looks twice its size.
	target, friend := trooper("target", 5000, 500, 0), trooper("friend", 2500, 513.75, 0)
	board := boardOf([]scene.Piece{block(0, 1, 0, 1, 0, 1), block(2499, 2500, 400, 501, 0, 22)}, friend)
	o := board.Outlook(mgl64.Vec3{0, 500, 20}, "viewer", target)

	assert.Equal(t, [3]mgl64.Vec3{target.Centre(), {0, -1, 0}, {0, 0, 1}}, [3]mgl64.Vec3{o.Origin, o.Right, o.Up})
	assert.InDelta(t, 15*16+0.5*24, o.Visible.Area, 1.5)
	require.Len(t, o.Hidden, 2)
	assert.Equal(t, []Hider{{Figure: "friend"}, {Piece: 1}}, []Hider{o.Hidden[0].By, o.Hidden[1].By})
	assert.InDelta(t, 10*40, o.Hidden[0].Area, 1.5)
	assert.InDelta(t, 14.5*24, o.Hidden[1].Area, 1.5)
	assert.InDelta(t, 15, o.Square.Side, 0.03)
	assert.InDelta(t, 5, o.Square.Centre.X(), 0.03)
}

func TestTheOutlineHugsATargetSeenSteeplyOrFromCloseBy(t *testing.T) {
	target := trooper("target", 500, 500, 0)
	for _, distance := range []float64{26, 35, 50, 300} {
		for tilt := 0.0; tilt <= 90; tilt += 5 {
			eye := target.Centre().Add(mgl64.SphericalToCartesian(distance, mgl64.DegToRad(tilt), 1))
			o := boardOf(nil).Outlook(eye, "viewer", target)
			for _, corner := range o.Outline {
				require.False(t, math.IsInf(entry(eye, o.OnTable(corner.Mul(0.995)), target), 1), "from %v, %v is off the target", eye, corner)
			}
		}
	}
}

func TestJointsLeaveNothingVisible(t *testing.T) {
	wall := []scene.Piece{block(300, 303, 400, 500, 0, 20), block(300, 303, 500, 600, 0, 20), block(300, 303, 400, 600, 20, 90)}
	for _, pieces := range [][]scene.Piece{wall, asMeshes(wall)} {
		e := boardOf(pieces).Evidence(trooper("a", 100, 500, 0), trooper("b", 600, 500, 0))
		assert.Zero(t, e.Outlook.Visible)
		assert.Zero(t, e.Outlook.Square)
		assert.NotEmpty(t, e.Outlook.Hidden)
		assert.ElementsMatch(t, []scene.PieceID{0, 1, 2}, e.Blockers.Pieces)
	}
}

func TestTheLargestSquareThroughAWindowIsSeenFromTheNearestEye(t *testing.T) {
	viewer, target := trooper("a", 100, 500, 0), trooper("b", 600, 500, 0)
	for _, side := range []float64{1, 2.1, 2.9, 3.1, 8} {
		e := boardOf(pierced(400, side*(403-112.5)/(600-112.5))).Evidence(viewer, target)
		assert.InDelta(t, side-slack(side)/2, e.Outlook.Square.Side, slack(side)/2+0.001)
		assert.Equal(t, side > 3, e.Verdict.Sight.Seen)
		assert.False(t, e.Unsettled)
	}
}

func TestTheSquareTurnsToFitASlotOverhead(t *testing.T) {
	along := scene.Degrees(30).Vector().Mul(90)
	slab := func(from, to float64) scene.Piece {
		at := func(across, ahead float64) mgl64.Vec2 {
			return mgl64.Vec2{500, 500}.Add(scene.Degrees(120).Vector().Mul(across)).Add(along.Mul(ahead))
		}
		return prism(100, 101, at(from, -1), at(from, 1), at(to, 1), at(to, -1))
	}
	o := boardOf([]scene.Piece{slab(-90, -2), slab(2, 90)}).Outlook(mgl64.Vec3{500, 500, 180}, "a", trooper("b", 500, 500, 0))
	assert.InDelta(t, 8, o.Square.Side, 0.03)
	for _, corner := range o.Square.Polygon() {
		assert.InDelta(t, 4, math.Abs(o.OnTable(corner).Sub(o.Origin).Vec2().Dot(scene.Degrees(120).Vector())), 0.03)
	}
}

func TestAnEyeInsideSceneryOrTheTargetHasAnOutlook(t *testing.T) {
	target := trooper("b", 600, 500, 0)
	board := boardOf([]scene.Piece{block(300, 310, 400, 600, 0, 90)})
	assert.Zero(t, board.Outlook(mgl64.Vec3{305, 500, 20}, "a", target).Visible.Area)
	assert.Positive(t, board.Outlook(mgl64.Vec3{595, 500, 20}, "a", target).Square.Side)
	assert.Zero(t, board.Outlook(target.Centre(), "a", target).Square)
}

func TestAnOpaqueZoneHidesWhatIsBehindItAndAllOfWhatTouchesIt(t *testing.T) {
	viewer, target := trooper("a", 100, 500, 0), trooper("b", 600, 500, 0)
	evidence := func(space scene.Piece) Evidence {
		board, zone := boardOf(nil), &scene.Zone{Solids: space.Solids}
		board.Opaque = []*scene.Zone{zone}
		e := board.Evidence(viewer, target)
		require.Len(t, e.Outlook.Hidden, 1)
		assert.Same(t, zone, e.Outlook.Hidden[0].By.Zone)
		return e
	}
	assert.InDelta(t, 14, evidence(block(500, 550, 400, 500, 0, 99)).Outlook.Square.Side, 1)
	assert.Zero(t, evidence(block(612.5, 700, 400, 600, 0, 99)).Outlook.Square)
	assert.Zero(t, evidence(block(0, 87.5, 400, 600, 0, 99)).Outlook.Visible)
}

func (p Polygon) holds(at mgl64.Vec2, margin float64) bool {
	for i, a := range p {
		if along := p[(i+1)%len(p)].Sub(a); along.X()*(at.Y()-a.Y())-along.Y()*(at.X()-a.X()) < -margin*along.Len()-1e-9 {
			return false
		}
	}
	return true
}

func (r Region) holds(at mgl64.Vec2, margin float64) bool {
	return slices.ContainsFunc(r.Polygons, func(p Polygon) bool { return p.holds(at, margin) })
}

// drawEvidence draws clutter near the edge of sight, on either side of it.
func drawEvidence(t *rapid.T) (clutter, Board, Evidence, *rand.Rand) {
	c, margin, random := drawThreshold(t)
	board := c.board(max(margin+random.NormFloat64()*0.4, -1.9))
	return c, board, board.Evidence(c.viewer, c.target), random
}

func TestTheLargestSquareIsVisibleAndBearsOutTheVerdict(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, board, e, random := drawEvidence(t)
		o := e.Outlook
		if board.Sees(c.viewer, c.target).Seen {
			require.NoError(t, flaw(board, c.viewer, c.target, Sight{Eye: o.Eye, Square: o.Square.Corners}))
		} else {
			require.Less(t, board.Outlook(o.Eye, c.viewer.ID, c.target).Square.Side, 3.0)
		}
		for i := 0; i < 50 && o.Square.Side > 0; i++ {
			within := mgl64.Vec2{random.Float64() - 0.5, random.Float64() - 0.5}.Mul(o.Square.Side)
			require.True(t, o.Visible.holds(o.Square.Centre.Add(within), 0.01))
		}
	})
}

func TestNoEyeBeatsTheLargestSquare(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, board, e, random := drawEvidence(t)
		side := e.Outlook.Square.Side
		for i := range 30 {
			step := mgl64.Vec3{random.NormFloat64(), random.NormFloat64(), random.NormFloat64()}.Mul(float64(i))
			offset := e.Outlook.Eye.Add(step).Sub(c.viewer.At)
			level := offset.Vec2().Mul(min(1, c.viewer.Radius()/offset.Vec2().Len()))
			eye := c.viewer.At.Add(level.Vec3(mgl64.Clamp(offset.Z(), 0, c.viewer.Height())))
			require.LessOrEqual(t, board.Outlook(eye, c.viewer.ID, c.target).Square.Side, side+slack(side))
		}
	})
}

func TestAnOutlookAgreesWithRays(t *testing.T) {
	const margin = 0.02
	rapid.Check(t, func(t *rapid.T) {
		c, random := drawClutter(t)
		board := c.board(0)
		if random.IntN(3) == 0 {
			board = boardOf(asMeshes(c.pieces(0)), c.models...)
		}
		o := board.Outlook(c.viewer.Centre(), c.viewer.ID, c.target)
		var whole Region
		whole.Polygons, whole.Area = []Polygon{o.Outline}, o.Visible.Area
		for range 400 {
			at := mgl64.Vec2{(random.Float64() - 0.5) * 2.2 * c.target.Radius(), (random.Float64() - 0.5) * (c.target.Height() + 8)}
			reach := entry(o.Eye, o.OnTable(at), c.target)
			if math.IsInf(reach, 1) {
				require.False(t, whole.holds(at, -margin))
				continue
			}
			hiders := hidersAlong(c, o.Eye, o.OnTable(at), reach)
			require.True(t, hiders != nil || o.Visible.holds(at, margin))
			require.True(t, hiders == nil || !o.Visible.holds(at, -margin))
			require.True(t, hiders == nil || o.Visible.holds(at, margin) || slices.ContainsFunc(o.Hidden, func(part HiddenPart) bool { return part.holds(at, margin) }))
			for _, part := range o.Hidden {
				require.True(t, !part.holds(at, -margin) || slices.Contains(hiders, part.By), "%v does not hide %v", part.By, at)
			}
		}
		for _, part := range o.Hidden {
			whole.Area += part.Area
		}
		require.InEpsilon(t, whole.Area, boardOf(nil).Outlook(o.Eye, c.viewer.ID, c.target).Visible.Area, 0.001)
	})
}

// hidersAlong lists all that a ray meets within a distance.
func hidersAlong(c clutter, eye, through mgl64.Vec3, reach float64) (hiders []Hider) {
	for i, b := range c.boxes {
		toCube := b.Inv()
		from := mgl64.TransformCoordinate(eye, toCube)
		ray := mgl64.TransformNormal(through.Sub(eye).Normalize(), toCube)
		enter, leave := 0.0, reach
		for axis := range 3 {
			near, far := (-0.5-from[axis])/ray[axis], (0.5-from[axis])/ray[axis]
			enter, leave = max(enter, min(near, far)), min(leave, max(near, far))
		}
		if enter < leave {
			hiders = append(hiders, Hider{Piece: scene.PieceID(i)})
		}
	}
	for _, m := range c.models {
		if entry(eye, through, m) < reach {
			hiders = append(hiders, Hider{Figure: m.ID})
		}
	}
	return hiders
}

// BenchmarkEvidencePastAMesh looks past a dome of 20,000 triangles.
func BenchmarkEvidencePastAMesh(b *testing.B) {
	board := boardOf([]scene.Piece{dome(mgl64.Vec3{400, 500, 0}, 70, 100)})
	for i := 0; b.Loop(); i++ {
		board.Evidence(trooper("a", 100, 500, 0), trooper("b", 700, 580+float64(i%8)*8, 0))
	}
}

func BenchmarkEvidence(b *testing.B) {
	board := town(4)
	n := len(board.Figures)
	for i := 0; b.Loop(); i++ {
		board.Evidence(board.Figures[i%n], board.Figures[(i+1+i/n%(n-1))%n])
	}
}
