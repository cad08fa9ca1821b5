package app_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/app"
	"firelane/app/userdir"
	"firelane/app/windowtest"
	"firelane/engine"
	"firelane/engine/edition"
	"firelane/engine/mission"
	"firelane/engine/save"
	"firelane/input"
)

func kept(t *testing.T) save.Match {
	t.Helper()
	match, err := save.Load(save.Autosaves(filepath.Join(os.Getenv(userdir.Variable), "games"))[0])
	require.NoError(t, err)
	return match
}

func TestANewGameTakesItsChoices(t *testing.T) {
	w := start(t)
	w.Click("New game")
	assert.NotContains(t, w.Text(), "is meant for")
	w.Click("Another table…")
	w.Screenshot("setup-tables")
	w.Click("Lantern Court")
	assert.Contains(t, w.Text(), "A game of 300 points is meant for a 48×48 table, and this one is 24×32.")
	w.Click("200")
	assert.Contains(t, w.Text(), "Blue's army costs only 150 of the game's 200 points.")
	w.Click("150")
	assert.NotContains(t, w.Text(), "You can play all the same")
	w.Click("Harbour Watch")
	w.Screenshot("setup-armies")
	w.Click("Cinder Company")
	for _, label := range []string{"Open lists", "Real dice", "Chess clock", "More time", "250"} {
		w.Click(label)
	}
	w.Screenshot("setup")
	w.Click("Start")

	match := kept(t)
	setup := match.Record().Setup
	assert.Equal(t, "Lantern Court", match.Layout.Name)
	assert.Equal(t, "Cinder Company", setup.Seats[engine.PlayerOne].Army.Name)
	setup.Seats = [2]engine.Seat{}
	assert.Equal(t, engine.Setup{
		Edition: edition.N5ID, Mission: mission.Standard(), Points: 250, OpenLists: true, TypedDice: true, ClockMinutes: 25, Templates: setup.Templates,
	}, setup)
}

func TestAMissionIsChosenOrReadFromAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("raid.json", []byte(`{"format": "firelane-mission", "name": "Night Raid", "rounds": 4}`), 0o600))
	w := start(t)
	w.Click("New game")
	w.Click("Another mission…")
	w.Screenshot("setup-missions")
	w.Click("Domination")
	w.Screenshot("setup-domination")
	w.Click("Another mission…")
	w.Click("From a file…")
	w.Type("raid.json")
	w.Press(input.Submit)
	w.Click("Start")
	require.NoError(t, os.Remove("raid.json"))
	match := kept(t)
	assert.Equal(t, 4, match.Record().Setup.Mission.Rounds)
}

func TestATableIsGeneratedToSuitTheGame(t *testing.T) {
	w := start(t)
	for _, label := range []string{"New game", "150", "Another table…", "Generate one"} {
		w.Click(label)
	}
	assert.Contains(t, w.Text(), "24×32")
	assert.NotContains(t, w.Text(), "is meant for")
}

// toDeployment goes from the set-up screen to the first hand-over, taking the likely choices.
func toDeployment(w *windowtest.Driver) {
	w.Click("Start")
	for player, list := range (edition.Size{Points: 300}).Starters() {
		w.Press(input.Confirm)
		w.Click(list.Troopers[player].Name)
		w.Screenshot("opening-lieutenant")
		w.Click("Done")
	}
	w.Screenshot("opening-roll")
	for !strings.Contains(w.Text(), "take the screen") {
		if w.Press(input.Confirm); strings.Contains(w.Text(), "picks a table edge") {
			w.Screenshot("opening-choice")
		}
	}
}

func TestAGameOpensWithInitiativeAndFourStepsOfDeployment(t *testing.T) {
	w := start(t)
	w.Click("New game")
	toDeployment(w)
	for range 4 {
		assert.NotContains(t, w.Text(), "is now Lieutenant")
		w.Press(input.Confirm)
		w.Click("Place the rest")
		w.MoveTo(mgl64.Vec2{640, 60})
		w.Screenshot("opening-" + strings.ToLower(strings.Fields(w.Text()[strings.Index(w.Text(), "deploy your ")+12:])[0]))
		w.Press(input.Confirm)
	}
	match := kept(t)
	view := match.View(engine.Public)
	assert.Equal(t, 1, view.Turn.Round)
	assert.Len(t, view.Figures, len(view.Troopers))
	assert.NotContains(t, w.Text(), "is now Lieutenant")
	w.Screenshot("opening-done")
}

func TestTheChessClock(t *testing.T) {
	w := start(t)
	for _, label := range []string{"New game", "150", "Skip the opening", "Chess clock", "Less time", "Less time", "Less time", "Start"} {
		w.Click(label)
	}
	wait := func(seconds int) {
		for range seconds {
			w.Wait(time.Second)
		}
		w.Settle()
	}
	wait(70)
	assert.Regexp(t, `3:4\d 5:00`, w.Text())
	w.Click("Pause the clock")
	paused := kept(t).Clock
	assert.InDelta(t, 73, paused.Used[engine.PlayerOne], 3)
	wait(60)

	_, err := app.New(w.Shell) // as after a restart
	require.NoError(t, err)
	w.Settle()
	w.Click("Continue")
	w.Click("End turn")
	w.Click("End it")
	assert.Equal(t, paused, kept(t).Clock)
	w.Click("Start the clock")
	wait(290)
	for range 20 {
		if w.Wait(time.Second); strings.Contains(w.Text(), "time is up") {
			break
		}
	}
	assert.Contains(t, w.Text(), "Orange's time is up")
	wait(10)
	assert.Contains(t, w.Text(), "Orange: spend an Order", "the game goes on")
	assert.InDelta(t, paused.Used[engine.PlayerOne], kept(t).Clock.Used[engine.PlayerOne], 0.1)
	w.Screenshot("clock")
}
