package app_test

import (
	"image"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/maps/jsonfile"
)

func TestTheEditorTakesModelsAndPhotosThatAreDropped(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("sail.OBJ", []byte("v 0 0 0\nv 50 0 0\nv 0 50 0\nf 1 2 3\n"), 0o600))
	require.NoError(t, jsonfile.WritePNG("club.png", image.NewRGBA(image.Rect(0, 0, 40, 30))))
	w := start(t)
	w.Drop("sail.OBJ")
	assert.Contains(t, w.Text(), "choose Build a table")

	w.Click("Build a table")
	w.Drop("sail.OBJ")
	assert.Contains(t, w.Text(), "Up axis")
	w.Drop("club.png")
	assert.Contains(t, w.Text(), "Close the dialog")
	w.Click("Cancel")
	w.Drop("club.png")
	assert.Contains(t, w.Text(), "Mark the table's corners")
}
