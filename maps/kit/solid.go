package kit

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Solid describes a footprint raised from Bottom to Top, or else the convex hull of some points.
type Solid struct {
	Footprint []mgl64.Vec2 `json:"footprint,omitempty"`
	Bottom    float64      `json:"bottom,omitzero"`
	Top       *float64     `json:"top,omitzero"`
	Hull      []mgl64.Vec3 `json:"hull,omitempty"`
	Finish
}

// Moved is the same solid elsewhere.
func (s Solid) Moved(by mgl64.Vec3) Solid {
	s.Footprint, s.Hull = slices.Clone(s.Footprint), slices.Clone(s.Hull)
	for i, p := range s.Footprint {
		s.Footprint[i] = p.Add(by.Vec2())
	}
	for i, p := range s.Hull {
		s.Hull[i] = p.Add(by)
	}
	if s.Top != nil {
		s.Bottom, s.Top = s.Bottom+by.Z(), new(*s.Top+by.Z())
	}
	return s
}

// span is a range along one axis.
type span struct{ from, to float64 }

func around(middle, half float64) span { return span{middle - half, middle + half} }

// within is the span from -half to half.
func within(half float64) span { return around(0, half) }

func (s span) grown(margin float64) span { return span{s.from - margin, s.to + margin} }

// both is the span and its mirror image.
func (s span) both() [2]span { return [2]span{s, {-s.to, -s.from}} }

// part is the i-th of n equal parts.
func (s span) part(i, n int) span {
	at := func(i int) float64 { return s.from + (s.to-s.from)*float64(i)/float64(n) }
	return span{at(i), at(i + 1)}
}

// without is what the holes, which lie apart and inside the span, leave of it.
func (s span) without(holes []span) (rest []span) {
	for _, hole := range slices.SortedFunc(slices.Values(holes), byStart) {
		rest = append(rest, span{s.from, hole.from})
		s.from = hole.to
	}
	return append(rest, s)
}

func byStart(a, b span) int { return cmp.Compare(a.from, b.from) }

type outline []mgl64.Vec2

func rectangle(x, y span) outline {
	return outline{{x.from, y.from}, {x.to, y.from}, {x.to, y.to}, {x.from, y.to}}
}

// oval is a polygon that fills a rectangle of the given half sizes. Its sides are a multiple of four.
func oval(x, y float64, sides int) outline {
	ring := make(outline, sides)
	step := 360 / scene.Degrees(sides)
	reach := (step / 2).Vector().X()
	for i := range ring {
		v := (step * (scene.Degrees(i) + 0.5)).Vector()
		ring[i] = mgl64.Vec2{v.X() / reach * x, v.Y() / reach * y}
	}
	return ring
}

// model gathers the solids of one piece.
type model struct {
	opening *Opening
	// x and y are half the length and depth, and z is the whole height.
	x, y, z    float64
	body, trim Finish
	plan       Plan
	// quarters turns whatever is added, anticlockwise about the origin.
	quarters int
	Model
}

func (m *model) turned(p mgl64.Vec2) mgl64.Vec2 {
	for range m.quarters {
		p = mgl64.Vec2{-p.Y(), p.X()}
	}
	return p
}

func (m *model) prism(ring outline, z span, f Finish) {
	footprint := make([]mgl64.Vec2, len(ring))
	for i, p := range ring {
		footprint[i] = m.turned(p)
	}
	m.Solids = append(m.Solids, Solid{Footprint: footprint, Bottom: z.from, Top: &z.to, Finish: f})
}

func (m *model) box(x, y, z span, f Finish) { m.prism(rectangle(x, y), z, f) }

// layer is a box that covers the whole piece but for a margin.
func (m *model) layer(margin float64, z span, f Finish) { m.prism(m.inset(margin), z, f) }

func (m *model) inset(margin float64) outline {
	return rectangle(within(m.x-margin), within(m.y-margin))
}

// hull joins one outline at the bottom of z to another at its top.
func (m *model) hull(lower, upper outline, z span) (s Solid) {
	for _, p := range lower {
		s.Hull = append(s.Hull, m.turned(p).Vec3(z.from))
	}
	for _, p := range upper {
		s.Hull = append(s.Hull, m.turned(p).Vec3(z.to))
	}
	return s
}

func (m *model) taper(lower, upper outline, z span, f Finish) {
	m.Solids = append(m.Solids, Solid{Hull: m.hull(lower, upper, z).Hull, Finish: f})
}

// posts puts a box at each of the four mirror images of x and y.
func (m *model) posts(x, y, z span, f Finish) {
	for _, x := range x.both() {
		for _, y := range y.both() {
			m.box(x, y, z, f)
		}
	}
}

// up is a span of the piece's height, given in shares of it.
func (m *model) up(from, to float64) span { return span{m.z * from, m.z * to} }

// awning is a striped sheet that falls from its back edge to its front.
func (m *model) awning(x span, front, back float64, z span, f Finish) {
	const stripes, thickness = 5, 1.5
	for i := range stripes {
		stripe := Solid{Finish: [2]Finish{f, canvas}[i%2]}
		part := x.part(i, stripes)
		for _, x := range []float64{part.from, part.to} {
			low, high := m.turned(mgl64.Vec2{x, front}), m.turned(mgl64.Vec2{x, back})
			stripe.Hull = append(stripe.Hull, low.Vec3(z.from), low.Vec3(z.from+thickness), high.Vec3(z.to-thickness), high.Vec3(z.to))
		}
		m.Solids = append(m.Solids, stripe)
	}
}
