package play

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/app/files"
	"firelane/app/windowtest"
	"firelane/engine"
	"firelane/engine/rules"
	"firelane/engine/save"
	"firelane/engine/sim/scenario"
	"firelane/input"
	"firelane/los"
	"firelane/maps"
	"firelane/scene"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

var at = scenario.At

// session is a scenario on the screen, with loaded dice.
type session struct {
	*windowtest.Driver
	*scenario.Script
	screen *Screen
	dice   []int
	folder string
}

func open(t *testing.T, table scenario.Table) *session {
	t.Helper()
	return resumed(t, table.Start(t))
}

func resumed(t *testing.T, script *scenario.Script) *session {
	t.Helper()
	s := &session{Driver: windowtest.Open(t), Script: script, folder: filepath.Join(t.TempDir(), "games")}
	s.screen = New(Host{
		Shell: s.Shell, Files: files.NewChooser(s.Shell), Autosave: save.NewAutosave(s.folder, "").Write,
		IntN: func(int) int {
			face := s.dice[0]
			s.dice = s.dice[1:]
			return face - 1
		},
	}, save.Match{Game: *s.Game, Layout: &maps.File{}})
	s.Game = &s.screen.match.Game
	s.Show(s.screen)
	return s
}

func (s *session) clickOn(name string) { s.ClickFigure(s.FigureID(name)) }

func (s *session) standing(name string) engine.Figure { return s.Script.Figure(name) }

// corner has Ada out of sight behind a wall, and two enemies down the street from its end.
func corner() scenario.Table {
	return scenario.Table{
		Scenery: []scene.Piece{scenario.Block(12, 14, 24, 14.5, 60)},
		Blue:    []scenario.Trooper{scenario.Rifleman("Ada", 22, 12.5, 90), scenario.Rifleman("Bo", 16, 6, 90)},
		Orange:  []scenario.Trooper{scenario.Rifleman("Cy", 23, 26, -90), scenario.Rifleman("Di", 18, 40, 90)},
	}
}

func TestMoveAndShootAgainstAnARO(t *testing.T) {
	s := open(t, corner())
	s.dice = []int{9, 4, 12, 19, 17}

	s.clickOn("Ada")
	assert.Contains(t, s.Text(), "Nobody.")
	s.ClickPoint(at(25.5, 12.5))
	assert.Contains(t, s.Text(), "Cy has LoF")
	s.Screenshot("route")
	s.Press(input.Confirm)
	assert.Contains(t, s.Text(), "react to Ada")
	s.Click("Declare 1 ARO")
	assert.Contains(t, s.Text(), "Face to Face Roll")
	s.Click("Declare BS Attack")
	assert.Contains(t, s.Text(), "Range +3")
	s.Click("Roll 4 dice")
	assert.Contains(t, s.Text(), "Ada scores 1 hit on Cy.")
	s.Click("Roll 1 save")

	assert.True(t, s.Trooper("Cy").Marked(rules.UnconsciousID))
	assert.Zero(t, s.Trooper("Ada").Wounds)
	assert.InDelta(t, 0, s.standing("Ada").At.Sub(at(25.5, 12.5)).Len(), 2)
	assert.Contains(t, s.Text(), "Cy is now Unconscious.")
	assert.Empty(t, s.dice)
	s.Screenshot("outcome")
}

func TestPeekingRoundACornerAndBack(t *testing.T) {
	s := open(t, corner())
	s.clickOn("Ada")
	s.ClickPoint(at(23, 13.45))
	s.Click("Turn left")
	s.Press(input.Confirm)
	s.Click("Idle")
	s.Click("Declare Idle")
	start := s.standing("Ada")
	assert.InDelta(t, (14-scenario.Base/2)*scene.Inch, start.At.Y(), 0.1, "a click beside a wall touches it")

	s.clickOn("Ada")
	s.Click("There and back")
	s.ClickPoint(at(23.9, 13.45))
	s.Press(input.Confirm)
	s.MoveTo(s.Pixel(s.standing("Cy").Centre()))
	assert.Contains(t, s.Text(), "Ada has Partial Cover", "sight is shown where the shot is taken")
	s.Click("Declare 1 ARO")
	s.Click("Declare BS Attack")
	attempts := scenario.Asked[engine.RollDice](s.Script).Contests[0].Attempts
	require.Len(t, attempts, 2)
	assert.Equal(t, los.PartialCover, attempts[0].Attack.Cover)
	assert.Equal(t, start.At, s.standing("Ada").At)
}

func openGround() scenario.Table {
	return scenario.Table{
		Blue:   []scenario.Trooper{scenario.Rifleman("Ada", 24, 12, 90), scenario.Rifleman("Bo", 14, 4, 90)},
		Orange: []scenario.Trooper{scenario.Rifleman("Cy", 20, 24, -90), scenario.Rifleman("Di", 32, 24, -90)},
	}
}

func TestSplittingABurstFromAChosenPoint(t *testing.T) {
	s := open(t, openGround())
	s.clickOn("Ada")
	s.ClickPoint(at(27.5, 12))
	s.Press(input.Confirm)
	s.Press(input.Decline)
	s.clickOn("Cy")
	s.Click("One more die at Di")
	s.ClickPoint(at(25, 12))
	s.Screenshot("aim")
	s.Click("Declare BS Attack")

	attack := s.Open().Order.Declarations[1]
	assert.Equal(t, []engine.Shot{s.Shot("Cy", 2), s.Shot("Di", 1)}, attack.Shots)
	assert.InDelta(t, scene.Inch, attack.From, 2)
}

