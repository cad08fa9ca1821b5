package los

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
	ground "firelane/scene/walk"
)

const longestReach = 20 * scene.Inch

// ErrStuck is why a mover has no spots at all.
var ErrStuck = errors.New("its base overlaps scenery or an enemy, or is not wholly supported")

// Pie asks where a figure can go to have LoF to one enemy while others have none to it.
type Pie struct {
	// Mover keeps its stance and ends on its level, and sees all round as any figure that moves does.
	Mover scene.Figure
	Reach float64
	// Target is the enemy to see.
	Target     scene.Figure
	HiddenFrom []scene.Figure
	// Allies may be walked through. Every other figure on the board is kept clear of.
	Allies []scene.FigureID
	// Opaque has the zones that blind an enemy to stay hidden from, for any whose visor makes them differ from the board's.
	Opaque map[scene.FigureID][]*scene.Zone
}

// Slice is a spot that does what a Pie asks. Judge bears it out.
type Slice struct {
	// Route is the shortest legal way there. It ends facing the target.
	Route scene.Route
	// Sliver is the line, along scenery or across the line of fire, all of which would do as well. The spot is its middle.
	Sliver []mgl64.Vec3
	// Slack is how far the base may be off the spot, either way along the sliver.
	Slack float64
	// Cover is whether the mover has Partial Cover against the target there.
	Cover bool
	// SeenOnTheWay lists those to stay hidden from who have LoF to some part of the route.
	SeenOnTheWay []scene.FigureID
}

// SlicePie finds a few spots, well apart, that do what is asked. Those in cover come first,
// then those with a hidden way there, then the nearest.
//
// The spots lie in wedges that are often a millimetre wide. A wedge runs on to the edge of the reachable
// area, which is also where cover is, so the search is Along that edge, and along lines across the area.
// It may miss a sliver of under 0.5 mm. Progress is as for SightMap.
func SlicePie(ctx context.Context, board Board, pie Pie, progress func(done, of int)) ([]Slice, error) {
	if err := pie.check(); err != nil {
		return nil, err
	}
	pie.Mover.AllRound = true
	floor := board.Ground(pie.Mover, pie.Allies)
	if stop := floor.Fits(floor.Walker.At); stop != nil && stop.Kind != ground.Occupied {
		return nil, fmt.Errorf("%s cannot move: %w", pie.Mover.ID, ErrStuck)
	}
	s := slicer{Pie: pie, board: board, reach: floor.Reach(pie.Reach)}
	s.edges = edgeLanes(s.reach.Area().Outline, pie.Mover.At.Z())
	found := s.choose(ctx, s.search(ctx, slices.Concat(s.edges, s.crossLanes()), progress))
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	slices.SortStableFunc(found, func(a, b Slice) int {
		return cmp.Or(trueFirst(a.Cover, b.Cover), trueFirst(a.SeenOnTheWay == nil, b.SeenOnTheWay == nil), cmp.Compare(a.Route.Walked(), b.Route.Walked()))
	})
	return found, nil
}

func (p Pie) check() error {
	hides := func(id scene.FigureID) bool {
		return slices.ContainsFunc(p.HiddenFrom, func(f scene.Figure) bool { return f.ID == id })
	}
	switch {
	case p.Mover.ID == p.Target.ID || hides(p.Mover.ID):
		return fmt.Errorf("%s cannot be both the mover and an enemy", p.Mover.ID)
	case hides(p.Target.ID):
		return fmt.Errorf("%s cannot be both the enemy to see and one to stay hidden from", p.Target.ID)
	}
	return CheckReach(p.Reach)
}

