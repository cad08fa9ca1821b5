package kit

import "math"

// The pieces in this file rise towards +y, and reach their height at that edge.

// flights is how many steps of about a rise make up the piece's height.
func (m *model) flights(rise float64) int {
	const most = 60
	return min(int(math.Ceil(m.z/rise)), most)
}

func ladder(m *model) {
	const stile, rung = 2.5, 2
	for _, x := range (span{m.x - stile, m.x}).both() {
		m.box(x, within(m.y), m.up(0, 1), m.body)
	}
	rungs := m.flights(9)
	for i := range rungs {
		top := m.up(0, 1).part(i, rungs).to
		m.box(within(m.x-stile), span{-m.y, 0}, span{top - rung, top}, m.trim)
	}
	m.Ladders = append(m.Ladders, m.panel(within(m.x), -m.y, m.up(0, 1)))
}

func stairs(m *model) {
	const stringer = 2
	steps := m.flights(6)
	for i := range steps {
		going, rise := within(m.y).part(i, steps), m.up(0, 1).part(i, steps)
		nosing := rise.part(3, 4)
		m.box(within(m.x-stringer), going, span{0, nosing.from}, m.body.shaded(0.78))
		m.box(within(m.x-stringer), going, nosing, m.body)
	}
	for _, x := range (span{m.x - stringer, m.x}).both() {
		m.wedge(x, m.trim)
	}
	// Figures go over the front edges of the steps.
	going := 2 * m.y / float64(steps)
	m.Stairs = append(m.Stairs, m.hull(rectangle(within(m.x), span{-m.y - going, m.y}), rectangle(within(m.x), span{m.y - going, m.y}), m.up(0, 1)))
}

func ramp(m *model) {
	const edging = 3
	m.wedge(within(m.x-edging), m.body)
	for _, x := range (span{m.x - edging, m.x}).both() {
		m.wedge(x, m.trim)
	}
}

// wedge is a slice of the slope from the piece's front edge to the top of its back.
func (m *model) wedge(x span, f Finish) {
	m.taper(rectangle(x, within(m.y)), outline{{x.from, m.y}, {x.to, m.y}}, m.up(0, 1), f)
}
