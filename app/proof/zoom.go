package proof

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/los"
	"firelane/render/ui"
)

const (
	// A notch of the wheel enlarges by notchFactor, and a button by buttonNotches of them.
	notchFactor, buttonNotches = 1.26, 3
	// narrowest is the fewest millimetres that the views may be zoomed to show.
	narrowest = 5.0
	// widest is the most that they may show, in distances to the target.
	widest = 1.6
	// standBack widens the eye view when nothing shows, so that what is in the way can be recognised.
	standBack = 4
	// roomRound is the share of a view that is left round the whole target.
	roomRound = 1.3
)

// zoom is how the eye view and the outline are framed. The zero value fits the target.
type zoom struct {
	notches float64
	// pan is how far the user has dragged the view, in millimetres.
	pan mgl64.Vec2
}

// extent is the middle and the size of the outline. One that is wider than any view, as a target in contact is, is cut down.
func (v *Views) extent() (middle, size mgl64.Vec2) {
	square, figure := v.outlook.Square, max(v.target.Height(), 2*v.target.Radius())
	reach := mgl64.Clamp(square.Centre.Len()+square.Side, 1.5*figure, 20*figure)
	var low, high mgl64.Vec2
	for _, p := range v.outlook.Outline {
		for axis := range p {
			low[axis], high[axis] = max(min(low[axis], p[axis]), -reach), min(max(high[axis], p[axis]), reach)
		}
	}
	return low.Add(high).Mul(0.5), high.Sub(low)
}

// fit is the density at which the whole target is in view. The two views share it, and so their scale.
func (v *Views) fit() float64 {
	_, size := v.extent()
	room := v.eyeView.size()
	return min(room.X()/max(size.X(), narrowest), room.Y()/max(size.Y(), narrowest)) / roomRound
}

// window is what a pane shows of the measuring plane. Zooming in closes on the square.
func (v *Views) window(p *pane) window {
	middle, _ := v.extent()
	factor := math.Pow(notchFactor, v.zoom.notches)
	if square := v.outlook.Square; factor > 1 && square.Side > 0 {
		middle = square.Centre.Add(middle.Sub(square.Centre).Mul(1 / (factor * factor)))
	}
	if p == &v.eyeView && v.evidence.Outlook.Visible.Area == 0 {
		factor /= standBack
	}
	return window{centre: middle.Add(v.zoom.pan), size: p.size(), density: v.fit() * factor}
}

func (v *Views) zoomBy(notches float64) {
	room := v.eyeView.size()
	toShow := func(span float64) float64 {
		return math.Log(min(room.X(), room.Y())/span/v.fit()) / math.Log(notchFactor)
	}
	distance := v.outlook.Origin.Sub(v.outlook.Eye).Len()
	v.zoom.notches = mgl64.Clamp(v.zoom.notches+notches, min(toShow(widest*distance), -buttonNotches), toShow(narrowest))
}

// steering lets the mouse zoom and drag a pane, and point at what is hidden.
func (v *Views) steering(p *pane) func(ui.Mouse) {
	return func(m ui.Mouse) {
		if v.dispute == nil {
			return
		}
		if m.Held && v.held {
			v.zoom.pan = v.zoom.pan.Add(mgl64.Vec2{-m.Moved.X(), m.Moved.Y()}.Mul(1 / v.window(p).density))
		}
		if m.Wheel != 0 {
			v.zoomBy(m.Wheel)
		}
		if v.held, v.pointed = m.Held, nil; m.Over && !m.Held {
			v.pointed = hiddenAt(v.outlook, v.window(p).point(p.local(m.Cursor)))
		}
	}
}

func hiddenAt(o *los.Outlook, p mgl64.Vec2) *los.HiddenPart {
	for i, part := range o.Hidden {
		if slices.ContainsFunc(part.Polygons, func(polygon los.Polygon) bool { return depthIn(polygon, p) >= 0 }) {
			return &o.Hidden[i]
		}
	}
	return nil
}

// depthIn is how far a point lies inside the nearest side of a polygon: negative if it is outside.
func depthIn(polygon los.Polygon, p mgl64.Vec2) float64 {
	if len(polygon) < 3 {
		return math.Inf(-1)
	}
	depth := math.Inf(1)
	for i, from := range polygon {
		along, off := polygon[(i+1)%len(polygon)].Sub(from).Normalize(), p.Sub(from)
		depth = min(depth, along.X()*off.Y()-along.Y()*off.X())
	}
	return depth
}
