package los

import (
	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// gather lists what may stand between two cylinders, scenery first. It may
// stop and return false if one solid, wall or mesh cuts every line between them.
func (s *search) gather(a, b cylinder) bool {
	if a.base[0] > b.base[0] || a.base[0] == b.base[0] && a.base[1] > b.base[1] {
		a, b = b, a // so that rounding cannot make the list depend on who asks
	}
	shaft, boxes := newShaft(a, b), scene.Shaft{From: a.bounds(), To: b.bounds()}
	s.between, s.partings = s.between[:0], s.partings[:0]
	for solid := range s.board.Table.Opaque().SolidsIn(boxes) {
		if s.weigh(&shaft, solid) {
			return false
		}
	}
	if s.walledOff(&shaft) {
		return false
	}
	s.welder.weld(s.between)
	if triangles := s.gatherRest(&shaft, boxes); s.curtains.cut(&shaft, triangles) {
		return false
	}
	return len(s.board.Opaque) == 0 || s.gatherZones(&shaft)
}

// gatherAll lists everything, with no short cuts.
func (s *search) gatherAll(a, b cylinder) {
	shaft, boxes := newShaft(a, b), scene.Shaft{From: a.bounds(), To: b.bounds()}
	s.between = s.between[:0]
	for solid := range s.board.Table.Opaque().SolidsIn(boxes) {
		s.keep(&shaft, obstacle{solid: solid})
	}
	s.gatherRest(&shaft, boxes)
}

// weigh keeps a solid that is in the shaft, and reports whether it cuts every line. Most questions end here.
func (s *search) weigh(shaft *shaft, solid *scene.Solid) bool {
	const mostFaces = 32 // past which the short cuts cost more than they save
	o := obstacle{solid: solid}
	if shaft.misses(&o) {
		return false
	}
	var inShaft bool
	if s.heights, inShaft = shaft.appendHeights(s.heights[:0], solid); !inShaft {
		return false
	}
	s.between = append(s.between, o)
	for f := range min(len(s.heights), mostFaces) {
		h := &s.heights[f]
		for above := range 2 {
			if h.parts(above) && allLinesCross(solid, s.heights, f, above) {
				return true
			}
		}
		if h.parts(0) && len(s.partings) < mostFaces {
			s.partings = append(s.partings, h.parting(&solid.Faces[f]))
		}
	}
	return false
}

// gatherRest adds the meshes, the table top and the Models to the solids, and returns the first.
func (s *search) gatherRest(shaft *shaft, boxes scene.Shaft) (triangles []obstacle) {
	solids := len(s.between)
	for triangle := range s.board.Table.Opaque().TrianglesIn(boxes) {
		s.keep(shaft, obstacle{triangle: triangle})
	}
	triangles = s.between[solids:]
	s.nearMesh = len(triangles) > 0
	if min(boxes.From.Min[2], boxes.To.Min[2]) < -give {
		s.keep(shaft, obstacle{solid: tableTop(s.board.Table)})
	}
	s.scenery = len(s.between)
	across := &shaft.slabs[0]
	for i := range s.board.Figures {
		f := &s.board.Figures[i]
		middle, radius := dot(&across.normal, &f.At), f.Silhouette.Radius()
		if !across.excludes(middle-radius, middle+radius) && !f.Marker && f.ID != s.parties[0] && f.ID != s.parties[1] {
			s.keep(shaft, obstacle{model: f})
		}
	}
	return triangles
}

func (s *search) keep(shaft *shaft, o obstacle) {
	if !shaft.misses(&o) {
		s.between = append(s.between, o)
	}
}

const noPiece scene.PieceID = -1

// tableTop can hide something only when a figure has been put below it.
func tableTop(t *scene.Table) *scene.Solid {
	top := &scene.Solid{Piece: noPiece}
	top.Extrude([]mgl64.Vec2{{}, {t.Size.X(), 0}, t.Size, {0, t.Size.Y()}}, -scene.Grain, 0)
	return top
}

// face picks out the obstacles that can come between the viewer's eyes and the target.
func (s *search) face(viewer, target *cylinder) {
	along := bearing(viewer.centre(), target.centre())
	_, viewerEnds := viewer.span(&along)
	targetBegins, _ := target.span(&along)
	tall := 0 // these go first, having the largest and simplest shadows
	both := viewer.bounds().Union(target.bounds())
	s.screen.obstacles, s.screen.lastFind = s.screen.obstacles[:0], 0
	for _, o := range s.between {
		o.divide = scene.Plane{Normal: along, Offset: targetBegins}
		if _, ends := o.span(&along); max(ends, viewerEnds) >= targetBegins {
			o.divide = o.divideFrom(target)
		}
		if least, _ := viewer.span(&o.divide.Normal); least >= o.divide.Offset-1e-9 {
			continue
		}
		if o.solid != nil {
			o.solid = o.solid.Exact()
		}
		o.extend(&both)
		s.screen.obstacles = append(s.screen.obstacles, o)
		if all := s.screen.obstacles; o.noFloor && o.noRoof && o.model == nil {
			all[tall], all[len(all)-1] = o, all[tall]
			tall++
		}
	}
}
