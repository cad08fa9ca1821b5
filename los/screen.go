package los

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	// wantedSquare is the side of the square that must give sight. A patch is blind only if none fits.
	wantedSquare = 3.0
	// triedSquare is looked for from a single eye. Being smaller is what makes the search end.
	triedSquare = 2.954
	// provenSquare is what a sight's proof is good for, once the outline has been cut finely enough.
	provenSquare = 2.9515

	// field is the tangent of the widest angle from the target's centre at which a square is looked for.
	// It matters only within a few millimetres of the target, where the outline has no bounds.
	field = 10
)

// screen is a plane across the view from a set of eyes. A point on it stands for
// the rays that pass through it from every eye in their hull.
type screen struct {
	frame
	target    cylinder
	obstacles []obstacle

	corners []mgl64.Vec3 // the eyes, on the table
	eyes    []spot       // the same, in the frame
	mean    mgl64.Vec3
	rims    []spot // the centres of the target's caps
	upright spot
	spread  float64 // the tangent of the most that any eye's view differs from the frame's
	blur    float64 // how roughly Models may be drawn
	exact   bool    // whether there is one eye, and an opening is to be a proof

	depth  float64 // the screen's z, which is 0 on the measuring plane
	half   float64 // half the side of a square that any square in sight would cover on the screen
	window rect    // holds the centre of any such square

	shadows    []shadow
	sides      []halfPlane
	leak       leak
	polygons   polygons
	open       point
	vertices   []spot
	facing     []uint16
	nearEdges  int    // how many of its edges cast their shadow near the window
	blaming    bool   // whether to look for the widest leak, not the first
	inside     uint16 // a bit for each eye that is inside the solid being cast
	modeller   modeller
	meanCorner [1]mgl64.Vec3
	meanEye    [1]spot
	lastFind   int
	modelHid   bool // whether a Model has hidden anything
}

// aim sets the frame from the corners to the target.
func (s *screen) aim(turn float64) {
	var mean spot
	for i := range s.corners {
		mean = mean.plus(spotOf(&s.corners[i]))
	}
	mean = mean.scaled(1 / float64(len(s.corners)))
	centre := s.target.centre()
	s.mean, s.frame = mean.vector(), newFrame(mean, spotOf(&centre), turn)
	s.eyes = s.eyes[:0]
	for i := range s.corners {
		s.eyes = append(s.eyes, s.position(&s.corners[i]))
	}
	s.upright = spot{s.x.z, s.y.z, s.z.z}
	base, rise := s.position(&s.target.base), s.upright.scaled(s.target.height)
	s.rims = append(s.rims[:0], base, base.plus(rise))
	if s.target.drifts() {
		base = base.plus(s.direction(spotOf(&s.target.drift)))
		s.rims = append(s.rims, base, base.plus(rise))
	}
	s.spread = 0
}

// variation is how much the measuring plane differs between the eyes.
type variation struct {
	spread   float64 // the tangent of the angle by which it tilts
	roll     float64 // the tangent of the angle by which a level square rolls
	farthest float64 // the greatest distance to it
}

func (s *screen) variation() (v variation) {
	for i := 0; i < len(s.rims); i += 2 {
		centre := s.rims[i].plus(s.rims[i+1]).scaled(0.5)
		for _, eye := range s.eyes {
			view := centre.minus(eye)
			v.spread = max(v.spread, (view.x*view.x+view.y*view.y)/max(view.z*math.Abs(view.z), 1e-12))
			v.roll = max(v.roll, math.Abs(s.upright.z*view.x)/max(s.upright.y*view.z-s.upright.z*view.y, 1e-12))
			v.farthest = max(v.farthest, view.dot(view))
		}
	}
	v.spread, v.farthest = math.Sqrt(v.spread), math.Sqrt(v.farthest)
	return v
}

// nearestDepth is the z of the foremost eye.
func (s *screen) nearestDepth() float64 {
	z := s.eyes[0].z
	for _, eye := range s.eyes[1:] {
		z = max(z, eye.z)
	}
	return z
}

// placeForEye makes the screen the measuring plane of its single eye.
func (s *screen) placeForEye() {
	s.place(0)
	s.half, s.exact = triedSquare/2, true
	s.window = s.window.grown(-s.half)
}

