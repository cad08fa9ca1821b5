package engine

import (
	"fmt"

	"firelane/engine/army"
	"firelane/engine/mission"
	"firelane/los"
)

// Setup is what the players agree on before a game. It never changes afterwards.
type Setup struct {
	Edition EditionID `json:"edition"`
	// Mission is kept whole, so that the game opens without its file.
	Mission *mission.File `json:"mission"`
	// Points is the size of the game: what each army may cost, from 150 to 400.
	Points int `json:"points"`
	// Coach allows measuring before declaring.
	Coach bool `json:"coach"`
	// OpenLists does away with secrets.
	OpenLists bool `json:"openLists"`
	// TypedDice has the players roll real dice and type in the faces.
	TypedDice bool `json:"typedDice,omitzero"`
	// ClockMinutes is each player's time on the chess clock, or 0 for no clock. No rule reads it.
	ClockMinutes int `json:"clockMinutes,omitzero"`
	// Quick skips the opening: the armies deploy by themselves, and First takes the first turn of each round.
	Quick bool    `json:"quick,omitzero"`
	First Player  `json:"first"`
	Seats [2]Seat `json:"seats"`
	// Templates are stored with the game, since the rulebook does not give their sizes.
	Templates los.TemplateSizes `json:"templates"`
}

// MostClockMinutes is the longest time that a player can have on the clock.
const MostClockMinutes = 600

// Seat is a player and what they brought.
type Seat struct {
	Name string    `json:"name"`
	Army army.List `json:"army"`
}

// check refuses lists that are unplayable or that hold a rule which the edition would ignore.
func (s Setup) check(edition *Edition) error {
	for _, seat := range s.Seats {
		if err := seat.Army.Check(); err != nil {
			return fmt.Errorf("army %q: %w", seat.Army.Name, err)
		}
		for _, id := range seat.Army.Rules() {
			if _, ok := edition.Rule(id); !ok {
				return fmt.Errorf("army %q: %s has no rule %q", seat.Army.Name, edition.Name, id)
			}
		}
	}
	if s.Points < 1 {
		return fmt.Errorf("a game of %d points has no armies", s.Points)
	}
	if s.ClockMinutes < 0 || s.ClockMinutes > MostClockMinutes {
		return fmt.Errorf("the clock has %d minutes, and takes 0 to %d", s.ClockMinutes, MostClockMinutes)
	}
	return s.Templates.Check()
}

// opening is the state before deployment.
func (s Setup) opening() State {
	state := State{Opening: Opening{First: s.First}, Turn: Turn{Round: 1, Active: s.First, Phase: InitiativePhase}}
	for _, player := range Players {
		for _, entry := range s.Seats[player].Army.Troopers {
			state.Troopers = append(state.Troopers, Trooper{
				ID: TrooperID(fmt.Sprintf("%d-%s", player+1, entry.ID)), Entry: entry.ID,
				Owner: player, Controller: player, Group: entry.Group,
			})
		}
	}
	for _, trooper := range state.Troopers {
		if !s.Quick {
			state.Opening.Unseen = append(state.Opening.Unseen, trooper.ID)
		}
	}
	return state
}
