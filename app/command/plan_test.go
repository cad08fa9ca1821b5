package command

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/maps"
)

func TestAPlanIsReplacedOnlyByAnother(t *testing.T) {
	dir := t.TempDir()
	table, out := filepath.Join(dir, "table.json"), filepath.Join(dir, "plan.pdf")
	require.NoError(t, maps.Shipped()[0].Save(table))
	require.NoError(t, Plan{table, out}.Run())
	written, err := os.ReadFile(out)
	require.NoError(t, err)
	assert.Equal(t, "%PDF-", string(written[:5]))

	assert.ErrorContains(t, Plan{table, table}.Run(), "must end in .pdf")
	assert.ErrorContains(t, Plan{table, filepath.Join(dir, "absent", "plan.pdf")}.Run(), "absent")
	require.NoError(t, os.WriteFile(table, []byte(`{"pieces": [{"kind": "castle"}]}`), 0o600))
	assert.ErrorContains(t, Plan{table, out}.Run(), "table.json: piece 1")
	kept, err := os.ReadFile(out)
	require.NoError(t, err)
	assert.Equal(t, written, kept)
}
