package los

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"firelane/scene"
	_ "firelane/scene/seeded"
)

// clutter is two figures with boxes, some tilted, and Models strewn between them.
type clutter struct {
	viewer, target scene.Figure
	boxes          []box
	models         []scene.Figure
}

// box is a unit cube after a transform.
type box struct{ mgl64.Mat4 }

// piece is the part of the box between two fractions of its length, swollen by a margin.
func (b box) piece(from, to, margin float64) scene.Piece {
	var points []mgl64.Vec3
	for i := range 8 {
		local := mgl64.Vec3{[]float64{from, to}[i&1] - 0.5, float64(i>>1&1) - 0.5, float64(i>>2) - 0.5}
		for axis, v := range local {
			local[axis] = v * (1 + 2*margin/b.Col(axis).Len())
		}
		points = append(points, mgl64.TransformCoordinate(local, b.Mat4))
	}
	if b.At(2, 0) == 0 {
		return prism(points[0].Z(), points[4].Z(), points[0].Vec2(), points[1].Vec2(), points[3].Vec2(), points[2].Vec2())
	}
	solid, err := scene.Hull(points)
	if err != nil {
		panic(err)
	}
	return scene.Piece{Solids: []scene.Solid{solid}}
}

func (c clutter) pieces(margin float64) (pieces []scene.Piece) {
	for _, b := range c.boxes {
		pieces = append(pieces, b.piece(0, 1, margin))
	}
	return pieces
}

func (c clutter) board(margin float64) Board { return boardOf(c.pieces(margin), c.models...) }

func (c clutter) sees(margin float64) bool { return c.board(margin).Sees(c.viewer, c.target).Seen }

// threshold is the margin at which the boxes just leave sight, if there is one.
func (c clutter) threshold() (margin float64, found bool) {
	open, shut := -1.9, 6.0
	if !c.sees(open) || c.sees(shut) {
		return 0, false
	}
	for shut-open > 0.01 {
		if middle := (open + shut) / 2; c.sees(middle) {
			open = middle
		} else {
			shut = middle
		}
	}
	return open, true
}

// drawClutter draws only a seed, since rapid's own numbers favour the edges of their ranges and so scenes that hide nothing.
func drawClutter(t *rapid.T) (clutter, *rand.Rand) {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	return newClutter(random), random
}

func newClutter(random *rand.Rand) (c clutter) {
	between := func(low, high float64) float64 { return low + random.Float64()*(high-low) }
	figure := func(id scene.FigureID, at mgl64.Vec3) scene.Figure {
		pose := scene.Pose{At: at, Facing: scene.Degrees(between(0, 360)), Prone: random.IntN(6) == 0}
		return scene.Figure{ID: id, Silhouette: scene.Silhouette(random.IntN(9)), Pose: pose}
	}
	c.viewer = figure("viewer", mgl64.Vec3{0, 0, float64(random.IntN(2) * 60)})
	c.target = figure("target", mgl64.Vec3{between(220, 700), between(-99, 99), float64(random.IntN(3) * 40)})
	somewhere := func() mgl64.Vec3 {
		along := between(85, c.target.At.X()-85) / c.target.At.X()
		return c.viewer.Centre().Mul(1 - along).Add(c.target.Centre().Mul(along)).Add(mgl64.Vec3{0, between(-25, 25), between(-25, 25)})
	}
	for range 2 + random.IntN(7) {
		place := mgl64.Translate3D(somewhere().Elem()).Mul4(mgl64.HomogRotate3DZ(between(1, 2)))
		if random.IntN(4) == 0 {
			place = place.Mul4(mgl64.HomogRotate3DY(between(0.1, 3)))
		}
		c.boxes = append(c.boxes, box{place.Mul4(mgl64.Scale3D(between(10, 60), between(4, 10), between(10, 60)))})
	}
	if random.IntN(3) == 0 {
		c.models = append(c.models, figure("model", somewhere()))
	}
	return c
}

// drawThreshold draws clutter and the margin that puts it at the edge of sight.
func drawThreshold(t *rapid.T) (clutter, float64, *rand.Rand) {
	for c, random := drawClutter(t); ; c = newClutter(random) {
		if margin, found := c.threshold(); found {
			return c, margin, random
		}
	}
}

