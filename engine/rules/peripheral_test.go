package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
)

// peripheral belongs to the trooper called "owner".
func peripheral(name string, kind rules.PeripheralKind, x, y float64) scenario.Trooper {
	return rifleman(name, x, y, 90, scenario.Having(rules.PeripheralID, string(kind))).CountingAs("owner")
}

func owner(changes ...func(*army.Profile)) scenario.Trooper {
	return rifleman("owner", 20, 10, 90, changes...)
}

func chief() scenario.Trooper { return rifleman("chief", 2, 2, -90, scenario.Leading) }

func twoFoes(blue ...scenario.Trooper) scenario.Table {
	return scenario.Table{Blue: append(blue, chief()), Orange: squad(rifleman("a", 20, 22, -90), rifleman("b", 24, 22, -90)), Without: scenario.Aftermath}
}

func TestExamplePeripheralSynchronized(t *testing.T) {
	s := twoFoes(owner(), peripheral("bot", rules.Synchronized, 22, 10)).Start(t)
	assert.Len(t, s.Open().Turn.Orders, 3, "the Peripheral brings none")
	s.Activate("owner").March(spots{"bot": at(24, 10)}).React(s.Shoots("a"), s.At("bot", s.Shoots("b")))
	s.Fire(s.Shot("a", 3)).Fire(s.Shot("b", 3))
	assert.Equal(t, [][]string{{"a 1 x BS 15", "owner 3 x BS 15"}, {"b 1 x BS 15", "bot 3 x BS 15"}}, contestsDue(s))
}

func TestExampleFireteamAROAgainstAControllerAndItsPeripheral(t *testing.T) {
	s := linked(squad(owner(), peripheral("bot", rules.Synchronized, 26, 10), chief()), rank("z", 5, 22)).Start(t)
	s.Activate("owner").March(nil).React(s.Shoots("z1"), s.Shoots("z2"), s.Shoots("z3"), s.At("bot", s.Shoots("z4")), s.At("bot", s.Shoots("z5")))
	s.Fire(s.Shot("z1", 3)).Fire(s.Shot("z2", 3))
	assert.Len(t, s.Teammates("z1"), 5)
	assert.Contains(t, contestsDue(s), []string{"z1 1 x BS 16", "owner 3 x BS 15"})
	assert.Contains(t, contestsDue(s), []string{"z2 1 x BS 16"})
}

func TestAPeripheralIsDisconnectedWhileItsLinkIsBroken(t *testing.T) {
	s := apart(owner(), peripheral("bot", rules.Synchronized, 26, 10), chief()).Start(t)
	disconnected := func() bool { return s.Trooper("bot").Marked(rules.DisconnectedID) }
	s.Activate("owner").March(spots{"bot": at(30, 10)}).Idle()
	assert.True(t, disconnected())
	assert.Equal(t, 20, rules.VictoryPoints(&s.View(engine.PlayerOne.Private()).Situation, engine.PlayerOne))
	s.Refused(engine.CannotAct, s.Order("bot", engine.RegularOrder))
	s.Activate("owner").March(spots{"owner": at(24, 10)}).Idle()
	assert.False(t, disconnected())
	strikeDown(s, "owner", rules.IsolatedID)
	assert.True(t, disconnected())
}

func TestAControllerAndItsPeripheralsDeclareOneARO(t *testing.T) {
	orange := squad(owner(), peripheral("one", rules.Servant, 22, 10), peripheral("two", rules.Servant, 24, 10), chief())
	s := scenario.Table{Blue: squad(rifleman("foe", 22, 22, -90)), Orange: orange}.Start(t)
	s.Activate("foe").Idle()
	s.Refused(rules.NotTheSameARO, engine.React{Declarations: []engine.Declaration{s.Shoots("owner"), s.Dodges("one")}})
	s.Refused(rules.OneServant, engine.React{Declarations: []engine.Declaration{s.Dodges("one"), s.Dodges("two")}})
	s.React(s.Dodges("owner"), s.Dodges("two"))
}

func TestAServantCarriesItsControllersDoctor(t *testing.T) {
	s := apart(owner(scenario.Having(rules.DoctorID)), peripheral("one", rules.Servant, 22, 10), peripheral("two", rules.Servant, 40, 10), rifleman("patient", 43, 10, 90), chief()).Start(t)
	strikeDown(s, "patient", rules.UnconsciousID)
	s.Activate("owner").Pick(engine.Option{Trooper: s.ID("two")})
	assert.Equal(t, []string{"owner", "two"}, s.Activated())
	s.March(spots{"two": at(43-base, 10)})
	s.Give(declared(s.Open().Drafts(s.ID("owner"), rules.DoctorID, "")[0])).Dice(5)
	assert.False(t, s.Trooper("patient").Marked(rules.UnconsciousID))
}

