package engine

import "firelane/engine/dice"

// Charted is one die whose meaning its rule gives: a roll on a chart, or one that no trooper makes.
type Charted struct {
	Player  Player    `json:"player"`
	Rule    RuleID    `json:"rule"`
	Trooper TrooperID `json:"trooper,omitzero"`
	// Face is zero before the roll.
	Face dice.Face `json:"face"`
}

func (Charted) eventName() string { return "charted" }
func (Charted) tells(Setup) bool  { return true }

// RollOn rolls one die for a rule.
func (p *Play) RollOn(roll Charted) dice.Face {
	roll.Face = p.roll(RollDice{Count: 1, Chart: new(roll)})[0]
	p.Emit(roll)
	return roll.Face
}

// Privately has all that is asked and told in some steps kept from a player's opponent.
func (p *Play) Privately(player Player, steps func()) {
	p.hushed = player.Private()
	steps()
	p.hushed = Public
}
