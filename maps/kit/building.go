package kit

import "slices"

// The fixed sizes of a building's details, in millimetres.
const (
	slabThickness = 4
	ledge         = 1.5 // how far floors, sills and frames stand out from a wall
	frameWidth    = 3
	canopyDepth   = 26
	balconyDepth  = 34
	railHeight    = 18
	railThickness = 2
)

// Where openings start and end, as shares of the height from floor to ceiling.
const sillShare, headShare = 0.34, 0.83

// building has no ground floor of its own: that is the table top.
func building(m *model) {
	for storey := range m.plan.Storeys {
		if m.plan.OpenRoof && storey == m.plan.Storeys-1 {
			break
		}
		top := m.level(storey + 1)
		m.layer(m.plan.Wall, span{top - slabThickness, top}, paving)
	}
	for quarters, side := range sides {
		m.quarters = quarters
		f := facade{model: m, side: side, half: m.x, face: -m.y}
		if quarters%2 == 1 {
			f.half, f.face = m.y, -m.x
		}
		for storey := range m.plan.Storeys {
			f.storey(storey)
		}
		f.parapet()
	}
}

// level is the height of a storey's floor. The roof is the floor above the last.
func (m *model) level(storey int) float64 { return m.z * float64(storey) / float64(m.plan.Storeys) }

// facade is one side of a building, modelled as if it were the south.
type facade struct {
	*model
	side Side
	// half is half its length, and face is the y of its outer surface.
	half, face float64
}

// run is the length of a band that stands so far out from the wall. The south
// and north sides take the corners, and the other two fit between them.
func (f facade) run(out float64) span {
	if f.quarters%2 == 1 {
		return within(f.half - f.plan.Wall)
	}
	return within(f.half + out)
}

// course is one level band of the wall, broken by holes.
func (f facade) course(z span, holes []span, finish Finish) {
	for _, x := range f.run(0).without(holes) {
		f.box(x, span{f.face, f.face + f.plan.Wall}, z, finish)
	}
}

func (f facade) storey(n int) {
	floor, ceiling := f.level(n), f.level(n+1)-slabThickness
	sill, head := floor+(ceiling-floor)*sillShare, floor+(ceiling-floor)*headShare
	doors, windows := f.plan.spans(Door, f.side, n), f.plan.spans(Window, f.side, n)

	for _, opening := range f.plan.Features {
		if up := (span{floor, head}); opening.Side == f.side && opening.Storey == n {
			if opening.Kind == Window {
				up.from = sill
			}
			f.gate(opening.span(), span{f.face, f.face + f.plan.Wall}, up, opening.Access)
		}
	}

	dado := f.body
	if n == 0 {
		dado = dado.shaded(0.78)
	}
	f.course(span{floor, sill}, doors, dado)
	f.course(span{sill, head}, slices.Concat(doors, windows), f.body)
	f.course(span{head, ceiling}, nil, f.body)
	f.box(f.run(ledge), span{f.face - ledge, f.face + f.plan.Wall}, span{ceiling, f.level(n + 1)}, f.trim)

	proud := span{f.face - ledge, f.face}
	for _, x := range doors {
		for _, jamb := range x.grown(frameWidth).without([]span{x}) {
			f.box(jamb, proud, span{floor, head}, f.trim)
		}
	}
	for _, x := range windows {
		f.box(x.grown(frameWidth), proud, span{sill - frameWidth, sill}, f.trim)
	}
	for _, x := range slices.Concat(doors, windows) {
		f.box(x.grown(frameWidth), proud, span{head, head + frameWidth}, f.trim)
	}
	for _, x := range f.plan.spans(Canopy, f.side, n) {
		f.awning(x, f.face-canopyDepth, f.face, span{head, ceiling}, f.trim)
	}
	for _, x := range f.plan.spans(Balcony, f.side, n) {
		f.balcony(x, floor)
	}
}

func (f facade) balcony(x span, floor float64) {
	front, rail := f.face-balconyDepth, span{floor, floor + railHeight}
	f.box(x, span{front, f.face - ledge}, span{floor - slabThickness, floor}, paving)
	f.box(x, span{front, front + railThickness}, rail, f.trim)
	for _, end := range x.without([]span{x.grown(-railThickness)}) {
		f.box(end, span{front + railThickness, f.face}, rail, f.trim)
	}
}

func (f facade) parapet() {
	const coping = 2
	if f.plan.Parapet == 0 {
		return
	}
	gaps, top := f.plan.spans(Gap, f.side, f.plan.Storeys), f.z+f.plan.Parapet
	f.course(span{f.z, top - coping}, gaps, f.body)
	f.course(span{top - coping, top}, gaps, f.trim)
}
