package play

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine/sim/scenario"
	"firelane/input"
)

func (s *session) adaIdles() {
	s.clickOn("Ada")
	s.Click("Idle")
	s.Press(input.Confirm)
}

func TestAnAROsModesAreInViewAmongSevenWeapons(t *testing.T) {
	s := open(t, armoury())
	s.Resize(1280, 720, 1)
	s.adaIdles()
	s.Click("MULTI Heavy Machine Gun")
	s.Screenshot("aro-modes")
	s.Click("Anti-materiel")
	assert.Contains(t, s.Text(), "1 die on 12 · MULTI", "the name is cut short, and not the roll")
}

func TestAnAROsWeaponsAreInViewAmongManyReactors(t *testing.T) {
	table := openGround()
	for i := range 8 {
		table.Orange = append(table.Orange, scenario.Rifleman(fmt.Sprint("Extra ", i), float64(10+4*i), 30, -90))
	}
	s := open(t, table)
	s.Resize(1280, 720, 1)
	s.adaIdles()
	s.Screenshot("aro-crowd")
	assert.Contains(t, s.Text(), "Cy's ARO")
	assert.Contains(t, s.Text(), "B1 ·")
	assert.Regexp(t, `Extra 0 \d+% \d+%`, s.Text(), "a longer name leaves room for the odds")
}

func TestWithoutTheCoachAShortTemplateBetraysNoRange(t *testing.T) {
	table := openGround()
	table.Strict, table.Orange = true, []scenario.Trooper{scenario.Rifleman("Cy", 24, 40, -90, scenario.Armed("chain-rifle"))}
	s := open(t, table)
	s.adaIdles()
	s.Click("Chain Rifle")
	s.Press(input.Confirm)
	assert.Contains(t, s.Text(), "It does not reach.")
	assert.NotContains(t, s.Text(), "Outside by")
}

func TestTheLikelyTargetHeadsTheList(t *testing.T) {
	table := openGround()
	table.Orange[0].At, table.Orange[1].At = at(4, 46), at(24, 20)
	s := open(t, table)
	s.adaIdles()
	s.Press(input.Decline)
	assert.Regexp(t, `Di +3 dice on \d+ +Cy`, s.Text())
}
