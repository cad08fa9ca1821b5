package command

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/maps/audit"
)

func TestAuditPrintsFindingsAsTextAndAsJSON(t *testing.T) {
	path := filepath.Join(t.TempDir(), "yard.json")
	require.NoError(t, os.WriteFile(path, []byte(`{"size": [609.6, 812.8], "pieces": [
		{"name": "Café", "kind": "box", "at": [300, 100, 0], "size": [100, 100, 60]},
		{"kind": "box", "at": [300, 504.8, 0], "size": [100, 100, 60]}]}`), 0o600))

	var out bytes.Buffer
	require.NoError(t, Audit{File: path}.Run(&out))
	assert.Contains(t, out.String(), "The table has 2 big pieces and 0 small ones.")
	assert.Contains(t, out.String(), "  A gap of 12\"\n    No big piece bridges the gap between Café and the box.")

	out.Reset()
	require.NoError(t, Audit{File: path, JSON: true}.Run(&out))
	var report auditReport
	require.NoError(t, json.Unmarshal(out.Bytes(), &report))
	gap := report.Findings[1]
	assert.Equal(t, audit.Gap, gap.Kind)
	assert.Equal(t, `A gap of 12"`, gap.Title)
	assert.InDelta(t, 304.8, gap.Lines[0][0].Sub(gap.Lines[0][1]).Len(), 0.01)
}

func TestAuditTellsApartPiecesOfOneName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "yard.json")
	require.NoError(t, os.WriteFile(path, []byte(`{"pieces": [{"kind": "crate", "at": [90, 90, 0]}, {"kind": "crate", "at": [-90, 90, 0]}]}`), 0o600))
	var out bytes.Buffer
	require.NoError(t, Audit{File: path}.Run(&out))
	assert.Contains(t, out.String(), `Up to 4.1" past the edge: the crate (piece 2).`)
}

func TestAuditNamesAFileThatIsWrong(t *testing.T) {
	path := filepath.Join(t.TempDir(), "bad.json")
	require.NoError(t, os.WriteFile(path, []byte(`{"pieces": [{"kind": "castle"}]}`), 0o600))
	assert.ErrorContains(t, Audit{File: path}.Run(new(bytes.Buffer)), "bad.json: piece 1")
}
