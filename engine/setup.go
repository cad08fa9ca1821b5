package engine

import (
	"fmt"

	"firelane/engine/army"
)

// Setup is what the players agree on before a game. It never changes afterwards.
type Setup struct {
	Edition EditionID `json:"edition"`
	Mission MissionID `json:"mission"`
	// Coach allows measuring before declaring.
	Coach bool `json:"coach"`
	// OpenLists does away with secrets.
	OpenLists bool `json:"openLists"`
	// First takes the first turn of each round.
	First Player  `json:"first"`
	Seats [2]Seat `json:"seats"`
}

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
		for _, entry := range seat.Army.Troopers {
			for _, profile := range entry.Profiles {
				for _, rule := range profile.Rules {
					if _, ok := edition.Rule(rule.ID); !ok {
						return fmt.Errorf("army %q: trooper %q: %s has no rule %q", seat.Army.Name, entry.ID, edition.Name, rule.ID)
					}
				}
			}
		}
	}
	return nil
}

// opening is the state before deployment.
func (s Setup) opening() State {
	state := State{Turn: Turn{Round: 1, Active: s.First, Phase: DeploymentPhase}}
	for _, player := range Players {
		for _, entry := range s.Seats[player].Army.Troopers {
			state.Troopers = append(state.Troopers, Trooper{
				ID: TrooperID(fmt.Sprintf("%d-%s", player+1, entry.ID)), Entry: entry.ID,
				Owner: player, Controller: player, Group: entry.Group,
			})
		}
	}
	return state
}
