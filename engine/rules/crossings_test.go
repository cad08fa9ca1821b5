package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
)

func TestAnIsolatedTroopersOrderCannotBeMadeRegular(t *testing.T) {
	s := staff(nil).Start(t).Afflict("aide", rules.IsolatedID).Give(engine.EndTurn{}).Give(engine.EndTurn{})
	s.Refused(engine.NotNow, s.Commanding(engine.PlayerOne, rules.DisciplineID, "aide"))
	s.Give(s.Order("aide", engine.IrregularOrder))
}

func TestAnIsolatedNCOCannotTakeTheLieutenantOrder(t *testing.T) {
	s := staff(knowing(rules.NCOID)).Start(t).Afflict("aide", rules.IsolatedID)
	s.Refused(engine.NotNow, s.Commanding(engine.PlayerOne, rules.NCOID, "aide"))
}

func TestAnIsolatedTrooperJoinsNoCoordinatedOrderOfAnInspiringLeader(t *testing.T) {
	s := staff(nil, scenario.Having(rules.InspiringLeadershipID)).Start(t).Afflict("aide", rules.IsolatedID)
	refusal := s.Refused(rules.NotCoordinable, engine.Activate{Troopers: s.IDs("boss", "aide"), Order: engine.LieutenantOrder})
	assert.Equal(t, rules.IsolatedID, refusal.Rule)
}

func TestTacticalAwarenessBringsItsOrderFromTheAir(t *testing.T) {
	jumper := rifleman("jumper", 4, 4, 90, skilled(rules.CombatJumpID), skilled(rules.TacticalAwarenessID))
	s := apart(jumper, chief()).Aloft(t).Land(rules.CombatJumpID, "jumper", 30, 4).Dice(1)
	s.Give(s.Order("jumper", engine.TacticalOrder))
}

func TestARetreatRevealsOnlyTheHiddenWhomItTakesHoldOf(t *testing.T) {
	hidden := skilled(rules.HiddenDeploymentID)
	table := apart(rifleman("brave", 6, 8, 90, hidden, skilled(rules.CourageID)), rifleman("plain", 10, 8, 90, hidden), chief())
	table.Retreats = true
	s := table.Start(t)
	assert.Equal(t, []engine.Emerged{{Trooper: s.ID("plain")}}, scenario.Logged[engine.Emerged](s))
}

func TestAHitInTheSameOrderSpoilsACybermask(t *testing.T) {
	s := wallDuel(t, fitted(scenario.Hacking(rules.KillerHackingDeviceID)), fitted(withDevice))
	s.Activate("Ada").Give(s.Skill(rules.CybermaskID))
	s.React(s.Answers("Cy", rules.SpotlightID)).Dice(1).Dice(1)
	assert.False(t, s.Figure("Ada").Marker)
}

func TestSpotlightTakesNoDevice(t *testing.T) {
	s := wallDuel(t, fitted(armed("deployable-repeater")), fitted(withDevice))
	s.Activate("Ada").Idle().React().Lay("deployable-repeater", s.Figure("Ada").At.Add(at(base, 0)))
	s.Give(engine.EndTurn{}).Activate("Cy").Idle().React()
	drafts := s.Open().Drafts(s.ID("Cy"), rules.SpotlightID, "")
	assert.Len(t, s.Devices(), 1)
	if assert.Len(t, drafts, 1) {
		assert.Equal(t, s.FigureID("Ada"), drafts[0].Shots[0].Target)
	}
}

// stalked is a Camouflage Marker that has declared its first skill in front of some enemies.
func stalked(t *testing.T, prepare func(*scenario.Script), watchers ...scenario.Trooper) *scenario.Script {
	t.Helper()
	s := scenario.Table{Blue: []scenario.Trooper{rifleman("ghost", 24, 10, 90, skilled(rules.CamouflageID))}, Orange: watchers}.Start(t)
	prepare(s)
	return s.Activate("ghost").Idle()
}

