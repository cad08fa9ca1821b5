package maps_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/maps"
)

func TestEveryDisputeSurvivesSaving(t *testing.T) {
	for _, file := range maps.Disputes() {
		path := filepath.Join(t.TempDir(), "dispute.json")
		require.NoError(t, file.Save(path))
		loaded, err := maps.Load(path)
		require.NoError(t, err)
		assert.Equal(t, file, loaded)
	}
}

func TestMistakesInMarksAndOpeningsAreNamedAndNeverSaved(t *testing.T) {
	for contents, want := range map[string]string{
		`{"smoke": [{"at": [1,1,0]}]}`:                                             "smoke 1: the Circular Template's diameter is 0",
		`{"templates": [{"focus": [1,1,0], "length": 213, "width": 55}]}`:          `"axis" must be of length 1`,
		`{"templates": [{"focus": [1,1,0], "width": 120, "by": "x"}]}`:             `"by" names "x"`,
		`{"mines": [{"at": [1,1,0], "size": {"length": 9000, "width": 55}}]}`:      "mine 1: the teardrop's length",
		`{"route": {"figure": "x", "through": []}}`:                                `the route names "x"`,
		`{"figures": [{"id": "a", "silhouette": "S2", "at": [1,1,0], "side": 3}]}`: `"side" must be 1 or 2`,
		`{"pieces": [{"kind": "box", "opening": {"width": 50, "height": 5}}]}`:     "within the piece's length",
		`{"pieces": [{"kind": "crate", "opening": {"width": 5, "height": 5}}]}`:    "only a box",
	} {
		file, err := maps.Parse([]byte(contents))
		require.NoError(t, err, contents)
		path := filepath.Join(t.TempDir(), "table.json")
		assert.ErrorContains(t, file.Save(path), want)
		assert.NoFileExists(t, path)
	}
}
