package proof

import (
	"fmt"
	"image"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/los"
)

// margin is how many pixels from an edge a picture must agree with its outlook.
const margin = 1.5

// tally counts the pixels of each kind that were checked.
type tally struct{ square, visible, hidden int }

func TestThePicturesAgreeWithTheOutlook(t *testing.T) {
	const seeds = 3
	for i, layout := range layouts {
		t.Run(layout.name, func(t *testing.T) {
			s := open(t)
			var checked tally
			for seed := range seeds {
				situation := newSituation(t, 1000*i+seed)
				layout.lay(situation)
				s.Clear()
				s.prove(situation.board())
				name := fmt.Sprintf("proof-%s-%d", layout.name, seed)
				s.compare(t, name, &checked)

				s.zoomBy(situation.between(4, 12))
				s.compare(t, name+"-zoomed", &checked)

				s.zoom = zoom{}
				size := s.silhouette.size()
				s.ClickAt(s.silhouette.pixel(mgl64.Vec2{size.X() * situation.Float64(), size.Y() * situation.between(0, 0.6)}))
				require.True(t, s.trying())
				s.compare(t, name+"-tried", &checked)
			}
			assert.Greater(t, min(checked.square, checked.visible, checked.hidden), 100, "too little was checked: %+v", checked)
		})
	}
}

// compare checks a spread of the pixels of the eye view, the outline and its close-up, away from lettering and buttons.
func (s *stage) compare(t *testing.T, name string, checked *tally) {
	s.MoveTo(mgl64.Vec2{900, 600})
	s.Shell.Refresh()
	s.Settle()
	picture := s.Screenshot(name)
	check := func(view string, p *pane, w window, area, except image.Rectangle) {
		var wrong []image.Point
		for i := 0; i < area.Dx()*area.Dy(); i += 7 {
			at := area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx()))
			local := mgl64.Vec2{float64(at.X) + 0.5, float64(at.Y) + 0.5}
			if !at.In(except) && !s.agrees(showsTarget(picture, p.pixel(local)), w.point(local), w.density, checked) {
				wrong = append(wrong, at)
			}
		}
		assert.Zero(t, len(wrong), "%s: the %s is wrong at %v", name, view, wrong[:min(len(wrong), 5)])
	}
	const lettering, buttons = 16, 28
	w := s.window(&s.eyeView)
	uncovered := w.bounds()
	if s.caveat() != nil {
		uncovered.Max.Y -= 2 * buttons
	}
	check("eye view", &s.eyeView, w, uncovered, image.Rect(w.bounds().Dx()-buttons, 0, w.bounds().Dx(), 3*buttons))
	var covered image.Rectangle
	if inset, ok := s.closeUp(); ok {
		covered = inset.bounds().Inset(-lettering)
		check("close-up", &s.outline, inset, inset.bounds().Inset(2), image.Rectangle{})
	}
	w = s.window(&s.outline)
	check("outline", &s.outline, w, image.Rect(0, lettering, w.bounds().Dx(), w.bounds().Dy()-lettering), covered)
}

func (s *stage) agrees(showsTarget bool, at mgl64.Vec2, density float64, checked *tally) bool {
	o := s.outlook
	depth := func(polygons ...los.Polygon) float64 {
		deepest := math.Inf(-1)
		for _, polygon := range polygons {
			deepest = max(deepest, depthIn(polygon, at)*density)
		}
		return deepest
	}
	const frame = 2
	inSquare := math.Inf(-1)
	if o.Square.Side > 0 {
		inSquare = depth(o.Square.Polygon())
	}
	switch {
	case depth(o.Visible.Polygons...) < -margin:
		if depth(o.Outline) > 0 {
			checked.hidden++
		} else if s.reachesPastTheEye() {
			return true
		}
		return !showsTarget || s.nearWanted(at, density)
	case s.nearWanted(at, density):
	case inSquare > frame+margin:
		checked.square++
		return showsTarget
	case inSquare < -margin && !s.reachesPastTheEye() && depth(o.Visible.Polygons...) > margin:
		checked.visible++
		return showsTarget
	}
	return true
}

// reachesPastTheEye reports whether the target is so close that its outline has no end, and the outlook has only a rough part of it.
func (s *stage) reachesPastTheEye() bool {
	view := s.outlook.Origin.Sub(s.outlook.Eye)
	ahead := view.Normalize()
	return s.target.Radius()*ahead.Vec2().Len()+s.target.Height()/2*math.Abs(ahead.Z()) >= view.Len()
}

// nearWanted reports whether a point may lie under the edge of the 3 mm square of comparison.
func (s *stage) nearWanted(at mgl64.Vec2, density float64) bool {
	wanted := s.outlook.Square
	wanted.Side = wantedSquare
	return s.fallsShort() && math.Abs(depthIn(wanted.Polygon(), at))*density < margin
}

func TestTheSquareLiesInTheVisiblePart(t *testing.T) {
	const seeds, steps, slack = 20, 12, 0.02
	squares := 0
	for i, layout := range layouts {
		for seed := range seeds {
			situation := newSituation(t, 1000*i+seed)
			layout.lay(situation)
			b := situation.board()
			o := b.Evidence(b.Figures[0], b.Figures[1]).Outlook
			if o.Square.Side == 0 {
				continue
			}
			squares++
			c := o.Square.Polygon()
			for n := range (steps + 1) * (steps + 1) {
				at := c[0].Add(c[1].Sub(c[0]).Mul(float64(n%(steps+1)) / steps)).Add(c[3].Sub(c[0]).Mul(float64(n/(steps+1)) / steps))
				inside := slices.ContainsFunc(o.Visible.Polygons, func(p los.Polygon) bool { return depthIn(p, at) > -slack })
				require.True(t, inside, "%s %d: %v is in the square but not in sight", layout.name, seed, at)
			}
		}
	}
	assert.Greater(t, squares, len(layouts)*seeds/2)
}
