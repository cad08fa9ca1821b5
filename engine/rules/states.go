package rules

import "firelane/engine"

// The names of the states that weapons cause, other than by Wounds.
const (
	ImmobilizedAID engine.RuleID = "immobilized-a"
	ImmobilizedBID engine.RuleID = "immobilized-b"
	IsolatedID     engine.RuleID = "isolated"
	StunnedID      engine.RuleID = "stunned"
	TargetedID     engine.RuleID = "targeted"

	SuppressiveFireID engine.RuleID = "suppressive-fire"
)
