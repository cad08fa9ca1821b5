package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine/army"
	"firelane/engine/rules"
)

func TestTheLikelyWeaponIsTheOneThatWoundsMost(t *testing.T) {
	likely := func(gunner change, mark ...change) army.WeaponID {
		s := firingRange(t, gunner, mark...).Activate("gunner").Idle().React()
		return rules.LikelyShot(&s.Open().Situation, s.ID("gunner"), rules.BSAttackID, s.FigureID("mark")).Weapon
	}
	assert.Equal(t, army.WeaponID("multi-rifle/ap"), likely(armed("multi-rifle"), armoured))
	assert.Equal(t, army.WeaponID("combi-rifle"), likely(armed("adhesive-launcher-rifle")))
	assert.Equal(t, army.WeaponID("combi-rifle"), likely(armed("panzerfaust")), "what runs out is kept for the player to choose")
}

func TestATrooperWithNoBSHasOnlyItsOtherWeapons(t *testing.T) {
	s := firingRange(t, func(p *army.Profile) { armed("flash-pulse")(p); armed("chain-rifle")(p); p.BS = 0 }).Activate("gunner")
	var ids []army.WeaponID
	for _, weapon := range rules.Arsenal(&s.Open().Situation, s.ID("gunner"), rules.BSAttackID) {
		ids = append(ids, weapon.ID)
	}
	assert.Equal(t, []army.WeaponID{"flash-pulse", "chain-rifle"}, ids)
}
