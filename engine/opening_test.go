package engine_test

import (
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/engine/edition"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/scene"
)

// muster has three troopers a side and a hut in the south zone. Blue's Lieutenant has WIP 14, and Orange's 12.
func muster() scenario.Table {
	return scenario.Table{
		Scenery: []scene.Piece{scenario.Block(30, 4, 36, 10, 60)},
		Blue: []scenario.Trooper{
			scenario.Rifleman("ada", 2, 2, 90), scenario.Rifleman("bo", 4, 2, 90, func(p *army.Profile) { p.Type = army.TAG }, scenario.Armed("spitfire")),
			scenario.Rifleman("chief", 6, 2, 90, func(p *army.Profile) { p.WIP = 14 }),
		},
		Orange: []scenario.Trooper{scenario.Rifleman("di", 2, 46, -90), scenario.Rifleman("ed", 4, 46, -90), scenario.Rifleman("flo", 6, 46, -90)},
	}
}

// deploying has Blue about to deploy first, in the south.
func deploying(t *testing.T, more ...engine.Rule) *scenario.Script {
	t.Helper()
	return muster().Opening(t, more...).Dice(9, 3).Picks(rules.KeepDeployment, rules.SouthEdge, rules.DeployFirst, rules.GoFirst)
}

func TestInitiativeRoll(t *testing.T) {
	for name, c := range map[string]struct {
		faces  []dice.Face
		winner engine.Player
		again  bool
	}{
		"the higher success wins":        {faces: []dice.Face{4, 11}, winner: engine.PlayerTwo},
		"a success beats a failure":      {faces: []dice.Face{2, 13}, winner: engine.PlayerOne},
		"a Critical beats a higher die":  {faces: []dice.Face{13, 12}, winner: engine.PlayerTwo},
		"a tie is rolled again":          {faces: []dice.Face{7, 7}, again: true},
		"two failures are rolled again":  {faces: []dice.Face{15, 13}, again: true},
		"two Criticals are rolled again": {faces: []dice.Face{14, 12}, again: true},
	} {
		t.Run(name, func(t *testing.T) {
			s := muster().Opening(t)
			assert.Equal(t, []engine.InitiativeCalled{{WIP: [2]int{14, 12}}}, scenario.Logged[engine.InitiativeCalled](s))
			if s.Dice(c.faces...); c.again {
				scenario.Asked[engine.RollDice](s)
				return
			}
			assert.Equal(t, rules.InitiativeRollID, scenario.Asked[engine.ChooseOption](s).Rule)
			assert.Equal(t, c.winner, s.Open().Prompt.Player)
		})
	}
}

func TestDeploymentTakesFourStepsAsChosen(t *testing.T) {
	s := muster().Opening(t).Dice(9, 3).Picks(rules.KeepInitiative, rules.GoSecond)
	require.Equal(t, engine.PlayerTwo, s.Open().Prompt.Player, "the option that the winner declined goes to the other player")
	s.Picks(rules.SouthEdge, rules.DeploySecond)

	assert.Equal(t, engine.NorthEdge, s.Open().Edge(engine.PlayerOne))
	s.Refused(engine.OutsideZone, s.Placing("ada", scene.Pose{At: at(10, 5)}))
	s.Deploy("ada", 10, 40).Refused(engine.TooManyKeptBack, engine.ConfirmDeployment{})
	s.Deploy("chief", 12, 40).Confirm()
	s.Deploy("di", 10, 5).Deploy("ed", 12, 5).Confirm()
	s.Refused(engine.NotAChoice, s.Placing("ada", scene.Pose{At: at(20, 40)}))
	s.Refused(engine.TooManyKeptBack, engine.ConfirmDeployment{})
	s.Deploy("bo", 14, 40).Confirm()
	s.Deploy("flo", 14, 5).Confirm()

	scenario.Asked[engine.ChooseOrder](s)
	assert.Equal(t, engine.PlayerTwo, s.Open().Turn.Active)
	assert.Len(t, s.Open().Figures, 6)
	s.Give(engine.EndTurn{})
	assert.Equal(t, 1, s.Open().Turn.Round)
	s.Give(engine.EndTurn{})
	assert.Equal(t, 2, s.Open().Turn.Round)
}

func TestAPlayerWithNoReserveSkipsThatStep(t *testing.T) {
	s := deploying(t).Deploy("ada", 10, 5).Deploy("bo", 12, 5).Deploy("chief", 14, 5).Confirm()
	s.Deploy("di", 10, 40).Deploy("ed", 12, 40).Confirm()
	assert.Equal(t, engine.PlayerTwo, s.Open().Prompt.Player)
}

func TestDeploymentRules(t *testing.T) {
	s := deploying(t)
	half := scenario.Base / 2
	s.Deploy("ada", 10, 12-half)
	assert.InDelta(t, 0.1*scene.Inch, s.Refused(engine.OutsideZone, s.Placing("ada", scene.Pose{At: at(10, 12.1-half)})).Given, 0.01)
	s.Refused(engine.OutsideZone, s.Placing("ada", scene.Pose{At: mgl64.Vec3{math.NaN(), 100, 0}}))
	s.Refused(engine.NoRoomForBase, s.Placing("ada", scene.Pose{At: at(29.9, 6)}))
	s.Refused(engine.NoRoomForBase, s.Placing("ada", scene.Pose{At: at(10, 6).Add(mgl64.Vec3{0, 0, 60})}))
	s.Refused(engine.NoRoomForBase, s.Placing("bo", scene.Pose{At: at(10.5, 11)}))
	s.Refused(engine.CannotLieDown, s.Placing("bo", scene.Pose{At: at(20, 6), Prone: true}))
	s.Refused(engine.NotAChoice, engine.Arrange{Place: []engine.Placement{{Trooper: "2-di", Pose: scene.Pose{At: at(20, 6)}}}})

	roof := mgl64.Vec3{0, 0, 60}
	s.Give(s.Placing("ada", scene.Pose{At: at(30+half, 6).Add(roof)}))
	s.Refused(engine.NoRoomForBase, s.Placing("ada", scene.Pose{At: at(30.2, 6).Add(roof)}))

	lying := scene.Pose{At: at(20, 6), Facing: 45, Prone: true}
	s.Give(s.Placing("ada", lying)).Deploy("chief", 10, 11).Confirm()
	assert.Equal(t, lying, s.Figure("ada").Pose)
}

