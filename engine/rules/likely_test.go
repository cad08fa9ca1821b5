package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
)

func TestWithoutTheCoachTheLikelyWeaponIsOneThatReachesFar(t *testing.T) {
	brawler := func(p *army.Profile) {
		p.Weapons = []army.Carried{{ID: "chain-rifle"}, {ID: "smoke-grenades"}, {ID: "pistol"}}
	}
	for _, y := range []float64{14, 44} {
		table := scenario.Table{Strict: true, Blue: squad(rifleman("blue", 24, 10, 90)), Orange: squad(rifleman("orange", 24, y, -90, brawler))}
		s := table.Start(t).Activate("blue").Idle()
		likely := rules.LikelyReaction(&s.Open().Situation, scenario.Asked[engine.ChooseReactions](s).Choices[0])
		assert.Equal(t, army.WeaponID("pistol"), likely.Weapon, "the same at any range, so that it tells none")
	}
}
