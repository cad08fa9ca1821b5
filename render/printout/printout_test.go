package printout

import (
	"strconv"
	"strings"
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
	d := drawing{pages: newPages("", A4), Plan: Plan{Table: &scene.Table{}}, ratio: 1}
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
	page := newPages("", A4)
	assert.Equal(t, `Café Łódź Việt Șță Ωμέγα Жук Ґєї Қә (\) ●○ ?? ?`, page.printable("Cafe\u0301 Łódź Việt Șță Ωμέγα Жук Ґєї Қә (\\) ●○ 東東 😀"))
	assert.Equal(t, "東😀", string(page.lacking))
}

func TestALongCellIsWrappedAndNothingIsLost(t *testing.T) {
	page, long := newPages("", Letter), strings.Repeat("Łódź, ", 30)+strings.Repeat("Ж", 100)
	var printed string
	for _, line := range (List{Columns: []Column{{Share: 0.1}, {Share: 0.3}}}).wrap(page, []string{"1", long}) {
		assert.LessOrEqual(t, page.width(bodyText, line[1]), 0.3*page.textWidth)
		printed += line[1]
	}
	assert.Equal(t, strings.ReplaceAll(long, " ", ""), strings.ReplaceAll(printed, " ", ""))
}

func TestAListRunsOnToFurtherPages(t *testing.T) {
	list := List{Columns: []Column{{"No.", 1}}}
	for i := range 120 {
		list.Rows = append(list.Rows, []string{strconv.Itoa(i)})
	}
	page := newPages("", A4)
	page.turn()
	list.print(page)
	require.NoError(t, page.Error())
	assert.Equal(t, 3, page.PageCount())
	assert.LessOrEqual(t, page.y, page.bottom)
}
