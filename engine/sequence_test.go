package engine_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/dice"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/scene"
)

var at, rifleman = scenario.At, scenario.Rifleman

// street has Blue in the sight of "watcher", and hidden from "flanker" by a wall that ends at x = 26.
func street() scenario.Table {
	return scenario.Table{
		Scenery: []scene.Piece{scenario.Block(26, 2, 26.5, 12, 100)},
		Blue:    []scenario.Trooper{rifleman("blue", 24, 10, 90), rifleman("leader", 2, 2, -90)},
		Orange:  []scenario.Trooper{rifleman("watcher", 24, 24, -90), rifleman("flanker", 40, 10, 180)},
	}
}

func react(reactions ...engine.Declaration) engine.React {
	return engine.React{Declarations: reactions}
}

func TestAnAnswerOutOfSequenceIsRefusedWithItsReason(t *testing.T) {
	s := street().Start(t)
	answers := []engine.Answer{
		s.Order("blue", engine.RegularOrder), engine.EndTurn{}, engine.Declare{}, engine.TakeRoute{}, engine.React{},
		engine.Pick{}, engine.Dice{Faces: []dice.Face{1}},
	}
	allBut := func(fitting ...int) {
		t.Helper()
		for i, answer := range answers {
			if dice.Tally(fitting, i) == 0 {
				assert.Equal(t, s.Open().Prompt.Question, s.Refused(engine.OutOfSequence, answer).Waiting)
			}
		}
	}
	allBut(0, 1)
	s.Activate("blue")
	allBut(2)
	s.Give(s.Skill(rules.MoveID))
	allBut(3)
	s.Give(s.Route())
	allBut(4)
	s.React().Fire(s.Shot("watcher", 3))
	allBut(6)
	s.Refused(engine.WrongDice, engine.Dice{Faces: []dice.Face{1, 2}})
	s.Refused(engine.WrongDice, engine.Dice{Faces: []dice.Face{1, 2, 21}})
}

func TestOnlyTheActivePlayersTroopersActivate(t *testing.T) {
	s := street().Start(t)
	s.Refused(engine.NotYourTrooper, s.Order("watcher", engine.RegularOrder))
	s.Refused(engine.NotYourTrooper, engine.Activate{Troopers: []engine.TrooperID{"nobody"}, Order: engine.RegularOrder})
	s.Refused(rules.WrongCoordination, engine.Activate{Order: engine.RegularOrder})
}

func TestAShortSkillComesSecond(t *testing.T) {
	s := street().Start(t)
	s.Activate("blue")
	s.Refused(engine.NotFirstSkill, s.Attack("combi-rifle", 0, s.Shot("watcher", 3)))
	s.Refused(engine.NotASkill, s.Skill(rules.MimetismID))
	s.Refused(engine.OneSkillEach, engine.Declare{})
}

func TestEachTrooperIsAskedOnceWhenItFirstHasGrounds(t *testing.T) {
	s := street().Start(t)
	s.Activate("blue").Move(at(24, 11))
	assert.Equal(t, engine.FirstReactions, s.Open().Order.Step)
	assert.Equal(t, []string{"watcher"}, s.Reactors())
	s.Refused(engine.MayNotReact, react(s.Shoots("flanker")))
	s.Refused(engine.OneSkillEach, react(s.Shoots("watcher"), s.Dodges("watcher")))
	s.Refused(engine.NotAReaction, react(engine.Declaration{Trooper: s.ID("watcher"), Skill: rules.MoveID, Against: s.FigureID("blue")}))
	s.Refused(engine.WrongAROTarget, react(engine.Declaration{Trooper: s.ID("watcher"), Skill: rules.DodgeID, Against: s.FigureID("leader")}))

	s.React().Move(at(24, 14))
	assert.Equal(t, engine.SecondReactions, s.Open().Order.Step)
	assert.Equal(t, []string{"flanker"}, s.Reactors(), "the watcher forfeited its ARO")
	s.Refused(engine.MayNotReact, react(s.Shoots("watcher")))
	s.React(s.Shoots("flanker"))
	assert.Equal(t, 1, scenario.Asked[engine.RollDice](s).Count)
}

func TestZoneOfControlGivesAnAROWhoseLoFIsCheckedAtResolution(t *testing.T) {
	table := street()
	table.Orange = []scenario.Trooper{rifleman("lurker", 30, 10, 180)}
	for name, c := range map[string]struct {
		second func(*scenario.Script)
		wasted int
	}{
		"the enemy stays hidden": {func(s *scenario.Script) { s.Idle() }, 1},
		"the enemy steps out":    {func(s *scenario.Script) { s.Move(at(24, 14)) }, 0},
	} {
		t.Run(name, func(t *testing.T) {
			s := table.Start(t)
			s.Activate("blue").Idle()
			grounds := scenario.Asked[engine.ChooseReactions](s).Choices[0].Grounds[0]
			assert.True(t, grounds.InZoC())
			assert.False(t, grounds.InSight())
			c.second(s.React(s.Shoots("lurker")))
			assert.Len(t, scenario.Logged[engine.Wasted](s), c.wasted)
		})
	}
}

