package edition

import (
	"firelane/engine"
	"firelane/engine/rules"
)

// n5Groups follows the conclusion, since Coherency is checked after the last move of an Order.
var n5Groups = []engine.Rule{
	rules.Coherency, rules.SameSkill, rules.CoordinatedOrder,
	rules.Peripheral, rules.Spearhead, rules.Disconnected, rules.Cyberplug, rules.Connected, rules.Jumper, rules.ActiveProxy,
	rules.Fireteam, rules.FireteamBonus, rules.FireteamDie, rules.FireteamARO, rules.Integrity, rules.FTMaster, rules.NumberTwo,
}
