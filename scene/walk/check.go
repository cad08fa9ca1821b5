package walk

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// stride is the distance between the spots along a leg at which support is tested. Collisions are found exactly.
const stride = 2 * scene.Contact

// Check returns the first obstruction on a route, or nil if each leg is legal in its own mode and stance
// and the figure may stay where it ends. Only a Climb may end holding on to a wall. It judges
// neither length nor which modes may be mixed.
func (g Ground) Check(route scene.Route) *Obstruction {
	g.Walker.Pose = route.Start
	return g.mover().check(route)
}

// move is a leg that covers some distance.
type move struct {
	from, to mgl64.Vec3
	mode     scene.Mode
	prone    bool
}

func movesOf(route scene.Route) (moves []move) {
	from := route.Start.At
	for _, leg := range route.Legs {
		if leg.At != from {
			moves = append(moves, move{from, leg.At, leg.Mode, leg.Prone})
		}
		from = leg.At
	}
	return moves
}

func (m *mover) check(route scene.Route) *Obstruction {
	moves, end := movesOf(route), route.End()
	for i, step := range moves {
		m := m.inStance(step.prone)
		if !m.inBounds(step.from) || !m.inBounds(step.to) {
			return m.outOfBounds(step)
		}
		if stop := nearest(step.from, m.collision(step.from, step.to), m.stopped(step, i == len(moves)-1), m.unfounded(moves, i)); stop != nil {
			return stop
		}
	}
	m = m.inStance(end.Prone)
	stop := m.fits(end.At)
	if stop != nil && (len(moves) == 0 || moves[len(moves)-1].mode == scene.Climb) && m.holding(end.At) {
		return nil
	}
	return stop
}

func (m *mover) inStance(prone bool) *mover {
	if m.Walker.Prone == prone {
		return m
	}
	g := m.Ground
	g.Walker.Prone = prone
	return g.mover()
}

// nearest is the first of some obstructions, any of which may be nil, along a leg.
func nearest(from mgl64.Vec3, stops ...*Obstruction) (first *Obstruction) {
	for _, stop := range stops {
		if stop != nil && (first == nil || stop.At.Sub(from).Len() < first.At.Sub(from).Len()-scene.Grain) {
			first = stop
		}
	}
	return first
}

func (m *mover) inBounds(at mgl64.Vec3) bool {
	return m.onTable(flat(at)) && at[2] >= -legalDepth && at[2] < scene.Sky
}

func (m *mover) outOfBounds(step move) *Obstruction {
	if m.onTable(flat(step.from)) && m.onTable(flat(step.to)) {
		return Obstruction{Kind: Unsupported}.at(step.to)
	}
	return Obstruction{Kind: OffTable}.at(step.to)
}

// collision is the first scenery that the walker runs into on a straight move.
func (m *mover) collision(from, to mgl64.Vec3) (stop *Obstruction) {
	for _, b := range m.bodiesAlong(flat(from), flat(to)) {
		if share, struck := b.strikes(from, to, m.height); struck {
			stop = nearest(from, stop, b.cause.at(between(from, to, share)))
		}
	}
	return stop
}

// stopped finds an enemy or a zone that the walker runs into, or touches and then goes on.
func (m *mover) stopped(step move, last bool) (stop *Obstruction) {
	for _, b := range m.stoppers {
		enters, leaves, touched := b.during(step.from, step.to, m.height, -scene.Contact)
		if !touched {
			continue
		}
		_, _, overlaps := b.during(step.from, step.to, m.height, legalDepth)
		leaving := enters == 0 && m.touches(b, m.Walker.At)
		if overlaps || !leaving && (!last || leaves < 1) {
			stop = nearest(step.from, stop, b.cause.at(between(step.from, step.to, enters)))
		}
	}
	return stop
}

// unfounded finds where a move has nothing to bear it that suits its mode.
func (m *mover) unfounded(moves []move, i int) *Obstruction {
	switch step := moves[i]; step.mode {
	case scene.Walk, scene.Vault:
		return m.unborne(step)
	case scene.Ladder:
		return step.firstWithout(NoLadder, func(at mgl64.Vec3) bool { return m.ladderAt(at) != nil })
	case scene.Climb:
		return m.unheld(step, runAbout(moves, i))
	case scene.Jump:
		return m.bent(step, runAbout(moves, i))
	default:
		return Obstruction{Kind: Unsupported}.at(step.from)
	}
}

// firstWithout finds where something that a move needs gives out.
func (s move) firstWithout(kind Kind, has func(mgl64.Vec3) bool) *Obstruction {
	length := s.to.Sub(s.from).Len()
	strides := math.Ceil(length / stride)
	for i := range int(strides) + 1 {
		if share := float64(i) / strides; !has(between(s.from, s.to, share)) {
			share = lastWhere(max(share-1/strides, 0), share, scene.Grain/length, func(share float64) bool { return has(between(s.from, s.to, share)) })
			return Obstruction{Kind: kind}.at(between(s.from, s.to, share))
		}
	}
	return nil
}