func TestADodgeMovesAndTurns(t *testing.T) {
	table := openGround()
	table.Orange[1].Facing = 0
	table.Orange[1].At = at(40, 40)
	s := open(t, table)
	s.dice = []int{3}
	s.clickOn("Ada")
	s.Click("Idle")
	s.Press(input.Confirm)
	s.Click("Dodge")
	s.Press(input.Confirm)
	s.Click("Idle")
	s.Press(input.Confirm)
	s.Click("Roll 1 die")
	s.ClickPoint(at(18.5, 24))
	s.Drag(s.Pixel(at(18.5, 24)), s.Pixel(at(12, 24)))
	s.Press(input.Confirm)
	assert.InDelta(t, 0, s.standing("Cy").At.Sub(at(18.5, 24)).Len(), 2)
	assert.InDelta(t, -1, s.standing("Cy").Facing.Vector().X(), 0.01)
}

func TestWithoutTheCoachNothingIsMeasuredEarly(t *testing.T) {
	table := openGround()
	table.Strict = true
	s := open(t, table)
	s.clickOn("Ada")
	assert.Empty(t, s.screen.picture().Areas)
	s.Click("Tape measure")
	s.clickOn("Ada")
	s.clickOn("Cy")
	assert.NotContains(t, s.Text(), "The tape reads")
	s.Click("Tape measure")
	assert.NotContains(t, s.Text(), "apart")

	s.Click("Declare Move")
	assert.NotEmpty(t, s.screen.picture().Areas)
	s.Press(input.Confirm)
	assert.Contains(t, s.Text(), "Range ?")
	assert.NotContains(t, s.Text(), "Range +3")
}

func TestUndoIsFreeUntilARoll(t *testing.T) {
	s := open(t, openGround())
	s.dice = []int{20, 20, 20}
	s.clickOn("Bo")
	s.clickOn("Ada")
	s.ClickPoint(at(26, 12))
	s.Press(input.Back)
	assert.Contains(t, s.Text(), "Stay on this spot")
	s.Press(input.Back)
	assert.False(t, s.CanUndo())

	s.clickOn("Ada")
	s.Press(input.Confirm)
	s.Press(input.Decline)
	s.Click("Declare BS Attack")
	s.Click("Roll 3 dice")
	s.Click("Undo")
	s.Click("Take it back")
	assert.Contains(t, s.Text(), "Taken back:")
	assert.Contains(t, s.Text(), "Roll 3 dice")
}

func TestTheScreenKeepsTheLieutenantSecret(t *testing.T) {
	s := open(t, openGround())
	assert.NotContains(t, s.Text(), "Bo is now Lieutenant")
	s.Hold(input.Peek, func() {
		assert.Contains(t, s.Text(), "Bo is now Lieutenant")
		assert.NotContains(t, s.Text(), "Di is now Lieutenant")
	})
	assert.NotContains(t, s.Text(), "Bo is now Lieutenant")

	s.clickOn("Bo")
	_, offered := s.Find("Lieutenant Order")
	assert.False(t, offered, "the Lieutenant is offered what any trooper is")
	s.Press(input.Back)
	s.Click("Spend the Lieutenant Order")
	s.Click("Spend it")
	assert.Contains(t, s.Text(), "Bo is revealed as Lieutenant.")
}

func TestANewLieutenantIsChosenInPrivate(t *testing.T) {
	table := openGround()
	scenario.Leading(&table.Orange[0].Profiles[0])
	s := open(t, table)
	s.Activate("Ada").Idle().React().Fire(s.Shot("Cy", 3)).Dice(1, 20, 20).Dice(20).Give(engine.EndTurn{})
	s.screen.give(engine.EndTurn{})
	s.Settle()
	s.Click("Show Orange the choice")
	s.Click("Di")
	s.Click("Done")
	assert.True(t, s.View(engine.PlayerTwo.Private()).Trooper(s.ID("Di")).Marked(rules.LieutenantID))
	assert.NotContains(t, s.Text(), "Di is now")
}

func TestAFailedAutosaveIsShownAndGuardsTheGame(t *testing.T) {
	s := open(t, openGround())
	require.NoError(t, os.WriteFile(s.folder, nil, 0o600))
	s.clickOn("Ada")
	assert.Contains(t, s.Text(), "Not saved")
	s.Click("Menu")
	assert.Contains(t, s.Text(), "Leave without saving?")
}

func TestAHeldPeekDoesNotPassToTheOtherPlayer(t *testing.T) {
	s := open(t, openGround())
	s.clickOn("Ada")
	s.Hold(input.Peek, func() {
		s.Click("Stay on this spot")
		assert.Contains(t, s.Text(), "react to Ada")
		assert.NotContains(t, s.Text(), "Secrets showing")
	})
	s.Hold(input.Peek, func() { assert.Contains(t, s.Text(), "Secrets showing") })
}

func TestAROsThatAreTakenBackAreOfferedAgain(t *testing.T) {
	s := open(t, openGround())
	s.clickOn("Ada")
	s.Press(input.Confirm)
	s.Click("Dodge")
	s.Press(input.Confirm)
	declared := s.Open().Order.Declarations
	s.Press(input.Back)
	s.Click("Take them back")
	s.Press(input.Confirm)
	assert.Equal(t, declared, s.Open().Order.Declarations)
}

func TestAChangeOfStanceKeepsTheLegs(t *testing.T) {
	s := open(t, openGround())
	s.clickOn("Ada")
	s.ClickPoint(at(26, 12))
	s.Click("Add a leg")
	s.ClickPoint(at(26, 10.5))
	s.Click("Then go Prone")
	s.Press(input.Confirm)
	assert.InDelta(t, 3.5*scene.Inch, s.Open().Order.Covered(), 3)
	assert.True(t, s.standing("Ada").Prone)
}