func TestTheOpponentSeesOnlyWhatHasBeenDeployed(t *testing.T) {
	known := func(s *scenario.Script) string {
		view := s.View(engine.PlayerTwo.Private())
		data, err := json.Marshal([]any{view.State, view.Setup.Seats[engine.PlayerOne], view.Log})
		require.NoError(t, err)
		return string(data)
	}
	s := deploying(t)
	before := known(s)
	assert.NotRegexp(t, `1-ada|"ada"|chief|spitfire`, before)
	s.Deploy("bo", 10, 5).Deploy("ada", 12, 5).Deploy("chief", 14, 5).Give(engine.Arrange{Withdraw: []engine.TrooperID{"1-bo"}})
	assert.Equal(t, before, known(s), "nothing shows until it is confirmed")
	assert.Nil(t, s.Open().Prompt.Question)

	s.Confirm()
	assert.Contains(t, known(s), "chief")
	assert.NotRegexp(t, `1-bo|"bo"|spitfire`, known(s))
	assert.False(t, s.Trooper("chief").Marked(rules.LieutenantID))
	assert.Equal(t, 1, scenario.Logged[engine.Deployed](s)[0].Reserves)
	assert.True(t, undo(t, s), "the opponent has seen it")
	assert.False(t, undo(t, s))
}

func TestAListWithNoLieutenantNamesOneInSecret(t *testing.T) {
	setup := edition.QuickSetup(func(int) int { return 0 })
	setup.Quick, setup.Seats[engine.PlayerOne].Army = false, army.Starters()[0]
	game, err := engine.New(edition.N5(), scene.NewTable(at(48, 48).Vec2(), nil), setup)
	require.NoError(t, err)
	assert.Nil(t, game.View(engine.Public).Prompt.Question)
	assert.Error(t, game.Answer(engine.Pick{Option: engine.Option{Trooper: "1-gull"}}), "a Remote cannot lead")
	require.NoError(t, game.Answer(engine.Pick{Option: engine.Option{Trooper: "1-ensign"}}))

	assert.True(t, game.View(engine.PlayerOne.Private()).Trooper("1-ensign").Marked(rules.LieutenantID))
	open := game.View(engine.Public)
	require.Len(t, open.Log, 1)
	assert.Equal(t, 14, open.Log[0].(engine.InitiativeCalled).WIP[engine.PlayerOne])
	assert.Equal(t, engine.RollDice{Count: 2}, open.Prompt.Question)
}

func TestADeploymentResumesFromItsRecord(t *testing.T) {
	s := deploying(t).Deploy("ada", 10, 5).Deploy("bo", 12, 5).Deploy("ada", 20, 5)
	data, err := json.Marshal(s.Record())
	require.NoError(t, err)
	var record engine.Record
	require.NoError(t, json.Unmarshal(data, &record))
	resumed, err := engine.Resume(edition.N5(), s.Open().Table, record)
	require.NoError(t, err)
	own := resumed.View(engine.PlayerOne.Private())
	assert.Equal(t, s.Own().Figures, own.Figures)
	assert.Equal(t, s.Own().Prompt, own.Prompt)
}

func TestRulesCanChangeDeployment(t *testing.T) {
	is := func(id engine.TrooperID, name string) bool { return strings.HasSuffix(string(id), name) }
	s := deploying(t, engine.Rule{ID: "house", Hooks: []engine.Hook{
		engine.ModifyDeploymentZone(func(s *engine.Situation, id engine.TrooperID, zone *scene.Box) {
			if is(id, "ada") {
				zone.Max[1] = s.Table.Size.Y()
			}
		}),
		engine.ChecksDeployment(func(_ *engine.Situation, f engine.Figure) *engine.Refusal {
			if f.At.X() < 5*scene.Inch {
				return &engine.Refusal{Cause: engine.Forbidden}
			}
			return nil
		}),
		engine.ModifyReserves(func(_ *engine.Situation, player engine.Player, reserves *int) { *reserves += int(player) }),
		engine.ExcusesDeployment(func(_ *engine.Situation, id engine.TrooperID) bool { return is(id, "bo") || is(id, "chief") }),
		engine.OnDeployed(func(p *engine.Play, id engine.TrooperID) {
			if is(id, "chief") {
				p.Remove(id)
			}
		}),
	}})
	s.Refused(engine.Forbidden, s.Placing("ada", scene.Pose{At: at(2, 5)}))
	s.Deploy("ada", 10, 40).Deploy("chief", 10, 5).Confirm()
	s.Refused(engine.TouchesEnemy, s.Placing("di", scene.Pose{At: at(10+scenario.Base, 40)}))
	s.Deploy("di", 20, 40).Confirm().Deploy("ed", 22, 40).Deploy("flo", 24, 40).Confirm()

	scenario.Asked[engine.ChooseOrder](s)
	assert.Len(t, s.Open().Troopers, 4, "those who stayed off the table are still unseen")
}
