package rules_test

import (
	"fmt"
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

// staff has an aide and a Lieutenant, out of the enemy's sight.
func staff(aide []change, leader ...change) scenario.Table {
	return apart(rifleman("aide", 10, 10, 90, aide...), rifleman("boss", 14, 10, 90, append(leader, scenario.Leading)...))
}

func knowing(rule engine.RuleID) []change {
	return []change{scenario.Having(rule)}
}

func ordersLeft(s *scenario.Script, kind engine.OrderKind, group int) (n int) {
	for _, token := range s.Own().Turn.Orders {
		if token.Kind == kind && (group == 0 || token.Group == group) {
			n++
		}
	}
	return n
}

func knockOut(s *scenario.Script, name string) *scenario.Script {
	return s.Give(engine.Correction{Trooper: s.ID(name), Wounds: new(1)})
}

func TestTheLieutenantsBrackets(t *testing.T) {
	s := staff(nil, scenario.Having(rules.LieutenantID, "+1 Order", "+1 Command Token")).Start(t)
	assert.Equal(t, 2, ordersLeft(s, engine.LieutenantOrder, 0))
	assert.Equal(t, 5, s.Open().CommandTokens(engine.PlayerOne))
	assert.Empty(t, s.Trooper("boss").Marks, "who leads is still secret")
}

func TestChainOfCommandTakesOverInSecretWithNoExtras(t *testing.T) {
	s := staff(knowing(rules.ChainOfCommandID), scenario.Having(rules.LieutenantID, "+1 Order")).Start(t)
	knockOut(s, "boss").EndTurn().EndTurn()
	assert.Empty(t, s.Open().Turn.Conditions)
	assert.Equal(t, 1, ordersLeft(s, engine.LieutenantOrder, 0))
	assert.Empty(t, s.Trooper("aide").Marks)
	assert.Empty(t, s.Open().Profile(s.ID("aide")).Rules)
	s.Give(s.Order("aide", engine.LieutenantOrder))
}

func TestChainOfCommandIsASpecialistUnlessItSaysOtherwise(t *testing.T) {
	s := staff(knowing(rules.ChainOfCommandID), scenario.Having(rules.ChainOfCommandID, "Non Specialist")).Start(t)
	assert.True(t, rules.Specialist(&s.Own().Situation, s.ID("aide")))
	assert.False(t, rules.Specialist(&s.Own().Situation, s.ID("boss")))
}

func TestAnNCOSpendsTheOrderOfAFallenLieutenantOfAnotherGroup(t *testing.T) {
	table := staff(knowing(rules.NCOID))
	table.Blue[0].Group = 2
	s := knockOut(table.Start(t), "boss").Command(rules.NCOID, "aide")
	s.Refused(engine.NotNow, s.Commanding(engine.PlayerOne, rules.NCOID, "aide"))
	s.Give(s.Order("aide", engine.TacticalOrder))
	assert.Empty(t, scenario.Logged[engine.Revealed](s))
}

func TestStrategos(t *testing.T) {
	assert.Equal(t, 1, staff(knowing(rules.Strategos1ID)).Deploying(t).Own().Prompt.Question.(engine.ChooseDeployment).Reserves, "only as Lieutenant")
	for _, level := range []engine.RuleID{rules.Strategos1ID, rules.Strategos2ID} {
		table := staff(nil, scenario.Having(level))
		assert.Equal(t, 2, table.Deploying(t).Own().Prompt.Question.(engine.ChooseDeployment).Reserves)
		assert.Equal(t, 3, ordersLeft(table.Start(t), engine.RegularOrder, 1))
	}
	s := staff(nil, scenario.Having(rules.Strategos2ID)).Start(t).Command(rules.Strategos2ID, "aide")
	assert.Equal(t, 2, s.Trooper("aide").Group)
	assert.Equal(t, 4, s.Open().CommandTokens(engine.PlayerOne))
	s.Refused(engine.NotNow, s.Commanding(engine.PlayerOne, rules.Strategos2ID, "boss"))
}

func TestInspiringLeadership(t *testing.T) {
	table := staff(nil, scenario.Having(rules.InspiringLeadershipID))
	table.Blue[0].Irregular, table.Retreats = true, true
	s := table.Start(t)
	assert.False(t, s.Open().Turn.Under(rules.RetreatID))
	assert.Equal(t, 2, ordersLeft(s, engine.RegularOrder, 1))
	assert.True(t, s.Open().Uses(s.ID("aide"), rules.CourageID))
	fork := *s.Game
	s.Give(engine.Activate{Troopers: []engine.TrooperID{s.ID("aide"), s.ID("boss")}, Order: engine.LieutenantOrder})
	assert.Equal(t, 4, s.Open().CommandTokens(engine.PlayerOne))
	assert.Equal(t, 2, ordersLeft(s, engine.RegularOrder, 1))

	s.Game = &fork
	assert.False(t, knockOut(s, "boss").Open().Uses(s.ID("aide"), rules.CourageID))
}

func TestMnemonicaPassesOnWIPAndCommand(t *testing.T) {
	table := outpost(scenario.Having(rules.MnemonicaID), scenario.Having(rules.LieutenantID, "+1 Order"), func(p *army.Profile) { p.WIP = 16 })
	table.Blue = append(table.Blue, rifleman("host", 8, 4, 90, scenario.Having(rules.CubeID)))
	s := table.Start(t).Activate("scout").Idle()
	s.React(s.Shoots("sentry")).Idle().Dice(1).Dice(20)
	assert.Equal(t, []engine.Option{{Trooper: s.ID("host")}, {ID: rules.NoMore}}, scenario.Asked[engine.ChooseOption](s).Options)
	s.Pick(engine.Option{Trooper: s.ID("host")})
	assert.True(t, s.Trooper("scout").Marked(rules.DeadID))
	assert.Equal(t, 16, s.Open().Profile(s.ID("host")).WIP)
	assert.False(t, s.Open().Uses(s.ID("host"), rules.CubeID))
	assert.False(t, s.Trooper("host").Marked(rules.LieutenantID), "that much is private")
	assert.Equal(t, 2, ordersLeft(s.EndTurn().EndTurn(), engine.LieutenantOrder, 0))
}

func TestOnlyTheFirstPlayerBuysAnExtraReserve(t *testing.T) {
	s := staff(nil).Deploying(t).Command(rules.ExtraReserveID, "")
	s.Refused(engine.NotNow, s.Commanding(engine.PlayerOne, rules.ExtraReserveID, ""))
	assert.Equal(t, 2, scenario.Logged[engine.Deployed](s.Confirm())[0].Reserves)
	s.Refused(engine.NotNow, s.Commanding(engine.PlayerTwo, rules.ExtraReserveID, ""))
}

// horde has so many Irregular and Regular troopers, in turn.
func horde(t *testing.T, n int, changes ...change) *scenario.Script {
	t.Helper()
	table := apart()
	for i := range n {
		trooper := rifleman(fmt.Sprint("n", i), 2+2*float64(i), 4, 90, changes...)
		trooper.Irregular = i < 3
		table.Blue = append(table.Blue, trooper)
	}
	return table.Start(t)
}

func TestTheSecondPlayerRemovesOrdersFromALargeArmy(t *testing.T) {
	cut := engine.Command{Player: engine.PlayerTwo, Rule: rules.CutOrdersID}
	horde(t, 10).Refused(engine.NotNow, cut)
	horde(t, 11).Activate("n5").Idle().Idle().Refused(engine.NotNow, cut)
	assert.Equal(t, 7, ordersLeft(horde(t, 11, knowing(rules.CounterintelligenceID)...).Give(cut), engine.RegularOrder, 1))
	s := horde(t, 11).Give(cut)
	assert.Equal(t, 6, ordersLeft(s, engine.RegularOrder, 1))
	s.Refused(engine.NotNow, engine.Command{Player: engine.PlayerTwo, Rule: rules.JamCommandID})
	assert.Equal(t, 2, s.Give(engine.Command{Player: engine.PlayerTwo, Rule: rules.SupplyID}).Open().CommandTokens(engine.PlayerTwo))
}

func TestTheSecondPlayerLimitsCommandTokens(t *testing.T) {
	for allowed, changes := range map[int][]change{1: nil, 2: knowing(rules.CounterintelligenceID)} {
		s := horde(t, 4, changes...).Command(rules.SupplyID, "").Give(engine.Command{Player: engine.PlayerTwo, Rule: rules.JamCommandID})
		for i := range allowed {
			s.Command(rules.DisciplineID, fmt.Sprint("n", i))
		}
		assert.Equal(t, 1+allowed, ordersLeft(s, engine.RegularOrder, 1))
		s.Refused(engine.NotNow, s.Commanding(engine.PlayerOne, rules.DisciplineID, "n2"))
	}
}

func TestTheSecondPlayerStartsInSuppressiveFire(t *testing.T) {
	s := staff(nil).Start(t)
	assert.True(t, s.Give(s.Commanding(engine.PlayerTwo, rules.StandToID, "far")).Trooper("far").Marked(rules.SuppressiveFireID))
}

func TestATransferTakesItsOrderAndComesBeforeAnyOther(t *testing.T) {
	s := staff(nil).Start(t).Command(rules.TransferID, "aide")
	assert.Equal(t, 1, ordersLeft(s, engine.RegularOrder, 2))
	assert.Equal(t, 3, s.Open().CommandTokens(engine.PlayerOne))
	s.Activate("aide").Idle().Idle().Refused(engine.NotNow, s.Commanding(engine.PlayerOne, rules.TransferID, "boss"))
}

func TestATokenTakesATrooperOutOfARetreat(t *testing.T) {
	s := broken(t, 38).Command(rules.RallyID, "leader")
	assert.False(t, s.Trooper("leader").Marked(rules.RetreatingID))
	assert.True(t, s.Open().Resists(s.ID("leader"), rules.RetreatingID))
}

func TestATokenPassesAFailedGutsRollInItsOwnTurnOnly(t *testing.T) {
	s := outpost().Start(t).Activate("scout").Idle()
	s.React(s.Shoots("sentry")).Idle().Dice(1).Dice(1).Picks(rules.RollGuts).Dice(20).Command(rules.SteelID, "scout")
	scenario.Asked[engine.ChooseOrder](s)
	assert.Empty(t, scenario.Logged[engine.Compelled](s))
	assert.Equal(t, 3, s.Open().CommandTokens(engine.PlayerOne))

	s = grazed(t).Picks(rules.FailGuts)
	s.Refused(engine.OutOfSequence, s.Commanding(engine.PlayerTwo, rules.SteelID, "orange"))
}

// supplied has a Speedball with an item 3" east of the trooper at 10, 10, and a NanoShield far away.
func supplied(t *testing.T, table scenario.Table, item engine.RuleID) *scenario.Script {
	t.Helper()
	s := table.Start(t)
	s.Refused(engine.NotNow, s.Commanding(engine.PlayerOne, rules.RequestID, ""))
	s.Command(rules.SupplyID, "").Command(rules.RequestID, "").Give(engine.DropAt{At: at(10, 13)}).Give(engine.DropAt{At: at(40, 20)})
	return s.Picks(engine.OptionID(item)).Dice(14).Dice(20).Dice(1)
}

func TestASpeedballTouchesNothingAndMayGoAstray(t *testing.T) {
	s := staff(nil).Start(t).Command(rules.SupplyID, "").Command(rules.RequestID, "")
	s.Refused(engine.TouchesSomething, engine.DropAt{At: at(10, 11)})
	s.Give(engine.DropAt{At: at(20, 20)}).Refused(engine.TouchesSomething, engine.DropAt{At: at(21, 20)})
	s.Give(engine.DropAt{At: at(30, 20)}).Picks(engine.OptionID(rules.JetpackID)).Dice(15).Refused(engine.OffTheEdge, engine.DropAt{At: at(20, 5)})
	edge := at(20, 27.5/scene.Inch)
	s.Give(engine.DropAt{At: edge}).Dice(7).Dice(14)
	assert.Equal(t, []engine.Drop{{At: edge, Item: rules.JetpackID}, {At: at(30, 20), Item: rules.SwitchOnID}}, s.Open().Staff.Drops)
	s.Refused(engine.NotNow, s.Commanding(engine.PlayerOne, rules.RequestID, ""))
	assert.Equal(t, rules.VitaPackID, rules.SpeedballItem(dice.Face(3)))
}

// treat has the aide pick the item up, and apply it to the patient beyond it.
func treat(s *scenario.Script, item engine.RuleID) {
	s.Activate("aide").Move(at(10, 14.85))
	s.Give(engine.Declare{Declarations: []engine.Declaration{{Trooper: s.ID("aide"), Skill: item, Allies: []engine.TrooperID{s.ID("patient")}}}})
}

func ward(changes ...change) scenario.Table {
	table := staff(nil)
	table.Blue = append(table.Blue, rifleman("patient", 10, 14.85+scenario.Base, 90, changes...))
	table.Blue[0].Profiles[0].MOV[0] = 6
	return table
}

func TestExampleSpeedballAutoRepairs(t *testing.T) {
	s := supplied(t, ward(scenario.Having(rules.RemotePresenceID), func(p *army.Profile) { p.Type, p.VITA, p.STR = army.TAG, 0, 3 }), rules.AutoRepairsID)
	s.Give(engine.Correction{Trooper: s.ID("patient"), Wounds: new(4)})
	require.True(t, s.Trooper("patient").Marked(rules.UnconsciousID))
	treat(s, rules.AutoRepairsID)
	assert.Equal(t, 2, s.Trooper("patient").Wounds)
	assert.Empty(t, s.Trooper("patient").Marks)
	assert.Empty(t, s.Trooper("aide").Marks)
	assert.Len(t, s.Open().Staff.Drops, 1)
}

func TestVitaPackAndSwitchOn(t *testing.T) {
	s := knockOut(supplied(t, ward(), rules.VitaPackID), "patient")
	treat(s, rules.VitaPackID)
	assert.True(t, s.Open().Fighting(s.ID("patient")))

	s = supplied(t, ward(), rules.SwitchOnID)
	treat(s.Give(engine.Correction{Trooper: s.ID("patient"), Enters: rules.IsolatedID}), rules.SwitchOnID)
	assert.Empty(t, s.Trooper("patient").Marks)
}

func TestAJetpackGivesOneSuperJump(t *testing.T) {
	s := supplied(t, staff(nil), rules.JetpackID).Activate("aide").Move(at(10, 13)).Idle().Activate("aide")
	s.Give(s.Skill(rules.SuperJumpID))
	legs, _ := s.Open().Ground(s.Figure("aide")).Jump(at(10, 15), 4*scene.Inch)
	s.Give(engine.TakeRoute{Legs: legs}).Idle()
	assert.False(t, s.Open().Uses(s.ID("aide"), rules.SuperJumpID))
}

// exposedBearer has picked an item up in the sentry's sight.
func exposedBearer(t *testing.T, item engine.RuleID, changes ...change) *scenario.Script {
	t.Helper()
	table := outpost(changes...)
	table.Blue[0].At, table.Orange[0].At = at(10, 10), at(10, 30)
	return supplied(t, table, item).Activate("scout").Move(at(10, 13))
}

func TestANanoShieldHelpsOneOrdersSaves(t *testing.T) {
	s := exposedBearer(t, rules.NanoShieldID)
	s.React(s.Shoots("sentry")).Idle().Dice(1)
	assert.Equal(t, 10, scenario.Asked[engine.RollDice](s).Saves[0].Check.Value())
	assert.Empty(t, s.Dice(10).Trooper("scout").Marks)
}

func TestOverkillStrengthensAShotOrReloads(t *testing.T) {
	s := exposedBearer(t, rules.OverkillID).React()
	s.Fire(s.Shot("sentry", 3)).Picks(rules.UseItem).Dice(1, 20, 20)
	assert.Equal(t, 7, scenario.Asked[engine.RollDice](s).Saves[0].Check.Value())
	assert.Empty(t, s.Dice(20).Trooper("scout").Marks)

	s = exposedBearer(t, rules.OverkillID, armed("panzerfaust")).React()
	s.Give(s.Attack("panzerfaust", 0, s.Shot("sentry", 1))).Picks(rules.KeepItem).Dice(20).Pick(engine.Option{ID: rules.UseItem, Number: 1})
	assert.Empty(t, s.Trooper("scout").Spent)
	assert.Empty(t, s.Trooper("scout").Marks)
}
