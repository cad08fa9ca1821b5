package play

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine/sim/scenario"
	"firelane/input"
)

func TestTheSpecialDiceOfASplitBlowGoToEitherEnemy(t *testing.T) {
	s := open(t, scenario.Table{
		Blue:   []scenario.Trooper{scenario.Rifleman("Ada", 24, 24, 90, scenario.Fencing(20, "+1B", "+1SD"))},
		Orange: []scenario.Trooper{scenario.Rifleman("Cy", 24-scenario.Base, 24, 0), scenario.Rifleman("Di", 24+scenario.Base, 24, 180)},
	})
	s.clickOn("Ada")
	s.Click("Declare Idle")
	s.Press(input.Decline)
	s.Click("1 die at Cy and 1 die at Di")
	s.Click("SD at Di")
	s.Screenshot("melee-special")
	s.Click("Declare CC Attack")
	blow := s.Open().Order.Declarations[1]
	assert.Equal(t, s.FigureID("Di"), blow.Shots[blow.SpecialShot()].Target)
}
