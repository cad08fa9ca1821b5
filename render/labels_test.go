package render

import (
	"image"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"
)

func TestLabelsStayInViewAndApart(t *testing.T) {
	bounds := image.Rect(0, 0, 400, 300)
	rapid.Check(t, func(t *rapid.T) {
		var taken []image.Rectangle
		for range 12 {
			point := image.Pt(rapid.IntRange(0, 399).Draw(t, "x"), rapid.IntRange(0, 299).Draw(t, "y"))
			place, found := placeLabel(point, image.Pt(rapid.IntRange(18, 120).Draw(t, "width"), 18), bounds, taken, 1)
			assert.True(t, found || len(taken) > 0)
			if found {
				assert.True(t, place.In(bounds))
				assert.False(t, slices.ContainsFunc(taken, place.Overlaps))
				taken = append(taken, place)
			}
		}
	})
}
