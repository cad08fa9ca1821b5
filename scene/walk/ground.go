// Package walk moves a figure over the table: round, over, up and through its scenery.
// It knows no skill, and is given a silhouette, a stance and a length.
//
// The figure is always an upright cylinder, which rests on the highest thing under its base.
// Check judges a route from that alone. The finders only propose routes, and put each to Check.
package walk

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Positions are rounded to the grain, so a base that touches a wall may be a
// hair inside it. Each stage of making a path may go a little deeper than the
// one before, and the last stays within what Check allows.
const (
	planDepth   = 2 * scene.Grain // tangents and arcs
	traceDepth  = 3 * scene.Grain // the legs that stand in for an arc, before rounding
	followDepth = 4 * scene.Grain // the rise and fall along those legs
	legalDepth  = 5 * scene.Grain
)

// What a player would overlook in real scenery, in millimetres.
const (
	uneven = 2.0 // a dip in a floor
	groove = 3.0 // the width of a crack in a floor
	relief = 4.0 // how far frames and ledges keep a climber off a wall
)

// Ground is the table as one figure finds it.
type Ground struct {
	Table *scene.Table
	// Walker stands where it starts. Its stance sets its height.
	Walker scene.Figure
	// Allies, and neutral figures, can be passed through but not ended on. To touch one of the Enemies ends a route.
	Allies, Enemies []scene.Figure
	// Difficult has the zones that end a route on touching them, unless the walker starts in them.
	Difficult []*scene.Zone
	// NoLadders keeps the walker off ladders.
	NoLadders bool
	// Scales has a Reach find ways over walls too.
	Scales bool
	// Steers lets a jump change course in the air, and NoRise keeps it from going upwards.
	Steers, NoRise bool
}

// Kind is a reason why a base cannot go somewhere.
type Kind uint8

// The kinds of obstruction.
const (
	OffTable    Kind = iota + 1 // part of the base would overhang the table's edge
	Unsupported                 // the figure would fall, or be in the air
	Overhang                    // the figure would end with part of its base over nothing
	Scenery
	NoEntry    // the piece may not be entered or stood on
	NarrowGate // the piece's gate does not admit the silhouette
	Enemy      // the figure would overlap an enemy, or go on after touching one
	Occupied   // the figure would end on an ally
	Difficult  // the figure would go on after touching difficult terrain
	NoLadder   // there is no ladder here that the figure can use
	NoHold     // a climber would have no wall to hold
	ClimbEnded // a climber would go on with its whole base on the level
	BentJump   // a jump would change heading, or rise again
	RisingJump // a jump would go upwards, and the walker cannot
)

// Obstruction is what stops a base.
type Obstruction struct {
	Kind Kind
	// Piece is set for Scenery, NoEntry and NarrowGate, Figure for Enemy and Occupied, and Zone for Difficult.
	Piece  scene.PieceID
	Figure scene.FigureID
	Zone   *scene.Zone
	// At is where the centre of the base is when it meets the obstruction.
	At mgl64.Vec3
}

func (o Obstruction) at(p mgl64.Vec3) *Obstruction {
	o.At = scene.Round(p)
	return &o
}

// Fits returns what keeps the walker from standing at a spot on any level, or on a ladder. It is nil if nothing does.
func (g Ground) Fits(at mgl64.Vec3) *Obstruction { return g.mover().fits(at) }

// Holding reports whether the walker, at a spot, is clear of everything and has only a wall to hold on to.
func (g Ground) Holding(at mgl64.Vec3) bool { return g.mover().holding(at) }

// OnLadder reports whether the walker, at a spot, has only a ladder under it.
func (g Ground) OnLadder(at mgl64.Vec3) bool {
	m := g.mover()
	return m.ladderAt(at) != nil && !m.stands(at)
}

// Touching lists the enemies with which the walker is in silhouette contact at a spot.
func (g Ground) Touching(at mgl64.Vec3) (enemies []scene.FigureID) {
	m := g.mover()
	for _, enemy := range g.Enemies {
		if m.touches(m.figure(enemy, Enemy), at) {
			enemies = append(enemies, enemy.ID)
		}
	}
	return enemies
}

// InDifficult lists those of the Difficult zones that the walker is in or touches at a spot.
func (g Ground) InDifficult(at mgl64.Vec3) []*scene.Zone {
	m := g.mover()
	return slices.DeleteFunc(slices.Clone(g.Difficult), func(zone *scene.Zone) bool {
		return !slices.ContainsFunc(m.zone(zone), func(part *body) bool { return m.touches(part, at) })
	})
}

// mover is a Ground made ready for questions.
type mover struct {
	Ground
	*terrain
	allies []*body
	// stoppers are the enemies, and the parts of the difficult zones that the walker does not start in.
	stoppers []*body
}

func (g Ground) mover() *mover {
	m := &mover{Ground: g, terrain: terrainOf(g.Table, g.Walker)}
	for _, ally := range g.Allies {
		m.allies = append(m.allies, m.figure(ally, Occupied))
	}
	for _, enemy := range g.Enemies {
		m.stoppers = append(m.stoppers, m.figure(enemy, Enemy))
	}
	for _, zone := range g.Difficult {
		if parts := m.zone(zone); !slices.ContainsFunc(parts, func(part *body) bool { return m.touches(part, g.Walker.At) }) {
			m.stoppers = append(m.stoppers, parts...)
		}
	}
	return m
}

func (m *mover) figure(f scene.Figure, kind Kind) *body {
	return prismOf([]point{flat(f.At)}, m.radius+f.Radius(), f.At.Z(), f.At.Z()+f.Height(), Obstruction{Kind: kind, Figure: f.ID})
}

func (m *mover) zone(zone *scene.Zone) (parts []*body) {
	for i := range zone.Solids {
		solid := &zone.Solids[i]
		parts = append(parts, prismOf(outlineOf(solid.Vertices), m.radius, solid.Bounds.Min.Z(), solid.Bounds.Max.Z(), Obstruction{Kind: Difficult, Zone: zone}))
	}
	return parts
}

// touches reports whether the walker is in contact with an upright body, or inside it.
func (m *mover) touches(b *body, at mgl64.Vec3) bool { return b.holds(at, m.height, -scene.Contact) }

// stay is the route of a walker that has yet to move.
func (m *mover) stay() scene.Route { return scene.Route{Start: m.Walker.Pose} }

// extend adds a leg to a route, facing the way it goes.
func extend(route scene.Route, to mgl64.Vec3, mode scene.Mode) scene.Route {
	pose := route.End()
	step := scene.Round(to).Sub(pose.At)
	if step == (mgl64.Vec3{}) {
		return route
	}
	if pose.At = scene.Round(to); step.Vec2().Len() > scene.Contact {
		pose.Facing = scene.Heading(step.Vec2())
	}
	return route.Then(scene.Leg{Pose: pose, Mode: mode})
}
