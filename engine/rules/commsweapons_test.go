package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/scene"
)

// declareLikely has the active trooper declare the likely draft of a skill that uses a weapon.
func declareLikely(t *testing.T, s *scenario.Script, skill engine.RuleID, weapon army.WeaponID) *scenario.Script {
	t.Helper()
	for _, d := range s.Open().Drafts(s.Open().Order.Troopers[0], skill, "") {
		if d.Weapon == weapon {
			return s.Give(engine.Declare{Declarations: []engine.Declaration{d}})
		}
	}
	require.FailNow(t, "no draft uses "+string(weapon))
	return s
}

func TestAJammerIsolatesThroughAWallUnlessReset(t *testing.T) {
	s := wallDuel(t, fitted(scenario.Armed("jammer")), nil)
	s.Activate("Ada").Idle().React(s.Answers("Cy", rules.ResetID))
	s.Refused(engine.NoSuchWeapon, s.Attack("jammer", 0, s.Shot("Cy", 1)))
	declareLikely(t, s, rules.CommsAttackID, "jammer").Dice(9, 5)
	s.Activate("Ada").Idle().React()
	declareLikely(t, s, rules.CommsAttackID, "jammer").Dice(5).Dice(8)
	assert.True(t, s.Trooper("Cy").Marked(rules.IsolatedID))
	assert.Zero(t, s.Trooper("Cy").Wounds)
	assert.True(t, s.Trooper("Ada").Marked(rules.UnloadedID))
}

func TestEndgameWoundsOnlyTheLiving(t *testing.T) {
	s := wallDuel(t, fitted(scenario.Armed("pt-endgame")), nil)
	declareLikely(t, s.Activate("Ada").Idle().React(), rules.CommsAttackID, "pt-endgame/double-shot").Dice(5, 20).Dice(8)
	assert.Equal(t, 1, s.Trooper("Cy").Wounds)

	s = wallDuel(t, fitted(scenario.Armed("pt-eraser")), fitted(func(p *army.Profile) { p.VITA, p.STR = 0, 1 }))
	declareLikely(t, s.Activate("Ada").Idle().React(), rules.CommsAttackID, "pt-eraser").Dice(5, 6)
	scenario.Asked[engine.ChooseOrder](s)
	assert.Empty(t, s.Trooper("Cy").Marks)
}

func TestMirrorballLaysEclipseOutOfSightWithinZoC(t *testing.T) {
	s := wallDuel(t, fitted(scenario.Armed("pt-mirrorball")), nil)
	mirrorballAt := func(y float64) engine.Declare {
		view := s.Activate("Ada").Idle().React().Open()
		return engine.Declare{Declarations: []engine.Declaration{rules.AtSpot(&view.Situation, view.Drafts(s.ID("Ada"), rules.CommsAttackID, "")[0], at(24, y))}}
	}
	s.Give(mirrorballAt(31))
	assert.Equal(t, rules.OutsideZoC, lastWasted(s))
	s.Give(mirrorballAt(30)).Dice(5)
	assert.Equal(t, []engine.Cloud{{Focus: at(24, 30), Reflective: true}}, s.Open().Turn.Clouds)
}

func TestASepsitorTurnsOnlyATrooperWithACube(t *testing.T) {
	s := scenario.Table{
		Blue:    []scenario.Trooper{rifleman("Ada", 24, 20, 90, scenario.Armed("sepsitor"))},
		Orange:  []scenario.Trooper{rifleman("Cy", 24, 24, -90, scenario.Having(rules.CubeID)), rifleman("Di", 24.8, 26, -90, scenario.Having(rules.CubeTwoID)), rifleman("Ed", 23.2, 27, -90)},
		Without: scenario.Aftermath,
	}.Start(t)
	view := s.Activate("Ada").Idle().React().Open()
	sepsitor, _ := view.Weapon(s.ID("Ada"), "sepsitor")
	s.Give(engine.Declare{Declarations: []engine.Declaration{rules.AtTarget(&view.Situation, s.ID("Ada"), rules.BSAttackID, sepsitor, s.FigureID("Cy"))}})
	saves := scenario.Asked[engine.RollDice](s).Saves
	require.Len(t, saves, 2)
	assert.Equal(t, []int{4, 6}, []int{saves[0].Check.Value(), saves[1].Check.Value()})
	s.Dice(5, 5)
	assert.Equal(t, []engine.Player{engine.PlayerOne, engine.PlayerTwo}, []engine.Player{s.Trooper("Cy").Controller, s.Trooper("Di").Controller})
	assert.Zero(t, s.Trooper("Cy").Wounds)
	assert.Equal(t, 20, rules.VictoryPoints(&s.View(engine.PlayerTwo.Private()).Situation, engine.PlayerTwo))
}