// CheckReach refuses a reach that SlicePie would.
func CheckReach(reach float64) error {
	if reach > 0 && reach <= longestReach {
		return nil
	}
	return fmt.Errorf("the reach must be more than nothing and at most %.0f inches", longestReach/scene.Inch)
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

type slicer struct {
	Pie
	board Board
	reach *ground.Reach
	edges []lane
}

// sliver is a lane all along which the mover does what is asked.
type sliver struct {
	lane
	cover bool
}

// boardOf is the board as an enemy sees it.
func (s *slicer) boardOf(enemy scene.Figure) Board {
	board := s.board
	if opaque, differs := s.Opaque[enemy.ID]; differs {
		board.Opaque = opaque
	}
	return board
}

// crossLanes runs across the line of fire, at even steps towards the target and away from it.
func (s *slicer) crossLanes() (lanes []lane) {
	const steps = 5
	ahead := scene.Heading(s.Target.At.Sub(s.Mover.At).Vec2()).Vector().Vec3(0)
	for step := 1 - steps; step < steps; step++ {
		through := s.Mover.At.Add(ahead.Mul(s.Reach * float64(step) / steps))
		lanes = append(lanes, lanesAcross(s.edges, through, through.Add(ahead))...)
	}
	return lanes
}

// search finds the slivers of some lanes. One that is in cover is also part of a longer one that need not be.
func (s *slicer) search(ctx context.Context, lanes []lane, progress func(done, of int)) (slivers []sliver) {
	var pieces []lane
	starts := []int{0}
	for _, l := range lanes {
		pieces = append(pieces, l.pieces()...)
		starts = append(starts, len(pieces))
	}
	useful, covered := make([][]lane, len(pieces)), make([][]lane, len(pieces))
	inParallel(ctx, len(pieces), progress, func(i int) { useful[i], covered[i] = s.sift(pieces[i]) })
	for i := range lanes {
		for _, l := range joined(slices.Concat(covered[starts[i]:starts[i+1]]...)) {
			slivers = append(slivers, sliver{l, true})
		}
		for _, l := range joined(slices.Concat(useful[starts[i]:starts[i+1]]...)) {
			slivers = append(slivers, sliver{l, false})
		}
	}
	return slivers
}

// sift finds the parts of a straight lane that do what is asked, and the parts of those that are in cover.
func (s *slicer) sift(piece lane) (useful, covered []lane) {
	along := func(l lane, watcher scene.Figure) Passage {
		return s.boardOf(watcher).Along(s.Mover, l.route(s.Mover.Pose), watcher)
	}
	useful = piece.within(along(piece, s.Target).Sees)
	if useful == nil {
		return nil, nil
	}
	for _, watcher := range s.likeliestFirst(useful[0].middle()) {
		var hidden []lane
		for _, l := range useful {
			hidden = append(hidden, l.outside(along(l, watcher).Seen)...)
		}
		useful = hidden
	}
	// Cover is worth having against an enemy that has yet to turn round.
	turned := s.Target
	turned.AllRound = true
	for _, l := range useful {
		covered = append(covered, l.outside(along(l, turned).Exposed)...)
	}
	return useful, covered
}

// likeliestFirst orders those to stay hidden from. One who sees a spot often rules out all round it, which spares proving the others blind.
func (s *slicer) likeliestFirst(at mgl64.Vec3) []scene.Figure {
	mover := s.Mover
	mover.At = at
	first := max(0, slices.IndexFunc(s.HiddenFrom, func(f scene.Figure) bool { return s.boardOf(f).exposure(f, mover) != Unseen }))
	return slices.Concat(s.HiddenFrom[first:], s.HiddenFrom[:first])
}

// choose makes spots of the best slivers: in cover, then wide enough to hit easily, then near.
func (s *slicer) choose(ctx context.Context, slivers []sliver) (found []Slice) {
	const (
		most  = 5
		ample = 4.0 // millimetres of sliver
	)
	slices.SortStableFunc(slivers, func(a, b sliver) int {
		away := func(l sliver) float64 { return l.middle().Sub(s.Mover.At).Len() }
		return cmp.Or(trueFirst(a.cover, b.cover), trueFirst(a.length() >= ample, b.length() >= ample), cmp.Compare(away(a), away(b)))
	})
	apart := max(2*s.Mover.Radius(), s.Reach/3)
	isNew := func(l lane) bool {
		return !slices.ContainsFunc(found, func(other Slice) bool { return other.Route.End().At.Sub(l.middle()).Len() < apart })
	}
	for _, candidate := range slivers {
		if len(found) == most || ctx.Err() != nil {
			break
		}
		if !isNew(candidate.lane) {
			continue
		}
		if !candidate.cover {
			candidate.lane = s.squared(ctx, candidate.lane)
		}
		if slice, holds := s.prove(candidate.lane); holds && isNew(candidate.lane) {
			found = append(found, slice)
		}
	}
	return found
}

// squared is the sliver through the middle of another that runs across the line of fire. A slanting one would overstate the slack.
func (s *slicer) squared(ctx context.Context, l lane) lane {
	middle := l.middle()
	holdsMiddle := func(l lane) bool {
		route := l.route(scene.Pose{})
		return route.At(route.Nearest(middle)).At.Sub(middle).Len() < resolution
	}
	across := slices.DeleteFunc(lanesAcross(s.edges, middle, s.Target.At), func(l lane) bool { return !holdsMiddle(l) })
	for _, found := range s.search(ctx, across, nil) {
		if !found.cover && holdsMiddle(found.lane) {
			return found.lane
		}
	}
	return l
}

// prove puts the middle of a sliver to the walk and to Judge.
func (s *slicer) prove(l lane) (slice Slice, holds bool) {
	legs, reached := s.reach.Path(l.middle())
	if !reached {
		return slice, false
	}
	route := scene.Route{Start: s.Mover.Pose, Legs: legs}
	there := s.Mover.Posed(route.End())
	there.Facing = scene.Heading(s.Target.At.Sub(there.At).Vec2())
	sees, seen := s.board.JudgeBoth(there, s.Target)
	if !sees.LoF || slices.ContainsFunc(s.HiddenFrom, func(watcher scene.Figure) bool { return s.boardOf(watcher).Judge(watcher, there).LoF }) {
		return slice, false
	}
	slice = Slice{Route: route.Then(scene.Leg{Pose: there.Pose, Mode: scene.Walk}), Sliver: l, Slack: l.length() / 2, Cover: seen.Cover == PartialCover}
	for _, watcher := range s.HiddenFrom {
		if s.boardOf(watcher).Along(s.Mover, route, watcher).Seen != nil {
			slice.SeenOnTheWay = append(slice.SeenOnTheWay, watcher.ID)
		}
	}
	return slice, true
}
