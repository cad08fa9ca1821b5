package card

import (
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/los"
	"firelane/render/theme"
	"firelane/scene"
)

// tinged reports whether a pixel is green, however pale: the grid and the square only add white to what is in sight.
func tinged(c color.RGBA) bool { return int(c.G)-int(c.R) > 25 }

func TestTheSquareOnACardLiesInTheVisiblePart(t *testing.T) {
	board, viewer, target := ruin(t)
	random := rand.New(rand.NewPCG(1, 2))
	squares := 0
	for range 12 {
		target.At = mgl64.Vec3{200 + 60*random.Float64(), 90 + 20*random.Float64(), 10 * random.Float64()}
		e := board.Evidence(viewer, target)
		if !e.Verdict.Sight.Seen {
			continue
		}
		squares++
		situation := Situation{Board: board, Line: e.Verdict.Line(), Clear: true, Section: true}
		situation.Pair[0], situation.Pair[1] = viewer, target
		picture := Card{Situation: situation, Outlook: e.Outlook, SquareFits: true}.Draw()

		// The largest square is the only thing of pure white on the right of a card, above the keys.
		var square image.Rectangle
		for y := 200; y < cardHeight-70; y++ {
			for x := cardWidth - border - outlookWidth; x < cardWidth; x++ {
				if picture.RGBAAt(x, y) == color.RGBA(proof) {
					square = square.Union(image.Rect(x, y, x+1, y+1))
				}
			}
		}
		inside := square.Inset(4)
		require.Greater(t, inside.Dx(), 10)
		require.InDelta(t, inside.Dx(), inside.Dy(), 2)
		for y := inside.Min.Y; y < inside.Max.Y; y++ {
			for x := inside.Min.X; x < inside.Max.X; x++ {
				if !tinged(picture.RGBAAt(x, y)) {
					t.Fatalf("pixel (%d, %d) of the square is not in sight, with the target at %v", x, y, target.At)
				}
			}
		}
	}
	assert.Greater(t, squares, 5)
	assert.False(t, tinged(color.RGBA(stone)))
}

func TestAnUnmeasuredPlanHasNoScale(t *testing.T) {
	board, viewer, target := ruin(t)
	corner := func(unmeasured bool) color.RGBA {
		s := sheet{image.NewRGBA(image.Rect(0, 0, 600, 400))}
		sit := Situation{Board: los.Board{Table: board.Table}, Unmeasured: unmeasured}
		sit.Pair[0], sit.Pair[1] = viewer, target
		sit.drawPlan(s)
		return s.RGBAAt(30, 389)
	}
	assert.Equal(t, color.RGBA(ink), corner(false))
	assert.NotEqual(t, color.RGBA(ink), corner(true))
}

func TestTextWrapsBetweenWordsAndKeepsALengthTogether(t *testing.T) {
	room := bodyText.width("a wall 0.3 m")
	assert.Equal(t, []string{"a wall", "0.3\u00a0mm", "higher"}, bodyText.wrap("a wall 0.3 mm\nhigher", room, 3))
	assert.Regexp(t, "^W+…$", bodyText.clipped("WWWWWWWWWWWWWWWW", room))
}

func TestFiguresHaveTheColoursOfTheirSides(t *testing.T) {
	blue, orange := color.NRGBA(theme.Sides[0]), color.NRGBA(theme.Sides[1])
	colours := func(first, second scene.Side) [2]color.NRGBA {
		sit := Situation{Pair: [2]scene.Figure{{Side: first}, {Side: second}}}
		return [2]color.NRGBA{sit.pairColour(0), sit.pairColour(1)}
	}
	assert.Equal(t, [2]color.NRGBA{orange, blue}, colours(2, 1))
	assert.Equal(t, [2]color.NRGBA{blue, orange}, colours(0, 0))

	friends, bystander := colours(2, 2), bystanderColour(scene.Figure{Side: 2})
	assert.Equal(t, orange, friends[0])
	for _, c := range []color.NRGBA{friends[1], bystander} {
		assert.NotEqual(t, orange, c)
		assert.Greater(t, c.R, c.B, "still a shade of orange")
	}
	assert.Equal(t, pencil, bystanderColour(scene.Figure{}))
}
