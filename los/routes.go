package los

import (
	"slices"

	"firelane/scene"
	ground "firelane/scene/walk"
)

// Blindness is why a watcher sees nothing of a route.
type Blindness struct {
	// Behind is whether some of the route is outside the watcher's front arc.
	Behind bool
	// Blockers hide the rest, as found at some places along it. There are none if it is all behind.
	Blockers Blockers
}

// Blindness explains a Passage that has nothing Seen.
func (b Board) Blindness(mover scene.Figure, route scene.Route, watcher scene.Figure) (why Blindness) {
	const steps = 8
	distances := route.Landmarks(watcher.At)
	for step := range steps + 1 {
		distances = append(distances, route.Length()*float64(step)/steps)
	}
	for _, distance := range distances {
		posed := mover.Posed(route.At(distance))
		if !InArc(watcher, posed) {
			why.Behind = true
			continue
		}
		found := b.Blockers(watcher, posed)
		why.Blockers = Blockers{
			withFirst(why.Blockers.Pieces, found.Pieces), withFirst(why.Blockers.Figures, found.Figures), withFirst(why.Blockers.Zones, found.Zones),
		}
	}
	return why
}

// withFirst adds to a list the first of some others, unless it is there already.
func withFirst[T comparable](list, others []T) []T {
	if len(others) == 0 || slices.Contains(list, others[0]) {
		return list
	}
	return append(list, others[0])
}

// Ground is the board as a figure must move over it. Every figure that is not an ally is an enemy.
func (b Board) Ground(walker scene.Figure, allies []scene.FigureID) ground.Ground {
	g := ground.Ground{Table: b.Table, Walker: walker}
	for _, f := range b.Figures {
		switch {
		case f.ID == walker.ID:
		case slices.Contains(allies, f.ID):
			g.Allies = append(g.Allies, f)
		default:
			g.Enemies = append(g.Enemies, f)
		}
	}
	return g
}

// Covered is the part of Seen in which the mover has Partial Cover, to within 0.1 mm.
func (p Passage) Covered() (covered []scene.Stretch) {
	for _, seen := range p.Seen {
		covered = append(covered, without(seen, p.Exposed)...)
	}
	return covered
}

// without is what is left of a stretch when others, which are in order, are taken from it with their uncertain ends.
func without(whole scene.Stretch, others []scene.Stretch) (left []scene.Stretch) {
	for _, other := range others {
		if to := min(other.From-resolution, whole.To); whole.From <= to {
			left = append(left, scene.Stretch{From: whole.From, To: to})
		}
		whole.From = max(whole.From, other.To+resolution)
	}
	if whole.From <= whole.To {
		left = append(left, whole)
	}
	return left
}
