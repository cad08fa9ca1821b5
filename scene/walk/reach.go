package walk

import (
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// lookAhead is how far past the allowance Towards plans, so as not to walk into a dead end.
const lookAhead = 6 * scene.Inch

// Reach is where a walker can go within an allowance. Any goroutine may use it.
// A walker whose start is obstructed, other than by an ally, can go nowhere.
type Reach struct {
	ground    Ground
	allowance float64
	allies    field
	near      *search // nil if the walker is stuck
	far       func() *search
}

// Reach finds the shortest ways from where the walker stands, in its present stance.
func (g Ground) Reach(allowance float64) *Reach {
	r := &Reach{ground: g, allowance: allowance, allies: g.allies()}
	if allowance >= 0 && g.checkLeg(g.Walker.At, g.Walker.At) == nil {
		horizon := allowance + pastEdge
		r.near = newSearch(g, horizon)
		r.far = sync.OnceValue(func() *search { return newSearch(g, horizon+lookAhead) })
	}
	return r
}

// Path gives the waypoints, after the start, of the shortest legal way to a
// spot. It reports false if there is none within the allowance.
func (r *Reach) Path(to mgl64.Vec3) ([]mgl64.Vec3, bool) {
	to = scene.Round(to)
	if r.near == nil || to.Z() != 0 || !r.ground.overTable(flat(to)) {
		return nil, false
	}
	line := r.near.lineTo(flat(to))
	if line == nil || !r.legal(line) {
		return nil, false
	}
	return line.waypoints(), true
}

// Towards is the path to where p settles, if that is within reach. Otherwise it
// goes as far as it may on the way there, or on the way to the nearest spot that
// can be walked to. It is empty if the walker can get no nearer.
func (r *Reach) Towards(p mgl64.Vec3) []mgl64.Vec3 {
	goal, fits := r.ground.Settle(p)
	if !fits || r.near == nil {
		return nil
	}
	if path, ok := r.Path(goal); ok {
		return path
	}
	far := r.far()
	line := far.lineTo(flat(goal))
	if line == nil {
		line = far.lineTo(far.nearest(flat(goal)))
	}
	// The way may end on an ally, and then it backs off.
	const step = 0.25
	for distance := min(r.allowance, line.length()); distance > 0; distance -= step {
		if part := line.upTo(distance); r.legal(part) {
			return part.waypoints()
		}
	}
	return nil
}

func (s *search) lineTo(p point) polyline {
	if gap := s.field.gap(p, 0); gap >= -legalDepth {
		if way := s.shortest(p, gap); way != nil {
			return s.trace(way)
		}
	}
	return nil
}

// legal holds a line to the allowance and to what Check asks.
func (r *Reach) legal(line polyline) bool {
	if end := line[len(line)-1]; line.length() > r.allowance || !r.allies.clear(end, end, legalDepth) {
		return false
	}
	for i := 1; i < len(line); i++ {
		if !r.near.field.clear(line[i-1], line[i], legalDepth) {
			return false
		}
	}
	return true
}

func (l polyline) waypoints() []mgl64.Vec3 { return l.onTable()[1:] }

func (l polyline) onTable() []mgl64.Vec3 {
	points := make([]mgl64.Vec3, len(l))
	for i, p := range l {
		points[i] = p.onTable()
	}
	return points
}
