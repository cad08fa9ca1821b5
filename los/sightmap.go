package los

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"firelane/scene"
	ground "firelane/scene/walk"
)

// MostMapCells is the most cells into which a sight map may cut the table top.
const MostMapCells = 1_000_000

// Exposure is what a watcher has of a figure. The greater, the worse for the figure.
type Exposure uint8

// The exposures.
const (
	Unseen    Exposure = iota // the watcher has no LoF
	InCover                   // it has LoF, and the figure has Partial Cover against it
	InTheOpen                 // it has LoF, and the figure has no cover
)

// Map says, for each place at which a subject can stand, what each watcher would have of it.
type Map struct {
	// Pitch is the width of a cell.
	Pitch    float64
	Watchers []scene.Figure
	Places   []ground.Place

	exposures []Exposure
}

// Exposures lists what each watcher has of the subject at the place of the given index.
func (m Map) Exposures(place int) []Exposure {
	return m.exposures[place*len(m.Watchers):][:len(m.Watchers)]
}

// Worst is the most that any watcher has of the subject at the place of the given index.
func (m Map) Worst(place int) (worst Exposure) {
	for _, e := range m.Exposures(place) {
		worst = max(worst, e)
	}
	return worst
}

// SightMap stands the subject at each of walk.Places that no other figure takes up, and gives
// the ruling of Judge for each watcher. The subject keeps its stance and its facing everywhere;
// mark it AllRound for a figure that moves, which gives the watchers every chance of reciprocity.
//
// The work is spread over all cores. Progress, unless it is nil, is told of the places done, by one goroutine at a time.
func SightMap(ctx context.Context, board Board, watchers []scene.Figure, subject scene.Figure, pitch float64, progress func(done, of int)) (Map, error) {
	if !(pitch > 0) || math.IsInf(pitch, 1) {
		return Map{}, fmt.Errorf("the pitch of a sight map must be a positive length, not %v mm", pitch)
	}
	if size := board.Table.Size; math.Ceil(size.X()/pitch)*math.Ceil(size.Y()/pitch) > MostMapCells {
		return Map{}, fmt.Errorf("a pitch of %v mm is too fine for this table: a sight map has at most %d cells", pitch, MostMapCells)
	}
	if slices.ContainsFunc(watchers, func(w scene.Figure) bool { return w.ID == subject.ID }) {
		return Map{}, fmt.Errorf("%q cannot be both a watcher and the subject of a sight map", subject.ID)
	}
	m, standing := Map{Pitch: pitch, Watchers: watchers}, slices.Concat(board.Figures, watchers)
	for place := range ground.Places(board.Table, subject, pitch) {
		if err := ctx.Err(); err != nil {
			return Map{}, err
		}
		if subject.At = place.At; hasRoom(&subject, standing) {
			m.Places = append(m.Places, place)
		}
	}
	m.exposures = make([]Exposure, len(m.Places)*len(watchers))
	inParallel(ctx, len(m.Places), progress, func(place int) {
		posed := subject
		posed.At = m.Places[place].At
		for i, watcher := range watchers {
			m.Exposures(place)[i] = board.exposure(watcher, posed)
		}
	})
	if err := ctx.Err(); err != nil {
		return Map{}, err
	}
	return m, nil
}

// hasRoom reports whether a figure overlaps none of the others.
func hasRoom(f *scene.Figure, others []scene.Figure) bool {
	body := cylinderOf(*f).shrunk(give)
	for i := range others {
		if sideways, upright := body.gaps(cylinderOf(others[i])); max(sideways, upright) == 0 && others[i].ID != f.ID {
			return false
		}
	}
	return true
}

// exposure is Judge's ruling, less the searches that LoF and cover do not turn on.
func (b Board) exposure(watcher, subject scene.Figure) Exposure {
	if !InArc(watcher, subject) {
		return Unseen
	}
	w := watch{search: newSearch(b, subject.ID, watcher.ID), mover: subject, route: scene.Route{Start: subject.Pose}, watcher: watcher}
	defer w.release()
	switch g := w.glance(0); {
	case !g.seen:
		return Unseen
	case g.shelter.sheltered:
		return InCover
	}
	return InTheOpen
}

// inParallel does the jobs numbered below count, on every core, until the context ends.
func inParallel(ctx context.Context, count int, progress func(done, of int), do func(job int)) {
	const batch = 32
	var (
		workers   sync.WaitGroup
		taken     atomic.Int64
		reporting sync.Mutex
		done      int
	)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for first := int(taken.Add(batch)) - batch; first < count; first = int(taken.Add(batch)) - batch {
				end := min(first+batch, count)
				for job := first; job < end; job++ {
					if ctx.Err() != nil {
						return
					}
					do(job)
				}
				if progress != nil {
					reporting.Lock()
					done += end - first
					progress(done, count)
					reporting.Unlock()
				}
			}
		})
	}
	workers.Wait()
}
