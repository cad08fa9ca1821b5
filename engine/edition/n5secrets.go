package edition

import (
	"firelane/engine"
	"firelane/engine/rules"
)

// A trooper takes up a disguise before Markers sees whether the same Order's hits have spoilt it.
var n5Secrets = []engine.Rule{
	rules.Discover, rules.Delay, rules.Sensor, rules.BiometricVisor, rules.SurpriseAttack,
	rules.Camouflage, rules.Camouflaged, rules.Impersonation, rules.ImpersonationOne, rules.ImpersonationTwo, rules.HiddenDeployment,
	rules.HoloMask, rules.Decoy, rules.DecoyState, rules.Holoprojector, rules.Holoecho, rules.Markers,
}
