package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/los"
	"firelane/scene"
)

// MinelayerID names Minelayer.
const MinelayerID engine.RuleID = "minelayer"

// Minelayer has a trooper begin the game with a device already down.
var Minelayer = engine.Rule{
	ID: MinelayerID, Name: "Minelayer", Section: "Special Skills",
	Summary: "As it deploys, the trooper may place one of its Deployables in its ZoC, where it could itself deploy and with no enemy in the Trigger Area.",
	Hooks: []engine.Hook{
		// This step comes before any roll to deploy, on whose failure the device is lost.
		engine.Disguises(func(p *engine.Play, trooper engine.TrooperID) {
			if p.Setup.Quick && p.Landing == nil {
				layMines(p, trooper, likelyMine)
			} else {
				layMines(p, trooper, askForMine)
			}
		}),
		engine.ChecksSpot(checkMinefield),
	},
}

// mineChooser picks one of a trooper's weapons, and a spot for its device.
type mineChooser func(p *engine.Play, trooper engine.TrooperID, weapons []army.Weapon) (engine.Placing, bool)

func layMines(p *engine.Play, trooper engine.TrooperID, choose mineChooser) {
	skill, lays := p.Using(trooper, MinelayerID)
	if !lays {
		return
	}
	for range max(1, skill.Brackets.Sum(army.Number)) {
		weapons := placeable(&p.Situation, trooper, DeployableID)
		if len(weapons) == 0 {
			return
		}
		placing, placed := choose(p, trooper, weapons)
		if !placed {
			return
		}
		p.Install(trooper, placing.Weapon, placing.Thing.Pose)
		useUp(p, trooper, line(&p.Situation, placing), 1)
	}
}

func askForMine(p *engine.Play, trooper engine.TrooperID, weapons []army.Weapon) (engine.Placing, bool) {
	player, question := p.Trooper(trooper).Controller, engine.ChooseOption{Rule: MinelayerID, Trooper: trooper}
	for _, weapon := range weapons {
		question.Options = append(question.Options, engine.Option{ID: engine.OptionID(weapon.ID), Trooper: trooper})
	}
	weapon := weapons[0]
	if len(weapons) > 1 {
		weapon = weapons[slices.Index(question.Options, p.ChooseInSecret(player, question))]
	}
	return p.Locate(player.Private(), engine.ChooseSpot{Placing: placingBy(&p.Situation, trooper, MinelayerID, weapon)})
}

// likelyMine serves a Quick game, in which nobody is asked where anything goes.
func likelyMine(p *engine.Play, trooper engine.TrooperID, weapons []army.Weapon) (engine.Placing, bool) {
	return LikelySpot(&p.Situation, placingBy(&p.Situation, trooper, MinelayerID, weapons[0]))
}

func checkMinefield(s *engine.Situation, placing engine.Placing) *engine.Refusal {
	if placing.Rule != MinelayerID {
		return nil
	}
	if !los.InZoC(placing.From, placing.Thing) {
		return &engine.Refusal{Cause: BeyondZoC, Trooper: placing.By}
	}
	if over := max(s.Overhang(placing.By, placing.Thing), unearned(s, placing)); over > scene.Grain {
		return &engine.Refusal{Cause: engine.OutsideZone, Trooper: placing.By, Given: over}
	}
	reach := ReachOf(s, s.Trooper(placing.By).Owner, placing.Weapon)
	if weapon := line(s, placing); weapon.Has(PerimeterID) && !weapon.Has(IndiscriminateID) {
		reach = ZoCReach
	}
	for _, enemy := range reach.within(s, placing) {
		if enemy.Marker || !s.Trooper(enemy.Trooper).IsDevice() {
			return &engine.Refusal{Cause: EnemyInReach, Trooper: placing.By, Figure: enemy.ID}
		}
	}
	return nil
}

// unearned is how far a device lies in ground that takes a roll to deploy in, when its Minelayer makes none.
func unearned(s *engine.Situation, placing engine.Placing) float64 {
	sure := SureZone(s, placing.By)
	switch {
	case s.Landing != nil:
		return 0
	case wears(s, placing.By, ImpersonationID):
		sure = shortOfEnemy(s, s.Trooper(placing.By).Owner)
	case !s.Uses(placing.By, InfiltrationID):
		return 0
	}
	if !inside(sure, placing.From) {
		return 0
	}
	return nearestIn(sure.Grown(-placing.Thing.Radius()), placing.Thing.At).Sub(placing.Thing.At).Len()
}
