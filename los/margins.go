package los

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// TapeError is about how well a tape measures. A verdict that is this near to turning is a close call.
const TapeError = 2.0

// SquareSide is the size of the square that a viewer must see.
const SquareSide = wantedSquare

// Margins are found in steps of a tenth of a millimetre.
const (
	stepsPerMillimetre = 10
	mostSteps          = TapeError * stepsPerMillimetre
)

// Margin is a small displacement that turns a verdict.
type Margin struct {
	// Figure is what moves. If there is none, the face of Piece that lies in the plane Face does.
	Figure scene.FigureID `json:"figure,omitzero"`
	Piece  scene.PieceID  `json:"piece"`
	Face   scene.Plane    `json:"-"`
	// Way is a unit vector, and By is how far.
	Way mgl64.Vec3 `json:"way"`
	By  float64    `json:"by"`
}

// Margins are the close calls of one figure's line of fire. Each is nil if nothing within TapeError turns it.
type Margins struct {
	// Sight gives or takes away LoF, with the arcs as they are.
	Sight *Margin `json:"sight,omitzero"`
	// Cover gives or takes away Partial Cover, with the target touching the same pieces: players can see contact.
	Cover *Margin `json:"cover,omitzero"`
	// Gap brings the target up against a Piece that then gives it cover.
	Gap *Margin `json:"gap,omitzero"`
}

// ArcMargin is how far the target's base reaches into the viewer's front arc. It is
// negative for a target outside the arc, and infinite for a viewer that sees all round.
func ArcMargin(viewer, target scene.Figure) float64 {
	if viewer.Marker || viewer.AllRound {
		return math.Inf(1)
	}
	return target.At.Sub(viewer.At).Vec2().Dot(viewer.Facing.Vector()) + target.Radius()
}

// ZoCMargin is how far two figures are inside each other's Zone of Control, and negative if they are outside.
func ZoCMargin(a, b scene.Figure) float64 { return -zoneExcess(a, b) }

// Margins finds the least displacements that turn one figure's line of fire to the other, and the reverse.
// It moves one thing at a time, never into another: either figure across the line or, if it stands on
// nothing, up or down; a Model between them across it; or a face of a solid in or out.
func (b Board) Margins(one, other scene.Figure) (there, back Margins) {
	whole := layout{b, [2]scene.Figure{one, other}}
	start, numbers, small := whole.excerpt()
	f := marginFinder{whole: whole, start: start, numbers: numbers}
	f.verdicts[0], f.verdicts[1] = b.JudgeBoth(one, other)
	if small { // faces go first, since a wall's size is more often in doubt than where a figure stands
		f.nudges = start.faceNudges()
	}
	f.nudges = append(f.nudges, start.figureNudges()...)
	return f.margins(0), f.margins(1)
}

// layout is two figures on a board. Viewers are 0 and 1.
type layout struct {
	Board
	pair [2]scene.Figure
}

func (l layout) contacts(figure int) []scene.PieceID {
	return l.piecesWithin(cylinderOf(l.pair[figure]), scene.Contact)
}

func (l layout) cover(viewer int) Cover {
	s := newSearch(l.Board, l.pair[0].ID, l.pair[1].ID)
	defer s.release()
	cover, _ := s.shelter(cylinderOf(l.pair[viewer]), cylinderOf(l.pair[1-viewer])).cover()
	return cover
}

// trial is a layout after a nudge. Looking is the cost, so each figure looks only if it must, and once.
type trial struct {
	layout
	possible     bool
	looked, seen [2]bool
}

func (t *trial) sees(viewer int) bool {
	if !t.looked[viewer] {
		t.looked[viewer], t.seen[viewer] = true, t.Sees(t.pair[viewer], t.pair[1-viewer]).Seen
	}
	return t.seen[viewer]
}

func (t *trial) inArc(viewer int) bool { return InArc(t.pair[viewer], t.pair[1-viewer]) }

func (t *trial) lof(viewer int) bool {
	reciprocal := t.inArc(1 - viewer)
	return t.inArc(viewer) && (reciprocal && t.seen[1-viewer] || t.sees(viewer) || reciprocal && t.sees(1-viewer))
}

type marginFinder struct {
	// Nudges are tried on start, an excerpt of the whole whose pieces had these numbers.
	whole, start layout
	numbers      []scene.PieceID
	verdicts     [2]Verdict
	nudges       []*nudge
}

