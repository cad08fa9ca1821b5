package sim

import "firelane/engine/army"

var hackingKits = []kit{
	having("hacker", "hacking-device"), having("hacker", "hacking-device-plus", "zero-pain"), having("hacker", "killer-hacking-device", "trinity (+1B)"),
	mechanical(army.Remote, "hacker", "evo-hacking-device", "repeater"), mechanical(army.HeavyInfantry, "tinbot-firewall (-6)"),
	mechanical(army.TAG, "ecm-hacker (-3)", "ecm-guided (-6)"), mechanical(army.HeavyInfantry, "non-hackable", "tinbot-guided (-6)"),
	having("repeater", "firewall (-3)"), having("cube"), having("cube-2"), having("forward-observer", "bs-attack (Guided)"), mutating("1", "symbiobomb"),
}
