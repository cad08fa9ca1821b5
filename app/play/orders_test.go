package play

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/input"
	"firelane/scene"
)

// moveAndShoot clicks Ada and a spot, and then takes each likely choice until the next Order. It returns the clicks.
func (s *session) moveAndShoot(t *testing.T) (clicks int) {
	t.Helper()
	s.clickOn("Ada")
	s.ClickPoint(at(25.5, 12.5))
	for clicks = 2; s.Open().Order != nil; clicks++ {
		require.Less(t, clicks, 20)
		if _, guts := s.screen.stage.(*gutsStage); guts {
			s.Screenshot("guts")
		}
		s.Press(input.Confirm)
	}
	assert.Empty(t, s.dice)
	return clicks
}

func TestAMoveAndShootTakesAtMostEightClicks(t *testing.T) {
	for name, c := range map[string]struct {
		dice  []int
		moves bool
	}{
		"the target falls":       {dice: []int{9, 4, 12, 19, 17}},
		"the target stands firm": {dice: []int{9, 4, 12, 19, 1, 12}},
		"the target dives away":  {dice: []int{9, 4, 12, 19, 1, 13}, moves: true},
	} {
		t.Run(name, func(t *testing.T) {
			table := corner()
			table.Scenery = append(table.Scenery, scenario.Block(16, 24, 22.6, 25, 60))
			s := open(t, table)
			s.dice = c.dice
			assert.LessOrEqual(t, s.moveAndShoot(t), 8)
			assert.Equal(t, c.moves, s.standing("Cy").At != at(23, 26))
		})
	}
}

func TestWithoutTheCoachARetreatIsMeasuredOnlyAfterTheFailure(t *testing.T) {
	table := openGround()
	table.Strict, table.Scenery = true, []scene.Piece{scenario.Block(12, 22, 19.6, 23, 60)}
	s := open(t, table)
	s.Activate("Ada").Idle().React().Fire(s.Shot("Cy", 3)).Dice(1, 20, 20)
	s.screen.give(engine.Dice{Faces: []dice.Face{1}})
	s.Settle()
	assert.NotContains(t, s.Text(), "Dive out of sight")
	s.Click("Fail at will")
	assert.Contains(t, s.Text(), "Dive out of sight")
	s.ClickPoint(at(21, 24))
	s.Screenshot("retreat")
	s.Press(input.Confirm)
	assert.Equal(t, at(20, 24), s.standing("Cy").At, "a spot in sight is refused")
}

func TestAlertTurnsATrooperWhereThePlayerClicks(t *testing.T) {
	table := openGround()
	table.Orange[1] = scenario.Rifleman("Di", 24, 26, 90)
	s := open(t, table)
	s.dice = []int{20, 20, 20}
	s.Activate("Ada").Idle().React().Fire(s.Shot("Cy", 3))
	s.screen.roll()
	s.Settle()
	assert.Contains(t, s.Text(), "turns to face the enemy")
	s.Screenshot("alert")
	s.ClickPoint(at(32, 26))
	s.Click("Turn 1 trooper")
	assert.InDelta(t, 1, s.standing("Di").Facing.Vector().X(), 0.01)
}

func TestLookOutNamesAlliesByAClick(t *testing.T) {
	table := openGround()
	table.Orange[1].Facing = 90
	table.Orange = append(table.Orange, scenario.Rifleman("Ed", 12, 28, 90))
	s := open(t, table)
	s.clickOn("Ada")
	s.Press(input.Confirm)
	s.Click("Look Out!")
	s.clickOn("Ed")
	s.Screenshot("look-out")
	s.Press(input.Confirm)
	assert.Equal(t, s.Warns("Cy", "Di"), s.Open().Order.Declarations[1])
}

func TestABlowIsAimedByClickingAnEnemyInContact(t *testing.T) {
	s := open(t, scenario.Table{
		Blue: []scenario.Trooper{scenario.Rifleman("Ada", 24, 24, 90, scenario.Fencing(20, "+1B"), scenario.Armed("para-cc-weapon"))},
		Orange: []scenario.Trooper{
			scenario.Rifleman("Cy", 24-scenario.Base, 24, 0, scenario.Fencing(13)),
			scenario.Rifleman("Di", 24+scenario.Base, 24, 180, scenario.Fencing(15)),
		},
	})
	s.clickOn("Ada")
	s.Click("Declare Idle")
	s.Screenshot("melee-aro")
	s.Click("Declare 1 ARO")
	assert.Equal(t, s.Strikes("Di"), s.Open().Order.Declarations[1], "the better fighter strikes, and the other helps")
	s.clickOn("Cy")
	s.Screenshot("melee")
	s.Click("Declare CC Attack")
	assert.Equal(t, []engine.Shot{s.Shot("Cy", 2)}, s.Open().Order.Declarations[2].Shots)
}

func TestSkillsThatCannotBeUsedFoldAwayAndSayWhy(t *testing.T) {
	table := openGround()
	for _, change := range []func(*army.Profile){scenario.Fencing(13), scenario.Armed("grenades"), scenario.Armed("chain-rifle")} {
		change(&table.Blue[0].Profiles[0])
	}
	s := open(t, table)
	s.clickOn("Ada")
	_, shown := s.Find("BS Attack")
	assert.False(t, shown)
	s.Screenshot("skills")
	s.Click(regexp.MustCompile(`\d+ more`).FindString(s.Text()))
	assert.Contains(t, s.Hover("BS Attack").Tip, "comes second")
	s.Screenshot("skills-unfolded")
	s.Click("Suppressive Fire")
	s.Click("Declare Suppressive Fire")
	assert.Equal(t, rules.SuppressiveFireID, s.Open().Order.Declarations[0].Skill)
}
