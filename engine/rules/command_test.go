package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
)

func TestOrdersStayInTheirGroupOrWithTheirTrooper(t *testing.T) {
	table := alone()
	table.Blue = append(table.Blue, rifleman("wild", 10, 14, 0), rifleman("apart", 10, 16, 0))
	table.Blue[2].Irregular, table.Blue[3].Group = true, 2
	s := table.Start(t)

	s.Refused(engine.NoSuchOrder, s.Order("blue", engine.IrregularOrder))
	s.Activate("wild").Idle().Idle().Activate("wild").Idle().Idle()
	s.Refused(engine.NoSuchOrder, s.Order("blue", engine.RegularOrder))
	s.Give(s.Order("wild", engine.IrregularOrder)).Idle().Idle()
	s.Activate("apart").Idle().Idle()
	assert.Equal(t, []engine.OrderToken{{Kind: engine.LieutenantOrder, Secret: true}}, s.Open().Turn.Orders)
}

func TestSpendingTheLieutenantOrderRevealsTheLieutenant(t *testing.T) {
	s := alone().Start(t)
	refusal := s.Refused(engine.NoSuchOrder, s.Order("blue", engine.LieutenantOrder))
	assert.Equal(t, engine.PlayerOne.Private(), refusal.Audience)
	assert.False(t, s.Trooper("friend").Marked(rules.LieutenantID))
	s.Give(s.Order("friend", engine.LieutenantOrder))
	assert.True(t, s.Trooper("friend").Marked(rules.LieutenantID))
}

// ledBy has Blue shoot down one of three Orange troopers.
func ledBy(t *testing.T, leader int) *scenario.Script {
	table := duel()
	table.Orange = append(table.Orange, rifleman("drone", 44, 2, -90, func(p *army.Profile) { p.Type = army.Remote }))
	scenario.Leading(&table.Orange[leader].Profiles[0])
	return table.Start(t)
}

func TestTheOpponentCannotTellWhoTheLieutenantIs(t *testing.T) {
	a, b := ledBy(t, 0), ledBy(t, 1)
	alike := func() {
		t.Helper()
		for _, audience := range []engine.Audience{engine.Public, engine.PlayerOne.Private()} {
			viewA, viewB := a.View(audience), b.View(audience)
			require.Equal(t, viewA.Setup, viewB.Setup)
			require.Equal(t, viewA.State, viewB.State)
			require.Equal(t, viewA.Order, viewB.Order)
			require.Equal(t, viewA.Prompt, viewB.Prompt)
			require.Equal(t, viewA.Log, viewB.Log)
			require.Zero(t, viewA.Entry(a.ID("orange")).Cost)
		}
		own := engine.PlayerTwo.Private()
		require.NotEqual(t, a.View(own).State, b.View(own).State)
	}
	alike()
	for _, answer := range []func(*scenario.Script){
		func(s *scenario.Script) { s.Give(engine.EndTurn{}) },
		func(s *scenario.Script) { s.Activate("orange") },
		func(s *scenario.Script) { s.Idle() },
		func(s *scenario.Script) { s.React(s.Shoots("blue")) },
		func(s *scenario.Script) { s.Idle() },
		func(s *scenario.Script) { s.Dice(1) },
		func(s *scenario.Script) { s.Dice(20) }, // in one game the Lieutenant has just fallen
		func(s *scenario.Script) { s.Activate("drone").Idle().Idle() },
		func(s *scenario.Script) { s.Give(engine.EndTurn{}) },
	} {
		answer(a)
		answer(b)
		alike()
	}
}

func TestLossOfLieutenant(t *testing.T) {
	s := ledBy(t, 0)
	s.Activate("blue").Idle().React().Fire(s.Shot("orange", 3)).Dice(1, 19, 20).Dice(20).Give(engine.EndTurn{})
	assert.Equal(t, []engine.OrderToken{
		{Kind: engine.IrregularOrder, Group: 1, From: s.ID("orange leader")},
		{Kind: engine.IrregularOrder, Group: 1, From: s.ID("drone")},
	}, s.Open().Turn.Orders)

	s.Give(engine.EndTurn{})
	assert.Nil(t, s.Open().Prompt.Question, "the choice is made in secret")
	own := engine.PlayerTwo.Private()
	assert.Equal(t, engine.ChooseOption{Rule: rules.LieutenantID, Options: []engine.Option{{Trooper: s.ID("orange leader")}}}, s.View(own).Prompt.Question)
	assert.Equal(t, own, s.Refused(engine.NotAChoice, engine.Pick{Option: engine.Option{Trooper: s.ID("drone")}}).Audience)
	s.Give(engine.Pick{Option: engine.Option{Trooper: s.ID("orange leader")}})
	assert.False(t, s.Trooper("orange leader").Marked(rules.LieutenantID))
	assert.Len(t, scenario.Logged[engine.Marked](s), 1, "only the fall is in the open log")

	s.Give(engine.EndTurn{})
	assert.Equal(t,
		[]engine.OrderKind{engine.RegularOrder, engine.RegularOrder, engine.LieutenantOrder},
		scenario.Logged[engine.OrdersCounted](s)[3].Orders)
}
