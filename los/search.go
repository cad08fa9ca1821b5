package los

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

const (
	// mostCells bounds one search, whatever the scenery.
	mostCells = 12000
	// finestPatch is the size below which the eyes of a patch count as one.
	finestPatch = 1e-4
)

// search answers questions about two figures. It is pooled, so that asking allocates nothing.
type search struct {
	board   Board
	parties [2]scene.FigureID

	between  []obstacle
	scenery  int // how many of those come before the Models
	nearMesh bool
	heights  []heights
	partings []parting
	welder   welder
	wall     wall

	eyes    eyes
	screen  screen
	patches []patch
	cells   []cell
	touched []obstacle
}

// cell is a patch of eyes that has yet to be proved blind.
type cell struct {
	patch
	// The square is level, or turned by any of a range of whole degrees.
	firstTurn, lastTurn float64
	// depth is where to put the screen first.
	depth float64
}

func (c *cell) turn() float64 { return (c.firstTurn + c.lastTurn) / 2 }

// halfRange is the angle from the cell's middle turn to the farthest that it stands for.
func (c *cell) halfRange() float64 { return mgl64.DegToRad(c.lastTurn-c.firstTurn) / 2 }

var searches = sync.Pool{New: func() any { return new(search) }}

func newSearch(b Board, one, other scene.FigureID) *search {
	s := searches.Get().(*search)
	s.board, s.parties, s.screen.modelHid = b, [2]scene.FigureID{one, other}, false
	return s
}

func (s *search) release() { searches.Put(s) }

// look searches the viewer's eyes for one that sees the target past the gathered obstacles.
func (s *search) look(viewer, target cylinder) Sight {
	s.begin(viewer, target)
	if sight := s.try(s.eyes.place(point{s.eyes.radius, 0}, s.eyes.height), level, 1); sight.Seen {
		return sight
	}
	s.seed()
	for i := 0; i < min(len(s.cells), mostCells); i++ {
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
		if escape, open := s.examine(&c); open && (len(s.cells) >= min(cells, mostCells) || !s.split(c, escape)) {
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

func (s *search) begin(viewer, target cylinder) {
	// Eyes are kept a hair inside the viewer, and so out of what it touches. They are
	// kept further in where rounding could put them through a mesh or into the target.
	inset := 1e-6
	if sideways, upright := viewer.gaps(target); s.nearMesh || max(sideways, upright) < give {
		inset = give
	}
	s.face(&viewer, &target)
	s.cells = s.cells[:0]
	s.eyes, s.screen.target = newEyes(viewer.shrunk(inset), &target), target
}

// seed starts the cells: every patch with a level square, and with a turned one if the view may be steep.
func (s *search) seed() {
	target := &s.screen.target
	view, wander := target.centre().Sub(s.eyes.centre()), (s.eyes.drift.Len()+target.drift.Len())/2
	steep := length(view[0], view[1])-s.eyes.radius-wander < (math.Abs(view[2])+s.eyes.height/2+wander)*math.Tan(steepAngle)
	s.patches = s.eyes.appendPatches(s.patches[:0], target)
	for _, p := range s.patches {
		s.cells = append(s.cells, cell{patch: p, firstTurn: level, lastTurn: level})
		if steep {
			s.cells = append(s.cells, cell{patch: p, lastTurn: 89})
		}
	}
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

// tryCell looks from the eye of a cell that lies farthest in the direction of escape.
func (s *search) tryCell(c *cell, escape mgl64.Vec3) Sight {
	eye := s.eyes.at(c.on, c.middle())
	if escape != (mgl64.Vec3{}) {
		eye = s.eyes.farthest(c.patch, escape)
	}
	return s.try(eye, math.Floor(c.turn()), s.blur(c))
}

func (s *search) blur(c *cell) float64 {
	shorter, _ := s.eyes.extent(c.patch)
	return shorter / 8
}

// examine tries to prove a cell blind. If it stays open, it gives the direction
// in which an eye gets past the obstacle that was to blame, or zero.
//
// A shadow on the measuring plane moves with the eye, so large patches leak at joints and
// slits. On a screen through the edge that leaks, the pivot, that edge's shadow stands still.
func (s *search) examine(c *cell) (escape mgl64.Vec3, open bool) {
	sc := &s.screen
	sc.corners, sc.blur = s.eyes.appendCorners(sc.corners[:0], c.patch), s.blur(c)
	if len(sc.corners) == 0 {
		return escape, false
	}
	sc.aim(c.turn())
	v, needed := s.variation(c)
	if !needed {
		return escape, false
	}
	if !sc.placeForPatch(c.depth, v) && (c.depth == 0 || !sc.placeForPatch(0, v)) {
		return escape, true
	}
	opening, found := s.openingFrom(c.on)
	if !found {
		return escape, false
	}
	c.depth = 0
	if leak, blamed := sc.blame(opening); blamed {
		escape = sc.tableDirection(leak.normal.unit()).vector()
		if leak.hasEdge {
			c.depth = max(sc.pivot(leak, opening), sc.nearestDepth()*0.999)
		}
	}
	return escape, true
}

// variation adds the cell's turns to how the screen's eyes differ. A cell is not
// needed if its square is level and all its views are steep, or the reverse.
func (s *search) variation(c *cell) (v variation, needed bool) {
	v = s.screen.variation()
	if c.firstTurn == level {
		return v, math.Abs(s.screen.z.z) < 0.98 || s.screen.offVertical()+v.spread >= steepAngle
	}
	off := s.screen.offVertical()
	v.roll = math.Tan(min(c.halfRange()+v.spread*math.Tan(min(off+v.spread, 1)), math.Pi/4))
	return v, off-v.spread < steepAngle
}

// openingFrom leaves out, for a cap, the rays that do not leave the viewer through it.
func (s *search) openingFrom(on surface) (point, bool) {
	sc := &s.screen
	if on == side {
		return sc.opening()
	}
	height := s.eyes.base[2] + s.eyes.capHeight(on) - sc.origin.z - sc.upright.z*sc.depth
	below := halfPlane{point{sc.upright.x, sc.upright.y}, height + max(s.eyes.drift[2], 0)}
	if on == bottomCap {
		return sc.opening(below)
	}
	below.offset = height + min(s.eyes.drift[2], 0)
	return sc.opening(below.opposite())
}

// split queues the halves of a cell, cut across its turns or its eyes, whichever costs the square more.
// It reports whether the cell was large enough to cut.
func (s *search) split(c cell, escape mgl64.Vec3) bool {
	_, longer := s.eyes.extent(c.patch)
	other := c
	switch {
	case c.firstTurn < c.lastTurn && c.halfRange()*wantedSquare > longer/8:
		c.lastTurn = math.Floor(c.turn())
		other.firstTurn = c.lastTurn + 1
	case longer > finestPatch:
		c.patch, other.patch = s.eyes.halves(c.patch, escape)
	default:
		return false
	}
	s.cells = append(s.cells, c, other)
	return true
}
