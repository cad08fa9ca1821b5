package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
)

// scrum has a sapper touching two enemies.
func scrum(weapon army.WeaponID) scenario.Table {
	return scenario.Table{
		Blue:    []scenario.Trooper{rifleman("sapper", 24, 10, 90, armed(weapon))},
		Orange:  []scenario.Trooper{rifleman("front", 24, 10+scenario.Base, -90), rifleman("flank", 24+scenario.Base, 10, 180)},
		Without: scenario.Aftermath,
	}
}

func blowWith(s *scenario.Script, weapon army.WeaponID) engine.Declare {
	blow := s.Blows(s.Shot("front", 1))
	blow.Declarations[0].Weapon = weapon
	return blow
}

func TestChestMinesHitEveryEnemyInContact(t *testing.T) {
	s := scrum("chest-mines").Start(t).Activate("sapper").Idle().React()
	s.Give(blowWith(s, "chest-mines/cc"))
	assert.Equal(t, []int{13 + 3}, values(firstContest(s)))
	assert.Equal(t, []string{"2 on ARM 8", "1 on ARM 8"}, savesToRoll(s.Dice(16)))
	assert.Equal(t, []engine.RuleID{rules.DeadID}, states(s.Dice(1, 1, 20), "flank"))
	assert.Len(t, s.Trooper("sapper").Spent, 1)
}

func TestChestMinesSpareAnAllyInContact(t *testing.T) {
	table := scrum("chest-mines")
	table.Blue = append(table.Blue, rifleman("friend", 24-scenario.Base, 10, 0))
	scenario.Fencing(13)(&table.Blue[0].Profiles[0])
	s := table.Start(t).Activate("sapper").Idle().React()
	s.Refused(engine.NoSuchWeapon, blowWith(s, "chest-mines/cc"))
}

func TestDChargesAreImprovisedInCloseCombat(t *testing.T) {
	s := scrum("d-charges").Start(t).Activate("sapper").Idle().React()
	s.Give(blowWith(s, "d-charges/cc"))
	assert.Equal(t, []int{13 - 6}, values(firstContest(s)))
}
