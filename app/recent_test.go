package app_test

import (
	"os"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/input"
	"firelane/maps"
)

func TestRecentFilesNamesAndHabitsOutlastATable(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("Round 1.json", []byte(`{"size": [800, 800]}`), 0o600))
	w := start(t)
	w.Click("Build a table")
	w.Click("Crate")
	w.ClickPoint(mgl64.Vec3{300, 300, 0})
	w.Press(input.Copy)
	w.Click("Table")
	w.Click("Half turn")
	w.Click("Table's name")
	w.Type("Zoë's Yard: 2/3")
	w.Press(input.Submit)
	w.Press(input.Save)
	w.Press(input.Submit)
	require.FileExists(t, "zoës-yard-2-3.json")

	w.Drop("Round 1.json")
	w.Press(input.Paste)
	w.ClickPoint(mgl64.Vec3{200, 200, 0})
	w.Press(input.Save)
	w.Press(input.Submit)
	w.Click("Replace")
	saved, err := maps.Load("Round 1.json")
	require.NoError(t, err)
	assert.Len(t, saved.Pieces, 2, "the crate and its twin")

	w.Click("Start from…")
	assert.Regexp(t, `Round 1\.json.*zoës-yard-2-3\.json`, w.Text())
	w.Click("zoës-yard-2-3.json")
	assert.Contains(t, w.Text(), "1 piece on the table")
}
