package save

import (
	"errors"

	"firelane/engine"
)

// Clock is how a chess clock stands. It is kept beside the game: no rule reads it, and undo leaves it alone.
type Clock struct {
	// Used is each player's thinking time so far, in seconds.
	Used   [len(engine.Players)]float64 `json:"used"`
	Paused bool                         `json:"paused,omitzero"`
}

func (c Clock) check() error {
	const year = 365 * 24 * 60 * 60
	if min(c.Used[0], c.Used[1]) < 0 || max(c.Used[0], c.Used[1]) > year {
		return errors.New("the time used on its clock must be from 0 seconds to a year")
	}
	return nil
}
