package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/engine/mission"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
)

func shotDown(t *testing.T, mark ...change) *scenario.Script {
	t.Helper()
	return land(firingRange(t, vita(1), mark...), "combi-rifle", dice.Success).Dice(20)
}

func TestStayingOnItsFeet(t *testing.T) {
	for _, skill := range []engine.RuleID{rules.DoggedID, rules.NWIID} {
		s := shotDown(t, scenario.Having(skill)).Picks(rules.Endure)
		assert.True(t, s.Open().Fighting(s.ID("mark")))
		assert.Equal(t, dead, states(land(s, "combi-rifle", dice.Success).Dice(20), "mark"))

		s = shotDown(t, scenario.Having(skill)).Picks(rules.Endure).EndTurn()
		assert.Equal(t, skill == rules.DoggedID, s.Trooper("mark").Marked(rules.DeadID), "Dogged ends with the turn")

		s = shotDown(t, scenario.Having(skill)).Picks(rules.Collapse)
		assert.Equal(t, []engine.RuleID{rules.UnconsciousID}, states(s, "mark"))

		s = land(firingRange(t, scenario.Having(rules.BSAttackID, "Shock"), scenario.Having(skill)), "combi-rifle", dice.Success).Dice(20)
		assert.Equal(t, dead, states(s, "mark"), "Shock kills unasked")
	}
}

func TestRemotePresenceHasTwoLevelsOfUnconscious(t *testing.T) {
	s := firingRange(t, vita(1), machine, remote)
	assert.Equal(t, []engine.RuleID{rules.UnconsciousID}, states(s.Hurt("mark", 2), "mark"))
	assert.Equal(t, dead, states(s.Hurt("mark", 3), "mark"))

	s = firingRange(t, vita(1), machine, remote, scenario.Having(rules.DoggedID))
	assert.Equal(t, []engine.RuleID{rules.DoggedID}, states(s.Hurt("mark", 2).Picks(rules.Endure), "mark"), "at either level")

	s = firingRange(t, vita(1), machine, remote, scenario.Having(rules.NWIID))
	assert.Equal(t, dead, states(s.Hurt("mark", 1).Picks(rules.Endure).Hurt("mark", 2), "mark"), "it gave up the second level")

	s = firingRange(t, vita(1), machine, remote, scenario.Having(rules.NWIID)).Hurt("mark", 1).Picks(rules.Collapse).Hurt("mark", 2)
	scenario.Asked[engine.ChooseOrder](s)
}

func TestExrahIsNeverUnconscious(t *testing.T) {
	s := shotDown(t, scenario.Having(rules.ExrahID))
	assert.Equal(t, dead, states(s, "mark"))
	assert.Equal(t, 1, s.Trooper("mark").Wounds)
}

func TestAnEmbryoCountsUntilTheGameEnds(t *testing.T) {
	s := shotDown(t, scenario.Having(rules.ShasvastiiID))
	assert.Equal(t, []engine.RuleID{rules.UnconsciousID, rules.EmbryoID}, states(s, "mark"))
	own := s.View(engine.PlayerTwo.Private())
	assert.Equal(t, 20, rules.VictoryPoints(&own.Situation, engine.PlayerTwo))
	assert.Equal(t, 10, own.Mission.Count(&own.Situation, mission.Line{Count: mission.SurvivingPoints}, engine.PlayerTwo))
	assert.Empty(t, states(s.Hurt("mark", 0), "mark"))
}

func TestRegeneration(t *testing.T) {
	regenerating := func() *scenario.Script {
		return shotDown(t, scenario.Having(rules.RegenerationID, "PH=13")).EndTurn()
	}
	assert.Empty(t, states(regenerating().Picks(rules.TryRoll).Dice(13), "mark"))
	assert.Equal(t, dead, states(regenerating().Picks(rules.TryRoll).Dice(14), "mark"))
	assert.Equal(t, 1, regenerating().Picks(rules.SkipRoll).Trooper("mark").Wounds)
}

func TestExplode(t *testing.T) {
	bomb := func(boss float64) *scenario.Script {
		return scenario.Table{
			Blue:    []scenario.Trooper{rifleman("gunner", 24, 14, 90), rifleman("chief", 2, 2, -135)},
			Orange:  []scenario.Trooper{rifleman("mark", 24, 16, -90, scenario.Having(rules.ExplodeID)), rifleman("boss", 24, boss, 90)},
			Without: scenario.Aftermath,
		}.Start(t)
	}
	s := land(bomb(46), "combi-rifle", dice.Success).Dice(20)
	assert.Equal(t, []string{"1 on ARM 8"}, savesToRoll(s))
	s.Dice(20)
	assert.Equal(t, dead, states(s, "gunner"), "the blast is Shock")
	assert.Equal(t, dead, states(s, "mark"))

	s = land(bomb(18), "combi-rifle", dice.Success).Dice(20)
	assert.Empty(t, states(s, "gunner"), "an ally in the blast cancels it")
	assert.Equal(t, dead, states(s, "mark"))

	s = land(bomb(46), "combi-rifle", dice.Critical).Dice(20, 20)
	assert.Empty(t, scenario.Logged[engine.Applied](s), "it died outright")

	s = bomb(46).Hurt("mark", 1).Activate("gunner").Idle()
	s.Give(s.Skill(rules.DodgeID)).Dice(1).Give(engine.TakeRoute{})
	assert.Equal(t, []engine.Applied{{Trooper: s.ID("mark"), Rule: rules.ExplodeID}}, scenario.Logged[engine.Applied](s), "a Dodge escapes it")
}

