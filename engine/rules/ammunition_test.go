package rules_test

import (
	"fmt"
	"slices"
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

type change = func(*army.Profile)

// armoured is ARM 5, BTS 3 and PH 12.
func armoured(p *army.Profile) { p.ARM, p.BTS, p.PH = 5, 3, 12 }

func vita(n int) change { return func(p *army.Profile) { p.VITA = n } }

func machine(p *army.Profile) { p.VITA, p.STR, p.Type = 0, 1, army.Remote }

// firingRange has a gunner 5" from a mark, and far off a leader for each who sees nothing.
func firingRange(t *testing.T, gunner change, mark ...change) *scenario.Script {
	t.Helper()
	return scenario.Table{
		Blue:    []scenario.Trooper{rifleman("gunner", 24, 10, 90, gunner), rifleman("chief", 2, 2, -135)},
		Orange:  []scenario.Trooper{rifleman("mark", 24, 16, -90, mark...), rifleman("boss", 46, 46, 45)},
		Without: scenario.Aftermath,
	}.Start(t)
}

// volley is the gunner's whole Burst of a weapon at the mark.
func volley(s *scenario.Script, weapon army.WeaponID) engine.Declare {
	return engine.Declare{Declarations: []engine.Declaration{draft(s, "gunner", weapon, "mark")}}
}

// land spends an Order on one unopposed hit or Critical, and misses with the rest of the Burst.
func land(s *scenario.Script, weapon army.WeaponID, outcome dice.Outcome) *scenario.Script {
	s.Activate("gunner").Idle().React()
	s.Give(volley(s, weapon))
	roll := scenario.Asked[engine.RollDice](s)
	if len(roll.Contests) == 0 {
		return s
	}
	faces := slices.Repeat([]dice.Face{20}, roll.Count)
	if faces[0] = 1; outcome == dice.Critical {
		faces[0] = dice.Face(roll.Contests[0].Attempts[0].Check.Value())
	}
	return s.Dice(faces...)
}

// savesToRoll describes the saves that are about to be rolled, as in "2 on ARM 9".
func savesToRoll(s *scenario.Script) (saves []string) {
	for _, save := range scenario.Asked[engine.RollDice](s).Saves {
		saves = append(saves, fmt.Sprintf("%d on %s %d", save.Dice, save.Check.Attribute, save.Check.Value()))
	}
	return saves
}

func states(s *scenario.Script, name string) (ids []engine.RuleID) {
	for _, mark := range s.Trooper(name).Marks {
		ids = append(ids, mark.Rule)
	}
	return ids
}

func TestExampleSavesThatEachAmmunitionForces(t *testing.T) {
	for example, c := range map[string]struct {
		weapon        army.WeaponID
		hit, critical []string
	}{
		"Normal":                          {"combi-rifle", []string{"1 on ARM 12"}, []string{"2 on ARM 12"}},
		"weapon profile example 1, AP":    {"multi-rifle/ap", []string{"1 on ARM 10"}, []string{"2 on ARM 10"}},
		"weapon profile example 1, DA":    {"multi-rifle/anti-materiel", []string{"2 on ARM 12"}, []string{"3 on ARM 12"}},
		"weapon profile example 3":        {"breaker-combi-rifle", []string{"1 on BTS 9"}, []string{"2 on BTS 9"}},
		"EXP":                             {"feuerbach/explosive", []string{"3 on ARM 11"}, []string{"4 on ARM 11"}},
		"combined ammunition, AP+DA":      {"feuerbach/burst", []string{"2 on ARM 9"}, []string{"3 on ARM 9"}},
		"combined ammunition, AP+EXP":     {"panzerfaust", []string{"3 on ARM 9"}, []string{"4 on ARM 9"}},
		"combined Saving Roll example":    {"plasma-carbine/hit", []string{"1 on ARM 11", "1 on BTS 9"}, []string{"2 on ARM 11", "1 on BTS 9"}},
		"E/M":                             {"emitter", []string{"2 on BTS 9"}, []string{"3 on BTS 9"}},
		"PARA":                            {"adhesive-launcher-rifle", []string{"1 on PH 6"}, []string{"2 on PH 6"}},
		"ARM=0":                           {"k1-combi-rifle", []string{"1 on ARM 7"}, []string{"2 on ARM 7"}},
		"BioWeapon":                       {"viral-rifle", []string{"2 on BTS 10"}, []string{"3 on BTS 10"}},
		"T2 keeps a Critical's die apart": {"t2-rifle", []string{"1 on ARM 12"}, []string{"1 on ARM 12", "1 on ARM 12"}},
	} {
		t.Run(example, func(t *testing.T) {
			assert.Equal(t, c.hit, savesToRoll(land(firingRange(t, armed(c.weapon.Base()), armoured), c.weapon, dice.Success)))
			assert.Equal(t, c.critical, savesToRoll(land(firingRange(t, armed(c.weapon.Base()), armoured), c.weapon, dice.Critical)))
		})
	}
}

func TestExampleWhatAFailedSaveCosts(t *testing.T) {
	heavy := func(p *army.Profile) { p.Type = army.HeavyInfantry }
	for name, c := range map[string]struct {
		weapon army.WeaponID
		mark   change
		faces  []dice.Face
		wounds int
		states []engine.RuleID
	}{
		"Shock kills at VITA 1":         {"sniper-rifle", vita(1), []dice.Face{20}, 1, []engine.RuleID{rules.DeadID}},
		"Shock spares STR":              {"sniper-rifle", machine, []dice.Face{20}, 1, []engine.RuleID{rules.UnconsciousID}},
		"Shock spares VITA 2":           {"sniper-rifle", vita(2), []dice.Face{20}, 1, nil},
		"BioWeapon is Shock":            {"viral-rifle", vita(1), []dice.Face{20, 1}, 1, []engine.RuleID{rules.DeadID}},
		"BioWeapon is plain on STR":     {"viral-rifle", machine, []dice.Face{20}, 1, []engine.RuleID{rules.UnconsciousID}},
		"T2 deals two":                  {"t2-rifle", vita(3), []dice.Face{20}, 2, nil},
		"State: Dead":                   {"vorpal-cc-weapon/bs", vita(3), []dice.Face{20}, 1, []engine.RuleID{rules.DeadID}},
		"E/M isolates":                  {"emitter", vita(1), []dice.Face{1, 20}, 0, []engine.RuleID{rules.IsolatedID}},
		"E/M stops heavy infantry":      {"emitter", heavy, []dice.Face{20, 20}, 0, []engine.RuleID{rules.IsolatedID, rules.ImmobilizedBID}},
		"Stun":                          {"flash-pulse", vita(1), []dice.Face{20}, 0, []engine.RuleID{rules.StunnedID}},
		"PARA example, a 7 fails":       {"heavy-riotstopper", armoured, []dice.Face{7}, 0, []engine.RuleID{rules.ImmobilizedAID}},
		"PARA example, a 6 saves":       {"heavy-riotstopper", armoured, []dice.Face{6}, 0, nil},
		"PARA needs a target with a PH": {"adhesive-launcher-rifle", func(p *army.Profile) { p.PH = 0 }, nil, 0, nil},
		"Forward Observer has no save":  {"forward-observer", vita(1), nil, 0, []engine.RuleID{rules.TargetedID}},
	} {
		t.Run(name, func(t *testing.T) {
			s := land(firingRange(t, armed(c.weapon.Base()), c.mark), c.weapon, dice.Success)
			if c.faces != nil {
				s.Dice(c.faces...)
			}
			assert.Equal(t, c.wounds, s.Trooper("mark").Wounds)
			assert.Equal(t, c.states, states(s, "mark"))
			scenario.Asked[engine.ChooseOrder](s)
		})
	}
}

func TestExampleCombinedAmmunitionNormalAndEM(t *testing.T) {
	view := firingRange(t, armed("em-cc-weapon"), armoured, func(p *army.Profile) { p.Type = army.TAG }).Open()
	harm := view.Harm(engine.Attempt{Trooper: "1-gunner", Dice: 1, Attack: &engine.Attack{Target: "2-mark", Weapon: "em-cc-weapon", Melee: true}})
	require.Len(t, harm.Hit, 2)
	require.Len(t, harm.Critical, 1)
	for roll := range harm.Rolls() {
		assert.Equal(t, []any{dice.BTS, 2 + 8, 1}, []any{roll.Check.Attribute, roll.Check.Value(), roll.Wounds})
	}
	assert.True(t, harm.Inflicts(rules.IsolatedID) && harm.Inflicts(rules.ImmobilizedBID))
}

func TestT2DealsOneWoundForACriticalsExtraSave(t *testing.T) {
	s := land(firingRange(t, armed("t2-rifle"), vita(4)), "t2-rifle", dice.Critical).Dice(20, 20)
	assert.Equal(t, 3, s.Trooper("mark").Wounds)
}

func TestContinuousDamageBurnsUntilASaveOrDeath(t *testing.T) {
	s := land(firingRange(t, armed("vulkan-shotgun"), vita(5)), "vulkan-shotgun", dice.Critical).Dice(20, 20)
	assert.Equal(t, []string{"1 on ARM 7"}, savesToRoll(s), "the Critical's extra save does not burn on")
	s.Dice(20).Dice(1)
	assert.Equal(t, 3, s.Trooper("mark").Wounds)
	scenario.Asked[engine.ChooseOrder](s)

	s = land(firingRange(t, armed("light-flamethrower")), "light-flamethrower", dice.Success).Dice(20).Dice(20)
	assert.Equal(t, []engine.RuleID{rules.DeadID}, states(s, "mark"))
	scenario.Asked[engine.ChooseOrder](s)
}

func TestBracketsThatConcernHarm(t *testing.T) {
	skilled := func(weapon army.WeaponID, brackets ...string) change {
		return func(p *army.Profile) {
			armed(weapon)(p)
			for _, bracket := range brackets {
				scenario.Having(rules.BSAttackID, bracket)(p)
			}
		}
	}
	for _, mode := range []army.WeaponID{"heavy-rocket-launcher/hit", "heavy-rocket-launcher/blast"} {
		s := land(firingRange(t, armed(mode.Base(), "PS=4"), armoured), mode, dice.Success)
		assert.Equal(t, []string{"1 on ARM 9"}, savesToRoll(s), "the PS holds in all modes")
	}
	s := land(firingRange(t, skilled("rifle", "AP", "SR-1", "Shock"), armoured), "rifle", dice.Success)
	assert.Equal(t, []string{"1 on ARM 9"}, savesToRoll(s))
	assert.Equal(t, []engine.RuleID{rules.DeadID}, states(s.Dice(10), "mark"))

	s = land(firingRange(t, skilled("emitter", "AP", "Shock", "Continuous Damage"), armoured), "emitter", dice.Success)
	assert.Equal(t, []string{"2 on BTS 9"}, savesToRoll(s), "BTS is halved once")
	assert.Equal(t, []engine.RuleID{rules.IsolatedID}, states(s.Dice(20, 20), "mark"), "Non-Lethal prevails")

	s = firingRange(t, skilled("cc-weapon", "AP"))
	blade, _ := s.Open().Weapon(s.ID("gunner"), "cc-weapon")
	assert.False(t, blade.Has(rules.APID), "BS Attack's brackets are not for close combat")
}

func TestEveryLineOfTheChartCanBeFired(t *testing.T) {
	for _, weapon := range army.Chart() {
		s := firingRange(t, armed(weapon.ID.Base()), scenario.Having(rules.CubeID)).Activate("gunner").Idle().React()
		drafts := slices.Concat(s.Open().Drafts(s.ID("gunner"), rules.BSAttackID, ""), s.Open().Drafts(s.ID("gunner"), rules.CommsAttackID, ""))
		i := slices.IndexFunc(drafts, func(d engine.Declaration) bool { return d.Weapon == weapon.ID })
		if require.Equal(t, weapon.Has(rules.CCID) || weapon.Has(rules.SpecialUseID) || weapon.Has(rules.DeployableID), i < 0, weapon.ID); i >= 0 {
			s.Give(engine.Declare{Declarations: drafts[i : i+1]})
			assert.Positive(t, scenario.Asked[engine.RollDice](s).Count, weapon.ID)
		}
	}
}

func TestDisposableUsesAreSharedByModesAndSpentOnAMiss(t *testing.T) {
	s := firingRange(t, armed("flammenspeer"))
	for _, mode := range []army.WeaponID{"flammenspeer/hit", "flammenspeer/blast"} {
		assert.Empty(t, states(s, "gunner"))
		s.Activate("gunner").Idle().React()
		s.Give(volley(s, mode)).Dice(20)
	}
	assert.Equal(t, []engine.RuleID{rules.UnloadedID}, states(s, "gunner"))
	s.EndTurn().EndTurn().Activate("gunner").Idle().React()
	s.Refused(engine.NoSuchWeapon, s.Attack("flammenspeer/hit", 0, s.Shot("mark", 1)))
}

func TestExampleDisposableAPanzerfaustWithPlusOneBurst(t *testing.T) {
	s := firingRange(t, func(p *army.Profile) { armed("panzerfaust")(p); scenario.Having(rules.BSAttackID, "+1B")(p) })
	s.Activate("gunner").Idle().React().Give(s.Attack("panzerfaust", 0, s.Shot("mark", 2))).Dice(20, 20)
	assert.Equal(t, []engine.RuleID{rules.UnloadedID}, states(s, "gunner"))
}

func TestDoubleShotNeedsBothUses(t *testing.T) {
	s := land(firingRange(t, armed("chest-mines"), vita(3)), "chest-mines/double-shot", dice.Success)
	assert.Equal(t, []engine.RuleID{rules.UnloadedID}, states(s.Dice(1, 1), "gunner"))

	s = land(firingRange(t, armed("chest-mines")), "chest-mines/bs", dice.Success).Dice(1).Activate("gunner").Idle().React()
	s.Refused(engine.NoSuchWeapon, volley(s, "chest-mines/double-shot"))
}

func TestASingleTargetBurstCannotBeSplit(t *testing.T) {
	s := firingRange(t, armed("uragan-mrl")).Activate("gunner").Idle().React()
	refusal := s.Refused(engine.Forbidden, s.Attack("uragan-mrl/hit", 0, s.Shot("mark", 2), s.Shot("boss", 1)))
	assert.Equal(t, rules.SingleTargetID, refusal.Rule)
}

func TestSilentHindersOnlyATargetThatCannotSeeIt(t *testing.T) {
	for facing, dodge := range map[scene.Degrees]int{90: 10 - 3 - 6, -90: 10} {
		s := scenario.Table{
			Blue:   []scenario.Trooper{rifleman("gunner", 24, 10, 90, armed("silenced-pistol"))},
			Orange: []scenario.Trooper{rifleman("mark", 24, 16, facing)},
		}.Start(t).Activate("gunner").Idle()
		s.React(s.Dodges("mark")).Give(volley(s, "silenced-pistol"))
		assert.Equal(t, []int{dodge, 15}, values(scenario.Asked[engine.RollDice](s).Contests[0]))
	}
}
