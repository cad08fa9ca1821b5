package play

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/sim/scenario"
	"firelane/input"
	"firelane/scene"
)

// yard has Ada, with a weapon, facing Cy and Di in the open, and Ed behind a wall.
func yard(weapon army.WeaponID) scenario.Table {
	return scenario.Table{
		Scenery: []scene.Piece{scenario.Block(24.9, 19, 28, 19.3, 60)},
		Blue:    []scenario.Trooper{scenario.Rifleman("Ada", 24, 12, 90, scenario.Armed(weapon)), scenario.Rifleman("Bo", 18, 17, 90)},
		Orange:  []scenario.Trooper{scenario.Rifleman("Cy", 24.2, 18, -90), scenario.Rifleman("Di", 23.6, 19.5, -90), scenario.Rifleman("Ed", 25.6, 20, 90)},
	}
}

func (s *session) adaIdlesUnopposed() {
	s.clickOn("Ada")
	s.Click("Idle")
	s.Press(input.Confirm)
	s.Press(input.Decline)
}

func TestAimingATeardrop(t *testing.T) {
	s := open(t, yard("chain-rifle"))
	s.dice = []int{20, 1}
	s.adaIdlesUnopposed()
	s.Click("Chain Rifle")
	s.ClickPoint(at(16, 18.5))
	assert.Contains(t, s.Text(), "In the template: Bo.")
	s.ClickPoint(at(24.5, 23))
	assert.Contains(t, s.Text(), "In the template: Cy and Di.")
	assert.Contains(t, s.Text(), "Ed is shielded by the block.")
	assert.NotEmpty(t, s.screen.picture().Volumes)
	s.Screenshot("teardrop")
	s.Click("Declare BS Attack")
	s.Click("Roll 2 saves")
	assert.Equal(t, 1, s.Trooper("Cy").Wounds)
	assert.Zero(t, s.Trooper("Di").Wounds+s.Trooper("Ed").Wounds)
}

func TestThrowingSmoke(t *testing.T) {
	s := open(t, yard("smoke-grenades"))
	s.dice = []int{5}
	s.adaIdlesUnopposed()
	s.Click("Smoke Grenades")
	s.ClickPoint(at(24, 14.5))
	s.Screenshot("smoke-aim")
	s.Click("Declare BS Attack")
	s.Click("Roll 1 die")
	require.Len(t, s.Open().Turn.Clouds, 1)
	assert.InDelta(t, 0, s.Open().Turn.Clouds[0].Focus.Sub(at(24, 14.5)).Len(), 2)
	s.clickOn("Ada")
	assert.NotContains(t, s.Text(), "has LoF")
	s.Screenshot("smoke")
}

func TestLobbingAGrenadeOverAWall(t *testing.T) {
	s := open(t, yard("grenades"))
	s.clickOn("Ada")
	s.Click("Speculative Attack")
	s.ClickPoint(at(27.2, 21.5))
	assert.Contains(t, s.Text(), "In the template: Ed.")
	s.Screenshot("grenade")
	s.Click("Declare Speculative Attack")
	assert.Contains(t, s.Text(), "is under attack")
}

func TestReactingWithATemplate(t *testing.T) {
	table := yard("pistol")
	table.Orange = []scenario.Trooper{scenario.Rifleman("Cy", 24, 18, -90, scenario.Armed("chain-rifle"))}
	s := open(t, table)
	s.clickOn("Ada")
	s.Press(input.Confirm)
	s.Click("Chain Rifle")
	assert.Contains(t, s.Text(), "In the template: Ada.")
	s.ClickPoint(at(30, 14))
	assert.Contains(t, s.Text(), "misses its Main Target")
	s.clickOn("Ada")
	s.Press(input.Confirm)
	s.Click("Dodge")
	s.Click("Declare Dodge")
	assert.False(t, scenario.Asked[engine.RollDice](s.Script).Contests[0].FaceToFace())
}

func TestTheZoneOfControlIsDrawnWhenItMayBeMeasured(t *testing.T) {
	table := yard("pistol")
	table.Strict = true
	s := open(t, table)
	s.Click("ZoC")
	s.clickOn("Ada")
	assert.Empty(t, s.screen.picture().Volumes)
	s.Click("Idle")
	s.Press(input.Confirm)
	assert.NotEmpty(t, s.screen.picture().Volumes)
	s.Screenshot("zoc")
}

func TestAimingAtASecondMoveWithoutTheCoach(t *testing.T) {
	table := openGround()
	table.Strict, table.Orange = true, table.Orange[:1]
	s := open(t, table)
	s.clickOn("Ada")
	for _, y := range []float64{15, 18} {
		s.Click("Move")
		s.Click("Declare Move")
		s.ClickPoint(at(24, y))
		s.Press(input.Confirm)
		if y == 15 {
			s.Click("Declare 1 ARO")
		}
	}
	s.ClickPoint(at(24, 13))
	s.Click("Shoot there")
	shot := scenario.Asked[engine.RollDice](s.Script).Contests[0].Attempts[0].Attack
	assert.InDelta(t, 0, shot.At.At.Sub(at(24, 13)).Len(), 2)
}
