package los

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Blockers is what stands between two figures. Each list starts with what hides the most.
type Blockers struct {
	Pieces  []scene.PieceID  `json:"pieces,omitempty"`
	Figures []scene.FigureID `json:"figures,omitempty"`
	Zones   []*scene.Zone    `json:"zones,omitempty"`
}

// Blockers lists every piece, Model and opaque zone that cuts some line between two figures, whether or
// not any sight is left. They are ranked by how many of a spread of such lines they cut.
func (b Board) Blockers(viewer, target scene.Figure) Blockers {
	s := newSearch(b, viewer.ID, target.ID)
	defer s.release()
	from, to := cylinderOf(viewer), cylinderOf(target)
	s.gatherAll(from, to)
	s.face(&from, &to)
	everyLine := convex{cylinders: []cylinder{from.shrunk(grazingDepth), to.shrunk(grazingDepth)}}
	lines := spreadOfLines(from, to)
	pieces, figures := tally[scene.PieceID]{}, tally[scene.FigureID]{}
	for _, o := range s.screen.obstacles {
		switch _, isApart := o.apart(&everyLine, 0); {
		case isApart:
		case o.model != nil:
			figures.add(o.model.ID, &o, lines)
		case o.piece() != noPiece:
			pieces.add(o.piece(), &o, lines)
		}
	}
	return Blockers{pieces.ranked(), figures.ranked(), b.blockingZones(viewer, target, &everyLine, lines)}
}

// spreadOfLines joins six points across one cylinder to six across the other.
func spreadOfLines(a, b cylinder) (lines [][2]mgl64.Vec3) {
	spread := func(e eyes) (points []mgl64.Vec3) {
		for _, left := range [...]float64{-0.7, 0, 0.7} {
			for _, up := range [...]float64{0.2, 0.9} {
				points = append(points, e.place(point{0, left * e.radius}, up*e.height))
			}
		}
		return points
	}
	ends := spread(newEyes(b, &a))
	for _, from := range spread(newEyes(a, &b)) {
		for _, to := range ends {
			lines = append(lines, [2]mgl64.Vec3{from, to})
		}
	}
	return lines
}

// tally holds a bit for each line that each blocker cuts.
type tally[ID cmp.Ordered] map[ID]uint64

func (t tally[ID]) add(id ID, o *obstacle, lines [][2]mgl64.Vec3) {
	cut := t[id]
	for i := range lines {
		if cut>>i&1 == 1 {
			continue
		}
		if _, isApart := o.apart(&convex{points: lines[i][:]}, 0); !isApart {
			cut |= 1 << i
		}
	}
	t[id] = cut
}

func (t tally[ID]) ranked() []ID {
	return slices.SortedFunc(maps.Keys(t), func(a, b ID) int {
		return cmp.Or(bits.OnesCount64(t[b])-bits.OnesCount64(t[a]), cmp.Compare(a, b))
	})
}
