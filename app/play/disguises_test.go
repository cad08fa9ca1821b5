package play

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/input"
)

func stakeout(blue, orange func(*army.Profile)) scenario.Table {
	return scenario.Table{
		Blue:   []scenario.Trooper{scenario.Rifleman("Ada", 24, 18, 90, blue), scenario.Rifleman("Bo", 6, 4, -90)},
		Orange: []scenario.Trooper{scenario.Rifleman("Cy", 26, 28, -90, orange), scenario.Rifleman("Di", 40, 46, 90)},
	}
}

func with(ids ...engine.RuleID) func(*army.Profile) {
	return func(p *army.Profile) {
		for _, id := range ids {
			if id == rules.MimetismID || id == rules.SurpriseAttackID {
				scenario.Having(id, "-3")(p)
			} else {
				scenario.Having(id)(p)
			}
		}
	}
}

func TestACamouflagedAmbush(t *testing.T) {
	s := open(t, stakeout(with(rules.CamouflageID, rules.MimetismID, rules.SurpriseAttackID), with()))
	s.clickOn("Ada")
	s.ClickPoint(at(24, 21))
	s.Screenshot("marker-moves")
	s.Press(input.Confirm)
	assert.Contains(t, s.Text(), "react to Marker 1")
	assert.NotContains(t, s.Text(), "Ada")
	s.Screenshot("marker-delay")
	s.Press(input.Confirm)
	assert.Contains(t, s.Text(), "Cy delays its ARO.")
	s.Click("Reveal, to attack or roll")
	s.Click("Declare BS Attack")
	s.Click("Declare 1 ARO")
	assert.Contains(t, s.Text(), "Surprise Attack")
	s.Screenshot("marker-ambush")
}

func TestDiscoverAndThenShoot(t *testing.T) {
	s := open(t, stakeout(with(), with(rules.CamouflageID)))
	s.clickOn("Ada")
	s.Click("Discover")
	s.Click("Declare Discover")
	s.Press(input.Decline)
	s.Click("BS Attack")
	s.Click("Declare BS Attack")
	assert.Contains(t, s.Text(), "Ada declares BS Attack")
}

func TestAHiddenTrooperSaysHoldOn(t *testing.T) {
	s := open(t, stakeout(with(), with(rules.HiddenDeploymentID)))
	s.clickOn("Ada")
	s.ClickPoint(at(24, 21))
	s.Press(input.Confirm)
	assert.NotContains(t, s.Text(), "Cy")
	s.Click("Hold on…")
	s.Click("Show Orange")
	s.Click("Cy")
	s.Screenshot("hold-on")
	s.Click("Done")
	assert.Equal(t, []string{"Cy"}, s.Reactors())
}

func TestHoloechoesAreMovedOneAfterAnother(t *testing.T) {
	s := open(t, stakeout(with(rules.HoloprojectorID), with(rules.CamouflageID)))
	s.clickOn("Ada")
	s.Click("Move")
	for range 6 {
		if _, reacting := s.Open().Prompt.Question.(engine.ChooseReactions); !reacting {
			s.Press(input.Confirm)
		}
	}
	require.Len(t, s.Reactors(), 1)
	s.Screenshot("holoechoes")
}

func TestAPinnedCardExplainsADozenRules(t *testing.T) {
	dozen := []engine.RuleID{
		rules.MimetismID, rules.SurpriseAttackID, rules.SensorID, rules.BiometricVisorID, rules.StealthID, rules.SixthSenseID,
		rules.CombatInstinctID, rules.ClimbingPlusID, rules.SuperJumpID, rules.VisorTwoID, rules.TacticalAwarenessID, rules.SpecialistOperativeID,
	}
	s := open(t, stakeout(with(), with(dozen...)))
	s.Resize(1280, 720, 1)
	pixel := s.Pixel(s.standing("Cy").Centre())
	s.DragWith(func(state *input.State) *input.ButtonState { return &state.Right }, pixel, pixel)
	for _, id := range dozen {
		rule, _ := s.Open().Edition.Rule(id)
		assert.Contains(t, s.Text(), rule.Summary)
	}
	s.Screenshot("pinned-card")
	s.Press(input.Back)
	assert.NotContains(t, s.Text(), rules.Sensor.Summary)
}
