package userdir

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPathMakesTheFolderOrSaysWhyNot(t *testing.T) {
	home := filepath.Join(t.TempDir(), "new", "home")
	t.Setenv(Variable, home)
	path, err := Path("game.json")
	require.NoError(t, err)
	assert.Equal(t, filepath.Join(home, "game.json"), path)
	require.NoError(t, os.WriteFile(path, nil, 0o600))

	t.Setenv(Variable, path)
	_, err = Path("game.json")
	assert.ErrorContains(t, err, path)
}
