package app_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/app/settings"
	"firelane/app/userdir"
	"firelane/engine/save"
	"firelane/input"
)

func TestAQuickGameStartsInOneClickAndEndsInAResult(t *testing.T) {
	w := start(t)
	w.Click("Quick game")
	assert.Contains(t, w.Text(), "Blue: spend an Order")
	for range 6 {
		w.Click("End turn")
		w.Click("End it")
	}
	assert.Contains(t, w.Text(), "A tie, on 150 Victory Points each")
	w.Click("Back to the menu")
	assert.False(t, w.Hover("Continue").Enabled)
}

func TestAGameIsKeptContinuedSavedAndOpened(t *testing.T) {
	t.Chdir(t.TempDir())
	w := start(t)
	w.Click("Quick game")
	w.Click("Beacon")
	w.Click("Menu")
	w.Click("Continue")
	assert.Contains(t, w.Text(), "Beacon's first skill")

	w.Click("Save the game")
	w.Press(input.Submit)
	path, err := filepath.Abs("game.json")
	require.NoError(t, err)
	require.FileExists(t, path)
	w.Click("Undo")
	assert.Contains(t, w.Text(), "spend an Order")
	w.Drop(path)
	assert.Contains(t, w.Text(), "Beacon's first skill")

	require.NoError(t, os.Truncate(path, 2000))
	w.Drop(path)
	assert.Contains(t, w.Text(), "too soon")
	w.Press(input.Back)
	require.NoError(t, os.WriteFile(path, []byte(`{"format": "firelane-game", "version": 9}`), 0o600))
	w.Drop(path)
	assert.Contains(t, w.Text(), "newer")
	w.Press(input.Back)
	assert.Contains(t, w.Text(), "Beacon's first skill", "a bad file leaves the game as it was")
}

func TestTemplateSizesAreKeptAndGoIntoNewGames(t *testing.T) {
	w := start(t)
	w.Click("Settings")
	w.Click("Circular Template, across")
	for range len("120 mm") {
		w.Strike(ebiten.KeyBackspace)
	}
	w.Type("5 ft")
	assert.Contains(t, w.Text(), "not a unit")
	w.Strike(ebiten.KeyBackspace)
	w.Strike(ebiten.KeyBackspace)
	w.Type("in")
	w.Screenshot("settings")
	w.Click("Save")
	w.Click("Quick game")

	kept, err := settings.Load()
	require.NoError(t, err)
	assert.InDelta(t, 127, kept.Templates.Circular, 1e-9)
	match, err := save.Load(save.Autosaves(filepath.Join(os.Getenv(userdir.Variable), "games"))[0])
	require.NoError(t, err)
	assert.Equal(t, kept.Templates, match.Record().Setup.Templates)
}

func TestTheDeskOpensFromAGameAndLeavesItAlone(t *testing.T) {
	w := start(t)
	w.Click("Quick game")
	w.Click("Beacon")
	stood := w.Figure("1-beacon").Pose
	w.Click("Dispute")
	assert.Contains(t, w.Text(), "Beacon has")
	assert.NotContains(t, w.Text(), "Lieutenant")
	w.Screenshot("desk-from-game")
	w.ClickFigure("Beacon")
	w.Click("Prone")
	w.Click("Back to the game")
	assert.Contains(t, w.Text(), "What you changed on the desk is dropped")
	w.Click("Go back")
	assert.Equal(t, stood, w.Figure("1-beacon").Pose)
	assert.Contains(t, w.Text(), "Beacon's first skill")
}

func TestWithoutTheCoachTheDeskMeasuresNothing(t *testing.T) {
	w := start(t)
	w.Click("New game")
	w.Click("150")
	w.Click("Skip the opening")
	w.Click("Start")
	w.Click("Dispute")
	w.Press(input.ResetView)
	w.ClickFigure("Ash")
	assert.Contains(t, w.Text(), "LoF to Ash")
	assert.NotRegexp(t, `\d"|ZoC`, w.Text())
	assert.False(t, w.Hover("Tape measure").Enabled)
	before := w.Figure("Ash")
	w.Drag(w.Pixel(before.Centre()), w.Pixel(before.At.Mul(0.9)))
	assert.Equal(t, before, w.Figure("Ash"))
	_, saves := w.Find("Save as a table file")
	assert.False(t, saves)
	w.Screenshot("desk-locked")
}
