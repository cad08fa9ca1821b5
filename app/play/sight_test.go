package play

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine"
	"firelane/engine/sim/scenario"
	"firelane/input"
)

func (s *session) pointAt(name string) { s.MoveTo(s.Pixel(s.standing(name).Centre())) }

func TestTheSightCardFollowsTheReferee(t *testing.T) {
	s := open(t, corner())
	s.clickOn("Ada")
	s.pointAt("Cy")
	assert.Contains(t, s.Text(), "Cy has no LoF to Ada")
	s.screen.give(engine.Ruling{Matter: engine.LoFMatter, Trooper: s.ID("Ada"), Other: s.ID("Cy"), Granted: true})
	s.Settle()
	s.screen.give(engine.Ruling{Matter: engine.CoverMatter, Trooper: s.ID("Ada"), Other: s.ID("Cy"), Granted: true})
	s.Settle()
	assert.Contains(t, s.Text(), "Cy has LoF to Ada The referee has ruled so, for this Order. Ada has Partial Cover, by the referee's ruling.")
}

func TestTheSightCardGivesAJumperNoCover(t *testing.T) {
	table := openGround()
	table.Strict = true
	table.Scenery = append(table.Scenery, scenario.Block(22, 12+scenario.Base/2, 26, 13, 20))
	s := open(t, table)
	s.clickOn("Ada")
	s.pointAt("Cy")
	assert.Contains(t, s.Text(), "Ada has Partial Cover")
	s.Click("Jump")
	s.Press(input.Confirm)
	s.pointAt("Cy")
	assert.Contains(t, s.Text(), "Ada has no cover while it jumps")
}

func TestTheSightCardGivesAnEngagedTrooperNoLoFOut(t *testing.T) {
	table := openGround()
	table.Blue[1] = scenario.Rifleman("Bo", 20-scenario.Base, 24, 0)
	s := open(t, table)
	s.clickOn("Ada")
	s.pointAt("Cy")
	assert.Contains(t, s.Text(), "Ada has LoF to Cy")
	assert.Contains(t, s.Text(), "Cy has no LoF to Ada An Engaged trooper")
}

func TestTheActiveTroopersCardStaysOffTheTable(t *testing.T) {
	s := open(t, openGround())
	s.pointAt("Ada")
	assert.Contains(t, s.Text(), "VITA")
	s.clickOn("Ada")
	assert.NotContains(t, s.Text(), "VITA")
}
