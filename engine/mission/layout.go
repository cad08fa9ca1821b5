package mission

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/maps"
	"firelane/scene"
	"firelane/scene/walk"
)

// Layout is a mission set out on one table, for one size of game.
type Layout struct {
	*File
	Points int
	// Regions are the file's areas, and Excluded its exclusion zones.
	Regions, Excluded []Region
	Fixtures          []Fixture

	size, zone mgl64.Vec2
}

// Region is an area in its place.
type Region struct {
	Name Name
	scene.Box
}

// Fixture is an objective in its place. Its figure's ID is its name.
type Fixture struct {
	Name Name
	Kind Kind
	scene.Figure
	// Shift is the way from where the mission would have it, if that spot has no room.
	Shift mgl64.Vec3
}

// Displaced reports whether the fixture is not on its spot.
func (f Fixture) Displaced() bool { return f.Shift.Len() > scene.Grain }

// On sets the mission out.
func (f *File) On(table *scene.Table, points int) *Layout {
	usual := maps.DeploymentZone(table.Size, 1).Max
	l := &Layout{File: f, Points: points, size: table.Size, zone: mgl64.Vec2{
		min(cmp.Or(f.Deployment.Width.For(points)*scene.Inch, usual.X()), table.Size.X()),
		min(cmp.Or(f.Deployment.Depth.For(points)*scene.Inch, usual.Y()), table.Size.Y()/2),
	}}
	l.Regions, l.Excluded = l.regions(f.Areas), l.regions(f.Exclusions)
	ground := walk.Ground{Table: table}
	for _, o := range f.Objectives {
		wish := l.point(o.X, o.Y)
		if i := slices.IndexFunc(l.Regions, func(r Region) bool { return r.Name == o.In }); i >= 0 {
			wish = scene.Round(l.Regions[i].Centre())
		}
		figure := scene.Figure{ID: scene.FigureID(o.Name), Silhouette: *cmp.Or(o.Silhouette, new(silhouettes[o.Kind])), Marker: o.Kind != Neutral}
		// A trooper must be able to stand where the objective does.
		ground.Walker = scene.Figure{Silhouette: max(figure.Silhouette, scene.S2)}
		figure.At = roomNear(ground, wish)
		ground.Allies = append(ground.Allies, figure)
		l.Fixtures = append(l.Fixtures, Fixture{o.Name, o.Kind, figure, figure.At.Sub(wish)})
	}
	return l
}

// Zone is the Deployment Zone along the south edge, which is side 1, or the north.
func (l *Layout) Zone(edge scene.Side) scene.Box {
	corner := mgl64.Vec3{(l.size.X() - l.zone.X()) / 2, 0, 0}
	if edge != 1 {
		corner[1] = l.size.Y() - l.zone.Y()
	}
	return scene.Box{Min: corner, Max: corner.Add(l.zone.Vec3(0))}
}

func (l *Layout) regions(areas []Area) (regions []Region) {
	for _, a := range areas {
		regions = append(regions, Region{a.Name, scene.BoxAround(l.point(a.X[0], a.Y[0]), l.point(a.X[1], a.Y[1]))})
	}
	return regions
}

// point keeps to the table.
func (l *Layout) point(x, y Sized[Coordinate]) (p mgl64.Vec3) {
	for axis, c := range [...]Coordinate{x.For(l.Points), y.For(l.Points)} {
		side := l.size[axis]
		anchors := map[Anchor]float64{"": side / 2, West: 0, South: 0, East: side, North: side, SouthZone: l.zone.Y(), NorthZone: side - l.zone.Y()}
		p[axis] = mgl64.Clamp(anchors[c.From]+c.Inches*scene.Inch, 0, side)
	}
	return scene.Round(p)
}

// roomNear is the spot itself if it has room, or else the nearest place that has: on the ground, or on top of what stands there.
func roomNear(ground walk.Ground, wish mgl64.Vec3) mgl64.Vec3 {
	const step, rings, spokes = scene.Inch / 4, 48, 16
	if ground.Fits(wish) == nil {
		return wish
	}
	var up mgl64.Vec3
	if hit, found := ground.Table.Cast(wish.Vec2().Vec3(scene.Sky), mgl64.Vec3{0, 0, -1}, scene.Sky); found {
		up[2] = hit.At.Z()
	}
	// Starting towards the middle moves opposite spots in opposite ways.
	inwards, shifts := math.Copysign(step, ground.Table.Size.X()/2-wish.X()), []mgl64.Vec3{up}
	for ring := range rings {
		for spoke := range spokes {
			shifts = append(shifts, scene.Round(scene.Degrees(360*float64(spoke)/spokes).Vector().Mul(inwards*float64(ring+1)).Vec3(0)))
		}
	}
	// A step towards either player favours them, and so counts for more than one sideways.
	cost := func(shift mgl64.Vec3) float64 { return shift.Len() + 2*math.Abs(shift.Y()) }
	slices.SortStableFunc(shifts, func(a, b mgl64.Vec3) int { return cmp.Compare(cost(a), cost(b)) })
	for _, shift := range shifts {
		if spot := scene.Round(wish.Add(shift)); ground.Fits(spot) == nil {
			return spot
		}
	}
	return scene.Round(wish.Add(up))
}

// Share is how much of a figure's base is inside the region, from 0 to 1.
func (r Region) Share(f scene.Figure) float64 {
	low, high := r.Min.Sub(f.At).Mul(1/f.Radius()), r.Max.Sub(f.At).Mul(1/f.Radius())
	share := (corner(high.X(), high.Y()) - corner(low.X(), high.Y()) - corner(high.X(), low.Y()) + corner(low.X(), low.Y())) / math.Pi
	// Rounding leaves a base that is centred on an edge with exactly half.
	return mgl64.Round(share, 4)
}

// corner is the signed area of the unit disc inside the rectangle from its centre to a point.
func corner(x, y float64) float64 {
	sign := math.Copysign(1, x*y)
	x, y = min(math.Abs(x), 1), min(math.Abs(y), 1)
	under := func(t float64) float64 { return (t*math.Sqrt(1-t*t) + math.Asin(t)) / 2 }
	flat := min(x, math.Sqrt(1-y*y))
	return sign * (flat*y + under(x) - under(flat))
}
