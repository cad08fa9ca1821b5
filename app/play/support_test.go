package play

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/input"
)

// fieldHospital has Bo Unconscious some inches from Ada, who has a skill, where no enemy sees them.
func fieldHospital(t *testing.T, skill engine.RuleID, inches float64) *session {
	t.Helper()
	s := open(t, scenario.Table{
		Blue:   []scenario.Trooper{scenario.Rifleman("Bo", 20+inches, 12, 90, scenario.Having(rules.CubeID)), scenario.Rifleman("Ada", 20, 12, 0, scenario.Having(skill))},
		Orange: []scenario.Trooper{scenario.Rifleman("Cy", 24, 40, 90)},
	})
	s.Resize(1280, 720, 1)
	s.screen.give(engine.Correction{Trooper: s.ID("Bo"), Wounds: new(1)})
	s.Settle()
	return s
}

func TestADoctorWalksUpToAPatientAndRerolls(t *testing.T) {
	s := fieldHospital(t, rules.DoctorID, 4)
	s.dice = []int{20, 3}
	s.clickOn("Ada")
	s.clickOn("Bo")
	s.Screenshot("doctor-approach")
	s.Press(input.Confirm)
	s.Screenshot("doctor")
	s.Click("Declare Doctor")
	s.Click("Roll 1 die")
	s.Screenshot("doctor-reroll")
	s.Press(input.Confirm)
	s.Click("Roll 1 die")
	s.Screenshot("doctor-done")
	assert.Empty(t, s.Trooper("Bo").Marks)
}

func TestAMediKitIsFiredAtAPatient(t *testing.T) {
	s := fieldHospital(t, rules.ParamedicID, 7)
	s.dice = []int{3, 3}
	s.clickOn("Ada")
	s.Click("Idle")
	s.Press(input.Confirm)
	s.Click("MediKit")
	assert.Contains(t, s.Text(), "1 die at Bo, to heal")
	s.Screenshot("medikit")
	s.Click("Declare MediKit")
	s.Click("Roll 1 die")
	s.Screenshot("medikit-hit")
	s.Click("Roll 1 die")
	assert.Empty(t, s.Trooper("Bo").Marks)
}
