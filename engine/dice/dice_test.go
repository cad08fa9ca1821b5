package dice

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	_ "firelane/scene/seeded"
)

func roll(value int, faces ...Face) Roll { return Roll{Value: value, Faces: faces} }

func TestModifiersAreCappedAtTwelve(t *testing.T) {
	check := Check{Attribute: BS, Base: 13}
	check.Modify("mimetism", -6)
	check.Modify("cover", -3)
	assert.False(t, check.Capped())
	check.Modify("range", -6)
	assert.True(t, check.Capped())
	assert.Equal(t, 1, check.Value())
}

func TestAnUncappedAdditionLeavesRoomForModifiers(t *testing.T) {
	check := Check{Attribute: ARM, Base: 1, Modifiers: []Modifier{{Value: 9, Uncapped: true}, {Value: 6}}}
	assert.Equal(t, 16, check.Value())
}

func TestNormalRoll(t *testing.T) {
	assert.Equal(t, []Outcome{Success, Critical, Failure}, roll(9, 8, 9, 12).Normal())
	assert.Equal(t, []Outcome{Failure}, roll(0, 1).Normal())
}

func TestValuesOverTwentyWidenTheCritical(t *testing.T) {
	assert.Equal(t, []Outcome{Critical, Critical, Critical, Success, Success}, roll(24, 20, 1, 4, 5, 19).Normal())
	assert.Equal(t, []Outcome{Critical, Critical, Success}, roll(23, 20, 3, 4).Normal())
	assert.Equal(t, []Outcome{Critical, Success}, roll(20, 20, 1).Normal())
}

func TestFaceToFace(t *testing.T) {
	for name, c := range map[string]struct {
		a, b         Roll
		wantA, wantB []Outcome
	}{
		"both fail":                  {roll(10, 11), roll(10, 15), []Outcome{Failure}, []Outcome{Failure}},
		"one passes":                 {roll(10, 2), roll(10, 15), []Outcome{Success}, []Outcome{Failure}},
		"the higher wins":            {roll(10, 2), roll(10, 7), []Outcome{Cancelled}, []Outcome{Success}},
		"a tie":                      {roll(10, 7), roll(12, 7), []Outcome{Cancelled}, []Outcome{Cancelled}},
		"a low Critical wins":        {roll(5, 5), roll(15, 14), []Outcome{Critical}, []Outcome{Cancelled}},
		"Criticals end it all":       {roll(12, 12, 12, 11), roll(3, 3), []Outcome{Cancelled, Cancelled, Cancelled}, []Outcome{Cancelled}},
		"a beaten die still cancels": {roll(12, 12, 4, 9), roll(11, 5), []Outcome{Critical, Cancelled, Success}, []Outcome{Cancelled}},
	} {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, c.wantA, c.a.Against(c.b))
			assert.Equal(t, c.wantB, c.b.Against(c.a))
		})
	}
}

func TestAtMostOneSideWins(t *testing.T) {
	rolls := rapid.Custom(func(t *rapid.T) Roll {
		faces := rapid.SliceOfN(rapid.Map(rapid.IntRange(1, Sides), func(n int) Face { return Face(n) }), 0, 6)
		return Roll{Value: rapid.IntRange(-3, 27).Draw(t, "value"), Faces: faces.Draw(t, "faces")}
	})
	rapid.Check(t, func(t *rapid.T) {
		a, b := rolls.Draw(t, "a"), rolls.Draw(t, "b")
		wins := func(a, b Roll) bool { return slices.ContainsFunc(a.Against(b), Outcome.Stands) }
		assert.False(t, wins(a, b) && wins(b, a))
		assert.Equal(t, a.Normal(), a.Against(Roll{}), "no opposition is a Normal Roll")
	})
}
