package words

import (
	"errors"
	"fmt"

	"firelane/engine"
)

type openingBook struct{ silent }

func (openingBook) event(g Game, event engine.Event) Line {
	switch e := event.(type) {
	case engine.Deployed:
		return Line{Text: fmt.Sprintf("%s deploys %s.", g.Player(e.Player), g.View.Setup.Seats[e.Player].Army.Name)}
	}
	return Line{}
}

var errNoRoom = errors.New("there is not enough open ground in this table's Deployment Zones for both squads")

// Plainly rewords an error from starting a game, when there is no view yet to word a refusal by.
func Plainly(err error) error {
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok && refusal.Cause == engine.NoRoomToDeploy {
		return errNoRoom
	}
	return err
}
