package maps_test

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/maps"
	"firelane/maps/jsonfile"
	"firelane/scene"
)

const (
	square = `"footprint": [[0,0],[10,0],[10,10],[0,10]]`
	figure = `{"id": "a", "silhouette": "S2", "at": [1,2,0]}`
	corner = `{"name": "corner",
 "solids": [{` + square + `, "bottom": 0, "top": 75}],
 "pieces": [{"name": "hut", "at": [100,200,5], "turn": 90, "colour": "#102030",
   "solids": [{"footprint": [[0,0],[40,0],[40,10],[0,10]], "top": 20, "material": "planks"}],
   "meshes": [{"vertices": [[0,0,0],[10,0,0],[0,0,10]], "triangles": [[0,1,2]]}]}],
 "zones": [{"name": "Woods", ` + square + `, "visibility": "low", "saturation": true},
   {"footprint": [[0,0],[20,0],[20,10],[10,10],[10,20],[0,20]], "bottom": 5, "top": 50, "whiteNoise": true}],
 "figures": [` + figure + `, {"id": "b", "at": [700,200,0], "silhouette": "S0", "facing": 180, "prone": true, "marker": true}],
 "ask": [["a","b"]]}`
)

func build(text string) (*scene.Table, error) {
	f, err := maps.Parse([]byte(text))
	if err != nil {
		return nil, err
	}
	return f.Build()
}

func repeated(item string, n int) string { return strings.Repeat(item+",", n-1) + item }

func TestFiguresAreRead(t *testing.T) {
	f, err := maps.Parse([]byte(corner))
	require.NoError(t, err)
	assert.Equal(t, maps.Figures{
		{ID: "a", Silhouette: scene.S2, Pose: scene.Pose{At: mgl64.Vec3{1, 2, 0}}},
		{ID: "b", Silhouette: scene.S0, Pose: scene.Pose{At: mgl64.Vec3{700, 200, 0}, Facing: 180, Prone: true}, Marker: true},
	}, f.Figures)
	assert.Equal(t, [][2]scene.FigureID{{"a", "b"}}, f.Ask)
}

func TestPiecesAreTurnedPlacedAndPainted(t *testing.T) {
	table, err := build(corner)
	require.NoError(t, err)
	assert.InDelta(t, 48*scene.Inch, table.Size.X(), scene.Grain)
	require.Len(t, table.Pieces, 2)
	hut := table.Pieces[0]
	assert.Equal(t, scene.Box{Min: mgl64.Vec3{90, 200, 5}, Max: mgl64.Vec3{100, 240, 25}}, hut.Solids[0].Bounds)
	assert.Equal(t, scene.Planks, hut.Solids[0].Finish.Material)
	assert.EqualValues(t, 0x30, hut.Solids[0].Finish.Colour.B)
	assert.Equal(t, mgl64.Vec3{100, 210, 5}, hut.Meshes[0].Vertices[1])
	assert.Equal(t, "solid 1", table.Pieces[1].Name)
}

func TestZonesAreBuiltBesideTheScenery(t *testing.T) {
	table, err := build(corner)
	require.NoError(t, err)
	require.Len(t, table.Zones, 2)
	woods, noise := table.Zones[0], table.Zones[1]
	assert.Equal(t, scene.Zone{Name: "Woods", Visibility: scene.Low, Saturation: true, Solids: woods.Solids}, *woods)
	assert.Equal(t, scene.Box{Max: mgl64.Vec3{10, 10, scene.Sky}}, woods.Solids[0].Bounds)
	assert.Equal(t, scene.Zone{Name: "zone 2", WhiteNoise: true, Solids: noise.Solids}, *noise)
	require.Len(t, noise.Solids, 2)
	assert.Equal(t, scene.Box{Min: mgl64.Vec3{0, 0, 5}, Max: mgl64.Vec3{20, 20, 50}}, noise.Solids[0].Bounds.Union(noise.Solids[1].Bounds))
}

