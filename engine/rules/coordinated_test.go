package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine"
	"firelane/engine/dice"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/scene"
)

func againstOne() scenario.Table {
	blue := rank("f", 5, 10, scenario.Armed("heavy-machine-gun"))
	return scenario.Table{Blue: blue, Orange: squad(rifleman("tag", 22, 22, -90), rifleman("other", 34, 22, 90)), Without: scenario.Aftermath}
}

func TestExampleCoordinatedMoveAndBSAttack(t *testing.T) {
	s := againstOne().Start(t)
	s.Give(s.Coordination("f1", "f2", "f3", "f4")).March(nil).React(s.Shoots("tag"))
	assert.Equal(t, 3, s.Open().CommandTokens(engine.PlayerOne))
	s.Refused(engine.WrongBurst, s.Attack("heavy-machine-gun", 0, s.Shot("tag", 4)))
	s.Refused(rules.NotTheSameTarget, s.Attack("heavy-machine-gun", 0, s.Shot("tag", 1), s.Shot("other", 1)))
	s.Give(s.Attack("heavy-machine-gun", 0, s.Shot("tag", 2)))
	s.Refused(rules.NotTheSameTarget, s.Attack("combi-rifle", 0, s.Shot("other", 1)))
	s.Refused(engine.Forbidden, s.Skill(rules.DodgeID))
	s.Fire(s.Shot("tag", 1)).Fire(s.Shot("tag", 1)).Fire(s.Shot("tag", 1))
	assert.ElementsMatch(t, [][]string{{"tag 1 x BS 15", "f1 2 x BS 12"}, {"f2 1 x BS 15"}, {"f3 1 x BS 15"}, {"f4 1 x BS 15"}}, contestsDue(s))
	assert.Equal(t, []dice.Modifier{{Source: rules.CoordinatedOrderID, Value: -2}}, rollOf(t, s, "f1").BurstMODs)
}

func TestExampleCoordinatedMoveAndCCAttack(t *testing.T) {
	fencing := scenario.Fencing(13)
	blue := squad(rifleman("f1", 24, 21, 90, fencing), rifleman("f2", 21, 24, 0, fencing), rifleman("f3", 27, 24, 180, fencing), rifleman("f4", 24, 27, -90, fencing))
	s := scenario.Table{Blue: blue, Orange: squad(rifleman("tag", 24, 24, -90))}.Start(t)
	s.Give(s.Coordination("f1", "f2", "f3", "f4"))
	s.March(spots{"f1": at(24, 24-base), "f2": at(24-base, 24), "f3": at(24+base, 24), "f4": at(24, 24+base)}).React(s.Shoots("tag")).Assault("tag")
	assert.Equal(t, [][]string{{"tag 1 x BS 15", "f1 4 x CC 13"}}, contestsDue(s))
}

func TestExampleCoordinatedFailedActivation(t *testing.T) {
	table := againstOne()
	table.Blue[1].At = at(10, 10)
	table.Scenery = []scene.Piece{scenario.Block(8, 11, 14, 12, 100)}
	s := table.Start(t)
	s.Give(s.Coordination("f1", "f2", "f3")).March(nil).React().Fire(s.Shot("tag", 2)).Fire(s.Shot("tag", 1))
	assert.Equal(t, [][]string{{"f1 2 x BS 15"}, {"f3 1 x BS 15"}}, contestsDue(s))
	assert.Equal(t, 1, s.Open().Order.Declared(s.ID("f2"), rules.IdleID))
}

func TestADodgeOpposesEveryCoordinatedAttack(t *testing.T) {
	s := againstOne().Start(t)
	s.Give(s.Coordination("f1", "f2")).Idle().React(s.Dodges("tag")).Fire(s.Shot("tag", 2)).Fire(s.Shot("tag", 1))
	for _, contest := range contestsDue(s) {
		assert.Contains(t, contest, "tag 1 x PH 10")
	}
}

func TestWhoMayBeCoordinated(t *testing.T) {
	blue := append(rank("z", 2, 4), rifleman("irregular", 2, 10, 90), rifleman("second", 4, 10, 90), rifleman("owner", 6, 10, 90), peripheral("bot", rules.Servant, 8, 10))
	for i, name := range []string{"a", "b", "c", "d", "e"} {
		blue = append(blue, rifleman(name, 30+2*float64(i), 10, 90))
	}
	blue[2].Irregular, blue[3].Group = true, 2
	s := linkedApart(blue...).Start(t)
	s.Refused(rules.WrongCoordination, s.Coordination("a", "b", "c", "d", "e"))
	s.Refused(rules.WrongCoordination, s.Coordination("a", "a"))
	s.Refused(rules.OtherTraining, s.Coordination("a", "irregular"))
	s.Refused(engine.OtherGroup, s.Coordination("a", "second"))
	for _, name := range []string{"z1", "owner", "bot"} {
		s.Refused(rules.NotCoordinable, s.Coordination("a", name))
	}
	for range 4 {
		s.Give(s.Coordination("a", "b")).Idle().Idle()
	}
	s.Refused(engine.NoCommandToken, s.Coordination("a", "b"))
}
