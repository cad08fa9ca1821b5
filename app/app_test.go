package app_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/app"
	"firelane/app/windowtest"
	"firelane/input"
	"firelane/scene"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

func start(t *testing.T) *windowtest.Driver {
	w := windowtest.Open(t)
	_, err := app.New(w.Shell)
	require.NoError(t, err)
	w.Settle()
	return w
}

func fileOf(t *testing.T, contents string) string {
	path := filepath.Join(t.TempDir(), "table.json")
	require.NoError(t, os.WriteFile(path, []byte(contents), 0o600))
	return path
}

func TestTheDeskIsKeptAsItWasLeft(t *testing.T) {
	w := start(t)
	w.Screenshot("menu")
	w.Click("Classic disputes")
	w.Screenshot("gallery")
	w.Click("The corner")
	w.Settle()
	assert.Contains(t, w.Text(), "Blue has LoF to Orange")
	w.ClickFigure("Orange")
	w.Click("Make the figure larger")
	w.Click("Menu")
	assert.Contains(t, w.Text(), "unofficial fan tool")

	_, err := app.New(w.Shell) // as after a restart
	require.NoError(t, err)
	w.Settle()
	w.Click("Check line of fire")
	assert.Equal(t, scene.S3, w.Figure("Orange").Silhouette)
	w.Click("Start from…")
	w.Click("An empty table")
	assert.Contains(t, w.Text(), "Put two figures on the table")
	w.Click("Play")
	assert.Contains(t, w.Text(), "New game")
}

func TestTheDeskIsReturnedToAndOffersEarlierWork(t *testing.T) {
	w := start(t)
	w.Click("Check line of fire")
	w.Click("Wall")
	w.ClickPoint(mgl64.Vec3{600, 600, 0})
	w.Click("Start from…")
	w.Click("Saltmarket")
	w.Click("Play")
	w.Click("Back")
	w.Click("Menu")
	w.Click("Check line of fire")
	assert.Contains(t, w.Text(), "Saltmarket")

	w.Click("Start from…")
	w.Screenshot("desk-start-from")
	w.Click("1 piece")
	assert.Contains(t, w.Text(), "Put two figures on the table")
}

func TestAChosenFileOpens(t *testing.T) {
	w := start(t)
	w.Press(input.Open)
	w.Type(fileOf(t, `{"name": "Bare boards"}`))
	w.Press(input.Submit)
	assert.Contains(t, w.Text(), "Bare boards")
}

func TestABadFileIsRefusedByItsCause(t *testing.T) {
	path := fileOf(t, `{"tilte": "Typo"}`)
	assert.ErrorContains(t, app.Window{File: path}.Run(), "tilte")

	w := start(t)
	w.Drop(path)
	assert.Contains(t, w.Text(), "tilte")
	w.Click("Close")
	w.Click("Check line of fire")
}
