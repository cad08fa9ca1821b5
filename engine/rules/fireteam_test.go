package rules_test

import (
	"fmt"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/los"
	"firelane/scene"
)

type spots = map[string]mgl64.Vec3

// rank is troopers of one Unit, 1.5" apart and numbered from 1, facing the middle of the table.
func rank(prefix string, n int, y float64, changes ...func(*army.Profile)) (troopers []scenario.Trooper) {
	facing := scene.Degrees(90)
	if y > 20 {
		facing = -90
	}
	for i := range n {
		troopers = append(troopers, rifleman(fmt.Sprint(prefix, i+1), 20+1.5*float64(i), y, facing, append(changes, scenario.Of("Line"))...))
	}
	return troopers
}

// linked has both armies in the best Fireteams that they can form.
func linked(blue, orange []scenario.Trooper) scenario.Table {
	return scenario.Table{Blue: blue, Orange: orange, Without: scenario.Aftermath, Agreed: scenario.Linking("Line", "Other")}
}

func linkedApart(blue ...scenario.Trooper) scenario.Table {
	table := apart(blue...)
	table.Agreed = scenario.Linking("Line", "Other")
	return table
}

func strikeDown(s *scenario.Script, name string, state engine.RuleID) {
	correction := engine.Correction{Trooper: s.ID(name), Enters: state}
	if wounds, fells := map[engine.RuleID]int{rules.UnconsciousID: 1, rules.DeadID: 2}[state]; fells {
		correction.Enters, correction.Wounds = "", &wounds
	}
	s.Give(correction)
}

// rollOf is a trooper's first attempt among those due.
func rollOf(t *testing.T, s *scenario.Script, name string) engine.Attempt {
	t.Helper()
	for _, contest := range scenario.Asked[engine.RollDice](s).Contests {
		for _, a := range contest.Attempts {
			if a.Trooper == s.ID(name) {
				return a
			}
		}
	}
	require.Fail(t, name+" does not roll")
	return engine.Attempt{}
}

func TestExampleFireteamOrderSequence(t *testing.T) {
	s := linked(rank("z", 5, 10), squad(rifleman("foe", 23, 22, -90))).Start(t)
	s.Activate("z3")
	assert.Equal(t, []string{"z3", "z1", "z2", "z4", "z5"}, s.Activated())
	s.March(spots{"z3": at(23, 12), "z5": at(26, 12)})
	choices := scenario.Asked[engine.ChooseReactions](s).Choices
	require.Len(t, choices, 1, "one ARO against the whole team")
	assert.Len(t, choices[0].Grounds, 5)
	s.React(s.At("z5", s.Shoots("foe")))
	s.Refused(engine.Forbidden, declared(engine.Declaration{Trooper: s.ID("z5"), Skill: rules.BSAttackID}))
	s.Fire(s.Shot("foe", 3))
	assert.ElementsMatch(t, [][]string{{"z3 3 x BS 16"}, {"foe 1 x BS 15"}}, contestsDue(s))
	assert.Equal(t, 1, rollOf(t, s, "z3").Special())
	assert.Equal(t, 1, s.Open().Order.Declared(s.ID("z5"), rules.IdleID))
	assert.Len(t, s.Open().Turn.Orders, 5, "one Regular Order is gone, and the Lieutenant's is left")
}

func TestFireteamBonusesGoByTheLargestUnit(t *testing.T) {
	for level := 1; level <= 5; level++ {
		blue := rank("z", max(level, 2), 10)
		if level == 1 {
			blue[1].Unit = "Other"
		}
		table := linked(blue, squad(rifleman("foe", 23, 22, -90)))
		s := table.Start(t)
		s.Activate("z1").Idle().React().Fire(s.Shot("foe", 3))
		shot := rollOf(t, s, "z1")
		assert.Equal(t, []int{0, 1, 1, 1, 1}[level-1], shot.Special(), level)
		assert.Equal(t, []int{15, 15, 15, 16, 16}[level-1], shot.Check.Value(), level)
		assert.Equal(t, level == 5, s.Open().Uses(s.ID("z2"), rules.SixthSenseID))
		discover := s.Open().Modified(engine.Attempt{Trooper: s.ID("z1"), Skill: rules.DiscoverID, Dice: 1})
		assert.Equal(t, []int{0, 0, 3, 3, 3}[level-1], discover.Check.Value(), level)
		assert.Zero(t, discover.Special())
	}
}

