package words

import (
	"fmt"
	"strings"

	"firelane/engine"
	"firelane/engine/rules"
	"firelane/los"
	"firelane/scene"
	"firelane/scene/walk"
)

// LeftOnWall warns of a Climb that does not reach the level.
const LeftOnWall = "It ends holding on to the wall: no ARO, no cover, and no skill but Climb."

type movementBook struct{ silent }

func (movementBook) event(g Game, event engine.Event) Line {
	switch e := event.(type) {
	case engine.Moved:
		return Line{Text: g.Trooper(e.Trooper) + " " + movement(e.Route) + "."}
	case engine.Halted:
		return Line{Text: fmt.Sprintf("%s stops %s for the rest of the Order.", g.Rule(e.Rule), g.Trooper(e.Trooper))}
	case engine.Sneaked:
		if len(e.NoticedBy) == 0 {
			return Line{Text: g.Trooper(e.Trooper) + " starts and ends outside all LoF and ZoC: nobody may react."}
		}
		return Line{Text: g.Caution(e.NoticedBy)}
	}
	return Line{}
}

func (movementBook) refusal(g Game, r *engine.Refusal) string {
	who := g.Trooper(r.Trooper)
	switch r.Cause {
	case engine.TooFar:
		return fmt.Sprintf("The route is %s long, and %s can go %s.", Length(r.Given), who, Length(r.Allowed))
	case engine.Obstructed:
		return g.Obstruction(r.Obstruction)
	case engine.StanceMidway:
		return "A trooper goes Prone or stands up once a move, at its start or at its end."
	case engine.StanceFixed:
		return g.Rule(r.Rule) + " does not allow that stance."
	case engine.CannotLieDown:
		return who + " cannot go Prone."
	case engine.BadRoute:
		return "That is not a route that can be walked."
	case engine.WrongMode:
		return g.Rule(r.Rule) + " does not allow that way of moving."
	case engine.MayNotEngage:
		return fmt.Sprintf("%s may not end touching %s.", g.Rule(r.Rule), g.Figure(r.Figure))
	case rules.NoWall:
		return who + " is not against a wall, or at a drop, that is too tall to vault."
	case rules.NoHeadroom:
		return who + " has no room to stand up."
	case rules.WentNowhere:
		return who + " reaches no new spot."
	case rules.ProneOnWall:
		return "A climber cannot lie down on a wall."
	case rules.TooConspicuous:
		return "TAGs, Remotes and Vehicles cannot move cautiously."
	default:
		return ""
	}
}

func movement(route scene.Route) string {
	var did []string
	start, end := route.Start, route.End()
	switch {
	case route.Uses(scene.Jump):
		did = append(did, "jumps "+Length(route.Walked()))
	case route.Uses(scene.Climb):
		did = append(did, "climbs "+Length(route.Walked()))
	case route.Length() > 0:
		did = append(did, "moves "+Journey(route))
	case end.Facing != start.Facing:
		did = append(did, "turns")
	}
	if end.Prone && !start.Prone {
		did = append(did, "goes Prone")
	} else if start.Prone && !end.Prone {
		did = append(did, "stands up")
	}
	if len(did) == 0 {
		return "stays put"
	}
	return strings.Join(did, " and ")
}

// Journey is the length of a route that counts, and any unusual way in which it is covered.
func Journey(route scene.Route) string {
	switch length := Length(route.Walked()); {
	case route.Uses(scene.Ladder):
		return length + " by ladder"
	case route.Uses(scene.Vault) && route.Length()-route.Walked() > 2*scene.ProneHeight:
		return length + " with a vault"
	default:
		return length
	}
}

// Way names a route as something to choose.
func Way(route scene.Route) string {
	start, end := route.Start, route.End()
	switch moves := route.Length() > 0; {
	case moves && end.Prone && !start.Prone:
		return "Move " + Journey(route) + " and go Prone"
	case moves:
		return "Move " + Journey(route)
	case end.Prone && !start.Prone:
		return "Go Prone here"
	case start.Prone && !end.Prone:
		return "Stand up here"
	}
	return "Stay here"
}

