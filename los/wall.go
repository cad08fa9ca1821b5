package los

import (
	"math"

	"firelane/scene"
)

// wall is a slice through the solids between two figures, just inside a face that parts them.
// If the solids fill all of it that lines can cross, there is no sight either way.
// That settles a wall of many parts without a search.
type wall struct {
	frame
	sides    []halfPlane
	sections [][]halfPlane
	polygons polygons
}

// walledOff tries each plane that two or more of the gathered solids have a parting face in.
func (s *search) walledOff(shaft *shaft) bool {
	for i := range s.partings {
		if earlier, later := s.partings[:i], s.partings[i+1:]; hasPlane(later, &s.partings[i]) && !hasPlane(earlier, &s.partings[i]) {
			if s.wall.seals(shaft, &s.partings[i], s.between) {
				return true
			}
		}
	}
	return false
}

// parting is a face that has the first end of a shaft before it and the second behind.
type parting struct {
	*scene.Face
	// Lines from one end to the other cross its plane between these fractions of their length.
	soonest, latest float64
}

// sliceDepth is how far inside a face the slice is taken.
const sliceDepth = 0.02

func hasPlane(partings []parting, p *parting) bool {
	for i := range partings {
		if dot(&partings[i].Normal, &p.Normal) > 1-1e-7 && math.Abs(partings[i].soonest-p.soonest) < 1e-3 {
			return true
		}
	}
	return false
}

func (w *wall) seals(shaft *shaft, p *parting, obstacles []obstacle) bool {
	const vast = 1e5
	n := spotOf(&p.Normal)
	origin := n.scaled(p.Offset - sliceDepth)
	w.frame = newFrame(origin.minus(n), origin, level)

	w.polygons = rect{}.grown(vast).appendCorners(w.polygons[:0])
	crossing := []point(w.polygons)
	for i := range shaft.slabs {
		slab := &shaft.slabs[i]
		least, greatest := slab.between(p.soonest, p.latest)
		crossing = w.polygons.clip(crossing, w.trace(spotOf(&slab.normal), greatest))
		crossing = w.polygons.clip(crossing, w.trace(spotOf(&slab.normal), least).opposite())
	}

	w.sides, w.sections = w.sides[:0], w.sections[:0]
	for i := range obstacles {
		if solid := obstacles[i].solid; solid != nil {
			w.addSection(solid, crossing)
		}
	}
	return w.fills(crossing)
}

// trace is the half-plane in which the slice meets the space where n·p <= offset.
func (w *wall) trace(n spot, offset float64) halfPlane {
	return halfPlane{point{n.dot(w.x), n.dot(w.y)}, offset - n.dot(w.origin)}
}

// addSection adds a solid's section if it may overlap the crossing, swollen by the grain so that joints close.
func (w *wall) addSection(solid *scene.Solid, crossing []point) {
	first := len(w.sides)
	for i := range solid.Faces {
		side := w.trace(spotOf(&solid.Faces[i].Normal), solid.Faces[i].Offset+scene.Grain)
		outside := 0
		for _, p := range crossing {
			if side.excess(p) > 0 {
				outside++
			}
		}
		if outside == len(crossing) {
			w.sides = w.sides[:first]
			return
		}
		if outside > 0 {
			w.sides = append(w.sides, side)
		}
	}
	w.sections = append(w.sections, w.sides[first:])
}

// fills reports whether the sections cover a polygon.
func (w *wall) fills(polygon []point) bool {
	middle := middleOf(polygon)
	for _, section := range w.sections {
		if encloses(section, middle) {
			return w.polygons.allBeside(polygon, section, w.fills)
		}
	}
	return false
}
