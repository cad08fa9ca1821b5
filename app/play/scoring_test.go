package play

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/mission"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/input"
)

func errandTable(agreed func(*engine.Setup), x, y float64) scenario.Table {
	return scenario.Table{
		Agreed: agreed,
		Blue:   []scenario.Trooper{scenario.Rifleman("Ada", x, y, 90, scenario.Having(rules.SpecialistOperativeID)), scenario.Rifleman("Bo", 30, 4, -90)},
		Orange: []scenario.Trooper{scenario.Rifleman("Cy", 30, 32, 90)},
	}
}

func TestHackingAConsoleAndReadingTheScore(t *testing.T) {
	s := open(t, errandTable(scenario.Playing(t, "domination"), 12, 14))
	s.dice = []int{7}
	s.clickOn("Ada")
	s.ClickPoint(at(12, 17.5))
	assert.Contains(t, s.Text(), "Into contact with SW Console")
	s.Press(input.Confirm)
	s.Screenshot("mission-hack")
	s.Click("Declare Hack Console")
	s.Press(input.Confirm)
	assert.Contains(t, s.Text(), "Blue hacks SW Console.")
	for range 2 {
		s.Click("End turn")
		s.Click("End it")
	}
	s.Click("2 : 1")
	assert.Contains(t, s.Text(), "More Quadrants than the enemy")
	s.Screenshot("mission-briefing")

	s.Click("Concede…")
	s.Click("Blue concedes")
	assert.Contains(t, s.Text(), "Orange wins as Blue concedes")
	s.Screenshot("mission-result")
	s.Click("Step through it")
	assert.Contains(t, s.Text(), "Looking back")
}

func TestScoringByHand(t *testing.T) {
	file, err := mission.Parse([]byte(`{"format": "firelane-mission", "name": "Escort", "rounds": 1,
		"exclusionZones": [{"name": "The river", "x": ["west", "east"], "y": [-2, 2]}],
		"objectives": [{"name": "Envoy", "kind": "neutral", "y": -8}, {"name": "Flag", "kind": "marker", "x": -6, "y": -8}, {"name": "Box", "kind": "box", "x": 6, "y": -8}],
		"scoring": [{"text": "The Envoy escorted", "count": "by-hand", "most": 1}]}`))
	require.NoError(t, err)
	s := open(t, errandTable(func(setup *engine.Setup) { setup.Mission = file }, 20, 12))
	for range 2 {
		s.Click("End turn")
		s.Click("End it")
	}
	s.Click("Orange: more")
	assert.False(t, s.Hover("Orange: more").Enabled)
	s.Screenshot("mission-by-hand")
	s.Click("Score 0 and 1")
	assert.Contains(t, s.Text(), "Orange wins by 1 Objective Point to 0")
}
