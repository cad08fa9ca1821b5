package play

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/input"
	"firelane/scene"
)

func TestClimbingPlusWalksUpToARoof(t *testing.T) {
	table := forecourt(50)
	table.Blue[0] = scenario.Rifleman("Ada", 22, 13, 90, scenario.Having(rules.ClimbingPlusID))
	s := open(t, table)
	s.clickOn("Ada")
	s.ClickPoint(scenario.Up(22, 14.8, 50))
	s.Screenshot("climbing-plus")
	s.Press(input.Confirm)
	assert.True(t, s.lastRoute().Uses(scene.Climb))
	assert.InDelta(t, 50, s.standing("Ada").At.Z(), scene.Grain)
}

func TestJetPropulsionHoversAndShoots(t *testing.T) {
	table := forecourt(60)
	scenario.Having(rules.SuperJumpID, "Jet Propulsion")(&table.Blue[0].Profiles[0])
	s := open(t, table)
	s.clickOn("Ada")
	s.Click("Super-Jump")
	s.Click("1. Straight up " + `3"` + ", and down again")
	s.Screenshot("jet")
	s.Press(input.Confirm)
	assert.Equal(t, s.lastRoute().Start.At, s.lastRoute().End().At)
	assert.True(t, scenario.Asked[engine.ChooseSkill](s.Script).Choices[0].Offer(rules.BSAttackID).Useful())
}

func TestABerserkChargeIsOffered(t *testing.T) {
	table := openGround()
	table.Orange[0].At = at(26, 19)
	scenario.Fencing(20)(&table.Blue[0].Profiles[0])
	scenario.Having(rules.BerserkID)(&table.Blue[0].Profiles[0])
	s := open(t, table)
	s.clickOn("Ada")
	s.Click("Berserk")
	s.Screenshot("berserk")
	s.Press(input.Confirm)
	s.Screenshot("berserk-route")
	s.Press(input.Confirm)
	assert.True(t, s.Trooper("Ada").Marked(rules.EngagedID))
}