func TestExampleFireteamMoveAndDodge(t *testing.T) {
	s := linked(rank("k", 3, 10), squad(rifleman("a", 18, 22, -90), rifleman("b", 26, 22, -90))).Start(t)
	s.Activate("k1").March(nil).React(s.Shoots("a"), s.At("k3", s.Shoots("b")))
	s.Give(s.Skill(rules.DodgeID))
	assert.ElementsMatch(t, [][]string{{"a 1 x BS 15", "k1 1 x PH 11"}, {"b 1 x BS 15", "k3 1 x PH 11"}, {"k2 1 x PH 11"}}, contestsDue(s))
}

func TestExampleFireteamClimbLeavesTheRestIdle(t *testing.T) {
	table := linkedApart(rank("z", 3, 10)...)
	table.Scenery = append(table.Scenery, scenario.Block(19, 10+base/2, 22, 14, 75))
	table.Blue[2].At = at(26, 7)
	s := table.Start(t)
	s.Activate("z3").Give(declared(engine.Declaration{Trooper: s.ID("z1"), Skill: rules.ClimbID}))
	for _, climber := range []string{"z1", "z2"} {
		question := scenario.Asked[engine.ChooseRoute](s)
		require.Equal(t, s.FigureID(climber), question.Figure)
		figure := s.Figure(climber)
		s.Give(engine.TakeRoute{Legs: s.Open().Ground(figure).Climb(figure.At.Vec2().Vec3(75), question.Allowance)})
		assert.Positive(t, s.Figure(climber).At.Z())
	}
	assert.Contains(t, scenario.Logged[engine.Declared](s), engine.Declared{Declaration: engine.Declaration{Trooper: s.ID("z3"), Skill: rules.IdleID}})
	scenario.Asked[engine.ChooseOrder](s)
}

func TestExampleFireteamJumpsTogether(t *testing.T) {
	s := linkedApart(rank("z", 3, 10)...).Start(t)
	s.Activate("z2").Give(s.Skill(rules.JumpID))
	for _, name := range []string{"z2", "z1", "z3"} {
		figure := s.Figure(name)
		legs, _ := s.Open().Ground(figure).Jump(figure.At.Add(at(0, 3)), scenario.Asked[engine.ChooseRoute](s).Allowance)
		s.Give(engine.TakeRoute{Legs: legs})
		assert.InDelta(t, 13*scene.Inch, s.Figure(name).At.Y(), 1)
	}
	assert.Equal(t, []string{"z2", "z1", "z3"}, s.Teammates("z1"))
}

func TestExampleBreakingCoherencyAndRejoining(t *testing.T) {
	blue := rank("z", 3, 10)
	blue[1].At, blue[2].At = at(14, 10), at(26, 10)
	table := linkedApart(blue...)
	table.Strict = true
	s := table.Start(t)
	s.Activate("z2")
	assert.Len(t, s.Activated(), 3, "nothing is measured before the first skill")
	s.March(spots{"z2": at(18, 10)})
	assert.Equal(t, []string{"z2", "z1"}, s.Activated())
	s.Idle()
	assert.Empty(t, s.Teammates("z3"))
	s.Give(engine.EndTurn{})
	assert.Equal(t, []string{"z2", "z1", "z3"}, s.Teammates("z3"))
}

func TestCoherencyIsCheckedAsTheOrderEnds(t *testing.T) {
	s := linkedApart(rank("z", 2, 10)...).Start(t)
	s.Activate("z1").March(spots{"z1": at(16, 10), "z2": at(25.5, 10)})
	assert.Len(t, s.Teammates("z1"), 2)
	s.Idle()
	assert.Empty(t, s.Open().Teams, "one member is no team")
}

