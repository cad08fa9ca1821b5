package generate

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/maps"
	"firelane/maps/arrange"
)

// site is a table as it fills up.
type site struct {
	Options
	dice
	painter *painter
	pieces  maps.Pieces
	taken   []plot
}

// proposal suggests a group and a place for it in the south half of the table.
type proposal func() group

// score rates the plots that a group would take. Higher is better.
type score func([]plot) float64

// addPair gives each half of the table the best of some proposals that fit, if any does.
func (s *site) addPair(propose proposal, rate score) {
	if s.Symmetry != None {
		s.addBest(func() []group { g := propose(); return []group{g, s.twin(g)} }, rate)
		return
	}
	s.addBest(func() []group { return []group{propose()} }, rate)
	s.addBest(func() []group { return []group{s.twin(propose())} }, rate)
}

func (s *site) addBest(propose func() []group, rate score) {
	const tries, shortlist = 400, 14
	var best []group
	top, found := math.Inf(-1), 0
	for try := 0; try < tries && found < shortlist; try++ {
		groups := propose()
		if !s.fit(groups...) {
			continue
		}
		found++
		if rating := rate(groups[0].plots()); rating > top {
			best, top = groups, rating
		}
	}
	s.add(best...)
}

func (s *site) add(groups ...group) {
	for _, g := range groups {
		s.pieces = append(s.pieces, s.painter.painted(g.tidied())...)
		s.taken = append(s.taken, g.plots()...)
	}
}

// twin is a group's counterpart in the other half of the table.
func (s *site) twin(g group) group {
	return g.each(func(p *maps.Piece) { *p = s.pairing().Image(*p, s.Size) })
}

func (s *site) pairing() arrange.Symmetry {
	if s.Symmetry == Mirror {
		return arrange.Mirror
	}
	return arrange.HalfTurn
}

// fit reports whether groups lie on the table, with room to pass between them and everything else.
func (s *site) fit(groups ...group) bool {
	var earlier []plot
	for _, g := range groups {
		plots := g.plots()
		for _, p := range plots {
			if !s.holds(p) || slices.ContainsFunc(s.taken, p.crowds) || slices.ContainsFunc(earlier, p.crowds) {
				return false
			}
		}
		earlier = append(earlier, plots...)
	}
	return true
}

// holds reports whether a plot is on the table, with a way round it if it has doors or steps.
func (s *site) holds(p plot) bool {
	if p.entered() {
		return s.margin(p) >= 44
	}
	return s.margin(p) >= 4
}

// margin is how far a plot is from the nearest edge of the table.
func (s *site) margin(p plot) float64 {
	x, y := p.middle.Elem()
	return min(min(x, s.Size.X()-x)-p.reach(mgl64.Vec2{1, 0}), min(y, s.Size.Y()-y)-p.reach(mgl64.Vec2{0, 1}))
}

// elbowRoom prefers the emptiest part of the table.
func (s *site) elbowRoom(plots []plot) float64 {
	room := 2*s.margin(plots[0]) + 50
	for _, q := range s.taken {
		room = min(room, plots[0].gap(q))
	}
	return room
}
