package command

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/maps"
)

func TestAPlanIsReplacedOnlyByAnother(t *testing.T) {
	dir := t.TempDir()
	table, out := filepath.Join(dir, "table.json"), filepath.Join(dir, "plan.pdf")
	require.NoError(t, maps.Shipped()[0].Save(table))
	require.NoError(t, Plan{File: table, Output: out}.Run(io.Discard))
	written, err := os.ReadFile(out)
	require.NoError(t, err)
	assert.Equal(t, "%PDF-", string(written[:5]))

	assert.ErrorContains(t, Plan{File: table, Output: table}.Run(io.Discard), "must end in .pdf")
	assert.ErrorContains(t, Plan{File: table, Output: filepath.Join(dir, "absent", "plan.pdf")}.Run(io.Discard), "absent")
	require.NoError(t, os.WriteFile(table, []byte(`{"pieces": [{"kind": "castle"}]}`), 0o600))
	assert.ErrorContains(t, Plan{File: table, Output: out}.Run(io.Discard), "table.json: piece 1")
	kept, err := os.ReadFile(out)
	require.NoError(t, err)
	assert.Equal(t, written, kept)
}

func TestAPlanHasItsPaperAndOwnsUpToWhatItCannotPrint(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("t.json", []byte(`{"name": "Việt Ωμέγα Жук", "pieces": [{"kind": "crate", "name": "東京"}]}`), 0o600))
	for paper, points := range map[string]string{"a4": "595.28 841.89", "Letter": "612.00 792.00"} {
		command, said := Plan{File: "t.json", Output: "t.pdf"}, new(strings.Builder)
		require.NoError(t, command.Paper.UnmarshalText([]byte(paper)))
		require.NoError(t, command.Run(said))
		assert.Equal(t, "The plan has \"?\" for 2 characters that its font lacks: 東京\n", said.String())
		written, err := os.ReadFile("t.pdf")
		require.NoError(t, err)
		assert.Contains(t, string(written), "/MediaBox [0 0 "+points+"]")
	}
	assert.ErrorContains(t, new(Plan).Paper.UnmarshalText([]byte("A3")), "use A4 or Letter")
}
