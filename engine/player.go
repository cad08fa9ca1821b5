package engine

import "fmt"

// Player is one of the two seats at the table.
type Player uint8

// The two players.
const (
	PlayerOne Player = iota
	PlayerTwo
)

// Players lists both seats, in order.
var Players = [2]Player{PlayerOne, PlayerTwo}

var playerNames = [2]string{"one", "two"}

// Opponent is the other player.
func (p Player) Opponent() Player { return 1 - p }

// Private is the audience of this player alone.
func (p Player) Private() Audience { return Audience(playerNames[p]) }

// MarshalText writes "one" or "two".
func (p Player) MarshalText() ([]byte, error) { return []byte(playerNames[p]), nil }

// UnmarshalText reads "one" or "two".
func (p *Player) UnmarshalText(text []byte) error {
	for _, player := range Players {
		if string(text) == playerNames[player] {
			*p = player
			return nil
		}
	}
	return fmt.Errorf(`%q is not a player: use "one" or "two"`, text)
}

// Audience is who may know of a prompt, an event or a refusal.
type Audience string

// Public is everyone: Open Information.
const Public Audience = ""
