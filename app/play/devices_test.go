package play

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/input"
	"firelane/scene"
)

// alley has Ada behind a wall with something to put down, and Cy out of sight beyond it.
func alley(weapon army.WeaponID) scenario.Table {
	return scenario.Table{
		Scenery: []scene.Piece{scenario.Block(14, 22, 24, 23, 60)},
		Blue:    []scenario.Trooper{scenario.Rifleman("Ada", 23.4, 21.4, -90, scenario.Armed(weapon)), scenario.Rifleman("Bo", 16, 6, 90)},
		Orange:  []scenario.Trooper{scenario.Rifleman("Cy", 22, 32, 90), scenario.Rifleman("Di", 18, 44, 90)},
	}
}

// placing has Ada idle, and declare Place Deployable.
func (s *session) placing() {
	s.clickOn("Ada")
	s.Click("Idle")
	s.Press(input.Confirm)
	s.Click("Place Deployable")
	s.Screenshot("place-deployable")
	s.Press(input.Confirm)
}

func TestLayingAMineAndWalkingIntoIt(t *testing.T) {
	s := open(t, alley("shock-mines"))
	s.dice = []int{9, 20}
	s.placing()
	s.MoveTo(s.Pixel(at(23, 26)))
	assert.Contains(t, s.Text(), "room for its whole base")
	s.MoveTo(s.Pixel(at(28, 20)))
	assert.NotEmpty(t, s.screen.picture().Volumes, "its Trigger Area")
	s.Screenshot("mine-ghost")
	s.ClickPoint(at(28, 21))
	require.Len(t, s.Devices(), 1)
	assert.Empty(t, s.screen.picture().Volumes, "a Marker shows none")
	assert.NotContains(t, s.Text(), "Shock Mine ")

	s.Activate("Ada").Move(at(20, 21.4)).Move(at(17, 21)).Give(engine.EndTurn{})
	s.screen.Keep()
	s.Settle()
	s.Wait(2 * time.Second) // the camera turns to Orange's edge
	s.Click("Cy")
	s.ClickPoint(at(24.8, 29.4))
	s.Press(input.Confirm)
	s.Press(input.Decline)
	assert.Contains(t, s.Text(), "Cy sets off the Shock Mine")
	s.Screenshot("mine-triggered")
	s.Press(input.Confirm)
	s.Click("Roll 1 die")
	s.Screenshot("mine-save")
	s.Click("Roll 1 save")
	assert.True(t, s.Trooper("Cy").Marked(rules.DeadID))
	assert.Empty(t, s.Devices())
}

func TestWithoutTheCoachNoTriggerAreaIsShown(t *testing.T) {
	table := alley("wildparrot")
	table.Strict = true
	s := open(t, table)
	s.placing()
	s.MoveTo(s.Pixel(at(40, 20)))
	assert.Empty(t, s.screen.picture().Volumes)
	s.Screenshot("perimeter-ghost")
	s.ClickPoint(at(40, 20))
	assert.InDelta(t, 8*scene.Inch, s.Devices()[0].At.Sub(s.standing("Ada").At).Len(), 0.5, "it stops at the edge of the ZoC")
}

func TestDeployableCoverBecomesScenery(t *testing.T) {
	s := open(t, alley("deployable-cover"))
	s.placing()
	s.ClickPoint(at(25, 19))
	assert.Len(t, s.screen.view.Table.Pieces, 2)
	s.MoveTo(s.Pixel(s.Devices()[0].Centre()))
	s.Screenshot("deployable-cover")
}

func TestPitchingARepeater(t *testing.T) {
	s := open(t, alley("pitcher"))
	s.dice = []int{3}
	s.clickOn("Ada")
	s.Click("Idle")
	s.Press(input.Confirm)
	s.Click("BS Attack")
	s.ClickPoint(at(28, 14))
	s.Screenshot("pitcher")
	s.Press(input.Confirm)
	s.Click("Roll 1 die")
	assert.InDelta(t, 0, s.Devices()[0].At.Sub(at(28, 14)).Len(), 2)
}

func TestAMinelayerKeepsTheScreenToLayItsMine(t *testing.T) {
	table := alley("shock-mines")
	table.Blue[0] = scenario.Rifleman("Ada", 2, 2, 90, scenario.Armed("shock-mines"), scenario.Armed("dazer"), scenario.Having(rules.MinelayerID))
	script := table.Opening(t).Dice(9, 3).Picks(rules.KeepDeployment, rules.SouthEdge, rules.DeployFirst, rules.GoFirst)
	s := resumed(t, script.Deploy("Ada", 20, 8).Deploy("Bo", 30, 8))
	s.Click("Deploy as Blue")
	s.Press(input.Confirm)
	s.Screenshot("minelayer-choice")
	s.Click("Shock Mines")
	s.MoveTo(s.Pixel(at(24, 10)))
	s.Screenshot("minelayer")
	s.ClickPoint(at(24, 10))
	assert.Len(t, s.Devices(), 1)
	assert.Contains(t, s.Text(), "Deploy as Orange")
	assert.NotContains(t, s.Text(), "puts down")
}
