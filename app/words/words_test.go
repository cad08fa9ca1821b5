package words_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/sim"
	"firelane/engine/sim/scenario"
	"firelane/los"
	"firelane/maps"
	"firelane/scene"
)

func TestALengthNeverRoundsOntoALimit(t *testing.T) {
	for inches, want := range map[float64]string{16: `16"`, 16.04: `16.04"`, 15.999: `15.9990"`, 12.34: `12.3"`, 0: `0"`} {
		assert.Equal(t, want, words.Length(inches*scene.Inch))
	}
}

func TestADistanceIsFineOnlyNextToALimit(t *testing.T) {
	for inches, want := range map[float64]string{
		20: `20"`, 20.0014: `20.0"`, 19.97: `20.0"`, 12.34: `12.3"`, 0: `0"`,
		16: `16"`, 16.04: `16.04"`, 15.999: `just under 16"`, 8.0014: `just over 8"`,
	} {
		assert.Equal(t, want, words.Distance(inches*scene.Inch))
	}
	assert.Equal(t, `They are 20.0" (508.0 mm) apart.`, words.Apart(20.0014*scene.Inch))
}

func TestPiecesAreNamedAsPlayersWouldAndOnlyOnce(t *testing.T) {
	file, err := maps.Parse([]byte(`{"pieces": [
		{"name": "the block", "kind": "box", "at": [100,100,0]}, {"kind": "barrier", "at": [200,100,0]},
		{"name": "the block", "kind": "box", "at": [300,100,0]}]}`))
	require.NoError(t, err)
	table, err := file.Build()
	require.NoError(t, err)
	assert.Equal(t, "In the way: the block (2 of them) and the barrier", words.InTheWay(table, los.Blockers{Pieces: []scene.PieceID{0, 1, 2}}))

	quarter := los.Region{Area: 1}
	outlook := los.Outlook{Visible: los.Region{Area: 2}, Hidden: []los.HiddenPart{{Region: quarter}, {Region: quarter, By: los.Hider{Piece: 2}}}}
	assert.Equal(t, "50% of the outline shows: the block hides 50%", words.Shares(outlook, table))
}

func TestABareFractionIsInInches(t *testing.T) {
	for text, want := range map[string]float64{"1 1/2": 38.1, "¾": 19.05, "1/2 mm": 0.5, "1.5": 1.5} {
		got, err := words.ParseLength(text, words.Millimetres)
		require.NoError(t, err, text)
		assert.InDelta(t, want, got, 1e-9, text)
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
	match, err := sim.Play(maps.Shipped()[5:], sim.Starters, 2)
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
