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
