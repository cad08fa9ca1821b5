package rules

import (
	"slices"

	"firelane/engine"
	"firelane/scene"
	"firelane/scene/walk"
)

// DifficultTerrainID names Difficult Terrain.
const DifficultTerrainID engine.RuleID = "difficult-terrain"

// DifficultTerrain stops those who reach it and slows those who start in it.
var DifficultTerrain = engine.Rule{
	ID: DifficultTerrainID, Name: "Difficult Terrain", Section: "Terrain",
	Summary: `Touching it ends all movement for the Order. In an Order begun in it, each skill that moves goes 1" less.`,
	Hooks: []engine.Hook{
		engine.ModifyGround(func(s *engine.Situation, _ engine.Figure, ground *walk.Ground) {
			for _, zone := range s.Zones() {
				if zone.Difficult {
					ground.Difficult = append(ground.Difficult, zone)
				}
			}
		}),
		engine.OnMoved(func(p *engine.Play, move engine.Moved) {
			if figure, _ := p.Figure(move.Figure); Bogs(&p.Situation, figure, move.Route) {
				p.Emit(engine.Halted{Trooper: move.Trooper, Rule: DifficultTerrainID})
			}
		}),
		engine.BarsSkill(func(s *engine.Situation, trooper engine.TrooperID, skill engine.Rule) *engine.Refusal {
			if figure, _ := s.FigureOf(trooper); Travels(skill.ID) && Bogs(s, figure, s.Route(figure)) {
				return &engine.Refusal{Cause: engine.Forbidden, Trooper: trooper, Rule: DifficultTerrainID}
			}
			return nil
		}),
		engine.LimitsMove(func(s *engine.Situation, question *engine.ChooseRoute) {
			figure, _ := s.Figure(question.Figure)
			switch skill, route := s.Edition.Skill(question.Rule), s.Route(figure); {
			case skill == nil || !skill.Has(engine.MovementLabel):
			case Bogs(s, figure, route):
				question.Limit(DifficultTerrainID, 0)
			case len(difficultAt(s, figure, route.Start)) == 0:
			case question.FirstMOV && question.SecondMOV:
				question.Limit(DifficultTerrainID, question.Allowance-2*scene.Inch)
			default:
				question.Limit(DifficultTerrainID, question.Allowance-scene.Inch)
			}
		}),
	},
}

// Bogs reports whether a route brings a figure to Difficult Terrain that it did not start in.
func Bogs(s *engine.Situation, figure engine.Figure, route scene.Route) bool {
	return route.Length() > 0 && slices.ContainsFunc(difficultAt(s, figure, route.End()), func(zone *scene.Zone) bool {
		return !slices.Contains(difficultAt(s, figure, route.Start), zone)
	})
}

func difficultAt(s *engine.Situation, figure engine.Figure, pose scene.Pose) []*scene.Zone {
	figure.Pose = pose
	if ground := s.Ground(figure); len(ground.Difficult) > 0 {
		return ground.InDifficult(pose.At)
	}
	return nil
}
