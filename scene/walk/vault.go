package walk

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Vaulted is a route of level legs made to rise over whatever is no taller than
// the walker's silhouette, for as long as its base overlaps it. It also gives
// the first scenery that is too tall for that, or too low to pass beneath.
func (g Ground) Vaulted(route scene.Route) (scene.Route, *Obstruction) {
	vaulted := scene.Route{Start: route.Start}
	var blocked *Obstruction
	from := route.Start.At
	for _, leg := range route.Legs {
		g.Walker.Prone = leg.Prone
		for _, part := range g.profile(from, leg.At) {
			pose, at := leg.Pose, vaulted.End().At
			if pose.At = at.Vec2().Vec3(part.Z()); pose.At != at {
				vaulted.Legs = append(vaulted.Legs, scene.Leg{Pose: pose, Mode: scene.Vault})
			}
			if blocked == nil {
				band := slab{part.Z() + legalDepth, part.Z() + g.Walker.Height() - legalDepth}
				blocked = g.sceneryIn(band, flat(at), flat(part), 0).firstObstruction(flat(at), flat(part))
			}
			pose.At = part
			vaulted.Legs = append(vaulted.Legs, scene.Leg{Pose: pose, Mode: leg.Mode})
		}
		from = leg.At
	}
	return vaulted, blocked
}

// hurdle is the part of a leg, as shares of its length, over which the base must be at a height.
type hurdle struct{ from, to, top float64 }

// profile cuts a leg where its height changes, and gives the end of each part at that part's height.
func (g Ground) profile(from, to mgl64.Vec3) (ends []mgl64.Vec3) {
	hurdles, cuts := g.hurdles(from, to), []float64{1}
	for _, h := range hurdles {
		cuts = append(cuts, h.from, h.to)
	}
	slices.Sort(cuts)
	last := 0.0
	for _, cut := range slices.Compact(cuts) {
		if cut == 0 {
			continue
		}
		end := flat(from).towards(flat(to), cut).rounded().onTable()
		end[2] = to.Z()
		for _, h := range hurdles {
			if h.from < cut && h.to > last {
				end[2] = max(end[2], h.top)
			}
		}
		if n := len(ends); n > 0 && ends[n-1].Z() == end.Z() {
			ends = ends[:n-1]
		}
		ends, last = append(ends, end), cut
	}
	return ends
}

func (g Ground) hurdles(from, to mgl64.Vec3) (hurdles []hurdle) {
	a, b := flat(from), flat(to)
	band := slab{to.Z() + legalDepth, to.Z() + g.Walker.Height() + legalDepth}
	add := func(outline []point, top float64) {
		if len(outline) == 0 || top > band.top {
			return
		}
		alone := field{newObstacle(outline, g.Walker.Radius(), Obstruction{})}
		enters, hit := alone.advance(a, b, legalDepth)
		leaves, _ := alone.advance(b, a, legalDepth)
		if length := a.distance(b); hit != nil && length > 0 {
			hurdles = append(hurdles, hurdle{a.distance(enters) / length, a.distance(leaves) / length, top})
		} else if hit != nil {
			hurdles = append(hurdles, hurdle{0, 1, top})
		}
	}
	shaft := g.shaft(band, a, b, 0)
	for solid := range g.Table.SolidsIn(shaft) {
		add(band.ofSolid(solid), solid.Bounds.Max.Z())
	}
	for triangle := range g.Table.TrianglesIn(shaft) {
		add(band.ofTriangle(triangle), scene.BoxAround(triangle.Corners[:]...).Max.Z())
	}
	return hurdles
}
