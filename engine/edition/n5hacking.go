package edition

import (
	"slices"

	"firelane/engine"
	"firelane/engine/rules"
)

// n5Signals comes early: a trooper is reclaimed before the army is counted, and other rules deny the AROs of a Hacking Area.
var n5Signals = []engine.Rule{rules.Reclaim, rules.HackingArea}

var n5Hacking = slices.Concat([]engine.Rule{
	rules.Hacker, rules.NonHackable, rules.Repeater, rules.Cube, rules.CubeTwo, rules.Firewall, rules.ECMGuided, rules.ECMHacker, rules.NFB,
	rules.HackingDevice, rules.HackingDevicePlus, rules.KillerHackingDevice, rules.EVOHackingDevice, rules.Program,
	rules.Trinity, rules.Oblivion, rules.Carbonite, rules.Spotlight, rules.TotalControl, rules.ZeroPain, rules.WhiteNoise, rules.Cybermask,
	rules.Supportware, rules.AssistedFire, rules.EnhancedReaction, rules.FairyDust, rules.ControlledJump,
	rules.CommsAttack, rules.CommsEquipment, rules.NoLoF, rules.StateIsolated, rules.OnlyVITA, rules.Sepsitor, rules.ForwardObserver,
	rules.Possessed, rules.Sepsitorized, rules.Regained,
}, rules.TinBots())
