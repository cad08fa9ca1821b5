package scenario

import (
	"slices"

	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
)

// Becoming is a trooper with Transmutation, and a second profile that differs from its first.
func (t Trooper) Becoming(trigger string, changes ...func(*army.Profile)) Trooper {
	first, second := t.Profiles[0], t.Profiles[0]
	Having(rules.TransmutationID, trigger)(&first)
	for _, change := range changes {
		change(&second)
	}
	t.Profiles = []army.Profile{first, second}
	return t
}

// Hurt has the referee give a trooper so many Wounds in all.
func (s *Script) Hurt(name string, wounds int) *Script {
	s.t.Helper()
	return s.Give(engine.Correction{Trooper: s.ID(name), Wounds: &wounds})
}

// Afflict has the referee put a trooper in some states.
func (s *Script) Afflict(name string, states ...engine.RuleID) *Script {
	s.t.Helper()
	for _, state := range states {
		s.Give(engine.Correction{Trooper: s.ID(name), Enters: state})
	}
	return s
}

// Treatments lists the ways in which the active trooper could use a skill on an ally.
func (s *Script) Treatments(skill engine.RuleID, patient string) []engine.Declaration {
	return slices.DeleteFunc(s.Open().Drafts(s.active(), skill, ""), func(d engine.Declaration) bool {
		return !slices.Contains(d.Allies, s.ID(patient)) && (len(d.Shots) != 1 || d.Shots[0].Target != s.FigureID(patient))
	})
}

// Treat has the active trooper use a skill on an ally, in the likeliest way that serves a purpose.
func (s *Script) Treat(skill engine.RuleID, patient string, purpose engine.OptionID) *Script {
	s.t.Helper()
	ways := s.Treatments(skill, patient)
	i := slices.IndexFunc(ways, func(d engine.Declaration) bool { return d.Purpose == purpose })
	require.GreaterOrEqual(s.t, i, 0, "%s cannot %s %s", skill, purpose, patient)
	return s.Give(engine.Declare{Declarations: ways[i : i+1]})
}
