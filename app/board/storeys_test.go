package board

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/maps"
)

func TestAwningsAndLidsAreNotStoreys(t *testing.T) {
	table, err := maps.Shipped()[0].Build()
	require.NoError(t, err)
	require.Len(t, ceilings(table), 2)
	assert.InDeltaSlice(t, []float64{140, 68}, ceilings(table), 4, "just under the two levels of roofs")
}
