package play

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/input"
	"firelane/scene"
)

// relayStation has Ada far behind a long wall, her Repeater at its foot, and two enemies just beyond it.
func relayStation(device army.RuleID) scenario.Table {
	return scenario.Table{
		Scenery: []scene.Piece{scenario.Block(4, 23.8, 44, 24.2, 60)}, Without: scenario.Aftermath,
		Blue: []scenario.Trooper{
			scenario.Rifleman("Ada", 18, 10, 90, scenario.Hacking(device)),
			scenario.Rifleman("Mast", 24, 21, 90, scenario.Having(rules.RepeaterID), scenario.Machine(army.Remote)),
		},
		Orange: []scenario.Trooper{
			scenario.Rifleman("Cy", 21, 28, -90, scenario.Hacking(rules.HackingDeviceID)),
			scenario.Rifleman("Hulk", 28, 27, -90, scenario.Machine(army.HeavyInfantry)),
		},
	}
}

func TestHackingThroughARepeater(t *testing.T) {
	s := open(t, relayStation(rules.HackingDevicePlusID))
	s.dice = []int{2, 9, 9, 3, 20, 20, 1, 1}
	s.clickOn("Ada")
	s.Screenshot("hack-first")
	s.Click("Idle")
	s.Press(input.Confirm)
	assert.Contains(t, s.Text(), "Hacking Area")
	assert.Contains(t, s.Text(), "Firewall −3")
	s.Screenshot("hack-aro")
	s.Click("Declare 1 ARO")
	s.Click("Carbonite")
	s.Click("One more die at Hulk")
	assert.Contains(t, s.Text(), "Carbonite at Cy, through Mast")
	s.Screenshot("hack-split")
	s.Click("Declare Carbonite")
	s.Screenshot("hack-reset")
	s.Click("Declare 1 ARO")
	s.Click("Roll 4 dice")
	s.Screenshot("hack-saves")
	s.Click("Roll 4 saves")
	s.Screenshot("hack-outcome")
	assert.True(t, s.Trooper("Cy").Marked(rules.ImmobilizedBID))
	assert.False(t, s.Trooper("Hulk").Marked(rules.ImmobilizedBID))
}

func TestPlacingWhiteNoise(t *testing.T) {
	s := open(t, relayStation(rules.HackingDevicePlusID))
	s.dice = []int{5}
	s.adaIdlesUnopposed()
	s.Click("White Noise")
	s.ClickPoint(at(27, 19))
	s.Screenshot("white-noise-aim")
	s.Click("Declare White Noise")
	s.Click("Roll 1 die")
	require.Len(t, s.Open().Turn.Clouds, 1)
	assert.InDelta(t, 0, s.Open().Turn.Clouds[0].Focus.Sub(at(27, 19)).Len(), 2)
	s.Screenshot("white-noise")
}

func TestRunningSupportware(t *testing.T) {
	s := open(t, relayStation(rules.EVOHackingDeviceID))
	s.clickOn("Ada")
	s.Click("Enhanced Reaction")
	s.Screenshot("supportware-aim")
	s.Click("Declare Enhanced Reaction")
	s.Press(input.Decline)
	assert.Contains(t, s.Text(), "Mast has Burst 2 in ARO")
	s.Screenshot("supportware")
}
