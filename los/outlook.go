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

// Hider is a Model or an opaque zone if one is set, and otherwise a piece. A negative Piece is the table top.
type Hider struct {
	Piece  scene.PieceID  `json:"piece"`
	Figure scene.FigureID `json:"figure,omitzero"`
	Zone   *scene.Zone    `json:"zone,omitzero"`
}

// Outlook is the view of a target from one eye. The viewer, whose eye it is, hides nothing.
// An opaque zone that the eye or the target touches hides everything.
func (b Board) Outlook(eye mgl64.Vec3, viewer scene.FigureID, target scene.Figure) Outlook {
	s := newSearch(b, viewer, target.ID)
	defer s.release()
	return s.outlook(glimpse{eye: eye}, cylinder{base: eye}, cylinderOf(target), math.Inf(1))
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
func (s *search) outlook(known glimpse, viewer, target cylinder, limit float64) Outlook {
	sc, eye := &s.screen, cylinder{base: known.eye}
	s.gatherAll(eye, target)
	zones, touched := s.addZones(&viewer, &target)
	s.face(&eye, &target)
	sc.target, sc.blur = target, fineBlur
	sc.lookFrom(known.eye, level)
	sc.place(0)
	sc.half, sc.exact = 0, true

	o := Outlook{Eye: known.eye, Origin: sc.origin.vector(), Right: sc.x.scaled(-1).vector(), Up: sc.y.vector()}
	outline := sc.outline()
	o.Outline = polygonOf(outline)
	if touched != nil {
		o.Hidden = []HiddenPart{{By: Hider{Zone: touched}}}
		o.Hidden[0].add([][]point{outline})
		return o
	}
	o.Visible, o.Hidden = sc.divide(outline, zones)
	if best := s.widest(known, min(limit, math.Sqrt(o.Visible.Area)+squareStep)); best.side > 0 {
		o.Square = o.squareOf(best)
	}
	return o
}

// addZones adds the parts of the opaque zones to what has been gathered, and says whose each is.
// It also gives a zone that the viewer or the target touches, if there is one.
func (s *search) addZones(viewer, target *cylinder) (owners map[*scene.Solid]*scene.Zone, touched *scene.Zone) {
	owners = map[*scene.Solid]*scene.Zone{}
	for _, zone := range s.board.Opaque {
		for i := range zone.Solids {
			part := &zone.Solids[i]
			if viewer.touches(zone, part) || target.touches(zone, part) {
				touched = zone
			}
			s.between, owners[part.Exact()] = append(s.between, obstacle{solid: part}), zone
		}
	}
	return owners, touched
}

func (o Outlook) squareOf(g glimpse) Square {
	first, second, third := o.OnPlane(g.corners[0]), o.OnPlane(g.corners[1]), o.OnPlane(g.corners[2])
	turn := math.Mod(float64(scene.Heading(second.Sub(first)))+360, 90)
	return Square{Side: g.side, Centre: first.Add(third).Mul(0.5), Turn: scene.Degrees(turn), Corners: g.corners}
}

// outline cuts the corners off the window until what is left hugs the target.
func (s *screen) outline() []point {
	const snug, mostRounds = 0.006, 24
	polygon := s.window.appendCorners(nil)
	for round, cut := 0, true; cut && round < mostRounds; round++ {
		cut = false
		corners := polygon
		for i, corner := range corners {
			way := outwards(corners[(i+len(corners)-1)%len(corners)], corner, corners[(i+1)%len(corners)])
			reach, slope := s.reach(way)
			if inside := (halfPlane{way, reach}); slope < field && inside.excess(corner) > snug {
				polygon, cut = inside.clip(make([]point, 0, len(polygon)+1), polygon), true
			}
		}
	}
	return polygon
}

// outwards is the direction in which a corner of a convex polygon points.
func outwards(before, corner, after point) point {
	unit := func(x, y float64) point { return point{x, y}.scaled(1 / length(x, y)) }
	a, b := unit(corner.x-before.x, corner.y-before.y), unit(corner.x-after.x, corner.y-after.y)
	return unit(a.x+b.x, a.y+b.y)
}

// divide takes each obstacle's shadow from the outline, the nearest first.
func (s *screen) divide(outline []point, zones map[*scene.Solid]*scene.Zone) (visible Region, hidden []HiddenPart) {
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
		by := o.hider(zones)
		i := slices.IndexFunc(hidden, func(part HiddenPart) bool { return part.By == by })
		if i < 0 {
			i, hidden = len(hidden), append(hidden, HiddenPart{By: by})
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

func (o *obstacle) hider(zones map[*scene.Solid]*scene.Zone) Hider {
	switch {
	case o.model != nil:
		return Hider{Figure: o.model.ID}
	case zones[o.solid] != nil:
		return Hider{Zone: zones[o.solid]}
	}
	return Hider{Piece: o.piece()}
}
