package words_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"

	"firelane/app/words"
	"firelane/los"
	"firelane/scene"
)

func TestAFateGivesItsReasonAndAnyCloseCall(t *testing.T) {
	table, wall := scene.NewTable(mgl64.Vec2{600, 600}, []scene.Piece{{Name: "the wall"}}), []scene.PieceID{0}
	for _, c := range []struct {
		fate      los.Fate
		why, call string
	}{
		{los.Fate{Caught: true, Depth: 4, Square: 25}, "", ""},
		{los.Fate{Caught: true, Depth: 1.5, Square: 25}, "", "It is 1.5 mm inside the edge."},
		{los.Fate{Depth: -0.01}, "Outside by under 0.1 mm.", "It is under 0.1 mm outside the edge."},
		{los.Fate{Depth: -50.8}, `Outside by 2".`, ""},
		{los.Fate{Depth: 1, Shields: wall}, "Shielded by the wall.", ""},
		{los.Fate{Depth: 4, Shields: wall, Square: 2.5}, "The focus sees under 3 × 3 mm of it: a square of 2.5 mm, past the wall.", "within 0.5 mm of the 3 mm"},
	} {
		assert.Equal(t, c.why, words.Fate(c.fate, table))
		call := words.FateMargin(c.fate, scene.Figure{Silhouette: scene.S2})
		assert.Contains(t, call, c.call)
		assert.Equal(t, c.call == "", call == "", call)
	}
}

func TestStretchesAreWordedFromTheStartOfTheRoute(t *testing.T) {
	const length = 4 * scene.Inch
	assert.Equal(t, "all the way", words.Stretches([]scene.Stretch{{To: length}}, length))
	assert.Equal(t, `from the start to 1.0", at 2.0" and from 3.0" to the end`,
		words.Stretches([]scene.Stretch{{To: 25.4}, {From: 50.8, To: 51}, {From: 76.2, To: length}}, length))
}
