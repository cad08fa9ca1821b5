package meshfile_test

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/los"
	"firelane/maps"
	"firelane/maps/meshfile"
	"firelane/scene"
	"firelane/scene/walk"
)

var middle = mgl64.Vec3{300, 300, 0}

// eachSample imports the sample models that match, and tests each on a table that has been saved and reopened.
func eachSample(t *testing.T, pattern string, test func(*testing.T, *scene.Table)) {
	paths, err := filepath.Glob("../../../shared/meshes/" + pattern)
	require.NoError(t, err)
	if len(paths) == 0 {
		t.Skip("there are no sample models in ../shared/meshes")
	}
	for _, path := range paths {
		if !slices.Contains(meshfile.Extensions(), filepath.Ext(path)) {
			continue
		}
		t.Run(filepath.Base(path), func(t *testing.T) {
			m, err := meshfile.Load(path)
			require.NoError(t, err)
			piece, err := m.Piece(m.Guess())
			require.NoError(t, err)
			piece.At = middle
			saved := filepath.Join(t.TempDir(), "table.json")
			require.NoError(t, maps.File{Pieces: maps.Pieces{piece}}.Save(saved))
			file, err := maps.Load(saved)
			require.NoError(t, err)
			require.Equal(t, piece, file.Pieces[0])
			table, err := file.Build()
			require.NoError(t, err)
			test(t, table)
		})
	}
}

func TestSamplesImportAtATabletopSize(t *testing.T) {
	eachSample(t, "*/*", func(t *testing.T, table *scene.Table) {
		box := scene.BoxAround(table.Pieces[0].Meshes[0].Vertices...)
		assert.Zero(t, box.Min.Z())
		assert.InDelta(t, 30, box.Max.Z(), 25)
	})
}

// seesAlong reports whether two figures see each other north to south across the scenery, down a slit too narrow to look round anything.
func seesAlong(t *testing.T, table *scene.Table, east, height float64) bool {
	x := middle.X() + east
	pieces := slices.Clone(table.Pieces)
	for _, side := range []float64{-1, 1} {
		near, far := x+3*side, x+100*side
		wall, err := scene.Prisms([]mgl64.Vec2{{near, 60}, {far, 60}, {far, 260}, {near, 260}}, 0, 100)
		require.NoError(t, err)
		pieces = append(pieces, scene.Piece{Solids: wall})
	}
	lying := func(id scene.FigureID, y float64) scene.Figure {
		return scene.Figure{ID: id, Silhouette: scene.S2, Pose: scene.Pose{At: mgl64.Vec3{x, y, height}, Prone: true}}
	}
	return los.NewBoard(scene.NewTable(table.Size, pieces), nil).Sees(lying("a", 40), lying("b", 350)).Seen
}

// The doorways are tiles about 50 mm square, with a floor 9.5 mm high and a jamb at each end of the north edge.
func TestSightPassesADoorwayButNotItsFrame(t *testing.T) {
	eachSample(t, "openforge/*.stl", func(t *testing.T, table *scene.Table) {
		assert.True(t, seesAlong(t, table, 0, 20), "through the opening")
		assert.False(t, seesAlong(t, table, -22, 20), "through the west jamb")
		assert.False(t, seesAlong(t, table, 22, 20), "through the east jamb")
		assert.False(t, seesAlong(t, table, 0, 4), "through the floor")
	})
}

func TestAFigureStandsOnAnImportedFloor(t *testing.T) {
	eachSample(t, "openforge/*.stl", func(t *testing.T, table *scene.Table) {
		at, ok := walk.SetDown(table, scene.Figure{ID: "a", Silhouette: scene.S2}, nil, middle.Add(mgl64.Vec3{5, -5, 15}))
		require.True(t, ok)
		assert.InDelta(t, 9.5, at.Z(), 0.01)
	})
}