func immune(to ...string) change { return scenario.Having(rules.ImmunityID, to...) }

func TestExamplesAndKindsOfImmunity(t *testing.T) {
	viral := scenario.Having(rules.VulnerabilityID, "Viral")
	for name, c := range map[string]struct {
		weapon  army.WeaponID
		mark    change
		outcome dice.Outcome
		saves   []string
		states  []engine.RuleID
	}{
		"Example 1":             {"missile-launcher/blast", allOf(vita(2), immune("ARM")), dice.Success, []string{"1 on ARM 11"}, nil},
		"Example 3":             {"plasma-rifle/hit", allOf(vita(3), immune("Enhanced")), dice.Success, []string{"1 on ARM 11", "1 on BTS 9"}, nil},
		"Example 4":             {"flash-pulse", immune("BTS"), dice.Success, []string{"1 on BTS 10"}, []engine.RuleID{rules.StunnedID}},
		"Vulnerability Example": {"viral-rifle", allOf(immune("Enhanced"), viral), dice.Success, []string{"2 on BTS 10"}, dead},
		"BTS against Viral":     {"viral-rifle", immune("BTS"), dice.Success, []string{"1 on BTS 10"}, []engine.RuleID{rules.UnconsciousID}},
		"ARM is not BTS":        {"viral-rifle", allOf(vita(3), immune("ARM")), dice.Success, []string{"2 on BTS 10"}, nil},
		"AP":                    {"ap-rifle", allOf(vita(2), immune("AP")), dice.Success, []string{"1 on ARM 12"}, nil},
		"a Critical still adds": {"ap-rifle", allOf(vita(3), immune("AP")), dice.Critical, []string{"2 on ARM 12"}, nil},
		"Critical":              {"combi-rifle", allOf(vita(2), immune("Critical")), dice.Critical, []string{"1 on ARM 12"}, nil},
		"a trait":               {"vulkan-shotgun", allOf(vita(2), immune("Continous Damage")), dice.Success, []string{"1 on ARM 9"}, nil},
		"a state":               {"zapper", allOf(machine, immune("IMM-B")), dice.Success, []string{"2 on BTS 9"}, []engine.RuleID{rules.IsolatedID}},
	} {
		t.Run(name, func(t *testing.T) {
			s := land(firingRange(t, scenario.Armed(c.weapon.Base()), armoured, c.mark), c.weapon, c.outcome)
			assert.Equal(t, c.saves, savesToRoll(s))
			assert.Equal(t, c.states, states(failAll(s), "mark"))
			scenario.Asked[engine.ChooseOrder](s)
		})
	}
}

func failAll(s *scenario.Script) *scenario.Script {
	faces := make([]dice.Face, scenario.Asked[engine.RollDice](s).Count)
	for i := range faces {
		faces[i] = 20
	}
	return s.Dice(faces...)
}

// harmTo is what one hit of the gunner's would do to the mark.
func harmTo(s *scenario.Script, attack engine.Attack) engine.Harm {
	attack.Target = s.ID("mark")
	return s.Open().Harm(engine.Attempt{Trooper: s.ID("gunner"), Dice: 1, Attack: &attack})
}

func TestExampleTwoOfImmunity(t *testing.T) {
	harm := harmTo(firingRange(t, scenario.Armed("monofilament-cc-weapon"), armoured, immune("ARM")), engine.Attack{Weapon: "monofilament-cc-weapon", Melee: true})
	assert.Empty(t, harm.States)
	assert.Len(t, harm.Hit, 1)
	assert.Equal(t, [2]int{13, 13}, [2]int{harm.Hit[0].Check.Value(), harm.Critical[0].Check.Value()})
}

func TestOnlyAnImmunityToAStateHelpsAgainstACommsAttack(t *testing.T) {
	s := firingRange(t, scenario.Armed("zapper"), machine, immune("Enhanced", "Isolated"))
	harm := harmTo(s, engine.Attack{Weapon: "zapper", Comms: true})
	assert.Len(t, harm.Hit, 2)
	assert.Equal(t, []engine.Infliction{{State: rules.ImmobilizedBID, By: rules.EMID}}, harm.States)
	assert.Empty(t, states(s.Afflict("mark", rules.IsolatedID), "mark"))
}

func TestImmunityToShockLeavesItsUserUnconscious(t *testing.T) {
	for _, weapon := range []army.WeaponID{"combi-rifle", "viral-rifle"} {
		s := firingRange(t, allOf(scenario.Armed(weapon), scenario.Having(rules.BSAttackID, "Shock")), immune("Shock"))
		assert.Empty(t, harmTo(s, engine.Attack{Weapon: weapon}).States)
	}
}

func TestAnEmbryoStillDominates(t *testing.T) {
	for skill, points := range map[engine.RuleID]int{rules.ShasvastiiID: 2, rules.SpecialistOperativeID: 0} {
		s := unwatched(t, "domination", rifleman("Ada", 6, 16, 90, scenario.Having(skill)), rifleman("Bo", 30, 4, 90)).Start(t)
		assert.Equal(t, [2]int{points, 0}, openScore(s.Hurt("Ada", 1).EndTurn().EndTurn()), skill)
	}
}
