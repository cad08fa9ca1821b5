package words

import (
	"errors"
	"fmt"

	"firelane/engine"
	"firelane/engine/rules"
	"firelane/scene/walk"
)

type openingBook struct{}

func (openingBook) event(g Game, event engine.Event) Line {
	one, two := g.Player(engine.PlayerOne), g.Player(engine.PlayerTwo)
	switch e := event.(type) {
	case engine.InitiativeCalled:
		return Line{Text: fmt.Sprintf("%s's Lieutenant has WIP %d, and %s's has WIP %d.", one, e.WIP[0], two, e.WIP[1])}
	case engine.InitiativeRolled:
		return Line{Text: fmt.Sprintf("Initiative Roll: %s rolls %d, and %s rolls %d. %s", one, e.Faces[0], two, e.Faces[1], g.InitiativeResult(e))}
	case engine.Deployed:
		text := fmt.Sprintf("%s deploys %s", g.Player(e.Player), g.Troopers(e.Troopers))
		if e.Reserves > 0 {
			text += ", and keeps " + Count(e.Reserves, "trooper") + " back"
		}
		return Line{Text: text + "."}
	}
	return Line{}
}

// InitiativeResult says what came of an Initiative Roll.
func (g Game) InitiativeResult(e engine.InitiativeRolled) string {
	if winner, won := e.Winner(); won {
		return g.Player(winner) + " wins the roll."
	}
	return "Neither wins, so they roll again."
}

// Troopers names a few troopers, and counts any other number.
func (g Game) Troopers(ids []engine.TrooperID) string {
	if len(ids) == 0 || len(ids) > 3 {
		return Count(len(ids), "trooper")
	}
	return g.Names(ids)
}

func (openingBook) refusal(g Game, r *engine.Refusal) string {
	switch r.Cause {
	case engine.OutsideZone:
		return "The base must be wholly inside the Deployment Zone."
	case engine.TouchesEnemy:
		return fmt.Sprintf("Nobody may deploy in contact with %s.", g.Figure(r.Figure))
	case engine.NoRoomForBase:
		return g.noRoom(r.Obstruction)
	case engine.NoRoomToDeploy:
		return fmt.Sprintf("No place was found for %s. Put that trooper down by hand, and try again.", g.Trooper(r.Trooper))
	case engine.TooManyKeptBack:
		if r.Allowed == 0 {
			return "Every trooper must be placed now."
		}
		return fmt.Sprintf("Only %s may be kept back, not %d.", Count(int(r.Allowed), "trooper"), int(r.Given))
	default:
		return ""
	}
}

func (g Game) noRoom(o *walk.Obstruction) string {
	switch {
	case o != nil && o.Figure != "":
		return g.Figure(o.Figure) + " is standing there."
	case o != nil && o.Kind == walk.Scenery:
		return fmt.Sprintf("There is no room beside %s.", Piece(g.View.Table, o.Piece))
	case o != nil && o.Kind == walk.NoEntry:
		return fmt.Sprintf("Nobody may stand in or on %s.", Piece(g.View.Table, o.Piece))
	}
	return "The whole base must rest on the ground, a floor or a roof."
}

var openingOptions = map[engine.OptionID]Option{
	rules.KeepInitiative: {"Keep Initiative", "You say who takes the first turn. Your opponent picks an edge, and says who deploys first."},
	rules.KeepDeployment: {"Keep Deployment", "You pick an edge, and say who deploys first. Your opponent says who takes the first turn."},
	rules.GoFirst:        {"Take the first turn", "You strike first in every round."},
	rules.GoSecond:       {"Take the second turn", "You have the last word in every round."},
	rules.DeployFirst:    {"Deploy first", "Your opponent sees your army before placing theirs."},
	rules.DeploySecond:   {"Deploy second", "You see your opponent's army before placing yours."},
	rules.SouthEdge:      {Label: "South edge"},
	rules.NorthEdge:      {Label: "North edge"},
}

func (openingBook) option(g Game, rule engine.RuleID, option engine.Option) Option {
	if rule == rules.LieutenantID && g.View.Turn.Phase == engine.InitiativePhase {
		profile := g.View.Profile(option.Trooper)
		return Option{g.Trooper(option.Trooper), fmt.Sprintf("%s, WIP %d", profile.Name, profile.WIP)}
	}
	return openingOptions[option.ID]
}

// Clock is the seconds left on a chess clock, such as "59:07", or the time by which it has run over.
func Clock(seconds int) string {
	if seconds < 0 {
		return "−" + Clock(-seconds)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Progress is how far a game has come: its round or, if the turns have not begun, its phase.
func (g Game) Progress() (phase string, begun bool) {
	switch g.View.Turn.Phase {
	case engine.InitiativePhase:
		return "Initiative", false
	case engine.DeploymentPhase:
		return "Deployment", false
	default:
		return fmt.Sprintf("Round %d of %d", g.View.Turn.Round, g.View.Mission.Rounds), true
	}
}

var errNoRoom = errors.New("there is not enough open ground in this table's Deployment Zones for both squads")

// Plainly rewords an error from starting a game, when there is no view yet to word a refusal by.
func Plainly(err error) error {
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok && refusal.Cause == engine.NoRoomToDeploy {
		return errNoRoom
	}
	return err
}
