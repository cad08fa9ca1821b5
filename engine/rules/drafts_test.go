package rules_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/scene"
)

func draft(s *scenario.Script, trooper string, weaponID army.WeaponID, target string) engine.Declaration {
	view := s.Open()
	weapon, _ := view.Weapon(s.ID(trooper), weaponID)
	return rules.AtTarget(&view.Situation, s.ID(trooper), rules.BSAttackID, weapon, s.FigureID(target))
}

func declared(d engine.Declaration) engine.Declare {
	return engine.Declare{Declarations: []engine.Declaration{d}}
}

func TestATeardropAimedAtAnEnemyGetsRoundTheCornerWithOrWithoutTheCoach(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 40 {
		strict, reacting := i%2 == 0, i%4 < 2
		s := scenario.Table{
			Strict: strict, Scenery: []scene.Piece{scenario.Block(12, 14, 24, 14.5, 60)},
			Blue:   []scenario.Trooper{rifleman("a", 22, 13, 90, armed("chain-rifle"))},
			Orange: []scenario.Trooper{rifleman("b", 22.5+2*random.Float64(), 17+2*random.Float64(), -60, armed("chain-rifle"))},
		}.Start(t)
		s.Activate("a").Move(at(24.5+random.Float64(), 13))
		if reacting {
			s.React(draft(s, "b", "chain-rifle", "a")).Idle()
		} else {
			s.React().Give(declared(draft(s, "a", "chain-rifle", "b")))
		}
		assert.Empty(t, wasted(s), "case %d", i)
	}
}

func TestATeardropFromAChosenPointIsAimedAnew(t *testing.T) {
	s := scenario.Table{
		Blue:   []scenario.Trooper{rifleman("a", 22, 12, 90, armed("chain-rifle"))},
		Orange: []scenario.Trooper{rifleman("b", 26, 18, -90)},
	}.Start(t)
	s.Activate("a").Move(at(25.9, 12)).React()
	s.Give(declared(rules.FiredFrom(&s.Open().Situation, draft(s, "a", "chain-rifle", "b"), 0)))
	assert.Equal(t, []string{"b 1x8"}, saving(s))
}

func TestAnImpactTemplateInAROStaysWhereItWasPlaced(t *testing.T) {
	s := scenario.Table{
		Strict: true,
		Blue:   []scenario.Trooper{rifleman("a", 24, 10, 90)},
		Orange: []scenario.Trooper{rifleman("b", 24, 24, -90, armed("grenade-launcher"))},
	}.Start(t)
	s.Activate("a").Move(at(24, 14))
	shot := draft(s, "b", "grenade-launcher", "a")
	s.Refused(engine.BadTemplate, engine.React{Declarations: []engine.Declaration{shot.AimedAt(nil)}})
	s.React(shot).Move(at(24, 18))
	assert.Equal(t, at(24, 14), scenario.Asked[engine.RollDice](s).Contests[0].Attempts[0].Attack.Template.Focus)
}

func TestSmokeIsDraftedOverTheWholeRouteAndMeasuredOnlyOnceDeclared(t *testing.T) {
	s := scenario.Table{
		Strict: true,
		Blue:   []scenario.Trooper{rifleman("a", 22, 10, 90, armed("smoke-grenades"))},
		Orange: []scenario.Trooper{rifleman("b", 24, 24, -90)},
	}.Start(t)
	s.Activate("a").Move(at(25.9, 10)).React(s.Shoots("b"))
	smoke := draft(s, "a", "smoke-grenades", "b")
	assert.Empty(t, rules.Clouds(&s.Open().Situation, smoke))
	assert.Equal(t, []string{"b>a 15 v a> 10"}, pending(s.Give(declared(smoke))))
}