func TestExampleFireteamARO(t *testing.T) {
	start := func() *scenario.Script {
		s := linked(squad(rifleman("foe", 23, 10, 90)), rank("z", 5, 22)).Start(t)
		return s.Activate("foe").Idle()
	}
	s := start()
	s.React(s.Dodges("z1"), s.Dodges("z2"), s.Dodges("z3"), s.Dodges("z4"), s.Shoots("z5")).Idle()
	assert.Empty(t, s.Teammates("z5"))
	assert.Zero(t, rollOf(t, s, "z5").Special())
	assert.Equal(t, 15, rollOf(t, s, "z5").Check.Value())

	s = start()
	s.React(s.Shoots("z1"), s.Shoots("z2"), s.Shoots("z3"), s.Shoots("z4"), s.Dodges("z5")).Idle()
	assert.Equal(t, 16, rollOf(t, s, "z2").Check.Value())
	assert.Equal(t, 10, rollOf(t, s, "z5").Check.Value())
	assert.False(t, s.Open().Uses(s.ID("z2"), rules.SixthSenseID))
}

func TestExampleFireteamAROWithAndWithoutAMajority(t *testing.T) {
	table := linked(squad(rifleman("foe", 23, 10, 90)), rank("z", 5, 22))
	s := table.Start(t)
	s.Activate("foe").Idle().React(s.Shoots("z2"), s.Shoots("z3"), s.Dodges("z4"))
	assert.Equal(t, []string{"z1", "z2", "z3", "z5"}, s.Teammates("z1"))

	s = table.Start(t)
	s.Activate("foe").Idle().React(s.Shoots("z2"), s.Shoots("z3"), s.Dodges("z4"), s.Dodges("z5")).Pick(engine.Option{ID: engine.OptionID(rules.DodgeID)})
	assert.Equal(t, []string{"z1", "z4", "z5"}, s.Teammates("z1"))

	s = table.Start(t)
	s.Activate("foe").Idle().React(s.Dodges("z1"), s.Shoots("z2"), s.Shoots("z3"))
	assert.Empty(t, s.Open().Teams, "the Leader differed")
}

func TestExampleFireteamInCloseCombat(t *testing.T) {
	round := func(side string) []scenario.Trooper {
		fencer := []func(*army.Profile){scenario.Fencing(14), scenario.Of("Line")}
		return squad(rifleman(side+"1", 24, 24-base, 90, fencer...), rifleman(side+"2", 24-base, 24, 0, fencer...), rifleman(side+"3", 24+base, 24, 180, fencer...))
	}
	lone := squad(rifleman("foe", 24, 24, -90, scenario.Fencing(20)))
	s := linked(round("z"), lone).Start(t)
	s.Activate("z1").Idle().React(s.Strikes("foe")).Assault("foe")
	assert.Equal(t, [][]string{{"foe 1 x CC 20", "z1 3 x CC 14"}}, contestsDue(s))

	s = linked(lone, round("z")).Start(t)
	s.Activate("foe").Idle()
	s.Refused(engine.Forbidden, engine.React{Declarations: []engine.Declaration{s.Strikes("z2")}})
	s.React(s.Strikes("z1")).Idle()
	assert.Equal(t, [][]string{{"z1 3 x CC 14"}}, contestsDue(s))
}

func TestExampleFireteamConfrontation(t *testing.T) {
	s := linked(rank("z", 5, 10, scenario.Armed("heavy-machine-gun")), rank("f", 5, 22)).Start(t)
	s.Activate("z1").March(nil).React(s.Shoots("f1"), s.At("z2", s.Shoots("f2")))
	favoured := s.Shot("f2", 1)
	favoured.Special = true
	s.Give(s.Attack("heavy-machine-gun", 0, s.Shot("f1", 3), favoured))
	assert.ElementsMatch(t, [][]string{{"f1 1 x BS 16", "z1 3 x BS 13"}, {"f2 1 x BS 16"}, {"z1 1 x BS 13"}}, contestsDue(s))
	assert.Zero(t, rollOf(t, s, "z1").Special(), "the extra die went to the other target")
	assert.Equal(t, 1, rollOf(t, s, "f2").Special())
}

