package command_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/app/command"
	"firelane/maps"
)

func TestGenerateWritesATableOfTheSizeAsked(t *testing.T) {
	g := command.Generate{Seed: 3, Output: filepath.Join(t.TempDir(), "table.json")}
	require.NoError(t, g.Size.UnmarshalText([]byte("24x32")))
	var out strings.Builder
	require.NoError(t, g.Run(&out))
	file, err := maps.Load(g.Output)
	require.NoError(t, err)
	assert.Equal(t, mgl64.Vec2{609.6, 812.8}, file.Size)
	assert.Contains(t, out.String(), file.Name)
}

func TestASizeMayBeWrittenAsThePlanPrintsIt(t *testing.T) {
	var size command.TableSize
	require.NoError(t, size.UnmarshalText([]byte(`24" × 32"`)))
	assert.Equal(t, command.TableSize{609.6, 812.8}, size)
}

func TestASizeNeedsTwoSides(t *testing.T) {
	for _, text := range []string{"48", "0x0", "48x", "48x48x48"} {
		assert.ErrorContains(t, new(command.TableSize).UnmarshalText([]byte(text)), "like 32x48", text)
	}
}
