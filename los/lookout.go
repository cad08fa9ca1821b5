package los

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// briefestLoss is how short a loss of sight or of cover along a route may be and go unnoticed.
const briefestLoss = 0.5

// lookout is a search in one direction, in which the mover can be put anywhere on a sweep.
type lookout struct {
	*search
	looker looker

	part           scene.Stretch
	watcher, swept cylinder
	gathered       *search
	// mover is the mover's cylinder within the search, once that has begun, and start is its base at the start of the sweep.
	mover *cylinder
	start mgl64.Vec3
}

// share readies the lookout for a sweep, whose obstacles have been gathered.
func (out *lookout) share(gathered *search, part scene.Stretch, watcher, swept cylinder) {
	*out = lookout{search: out.search, looker: out.looker, part: part, watcher: watcher, swept: swept, gathered: gathered}
}

// cover makes the mover drift over a stretch of the sweep.
func (out *lookout) cover(stretch scene.Stretch) {
	if out.mover == nil {
		out.between, out.nearMesh = append(out.between[:0], out.gathered.between...), out.gathered.nearMesh
		out.begin(out.looker.viewerAndTarget(out.watcher, out.swept))
		out.mover = [...]*cylinder{theWatcher: &out.screen.target, theMover: &out.eyes.cylinder}[out.looker]
		out.start = out.mover.base
	}
	pace := out.swept.drift.Mul(1 / max(out.part.To-out.part.From, 1e-12))
	out.mover.base, out.mover.drift = out.start.Add(pace.Mul(stretch.From-out.part.From)), pace.Mul(stretch.To-stretch.From)
}

// movingEye is a way of looking that can be tried anywhere on the route.
type movingEye struct {
	known      bool
	looker     looker
	offset     mgl64.Vec3 // from the looker's base
	turn, blur float64
	// line is a sight that the mover has had. Through a peephole it lasts only for an eye that stays on it.
	line Sight
}

// moving makes an eye of the looker, as it now stands, go with it.
func (out *lookout) moving(eye mgl64.Vec3, turn, blur float64) movingEye {
	return movingEye{known: true, looker: out.looker, offset: eye.Sub(out.eyes.base), turn: turn, blur: blur}
}

// sighting is what an eye sees at a distance along the route.
type sighting struct {
	Sight
	distance float64
}

func (out *lookout) tryAt(eye *movingEye, distance float64) sighting {
	out.cover(scene.Stretch{From: distance, To: distance})
	sight := out.try(out.eyes.nearest(eye.offset), eye.turn, eye.blur)
	if !sight.Seen && eye.line.Seen {
		if onLine, meets := out.eyes.leaving(eye.line.Eye, eye.line.Aim); meets {
			sight = out.try(onLine, eye.turn, eye.blur)
		}
	}
	return sighting{sight, distance}
}

// follow tries an eye at an unsettled distance. If it has sight, it settles as much of the route as the eye keeps it for.
func (v *survey) follow(eye movingEye, distance float64) (seen bool) {
	out := &v.lookouts[eye.looker]
	here := out.tryAt(&eye, distance)
	if !here.Seen {
		return false
	}
	if eye.looker == theMover {
		eye.line = here.Sight
	}
	i := slices.IndexFunc(v.unsettled, func(s scene.Stretch) bool { return distance <= s.To })
	towards := func(bound float64) float64 {
		if bound == distance {
			return bound
		}
		return out.lasts(&eye, here, out.tryAt(&eye, bound))
	}
	v.settle(scene.Stretch{From: towards(v.unsettled[i].From), To: towards(v.unsettled[i].To)}, i)
	v.lastEye = eye
	return true
}

// lasts is the distance up to which an eye keeps its sight, going from one sighting towards another.
func (out *lookout) lasts(eye *movingEye, from, to sighting) float64 {
	if lost := to.distance; !to.Seen {
		to = from
		narrow(from.distance, lost, func(distance float64) bool {
			there := out.tryAt(eye, distance)
			if there.Seen {
				to = there
			}
			return there.Seen
		})
	}
	if math.Abs(to.distance-from.distance) < briefestLoss || out.slides(&from.Sight, &to.Sight) {
		return to.distance
	}
	middle := out.tryAt(eye, (from.distance+to.distance)/2)
	if end := out.lasts(eye, from, middle); end != middle.distance {
		return end
	}
	return out.lasts(eye, middle, to)
}

// slides reports whether one proof of sight can slide into another without meeting an obstacle.
func (out *lookout) slides(a, b *Sight) bool {
	const sameView = 0.98 // the cosine of the most that the view may swing
	ahead := view(a)
	if ahead.Dot(view(b)) < sameView {
		return false
	}
	var memory [10]mgl64.Vec3
	lines := convex{points: appendPyramid(appendPyramid(memory[:0], a), b)}
	across, above := a.Square[1].Sub(a.Square[0]), a.Square[2].Sub(a.Square[1])
	slabs := [...]slab{slabRound(across, lines.points), slabRound(above, lines.points)}
	for i := range out.screen.obstacles {
		o := &out.screen.obstacles[i]
		if missesAny(slabs[:], o) || o.divide.Distance(a.Eye) >= 0 && o.divide.Distance(b.Eye) >= 0 {
			continue
		}
		if _, isApart := o.apart(&lines, 0); !isApart {
			return false
		}
	}
	return true
}

func view(s *Sight) mgl64.Vec3 { return s.Aim.Sub(s.Eye).Normalize() }

func appendPyramid(points []mgl64.Vec3, s *Sight) []mgl64.Vec3 {
	return append(append(points, s.Eye), s.Square[:]...)
}
