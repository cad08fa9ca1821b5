package ruling

import (
	"flag"
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/los"
	"firelane/maps"
	"firelane/scene"
)

var manual = flag.String("manual", "", "write the manual's card to this file")

func TestTheManualsCard(t *testing.T) {
	q := duel(block(t, "the wall", 300, 306, 440, 560, 37.6), block(t, "the crate", 347.5, 387.5, 485, 525, 22))
	q.Title, q.Weapon, q.Pair[1].At[0] = "Over the wall", &carbine, 400
	r := Rule(q)
	require.NotEmpty(t, r.Directions[0].CloseCalls)
	require.True(t, r.card().Situation.Section)
	if *manual != "" {
		require.NoError(t, r.WriteCard(*manual))
	}
}

func TestEveryDisputeInTheGalleryFitsACard(t *testing.T) {
	for _, file := range maps.Disputes() {
		assert.Equal(t, image.Rect(0, 0, 1200, 800), Rule(questionOf(t, file)).Card().Rect, file.Name)
	}
}

func TestACardOwnsUpToTemplateSizes(t *testing.T) {
	q := duel()
	assert.Empty(t, Rule(q).sizes())
	q.Zones = []*scene.Zone{q.Board.Table.SmokeColumn(mgl64.Vec3{400, 500, 0}, 110)}
	q.Templates = []los.Template{los.Spray(q.Pair[0], los.Teardrop{Length: 213, Width: 55}, 20, q.Pair[1].Centre())}
	assert.Regexp(t, "unverified.*a teardrop of 213 × 55 mm and a circle 110 mm across", Rule(q).card().Footer[0])
}

func TestACardSaysWhomATemplateCatches(t *testing.T) {
	q := duel(block(t, "the wall", 720, 723, 400, 600, 90))
	q.Board.Figures = []scene.Figure{q.Pair[0], q.Pair[1], trooper("C", 740, 500, 0)}
	q.Templates = []los.Template{los.Blast(q.Pair[1].At, 120), los.Spray(q.Pair[0], los.Teardrop{Length: 213, Width: 55}, 20, q.Pair[1].Centre())}
	assert.Contains(t, Rule(q).card().Facts, "The template catches B. C is spared. Shielded by the wall. The template catches no one.")
}

func TestAnUnmeasuredRulingGivesNothingAway(t *testing.T) {
	q := duel()
	q.Pair[1].At[0], q.Weapon, q.Unmeasured = 125+8*scene.Inch, &carbine, true
	q.Zones = []*scene.Zone{q.Board.Table.SmokeColumn(mgl64.Vec3{200, 600, 0}, 120)}
	q.Templates = []los.Template{los.Blast(q.Pair[1].At, 120)}
	r := Rule(q)
	c := r.card()
	assert.NotRegexp(t, `\d|Zone of Control|Carbine|catches`, r.String()+c.CloseCalls+strings.Join(append(c.Facts, c.Footer...), ""))
	assert.Zero(t, r.Directions[1].Evidence.Verdict.Distance)
	assert.Empty(t, c.Situation.Templates)
	assert.True(t, c.Situation.Unmeasured)
}

func TestLongNamesKeepTheVerdictAndTheMargins(t *testing.T) {
	for _, letters := range []string{"W", "狙撃兵", "Ж ", "\x1b\n"} {
		long := strings.Repeat(letters, 200)
		q := duel(block(t, long, 400, 403, 300, 700, 39))
		q.Title, q.Pair[0].ID, q.Pair[1].ID = long, scene.FigureID(long+"1"), scene.FigureID(long+"2")
		r := Rule(q)
		assert.Regexp(t, "(?s)^.{23}1 has no LoF to .{23}2$", r.Directions[0].Headline)
		picture := r.Card()
		colours := map[color.RGBA]bool{}
		for y := range picture.Rect.Dy() {
			for x := 1184; x < 1200; x++ {
				colours[picture.RGBAAt(x, y)] = true
			}
		}
		assert.Len(t, colours, 1, "nothing runs into the right margin")
	}
}
