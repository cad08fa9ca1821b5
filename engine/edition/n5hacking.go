package edition

import (
	"firelane/engine"
	"firelane/engine/rules"
)

var n5Hacking = []engine.Rule{
	rules.Hacker, rules.NonHackable, rules.Repeater, rules.Cube, rules.CubeTwo, rules.CommsAttack, rules.Firewall, rules.NFB,
}
