package los

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// NewBoard is the board of a trooper with no visor, to whom the table's Zero Visibility Zones are opaque.
func NewBoard(table *scene.Table, figures []scene.Figure) Board {
	return Board{Table: table, Figures: figures, Opaque: zonesWith(table.Zones, func(z *scene.Zone) bool { return z.Visibility == scene.Zero })}
}

// Touches reports whether a figure is inside a zone, for which touching it is enough.
func Touches(zone *scene.Zone, f scene.Figure) bool {
	c := cylinderOf(f)
	for i := range zone.Solids {
		if c.touches(zone, &zone.Solids[i]) {
			return true
		}
	}
	return false
}

// touches reports whether a cylinder touches part of a zone anywhere in its drift.
// Smoke allows no gap, or it would reach through the thinnest scenery that cuts it.
func (c *cylinder) touches(zone *scene.Zone, part *scene.Solid) bool {
	gap := scene.Contact
	if zone.Smoke {
		gap = give
	}
	if !part.Bounds.Overlaps(c.bounds().Grown(gap)) {
		return false
	}
	o := obstacle{solid: part}
	_, isApart := o.apart(&convex{cylinders: []cylinder{*c}}, gap)
	return !isApart
}

// staysIn reports whether a cylinder that touches part of a zone does so all through its drift. Both are convex, so the ends tell.
func (c *cylinder) staysIn(zone *scene.Zone, part *scene.Solid) bool {
	first := cylinder{base: c.base, radius: c.radius, height: c.height}
	last := first
	last.base = c.base.Add(c.drift)
	return !c.drifts() || first.touches(zone, part) && last.touches(zone, part)
}

// gatherZones adds the opaque zones to what stands between the ends of a shaft. It may stop and return false if they
// cut every line. A part that an end drifts into or out of is neither before it nor behind it, so it is only noted.
func (s *search) gatherZones(shaft *shaft) bool {
	a, b := &shaft.ends[0], &shaft.ends[1]
	reach := a.bounds().Union(b.bounds()).Grown(scene.Contact)
	s.entersZone = false
	for _, zone := range s.board.Opaque {
		for i := range zone.Solids {
			part := &zone.Solids[i]
			if !part.Bounds.Overlaps(reach) {
				continue
			}
			s.nearZone = true
			switch inA, inB := a.touches(zone, part), b.touches(zone, part); {
			case inA && a.staysIn(zone, part), inB && b.staysIn(zone, part):
				return false
			case inA || inB:
				s.entersZone = true
			case s.weigh(shaft, part):
				return false
			}
		}
	}
	return true
}

// discountZones completes two verdicts with what would be so without the opaque zones, which never give cover.
func (b Board) discountZones(one, other scene.Figure, there, back *Verdict) {
	if there.Sight.Seen && back.Sight.Seen {
		return
	}
	b.Opaque = nil
	clearThere, clearBack := b.JudgeBoth(one, other)
	there.discountZones(&clearThere)
	back.discountZones(&clearBack)
}

func (v *Verdict) discountZones(without *Verdict) {
	v.Obscured = without.LoF && !v.LoF
	if v.Cover == TotalCover {
		v.Cover, v.CoverPiece = without.Cover, without.CoverPiece
	}
}

// obscures reports whether a figure is inside an opaque zone.
func (b Board) obscures(f scene.Figure) bool {
	return slices.ContainsFunc(b.Opaque, func(zone *scene.Zone) bool { return Touches(zone, f) })
}

// obscured looks for part of a zone that hides a line, and leaves its outline in the normals.
func (r *rays) obscured(line *beam) bool {
	for _, zone := range r.zones {
		for i := range zone.Solids {
			if o := (obstacle{solid: &zone.Solids[i]}); line.mayMeet(&o) && r.hides(&o, line.ray) {
				return true
			}
		}
	}
	return false
}

// CrossesZone reports whether a segment meets one of the opaque zones.
func (b Board) CrossesZone(eye, point mgl64.Vec3) bool {
	segment := convex{points: []mgl64.Vec3{eye, point}}
	return slices.ContainsFunc(b.Opaque, segment.meets)
}

func (c *convex) meets(zone *scene.Zone) bool {
	for i := range zone.Solids {
		o := obstacle{solid: &zone.Solids[i]}
		if _, isApart := o.apart(c, 0); !isApart {
			return true
		}
	}
	return false
}

// blockingZones lists the opaque zones that either figure touches, and then those that cut some line between them.
func (b Board) blockingZones(viewer, target scene.Figure, everyLine *convex, lines [][2]mgl64.Vec3) []*scene.Zone {
	zones, others := partByTouch(b.Opaque, viewer, target)
	cuts := tally[int]{}
	for i, zone := range others {
		if everyLine.meets(zone) {
			for k := range zone.Solids {
				cuts.add(i, &obstacle{solid: &zone.Solids[k]}, lines)
			}
		}
	}
	for _, i := range cuts.ranked() {
		zones = append(zones, others[i])
	}
	return zones
}

func partByTouch(zones []*scene.Zone, a, b scene.Figure) (touched, others []*scene.Zone) {
	for _, zone := range zones {
		if Touches(zone, a) || Touches(zone, b) {
			touched = append(touched, zone)
		} else {
			others = append(others, zone)
		}
	}
	return touched, others
}
