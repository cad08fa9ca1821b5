package audit

import (
	"cmp"
	"context"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/los"
	"firelane/scene"
)

const (
	shownLanes, shownSnipers = 5, 3
	// lanesApart is how far an end of one lane must be from another's for both to be shown.
	lanesApart = 8 * scene.Inch
	// mostPerches bounds the raised places that watch from a deployment zone, and mostDecks those tried for snipers.
	mostPerches, mostDecks = 32, 24
)

// inSight keeps the lines along which a trooper has LoF to the target.
func (a *audit) inSight(ctx context.Context, target scene.Figure, lines []Line) (open []Line, err error) {
	seen, err := los.NewBoard(a.table, nil).InSight(ctx, trooper, target, lines)
	for i, line := range lines {
		if seen[i] {
			open = append(open, line)
		}
	}
	return open, err
}

func linesBetween(from, to []mgl64.Vec3) (lines []Line) {
	for _, a := range from {
		for _, b := range to {
			lines = append(lines, Line{a, b})
		}
	}
	return lines
}

// span is the range between troopers at the ends of a line.
func span(l Line) float64 { return max(l[0].Sub(l[1]).Len()-2*trooper.Radius(), 0) }

func longestFirst(a, b Line) int {
	return cmp.Compare(b[0].Sub(b[1]).LenSqr(), a[0].Sub(a[1]).LenSqr())
}

// withLanes adds, from lines in order of length, those that are not much like a lane that the item has.
func (i *Item) withLanes(lines []Line) {
	near := func(a, b mgl64.Vec3) bool { return a.Sub(b).Len() < lanesApart }
	for _, l := range lines {
		alike := func(o Line) bool { return near(l[0], o[0]) && near(l[1], o[1]) || near(l[0], o[1]) && near(l[1], o[0]) }
		if len(i.Lines) < shownLanes && !slices.ContainsFunc(i.Lines, alike) {
			i.Lines, i.Length = append(i.Lines, l), max(i.Length, span(l))
		}
	}
}

// compareZones finds the lanes between the deployment zones, and what is hidden from them and from the roofs in each.
func (a *audit) compareZones(ctx context.Context) error {
	posts := [2][]mgl64.Vec3{within(a.zones[0], a.posts), within(a.zones[1], a.posts)}
	lanes, err := a.inSight(ctx, trooper, linesBetween(posts[0], posts[1]))
	if err != nil {
		return err
	}
	for i := range a.zones {
		perches := a.perches(a.zones[1-i])
		standing, err := a.hiddenFrom(ctx, perches, trooper, unreached(posts[i], lanes))
		if err != nil {
			return err
		}
		prone, err := a.hiddenFrom(ctx, slices.Concat(perches, posts[1-i]), trooper.Posed(scene.Pose{Prone: true}), posts[i])
		if err != nil {
			return err
		}
		a.hidden[i] = share(len(prone), len(posts[i]))
		a.add(Item{
			Kind: Shelter, Side: scene.Side(i + 1), Share: a.hidden[i], Standing: share(len(standing), len(posts[i])),
			Limit: leastHidden, Spots: prone, Pitch: a.postPitch,
		}, a.hidden[i] < leastHidden)
	}
	item := Item{Kind: CrossLanes, Share: share(len(lanes), len(posts[0])*len(posts[1])), Limit: mostCrossLanes}
	slices.SortStableFunc(lanes, longestFirst)
	item.withLanes(lanes)
	a.add(item, item.Share > mostCrossLanes)
	return nil
}

// hiddenFrom is the places at which no watcher has LoF to the target. Asking a few watchers at a time rules most places out early.
func (a *audit) hiddenFrom(ctx context.Context, watchers []mgl64.Vec3, target scene.Figure, places []mgl64.Vec3) ([]mgl64.Vec3, error) {
	const batch = 6
	for some := range slices.Chunk(watchers, batch) {
		open, err := a.inSight(ctx, target, linesBetween(some, places))
		if err != nil {
			return nil, err
		}
		places = unreached(places, open)
	}
	return places, nil
}

