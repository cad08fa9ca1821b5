package play

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/input"
)

func campWith(skill engine.RuleID) scenario.Table {
	table := camp()
	table.Blue[0] = scenario.Rifleman("Ada", 2, 2, 90, scenario.Having(skill))
	return table
}

func TestAFailedCombatJumpIsPlayedWithTheMouse(t *testing.T) {
	s := resumed(t, campWith(rules.CombatJumpID).Aloft(t))
	s.dice = []int{20}
	assert.NotContains(t, s.Text(), "Ada")
	s.Click("Off the table")
	s.Click("Ada") // the first is for its Combat Jump
	s.Click("Do it")
	s.ClickPoint(at(24, 30))
	assert.Contains(t, s.Text(), "This spot takes a roll for Combat Jump.")
	s.Click("Confirm")
	s.Click("Declare Combat Jump")
	s.Click("Roll 1 die")
	s.ClickPoint(at(24, 3))
	s.Screenshot("off-course")
	s.Click("Confirm")
	assert.InDelta(t, 12.5, s.Script.Figure("Ada").At.Y(), 0.01, "a click near the edge means the edge")
	assert.Empty(t, s.screen.deploying.audience)
}

func TestDeploymentSaysWhereInfiltrationTakesARoll(t *testing.T) {
	s := resumed(t, campWith(rules.InfiltrationID).Deploying(t))
	s.Click("Deploy as Blue")
	s.MoveTo(s.Pixel(at(24, 20)))
	assert.NotContains(t, s.Text(), "takes a roll")
	s.MoveTo(s.Pixel(at(24, 30)))
	assert.Contains(t, s.Text(), "This spot takes a roll for Infiltration.")
	s.Click("Keep one more back")
	assert.Equal(t, 3, s.Own().CommandTokens(engine.PlayerOne))
}

func TestSpeedballsAreBoughtAndDropped(t *testing.T) {
	s := open(t, camp())
	s.dice = []int{1, 20, 1}
	s.Click("Command Tokens")
	s.Click("Two Speedballs")
	s.Screenshot("command-tokens")
	s.Click("Spend a Command Token")
	s.Click("Request Speedball")
	s.ClickPoint(at(20, 20))
	s.ClickPoint(at(28, 20))
	s.Click("Jetpack")
	for range s.dice {
		s.Press(input.Confirm)
	}
	s.Screenshot("speedballs")
	require.Len(t, s.Open().Staff.Drops, 2)
	assert.Equal(t, rules.NanoShieldID, s.Open().Staff.Drops[1].Item)
}

func TestAnInspiringLieutenantPaysForACoordinatedOrder(t *testing.T) {
	table := camp()
	table.Blue[2] = scenario.Rifleman("Chief", 6, 2, 90, scenario.Having(rules.InspiringLeadershipID))
	s := open(t, table)
	s.Click("Coordinated Order")
	s.clickOn("Ada")
	s.clickOn("Chief")
	s.Click("Spend the Lieutenant Order")
	assert.Len(t, s.Open().Order.Troopers, 2)
	assert.Equal(t, 4, s.Open().CommandTokens(engine.PlayerOne))
}
