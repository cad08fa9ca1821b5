package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/scene"
)

func outrider(t *testing.T) *scenario.Script {
	t.Helper()
	fast := func(p *army.Profile) { p.MOV, p.Silhouette = [2]army.Inches{8, 4}, scene.S4 }
	rider := rifleman("rider", 10, 10, 0, fast, skilled(rules.AIMotorcycleID), skilled(rules.TransmutationID, "Auto"))
	rider.Profiles = append(rider.Profiles, rifleman("rider", 0, 0, 0).Profiles[0])
	bike := rifleman("bike", 20, 20, 0, fast, machine, skilled(rules.PeripheralID, "Synchronized"))
	bike.Principal = rider.ID
	table := lone(rider)
	table.Blue = append(squad(bike), table.Blue...)
	return table.Start(t)
}

func form(s *scenario.Script, id engine.OptionID, profile int) engine.Option {
	return engine.Option{ID: id, Trooper: s.ID("rider"), Number: profile}
}

func TestAnAIMotorcycleIsLeftAsAPeripheralAndMountedAgain(t *testing.T) {
	s := outrider(t)
	assert.Empty(t, s.Figure("bike").ID)
	assert.False(t, s.Open().CanLieDown(s.ID("rider")))

	s.Activate("rider").Pick(form(s, rules.KeepForm, 0)).Move(at(18, 10))
	s.Pick(form(s, rules.ChangeForm, 1)).Pick(engine.Option{Number: 90})
	assert.Equal(t, at(18, 10), s.Figure("bike").At)
	assert.True(t, s.Open().InContact(s.Figure("bike").Figure, s.Figure("rider").Figure))
	s.Give(s.Skill(rules.MoveID)).Give(engine.TakeRoute{})
	assert.InDelta(t, 4, inchesAllowed(s), 1e-9, "the machine has used its first MOV value too")
	s.Give(engine.TakeRoute{})

	s.Activate("rider").Pick(form(s, rules.ChangeForm, 0))
	assert.Empty(t, s.Figure("bike").ID)
	assert.Equal(t, at(18, 10), s.Figure("rider").At)
	assert.InDelta(t, 8, inchesAllowed(s.Give(s.Skill(rules.MoveID))), 1e-9)
}

func TestAnImmobilizedAIMotorcycleCannotBeMounted(t *testing.T) {
	s := outrider(t)
	s.Activate("rider").Pick(form(s, rules.KeepForm, 0)).Idle().Pick(form(s, rules.ChangeForm, 1)).Pick(engine.Option{})
	s.Give(s.Skill(rules.MoveID)).Give(engine.TakeRoute{}).Give(engine.TakeRoute{})
	s.Give(engine.Correction{Trooper: s.ID("bike"), Enters: rules.ImmobilizedAID})
	scenario.Asked[engine.ChooseSkill](s.Activate("rider"))
}
