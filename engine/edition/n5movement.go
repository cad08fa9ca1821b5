package edition

import (
	"firelane/engine"
	"firelane/engine/rules"
)

var n5Movement = []engine.Rule{
	rules.Move, rules.Idle, rules.CautiousMovement, rules.Jump, rules.Climb,
	rules.Stationary, rules.HoldingOn, rules.HandsBusy, rules.DifficultTerrain,
}
