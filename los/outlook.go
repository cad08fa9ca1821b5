package los

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Outlook is what one eye has of a target. It is drawn in millimetres on the measuring
// plane, which runs through the target's centre at right angles to the view.
type Outlook struct {
	Eye mgl64.Vec3 `json:"eye"`
	// Origin is the target's centre. Right, which is level, and Up are the plane's axes as the eye sees them.
	Origin mgl64.Vec3 `json:"origin"`
	Right  mgl64.Vec3 `json:"right"`
	Up     mgl64.Vec3 `json:"up"`

	// Outline is the whole target. Visible and Hidden divide it between them, without overlap.
	Outline Polygon      `json:"outline"`
	Visible Region       `json:"visible"`
	Hidden  []HiddenPart `json:"hidden,omitempty"`
	// Square is the largest that fits in the visible part, to 0.01 mm and 0.1%.
	Square Square `json:"square,omitzero"`
}

// Square is a square on the measuring plane. A side of zero stands for none.
type Square struct {
	Side   float64    `json:"side"`
	Centre mgl64.Vec2 `json:"centre"`
	// Turn is anticlockwise from level, and zero unless the view is within 10° of the vertical.
	Turn scene.Degrees `json:"turn"`
	// Corners are on the table.
	Corners [4]mgl64.Vec3 `json:"corners"`
}

// HiddenPart is a part of an outline and what hides it. Where several things do, it goes to the one that starts nearest the eye.
type HiddenPart struct {
	By Hider `json:"by"`
	Region
}

// Hider is a Model if Figure is set, and otherwise a piece. A negative Piece is the table top.
type Hider struct {
	Piece  scene.PieceID  `json:"piece"`
	Figure scene.FigureID `json:"figure,omitzero"`
}

// Outlook is the view of a target from one eye. The viewer, whose eye it is, hides nothing.
func (b Board) Outlook(eye mgl64.Vec3, viewer scene.FigureID, target scene.Figure) Outlook {
	s := newSearch(b, viewer, target.ID)
	defer s.release()
	return s.outlook(glimpse{eye: eye}, cylinderOf(target), math.Inf(1))
}

// OnTable is where a point of the measuring plane lies.
func (o Outlook) OnTable(p mgl64.Vec2) mgl64.Vec3 {
	return o.Origin.Add(o.Right.Mul(p.X())).Add(o.Up.Mul(p.Y()))
}

// OnPlane is where the eye sees a point that is ahead of it.
func (o Outlook) OnPlane(p mgl64.Vec3) mgl64.Vec2 {
	view, ray := o.Origin.Sub(o.Eye), p.Sub(o.Eye)
	return mgl64.Vec2{ray.Dot(o.Right), ray.Dot(o.Up)}.Mul(view.LenSqr() / ray.Dot(view))
}

// Polygon is the square's corners on the measuring plane.
func (s Square) Polygon() Polygon {
	corners, half := make(Polygon, 4), s.Turn.Vector().Mul(s.Side/2)
	for i := range corners {
		next := mgl64.Vec2{-half.Y(), half.X()}
		corners[i], half = s.Centre.Add(half).Add(next), next
	}
	return corners
}

// outlook draws the view from a glimpse's eye, with a square no smaller than the glimpse's and below a limit.
func (s *search) outlook(known glimpse, target cylinder, limit float64) Outlook {
	sc, eye := &s.screen, cylinder{base: known.eye}
	s.gatherAll(eye, target)
	s.face(&eye, &target)
	sc.target, sc.blur = target, fineBlur
	sc.lookFrom(known.eye, level)
	sc.place(0)
	sc.half, sc.exact = 0, true

	o := Outlook{Eye: known.eye, Origin: sc.origin.vector(), Right: sc.x.scaled(-1).vector(), Up: sc.y.vector()}
	outline := sc.outline()
	o.Outline = polygonOf(outline)
	o.Visible, o.Hidden = sc.divide(outline)
	if best := s.widest(known, min(limit, math.Sqrt(o.Visible.Area)+squareStep)); best.side > 0 {
		first, second := o.OnPlane(best.corners[0]), o.OnPlane(best.corners[1])
		o.Square = Square{Side: best.side, Centre: first.Add(o.OnPlane(best.corners[2])).Mul(0.5), Corners: best.corners}
		if sc.offVertical() < steepAngle {
			side := second.Sub(first)
			o.Square.Turn = scene.Degrees(math.Mod(mgl64.RadToDeg(math.Atan2(side.Y(), side.X()))+360, 90))
		}
	}
	return o
}

// outline cuts the corners off the window until what is left hugs the target.
func (s *screen) outline() []point {
	const snug, mostRounds = 0.006, 24
	polygon := s.window.appendCorners(nil)
	for round, cut := 0, true; cut && round < mostRounds; round++ {
		cut = false
		for _, corner := range polygon {
			if inside, found, _ := s.trim(corner.scaled(1 - snug/max(length(corner.x, corner.y), snug))); found {
				polygon, cut = inside.clip(make([]point, 0, len(polygon)+1), polygon), true
			}
		}
	}
	return polygon
}

// divide takes each obstacle's shadow from the outline, the nearest first.
func (s *screen) divide(outline []point) (visible Region, hidden []HiddenPart) {
	left := [][]point{outline}
	for _, o := range s.nearestFirst() {
		if len(left) == 0 {
			break
		}
		shadow := s.cast(o)
		if !shadow.falls {
			continue
		}
		var taken [][]point
		if left, taken = takeAway(left, shadow.sides); taken == nil {
			continue
		}
		i := slices.IndexFunc(hidden, func(part HiddenPart) bool { return part.By == o.hider() })
		if i < 0 {
			i, hidden = len(hidden), append(hidden, HiddenPart{By: o.hider()})
		}
		hidden[i].add(taken)
	}
	visible.add(left)
	slices.SortStableFunc(hidden, func(a, b HiddenPart) int { return cmp.Compare(b.Area, a.Area) })
	return visible, hidden
}

func (s *screen) nearestFirst() []*obstacle {
	sorted, depths, ahead := make([]*obstacle, len(s.obstacles)), map[*obstacle]float64{}, s.z.vector()
	for i := range sorted {
		sorted[i] = &s.obstacles[i]
		depths[sorted[i]], _ = sorted[i].span(&ahead)
	}
	slices.SortStableFunc(sorted, func(a, b *obstacle) int { return cmp.Compare(depths[a], depths[b]) })
	return sorted
}

func (o *obstacle) hider() Hider {
	if o.model != nil {
		return Hider{Figure: o.model.ID}
	}
	return Hider{Piece: o.piece()}
}
