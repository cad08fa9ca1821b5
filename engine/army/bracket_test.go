package army_test

import (
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine/army"
	"firelane/engine/dice"
)

func TestBracketsAreReadAndWrittenAsPlayersDo(t *testing.T) {
	for text, want := range map[string]army.Bracket{
		"+3": {Kind: army.MOD, Value: 3}, "-6": {Kind: army.MOD, Value: -6}, "+1B": {Kind: army.BurstMOD, Value: 1},
		"+1SD": {Kind: army.SpecialDie, Value: 1}, "ReRoll": {Kind: army.ReRoll}, "ReRoll -3": {Kind: army.ReRoll, Value: -3},
		"PH=10": {Kind: army.Setting, Value: 10, Word: "PH"}, "SR-1": {Kind: army.SaveMOD, Value: -1},
		`+2"`: {Kind: army.ExtraReach, Value: 2}, `3"`: {Kind: army.Reach, Value: 3}, "2": {Kind: army.Number, Value: 2},
		"Continuous Damage": {Word: "Continuous Damage"},
	} {
		assert.Equal(t, want, army.ParseBracket(text))
		assert.Equal(t, text, want.String())
	}
}

func TestASkillListedSeveralTimesHasAllItsBrackets(t *testing.T) {
	var profile army.Profile
	require.NoError(t, json.Unmarshal([]byte(`{"rules": ["dodge (+3, -3)", "dodge (PH=11)", "dodge (+1 SD)"]}`), &profile))
	brackets := profile.Brackets("dodge")
	ph, _ := brackets.Sets(dice.PH)
	assert.Equal(t, []int{3, -3, 11, 1}, []int{brackets.Bonus(), brackets.Penalty(), ph, brackets.Sum(army.SpecialDie)})
	assert.ErrorContains(t, json.Unmarshal([]byte(`{"weapons": ["rifle (+1B"]}`), &profile), "lacks its closing bracket")
}

func TestAProfileHasVITAOrSTR(t *testing.T) {
	list := army.Starters()[0]
	list.Troopers[0].Profiles[0].VITA, list.Troopers[0].Profiles[0].STR = 1, 1
	assert.ErrorContains(t, list.Check(), "and not both")
}
