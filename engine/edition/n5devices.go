package edition

import (
	"firelane/engine"
	"firelane/engine/rules"
)

// Deployable comes before Unconscious, which a device never is, and the Disco Ball before Dead, which removes it.
var n5Devices = []engine.Rule{
	rules.Deployable, rules.Perimeter, rules.Indiscriminate, rules.NonReloadable, rules.Concealed, rules.Demolition,
	rules.Cybermine, rules.Boost, rules.ArmedTurret, rules.Dazer, rules.DiscoBall, rules.Deactivator, rules.ActivateDiscoBall, rules.Minelayer,
}

// n5Obstacles comes after the MOD that a mine's does not add to, and before cover and the skills that lift MODs.
var n5Obstacles = []engine.Rule{rules.Mine, rules.DeployableCover, rules.CuttingFoam, rules.Vitroferro}

// n5Placing follows the Conclusion, whose moves may take a spot that was declared.
var n5Placing = []engine.Rule{rules.PlaceDeployable, rules.IntuitivePlacing}
