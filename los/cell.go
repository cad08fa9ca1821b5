package los

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// finestPatch is the size below which the eyes of a patch count as one.
const finestPatch = 1e-4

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

// seed starts the cells: every patch with a level square, and with a turned one if the view may be steep.
func (s *search) seed() {
	target := &s.screen.target
	view, wander := target.centre().Sub(s.eyes.centre()), (s.eyes.drift.Len()+target.drift.Len())/2
	steep := length(view[0], view[1])-s.eyes.radius-wander < (math.Abs(view[2])+s.eyes.height/2+wander)*math.Tan(steepAngle)
	s.patches = s.eyes.appendPatches(s.patches[:0], target)
	for _, p := range s.patches {
		s.cells = append(s.cells, cell{patch: p, firstTurn: level, lastTurn: level})
	}
	if steep {
		s.patches = s.eyes.appendConePatches(s.patches)
		for _, p := range s.patches {
			s.cells = append(s.cells, cell{patch: p, lastTurn: 89})
		}
	}
}

// tryCell looks from the likeliest eye of a cell.
func (s *search) tryCell(c *cell, escape mgl64.Vec3) Sight {
	return s.try(s.likeliestEye(c, escape), math.Floor(c.turn()), s.blur(c))
}

// likeliestEye is the eye of a cell that lies farthest in the direction of escape.
func (s *search) likeliestEye(c *cell, escape mgl64.Vec3) mgl64.Vec3 {
	if escape == (mgl64.Vec3{}) {
		return s.eyes.at(c.on, c.middle())
	}
	return s.eyes.farthest(c.patch, escape)
}

// blur is how roughly a cell may draw Models. It shrinks with the cell, so that the search closes in on the truth.
func (s *search) blur(c *cell) float64 {
	shorter, longer := s.eyes.extent(c.patch)
	blur := cmp.Or(shorter, longer/4) / 8
	if s.anySunk {
		return max(blur, sunkBlur)
	}
	return blur
}

// examine tries to prove a cell blind. If it stays open, it gives the direction
// in which an eye gets past the obstacle that was to blame, or zero.
//
// A shadow on the measuring plane moves with the eye, so large patches leak at joints and
// slits. On a screen through the edge that leaks, the pivot, that edge's shadow stands still.
func (s *search) examine(c *cell) (escape mgl64.Vec3, open bool) {
	sc := &s.screen
	s.eyes.centreCone(&sc.target)
	sc.corners, sc.blur = s.eyes.appendCorners(sc.corners[:0], c.patch), s.blur(c)
	if len(sc.corners) == 0 || s.buried(sc.corners) {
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
		// On a screen much nearer than the patch is long, the rays fan out so widely that every other shadow leaks.
		_, longer := s.eyes.extent(c.patch)
		if pivot := sc.pivot(leak, opening); leak.hasEdge && pivot-sc.nearestDepth() > (longer+s.eyes.drift.Len())/2 {
			c.depth = pivot
		}
	}
	return escape, true
}

// variation adds the cell's turns to how the screen's eyes differ. A cell is not
// needed if its square is level and all its views are steep, or the reverse.
func (s *search) variation(c *cell) (v variation, needed bool) {
	v = s.screen.variation()
	off := s.screen.offVertical()
	if c.firstTurn == level {
		return v, off+v.spread >= steepAngle
	}
	v.roll = math.Tan(min(c.halfRange()+v.spread*math.Tan(min(off+v.spread, 1)), math.Pi/4))
	return v, off-v.spread < steepAngle
}

// openingFrom leaves out, for a cap, the rays that do not leave the viewer through it.
func (s *search) openingFrom(on surface) (point, bool) {
	sc := &s.screen
	if on == side || on == cone {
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

// split queues the halves of a cell, and reports whether it was large enough to cut.
func (s *search) split(c cell, escape mgl64.Vec3) bool {
	first, second, cut := s.halves(c, escape)
	if !cut {
		return false
	}
	const usual = 32 // most searches end within so many cells, and are spared looking for a cause
	if s.cells = append(s.cells, first, second); len(s.cells)/2 == usual/2 {
		s.findSunk()
	}
	return true
}

// halves cuts a cell across its turns or its eyes, whichever costs the square more.
func (s *search) halves(c cell, escape mgl64.Vec3) (first, second cell, cut bool) {
	const typicalLoss = 2.5 // how much of the square a patch costs, as a multiple of the angle that it subtends
	distance := s.screen.origin.vector().Sub(s.screen.mean).Len()
	_, longer := s.eyes.extent(c.patch)
	first, second = c, c
	switch {
	case c.firstTurn < c.lastTurn && c.halfRange()*distance > longer*typicalLoss:
		first.lastTurn = math.Floor(c.turn())
		second.firstTurn = first.lastTurn + 1
	case longer > finestPatch:
		first.patch, second.patch = s.eyes.halves(c.patch, escape)
	default:
		return c, c, false
	}
	return first, second, true
}