// tolerance is a margin that changes any gap by more than the definition's tolerance.
const tolerance = 0.08

func TestEveryYesIsAClearSquare(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, margin, _ := drawThreshold(t)
		board := c.board(margin)
		require.NoError(t, flaw(board, c.viewer, c.target, board.Sees(c.viewer, c.target)))
	})
}

func TestNoClearSquareLiesNearALostOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, margin, random := drawThreshold(t)
		lost, board := c.board(margin).Sees(c.viewer, c.target), c.board(margin+0.02)
		if board.Sees(c.viewer, c.target).Seen {
			return
		}
		for range 100 {
			size := math.Exp(3 - 7*random.Float64())
			near := func(p mgl64.Vec3) mgl64.Vec3 {
				return p.Add(mgl64.Vec3{random.NormFloat64(), random.NormFloat64(), random.NormFloat64()}.Mul(size))
			}
			require.Error(t, flaw(board, c.viewer, c.target, squareAt(near(lost.Eye), near(lost.Aim), c.target, 3)))
		}
	})
}

// requireSameThreshold checks a changed scene on both sides of the original's threshold.
func requireSameThreshold(t *rapid.T, changed func(c clutter, margin float64) bool) {
	c, margin, _ := drawThreshold(t)
	require.False(t, changed(c, margin+tolerance))
	// A gap between Models or the outline may be in the tolerance whatever the boxes do.
	if c.models == nil && c.viewer.Height() > 3 && c.target.Height() > 3 {
		require.True(t, changed(c, margin-tolerance))
	}
}

func TestAddingASolidNeverAddsSight(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, margin, _ := drawThreshold(t)
		extra := c.boxes[0]
		extra.Mat4 = mgl64.Translate3D(0, rapid.Float64Range(-40, 40).Draw(t, "shift"), 0).Mul4(extra.Mat4)
		c.boxes = slices.Insert(c.boxes, 0, extra)
		require.False(t, c.sees(margin+tolerance))
	})
}

func TestMovingAndTurningTheTableChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		move := mgl64.Translate3D(rapid.Float64Range(0, 5000).Draw(t, "x"), 300, 20).Mul4(mgl64.HomogRotate3DZ(rapid.Float64Range(0, 7).Draw(t, "turn")))
		moved := func(f scene.Figure) scene.Figure {
			f.At = mgl64.TransformCoordinate(f.At, move)
			return f
		}
		requireSameThreshold(t, func(c clutter, margin float64) bool {
			there := clutter{viewer: moved(c.viewer), target: moved(c.target)}
			for _, b := range c.boxes {
				there.boxes = append(there.boxes, box{move.Mul4(b.Mat4)})
			}
			for _, m := range c.models {
				there.models = append(there.models, moved(m))
			}
			return there.sees(margin)
		})
	})
}

func TestCuttingSolidsInTwoChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cut := rapid.Float64Range(0.1, 0.9).Draw(t, "cut")
		requireSameThreshold(t, func(c clutter, margin float64) bool {
			var halves []scene.Piece
			for _, b := range c.boxes {
				halves = append(halves, b.piece(0, cut, margin), b.piece(cut, 1, margin))
			}
			return boardOf(halves, c.models...).Sees(c.viewer, c.target).Seen
		})
	})
}

func TestMeshesHideWhatTheirSolidsDo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		requireSameThreshold(t, func(c clutter, margin float64) bool {
			return boardOf(asMeshes(c.pieces(margin)), c.models...).Sees(c.viewer, c.target).Seen
		})
	})
}

func TestVerdictsDoNotDependOnWhoAsksOrWhen(t *testing.T) {
	board := town(3)
	var group sync.WaitGroup
	for i, a := range board.Figures {
		group.Go(func() {
			for _, b := range board.Figures[:i] {
				there, back := board.JudgeBoth(a, b)
				assert.Equal(t, back, board.Judge(b, a))
				assert.Equal(t, there.Sight, board.Sees(a, b))
			}
		})
	}
	group.Wait()
}
