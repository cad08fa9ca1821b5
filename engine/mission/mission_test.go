package mission

import (
	"os"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/maps"
	"firelane/maps/jsonfile"
	"firelane/scene"
	"firelane/scene/walk"
)

func inches(x, y float64) mgl64.Vec3 { return scene.Round(mgl64.Vec3{x, y, 0}.Mul(scene.Inch)) }

func bare(x, y float64) *scene.Table { return scene.NewTable(inches(x, y).Vec2(), nil) }

func named(t *testing.T, name string) *File {
	file, err := Find(name)
	require.NoError(t, err)
	return file
}

func example(t *testing.T) string {
	page, err := os.ReadFile("../../docs/missions.md")
	require.NoError(t, err)
	_, rest, _ := strings.Cut(string(page), "```json")
	text, _, _ := strings.Cut(rest, "```")
	return text
}

func TestTheManualsExampleLoadsAndEveryMissionIsWrittenBackWhole(t *testing.T) {
	file, err := Parse([]byte("\ufeff" + example(t)))
	require.NoError(t, err)
	assert.Equal(t, inches(4, 16), file.On(bare(24, 32), 150).Fixtures[0].At)
	assert.Equal(t, inches(36, 24), file.On(bare(48, 48), 400).Fixtures[1].At)
	for _, file := range append([]*File{file}, Shipped()...) {
		data, err := jsonfile.Encode(file)
		require.NoError(t, err)
		again, err := Parse(data)
		require.NoError(t, err)
		assert.Equal(t, file, again)
	}
}

func TestAMistakeNamesItsCause(t *testing.T) {
	for _, c := range [][3]string{
		{"firelane-mission", "firelane-game", "not a mission"},
		{`"version": 1`, `"version": 2`, "newer Firelane"},
		{`"rounds"`, `"ronds"`, "ronds"},
		{`"rounds": 3`, `"rounds": 0`, `"rounds" is 0`},
		{`"200": 12`, `"200": -1`, `"depth" is -1`},
		{`"200": 12`, `"big": 12`, "big"},
		{`"west+4"`, `"left+4"`, `such as "west+8"`},
		{`"west+4"`, `"north+4"`, "wrong axis"},
		{`"west+4"`, `1e9`, "at most 400 inches"},
		{`"x": [-4, 4], `, ``, "two different ends"},
		{`"East mast"`, `"West mast"`, `"objectives", entry 2: the name "West mast" is taken`},
		{`"neutral"`, `"civilian"`, `"kind" is "civilian"`},
		{`"in": "The hill"`, `"in": "Hill"`, `no area "Hill"`},
		{`"dominated-areas"`, `"controlled-boxes"`, `nothing for "controlled-boxes"`},
		{`"if": "all"`, `"of": ["The hill"]`, `"The hill" is nothing that "hacked-consoles" counts`},
		{`, "most": 3`, ``, `needs "most"`},
		{`, "points": 2`, ``, `either "points" or "bands"`},
	} {
		_, err := Parse([]byte(strings.Replace(example(t), c[0], c[1], 1)))
		assert.ErrorContains(t, err, c[2])
	}
	_, err := Find("capture")
	assert.ErrorContains(t, err, "Domination")
}

func TestTheScenariosAreSetOutAtEverySize(t *testing.T) {
	for points, want := range map[int][5]float64{150: {24, 32, 8, 6, 20}, 250: {32, 48, 12, 8, 30}, 300: {48, 48, 12, 12, 30}} {
		table := bare(want[0], want[1])
		domination := named(t, "domination").On(table, points)
		assert.InDelta(t, want[2]*scene.Inch, domination.Zone(1).Max.Y(), scene.Grain)
		assert.Equal(t, inches(want[3], want[4]), domination.Fixtures[0].At)
		assert.Equal(t, inches(want[0]-8, want[1]/2), named(t, "supplies").On(table, points).Fixtures[2].At)
	}
}

func TestAnnihilationsChart(t *testing.T) {
	for points, limits := range map[int][3]int{150: {40, 75, 125}, 200: {50, 100, 150}, 250: {65, 125, 200}, 300: {75, 150, 250}, 350: {85, 175, 270}, 400: {100, 200, 300}} {
		layout := named(t, "annihilation").On(bare(48, 48), points)
		for count, want := range map[int]int{limits[0] - 1: 0, limits[0]: 1, limits[1]: 1, limits[1] + 1: 3, limits[2]: 3, limits[2] + 1: 4} {
			for _, line := range layout.Scoring[:2] {
				assert.Equal(t, want, layout.Worth(line, count, 0), "%d of %d", count, points)
			}
		}
	}
}

func TestAnObjectiveInSceneryFindsRoom(t *testing.T) {
	place := func(halfWidth float64) Fixture {
		w := halfWidth
		solids, err := scene.Prisms([]mgl64.Vec2{inches(24-w, 20).Vec2(), inches(24+w, 20).Vec2(), inches(24+w, 28).Vec2(), inches(24-w, 28).Vec2()}, 0, 60)
		require.NoError(t, err)
		return named(t, "supplies").On(scene.NewTable(inches(48, 48).Vec2(), []scene.Piece{{Solids: solids}}), 300).Fixtures[1]
	}
	assert.Equal(t, mgl64.Vec3{0, 0, 60}, place(3).Shift)
	assert.Equal(t, inches(24.75, 24), place(0.1).At)

	for _, file := range maps.Shipped() {
		table, err := file.Build()
		require.NoError(t, err)
		for _, mission := range Shipped() {
			for _, fixture := range mission.On(table, 300).Fixtures {
				assert.Nil(t, walk.Ground{Table: table, Walker: fixture.Figure}.Fits(fixture.At), "%s on %s", fixture.Name, file.Name)
			}
		}
	}
}

func TestTheShareOfABase(t *testing.T) {
	region := Region{Box: scene.Box{Max: mgl64.Vec3{100, 100}}}
	for at, want := range map[mgl64.Vec3]float64{{50, 50}: 1, {0, 50}: 0.5, {100, 100}: 0.25, {-12.5, 50}: 0, {-6.25, 50}: 0.1955, {110, 110}: 0} {
		assert.InDelta(t, want, region.Share(scene.Figure{Silhouette: scene.S2, Pose: scene.Pose{At: at}}), 1e-9, "%v", at)
	}
}
