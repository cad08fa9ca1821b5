package app_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/app"
	"firelane/app/windowtest"
	"firelane/input"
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

func TestTheMenuLeadsToARulingAndBack(t *testing.T) {
	w := start(t)
	w.Screenshot("menu")
	w.Click("Check line of fire")
	assert.Contains(t, w.Text(), "LoF to Bravo")
	w.Screenshot("desk")
	w.Click("Look")
	w.Screenshot("desk-look")
	w.Click("Menu")
	assert.Contains(t, w.Text(), "unofficial fan tool")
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
