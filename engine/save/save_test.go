package save_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/edition"
	"firelane/engine/save"
	"firelane/engine/sim"
	"firelane/maps"
)

func fresh(t *testing.T) save.Match {
	t.Helper()
	match, err := save.Start(&maps.File{}, edition.QuickSetup(func(int) int { return 0 }))
	require.NoError(t, err)
	require.NoError(t, match.Answer(engine.Activate{Troopers: []engine.TrooperID{"1-beacon"}, Order: engine.RegularOrder}))
	return match
}

func written(t *testing.T, match save.Match) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.json")
	require.NoError(t, match.Write(path))
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestAWholeGameSurvivesSavingAndLoading(t *testing.T) {
	match, err := sim.Play(maps.Shipped()[5:], sim.Starters, 3)
	require.NoError(t, err)
	text := written(t, match.Match)
	loaded, err := save.Parse([]byte(text), "")
	require.NoError(t, err)
	assert.Equal(t, text, written(t, loaded))
	assert.Equal(t, match.View(engine.Public).Turn, loaded.View(engine.Public).Turn)
	assert.Equal(t, match.View(engine.Public).Figures, loaded.View(engine.Public).Figures)
}

func TestAGameLoadsMidOrderWithItsSecretsKept(t *testing.T) {
	match := fresh(t)
	notepad := "\ufeff" + strings.ReplaceAll(written(t, match), "\n", "\r\n")
	loaded, err := save.Parse([]byte(notepad), "")
	require.NoError(t, err)
	for _, audience := range []engine.Audience{engine.Public, engine.PlayerOne.Private()} {
		assert.Equal(t, match.View(audience).Prompt, loaded.View(audience).Prompt)
		assert.Equal(t, match.View(audience).Log, loaded.View(audience).Log)
	}
}

func TestAFaultyFileIsRefusedWithItsCause(t *testing.T) {
	text := written(t, fresh(t))
	for _, c := range []struct{ old, new, want string }{
		{`"version": 1`, `"version": 2, "novelty": 1`, "newer Firelane"},
		{`"coach"`, `"couch"`, `unknown key "couch"`},
		{`"edition": "n5"`, `"edition": "n9"`, `no edition "n9"`},
		{`"rounds": 3`, `"rounds": 0`, `its mission: "rounds" is 0`},
		{`"first": "one"`, `"first": "three"`, `"three" is not a player`},
		{`"mimetism (`, `"cloak (`, `no rule "cloak"`},
		{`"turn-began"`, `"turn-begun"`, `"turn-begun" is not known`},
		{`"phase": "orders"`, `"phase": "lunch"`, `"lunch" is not a phase`},
		{`"entry": "anchor"`, `"entry": "nobody"`, "no profile"},
		{`"firelane-game"`, `"firelane-table"`, "not a saved game"},
	} {
		require.Contains(t, text, c.old)
		_, err := save.Parse([]byte(strings.Replace(text, c.old, c.new, 1)), "")
		assert.ErrorContains(t, err, c.want)
	}
}

func TestAutosavesNeverOverwriteAnotherGame(t *testing.T) {
	folder, match := filepath.Join(t.TempDir(), "games"), fresh(t)
	require.NoError(t, save.NewAutosave(folder, "").Write(match))
	require.NoError(t, save.NewAutosave(folder, "").Write(match))
	before := save.Autosaves(folder)
	require.Len(t, before, 2)

	continued, err := save.Load(before[0])
	require.NoError(t, err)
	assert.Equal(t, written(t, match), written(t, continued))
	require.NoError(t, save.NewAutosave(folder, before[0]).Write(continued))
	assert.Len(t, save.Autosaves(folder), 2)
	assert.NoFileExists(t, before[0])

	own := filepath.Join(folder, "mine.json")
	require.NoError(t, match.Write(own))
	require.NoError(t, save.NewAutosave(folder, own).Write(match))
	assert.FileExists(t, own, "a file that the player saved is theirs")
}
