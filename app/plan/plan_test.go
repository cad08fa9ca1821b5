package plan

import (
	"bytes"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine/mission"
	"firelane/maps"
	"firelane/maps/kit"
	"firelane/render/printout"
)

func composed(t testing.TB, file *maps.File) printout.Plan {
	table, err := file.Build()
	require.NoError(t, err)
	return compose(file, table, mission.Standard().On(table, 300))
}

func TestTheListsSayWhereEachPieceGoes(t *testing.T) {
	file, err := maps.Parse([]byte(`{"size": [609.6, 812.8], "pieces": [
		{"kind": "box", "name": "Dépôt", "size": [101.6, 50.8, 25.4], "at": [127, 254, 0], "turn": -270},
		{"kind": "tank", "at": [127, 254, 25.4]},
		{"kind": "building", "size": [152.4, 101.6, 72], "at": [508, 711.2, 0], "noEntry": true, "seeThrough": true},
		{"kind": "tank", "at": [508, 711.2, 0]},
		{"name": "Dais", "at": [254, 0, 0], "meshes": [{"vertices": [[0, 0, 50.8], [254, 0, 50.8], [0, 254, 50.8]], "triangles": [[0, 1, 2]]}]},
		{"kind": "tank", "at": [304.8, 50.8, 50.8]}],
		"solids": [{"footprint": [[-25.4, 0], [25.4, 0], [0, 25.4]], "top": 10}],
		"zones": [{"name": "Woods", "footprint": [[0, 0], [254, 0], [0, 762]], "visibility": "low", "terrain": "jungle", "difficult": true}]}`))
	require.NoError(t, err)
	p := composed(t, file)
	assert.Equal(t, [][]string{
		{"1", "Dépôt (box)", "W 6.0   S 8.0", "W 6.0   S 12.0", "90°", "the table"},
		{"2", "tank", "W 5.0   S 10.0", "", "0°", `no. 1, 1.0" up`},
		{"3", "building", "E 7.0   N 6.0", "E 1.0   N 6.0", "0°", "the table"},
		{"4", "tank", "E 4.0   N 4.0", "", "0°", "the table, under no. 3"},
		{"5", "Dais", "W 10.0   S 0.0", "E 4.0   S 0.0", "0°", `2.0" up`},
		{"6", "tank", "W 12.0   S 2.0", "", "0°", `no. 5, 2.0" up`},
		{"7", "shape", "W -1.0   S 0.0", "W 1.0   S 0.0", "0°", "the table"},
	}, p.Lists[0].Rows)
	assert.Equal(t, [][]string{{"Z1", "Woods (Low Visibility, Difficult)", "jungle", "W 0.0   S 0.0", "W 10.0   S 0.0"}, {"", "", "", "W 0.0   N 2.0"}}, p.Lists[1].Rows)
	assert.Equal(t, [][]string{{"3", "building", "blocks no sight, no entry"}}, p.Lists[2].Rows)
	assert.Contains(t, p.Lists[3].Rows, []string{"3", "tank", "44 × 44 × 52", "1.7 × 1.7 × 2.0", "2, 4, 6"})
	assert.Equal(t, `Deployment, 8"`, p.Deployment[1].Name)
}

func crates(count int) *maps.File {
	file := &maps.File{}
	for i := range count {
		file.Pieces = append(file.Pieces, maps.Piece{At: mgl64.Vec3{float64(15 + i%40*30), float64(15 + i/40*24), 0}, Spec: kit.Spec{Kind: kit.Crate}})
	}
	return file
}

func TestAPlanHasThePagesThatItNeeds(t *testing.T) {
	for pieces, pages := range map[int]int{0: 1, 10: 2, 2000: 1 + 14 + 47} {
		document, _, err := composed(t, crates(pieces)).PDF()
		require.NoError(t, err)
		assert.Equal(t, pages, bytes.Count(document, []byte("/Type /Page\n")), "%d pieces", pieces)
	}
}

func BenchmarkPlanOf2000Pieces(b *testing.B) {
	file := crates(2000)
	for b.Loop() {
		_, _, err := composed(b, file).PDF()
		require.NoError(b, err)
	}
}

func TestAMissionIsDrawnAndListed(t *testing.T) {
	file := &maps.File{}
	table, err := file.Build()
	require.NoError(t, err)
	supplies, err := mission.Find("supplies")
	require.NoError(t, err)
	p := compose(file, table, supplies.On(table, 300))
	assert.Len(t, p.Objectives, 3)
	assert.Equal(t, []string{"East Box", "E 8.0   S 24.0", "", ""}, p.Lists[len(p.Lists)-1].Rows[2])
}
