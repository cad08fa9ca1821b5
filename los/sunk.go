package los

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// A figure that has sunk into a solid or a Model has no legal place, but is dragged through such places and may
// pass through an ally. Sight then changes by jumps, and can be on the threshold for a whole face of eyes where
// surfaces are flush, so the gap between the wanted and the tried square does not end the search. These limits do.
const (
	skin          = 0.25 // how near an eye may be to what its figure has sunk into, and count as inside it
	sunkBlur      = 0.1  // the finest that Models are drawn
	mostSunkCells = 500
)

// findSunk lists the solids and Models that the viewer overlaps by more than rounding, and notes whether either figure overlaps any.
func (s *search) findSunk() {
	viewer, target := s.eyes.shrunk(2*give), s.screen.target.shrunk(2*give)
	s.sunk, s.anySunk = s.sunk[:0], false
	for i := range s.screen.obstacles {
		if o := &s.screen.obstacles[i]; o.triangle == nil {
			if o.overlaps(&viewer) {
				s.sunk = append(s.sunk, o)
			}
			s.anySunk = s.anySunk || len(s.sunk) > 0 || o.overlaps(&target)
		}
	}
}

// cellLimit is how many cells the present search may examine.
func (s *search) cellLimit() int {
	if s.anySunk {
		return mostSunkCells
	}
	return mostCells
}

// buried reports whether all of some eyes are inside one thing that the viewer has sunk into.
func (s *search) buried(eyes []mgl64.Vec3) bool {
	return slices.ContainsFunc(s.sunk, func(o *obstacle) bool {
		return !slices.ContainsFunc(eyes, func(eye mgl64.Vec3) bool { return o.clearance(eye) > skin })
	})
}

// clearance is how far a point is outside the farthest face of a solid or a Model.
func (o *obstacle) clearance(p mgl64.Vec3) (most float64) {
	if o.model != nil {
		sideways, upright := cylinderOf(*o.model).gaps(cylinder{base: p})
		return max(sideways, upright)
	}
	for i := range o.solid.Faces {
		most = max(most, o.solid.Faces[i].Distance(p))
	}
	return most
}

// cellCost is how much of a route's patience a cell uses up.
func (s *search) cellCost() int {
	if s.anySunk {
		return 12
	}
	return 1
}
