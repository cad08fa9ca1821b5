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

func sized(silhouette scene.Silhouette, mov army.Inches) change {
	return func(p *army.Profile) { p.Silhouette, p.MOV = silhouette, [2]army.Inches{mov, mov} }
}

// markAt is the place of firingRange's mark.
func markAt(changes ...change) scenario.Trooper { return rifleman("mark", 24, 16, -90, changes...) }

// facingGunner is firingRange with any troopers for a mark and its allies.
func facingGunner(t *testing.T, gunner change, orange ...scenario.Trooper) *scenario.Script {
	t.Helper()
	return scenario.Table{
		Blue:    []scenario.Trooper{rifleman("gunner", 24, 10, 90, gunner), rifleman("chief", 2, 2, -135)},
		Orange:  append(orange, rifleman("boss", 46, 46, 45)),
		Without: []engine.RuleID{rules.AlertID},
	}.Start(t)
}

func TestExampleOfTransmutationX(t *testing.T) {
	s := facingGunner(t, vita(1), markAt(vita(3)).Becoming("2", sized(scene.S5, 6)))
	s.Activate("gunner").Idle().React().Fire(s.Shot("mark", 3)).Dice(1, 2, 3).Dice(20, 20, 1)
	assert.Zero(t, s.Trooper("mark").Profile, "the Guts Roll comes first")
	s.Guts(rules.RollGuts).Dice(1)
	assert.Equal(t, [2]int{1, 2}, [2]int{s.Trooper("mark").Profile, s.Trooper("mark").Wounds})
	assert.Equal(t, scene.S5, s.Figure("mark").Silhouette)
	assert.Empty(t, s.Open().Turn.Clouds)
}

func TestExampleOfAnEscapeSystem(t *testing.T) {
	s := facingGunner(t, vita(1), markAt(structure(3), sized(scene.S7, 6)).Becoming("Escape System -2", sized(scene.S2, 4)))
	s.Afflict("mark", rules.StunnedID, rules.ImmobilizedBID)
	s.Activate("gunner").Idle().React().Fire(s.Shot("mark", 3)).Dice(1, 2, 3).Dice(20, 20, 1)
	assert.Equal(t, scene.S2, s.Figure("mark").Silhouette)
	assert.Equal(t, []engine.RuleID{rules.StunnedID, rules.ImmobilizedBID}, states(s, "mark"))
	assert.Equal(t, []engine.Cloud{{Focus: scenario.At(24, 16), Reflective: true}}, s.Open().Turn.Clouds)
}

func TestExampleOfTransmutationWIP(t *testing.T) {
	s := facingGunner(t, vita(1), markAt().Becoming("WIP-3", func(p *army.Profile) { p.BS = 15 }))
	s.Activate("gunner").Idle().Picks(rules.TryRoll)
	assert.Equal(t, [2]int{9, 1}, rollDue(s))
	s.Dice(9).React(s.Shoots("mark")).Idle()
	assert.Equal(t, [2]int{18, 1}, rollDue(s))
	assert.Equal(t, 1, s.Dice(20).Trooper("mark").Profile)
	assert.Zero(t, s.EndTurn().Trooper("mark").Profile)
}

func TestChangingToMove(t *testing.T) {
	for trigger, first := range map[string]change{"Auto": sized(scene.S2, 4), "Hatching": sized(scene.S0, 0)} {
		s := facingGunner(t, vita(1), markAt(first).Becoming(trigger, sized(scene.S2, 8))).EndTurn().Activate("mark")
		s.Pick(engine.Option{ID: rules.ChangeForm, Trooper: s.ID("mark"), Number: 1})
		s.Refused(engine.Forbidden, s.Skill(rules.IdleID))
		s.Move(scenario.At(32, 16))
		assert.Equal(t, scenario.At(32, 16), s.Figure("mark").At, trigger)
	}
}

func TestASeedHatchesByDodging(t *testing.T) {
	s := facingGunner(t, vita(1), markAt(sized(scene.S0, 0)).Becoming("Hatching", sized(scene.S2, 4)))
	s.Activate("gunner").Idle().React(s.Dodges("mark")).Idle().Dice(1)
	assert.Equal(t, scene.S2, s.Figure("mark").Silhouette)
	assert.Positive(t, scenario.Asked[engine.ChooseRoute](s).Allowance)
}

