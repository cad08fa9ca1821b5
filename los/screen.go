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
	rims    []spot  // the centres of the target's caps
	upright spot    // the table's z axis
	spread  float64 // the tangent of the most that any eye's view differs from the frame's
	blur    float64 // how roughly Models may be drawn
	exact   bool    // whether there is one eye, and an opening is to be a proof
	surplus float64 // by how much a square must exceed the wanted one for a patch not to be blind

	depth  float64 // the screen's z, which is 0 on the measuring plane
	half   float64 // half the side of a square that any square in sight would cover on the screen
	window rect    // holds the centre of any such square

	shadows  []shadow // one for each obstacle, cast when first needed
	sides    []halfPlane
	casting  casting
	polygons polygons
	lastFind int   // the obstacle that covered the last point
	open     point // the last point looked at, which is the opening if there is one
	modelHid bool  // whether a Model has hidden anything

	// The mean eye as a set of one, for blame.
	meanCorner [1]mgl64.Vec3
	meanEye    [1]spot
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
	angular, roll, tilt := (wantedSquare+s.surplus)/2/v.farthest, min(v.roll, 1), math.Sqrt2*v.spread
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
	return min(length(max(rightSlope, leftSlope), max(topSlope, bottomSlope)), s.widestSlope())
}