// placeForPatch puts the screen at a depth, and reports whether it catches all that
// the eyes could see. The square shrinks by as much as the eyes' views of it differ.
func (s *screen) placeForPatch(depth float64, v variation) bool {
	room := depth - s.nearestDepth()
	s.spread = v.spread
	slope := s.place(depth)
	squeeze := 1 - slope*v.spread
	if room <= 0 || !(squeeze > 0) {
		return false
	}
	angular, roll, tilt := wantedSquare/2/v.farthest, min(v.roll, 1), math.Sqrt2*v.spread
	stretch := (1+roll)/length(1, roll) + tilt*((slope+v.spread)/squeeze+angular)
	s.half, s.exact = angular*room*squeeze/length(1, v.spread)/stretch, false
	s.window = s.window.grown(-s.half)
	return true
}

// place fits the window round the target's outline, and returns the steepest slope of a ray to it.
func (s *screen) place(depth float64) float64 {
	s.depth, s.sides = depth, s.sides[:0]
	s.shadows = append(s.shadows[:0], make([]shadow, len(s.obstacles))...)
	right, rightSlope := s.reach(point{1, 0})
	left, leftSlope := s.reach(point{-1, 0})
	top, topSlope := s.reach(point{0, 1})
	bottom, bottomSlope := s.reach(point{0, -1})
	s.window = rect{point{-left, -bottom}, point{right, top}}
	return min(length(max(rightSlope, leftSlope), max(topSlope, bottomSlope)), s.field())
}

// field is the steepest slope, in this frame, that is within some eye's field.
func (s *screen) field() float64 {
	if field*s.spread >= 1 {
		return math.Inf(1)
	}
	return (field + s.spread) / (1 - field*s.spread)
}

// reach is how far the target's outline extends over the screen in a unit
// direction, from any eye, and the slope of the steepest ray that way.
func (s *screen) reach(m point) (reach, steepest float64) {
	// The slope t of a plane that touches a rim solves (across - t·ahead)² = r²·|m - t·z|², with the last vector levelled.
	rr, mUp, zUp := s.target.radius*s.target.radius, m.x*s.upright.x+m.y*s.upright.y, s.upright.z
	mm, mz, zz := rr*(1-mUp*mUp), -rr*mUp*zUp, rr*(1-zUp*zUp)
	reach, steepest = math.Inf(-1), math.Inf(-1)
	astride := false
	for _, eye := range s.eyes {
		slope := math.Inf(-1)
		for _, rim := range s.rims {
			across, ahead := m.x*(rim.x-eye.x)+m.y*(rim.y-eye.y), rim.z-eye.z
			a, b, c := ahead*ahead-zz, across*ahead-mz, across*across-mm
			t := (b + math.Sqrt(max(b*b-a*c, 0))) / a
			if a <= 0 || ahead <= 0 {
				astride = true
				if across > t*ahead {
					continue
				}
			}
			if t > slope {
				slope = t
			}
		}
		reach, steepest = max(reach, m.x*eye.x+m.y*eye.y+slope*(s.depth-eye.z)), max(steepest, slope)
	}
	if astride && !s.outlineWithin(halfPlane{m, reach}) || steepest > s.field() {
		reach, steepest = math.Inf(-1), s.field()
		for _, eye := range s.eyes {
			reach = max(reach, m.x*eye.x+m.y*eye.y+steepest*(s.depth-eye.z))
		}
	}
	return reach, steepest
}

// outlineWithin reports whether the whole target is behind the plane from each eye through a half-plane's edge.
func (s *screen) outlineWithin(h halfPlane) bool {
	for i, eye := range s.eyes {
		n := s.tableDirection(spot{h.normal.x, h.normal.y, h.excess(point{eye.x, eye.y}) / (s.depth - eye.z)}).vector()
		if _, greatest := s.target.span(&n); !(greatest <= dot(&n, &s.corners[i])+1e-6) {
			return false
		}
	}
	return true
}

// trim gives a half-plane, tight to the target's outline, that holds the centre of every square
// within the outline but not the one given. It gives none if that square may be within it.
func (s *screen) trim(centre point) (inside halfPlane, found, sticksOut bool) {
	eye, half := s.position(&s.mean), s.half*provenSquare/triedSquare
	for _, corner := range [...]point{{-half, -half}, {half, half}, {half, -half}, {-half, half}} {
		ray := s.tableDirection(spot{centre.x + corner.x, centre.y + corner.y, s.depth}.minus(eye)).vector()
		if normal, missed := s.target.missedBy(&s.mean, &ray); missed {
			n := s.direction(spotOf(&normal))
			m := point{n.x, n.y}.scaled(1 / length(n.x, n.y))
			reach, _ := s.reach(m)
			inside, sticksOut = halfPlane{m, reach - s.half*(math.Abs(m.x)+math.Abs(m.y))}, true
			if inside.excess(centre) > (s.half-half)/2 {
				return inside, true, true
			}
		}
	}
	return inside, false, sticksOut
}