func TestAControlUnitFollowsItsSpearhead(t *testing.T) {
	s := twoFoes(owner(), peripheral("one", rules.Control, 30, 10), peripheral("two", rules.Control, 24, 10), peripheral("three", rules.Control, 36, 10)).Start(t)
	s.Activate("two")
	assert.Len(t, s.Activated(), 4)
	s.Idle()
	assert.True(t, s.Trooper("three").Marked(rules.DisconnectedID), "it is too far from the new Spearhead")
	s.React().Fire(s.Shot("b", 3)).Fire(s.Shot("a", 3))
	assert.Equal(t, [][]string{{"two 3 x BS 15"}, {"owner 3 x BS 15"}}, contestsDue(s))
}

func TestCyberplugWorksOnePeripheralAndLeavesTheOtherAutonomous(t *testing.T) {
	plug := func(name string, x float64) scenario.Trooper {
		trooper := peripheral(name, rules.Plugged, x, 10)
		trooper.Profiles = append(trooper.Profiles, trooper.Profiles[0])
		trooper.Profiles[1].BS = 9
		return trooper
	}
	table := twoFoes(owner(scenario.Having(rules.CyberplugID)), plug("one", 22), plug("two", 24))
	s := table.Start(t)
	s.Activate("two").Idle().React().Fire(s.Shot("b", 3))
	assert.Equal(t, []string{"two"}, s.Activated())
	assert.Equal(t, [][]string{{"two 3 x BS 12"}}, contestsDue(s))

	s = table.Start(t)
	s.Activate("owner").Pick(engine.Option{Trooper: s.ID("two")}).Idle().React().Fire(s.Shot("b", 3))
	assert.Equal(t, [][]string{{"two 3 x BS 15"}}, contestsDue(s))
	assert.Equal(t, 2, s.Open().Order.Declared(s.ID("owner"), rules.IdleID))
	assert.Equal(t, 9, s.Open().Profile(s.ID("one")).BS)

	s = table.Start(t)
	strikeDown(s, "owner", rules.UnconsciousID)
	s.Activate("two").Idle().React().Idle()
	assert.True(t, s.Open().Fighting(s.ID("one")))
	assert.Equal(t, 9, s.Open().Profile(s.ID("one")).BS)
}

func bodies(changes ...func(*army.Profile)) []scenario.Trooper {
	jumps := scenario.Having(rules.JumperID)
	return squad(rifleman("mk1", 20, 10, 90, append(changes, jumps)...), rifleman("mk2", 24, 10, 90, jumps).CountingAs("mk1"), rifleman("mk5", 28, 10, 90, jumps).CountingAs("mk1"))
}

func TestExampleJumperInTheActiveTurn(t *testing.T) {
	s := apart(append(bodies(), chief())...).Start(t)
	assert.Len(t, s.Open().Turn.Orders, 3, "one for all the Proxies")
	for _, name := range []string{"mk2", "mk5"} {
		assert.Equal(t, []string{name}, s.Activate(name).Activated())
		s.Idle().Idle()
	}
	assert.True(t, s.Trooper("mk5").Marked(rules.ActiveProxyID))
	assert.False(t, s.Trooper("mk2").Marked(rules.ActiveProxyID))
}

func TestExampleJumperInTheReactiveTurn(t *testing.T) {
	s := scenario.Table{Blue: squad(rifleman("foe", 22, 22, -90)), Orange: append(bodies(), chief())}.Start(t)
	s.Activate("foe").Idle()
	s.Refused(rules.OneProxy, engine.React{Declarations: []engine.Declaration{s.Shoots("mk2"), s.Shoots("mk5")}})
	s.React(s.Shoots("mk2"), s.Dodges("mk5"))
	assert.True(t, s.Trooper("mk2").Marked(rules.ActiveProxyID))
}

func TestAJumperLeadsWhileAnyProxyStands(t *testing.T) {
	s := apart(bodies(scenario.Leading)...).Start(t)
	strikeDown(s, "mk1", rules.DeadID)
	s.Give(s.Order("mk5", engine.LieutenantOrder)).Idle().Idle().Give(engine.EndTurn{}).Give(engine.EndTurn{})
	assert.False(t, s.Open().Turn.Under(rules.LossOfLieutenantID))
	assert.Len(t, s.Open().Turn.Orders, 2)
}

func TestExamplePeripheralAncillary(t *testing.T) {
	table := linkedApart(append(rank("z", 2, 8), owner(scenario.Of("Line")), peripheral("bot", rules.Ancillary, 0, 0), chief())...)
	s := table.Start(t)
	assert.Len(t, s.Teammates("owner"), 3, "an Ancillary that is not deployed bars nothing")
	s.Activate("owner").Idle().Give(declared(s.Open().Drafts(s.ID("owner"), rules.PlaceDeployableID, "")[0])).Give(scenario.Spot(at(20, 10+base)))
	assert.Empty(t, s.Teammates("owner"))
	assert.Equal(t, []string{"owner", "bot"}, s.Activate("owner").Activated())
}

func TestCybermaskCoversAHackersPeripherals(t *testing.T) {
	s := apart(owner(scenario.Hacking(rules.KillerHackingDeviceID)), peripheral("bot", rules.Synchronized, 22, 10), chief()).Start(t)
	s.Activate("owner").Give(s.Skill(rules.CybermaskID))
	assert.True(t, s.Trooper("bot").Marked(rules.ImpersonationTwoID))
}
