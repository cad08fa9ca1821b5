package play

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/edition"
	"firelane/engine/mission"
	"firelane/engine/rules"
	"firelane/engine/save"
	"firelane/engine/sim/scenario"
	"firelane/input"
	"firelane/los"
	"firelane/maps"
)

func TestTheRefereeMovesATrooperAndWoundsIt(t *testing.T) {
	s := open(t, corner())
	s.Click("Referee")
	s.clickOn("Bo")
	s.Click("Move by hand")
	s.ClickPoint(at(28, 8))
	assert.InDelta(t, 0, s.standing("Bo").At.Sub(at(28, 8)).Len(), 3)
	s.Click("Regular Orders: more")
	s.Screenshot("referee")
	s.Click("Wounds: more")
	assert.True(t, s.Trooper("Bo").Marked(rules.UnconsciousID))
	assert.Contains(t, s.Text(), "Referee: Bo has 1 Wound.")

	s.Press(input.Back)
	assert.Contains(t, s.Text(), "spend an Order")
	assert.Len(t, s.Open().Turn.Orders, 4)
}

func TestTheRefereeGrantsLoFAndAddsAMOD(t *testing.T) {
	s := open(t, corner())
	s.screen.give(s.Order("Ada", engine.RegularOrder))
	s.Settle()
	s.screen.give(s.Skill(rules.IdleID))
	s.Settle()
	s.Click("Referee")
	s.clickOn("Cy")
	s.Click("Grant LoF")
	s.Click("Roll MOD: less")
	s.Screenshot("rulings")
	s.Click("Apply")
	s.Click("Back to the game")
	assert.Contains(t, s.Text(), "react to Ada")
	s.Press(input.Confirm)
	assert.Contains(t, s.Text(), "Referee −1")
}

func TestThereIsNothingToStepThroughWhenAllHasBeenTakenBack(t *testing.T) {
	match, err := save.Start(&maps.File{}, engine.Setup{
		Edition: edition.N5ID, Mission: mission.Standard(), Points: 150, Templates: los.DefaultTemplateSizes(),
		Seats: [2]engine.Seat{{Name: "Blue", Army: army.Starters()[0]}, {Name: "Orange", Army: army.Starters()[1]}},
	})
	require.NoError(t, err)
	for range 2 {
		question := match.View(match.Deciding().Private()).Prompt.Question.(engine.ChooseOption)
		require.NoError(t, match.Answer(engine.Pick{Option: question.Options[0]}))
	}
	require.NoError(t, match.Roll(func(int) int { return 0 }))
	_, err = match.Undo()
	require.NoError(t, err)
	assert.NotEmpty(t, match.Record().History, "it has a note of the roll")
	assert.Empty(t, match.Stops(engine.Public))
	assert.False(t, match.HasPast(engine.Public))
}

func TestSteppingThroughARunningGame(t *testing.T) {
	s := open(t, corner())
	start := s.standing("Bo").At
	for _, x := range []float64{18, 20} {
		s.clickOn("Bo")
		s.ClickPoint(at(x, 6))
		s.Press(input.Confirm)
		s.Click("Idle")
		s.Press(input.Confirm)
	}
	record := s.Record()

	s.Click("Step through the game")
	s.Click("Earlier")
	s.Wait(time.Second)
	assert.InDelta(t, 0, s.Driver.Figure(s.FigureID("Bo")).At.Sub(at(18, 6)).Len(), 3)
	s.Screenshot("review")
	s.Click("Earlier")
	s.Wait(time.Second)
	assert.Equal(t, start, s.Driver.Figure(s.FigureID("Bo")).At)
	s.clickOn("Ada")

	s.Press(input.Back)
	assert.Equal(t, s.standing("Bo").At, s.Driver.Figure(s.FigureID("Bo")).At)
	assert.Equal(t, record, s.Record())
}

func TestMovesShotsAndWoundsShowInTurnAndThenStop(t *testing.T) {
	script := corner().Start(t)
	before := script.Open()
	script.Activate("Ada").Move(at(25.5, 12.5)).React()
	script.Give(script.Attack("combi-rifle", 3.5, script.Shot("Cy", 3))).Dice(1, 19, 20).Dice(20)
	require.Len(t, scenario.Logged[engine.Wounded](script), 1)
	a, began, ada := animate(before, script.Open()), time.Unix(1, 0), script.Figure("Ada").Figure
	a.advance(began)
	assert.Equal(t, at(22, 12.5), a.pose(ada).At)

	a.advance(began.Add(a.cues[1].start + shotTime/2))
	assert.Equal(t, ada, a.pose(ada))
	assert.NotEmpty(t, a.marks().Lines)
	assert.Empty(t, a.marks().Rings)

	a.advance(began.Add(a.end() - woundTime/2))
	assert.Len(t, a.marks().Rings, 1)
	assert.True(t, a.advance(began.Add(2*time.Second)))
	assert.False(t, a.advance(began.Add(3*time.Second)))
}