func TestWatchersMeasureTheZoneOfControlOnlyWithTheCoach(t *testing.T) {
	table := street()
	table.Orange = []scenario.Trooper{rifleman("lurker", 30, 10, 180)}
	for _, table.Strict = range []bool{false, true} {
		s := table.Start(t)
		blue := s.Figure("blue")
		assert.Equal(t, table.Strict, len(s.Open().Watchers(blue, nil)) == 0)
		out := scene.Route{Start: blue.Pose, Legs: scene.Walking(blue.Pose, []mgl64.Vec3{at(24, 14)})}
		watchers := s.Open().Watchers(blue, &out)
		require.Len(t, watchers, 1)
		assert.True(t, watchers[0].InSight())
		assert.Equal(t, !table.Strict, watchers[0].InZoC())
	}
}

func TestVictoryGoesToMorePointsAfterThreeRounds(t *testing.T) {
	s := street().Start(t)
	s.Activate("blue").Idle().React().Fire(s.Shot("watcher", 3)).Dice(1, 19, 20).Dice(20)
	for range 6 {
		assert.Nil(t, s.Open().Turn.Result)
		s.Give(engine.EndTurn{})
	}
	result := *s.Open().Turn.Result
	assert.Equal(t, [2]int{20, 10}, result.Victory)
	winner, won := result.Winner()
	assert.True(t, won)
	assert.Equal(t, engine.PlayerOne, winner)
	assert.True(t, s.Trooper("flanker").Marked(rules.LieutenantID), "secrets end with the game")
	s.Refused(engine.GameIsOver, engine.EndTurn{})

	_, won = engine.Result{Points: [2]int{5, 5}}.Winner()
	assert.False(t, won)
}

func TestTheGameEndsWhenASideHasNobodyLeft(t *testing.T) {
	table := street()
	table.Orange = table.Orange[:1]
	s := table.Start(t)
	s.Activate("blue").Idle().React().Fire(s.Shot("watcher", 3)).Dice(1, 19, 20).Dice(20)
	s.Give(engine.EndTurn{})
	assert.Equal(t, &engine.Result{Victory: [2]int{20, 0}}, s.Open().Turn.Result)
}

func TestTheTapeWaitsForItsStep(t *testing.T) {
	table := street()
	table.Strict = true
	s := table.Start(t)
	on := func(name string) engine.TapeEnd { return engine.TapeEnd{Figure: s.FigureID(name)} }
	may := func(a, b engine.TapeEnd, inches float64) bool { return s.Open().MayTape(a, b, inches*scene.Inch) }
	blue, watcher, start := on("blue"), on("watcher"), engine.TapeEnd{At: at(24, 10)}

	assert.False(t, may(blue, watcher, 1))
	s.Activate("blue").Give(s.Skill(rules.MoveID))
	assert.True(t, may(blue, watcher, 4))
	assert.False(t, may(blue, watcher, 5))
	s.Give(s.Route(at(21, 10)))
	assert.True(t, may(watcher, blue, 8))
	assert.True(t, may(start, watcher, 8), "ZoC is checked from any point of the route")
	assert.False(t, may(watcher, blue, 13))
	assert.False(t, may(watcher, on("flanker"), 1))
	s.React().Fire(s.Shot("watcher", 3))
	assert.True(t, may(start, watcher, 13))
	assert.False(t, may(blue, watcher, 13), "the shot was not taken from where the move ended")

	assert.True(t, street().Start(t).Open().MayTape(blue, watcher, 1000))
}

func TestWithoutTheCoachAnAROIsAimedAgainAfterASecondMove(t *testing.T) {
	s := scenario.Table{
		Strict: true,
		Blue:   []scenario.Trooper{rifleman("blue", 24, 10, 90)},
		Orange: []scenario.Trooper{rifleman("gunner", 24, 32, -90)},
	}.Start(t)
	s.Activate("blue").Move(at(24, 14)).React(s.Shoots("gunner")).Move(at(24, 18))
	aim := func(inches float64) engine.Aim {
		return engine.Aim{Points: []engine.AimPoint{{Trooper: s.ID("gunner"), At: inches * scene.Inch}}}
	}
	s.Refused(engine.OffRoute, aim(9))
	s.Give(aim(6))
	assert.InDelta(t, 16*scene.Inch, scenario.Asked[engine.RollDice](s).Contests[0].Attempts[0].Attack.At.At.Y(), 0.01)
	assert.True(t, undo(t, s), "the range has been seen")
}
