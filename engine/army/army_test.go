package army_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine/army"
	"firelane/scene"
)

func TestStartersArePlayableAndEven(t *testing.T) {
	lists := army.Starters()
	require.Len(t, lists, 8)
	for i, list := range lists {
		require.NoError(t, list.Check())
		points, _ := list.Totals()
		assert.Equal(t, 150*(1+i/2%2), points, list.Name)
	}
}

func TestABandIncludesItsLimit(t *testing.T) {
	combi, _ := army.Starters()[0].Weapon("combi-rifle")
	for inches, want := range map[float64]int{0: 3, 16: 3, 16.01: -3, 32: -3, 48: -6} {
		band, ok := combi.BandAt(inches * scene.Inch)
		require.True(t, ok)
		assert.Equal(t, want, band.MOD, "%v in", inches)
	}
	_, ok := combi.BandAt(48.01 * scene.Inch)
	assert.False(t, ok)
}

func TestGrantingLeavesTheOriginalAlone(t *testing.T) {
	list := army.Starters()[0]
	granted := list.Granting("fathom", army.Rule{ID: "lieutenant"})
	has := func(l army.List) bool {
		entry, _ := l.Entry("fathom")
		_, ok := entry.Profiles[0].Rule("lieutenant")
		return ok
	}
	assert.True(t, has(granted))
	assert.False(t, has(list))
}

func TestCheckNamesTheFault(t *testing.T) {
	list := army.Starters()[0]
	list.Weapons = nil
	assert.ErrorContains(t, list.Check(), `trooper "anchor": the list does not describe its weapon "heavy-machine-gun"`)
	list = army.Starters()[0]
	list.Troopers[1].ID = "anchor"
	assert.ErrorContains(t, list.Check(), `two troopers have the id "anchor"`)
}