func (m *mover) unborne(step move) *Obstruction {
	switch {
	case step.mode == scene.Walk && max(step.from[2], step.to[2]) <= uneven:
		return nil
	case step.mode == scene.Walk:
		return step.firstWithout(Unsupported, m.borne)
	case m.gait(step.from, step.to) == scene.Vault && m.borne(step.from) && m.borne(step.to) && math.Abs(step.to[2]-step.from[2]) <= m.height+legalDepth:
		return nil
	}
	return Obstruction{Kind: Unsupported}.at(step.from)
}

// gait is the mode of a move that keeps to the scenery's surface.
func (m *mover) gait(from, to mgl64.Vec3) scene.Mode {
	run, middle := flat(from).distance(flat(to)), between(from, to, 0.5)
	if math.Abs(to[2]-from[2]) <= steepest*run {
		return scene.Walk
	}
	if f := m.floorAt(m.bodiesAt(flat(middle)), flat(middle), middle[2]); run > scene.Contact && f.on != nil && f.on.stairs {
		return scene.Walk
	}
	return scene.Vault
}

// runAbout is the moves next to one that are in its mode or are vaults: the whole of a climb or a jump.
func runAbout(moves []move, i int) []move {
	belongs := func(j int) bool {
		return j >= 0 && j < len(moves) && (moves[j].mode == moves[i].mode || moves[j].mode == scene.Vault)
	}
	first, last := i, i
	for belongs(first - 1) {
		first--
	}
	for belongs(last + 1) {
		last++
	}
	return moves[first : last+1]
}

// unheld finds where a climber has neither a wall nor its edge, or is on the level other than at an end of the climb.
func (m *mover) unheld(step move, climb []move) *Obstruction {
	start, end := climb[0].from, climb[len(climb)-1].to
	return nearest(step.from,
		step.firstWithout(NoHold, func(at mgl64.Vec3) bool {
			if _, held := m.wallAt(at); held {
				return true
			}
			_, rests := m.rests(at)
			return rests
		}),
		step.firstWithout(ClimbEnded, func(at mgl64.Vec3) bool {
			return flat(at).distance(flat(start)) <= relief || flat(at).distance(flat(end)) <= relief || !m.stands(at)
		}))
}

// bent finds where a jump leaves its heading or curves upwards, as it would to take off from a second surface.
func (m *mover) bent(step move, jump []move) *Obstruction {
	const slack = 10 * scene.Grain
	start, end := flat(jump[0].from), flat(jump[len(jump)-1].to)
	jump = slices.DeleteFunc(slices.Clone(jump), func(s move) bool { return s.mode != scene.Jump })
	i := slices.Index(jump, step)
	if m.NoRise && step.to[2] > jump[0].from[2]+uneven {
		return Obstruction{Kind: RisingJump}.at(step.from)
	}
	if to := flat(step.to); !m.Steers && (to.distance(to.nearestOn(flat(step.from), end)) > slack || to.distance(to.nearestOn(start, end)) > slack) {
		return Obstruction{Kind: BentJump}.at(step.from)
	}
	if i > 0 && !m.Steers {
		pitch := func(s move) float64 { return math.Atan2(s.to[2]-s.from[2], flat(s.from).distance(flat(s.to))) }
		shorter := min(step.to.Sub(step.from).Len(), jump[i-1].to.Sub(jump[i-1].from).Len())
		if jump[i-1].to != step.from || pitch(step) > pitch(jump[i-1])+slack/shorter {
			return Obstruction{Kind: BentJump}.at(step.from)
		}
	}
	if i == len(jump)-1 && !m.borne(step.to) {
		return Obstruction{Kind: Unsupported}.at(step.to)
	}
	return nil
}

func (m *mover) fits(at mgl64.Vec3) *Obstruction {
	if stop := m.crowded(at); stop != nil {
		return stop
	}
	if m.stands(at) || m.restsOnLadder(at) {
		return nil
	}
	if f := m.floorAt(m.bodiesAt(flat(at)), flat(at), at[2]); at[2]-f.z > scene.Contact {
		return Obstruction{Kind: Unsupported}.at(at)
	} else if f.barred() {
		return f.on.cause.at(at)
	}
	return Obstruction{Kind: Overhang}.at(at)
}

func (m *mover) holding(at mgl64.Vec3) bool {
	if m.crowded(at) != nil || m.stands(at) || m.restsOnLadder(at) {
		return false
	}
	_, held := m.wallAt(at)
	return held
}

// crowded finds what takes up the space that the walker would stay in.
func (m *mover) crowded(at mgl64.Vec3) *Obstruction {
	if !m.inBounds(at) {
		return m.outOfBounds(move{from: at, to: at})
	}
	if stop := m.collision(at, at); stop != nil {
		return stop
	}
	if b := m.inGate(at); b != nil {
		return b.cause.at(at)
	}
	for _, figures := range [][]*body{m.stoppers, m.allies} {
		for _, b := range figures {
			if b.cause.Kind != Difficult && b.holds(at, m.height, legalDepth) {
				return b.cause.at(at)
			}
		}
	}
	return nil
}

// inGate finds scenery that the walker overlaps only because a gate lets it through.
func (m *mover) inGate(at mgl64.Vec3) *body {
	for _, b := range m.bodiesAt(flat(at)) {
		if b.ducked > 0 && b.holds(at, m.height+b.ducked, legalDepth) {
			return b
		}
	}
	return nil
}
