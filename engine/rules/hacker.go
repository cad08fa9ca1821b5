package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
)

// The names of the rules of Hackers and of those whom they attack.
const (
	HackerID      engine.RuleID = "hacker"
	NonHackableID engine.RuleID = "non-hackable"
	RepeaterID    engine.RuleID = "repeater"
	CubeID        engine.RuleID = "cube"
	CubeTwoID     engine.RuleID = "cube-2"
)

// Hacker may run the programs of its devices, and any that its profile lists as upgrades.
var Hacker = engine.Rule{
	ID: HackerID, Name: "Hacker", Section: "Hacking", WhileNull: true,
	Summary: "Runs Hacking Programs within its Zone of Control and those of allied Repeaters, with no need of LoF. It can be hacked itself.",
}

// NonHackable is too crude to hack.
var NonHackable = engine.Rule{
	ID: NonHackableID, Name: "Non-Hackable", Section: "Special Skills", WhileNull: true,
	Summary: "No program that needs an HI, REM, TAG or VH can target this trooper.",
}

// Repeater carries programs beyond their Hacker's reach.
var Repeater = engine.Rule{
	ID: RepeaterID, Name: "Repeater", Section: "Equipment", Labels: []engine.Label{engine.CommsLabel},
	Summary: "Its Zone of Control is part of every allied Hacker's Hacking Area. An enemy Hacker inside it reaches your Hackers, through a Firewall.",
}

// The Cubes have no hooks: a Doctor and a Sepsitor look for them.
var (
	Cube = engine.Rule{
		ID: CubeID, Name: "Cube", Section: "Equipment", WhileNull: true,
		Summary: "A Command Token rerolls a Doctor's failure on this trooper, and a Sepsitor can take it over.",
	}
	CubeTwo = engine.Rule{
		ID: CubeTwoID, Name: "Cube 2.0", Section: "Equipment", WhileNull: true,
		Summary: "A Cube that saves against a Sepsitor at +2.",
	}
)

// HasCube reports whether a trooper has a Cube of either kind.
func HasCube(s *engine.Situation, id engine.TrooperID) bool {
	return s.Uses(id, CubeID) || s.Uses(id, CubeTwoID)
}

// IsHacker reports whether a trooper is a Hacker, in whatever state.
func IsHacker(s *engine.Situation, id engine.TrooperID) bool { return s.Uses(id, HackerID) }

// machines are the troop types that are Hackable unless they say otherwise.
var machines = []army.TroopType{army.Remote, army.HeavyInfantry, army.TAG, army.Vehicle}

// Hackable reports whether a trooper has that characteristic, as every Hacker does.
func Hackable(s *engine.Situation, id engine.TrooperID) bool {
	profile := s.Profile(id)
	return IsHacker(s, id) || (profile.Hackable || slices.Contains(machines, profile.Type)) && !s.Uses(id, NonHackableID)
}