func TestALargerFormFindsRoomOrIsPinned(t *testing.T) {
	grown := func(walls ...scene.Piece) *scenario.Script {
		mark := markAt(vita(2)).Becoming("1", sized(scene.S5, 4))
		return scenario.Table{Scenery: walls, Blue: []scenario.Trooper{rifleman("chief", 2, 2, 0)}, Orange: []scenario.Trooper{mark, rifleman("boss", 46, 46, 45)}}.Start(t).Hurt("mark", 1)
	}
	west, east := scenario.Block(22, 10, 23.5, 20, 100), scenario.Block(24.5, 10, 26, 20, 100)
	s := grown(west)
	assert.Greater(t, s.Figure("mark").At.X(), scenario.At(24, 16).X())
	assert.Empty(t, states(s, "mark"))
	s = grown(west, east).EndTurn().Activate("mark").Idle()
	s.Give(s.Skill(rules.DodgeID)).Dice(1)
	assert.Equal(t, []engine.RuleID{rules.WedgedID, rules.ImmobilizedAID}, states(s, "mark"), "no Dodge frees it")
	s.Give(engine.Correction{Trooper: s.ID("mark"), Pose: &scene.Pose{At: scenario.At(30, 30)}}).EndTurn()
	assert.Empty(t, states(s, "mark"))
	assert.Equal(t, scene.S5, s.Figure("mark").Silhouette)
}

func symbiotic(t *testing.T, gunner change) *scenario.Script {
	t.Helper()
	s := facingGunner(t, gunner, markAt(vita(9)).Becoming("8"), rifleman("kaeltar", 44, 46, 45, scenario.Having(rules.SymbioMateID, "2")))
	s.Pick(engine.Option{Trooper: s.ID("mark")})
	require.Equal(t, []engine.RuleID{rules.SymbioMateID}, states(s, "mark"), "and it cannot take the second")
	return s
}

func TestExampleOneOfASymbioMate(t *testing.T) {
	s := symbiotic(t, allOf(scenario.Armed("vulkan-shotgun"), scenario.Armed("forward-observer"), scenario.Armed("zapper"))).Hurt("kaeltar", 2)
	hacked := harmTo(s, engine.Attack{Weapon: "zapper", Comms: true})
	assert.Equal(t, [2]int{9, 2}, [2]int{hacked.Hit[0].Check.Base, len(hacked.Hit)}, "BTS 9, without the Immunity")
	assert.NotEmpty(t, harmTo(s, engine.Attack{Weapon: "forward-observer"}).States)

	land(s, "vulkan-shotgun", dice.Success)
	assert.Equal(t, []string{"1 on ARM 15"}, savesToRoll(s))
	assert.Empty(t, harmTo(s, engine.Attack{Weapon: "forward-observer"}).States, "in an Order in which it is used")
	s.Dice(20).Guts(rules.RollGuts).Dice(1)
	assert.Empty(t, states(s, "mark"))
}

func TestExampleTwoOfASymbioMate(t *testing.T) {
	s := symbiotic(t, allOf(scenario.Having(rules.BSAttackID, "AP", "DA"), scenario.Armed("adhesive-launcher-rifle")))
	assert.NotEmpty(t, harmTo(s, engine.Attack{Weapon: "adhesive-launcher-rifle"}).States, "PARA is saved on PH")
	s.Activate("gunner").Idle().React().Fire(s.Shot("mark", 3)).Dice(1, 2, 15)
	assert.Equal(t, []string{"4 on ARM 16"}, savesToRoll(s))
}

func TestRemDriver(t *testing.T) {
	s := facingGunner(t, vita(1), markAt(machine), rifleman("driver", 44, 46, 45, scenario.Having(rules.RemDriverID, "BS=14", "+5 CC")))
	driven := s.Pick(engine.Option{Trooper: s.ID("mark")}).Open().Profile(s.ID("mark"))
	assert.Equal(t, [2]int{14, 18}, [2]int{driven.BS, driven.CC})
	s.Hurt("driver", 1).Activate("chief").Idle().React().Idle()
	assert.Equal(t, 12, s.Open().Profile(s.ID("mark")).BS)
}

