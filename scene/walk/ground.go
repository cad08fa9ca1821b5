// Package walk moves a base over the table top, round whatever is in its way.
//
// The base is shrunk to its centre and every obstacle is grown by the base's
// radius, which turns corners into arcs. A shortest path is then a string pulled
// tight: straight tangents from one arc to the next.
package walk

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Positions are rounded to the grain, so a base that touches a wall may be a
// hair inside it. Each stage of making a path may go a little deeper than the
// one before, and the last stays within what Check allows.
const (
	planDepth  = 2 * scene.Grain // tangents and arcs
	traceDepth = 3 * scene.Grain // the legs that stand in for an arc, before rounding
	legalDepth = 5 * scene.Grain
)

// Ground is the table top as one figure finds it.
type Ground struct {
	Table *scene.Table
	// Walker stands where it starts. Its stance sets its height.
	Walker scene.Figure
	// Allies can be passed through but not ended on. Enemies must not be touched.
	Allies, Enemies []scene.Figure

	// floor is the height of the level from which scenery is seen.
	floor float64
}

// Kind is a reason why a base cannot go somewhere.
type Kind uint8

// The kinds of obstruction.
const (
	OffTable Kind = iota + 1 // part of the base would overhang the table's edge
	NotLevel                 // the base would not be on the table top
	Scenery
	Enemy
	Occupied // the base would end on an ally
)

// Obstruction is what stops a base.
type Obstruction struct {
	Kind Kind
	// Piece is set for Scenery, and Figure for Enemy and Occupied.
	Piece  scene.PieceID
	Figure scene.FigureID
	// At is where the centre of the base is when it meets the obstruction.
	At mgl64.Vec3
}

// Check returns the first obstruction on a route, or nil if each leg is clear
// in its own stance and the last spot is free. It does not judge length.
func (g Ground) Check(route scene.Route) *Obstruction {
	from := route.Start.At
	for _, leg := range route.Legs {
		g.Walker.Prone = leg.Prone
		if stop := g.checkLeg(from, leg.At); stop != nil {
			return stop
		}
		from = leg.At
	}
	g.Walker.Prone = route.End().Prone
	return g.Fits(from)
}

// Fits returns what keeps the walker from standing at a spot, or nil.
func (g Ground) Fits(at mgl64.Vec3) *Obstruction {
	if stop := g.checkLeg(at, at); stop != nil {
		return stop
	}
	return g.allies().firstObstruction(flat(at), flat(at))
}

func (g Ground) checkLeg(from, to mgl64.Vec3) *Obstruction {
	for _, p := range []mgl64.Vec3{from, to} {
		if !g.overTable(flat(p)) {
			return &Obstruction{Kind: OffTable, At: p}
		}
		if !(math.Abs(p.Z()) <= scene.Grain) {
			return &Obstruction{Kind: NotLevel, At: p}
		}
	}
	return g.obstacles(flat(from), flat(to), 0).firstObstruction(flat(from), flat(to))
}

// overTable is false for a point that is not a number.
func (g Ground) overTable(p point) bool {
	return 0 <= p.x && p.x <= g.Table.Size.X() && 0 <= p.y && p.y <= g.Table.Size.Y()
}

// obstacles gathers all that a base could meet with its centre up to margin from a line, allies aside.
func (g Ground) obstacles(from, to point, margin float64) field {
	// What lies flat on the floor, or just clears the walker's head, is not in the way.
	band := slab{g.floor + legalDepth, g.floor + g.Walker.Height() - legalDepth}
	all, radius := g.sceneryIn(band, from, to, min(margin, g.Table.Size.Len())), g.Walker.Radius()
	rim := []point{{}, {g.Table.Size.X(), 0}, {g.Table.Size.X(), g.Table.Size.Y()}, {0, g.Table.Size.Y()}}
	for i, corner := range rim {
		all = append(all, newObstacle([]point{corner, rim[(i+1)%len(rim)]}, radius, Obstruction{Kind: OffTable}))
	}
	return append(all, g.figures(g.Enemies, Enemy, scene.Contact+legalDepth+scene.Grain)...)
}

// sceneryIn is the scenery between two heights that a base could meet with its centre up to margin from a line.
func (g Ground) sceneryIn(band slab, from, to point, margin float64) field {
	found := gathering{radius: g.Walker.Radius(), seen: map[[4]point]bool{}}
	shaft := g.shaft(band, from, to, margin)
	for solid := range g.Table.SolidsIn(shaft) {
		found.addScenery(band.ofSolid(solid), solid.Piece)
	}
	for triangle := range g.Table.TrianglesIn(shaft) {
		found.addScenery(band.ofTriangle(triangle), triangle.Piece)
	}
	return found.field
}

func (g Ground) shaft(band slab, from, to point, margin float64) scene.Shaft {
	reach := g.Walker.Radius() + margin
	around := func(p point) scene.Box {
		return scene.Box{Min: mgl64.Vec3{p.x - reach, p.y - reach, band.bottom}, Max: mgl64.Vec3{p.x + reach, p.y + reach, band.top}}
	}
	return scene.Shaft{From: around(from), To: around(to)}
}

func (g Ground) allies() field { return g.figures(g.Allies, Occupied, 0) }

// figures makes obstacles, to be kept gap away, of the figures that are not above the walker.
func (g Ground) figures(figures []scene.Figure, kind Kind, gap float64) (f field) {
	for _, other := range figures {
		if other.At.Z() < g.Walker.Height()+gap {
			f = append(f, newObstacle([]point{flat(other.At)}, g.Walker.Radius()+other.Radius()+gap, Obstruction{Kind: kind, Figure: other.ID}))
		}
	}
	return f
}
