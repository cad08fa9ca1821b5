package kit

func container(m *model) {
	const post, rail, recess = 4, 3, 0.8
	sides := span{rail, m.z - rail}
	m.layer(0, span{0, rail}, m.trim)
	m.posts(span{m.x - post, m.x}, span{m.y - post, m.y}, span{rail, m.z}, m.trim)
	m.box(within(m.x-post), within(m.y-recess), sides, m.body)
	m.box(within(m.x-post), within(m.y), span{sides.to, m.z}, m.body.shaded(0.92))
	for _, end := range (span{m.x - post, m.x - recess}).both() {
		m.box(end, within(m.y-post), span{rail, m.z}, m.body.shaded(0.8))
	}
}

func crate(m *model) {
	const recess = 0.8
	m.layer(0, m.up(0, 0.14), m.trim)
	m.layer(recess, m.up(0.14, 0.86), m.body)
	m.layer(0, m.up(0.86, 1), m.body.shaded(0.88))
}

func barrier(m *model) {
	section := func(share float64) outline { return rectangle(within(m.x), within(m.y*share)) }
	m.taper(section(1), section(0.5), m.up(0, 0.4), m.body.shaded(0.9))
	m.taper(section(0.5), section(0.42), m.up(0.4, 0.84), m.body)
	m.taper(section(0.42), section(0.38), m.up(0.84, 1), m.trim)
}

func wall(m *model) {
	const coping = 2.5
	plinth := min(10, m.z/4)
	m.layer(0, span{0, plinth}, m.body.shaded(0.75))
	m.layer(0, span{plinth, m.z - coping}, m.body)
	m.layer(0, span{m.z - coping, m.z}, m.trim)
}

func planter(m *model) {
	m.layer(0, m.up(0, 0.6), m.body)
	m.taper(m.inset(2), m.inset(1), m.up(0.6, 0.85), m.trim.shaded(0.85))
	m.taper(m.inset(1), m.inset(4), m.up(0.85, 1), m.trim)
}

func tree(m *model) {
	ring := func(share float64) outline { return oval(m.x*share, m.y*share, 8) }
	m.prism(ring(0.5), m.up(0, 0.17), m.trim)
	m.taper(ring(0.14), ring(0.1), m.up(0.17, 0.5), bark)
	m.taper(ring(0.45), ring(1), m.up(0.5, 0.66), m.body.shaded(0.8))
	m.taper(ring(1), ring(0.85), m.up(0.66, 0.85), m.body.shaded(0.92))
	m.taper(ring(0.85), ring(0.3), m.up(0.85, 1), m.body)
}

func pillar(m *model) {
	square := func(share float64) outline { return oval(m.x*share, m.y*share, 4) }
	m.layer(0, m.up(0, 0.16), m.trim)
	m.taper(square(1), square(0.7), m.up(0.16, 0.2), m.trim)
	m.taper(square(0.7), square(0.5), m.up(0.2, 0.9), m.body)
	m.taper(square(0.5), outline{{0, 0}}, m.up(0.9, 1), m.trim)
}

func billboard(m *model) {
	const frame = 3
	board, face := span{m.z * 0.52, m.z - frame}, within(m.y/2)
	poster := within(m.x - frame)
	for _, x := range (span{m.x - frame, m.x}).both() {
		m.box(x, within(m.y), m.up(0, 1), m.trim)
	}
	m.box(poster, within(m.y), span{board.from - frame, board.from}, m.trim)
	m.box(poster, within(m.y), span{board.to, m.z}, m.trim)
	// The poster is three slanting bands: each edge gives its x at the bottom and at the top.
	edges := [][2]float64{{-1, -1}, {-0.2, 0.25}, {0.1, 0.55}, {1, 1}}
	for i, finish := range []Finish{m.body, canvas, m.body.shaded(0.6)} {
		band := func(end int) outline {
			return rectangle(span{edges[i][end] * poster.to, edges[i+1][end] * poster.to}, face)
		}
		m.taper(band(0), band(1), board, finish)
	}
}

// catwalk's height is that of its deck.
func catwalk(m *model) {
	const deck, leg = 3, 4
	m.posts(span{m.x - 2*leg, m.x - leg}, span{m.y - leg, m.y}, span{0, m.z - deck}, m.trim)
	m.layer(0, span{m.z - deck, m.z}, m.body)
	for _, y := range (span{m.y - railThickness, m.y}).both() {
		m.box(within(m.x), y, span{m.z, m.z + railHeight}, m.trim)
	}
}

func stall(m *model) {
	const post = 2
	counter, eaves := m.z*0.36, m.z*0.86
	m.layer(0, span{0, counter - post}, m.body)
	m.layer(0, span{counter - post, counter}, m.body.shaded(0.7))
	m.posts(span{m.x - post, m.x}, span{m.y - post, m.y}, span{counter, eaves}, bark)
	for _, m.quarters = range []int{0, 2} {
		m.awning(within(m.x), -m.y, 0, span{eaves, m.z}, m.trim)
	}
}

// van faces along +x.
func van(m *model) {
	along := func(from, to float64) span { return span{m.x * from, m.x * to} }
	across, tyre := within(m.y), m.y*0.25
	m.box(along(-0.92, 0.92), across.grown(-tyre), m.up(0, 0.2), rubber.shaded(0.7))
	for _, axle := range []float64{-0.6 * m.x, 0.6 * m.x} {
		for _, y := range (span{m.y - tyre, m.y}).both() {
			m.taper(rectangle(around(axle, m.x*0.08), y), rectangle(around(axle, m.x*0.19), y), m.up(0, 0.2), rubber)
		}
	}
	m.layer(0, m.up(0.2, 0.36), m.trim)
	m.taper(m.inset(0), rectangle(along(-1, 0.94), across), m.up(0.36, 0.58), m.body)
	m.box(along(-1, 0.25), across, m.up(0.58, 1), m.body)
	roof := rectangle(along(0.25, 0.58), within(m.y*0.86))
	m.taper(rectangle(along(0.25, 0.82), within(m.y*0.96)), roof, m.up(0.58, 0.86), glass)
	m.prism(roof, m.up(0.86, 0.9), m.body)
}

func tank(m *model) {
	ring := func(share float64) outline { return oval(m.x*share, m.y*share, 12) }
	m.prism(ring(1), m.up(0, 0.12), m.trim)
	m.prism(ring(0.96), m.up(0.12, 0.78), m.body)
	m.prism(ring(1), m.up(0.78, 0.84), m.trim)
	m.taper(ring(0.96), ring(0.25), m.up(0.84, 1), m.body)
}

func vent(m *model) {
	fan := min(m.x, m.y) * 0.72
	m.layer(0, m.up(0, 0.78), m.body)
	m.layer(0, m.up(0.78, 0.88), Finish{Colour: m.body.Colour})
	m.prism(oval(fan, fan, 8), m.up(0.88, 1), m.trim)
}
