package play

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/input"
	"firelane/los"
	"firelane/render"
	"firelane/scene"
)

// forecourt has Ada against the south wall of a building, a crate to her right, and an enemy far to the north.
func forecourt(height float64) scenario.Table {
	return scenario.Table{
		Scenery: []scene.Piece{scenario.Block(18, 14, 24, 19, height), scenario.Block(24.2, 11, 26.2, 13, 30)},
		Blue:    []scenario.Trooper{scenario.Rifleman("Ada", 22, 14-scenario.Base/2, 90), scenario.Rifleman("Bo", 16, 6, 90)},
		Orange:  []scenario.Trooper{scenario.Rifleman("Cy", 21, 44, 90)},
	}
}

func (s *session) lastRoute() scene.Route {
	moves := scenario.Logged[engine.Moved](s.Script)
	return moves[len(moves)-1].Route
}

func (s *session) labelled(text string) bool {
	return slices.ContainsFunc(s.screen.picture().Labels, func(l render.Label) bool { return l.Text == text })
}

func TestPointingAtACrateVaultsOnToIt(t *testing.T) {
	s := open(t, forecourt(80))
	s.clickOn("Ada")
	s.MoveTo(s.Pixel(scenario.Up(22, 15, 80)))
	assert.True(t, s.labelled("No way on foot within reach"))
	s.ClickPoint(scenario.Up(25.2, 12, 30))
	s.Screenshot("vault")
	s.Press(input.Confirm)
	assert.InDelta(t, 30, s.standing("Ada").At.Z(), scene.Grain)
	assert.Contains(t, s.Text(), "with a vault")
}

func TestAClimbIsOfferedStraightUp(t *testing.T) {
	s := open(t, forecourt(80))
	s.clickOn("Ada")
	s.Click("Climb")
	assert.Contains(t, s.Text(), "Up to the top")
	s.Screenshot("climb")
	s.Press(input.Confirm)
	assert.InDelta(t, 80, s.standing("Ada").At.Z(), scene.Grain)
}

func TestAClimbThatFallsShortWarnsOfIt(t *testing.T) {
	s := open(t, forecourt(220))
	s.clickOn("Ada")
	s.Click("Climb")
	assert.Contains(t, s.Text(), "It ends holding on to the wall")
	s.Press(input.Confirm)
	assert.True(t, s.Trooper("Ada").Marked(rules.HoldingOnID))
}

func TestJumpingOnToARoof(t *testing.T) {
	s := open(t, forecourt(60))
	s.clickOn("Ada")
	s.Click("Jump")
	assert.Contains(t, s.Text(), "Stay, and Idle instead")
	s.ClickPoint(scenario.Up(20, 15.5, 60))
	s.Screenshot("jump")
	s.Press(input.Confirm)
	assert.True(t, s.lastRoute().Uses(scene.Jump))
	assert.InDelta(t, 0, s.standing("Ada").At.Sub(scenario.Up(20, 15.5, 60)).Len(), 2)
}

func TestPeekingOverAnEdge(t *testing.T) {
	table := forecourt(80)
	table.Blue[0] = scenario.Rifleman("Ada", 22.8, 16, 0).On(80)
	s := open(t, table)
	s.clickOn("Ada")
	s.Click("There and back")
	s.ClickPoint(scenario.Up(25, 16, 80))
	s.Screenshot("lean")
	s.Press(input.Confirm)
	route := s.lastRoute()
	assert.InDelta(t, 24*scene.Inch, route.At(route.Length()/2).At.X(), 1, "half of the base leans out")
	assert.Equal(t, route.Start.At, route.End().At)
}

func TestClickingAnEnemyInReachMakesContact(t *testing.T) {
	table := openGround()
	table.Orange[0].At = at(26, 15)
	s := open(t, table)
	s.clickOn("Ada")
	assert.Contains(t, s.Text(), "Into contact with Cy")
	s.clickOn("Cy")
	assert.Contains(t, s.Text(), "Touching Cy ends the move.")
	s.Screenshot("contact")
	s.Press(input.Confirm)
	assert.LessOrEqual(t, los.Distance(s.standing("Ada").Figure, s.standing("Cy").Figure), scene.Contact)
}

func TestSlicingThePie(t *testing.T) {
	table := corner()
	table.Orange[1] = scenario.Rifleman("Di", 17, 22, -45)
	s := open(t, table)
	s.clickOn("Ada")
	s.Click("Slice the pie")
	s.Click("1. See only Cy")
	s.Screenshot("pie")
	s.Press(input.Confirm)
	assert.Equal(t, []string{"Cy"}, s.Reactors())
}

func TestDifficultTerrainStopsARouteAtItsEdge(t *testing.T) {
	table := openGround()
	table.Zones = []*scene.Zone{{Name: "the swamp", Difficult: true, Solids: scenario.Block(26, 8, 32, 16, scene.Sky).Solids}}
	s := open(t, table)
	s.clickOn("Ada")
	s.ClickPoint(at(27.5, 12))
	assert.Contains(t, s.Text(), "Touching Difficult Terrain ends the move.")
	s.Press(input.Confirm)
	assert.InDelta(t, (26-scenario.Base/2)*scene.Inch, s.standing("Ada").At.X(), scene.Contact)
}

func TestCautiousMovementKeepsZoCUnknownWithoutTheCoach(t *testing.T) {
	table := forecourt(80)
	table.Strict, table.Orange[0].At = true, at(21, 20.5)
	s := open(t, table)
	s.clickOn("Ada")
	s.Click("Cautious Movement")
	s.Press(input.Confirm)
	s.ClickPoint(at(20, 12))
	assert.Contains(t, s.Text(), "Neither end is seen.")
	s.Press(input.Confirm)
	require.Equal(t, []string{"Cy"}, s.Reactors())
	assert.Contains(t, s.Text(), "One end is in the LoF or ZoC of Cy")
}
