package app_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/app"
	"firelane/input"
)

func TestATableAndOwnPiecesOutlastTheProgramWithoutBeingSaved(t *testing.T) {
	w := start(t)
	w.Click("Build a table")
	w.Click("Container")
	w.ClickPoint(mgl64.Vec3{400, 500, 0})
	w.Click("Add to the kit")
	w.Type("Señal")
	w.Press(input.Submit)

	_, err := app.New(w.Shell) // as after a crash
	require.NoError(t, err)
	w.Settle()
	w.Click("Build a table")
	assert.Contains(t, w.Text(), "1 piece on the table")
	w.Click("Señal")
	w.ClickPoint(mgl64.Vec3{800, 500, 0})
	w.Press(input.Back)
	assert.Contains(t, w.Text(), "2 pieces on the table")
}

func TestGeneratingKeepsTheWorkThatItReplaces(t *testing.T) {
	w := start(t)
	w.Click("Build a table")
	w.Click("Container")
	w.ClickPoint(mgl64.Vec3{400, 500, 0})
	w.Click("Generate a table")
	w.Click("Start from…")
	w.Screenshot("editor-starts")
	w.Click("1 piece")
	assert.Contains(t, w.Text(), "1 piece on the table")
}

func TestAGeneratedTableCanBePlayedOn(t *testing.T) {
	w := start(t)
	w.Click("Build a table")
	w.Click("Generate a table")
	assert.NotContains(t, w.Text(), " 0 pieces")
	w.Click("Play")
	w.Click("Skip the opening")
	w.Click("Start")
	assert.Contains(t, w.Text(), "Round 1 of 3")
}

func TestAGameIsSetUpOnAnyReadyTable(t *testing.T) {
	w := start(t)
	w.Click("New game")
	w.Click("Another table…")
	w.Screenshot("ready-tables")
	w.Click("Lantern Court")
	w.Click("Start")
	assert.Equal(t, mgl64.Vec2{609.6, 812.8}, w.Board().Size())
	w.Screenshot("small-game")
}
