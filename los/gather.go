package los

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// shaft bounds the lines between two cylinders, by slabs that hold them both.
type shaft struct {
	ends  [2]*cylinder
	slabs [3]slab
}

type slab struct {
	normal          mgl64.Vec3
	least, greatest float64
}

func newShaft(a, b *cylinder) shaft {
	from, to := a.centre(), b.centre()
	along := bearing(from, to)
	run, rise := length(to[0]-from[0], to[1]-from[1]), to[2]-from[2]
	s := shaft{ends: [2]*cylinder{a, b}}
	for i, n := range [...]mgl64.Vec3{{-along[1], along[0], 0}, {-along[0] * rise, -along[1] * rise, run + scene.Grain}, along} {
		aLeast, aGreatest := a.span(&n)
		bLeast, bGreatest := b.span(&n)
		s.slabs[i] = slab{n, min(aLeast, bLeast), max(aGreatest, bGreatest)}
	}
	return s
}

// misses reports whether an obstacle is plainly clear of the shaft.
func (s *shaft) misses(o *obstacle) bool {
	for i := range s.slabs {
		if least, greatest := o.span(&s.slabs[i].normal); least >= s.slabs[i].greatest || greatest <= s.slabs[i].least {
			return true
		}
	}
	return false
}

// meeting is how a solid stands to a shaft.
type meeting uint8

const (
	beside meeting = iota
	partlyAcross
	rightAcross
)

// meet tests a solid's faces against both ends of the shaft. Most questions end here.
func (s *shaft) meet(solid *scene.Solid) meeting {
	const mostFaces = 12
	if len(solid.Faces) > mostFaces {
		return partlyAcross
	}
	var least, greatest [mostFaces][2]float64 // the height of each end over each face
	for i := range solid.Faces {
		face := &solid.Faces[i].Plane
		for end, c := range s.ends {
			low, high := c.span(&face.Normal)
			least[i][end], greatest[i][end] = low-face.Offset, high-face.Offset
		}
		if least[i][0] >= 0 && least[i][1] >= 0 {
			return beside
		}
	}
	// A line from a to b crosses face f behind face g when g(a)/|f(a)| + g(b)/|f(b)| <= 0.
	ratio := func(height, least, greatest float64) float64 {
		if height > 0 {
			return height / least
		}
		return height / greatest
	}
	for f := range solid.Faces {
		for near := range 2 {
			far := 1 - near
			within := least[f][near] > 0 && greatest[f][far] < 0
			for g := 0; within && g < len(solid.Faces); g++ {
				within = ratio(greatest[g][near], least[f][near], greatest[f][near])+
					ratio(greatest[g][far], -greatest[f][far], -least[f][far]) <= 1e-9
			}
			if within {
				return rightAcross
			}
		}
	}
	return partlyAcross
}

// gather lists what may stand between two cylinders, scenery first. It stops
// and returns false at a solid that stands across every line between them.
func (s *search) gather(a, b cylinder) bool { return s.collect(a, b, true) }

// gatherAll goes on past such a solid.
func (s *search) gatherAll(a, b cylinder) { s.collect(a, b, false) }

func (s *search) collect(a, b cylinder, mayStop bool) bool {
	if a.base[0] > b.base[0] || a.base[0] == b.base[0] && a.base[1] > b.base[1] {
		a, b = b, a // so that rounding cannot make the list depend on who asks
	}
	shaft, boxes := newShaft(&a, &b), scene.Shaft{From: a.bounds(), To: b.bounds()}
	s.between, s.nearMesh = s.between[:0], false
	for solid := range s.board.Table.SolidsIn(boxes) {
		meeting := shaft.meet(solid)
		if meeting == rightAcross && mayStop {
			return false
		}
		if meeting != beside {
			s.keep(&shaft, obstacle{solid: solid})
		}
	}
	for triangle := range s.board.Table.TrianglesIn(boxes) {
		s.keep(&shaft, obstacle{triangle: triangle})
		s.nearMesh = true
	}
	if min(boxes.From.Min[2], boxes.To.Min[2]) < -give {
		s.keep(&shaft, obstacle{solid: tableTop(s.board.Table)})
	}
	s.scenery = len(s.between)
	across := &shaft.slabs[0]
	for i := range s.board.Figures {
		f := &s.board.Figures[i]
		nearby := math.Abs(dot(&across.normal, &f.At)-(across.least+across.greatest)/2) < (across.greatest-across.least)/2+f.Silhouette.Radius()
		if nearby && !f.Marker && f.ID != s.parties[0] && f.ID != s.parties[1] {
			s.keep(&shaft, obstacle{model: f})
		}
	}
	return true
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
	s.screen.obstacles = s.screen.obstacles[:0]
	for _, o := range s.between {
		o.divide = scene.Plane{Normal: along, Offset: targetBegins}
		if _, ends := o.span(&along); max(ends, viewerEnds) >= targetBegins {
			o.divide = o.divideFrom(target)
		}
		if least, _ := viewer.span(&o.divide.Normal); least < o.divide.Offset-1e-9 {
			s.screen.obstacles = append(s.screen.obstacles, o)
		}
	}
}
