package edition

import (
	"firelane/engine"
	"firelane/engine/rules"
)

var n5Opening = []engine.Rule{rules.InitiativeRoll, rules.KeepingInitiative, rules.KeepingDeployment, rules.SpecialistOperative}
