package rules

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/scene"
)

// The names of the skills that deploy a trooper beyond its zone, and of what comes of failing to.
const (
	ForwardDeploymentID   engine.RuleID = "forward-deployment"
	StrategicDeploymentID engine.RuleID = "strategic-deployment"
	InfiltrationID        engine.RuleID = "infiltration"
	StrayedID             engine.RuleID = "strayed"
)

// InEnemyZone is a base that overlaps the enemy's Deployment Zone, where Rule does not reach.
const InEnemyZone engine.Cause = "in-enemy-zone"

// ForwardDeployment deepens a trooper's zone.
var ForwardDeployment = engine.Rule{
	ID: ForwardDeploymentID, Name: "Forward Deployment", Section: "Special Skills",
	Summary: "May deploy as many inches beyond its Deployment Zone as the brackets say.",
	Hooks: []engine.Hook{
		engine.ModifyDeploymentZone(func(s *engine.Situation, id engine.TrooperID, zone *scene.Box) {
			*zone = zone.Union(forwardZone(s, id))
		}),
	},
}

// forwardZone is a trooper's Deployment Zone with its Forward Deployment.
func forwardZone(s *engine.Situation, id engine.TrooperID) scene.Box {
	brackets := s.Profile(id).Brackets(ForwardDeploymentID)
	return deepened(s, s.Trooper(id).Owner, army.Inches(brackets.Sum(army.ExtraReach)+brackets.Sum(army.Reach)))
}

func deepened(s *engine.Situation, player engine.Player, by army.Inches) scene.Box {
	zone := s.DeploymentZone(player)
	if s.Edge(player) == engine.SouthEdge {
		zone.Max[1] = min(zone.Max.Y()+by.Millimetres(), s.Table.Size.Y())
	} else {
		zone.Min[1] = max(zone.Min.Y()-by.Millimetres(), 0)
	}
	return zone
}

// upTo is the table's whole width, from a player's edge to a depth.
func upTo(s *engine.Situation, player engine.Player, depth float64) scene.Box {
	zone := s.Whole()
	if s.Edge(player) == engine.SouthEdge {
		zone.Max[1] = depth
	} else {
		zone.Min[1] = s.Table.Size.Y() - depth
	}
	return zone
}

// shortOfEnemy is the table without the enemy's Deployment Zone, as nearly as a box can say.
func shortOfEnemy(s *engine.Situation, player engine.Player) scene.Box {
	enemy := s.DeploymentZone(player.Opponent())
	if size := enemy.Max.Sub(enemy.Min); size.X() >= s.Table.Size.X()-scene.Grain {
		return upTo(s, player, s.Table.Size.Y()-size.Y())
	}
	return s.Whole()
}

func keptFromEnemyZone(s *engine.Situation, figure engine.Figure, rule engine.RuleID) *engine.Refusal {
	enemy := s.DeploymentZone(s.Side(figure).Opponent())
	if nearestIn(enemy, figure.At).Sub(figure.At).Len() < figure.Radius()-scene.Grain {
		return &engine.Refusal{Cause: InEnemyZone, Trooper: figure.Trooper, Rule: rule}
	}
	return nil
}

// nearestIn is the point of a zone that is closest to another, at its height.
func nearestIn(zone scene.Box, p mgl64.Vec3) mgl64.Vec3 {
	return mgl64.Vec3{mgl64.Clamp(p.X(), zone.Min.X(), zone.Max.X()), mgl64.Clamp(p.Y(), zone.Min.Y(), zone.Max.Y()), p.Z()}
}

// inside reports whether a whole base is in a zone, at any height.
func inside(zone scene.Box, figure scene.Figure) bool {
	return nearestIn(zone.Grown(scene.Grain-figure.Radius()), figure.At) == figure.At
}

// SureZone is where a trooper may deploy on its own and with no roll.
func SureZone(s *engine.Situation, id engine.TrooperID) scene.Box {
	if s.Uses(id, InfiltrationID) {
		return forwardZone(s, id).Union(upTo(s, s.Trooper(id).Owner, s.Table.Size.Y()/2))
	}
	return forwardZone(s, id)
}