// spotted has Cy, with Mimetism (-6) and 30" from a guided gun behind a wall, Targeted by a Forward Observer.
func spotted(t *testing.T, weapon army.WeaponID, cy ...func(*army.Profile)) *scenario.Script {
	blue := []scenario.Trooper{rifleman("Bot", 24, 10, 90, scenario.Having(rules.BSAttackID, "Guided", "+1B"), scenario.Armed(weapon)), rifleman("Eye", 4, 40, 0, scenario.Having(rules.ForwardObserverID))}
	for i, name := range []string{"A", "B", "C", "D", "E"} {
		blue = append(blue, rifleman(name, float64(2+2*i), 2, 90))
	}
	table := acrossAWall(blue, rifleman("Cy", 24, 40, -90, append(cy, scenario.Having(rules.MimetismID, "-6"))...))
	table.Scenery = []scene.Piece{scenario.Block(0, 23.8, 48, 24.2, 80)}
	s := table.Start(t)
	s.Activate("Eye").Idle()
	if _, asked := s.Open().Prompt.Question.(engine.ChooseReactions); asked {
		s.React()
	}
	s.Give(s.Attack("forward-observer", 0, s.Shot("Cy", 2))).Dice(1, 20)
	require.True(t, s.Trooper("Cy").Marked(rules.TargetedID))
	return s
}

func TestExampleOfBSAttackGuided(t *testing.T) {
	for aro, needs := range map[engine.RuleID]int{rules.DodgeID: 10 - 3, rules.ResetID: 12 - 3} {
		s := spotted(t, "missile-launcher")
		s.Activate("Bot").Idle()
		hit := engine.Declaration{Trooper: s.ID("Bot"), Skill: rules.GuidedID, Weapon: "missile-launcher/hit", Shots: []engine.Shot{s.Shot("Cy", 1)}}
		s.Refused(engine.NoSuchWeapon, engine.Declare{Declarations: []engine.Declaration{hit}})
		declareLikely(t, s, rules.GuidedID, "missile-launcher/blast").React(s.Answers("Cy", aro))
		require.True(t, scenario.Asked[engine.RollDice](s).Contests[0].FaceToFace())
		assert.ElementsMatch(t, []dice.Modifier{{Source: rules.RangeID, Value: 3}, {Source: rules.TargetedID, Value: 3}}, dueChecks(s)["Bot>Cy"].Modifiers)
		assert.Equal(t, needs, dueChecks(s)["Cy"].Value())
		s.Dice(2, 5)
		assert.Equal(t, aro == rules.DodgeID, s.Trooper("Cy").Marked(rules.TargetedID))
	}
}

func TestAnyGunIsGuidedAsATemplateFiveTimesATurnAgainstECM(t *testing.T) {
	s := spotted(t, "heavy-machine-gun", scenario.Having(rules.ECMGuidedID, "-6"))
	for range rules.GuidedLimit {
		declareLikely(t, s.Activate("Bot").Idle(), rules.GuidedID, "heavy-machine-gun").React()
		shot := scenario.Asked[engine.RollDice](s).Contests[0].Attempts[0]
		assert.Equal(t, []int{1, 12 + 3 + 3 - 6}, []int{shot.Dice, shot.Check.Value()})
		assert.NotNil(t, shot.Attack.Template)
		s.Dice(20)
	}
	s.Activate("Bot").Idle().Refused(rules.NoGuidedLeft, s.Skill(rules.GuidedID))
}

func TestExampleOfSymbioBomb(t *testing.T) {
	host := rifleman("Sakiel", 24, 22, 90, scenario.Having(rules.TransmutationID, "1"))
	host.Profiles = append(host.Profiles, host.Profiles[0])
	s := acrossAWall([]scenario.Trooper{host, rifleman("Kaeltar", 2, 2, 90, scenario.Having(rules.SymbioBombID))}, rifleman("Cy", 24, 26, -90)).Start(t)
	s.Pick(engine.Option{Trooper: s.ID("Sakiel")}).Activate("Sakiel").Idle().React(s.Answers("Cy", rules.ResetID))
	declareLikely(t, s, rules.CommsAttackID, "symbiobomb/pt-eraser")
	assert.Equal(t, 12-3, dueChecks(s)["Cy"].Value())
	s.Dice(10, 1, 20).Dice(6, 7)
	assert.True(t, s.Trooper("Cy").Marked(rules.IsolatedID))
	assert.Len(t, s.Open().Weapons(s.ID("Sakiel")), 2, "the bomb is gone")
}
