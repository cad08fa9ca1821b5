package sim

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/scene"
)

// schemer deploys Orange with secrets drawn at random, and with everything that Blue may know of it fixed.
func schemer(t *testing.T, random *rand.Rand) *scenario.Script {
	some := func(rules ...engine.RuleID) func(*army.Profile) {
		return func(p *army.Profile) {
			p.BS, p.ARM = 10+random.IntN(4), random.IntN(4)
			scenario.Armed(pick(random, []army.WeaponID{"chain-rifle", "heavy-machine-gun", "light-shotgun"}))(p)
			for _, rule := range rules {
				scenario.Having(rule)(p)
			}
		}
	}
	extra := func() engine.RuleID {
		return pick(random, []engine.RuleID{rules.VisorTwoID, rules.SensorID, rules.SixthSenseID, rules.BiometricVisorID})
	}
	name := func() string { return fmt.Sprint("n", random.Uint32()) }
	markers, echoes := random.Perm(2), random.Perm(3)
	secret := []scenario.Trooper{
		scenario.Rifleman(name(), float64(14+20*markers[0]), 37, -90, some(rules.CamouflageID, extra())),
		scenario.Rifleman(name(), float64(14+20*markers[1]), 37, -90, some(rules.CamouflageID, extra())),
	}
	secret[0].Irregular = true
	for i := range random.IntN(3) {
		secret = append(secret, scenario.Rifleman(name(), 4+40*random.Float64(), float64(44+2*i), -90, some(rules.HiddenDeploymentID, extra())))
	}
	orange := []scenario.Trooper{
		scenario.Rifleman("plain", 8, 38, -90), scenario.Rifleman("bearer", float64(21+3*echoes[0]), 39, -90, scenario.Having(rules.HoloprojectorID)),
	}
	leader := pick(random, []*scenario.Trooper{&orange[0], &orange[1], &secret[1]})
	scenario.Leading(&leader.Profiles[0])
	for _, trooper := range secret {
		orange = slices.Insert(orange, random.IntN(len(orange)+1), trooper)
	}
	for i := range orange {
		orange[i].Cost = 10 + random.IntN(30)
	}
	table := scenario.Table{
		Scenery: []scene.Piece{scenario.Block(16, 24, 22, 25, 60), scenario.Block(30, 30, 36, 31, 25)},
		Blue:    []scenario.Trooper{scenario.Rifleman("a", 20, 11, 90), scenario.Rifleman("b", 30, 11, 90, scenario.Armed("smoke-grenades"))}, Orange: orange,
		Agreed: func(s *engine.Setup) { s.Seats[1].Army = s.Seats[1].Army.Charted() },
	}
	s := table.Opening(t).Dice(10, 20).Picks(rules.KeepDeployment, rules.SouthEdge, rules.DeployFirst, rules.GoFirst)
	s.Deploy("a", 20, 11).Deploy("b", 30, 11).Confirm()
	for _, trooper := range orange {
		s.Give(s.Placing(trooper.Name, trooper.Pose))
	}
	for i, replica := range s.Own().Replicas(s.Unseen("bearer")) {
		s.Give(engine.Arrange{Place: []engine.Placement{{Trooper: replica.ID, Pose: scene.Pose{At: scenario.At(float64(21+3*echoes[i+1]), 39), Facing: -90}}}})
	}
	return s.Confirm()
}

// appearance is all that Blue can get out of a game.
func appearance(game *engine.Game) []any {
	view := game.View(engine.PlayerOne.Private())
	seen := []any{view.Setup, view.State, view.Order, view.Prompt, view.Log}
	if stops := game.Stops(engine.Public); view.Order == nil {
		seen = append(seen, stops, game.Past(engine.Public, stops[len(stops)/2]).State)
	}
	for _, own := range view.FiguresOf(engine.PlayerOne) {
		seen = append(seen, view.Watchers(own, nil))
		for _, enemy := range view.FiguresOf(engine.PlayerTwo) {
			seen = append(seen, view.Geometry(enemy.Trooper, own.Trooper).Judge(enemy.Figure, own.Figure).LoF)
		}
		if view.Order != nil {
			seen = append(seen, view.Prospect(own.Trooper))
		}
	}
	return seen
}

// probes are answers by which Blue might fish for a secret.
func probes(view *engine.View) (answers []engine.Answer) {
	for _, enemy := range view.FiguresOf(engine.PlayerTwo) {
		for _, id := range []engine.TrooperID{"1-a", "1-b"} {
			d := engine.Declaration{Trooper: id, Skill: rules.CCAttackID, Shots: []engine.Shot{{Target: enemy.ID}}}
			answers = append(answers, engine.Declare{Declarations: []engine.Declaration{d}})
		}
		answers = append(answers, engine.Correction{Trooper: enemy.Trooper, Loses: engine.IrregularOrder})
	}
	return append(answers, engine.Activate{Troopers: []engine.TrooperID{"2-bearer"}, Order: engine.RegularOrder})
}

// disclosed reports whether the rules have rightly made a secret known.
func disclosed(game *engine.Game) bool {
	view := game.View(engine.Public)
	return view.Prompt.Question == nil || slices.ContainsFunc(view.Log, func(event engine.Event) bool {
		switch e := event.(type) {
		case engine.Unmasked, engine.Emerged, engine.Revealed, engine.ArmyAffected:
			return true
		case engine.Regrouped: // a trooper takes its Order to its new group, and every Order is Open Information
			return true
		case engine.Marked:
			return e.Rule == rules.DispelledID
		}
		return false
	})
}

func TestGamesThatDifferOnlyInASecretLookTheSame(t *testing.T) {
	const games, longest = 8, 40
	compared := 0
	for seed := range uint64(games) {
		random := rand.New(rand.NewPCG(seed, 1))
		one, other := schemer(t, random).Game, schemer(t, random).Game
		for step := 0; step < longest && !disclosed(one) && !disclosed(other); step++ {
			require.Equal(t, appearance(one), appearance(other), "seed %d, step %d", seed, step)
			view := one.View(engine.Public)
			probe, first, second := pick(random, probes(view)), *one, *other
			require.Equal(t, first.Answer(probe), second.Answer(probe), "seed %d, step %d: %+v", seed, step, probe)
			var answer engine.Answer
			if roll, rolls := view.Prompt.Question.(engine.RollDice); rolls {
				answer = engine.Dice{Faces: slices.Repeat([]dice.Face{dice.Face(10 + random.IntN(11))}, roll.Count)}
			} else {
				answer = player{view, random}.answer()
			}
			// Orange plays blind here, and would know better than to try what its own secrets forbid.
			if first, second = *one, *other; view.Prompt.Player == engine.PlayerTwo && cmp.Or(first.Answer(answer), second.Answer(answer)) != nil {
				continue
			}
			require.Equal(t, one.Answer(answer), other.Answer(answer), "seed %d, step %d: %+v", seed, step, answer)
			compared++
		}
	}
	require.Greater(t, compared, games*longest/3, "the secrets should mostly last")
}