func TestExampleFireteamOutlivesAMemberButNotItsLeader(t *testing.T) {
	s := linkedApart(rank("z", 4, 10)...).Start(t)
	strikeDown(s, "z2", rules.UnconsciousID)
	s.Activate("z3")
	assert.Equal(t, []string{"z3", "z1", "z4"}, s.Activated())
	s.Idle().Idle()
	strikeDown(s, "z3", rules.IsolatedID)
	assert.Empty(t, s.Open().Teams)
}

func TestNumberTwoTakesOver(t *testing.T) {
	blue := rank("z", 3, 10)
	scenario.Having(rules.NumberTwoID)(&blue[2].Profiles[0])
	s := linkedApart(blue...).Start(t)
	strikeDown(s, "z1", rules.UnconsciousID)
	assert.Equal(t, []string{"z3", "z2"}, s.Teammates("z2"))
}

func TestWhichOrdersKeepAMemberInItsFireteam(t *testing.T) {
	for kind, stays := range map[engine.OrderKind]bool{engine.TacticalOrder: true, engine.LieutenantOrder: false, engine.IrregularOrder: false, engine.ImpetuousOrder: false} {
		blue := rank("z", 3, 10)
		blue[2].Irregular = kind == engine.IrregularOrder
		if skill, needed := map[engine.OrderKind]engine.RuleID{engine.TacticalOrder: rules.TacticalAwarenessID, engine.ImpetuousOrder: rules.ImpetuousID}[kind]; needed {
			scenario.Having(skill)(&blue[2].Profiles[0])
		}
		if blue[2].Irregular {
			scenario.Leading(&blue[0].Profiles[0])
		}
		s := linkedApart(blue...).Start(t)
		s.Give(s.Order("z3", kind))
		assert.Equal(t, stays, len(s.Activated()) == 3, kind)
		assert.Equal(t, stays, len(s.Teammates("z1")) == 3, kind)
	}
}

func TestCreatingAFireteamTakesACommandTokenAndEndsSuppressiveFire(t *testing.T) {
	blue := append(rank("z", 3, 10), rifleman("far", 40, 10, 90, scenario.Of("Line")), rifleman("odd", 18, 10, 90))
	s := linkedApart(blue...).Start(t)
	s.Activate("z1").Give(declared(engine.Declaration{Trooper: s.ID("z1"), Skill: rules.SuppressiveFireID, Weapon: "combi-rifle"}))
	require.Empty(t, s.Open().Teams)
	duo := func(names ...string) engine.FormTeam {
		return engine.FormTeam{Kind: "Line", Type: army.Duo, Members: s.IDs(names...)}
	}
	s.Refused(engine.Incoherent, duo("z1", "far"))
	s.Refused(engine.NotOnChart, duo("z1", "odd"))
	s.Refused(engine.AlreadyInTeam, duo("z1", "z1"))
	s.Give(duo("z1", "z2"))
	assert.Equal(t, 3, s.Open().CommandTokens(engine.PlayerOne))
	assert.False(t, s.Trooper("z1").Marked(rules.SuppressiveFireID))
	s.Refused(engine.AlreadyInTeam, duo("z3", "z2"))
	for range 3 {
		s.Give(engine.Disband{Member: s.ID("z2")}).Give(duo("z3", "z2"))
	}
	s.Give(engine.Disband{Member: s.ID("z2")}).Refused(engine.NoCommandToken, duo("z3", "z2"))
}

func TestAChartLimitsTheFireteamsOfEachType(t *testing.T) {
	s := linkedApart(rank("z", 4, 10)...).Start(t)
	first := engine.FormTeam{Kind: "Line", Type: army.Duo, Members: s.IDs("z1", "z2"), Replacing: s.IDs("z1")}
	second := engine.FormTeam{Kind: "Line", Type: army.Duo, Members: s.IDs("z3", "z4")}
	s.Give(first).Refused(engine.TooManyTeams, second)
	second.Replacing = s.IDs("z2")
	s.Give(second)
	assert.Equal(t, []engine.Team{second.Team()}, s.Open().Teams)
}

