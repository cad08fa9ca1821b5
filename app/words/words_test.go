package words_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/sim"
	"firelane/engine/sim/scenario"
	"firelane/maps"
	"firelane/scene"
)

func TestALengthNeverRoundsOntoALimit(t *testing.T) {
	for inches, want := range map[float64]string{16: `16"`, 16.04: `16.04"`, 15.999: `15.9990"`, 12.34: `12.3"`, 0: `0"`} {
		assert.Equal(t, want, words.Length(inches*scene.Inch))
	}
}

func duel(t *testing.T) *scenario.Script {
	return scenario.Table{
		Blue:   []scenario.Trooper{scenario.Rifleman("Ada", 24, 10, 90)},
		Orange: []scenario.Trooper{scenario.Rifleman("Cy", 24, 22+scenario.Base, -90)},
	}.Start(t)
}

func TestARollShowsEveryModifierAndDie(t *testing.T) {
	s := duel(t)
	s.Activate("Ada").Idle().React(s.Dodges("Cy")).Fire(s.Shot("Cy", 3)).Dice(5, 15, 9, 2)
	line := words.Game{View: s.Open()}.Event(scenario.Logged[engine.Rolled](s)[0])
	assert.Equal(t, "Face to Face Roll: Ada scores 1 Critical and 1 hit on Cy.", line.Text)
	assert.Equal(t, []string{
		"Cy, Dodge: rolls 5 on 10 (PH 10)",
		`Ada, Combi Rifle at Cy, 12": rolls 15, 9, 2 on 15 (BS 12, Range +3)`,
	}, line.Details)
}

func TestEveryEventOfAGameHasWords(t *testing.T) {
	match, err := sim.Play(&maps.File{}, 2)
	require.NoError(t, err)
	game := words.Game{View: match.View(engine.Public)}
	for _, event := range game.View.Log {
		assert.NotEmpty(t, game.Event(event).Text, "%T", event)
	}
}

func TestAPrivateRefusalIsNotWordedInPublic(t *testing.T) {
	s := duel(t)
	refusal := &engine.Refusal{Cause: engine.CannotAct, Trooper: s.ID("Ada"), Audience: engine.PlayerOne.Private()}
	assert.NotContains(t, words.Game{View: s.Open()}.Refusal(refusal), "Ada")
	assert.Contains(t, words.Game{View: s.View(refusal.Audience)}.Refusal(refusal), "Ada")
}

func TestLengthsAreReadAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]float64{
		`2.5"`: 63.5, "2,5 in": 63.5, "2 1/2": 63.5, "2-1/2 inches": 63.5, "2½”": 63.5, "1/2": 12.7, ".5": 12.7, "2.": 50.8, "0,125": 3.175,
		"63mm": 63, " 6.3 CM ": 63, "−4 mm": -4,
	} {
		got, err := words.ParseLength(text, words.Inches)
		require.NoError(t, err, text)
		assert.InDelta(t, want, got, 1e-9, text)
	}
	for text, want := range map[string]string{
		"": "not a length", "two": "not a length", "2 3": "not a length", "1.2.3": "not a length", "3 ft": "not a unit",
		"1,200 mm": "1.200 or 1200", "1/0": "limit", "0/0": "limit", "11000mm": "limit",
	} {
		_, err := words.ParseLength(text, words.Inches)
		assert.ErrorContains(t, err, want, text)
	}
}
