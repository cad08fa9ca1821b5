package proof

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/input"
	"firelane/los"
	"firelane/render"
	"firelane/scene"
)

// behindWall is two S2 figures 20 inches apart, with a wall that touches the target.
func behindWall(t *testing.T, height float64) los.Board {
	s := newSituation(t, 0)
	s.viewer = scene.Figure{ID: "Ada", Silhouette: scene.S2}
	s.target = scene.Figure{ID: "Bo", Silhouette: scene.S2, Pose: scene.Pose{At: mgl64.Vec3{20*scene.Inch + 25, 0, 0}}}
	front := s.target.At.X() - s.target.Radius()
	s.block(front-100, front, -60, 60, 0, height)
	return s.board()
}

func (s *stage) middle(p *pane) mgl64.Vec2 { return p.pixel(p.size().Mul(0.5)) }

// span is how many millimetres a pane shows from top to bottom.
func (s *stage) span(p *pane) float64 { return p.size().Y() / s.window(p).density }

func TestDraggingTheEye(t *testing.T) {
	s := open(t)
	s.prove(behindWall(t, 35))
	assert.Contains(t, s.Text(), "5.1 mm square (3 needed)", "5 mm at the wall is a little more at the target's centre")
	best := s.Marks()
	assert.False(t, best.Lines[0].Dashed)
	s.Screenshot("proof-best")

	s.MoveTo(s.silhouette.pixel(s.portrait().pixelOf(s.outlook.Eye)))
	s.Inject(func(in *input.State) { in.Left.Held = true })
	foot := s.silhouette.pixel(mgl64.Vec2{s.silhouette.size().X() / 2, 400})
	s.MoveTo(foot) // far below the view, which keeps the drag
	assert.InDelta(t, 0, s.outlook.Eye.Z(), 0.01)
	assert.Contains(t, s.Text(), "No square fits")
	assert.Contains(t, s.Text(), "All hidden by wall")
	assert.True(t, s.rough)
	tried := s.Marks()
	assert.Equal(t, s.outlook.Eye, tried.Lines[0].Points[0])
	assert.True(t, tried.Lines[0].Dashed)
	assert.Equal(t, []scene.PieceID{0}, tried.Lit)

	s.MoveTo(s.middle(&s.silhouette))
	s.Inject(func(in *input.State) { in.Left.Held = false })
	dropped := s.outlook.Eye
	s.MoveTo(foot)
	assert.Equal(t, dropped, s.outlook.Eye)
	assert.False(t, s.rough)
	assert.Regexp(t, `Only [12]\.\d mm square`, s.Text())
	s.Screenshot("proof-tried")

	s.Click("Back to best eye")
	assert.Equal(t, best, s.Marks())
}

func TestZooming(t *testing.T) {
	s := open(t)
	s.prove(behindWall(t, 38))
	fitted := s.span(&s.eyeView)
	s.Click("Zoom in")
	assert.InDelta(t, fitted/2, s.span(&s.eyeView), 0.1)

	s.MoveTo(s.middle(&s.outline))
	s.Wheel(100)
	assert.InDelta(t, narrowest, s.span(&s.eyeView), 1e-6)
	assert.InDelta(t, narrowest, s.span(&s.outline), 1e-6)
	picture := s.Screenshot("proof-zoomed")
	assert.True(t, showsTarget(picture, s.middle(&s.eyeView)), "zooming closes on the square")

	before := s.window(&s.eyeView).pixel(mgl64.Vec2{})
	s.Drag(s.middle(&s.outline), s.middle(&s.outline).Add(mgl64.Vec2{30, 20}))
	assert.InDelta(t, 0, s.window(&s.eyeView).pixel(mgl64.Vec2{}).Sub(before).Sub(mgl64.Vec2{30, 20}).Len(), 1e-6)

	s.Click("Fit the target")
	assert.InDelta(t, fitted, s.span(&s.eyeView), 1e-6)
	s.MoveTo(s.middle(&s.eyeView))
	s.Wheel(-100)
	assert.Greater(t, s.span(&s.eyeView), 20*scene.Inch)
	s.Screenshot("proof-wide")
}

func TestPointingNamesWhatHides(t *testing.T) {
	s := open(t)
	s.prove(behindWall(t, 20))
	s.MoveTo(s.outline.pixel(s.window(&s.outline).pixel(mgl64.Vec2{0, -12})))
	assert.Contains(t, s.Text(), "Hidden by wall: ")
	s.MoveTo(s.outline.pixel(s.window(&s.outline).pixel(mgl64.Vec2{0, 12})))
	assert.NotContains(t, s.Text(), "Hidden by wall")
	s.MoveTo(s.eyeView.pixel(s.window(&s.eyeView).pixel(mgl64.Vec2{0, -12})))
	assert.Contains(t, s.Text(), "Hidden by wall: ")
	s.MoveTo(mgl64.Vec2{900, 600})
	assert.NotContains(t, s.Text(), "Hidden by wall")
}

func TestANewRulingDropsTheUsersEye(t *testing.T) {
	s := open(t)
	s.prove(behindWall(t, 35))
	s.ClickAt(s.middle(&s.silhouette))
	require.True(t, s.trying())
	s.prove(behindWall(t, 60))
	assert.False(t, s.trying())
	assert.Contains(t, s.Text(), "All hidden by wall")
	s.Screenshot("proof-hidden")

	s.Clear()
	s.Settle()
	assert.Empty(t, s.Marks())
	assert.Contains(t, s.Text(), "The proof appears here")
}

func TestASquareOutOfArcIsNoLoF(t *testing.T) {
	s := open(t)
	b := behindWall(t, 20)
	b.Figures[0].Facing += 180
	s.prove(b)
	assert.Contains(t, s.Text(), "No LoF: outside the front arc")
	assert.True(t, slices.ContainsFunc(s.Marks().Lines, func(l render.Line) bool { return l.Dashed }))
	s.Screenshot("proof-out-of-arc")
}

func TestEveryPixelOfTheSilhouetteIsAnEyeOnIt(t *testing.T) {
	for seed := range 500 {
		s := newSituation(t, seed)
		tilt := s.between(leastTilt, mostTilt) * float64(1-2*s.IntN(2))
		toward := scene.Degrees(s.between(0, 360)).Vector()
		p := portrait{window{size: mgl64.Vec2{140, 160}, density: 2}, s.target, toward, mgl64.Vec2{-toward.Y(), toward.X()}, tilt}
		pixel := mgl64.Vec2{s.between(0, 140), s.between(0, 160)}
		eye := p.eyeAt(pixel)

		off := eye.Sub(p.figure.Centre())
		gap := min(p.figure.Radius()-off.Vec2().Len(), p.figure.Height()/2-max(off.Z(), -off.Z()))
		require.InDelta(t, skin, gap, 1e-9, "the eye is on the surface")
		if depthIn(p.body(), p.point(pixel)) > 0.1 {
			require.InDelta(t, 0, p.pixelOf(eye).Sub(pixel).Len(), 1e-6, "the eye is under the cursor")
		}
	}
}
