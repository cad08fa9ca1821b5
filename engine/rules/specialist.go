package rules

import "firelane/engine"

// SpecialistOperativeID names the skill that missions look for.
const SpecialistOperativeID engine.RuleID = "specialist-operative"

// SpecialistOperative has no effect of its own.
var SpecialistOperative = engine.Rule{
	ID: SpecialistOperativeID, Name: "Specialist Operative", Section: "Special Skills",
	Summary: "Counts as a Specialist Troop in missions that call for one.",
}