// unreached is the places at which none of the lines ends.
func unreached(places []mgl64.Vec3, lines []Line) []mgl64.Vec3 {
	ends := map[mgl64.Vec3]bool{}
	for _, l := range lines {
		ends[l[0]], ends[l[1]] = true, true
	}
	return slices.DeleteFunc(slices.Clone(places), func(p mgl64.Vec3) bool { return ends[p] })
}

// perches is the corners of the raised places in a deployment zone.
func (a *audit) perches(zone scene.Box) (perches []mgl64.Vec3) {
	for _, d := range a.decks {
		if part := (deck{places: within(zone, d.places)}); len(part.places) > 0 {
			perches = append(perches, part.corners()...)
		}
	}
	return spread(perches, mostPerches)
}

// findLanes tries the pairs of posts from the longest down, until it has enough lanes or the rest are too short to matter.
func (a *audit) findLanes(ctx context.Context) error {
	const batch = 1024
	item := Item{Kind: Lanes, Limit: leastLane * max(a.table.Size.Elem())}
	var lines []Line
	for i, from := range a.posts {
		for _, to := range a.posts[:i] {
			if l := (Line{from, to}); span(l) >= item.Limit {
				lines = append(lines, l)
			}
		}
	}
	slices.SortFunc(lines, longestFirst)
	for some := range slices.Chunk(lines, batch) {
		open, err := a.inSight(ctx, trooper, some)
		if err != nil {
			return err
		}
		if item.withLanes(open); len(item.Lines) == shownLanes {
			break
		}
	}
	a.add(item, item.Lines == nil)
	return nil
}

// findSnipers tries the corners of the highest decks against a few posts, and then the best of them against all.
func (a *audit) findSnipers(ctx context.Context) error {
	const trialSpacing, finalists = 2.5, 2 * shownSnipers
	decks := slices.DeleteFunc(slices.Clone(a.decks), func(d *deck) bool { return d.height <= trooper.Height() })
	decks = decks[max(len(decks)-mostDecks, 0):]
	var spots []Item
	for _, d := range decks {
		for _, corner := range d.corners() {
			spots = append(spots, Item{Kind: Sniper, Pieces: []scene.PieceID{d.piece.id}, Spots: []mgl64.Vec3{corner}, Pitch: a.pitch, Limit: mostCommanded})
		}
	}
	spots, err := a.bestSpots(ctx, spots, a.thinned(a.posts, a.postPitch*trialSpacing), finalists)
	if err != nil {
		return err
	}
	if spots, err = a.bestSpots(ctx, spots, a.posts, shownSnipers); err != nil {
		return err
	}
	for _, spot := range spots {
		for i, zone := range a.zones {
			if len(within(zone, spot.Spots)) > 0 {
				spot.Side = scene.Side(i + 1)
			}
		}
		a.add(spot, spot.Share > mostCommanded)
	}
	return nil
}

// bestSpots keeps the spots that see the most of the targets, and no two on one piece.
func (a *audit) bestSpots(ctx context.Context, spots []Item, targets []mgl64.Vec3, most int) (best []Item, err error) {
	for i := range spots {
		if spots[i].Lines, err = a.inSight(ctx, trooper, linesBetween(spots[i].Spots, targets)); err != nil {
			return nil, err
		}
		spots[i].Share = share(len(spots[i].Lines), len(targets))
	}
	slices.SortStableFunc(spots, func(a, b Item) int { return cmp.Compare(b.Share, a.Share) })
	for _, spot := range spots {
		if len(best) < most && spot.Share > 0 && !slices.ContainsFunc(best, func(o Item) bool { return o.Pieces[0] == spot.Pieces[0] }) {
			best = append(best, spot)
		}
	}
	return best, nil
}