func TestAStateThatLimitsAROsStillAllowsADelay(t *testing.T) {
	for _, state := range []engine.RuleID{rules.ImmobilizedAID, rules.ImmobilizedBID, rules.RetreatingID} {
		t.Run(string(state), func(t *testing.T) {
			s := stalked(t, func(s *scenario.Script) { s.Afflict("guard", state) }, rifleman("guard", 24, 20, 270))
			s.React(s.Delays("guard")).StepOut("ghost").Fire(s.Shot("guard", 3))
			assert.Equal(t, []string{"guard"}, s.Reactors())
		})
	}
}

func TestAnEngagedTrooperMayDelay(t *testing.T) {
	s := scenario.Table{
		Blue:   []scenario.Trooper{rifleman("ghost", 24, 15, 90, skilled(rules.CamouflageID)), rifleman("brawler", 24+base, 20, 180)},
		Orange: []scenario.Trooper{rifleman("guard", 24, 20, 270)},
	}.Start(t).Activate("ghost").Idle()
	assert.True(t, s.Trooper("guard").Marked(rules.EngagedID))
	s.React(s.Delays("guard"))
}

func TestEveryProxyMayDelay(t *testing.T) {
	proxy := skilled(rules.JumperID)
	s := stalked(t, func(*scenario.Script) {}, rifleman("one", 20, 20, 270, proxy), rifleman("two", 28, 20, 270, proxy).CountingAs("one"))
	s.React(s.Delays("one"), s.Delays("two")).StepOut("ghost").Fire(s.Shot("one", 3))
	s.Refused(rules.OneProxy, engine.React{Declarations: []engine.Declaration{s.Shoots("one"), s.Shoots("two")}})
}

func TestAMinelayerThatRisksNoRollLaysWhereItNeedsNone(t *testing.T) {
	for skill, line := range map[engine.RuleID]float64{rules.InfiltrationID: 24, rules.ImpersonationID: 36} {
		t.Run(string(skill), func(t *testing.T) {
			table := minefield("shock-mines")
			table.Blue[0] = rifleman("layer", 4, 4, 0, armed("shock-mines"), skilled(rules.MinelayerID), skilled(skill))
			s := table.Deploying(t).Deploy("layer", 24, line-2).Deploy("spare", 4, 4).Deploy("clerk", 8, 4).Confirm()
			var refusal *engine.Refusal
			if assert.ErrorAs(t, s.Answer(scenario.Spot(at(24, line+2))), &refusal) {
				assert.Equal(t, engine.OutsideZone, refusal.Cause)
			}
			s.Give(scenario.Spot(at(28, line-1)))
			assert.Len(t, s.Devices(), 1)
		})
	}
}

func TestALieutenantDrawnAtRandomStartsOnTheTable(t *testing.T) {
	hidden, plain := rifleman("hidden", 0, 0, 0, skilled(rules.HiddenDeploymentID)).Entry, rifleman("plain", 0, 0, 0).Entry
	leads := func(entries ...army.Entry) (led []bool) {
		for _, entry := range rules.Led(army.List{Troopers: entries}, func(int) int { return 0 }).Troopers {
			_, has := entry.Profiles[0].Rule(rules.LieutenantID)
			led = append(led, has)
		}
		return led
	}
	assert.Equal(t, []bool{false, true}, leads(hidden, plain))
	assert.Equal(t, []bool{true}, leads(hidden), "for want of another")
}

func TestLookOutGivesNoRollToATrooperThatIsAMarkerAgain(t *testing.T) {
	table := scenario.Table{Blue: squad(rifleman("enemy", 24, 10, 90)), Orange: squad(rifleman("caller", 44, 44, -90), rifleman("ghost", 4, 44, 90))}
	s := table.Start(t).Afflict("ghost", rules.CamouflagedID).Activate("enemy").Idle()
	s.Refused(engine.NotAChoice, engine.React{Declarations: []engine.Declaration{s.Warns("caller", "ghost")}})
}

func TestOverkillGivesBackNothingThatIsNonReloadable(t *testing.T) {
	s := exposedBearer(t, rules.OverkillID, armed("armed-turret-combi-rifle")).React()
	s.Lay("armed-turret-combi-rifle", s.Figure("scout").At.Add(at(3, 0)))
	scenario.Asked[engine.ChooseOrder](s)
	assert.Len(t, s.Trooper("scout").Spent, 1)
}
