package los

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	// squareStep is how closely the largest square from one eye is measured. None smaller is looked for.
	squareStep = 0.01
	// fineBlur is how roughly Models are drawn for a measurement.
	fineBlur = 0.002
	// mostMeasuringCells bounds the search for the best eye, whatever the scenery. A cell counts once more for each crowd of obstacles.
	mostMeasuringCells, crowd = 6000, 100
)

// glimpse is a square that an eye is known to see. A side of zero stands for none.
type glimpse struct {
	eye     mgl64.Vec3
	side    float64
	corners [4]mgl64.Vec3
}

// slack is by how much the best eye's square may exceed the one that is found. It is least where a verdict turns on it.
func slack(side float64) float64 { return 0.05 + 0.04*math.Abs(side-wantedSquare) }

// bestEye improves on a glimpse until no eye can beat it by the slack, or until it reaches a side that is enough.
// It is the search for sight, but with a square that grows whenever one is found.
func (s *search) bestEye(viewer, target cylinder, best glimpse, enough float64) (_ glimpse, complete bool) {
	defer func() { s.screen.surplus = 0 }()
	s.begin(viewer, target)
	s.screen.blur = fineBlur
	best = s.widest(best, enough)
	s.seed()
	for i := 0; i < len(s.cells) && best.side+slack(best.side) < enough; i++ {
		if i*(1+len(s.screen.obstacles)/crowd) >= mostMeasuringCells {
			return best, false
		}
		c := s.cells[i]
		s.screen.surplus = best.side + slack(best.side) - wantedSquare
		if escape, open := s.examine(&c); open {
			best = s.improve(best, &c, escape, enough)
			s.split(c, escape)
		}
	}
	return best, true
}

// improve tries the most promising eye of a cell.
func (s *search) improve(best glimpse, c *cell, escape mgl64.Vec3, enough float64) glimpse {
	s.screen.blur = max(s.blur(c), fineBlur)
	s.screen.lookFrom(s.likeliestEye(c, escape), math.Floor(c.turn()))
	return s.screen.widen(best, enough)
}

// widest is the largest square from a glimpse's own eye, at any turn that is allowed there.
func (s *search) widest(best glimpse, enough float64) glimpse {
	sc := &s.screen
	sc.lookFrom(best.eye, level)
	best = sc.widen(best, enough)
	for turn := 0.0; turn < 90 && sc.offVertical() < steepAngle; turn++ {
		sc.lookFrom(best.eye, turn)
		best = sc.widen(best, enough)
	}
	return best
}

// lookFrom aims the screen from one eye. The square is level unless the view is steep.
func (s *screen) lookFrom(eye mgl64.Vec3, turn float64) {
	s.corners = append(s.corners[:0], eye)
	s.aim(turn)
	if turn != level && s.offVertical() >= steepAngle-1e-6 {
		s.aim(level)
	}
}

// widen is the largest square, below a limit, that the screen's one eye sees, if that beats the best so far.
func (s *screen) widen(best glimpse, limit float64) glimpse {
	for side := best.side + squareStep; side < limit && limit-best.side > squareStep; side = (best.side + limit) / 2 {
		if found, fits := s.fit(side); fits {
			best = found
		} else {
			limit = side
		}
	}
	return best
}

// fit looks for a square of a given side from the screen's one eye.
func (s *screen) fit(side float64) (glimpse, bool) {
	s.place(0)
	s.half, s.exact = side/2*triedSquare/provenSquare, true
	s.window = s.window.grown(-s.half)
	centre, found := s.opening()
	g := glimpse{eye: s.mean, side: side}
	var memory [4]point
	for i, corner := range (rect{centre, centre}).grown(side / 2).appendCorners(memory[:0]) {
		g.corners[i] = s.tablePosition(corner)
	}
	return g, found
}
