package command_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/app/command"
	"firelane/engine/edition"
	"firelane/engine/save"
	"firelane/maps"
)

func TestReplayPrintsOnlyOpenInformation(t *testing.T) {
	setup := edition.QuickSetup(func(int) int { return 0 })
	setup.Seats[0].Name = "Al\x1b[2J"
	match, err := save.Start(&maps.File{}, setup)
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "game.json")
	require.NoError(t, match.Write(path))

	var out strings.Builder
	require.NoError(t, command.Replay{Game: path}.Run(&out))
	assert.Contains(t, out.String(), "7 Regular Orders and 1 Lieutenant Order")
	assert.NotContains(t, out.String(), "is now Lieutenant")
	assert.NotContains(t, out.String(), "\x1b")
}

func TestRulesListsAnEdition(t *testing.T) {
	var out strings.Builder
	require.NoError(t, command.Rules{Edition: edition.N5ID}.Run(&out))
	assert.Equal(t, len(edition.N5().Rules), strings.Count(out.String(), "\n"))
	assert.ErrorContains(t, command.Rules{Edition: "n9"}.Run(&out), `no edition "n9"`)
}

func TestSimulateReportsEachGame(t *testing.T) {
	var out strings.Builder
	require.NoError(t, command.Simulate{Games: 1, Seed: 7}.Run(&out))
	assert.Contains(t, out.String(), "seed 7, ")
	assert.Regexp(t, `\d+  Range\n`, out.String())
	assert.Contains(t, out.String(), "1 game without a fault")
}