func TestTAGComsDoNotAddUp(t *testing.T) {
	link := func(name string, x float64, mods string) scenario.Trooper {
		return rifleman(name, x, 46, 45, scenario.Having(rules.TAGComID, mods))
	}
	tag := markAt(func(p *army.Profile) { p.Type = army.TAG })
	s := facingGunner(t, vita(1), tag, link("one", 42, "Dodge (PH+3), GizmoKit (PH+1)"), link("two", 44, "Dodge (PH+1), GizmoKit (PH+1)"))
	on := func(skill engine.RuleID) int {
		return s.Open().Modified(engine.Attempt{Trooper: s.ID("mark"), Skill: skill, Check: dice.Check{Attribute: dice.PH, Base: 10}, Dice: 1}).Check.Value()
	}
	s.Hurt("one", 1).Activate("chief")
	assert.Equal(t, [2]int{11, 11}, [2]int{on(rules.DodgeID), on(rules.GizmoKitID)})
	s.Idle().React().Idle().Hurt("one", 0).Activate("chief")
	assert.Equal(t, [2]int{13, 11}, [2]int{on(rules.DodgeID), on(rules.GizmoKitID)})
}

func TestMorphoScan(t *testing.T) {
	scan := func(resets bool) *scenario.Script {
		s := facingGunner(t, scenario.Having(rules.MorphoScanID), markAt(armoured, sized(scene.S2, 6))).Activate("gunner").Idle()
		if reset := (engine.Declaration{Trooper: s.ID("mark"), Skill: rules.ResetID, Against: s.FigureID("gunner")}); resets {
			s.React(reset)
		} else {
			s.React()
		}
		return s.Give(engine.Declare{Declarations: s.Open().Drafts(s.ID("gunner"), rules.MorphoScanID, "")})
	}
	s := scan(false)
	copied := s.Open().Profile(s.ID("gunner"))
	assert.Equal(t, []int{6, 12, 1}, []int{int(copied.MOV[0]), copied.PH, copied.ARM})
	s.Activate("gunner").Idle().React()
	assert.False(t, scenario.Asked[engine.ChooseSkill](s).Choices[0].Offer(rules.MorphoScanID).Useful(), "once a game")

	s = scan(true)
	assert.Equal(t, [2]int{3, 1}, rollDue(s))
	assert.Empty(t, states(s.Dice(2), "gunner"))
}

func TestBaggageAndReload(t *testing.T) {
	unloaded := func(porter float64) *scenario.Script {
		s := scenario.Table{
			Blue: []scenario.Trooper{
				rifleman("gunner", 24, 10, 90, scenario.Armed("panzerfaust")), rifleman("porter", 24, porter, -90, scenario.Having(rules.BaggageID)), rifleman("chief", 2, 2, -135),
			},
			Orange: []scenario.Trooper{markAt(), rifleman("boss", 46, 46, 45)}, Strict: true, Without: scenario.Aftermath,
		}.Start(t)
		for range 2 {
			s.Activate("gunner").Idle().React().Give(volley(s, "panzerfaust")).Dice(20)
		}
		require.Equal(t, []engine.RuleID{rules.UnloadedID}, states(s, "gunner"))
		return s
	}
	for porter, near := range map[float64]bool{1.1: true, 0.9: false} {
		s := unloaded(porter).Activate("gunner").Idle().React()
		s.Give(s.Skill(rules.ReloadID))
		for _, s := range []*scenario.Script{s, unloaded(porter).EndTurn()} {
			assert.Equal(t, near, len(s.Trooper("gunner").Spent)+len(states(s, "gunner")) == 0)
		}
	}
}

func TestASeedsMarkerIsS2AndHatchesAsItMoves(t *testing.T) {
	seed := markAt(sized(scene.S0, 0), scenario.Having(rules.CamouflageID)).Becoming("Hatching", sized(scene.S2, 4))
	s := facingGunner(t, vita(1), seed)
	assert.Equal(t, scene.S2, s.Figure("mark").Silhouette)
	assert.True(t, s.Figure("mark").Marker)
	s.EndTurn().Activate("mark").Move(scenario.At(28, 16))
	assert.False(t, s.Figure("mark").Marker)
	assert.Equal(t, 1, s.Trooper("mark").Profile)
}
