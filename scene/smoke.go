package scene

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// Smoke spreads from its focus at two heights.
const (
	// headHeight is just short of a standing trooper's. What is lower is engulfed, and what is as tall is a wall.
	headHeight = 39.99
	// footHeight takes smoke under things that stop it at head height.
	footHeight = 2
)

const (
	// roundness is the most by which a column's flat sides stand outside its circle.
	roundness = 0.2
	// sheetGap keeps smoke off a mesh, which may have no thickness, so that it touches nobody on the other side.
	sheetGap = 0.05
	// elbowRoom is how far from a wall smoke starts to spread, when its focus is right against it.
	elbowRoom = 2 * sheetGap
)

// SmokeColumn is the Zero Visibility Zone of a smoke template. Smoke spreads level from
// the focus, at head height and at foot height, until scenery stops it. Wherever it gets
// to, it stands from the level of the focus up to the first scenery above, or to the Sky.
// A focus inside scenery gives a zone with no solids.
func (t *Table) SmokeColumn(focus mgl64.Vec3, diameter float64) *Zone {
	zone := &Zone{Name: "Smoke", Visibility: Zero, Smoke: true, Diameter: diameter}
	if !(diameter > 2*roundness) {
		return zone
	}
	disc := discRound(focus.Vec2(), diameter/2)
	reach := disc.bounds()
	reach.Min[2], reach.Max[2] = focus.Z()+footHeight, Sky
	surfaces := t.Opaque().surfacesIn(reach)

	source, heights := t.Opaque().spread(surfaces, focus)
	var filled []plot
	unreached := []plot{{disc, sky}}
	for _, height := range heights {
		var reached []plot
		reached, unreached = partByWalls(unreached, shadows(surfaces, source, height))
		if reached = joined(reached); len(reached) > 0 {
			filled = append(filled, roofed(reached, ceilings(surfaces, height))...)
		}
	}
	for _, p := range joined(filled) {
		zone.Solids = append(zone.Solids, p.solid(focus.Z()))
	}
	return zone
}

// discRound is a regular polygon that holds a circle.
func discRound(centre mgl64.Vec2, radius float64) ring {
	sides := 4 * math.Ceil(math.Pi/math.Acos(radius/(radius+roundness))/4)
	disc := make(ring, int(sides))
	for i := range disc {
		disc[i] = centre.Add(Degrees((float64(i) + 0.5) * 360 / sides).Vector().Mul(radius / math.Cos(math.Pi/sides)))
	}
	return disc
}

// spread finds the point from which smoke spreads, and the heights at which it can, the highest first.
func (t *Table) spread(surfaces []surface, focus mgl64.Vec3) (source mgl64.Vec2, heights []float64) {
	source, foot, head := focus.Vec2(), focus.Z()+footHeight, focus.Z()+headHeight
	for _, height := range [...]float64{foot, head} {
		for _, f := range surfaces {
			if w, cut := f.wallAt(height, source); cut && w.distance(focus.Vec2()) < elbowRoom {
				source = w.keptOff(source)
			}
		}
	}
	start := source.Vec3(foot)
	for solid := range t.Near(BoxAround(start)) {
		if !slices.ContainsFunc(solid.Faces, func(f Face) bool { return f.Distance(start) > 0 }) {
			return source, nil
		}
	}
	if hit, met := t.Cast(start, mgl64.Vec3{0, 0, 1}, Sky); met {
		head = max(min(head, hit.At.Z()-elbowRoom), foot)
	}
	return source, []float64{head, foot}
}

// surface is a face of a solid, or a triangle of a mesh, which is a sheet and faces both ways.
type surface struct {
	corners polygon
	normal  mgl64.Vec3
	sheet   bool
}

func (t *Table) surfacesIn(box Box) (surfaces []surface) {
	for solid := range t.Near(box) {
		for _, face := range solid.Faces {
			surfaces = append(surfaces, surface{corners: solid.polygon(face), normal: face.Normal})
		}
	}
	for triangle := range t.TrianglesIn(Shaft{box, box}) {
		surfaces = append(surfaces, surface{triangle.Corners[:], triangle.Normal().Normalize(), true})
	}
	return surfaces
}

func (s *surface) gap() float64 {
	if s.sheet {
		return sheetGap
	}
	return 0
}

// wall is where a level plane cuts a surface. Its outside is on the right, going from one end to the other.
type wall struct{ from, to mgl64.Vec2 }

// wallAt cuts the surface at a height. A sheet is turned to face the source.
func (s *surface) wallAt(height float64, source mgl64.Vec2) (w wall, cut bool) {
	for i, a := range s.corners {
		if b := s.corners[(i+1)%len(s.corners)]; (a[2] > height) != (b[2] > height) {
			w.from, w.to = w.to, a.Add(b.Sub(a).Mul((height-a[2])/(b[2]-a[2]))).Vec2()
			cut = true
		}
	}
	if !cut || w.from.Sub(w.to).Len() < Grain*Grain {
		return w, false
	}
	outside := source
	if !s.sheet {
		outside = w.from.Add(s.normal.Vec2())
	}
	if turn(w.from, w.to, outside) > 0 {
		w.from, w.to = w.to, w.from
	}
	return w, true
}

func (w wall) distance(p mgl64.Vec2) float64 {
	along, to := w.to.Sub(w.from), p.Sub(w.from)
	return to.Sub(along.Mul(mgl64.Clamp(to.Dot(along)/along.LenSqr(), 0, 1))).Len()
}

// keptOff moves a point, if need be, until it is a little way outside the wall.
func (w wall) keptOff(p mgl64.Vec2) mgl64.Vec2 {
	behind := leftOf(w.from, w.to)
	return p.Add(behind.normal.Mul(max(elbowRoom-behind.excess(p), 0)))
}

// shadows are the places that walls at a height hide from the source, the nearest first.
func shadows(surfaces []surface, source mgl64.Vec2, height float64) (all []*lid) {
	for _, f := range surfaces {
		w, cut := f.wallAt(height, source)
		if !cut || turn(w.from, w.to, source) >= 0 {
			continue
		}
		overlap := w.to.Sub(w.from).Normalize().Mul(seam)
		sides := []side{leftOf(w.from, w.to).grown(f.gap()), leftOf(w.from.Sub(overlap), source), leftOf(source, w.to.Add(overlap))}
		all = append(all, &lid{sides: sides, roof: noRoom, order: w.distance(source)})
	}
	return inOrder(all)
}

// ceilings are the undersides of scenery above a height, the lowest first.
func ceilings(surfaces []surface, height float64) (all []*lid) {
	const upright = 0.01 // a surface that leans less than this shelters nothing
	for _, f := range surfaces {
		n := f.normal
		if n.Z() > -upright && (!f.sheet || n.Z() < upright) {
			continue
		}
		above := f.corners.behind(Plane{mgl64.Vec3{0, 0, -1}, -height})
		plan := above.plan()
		if len(plan) == 0 {
			continue
		}
		l := &lid{sides: make([]side, 0, len(plan)), box: plan.bounds(), order: BoxAround(above...).Min.Z()}
		l.roof = slope{n.Vec2().Mul(-1 / n.Z()), n.Dot(above[0])/n.Z() - f.gap()}
		for i := range plan {
			l.sides = append(l.sides, leftOf(plan[i], plan.at(i+1)).grown(seam))
		}
		all = append(all, l)
	}
	return inOrder(all)
}

func inOrder(lids []*lid) []*lid {
	slices.SortFunc(lids, func(a, b *lid) int { return cmp.Compare(a.order, b.order) })
	return lids
}
