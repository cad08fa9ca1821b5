package los

import (
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// mostCells bounds one search, whatever the scenery. A search that reaches it finds no sight.
const mostCells = 12000

// search answers questions about two figures. It is pooled, so that asking allocates nothing.
type search struct {
	board   Board
	parties [2]scene.FigureID

	// What stands between the figures, and the memory used to gather it.
	between  []obstacle
	scenery  int // how many of those come before the Models
	nearMesh bool
	heights  []heights
	partings []parting
	welder   welder
	wall     wall
	curtains curtains

	nearZone   bool // whether an opaque zone may have hidden anything
	entersZone bool // whether a figure drifts into or out of part of one

	// The question in one direction.
	eyes    eyes
	screen  screen
	patches []patch
	cells   []cell
	leads   []lead
	anySunk bool
	sunk    []*obstacle
	// touched is what the target touches, and screens is whatever of those pieces may hide some of it.
	touched, screens []obstacle
}

var searches = sync.Pool{New: func() any { return new(search) }}

func newSearch(b Board, one, other scene.FigureID) *search {
	s := searches.Get().(*search)
	s.board, s.parties, s.screen.modelHid = b, [2]scene.FigureID{one, other}, false
	s.nearZone, s.entersZone = false, false
	return s
}

func (s *search) release() { searches.Put(s) }

// look searches the viewer's eyes for one that sees the target past the gathered obstacles.
func (s *search) look(viewer, target cylinder) Sight {
	s.begin(viewer, target)
	const roughly = 1 // the blur for the first eye, which settles most questions that have sight
	if sight := s.try(s.eyes.foremost(), level, roughly); sight.Seen {
		return sight
	}
	s.seed()
	for i := 0; i < min(len(s.cells), s.cellLimit()); i++ {
		c := s.cells[i]
		escape, open := s.examine(&c)
		if !open {
			continue
		}
		if sight := s.tryCell(&c, escape); sight.Seen {
			return sight
		}
		s.split(c, escape)
	}
	return Sight{}
}

// blind reports whether it can prove, within so many cells, that no eye sees the target. Either may drift.
func (s *search) blind(viewer, target cylinder, cells int) bool {
	s.begin(viewer, target)
	s.seed()
	for i := 0; i < len(s.cells); i++ {
		c := s.cells[i]
		if escape, open := s.examine(&c); open && (len(s.cells) >= min(cells, s.cellLimit()) || !s.split(c, escape)) {
			return false
		}
	}
	return true
}

// onlyModelsBlock reports whether two cylinders that have not seen each other would, but for Models.
func (s *search) onlyModelsBlock(a, b cylinder) bool {
	s.between = s.between[:s.scenery]
	return s.screen.modelHid && (s.look(a, b).Seen || s.look(b, a).Seen)
}

// begin turns the search to one direction.
func (s *search) begin(viewer, target cylinder) {
	// Eyes are kept a hair inside the viewer, and so out of what it touches. They are
	// kept further in where rounding could put them through a mesh or into the target.
	inset := 1e-6
	if sideways, upright := viewer.gaps(target); s.nearMesh || max(sideways, upright) < give {
		inset = give
	}
	s.face(&viewer, &target)
	s.cells, s.sunk, s.anySunk = s.cells[:0], s.sunk[:0], false
	s.eyes, s.screen.target = newEyes(viewer.shrunk(inset), &target), target
}

// try looks from one eye, exactly.
func (s *search) try(eye mgl64.Vec3, turn, blur float64) Sight {
	sc := &s.screen
	sc.corners, sc.blur = append(sc.corners[:0], eye), blur
	sc.aim(turn)
	if turn != level && sc.offVertical() >= steepAngle-1e-6 {
		sc.aim(level)
	}
	sc.placeForEye()
	centre, found := sc.opening()
	if !found {
		return Sight{}
	}
	sight := Sight{Seen: true, Eye: eye, Aim: sc.tablePosition(centre)}
	var memory [4]point
	for i, corner := range (rect{centre, centre}).grown(provenSquare / 2).appendCorners(memory[:0]) {
		sight.Square[i] = sc.tablePosition(corner)
	}
	return sight
}
