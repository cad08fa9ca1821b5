package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
)

// The names of the skills that missions look for by name.
const (
	SpecialistOperativeID engine.RuleID = "specialist-operative"
)

// specialties are the skills that make a Specialist Troop.
var specialties = []engine.RuleID{SpecialistOperativeID, HackerID, DoctorID, EngineerID, ForwardObserverID, ParamedicID, ChainOfCommandID}

// SpecialistOperative has no effect of its own.
var SpecialistOperative = engine.Rule{
	ID: SpecialistOperativeID, Name: "Specialist Operative", Section: "Special Skills",
	Summary: "Counts as a Specialist Troop in missions that call for one.",
}

// Specialist reports whether a trooper is a Specialist Troop.
func Specialist(s *engine.Situation, trooper engine.TrooperID) bool {
	return slices.ContainsFunc(s.Profile(trooper).Rules, func(r army.Rule) bool {
		return slices.Contains(specialties, r.ID) && !r.Brackets.Says("Non Specialist")
	})
}
