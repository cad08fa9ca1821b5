package kit

// objectiveRoom has no roof, and a wide gate in the middle of each wall.
func objectiveRoom(m *model) {
	const thickness, buttress, coping = 6, 14, 4
	m.posts(span{m.x - buttress, m.x}, span{m.y - buttress, m.y}, span{0, m.z - coping}, m.body.shaded(0.6))
	m.posts(span{m.x - buttress, m.x}, span{m.y - buttress, m.y}, span{m.z - coping, m.z}, m.trim)
	plinth, head, top := m.z*0.2, m.z*0.78, m.z-coping-ledge
	for m.quarters = range len(sides) {
		half, face := m.x, -m.y
		if m.quarters%2 == 1 {
			half, face = m.y, -m.x
		}
		run, gate := within(half-buttress), within(min(wideDoor, half-buttress)/2)
		frame, proud := gate.grown(frameWidth), span{face, face + thickness + 2*ledge}
		depth := proud.grown(-ledge)
		for _, x := range run.without([]span{frame}) {
			m.box(x, depth, span{0, plinth}, m.body.shaded(0.75))
			m.box(x, depth, span{plinth, top}, m.body)
		}
		for _, jamb := range frame.without([]span{gate}) {
			m.box(jamb, proud, span{0, head}, m.trim)
		}
		m.gate(gate, proud, span{0, head}, Wide)
		m.box(frame, proud, span{head, top}, m.trim)
		m.box(run, proud, span{top, m.z - ledge}, m.body.shaded(0.6))
	}
}
