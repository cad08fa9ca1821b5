package los

import (
	"iter"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// These bound the search for margins, whatever the scenery.
const (
	mostNudgedFaces  = 24
	mostNudgedModels = 3
)

// leeway is for figures that were put flush against something.
const leeway = 0.02

// nudge is one way of disturbing a layout, with the trials made of it so far.
type nudge struct {
	Margin
	start  layout
	apply  func(shift mgl64.Vec3) (layout, bool)
	trials [mostSteps + 1]*trial
}

func (n *nudge) addsScenery() bool { return n.Way.Dot(n.Face.Normal) > 0 }

func (n *nudge) trial(steps int) *trial {
	if n.trials[steps] == nil {
		after, made := n.apply(n.Way.Mul(float64(steps) / stepsPerMillimetre))
		n.trials[steps] = &trial{layout: after, possible: made && n.start.canBecome(after)}
	}
	return n.trials[steps]
}

func (l layout) everyLine() *convex {
	return &convex{cylinders: []cylinder{cylinderOf(l.pair[0]), cylinderOf(l.pair[1])}}
}

// figureNudges moves the pair, and the Models among the lines between them.
func (l layout) figureNudges() (nudges []*nudge) {
	everyLine, left := l.everyLine(), upwards.Cross(bearing(l.pair[0].At, l.pair[1].At))
	move := func(id scene.FigureID, axes ...mgl64.Vec3) {
		apply := func(shift mgl64.Vec3) (layout, bool) { return l.withMoved(id, shift), true }
		for _, axis := range axes {
			for _, way := range [...]mgl64.Vec3{axis, axis.Mul(-1)} {
				nudges = append(nudges, &nudge{Margin: Margin{Figure: id, Way: way}, start: l, apply: apply})
			}
		}
	}
	for _, f := range l.pair {
		if move(f.ID, left); !l.isSupported(f) {
			move(f.ID, upwards)
		}
	}
	models := 0
	for i, f := range l.Figures {
		if f.Marker || f.ID == l.pair[0].ID || f.ID == l.pair[1].ID || models == mostNudgedModels {
			continue
		}
		if _, isApart := (&obstacle{model: &l.Figures[i]}).apart(everyLine, TapeError); !isApart {
			move(f.ID, left)
			models++
		}
	}
	return nudges
}

// isSupported reports whether a figure stands on something, and so rises or sinks only with that.
func (l layout) isSupported(f scene.Figure) bool {
	lowered := f
	lowered.At[2] -= scene.Contact + leeway
	return !l.hasRoom(f, l, lowered)
}

// faceNudges moves the faces that make an edge in the view: those among the lines that are not square on to them.
func (l layout) faceNudges() (nudges []*nudge) {
	const squareOn = 0.75 // of two faces at right angles, one is always less so than this
	everyLine := l.everyLine()
	along := l.pair[1].Centre().Sub(l.pair[0].Centre()).Normalize()
	for _, solid := range l.Table.Opaque().Solids {
		for _, face := range solid.Faces {
			underside := face.Normal.Z() < -squareOn && solid.Bounds.Min.Z() < scene.Contact
			listed := func(n *nudge) bool { return n.Piece == solid.Piece && samePlane(n.Face, face.Plane) }
			if underside || math.Abs(face.Normal.Dot(along)) > squareOn || slices.ContainsFunc(nudges, listed) {
				continue
			}
			var sheet convex
			for _, corner := range face.Corners {
				sheet.points = append(sheet.points, solid.Vertices[corner])
			}
			if _, isApart := sheet.apart(everyLine, TapeError); isApart {
				continue
			}
			apply := func(shift mgl64.Vec3) (layout, bool) { return l.withFaceMoved(solid.Piece, face.Plane, shift) }
			for _, way := range [...]mgl64.Vec3{face.Normal, face.Normal.Mul(-1)} {
				nudges = append(nudges, &nudge{Margin: Margin{Piece: solid.Piece, Face: face.Plane, Way: way}, start: l, apply: apply})
			}
			if len(nudges) == 2*mostNudgedFaces {
				return nudges
			}
		}
	}
	return nudges
}

func samePlane(a, b scene.Plane) bool {
	return a.Normal.Sub(b.Normal).Len() < 1e-4 && math.Abs(a.Offset-b.Offset) < scene.Contact/2
}

// withMoved is the layout with one figure shifted, be it of the pair or not.
func (l layout) withMoved(id scene.FigureID, shift mgl64.Vec3) layout {
	l.Figures = slices.Clone(l.Figures)
	for _, figures := range [...][]scene.Figure{l.pair[:], l.Figures} {
		for i := range figures {
			if figures[i].ID == id {
				figures[i].At = figures[i].At.Add(shift)
			}
		}
	}
	return l
}

// canBecome reports whether another layout sinks no figure into the table, or into scenery or a Model that it is not in already.
func (l layout) canBecome(after layout) bool {
	for i, f := range l.pair {
		if !l.hasRoom(f, after, after.pair[i]) {
			return false
		}
	}
	for i, f := range l.Figures {
		if moved := after.Figures[i]; moved.At != f.At && !l.hasRoom(f, after, moved) {
			return false
		}
	}
	return true
}

func (l layout) hasRoom(was scene.Figure, after layout, is scene.Figure) bool {
	body, old := cylinderOf(is).shrunk(leeway), cylinderOf(was).shrunk(leeway)
	if is.At.Z() < min(was.At.Z(), 0)-leeway {
		return false
	}
	overlaps := func(a cylinder, f scene.Figure) bool { return length(a.gaps(cylinderOf(f))) == 0 }
	for i, f := range after.Figures {
		if f.ID != is.ID && overlaps(body, f) && !overlaps(old, l.Figures[i]) {
			return false
		}
	}
	sunkIn := l.piecesWithin(old, 0)
	return !slices.ContainsFunc(after.piecesWithin(body, 0), func(id scene.PieceID) bool {
		_, already := slices.BinarySearch(sunkIn, id)
		return !already
	})
}

// sceneryWithin yields the solids and triangles that are no further than a gap from a cylinder.
func (b Board) sceneryWithin(c cylinder, gap float64) iter.Seq[*obstacle] {
	body, reach := convex{cylinders: []cylinder{c}}, c.bounds().Grown(gap)
	return func(yield func(*obstacle) bool) {
		offer := func(o obstacle) bool {
			_, isApart := o.apart(&body, gap)
			return isApart || yield(&o)
		}
		for solid := range b.Table.Near(reach) {
			if !offer(obstacle{solid: solid}) {
				return
			}
		}
		for triangle := range b.Table.TrianglesIn(scene.Shaft{From: reach, To: reach}) {
			if !offer(obstacle{triangle: triangle}) {
				return
			}
		}
	}
}

// piecesWithin lists the pieces of sceneryWithin, in order.
func (b Board) piecesWithin(c cylinder, gap float64) (pieces []scene.PieceID) {
	for o := range b.sceneryWithin(c, gap) {
		pieces = append(pieces, o.piece())
	}
	slices.Sort(pieces)
	return slices.Compact(pieces)
}
