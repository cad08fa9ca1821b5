package play

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/input"
	"firelane/scene"
)

// patrol has three troopers of one Unit in the open, and an enemy up the street.
func patrol() scenario.Table {
	table := scenario.Table{Orange: []scenario.Trooper{scenario.Rifleman("Cy", 23, 26, -90)}, Without: scenario.Aftermath}
	for i := range 3 {
		table.Blue = append(table.Blue, scenario.Rifleman(fmt.Sprint("Guard ", i+1), 19+4*float64(i), 10, 90, scenario.Of("Line")))
	}
	return table
}

func TestAFireteamMovesWithOneRouteAndOneClick(t *testing.T) {
	table := patrol()
	table.Agreed = scenario.Linking("Line")
	s := open(t, table)
	s.clickOn("Guard 2")
	assert.Contains(t, s.Text(), "Haris, Level 3")
	s.ClickPoint(at(23, 13.5))
	s.clickOn("Guard 3")
	s.ClickPoint(at(30, 10))
	s.Screenshot("convoy")
	s.Press(input.Confirm)
	assert.InDelta(t, 13.5*scene.Inch, s.standing("Guard 1").At.Y(), 5, "it keeps up unasked")
	assert.InDelta(t, 0, s.standing("Guard 3").At.Sub(at(30, 10)).Len(), 3, "it goes where it was sent")

	s.clickOn("Guard 1")
	assert.Contains(t, s.Text(), "react to Guard 1")
	s.Click("Declare 1 ARO")
	s.Click("Declare BS Attack")
	assert.Equal(t, s.FigureID("Guard 1"), s.Open().Order.Declarations[3].Against)
	assert.Contains(t, s.Text(), "Fireteam SD +1")
}

func TestFormingAFireteamWithACommandToken(t *testing.T) {
	table := patrol()
	table.Agreed = scenario.Linking("Line")
	s := open(t, table)
	s.Click("Fireteams")
	s.clickOn("Guard 3")
	s.clickOn("Guard 2")
	s.Screenshot("forming")
	s.Press(input.Confirm)
	assert.Equal(t, []string{"Guard 3", "Guard 2"}, s.Teammates("Guard 2"))
	assert.Equal(t, 3, s.Open().CommandTokens(engine.PlayerOne))
	s.Click("Fireteams")
	s.Click("Disband")
	assert.Empty(t, s.Open().Teams)
}

func TestACoordinatedOrderShootsWithEachTrooper(t *testing.T) {
	s := open(t, patrol())
	s.Click("Coordinated Order")
	s.clickOn("Guard 3")
	s.clickOn("Guard 1")
	s.Screenshot("coordinating")
	s.Press(input.Confirm)
	s.Click("Move, all 2")
	s.Click("No AROs")
	s.Screenshot("coordinated")
	s.Press(input.Confirm)
	s.Press(input.Confirm)
	assert.Contains(t, s.Text(), "Roll 3 dice")
}

func TestAServantGoesWhileItsDoctorStays(t *testing.T) {
	table := patrol()
	table.Orange[0].Facing = 90
	scenario.Having(rules.DoctorID)(&table.Blue[0].Profiles[0])
	table.Blue = append(table.Blue, scenario.Rifleman("Bot", 31, 10, 90, scenario.Having(rules.PeripheralID, "Servant")).CountingAs("Guard 1"))
	table.Blue[2], table.Blue[3] = table.Blue[3], table.Blue[2]
	table.Blue[2].Profiles[0].Weapons = nil
	script := table.Start(t)
	s := resumed(t, script.Give(engine.Correction{Trooper: script.ID("Guard 3"), Wounds: new(1)}))
	s.clickOn("Bot")
	s.Click("1. Into contact with Guard 3")
	s.Press(input.Confirm)
	assert.Equal(t, at(19, 10), s.standing("Guard 1").At)
	s.Screenshot("servant")
	s.dice = []int{3}
	s.Click("Declare Doctor")
	s.Press(input.Confirm)
	assert.False(t, s.Trooper("Guard 3").Marked(rules.UnconsciousID))
}
