package walk

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// ladder is one that is wide enough for the walker.
type ladder struct {
	scene.Panel
	// spot is the centre of a base that is on it.
	spot point
	// landing bears a base that is getting on or off at the top.
	landing face
}

func (l *ladder) top() float64 { return l.Foot.Z() + l.Height }

// rectangleBy is an outline as wide as a panel, from so far behind it to so far in front.
func rectangleBy(p scene.Panel, width, behind, before float64) []point {
	out := flat(p.Out.Vec3(0))
	back, front, side := flat(p.Foot).sub(out.mul(behind)), flat(p.Foot).add(out.mul(before)), out.right().mul(width/2)
	return []point{back.add(side), front.add(side), front.sub(side), back.sub(side)}
}

func (t *terrain) addAccess(piece *scene.Piece, id scene.PieceID, silhouette scene.Silhouette) {
	if piece.NoEntry {
		t.unseen = append(t.unseen, t.plug(piece, id))
		return
	}
	for i := range piece.Stairs {
		b := solidBody(&piece.Stairs[i], t.radius, true)
		b.cause.Piece = id
		t.unseen = append(t.unseen, b)
	}
	for _, p := range piece.Ladders {
		if p.Width >= t.radius {
			landing := newFace(rectangleBy(p, p.Width, 2*relief, 2*t.radius), plane{origin: p.Foot.Z() + p.Height})
			t.ladders = append(t.ladders, ladder{p, flat(p.Foot).add(flat(p.Out.Vec3(0)).mul(t.radius)).rounded(), landing})
		}
	}
	for _, gate := range piece.Gates {
		if !gate.Admits(silhouette) {
			shut := prismOf(rectangleBy(gate.Panel, gate.Width, gate.Depth/2, gate.Depth/2), t.radius, gate.Foot.Z(), gate.Foot.Z()+gate.Height, Obstruction{Kind: NarrowGate, Piece: id})
			shut.barred, t.unseen = true, append(t.unseen, shut)
		}
	}
}

// isStep reports whether a solid lies within the slope of some stairs, which takes its place.
func isStep(solid *scene.Solid, piece *scene.Piece) bool {
	return !piece.NoEntry && slices.ContainsFunc(piece.Stairs, func(slope scene.Solid) bool {
		return !slices.ContainsFunc(solid.Vertices, func(p mgl64.Vec3) bool {
			return slices.ContainsFunc(slope.Faces, func(f scene.Face) bool { return f.Distance(p) > legalDepth })
		})
	})
}

// plug fills a piece that may not be entered, over the outline of its foot. It is a little
// smaller than that, so that a figure can still touch the walls.
func (t *terrain) plug(piece *scene.Piece, id scene.PieceID) *body {
	bounds := piece.Bounds()
	var foot []mgl64.Vec3
	for i := range piece.Solids {
		foot = append(foot, piece.Solids[i].Vertices...)
	}
	for _, mesh := range piece.Meshes {
		foot = append(foot, mesh.Vertices...)
	}
	foot = slices.DeleteFunc(foot, func(p mgl64.Vec3) bool { return p.Z() > bounds.Min.Z()+uneven })
	b := prismOf(outlineOf(foot), t.radius-relief, bounds.Min.Z(), bounds.Max.Z(), Obstruction{Kind: NoEntry, Piece: id})
	b.barred = true
	return b
}

// ruled is a body of the scenery as the rules for its piece leave it.
func (m *mover) ruled(b *body) []*body {
	piece, parts := &m.Table.Pieces[b.cause.Piece], []*body{b}
	if piece.NoEntry {
		b.barred, b.treads, b.cause.Kind = true, nil, NoEntry
		return parts
	}
	for _, gate := range piece.Gates {
		if gate.Admits(m.Walker.Silhouette) && b.upright() && (gate.Width < 2*m.radius+gateRoom || gate.Height < m.height) {
			var rest []*body
			for _, part := range parts {
				rest = append(rest, m.opened(part, gate)...)
			}
			parts = rest
		}
	}
	return parts
}

// gateRoom is how much wider than the base a gate is taken to be, at the least.
const gateRoom = 3 * pitch

// opened cuts the way through a gate out of a prism. What lay in the way still stops a base that is above the sill.
func (m *mover) opened(b *body, gate scene.Gate) []*body {
	sill, depth := gate.Foot.Z(), gate.Depth/2+relief
	clearance := sill + uneven + m.height
	if b.top <= sill+legalDepth || b.bottom >= clearance {
		return []*body{b}
	}
	if b.bottom >= sill+gate.Height-legalDepth {
		depth += 2 * m.radius // a ceiling is in the way for as long as the base is on the sill
	}
	outside, inside := cut(b.corners, rectangleBy(gate.Panel, max(gate.Width, 2*m.radius+gateRoom), depth, depth), 0)
	if inside == nil {
		return []*body{b}
	}
	part := func(outline []point) *body {
		p := *b
		p.obstacle = newObstacle(outline, b.margin, b.cause)
		p.treads = []face{newFace(outline, plane{origin: b.top})}
		return &p
	}
	above := part(inside)
	above.bottom, above.ducked = clearance, b.ducked+clearance-b.bottom
	parts := []*body{above}
	if b.bottom < sill-legalDepth {
		below := part(inside)
		below.top, below.treads[0].origin = sill, sill
		parts = append(parts, below)
	}
	for _, outline := range outside {
		parts = append(parts, part(outline))
	}
	return parts
}

// ladderAt is the ladder that has at least half of a base on it, or nil.
func (m *mover) ladderAt(at mgl64.Vec3) *ladder {
	for i := range m.ladders {
		l := &m.ladders[i]
		off := flat(at).sub(l.spot)
		if out := flat(l.Out.Vec3(0)); !m.NoLadders && math.Abs(off.dot(out)) <= scene.Contact && math.Abs(off.cross(out)) <= l.Width/2 &&
			l.Foot.Z()-uneven <= at.Z() && at.Z() <= l.top()+uneven {
			return l
		}
	}
	return nil
}

// restsOnLadder reports whether the whole width of a base is on a ladder.
func (m *mover) restsOnLadder(at mgl64.Vec3) bool {
	l := m.ladderAt(at)
	return l != nil && flat(at).distance(l.spot)+m.radius <= l.Width/2+scene.Contact
}

// onto extends a route to one end of a ladder. Following the floor stops a hair short of the top, where the floor runs out.
func (m *mover) onto(route scene.Route, l *ladder) scene.Route {
	route, _ = m.walkTo(route, l.spot)
	if end := route.End().At; flat(end).distance(l.spot) < scene.Contact {
		return extend(route, l.spot.at(end.Z()), scene.Walk)
	}
	return route
}

// ends gives the spots at which a base gets on and off a ladder. It reports false if scenery is in the way between them.
func (m *mover) ends(l *ladder) (ends [2]mgl64.Vec3, usable bool) {
	ends = [2]mgl64.Vec3{l.spot.at(m.floorAt(m.bodiesAt(l.spot), l.spot, l.Foot.Z()).z), l.spot.at(l.top())}
	ends[0], ends[1] = scene.Round(ends[0]), scene.Round(ends[1])
	return ends, m.ladderAt(ends[0]) != nil && m.collision(ends[0], ends[1]) == nil
}