// Infiltration reaches the whole table but the enemy's zone, the far half at a risk. An edition lists it after
// whatever is laid along with a trooper, and before whatever else follows its showing.
var Infiltration = engine.Rule{
	ID: InfiltrationID, Name: "Infiltration", Section: "Special Skills",
	Summary: "May deploy anywhere in its own half or, by passing a PH−3 Roll, in the enemy's, short of the enemy's Deployment Zone.",
	Hooks: []engine.Hook{
		engine.ModifyDeploymentZone(func(s *engine.Situation, id engine.TrooperID, zone *scene.Box) {
			if s.Uses(id, InfiltrationID) {
				*zone = zone.Union(shortOfEnemy(s, s.Trooper(id).Owner))
			}
		}),
		engine.ChecksDeployment(func(s *engine.Situation, figure engine.Figure) *engine.Refusal {
			if s.Landing != nil || !s.Uses(figure.Trooper, InfiltrationID) || wears(s, figure.Trooper, ImpersonationID) {
				return nil
			}
			return keptFromEnemyZone(s, figure, InfiltrationID)
		}),
		// One who is to hide rolls unseen, before it leaves the table. The others roll once the opponent has seen them.
		engine.OnDeployed(func(p *engine.Play, id engine.TrooperID) {
			passed := true
			if p.Trooper(id).Guise.Hidden {
				p.Privately(p.Turn.Active, func() { passed = infiltrates(p, id) })
			}
			if !passed {
				goAstray(p, id)
			}
		}),
		engine.OnShown(func(p *engine.Play, id engine.TrooperID) {
			if !infiltrates(p, id) {
				goAstray(p, id)
			}
		}),
	},
}

// InfiltrationRoll is the roll that a figure must pass to deploy where it stands, if it needs one.
func InfiltrationRoll(s *engine.Situation, figure engine.Figure) (roll engine.Attempt, needed bool) {
	skill, has := s.Using(figure.Trooper, InfiltrationID)
	if !has || s.Landing != nil || wears(s, figure.Trooper, ImpersonationID) || inside(SureZone(s, figure.Trooper), figure.Figure) {
		return roll, false
	}
	ph, set := skill.Brackets.Sets(dice.PH)
	if !set {
		ph = s.Profile(figure.Trooper).PH
	}
	roll = infiltrating(figure.Trooper, ph)
	if slices.Contains(skill.Brackets, army.Bracket{Kind: army.ReRoll}) {
		roll.Reroll = RerollID
	}
	return roll, true
}

func infiltrating(id engine.TrooperID, ph int) engine.Attempt {
	roll := engine.Attempt{Trooper: id, Skill: InfiltrationID, Check: dice.Check{Attribute: dice.PH, Base: ph}, Dice: 1}
	roll.Check.Modify(InfiltrationID, -3)
	return roll
}

// infiltrates reports whether a trooper stays where it has been placed.
func infiltrates(p *engine.Play, id engine.TrooperID) bool {
	figure, onTable := p.FigureOf(id)
	roll, needed := InfiltrationRoll(&p.Situation, figure)
	if !onTable || !needed || p.Throw(roll)[0].Succeeded() {
		return true
	}
	for _, bracket := range p.Profile(id).Brackets(InfiltrationID) {
		if bracket.Kind == army.ReRollAt && p.Throw(infiltrating(id, bracket.Value))[0].Succeeded() {
			return true
		}
	}
	return false
}

// Strayed is the fate of whoever fails the roll for its deployment.
var Strayed = engine.Rule{
	ID: StrayedID, Name: "Off course", Section: "Special Skills",
	Summary: "After the failed roll it goes in its own Deployment Zone, touching the table's edge, as a Model and without what it had laid.",
}

func strayBerth(s *engine.Situation) engine.Berth {
	return engine.Berth{Rule: StrayedID, Zone: s.DeploymentZone(s.Turn.Active), AtEdge: true}
}

// goAstray ends a failed attempt to deploy ahead: the trooper loses its disguises and its devices, and is placed again.
func goAstray(p *engine.Play, id engine.TrooperID) {
	Expose(p, id)
	p.Emit(engine.Applied{Trooper: id, Rule: StrayedID})
	for _, device := range p.Devices() {
		if p.Trooper(device.Trooper).Device.By == id {
			p.Remove(device.Trooper)
		}
	}
	p.Land(engine.Landing{Berth: strayBerth(&p.Situation), Troopers: []engine.TrooperID{id}})
}