// aspect is a part of a verdict that a nudge may turn.
type aspect struct {
	// wantsMore is whether more scenery would turn it, rather than less.
	wantsMore      bool
	admits, turned func(*trial) bool
}

func (f marginFinder) margins(viewer int) (m Margins) {
	now := f.verdicts[viewer]
	if now.InArc {
		m.Sight = f.least(f.sight(viewer))
	}
	if now.LoF && len(f.start.contacts(1-viewer)) > 0 {
		m.Cover = f.least(f.cover(viewer))
	}
	if now.LoF && now.Cover == NoCover {
		m.Gap = f.whole.gapToCover(viewer)
	}
	return m
}

func (f marginFinder) sight(viewer int) aspect {
	had := f.verdicts[viewer].LoF
	return aspect{
		wantsMore: had,
		admits: func(t *trial) bool {
			return t.possible && t.inArc(0) == f.verdicts[0].InArc && t.inArc(1) == f.verdicts[1].InArc
		},
		turned: func(t *trial) bool { return t.lof(viewer) != had },
	}
}

func (f marginFinder) cover(viewer int) aspect {
	had, touched := f.verdicts[viewer].Cover, f.start.contacts(1-viewer)
	return aspect{
		wantsMore: had == NoCover,
		admits: func(t *trial) bool {
			return t.possible && slices.Equal(t.contacts(1-viewer), touched)
		},
		turned: func(t *trial) bool { return t.cover(viewer) != had && t.lof(viewer) },
	}
}

// least finds the shortest nudge that turns an aspect, and the first of equals.
func (f marginFinder) least(a aspect) (least *Margin) {
	limit := int(mostSteps)
	for _, n := range f.nudges {
		if n.Figure == "" && n.addsScenery() != a.wantsMore {
			continue
		}
		if steps := n.stepsToTurn(a, limit); steps > 0 {
			least, limit = new(n.Margin), steps-1
			least.By = float64(steps) / stepsPerMillimetre
		}
	}
	if least != nil && least.Figure == "" {
		least.Piece = f.numbers[least.Piece]
	}
	return least
}

// stepsToTurn bisects from the longest nudge that is admitted. It gives 0 if that turns nothing.
func (n *nudge) stepsToTurn(a aspect, limit int) int {
	high := limit
	if high > 0 && !a.admits(n.trial(high)) {
		high = firstStep(high, func(steps int) bool { return !a.admits(n.trial(steps)) }) - 1
	}
	turns := func(steps int) bool { return a.admits(n.trial(steps)) && a.turned(n.trial(steps)) }
	if high == 0 || !turns(high) {
		return 0
	}
	return firstStep(high, turns)
}

// firstStep finds where a property begins to hold, given that it does at the last step and not at 0.
func firstStep(last int, holds func(steps int) bool) int {
	for low := 0; last-low > 1; {
		if middle := (low + last) / 2; holds(middle) {
			last = middle
		} else {
			low = middle
		}
	}
	return last
}

// gapToCover finds the nearest piece that the target all but touches, and that would give it cover.
func (l layout) gapToCover(viewer int) (least *Margin) {
	target := l.pair[1-viewer]
	body := convex{cylinders: []cylinder{cylinderOf(target)}}
	limit, tried := int(mostSteps), 0
	for o := range l.sceneryWithin(body.cylinders[0], TapeError) {
		within := func(steps int) bool {
			_, isApart := o.apart(&body, float64(steps)/stepsPerMillimetre)
			return !isApart
		}
		if within(scene.Contact*stepsPerMillimetre) || !within(limit) {
			continue
		}
		steps := firstStep(limit, within)
		away, _ := o.apart(&body, float64(steps-1)/stepsPerMillimetre)
		gap := Margin{Figure: target.ID, Piece: o.piece(), Way: away.Mul(-1), By: float64(steps) / stepsPerMillimetre}
		touching := l.withMoved(target.ID, gap.Way.Mul(gap.By-scene.Contact/2))
		if touching.cover(viewer) == PartialCover && l.canBecome(touching) {
			least, limit = &gap, steps-1
		}
		if tried++; tried == mostNudgedFaces {
			break
		}
	}
	return least
}
