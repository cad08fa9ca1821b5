package printout

import (
	"strconv"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/scene"
)

func TestTheScaleIsRoundAndFits(t *testing.T) {
	for size, ratio := range map[mgl64.Vec2]float64{{609.6, 812.8}: 5, {812.8, 1219.2}: 7, {1219.2, 1219.2}: 7, {100, 100}: 1, {10_000, 100}: 60} {
		assert.Equal(t, ratio, ratioFor(size), "%v", size)
	}
}

func TestTagsOfOneSpotStayApartAndInTheField(t *testing.T) {
	d := drawing{pages: newPages(""), Plan: Plan{Table: &scene.Table{}}, ratio: 1}
	tags := make([]tag, mostNumbers+100)
	for i := range tags {
		tags[i] = d.tag(strconv.Itoa(19_000+i), bodyText, []mgl64.Vec2{{}})
	}
	place(tags, nil, d.field())
	for i, a := range tags {
		require.Equal(t, d.field().Grown(scene.Grain), d.field().Grown(scene.Grain).Union(a.plate))
		for _, b := range tags[:i] {
			require.False(t, a.plate.Overlaps(b.plate), "%s and %s", a.text, b.text)
		}
	}
}

func TestAMeshIsDrawnByItsContours(t *testing.T) {
	corners := []mgl64.Vec3{{0, 0, 0}, {10, 0, 0}, {10, 10, 0}, {0, 10, 0}, {5, 5, 20}, {0, 0, 30}}
	pyramid := scene.Mesh{Vertices: corners, Triangles: [][3]int32{{0, 1, 4}, {1, 2, 4}, {3, 2, 4}, {3, 0, 4}}}
	assert.Equal(t, []edge{{corners[0], corners[3]}, {corners[0], corners[1]}, {corners[3], corners[2]}, {corners[1], corners[2]}}, contours(pyramid))
	sheet := scene.Mesh{Vertices: corners, Triangles: [][3]int32{{0, 1, 5}}}
	assert.Equal(t, []edge{{corners[0], corners[1]}}, contours(sheet))
}

func TestOnlyLettersThatTheFontLacksAreReplaced(t *testing.T) {
	assert.Equal(t, `Café Łódź Ж (\) ? ?`, newPages("").printable("Cafe\u0301 Łódź Ж (\\) 東 😀"))
}

func TestAListRunsOnToFurtherPages(t *testing.T) {
	list := List{Columns: []Column{{"No.", 1}}}
	for i := range 100 {
		list.Rows = append(list.Rows, []string{strconv.Itoa(i)})
	}
	page := newPages("")
	page.turn()
	list.print(page)
	require.NoError(t, page.Error())
	assert.Equal(t, 3, page.PageCount())
	assert.LessOrEqual(t, page.y, pageBottom)
}