func TestFileSurvivesSaving(t *testing.T) {
	parsed, err := maps.Parse([]byte(corner))
	require.NoError(t, err)
	for _, f := range append(maps.Shipped(), parsed) {
		path := filepath.Join(t.TempDir(), "table.json")
		require.NoError(t, jsonfile.Write(path, f))
		loaded, err := maps.Load(path)
		require.NoError(t, err)
		assert.Equal(t, f, loaded)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	solid := `{` + square + `, "top": 5}`
	for _, c := range [][2]string{
		{`{"novelty": 1, "version": 2}`, "newer Firelane: it has format version 2"},
		{`{"version": 2}`, "newer Firelane"},
		{`{"orders": [], "format": "firelane-game"}`, "this is a saved game, not a table"},
		{`{"format": "other"}`, `its format is "other"`},
		{"{}\n{}\n", "line 2: a second document starts here, as in a .jsonl file"},
		{`null`, "the file must be keys and values"},
		{`{"name": "two\nlines"}`, "line breaks"},
		{`{"size": [48, 48]}`, "in millimetres"},
		{`{"size": [1000, 10001]}`, "10 m"},
		{"{\"solids\": [{\n\"botom\": 1}]}", `line 2: unknown key "botom" in item 1 of "solids"`},
		{`{"zones": [{"name": "Fog", ` + square + `}]}`, `zone 1 ("Fog"): it does nothing`},
		{`{"zones": [{"saturation": true}]}`, "zone 1: a footprint needs at least 3 corners"},
		{`{"zones": [{"visibility": "foggy"}]}`, `"foggy" is not a visibility`},
		{`{"zones": [{"visibility": 2}]}`, `"visibility" must be text`},
		{`{"zones": [{"saturation": true, ` + square + `, "top": 0}]}`, "zone 1: the top must be above the bottom"},
		{`{"zones": [{"saturation": true, ` + square + `, "top": 2e4}]}`, `zone 1: "top" has 20000`},
		{`{"zones": [{"saturation": true, "footprint": [` + repeated("[0,0]", 201) + `]}]}`, "limit of 200 corners"},
		{`{"zones": [` + repeated("{}", 101) + `]}`, "limit of 100 zones"},
		{`{"solids": 3}`, `"solids" must be a list`},
		{`{"solids": [{` + square + `}]}`, `solid 1: it has a "footprint" but no "top"`},
		{`{"solids": [{` + square + `, "top": 1e999}]}`, `"top" is out of range`},
		{`{"solids": [{` + square + `, "top": "5"}]}`, `"top" must be a number`},
		{`{"solids": [{` + square + `, "top": 2e4}]}`, `solid 1: "top" has 20000`},
		{`{"solids": [{` + square + `, "top": 5, "colour": "red"}]}`, `"red" is not a colour`},
		{`{"solids": [{"top": 5}]}`, `solid 1: it needs either`},
		{`{"solids": [{"top": 5, "footprint": [` + repeated("[0,0]", scene.MaxCorners+1) + `]}]}`, "solid 1: a footprint may have at most"},
		{`{"solids": [` + repeated(solid, 20001) + `]}`, "limit of 20000 solids"},
		{`{"solids": [` + solid + `], "pieces": [{"at": [0,0,0], "solids": [` + repeated(solid, 20000) + `]}]}`, "solid 1: the table is over the limit of 20000 solids"},
		{`{"pieces": [{"name": "hut", "at": [0,0,0]}]}`, `piece 1 ("hut"): it needs a "kind"`},
		{`{"pieces": [{"at": [0,0,0], "meshes": [{"vertices": [[0,0,0]], "triangles": [[0,0,1]]}]}]}`, "piece 1: mesh 1: triangle 1 uses vertex 1"},
		{"{\"figures\": [\n{\"id\": \"a\", \"at\": [0,0,0]}]}", `line 2: figure "a" has no "silhouette"`},
		{`{"figures": [{"id": "a", "silhouette": "S2"}]}`, `figure "a" has no position`},
		{`{"figures": [{"id": "a", "silhouette": "S9"}]}`, `"S9" is not a silhouette`},
		{`{"figures": [{"id": "a", "silhouette": 2}]}`, `"silhouette" must be text`},
		{`{"figures": [{"id": "a", "at": [1, 2]}]}`, `"at" must be a list of 3 values`},
		{`{"figures": [{"id": "a", "at": [1, null, 0]}]}`, `item 2 of "at" must be a number`},
		{`{"figures": [{"silhouette": "S2", "at": [0,0,0]}]}`, `figure 1 has no "id"`},
		{`{"figures": [` + repeated(figure, 2) + `]}`, `two figures have the id "a"`},
		{`{"figures": [` + repeated(figure, 201) + `]}`, "limit of 200 figures"},
		{`{"figures": [` + figure + `], "ask": [["a", "z"]]}`, `names "z", but no figure has that id`},
		{`{"figures": [` + figure + `], "ask": [["a", "a"]]}`, `names figure "a" twice`},
	} {
		_, err := build(c[0])
		assert.ErrorContains(t, err, c[1])
	}
}

func TestBuildRefusesWhatNoFileCouldHold(t *testing.T) {
	f := maps.File{Figures: maps.Figures{{ID: "a", Pose: scene.Pose{At: mgl64.Vec3{math.NaN()}}}}}
	_, err := f.Build()
	require.ErrorContains(t, err, `figure "a": "at" has NaN`)

	f = maps.File{Pieces: maps.Pieces{{Meshes: []maps.Mesh{{Triangles: make(maps.Triangles, maps.MaxTriangles+1)}}}}}
	_, err = f.Build()
	require.ErrorContains(t, err, "piece 1: mesh 1: a mesh is over the limit of 2000000 triangles")
}

func BenchmarkParseAndBuild400Solids(b *testing.B) {
	solid := `{"footprint":[[520.645,451.889],[523.513,451.01],[544.61,519.866],[541.741,520.745]],"bottom":0,"top":67}`
	text := `{"solids":[` + repeated(solid, 400) + `]}`
	b.ReportAllocs()
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		if _, err := build(text); err != nil {
			b.Fatal(err)
		}
	}
}

func TestTheManualsExampleIsATable(t *testing.T) {
	page, err := os.ReadFile("../docs/table-files.md")
	require.NoError(t, err)
	_, example, _ := strings.Cut(string(page), "```json")
	example, _, _ = strings.Cut(example, "```")
	table, err := build(example)
	require.NoError(t, err)
	assert.Len(t, table.Pieces, 3)
}
