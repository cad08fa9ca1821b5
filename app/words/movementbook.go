package words

import (
	"fmt"
	"strings"

	"firelane/engine"
	"firelane/scene/walk"
)

type movementBook struct{ silent }

func (movementBook) event(g Game, event engine.Event) Line {
	switch e := event.(type) {
	case engine.Moved:
		return Line{Text: g.Trooper(e.Trooper) + " " + movement(e) + "."}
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
		return g.Rule(r.Rule) + " allows no change of stance."
	case engine.CannotLieDown:
		return who + " is of a type that cannot go Prone."
	case engine.BadRoute:
		return "That is not a route that can be walked."
	default:
		return ""
	}
}

func movement(e engine.Moved) string {
	var did []string
	start, end := e.Route.Start, e.Route.End()
	if length := e.Route.Length(); length > 0 {
		did = append(did, "moves "+Length(length))
	} else if end.Facing != start.Facing {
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

// Obstruction says what is in a figure's way.
func (g Game) Obstruction(o *walk.Obstruction) string {
	switch {
	case o == nil:
		return "The way is blocked."
	case o.Kind == walk.OffTable:
		return "The base must stay on the table."
	case o.Kind == walk.Unsupported:
		return "The route must stay on the ground."
	case o.Kind == walk.Scenery:
		return fmt.Sprintf("The way is blocked by %s.", Piece(g.View.Table, o.Piece))
	case o.Kind == walk.Enemy:
		return fmt.Sprintf("The route would touch %s.", g.Figure(o.Figure))
	}
	return g.Figure(o.Figure) + " is standing there."
}
