package words_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/app/words"
	"firelane/los"
)

func TestTheLargestSquareIsNeverRoundedAcrossTheThreshold(t *testing.T) {
	say := func(side float64, seen bool) string {
		return words.LargestSquare(los.Evidence{Verdict: los.Verdict{Sight: los.Sight{Seen: seen}}, Outlook: los.Outlook{Square: los.Square{Side: side}}})
	}
	assert.Contains(t, say(2.96, true), "is 3.0 mm")
	assert.Contains(t, say(2.96, false), "just under 3 mm")
	assert.Contains(t, say(2.12, false), "only 2.1 mm")
	assert.Equal(t, "No square is in sight.", say(0, false))
}
