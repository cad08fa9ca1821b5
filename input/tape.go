package input

import (
	"github.com/go-gl/mathgl/mgl64"

	"firelane/los"
	"firelane/scene"
)

// End is one end of the tape: a figure or, where that is empty, a point.
type End struct {
	Figure scene.FigureID
	At     mgl64.Vec3
}

// Measurement is the tape laid between two ends.
type Measurement struct{ From, To End }

// Span is where the tape runs, and its length. Figures are measured from their
// nearest edges. It reports false if an end's figure is not on the table.
func (m Measurement) Span(find func(scene.FigureID) (scene.Figure, bool)) (from, to mgl64.Vec3, length float64, ok bool) {
	a, isFigureA := find(m.From.Figure)
	b, isFigureB := find(m.To.Figure)
	from, to = m.From.At, m.To.At
	switch {
	case isFigureA != (m.From.Figure != "") || isFigureB != (m.To.Figure != ""):
		return from, to, 0, false
	case isFigureA && isFigureB:
		from = los.NearestPoint(a, b.At)
		return from, los.NearestPoint(b, from), los.Distance(a, b), true
	case isFigureA:
		from = los.NearestPoint(a, to)
	case isFigureB:
		to = los.NearestPoint(b, from)
	}
	return from, to, to.Sub(from).Len(), true
}

// TapeMeasure is laid by two clicks, and follows the cursor between them. The zero value is not laid.
type TapeMeasure struct {
	laid, fixed bool
	measurement Measurement
}

// Follow takes what is under the cursor, and whether it was clicked.
func (t *TapeMeasure) Follow(p Pick, clicked bool) {
	end := End{Figure: p.Figure}
	if p.Figure == "" {
		end.At = p.Point
	}
	switch {
	case p.Figure == "" && !p.OnTable:
	case t.laid && !t.fixed:
		t.measurement.To, t.fixed = end, clicked
	case clicked:
		*t = TapeMeasure{laid: true, measurement: Measurement{end, end}}
	}
}

// Measurement is the tape as it lies, if it has been laid.
func (t *TapeMeasure) Measurement() (Measurement, bool) { return t.measurement, t.laid }

// Stretching reports whether the far end is following the cursor.
func (t *TapeMeasure) Stretching() bool { return t.laid && !t.fixed }