// Ascent names a straight climb by how far it rises.
func Ascent(rise float64, holding bool) string {
	switch {
	case rise > 0 && holding:
		return "Up " + Length(rise) + ", and hold on"
	case rise > 0:
		return "Up to the top"
	case holding:
		return "Down " + Length(-rise) + ", and hold on"
	}
	return "Down to the foot"
}

// HaltedBy says that contact with something ends a move.
func HaltedBy(what string) string { return "Touching " + what + " ends the move." }

// Unreached says why a spot that a base fits on is not reached: because the distance is spent, or for want of a way.
func Unreached(mode scene.Mode, spent bool) string {
	switch {
	case spent:
		return "Out of reach"
	case mode == scene.Jump:
		return "The arc to there is blocked or too long"
	case mode == scene.Climb:
		return "A Climb keeps to its wall"
	}
	return "No way on foot within reach"
}

// Caution says whether a Cautious Movement provokes AROs, as far as players know who notices it.
func (g Game) Caution(noticers []engine.TrooperID) string {
	names := make([]string, len(noticers))
	for i, id := range noticers {
		names[i] = g.Trooper(id)
	}
	switch {
	case len(names) > 0:
		return "One end is in the LoF or ZoC of " + few(names) + ", so AROs follow as usual."
	case g.View.MayMeasureFreely():
		return "Both ends are outside all LoF and ZoC: nobody may react."
	}
	return "Neither end is seen. Nobody may react unless one proves to be in a ZoC."
}

// WayThere says who sees the way to a spot, if anyone does.
func (g Game) WayThere(slice los.Slice) string {
	var names []string
	for _, id := range slice.SeenOnTheWay {
		names = append(names, g.Figure(id))
	}
	if names == nil {
		return ""
	}
	return "Seen on the way by " + few(names) + "."
}

var obstructions = map[walk.Kind]string{
	walk.OffTable:    "The base must stay on the table.",
	walk.Unsupported: "At least half of the base must stay on a surface.",
	walk.Overhang:    "The whole base must end on the surface.",
	walk.Difficult:   "Touching Difficult Terrain ends the move.",
	walk.NoLadder:    "There is no ladder there to use.",
	walk.NoHold:      "A climber must keep to its wall.",
	walk.ClimbEnded:  "A Climb ends as soon as the whole base is on the level.",
	walk.RisingJump:  "This trooper can only Jump on the level, or downwards.",
	walk.BentJump:    "A Jump keeps its heading, and ends on the first surface that it touches.",
}

// NoRoom says why a base cannot be put on a spot.
func (g Game) NoRoom(o *walk.Obstruction) string {
	if o == nil || o.Kind == walk.Scenery || o.Kind == walk.Unsupported || o.Kind == walk.Enemy {
		return "No room for the base here"
	}
	return g.Obstruction(o)
}

// Obstruction says what is in a figure's way.
func (g Game) Obstruction(o *walk.Obstruction) string {
	switch {
	case o == nil:
		return "The way is blocked."
	case o.Kind == walk.Scenery:
		return fmt.Sprintf("The way is blocked by %s.", Piece(g.View.Table, o.Piece))
	case o.Kind == walk.NoEntry:
		return fmt.Sprintf("Nobody may enter or stand on %s.", Piece(g.View.Table, o.Piece))
	case o.Kind == walk.NarrowGate:
		return fmt.Sprintf("The gate of %s admits nothing over S2.", Piece(g.View.Table, o.Piece))
	case o.Kind == walk.Enemy:
		return HaltedBy(g.Figure(o.Figure))
	case o.Kind == walk.Occupied:
		return g.Figure(o.Figure) + " is standing there."
	}
	return obstructions[o.Kind]
}