func TestFTMaster(t *testing.T) {
	master := func(changes func([]scenario.Trooper), brackets ...string) *scenario.Script {
		blue := rank("z", 3, 10)
		scenario.Having(rules.FTMasterID, brackets...)(&blue[2].Profiles[0])
		changes(blue)
		return linkedApart(blue...).Start(t)
	}
	s := master(func(blue []scenario.Trooper) { blue[0].Irregular = true })
	s.Refused(engine.NoSuchOrder, s.Order("z1", engine.IrregularOrder))
	assert.Zero(t, s.Open().TeamTether(s.Open().Teams[0]).Slack)

	s = master(func([]scenario.Trooper) {})
	s.Activate("z1").March(spots{"z1": at(16, 10), "z3": at(26.5, 10)}).Idle()
	assert.Len(t, s.Teammates("z3"), 3, `9.5" is within 8" + 2"`)

	s = master(func([]scenario.Trooper) {}, "Line")
	strikeDown(s, "z3", rules.DeadID)
	assert.Empty(t, s.Open().Teams)
}

func TestRetreatCancelsAFireteam(t *testing.T) {
	table := linkedApart(rank("z", 3, 10)...)
	table.Retreats = true
	s := table.Start(t)
	assert.Equal(t, []engine.TeamCancelled{{Leader: s.ID("z1"), Rule: rules.RetreatID}}, scenario.Logged[engine.TeamCancelled](s))
}

func TestAFollowerKeepsUpAndTakesCover(t *testing.T) {
	table := linked(rank("z", 2, 10), squad(rifleman("foe", 22, 34, -90)))
	table.Scenery = []scene.Piece{scenario.Block(21.2, 13.9, 24, 14.2, 20)}
	s := table.Start(t)
	s.Activate("z1").Give(s.Skill(rules.MoveID)).Give(s.Route(at(20, 12.5)))
	view := s.Open()
	route := rules.FollowingRoute(&view.Situation, scenario.Asked[engine.ChooseRoute](s), s.ID("z1"), view.Route(s.Figure("z1")))
	s.Give(engine.TakeRoute{Legs: route.Legs})
	assert.Equal(t, los.PartialCover, seenBy(s, "foe", "z2").Cover)
}

func TestWhoCannotBeInAFireteam(t *testing.T) {
	for _, skill := range []engine.RuleID{rules.InfiltrationID, rules.ParachutistID, rules.CombatJumpID, rules.CamouflageID} {
		blue := rank("z", 3, 10)
		scenario.Having(skill)(&blue[1].Profiles[0])
		s := linkedApart(blue...).Start(t)
		assert.Equal(t, []string{"z1", "z3"}, s.Teammates("z1"), skill)
	}
}

func TestExampleOnlyTheFireteamLeaderHacksAndHasNoBonus(t *testing.T) {
	s := linked(rank("f", 5, 10, scenario.Hacking(rules.HackingDeviceID)), squad(rifleman("foe", 22, 16, 90))).Start(t)
	s.Activate("f2").March(nil).React().Hack(rules.SpotlightID, s.Shot("foe", 2))
	assert.Equal(t, [][]string{{"f2 2 x WIP 13"}}, contestsDue(s))
	assert.Zero(t, rollOf(t, s, "f2").Special())
}

func TestExampleAFireteamsParamedicShootsItsKitWithTheSpecialDie(t *testing.T) {
	s := linkedApart(rank("f", 5, 10, scenario.Having(rules.ParamedicID))...).Start(t)
	strikeDown(s, "f5", rules.UnconsciousID)
	s.Activate("f2").March(nil).Give(declared(s.Open().Drafts(s.ID("f2"), rules.MediKitID, "")[0]))
	assert.Len(t, contestsDue(s), 1, "the other Paramedics are Idle")
	assert.Equal(t, 1, rollOf(t, s, "f2").Special())
}
