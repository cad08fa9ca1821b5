package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/los"
	"firelane/scene"
)

// The names of the rules of jumping and climbing.
const (
	JumpID      engine.RuleID = "jump"
	ClimbID     engine.RuleID = "climb"
	HoldingOnID engine.RuleID = "holding-on"
	HandsBusyID engine.RuleID = "clinging"
)

// Why a Jump or a Climb is refused, or comes to nothing.
const (
	// NoWall is a Climb with nothing to climb.
	NoWall engine.Cause = "no-wall"
	// NoHeadroom is a Jump by a Prone trooper that cannot stand up where it is.
	NoHeadroom engine.Cause = "no-headroom"
	// WentNowhere is a Jump or a Climb that reached no new spot.
	WentNowhere engine.Cause = "went-nowhere"
	// ProneOnWall is a climber lying down before it is on the level.
	ProneOnWall engine.Cause = "prone-on-wall"
)

// Jump crosses gaps and heights on one heading.
var Jump = engine.Rule{
	ID: JumpID, Name: "Jump", Section: "Movement",
	Summary: `The whole Order: leap the first MOV value +2" on one heading, measured along the arc. Upright, and with no Partial Cover.`,
	Skill: &engine.Skill{
		Length: engine.Long, Labels: []engine.Label{engine.MovementLabel},
		OnDeclare: func(p *engine.Play, d engine.Declaration) {
			if !travelOrIdle(p, d) {
				figure, _ := p.FigureOf(d.Trooper)
				figure.Prone = false
				p.Place(figure)
			}
		},
	},
	Hooks: []engine.Hook{
		engine.BarsSkill(func(s *engine.Situation, trooper engine.TrooperID, skill engine.Rule) *engine.Refusal {
			if figure, _ := s.FigureOf(trooper); s.Edition.CountsAs(skill.ID) == JumpID && figure.Prone {
				if figure.Prone = false; s.Ground(figure).Fits(figure.At) != nil {
					return &engine.Refusal{Cause: NoHeadroom, Trooper: trooper}
				}
			}
			return nil
		}),
		engine.ChecksRoute(func(_ *engine.Situation, question engine.ChooseRoute, route scene.Route) *engine.Refusal {
			if question.Mode == scene.Jump && slices.ContainsFunc(route.Legs, func(l scene.Leg) bool { return l.Prone }) {
				return &engine.Refusal{Cause: engine.StanceFixed, Rule: question.Rule}
			}
			return nil
		}),
	},
}

// Climb goes up, down or along a wall.
var Climb = engine.Rule{
	ID: ClimbID, Name: "Climb", Section: "Movement",
	Summary: `The whole Order: go the first MOV value +2" on a wall, stopping once the whole base is on the level. No Partial Cover.`,
	Skill: &engine.Skill{
		Length: engine.Long, Labels: []engine.Label{engine.MovementLabel},
		Futile: func(s *engine.Situation, trooper engine.TrooperID) *engine.Refusal {
			if figure, _ := s.FigureOf(trooper); !s.Trooper(trooper).Marked(HoldingOnID) && !s.ByAWall(figure) {
				return &engine.Refusal{Cause: NoWall, Trooper: trooper}
			}
			return nil
		},
		OnDeclare: func(p *engine.Play, d engine.Declaration) { travelOrIdle(p, d) },
	},
	Hooks: []engine.Hook{
		engine.ChecksRoute(func(s *engine.Situation, question engine.ChooseRoute, route scene.Route) *engine.Refusal {
			figure, _ := s.Figure(question.Figure)
			crawlsUp := question.Scales && slices.ContainsFunc(route.Legs, func(l scene.Leg) bool { return l.Prone && l.Mode == scene.Climb })
			climbs := question.Scales || question.Mode == scene.Climb && route.Length() > 0
			if crawlsUp || climbs && route.End().Prone && EndsOnWall(s, figure, route) {
				return &engine.Refusal{Cause: ProneOnWall, Trooper: figure.Trooper}
			}
			return nil
		}),
	},
}

// HoldingOn is the state of a climber who has not reached the level. It also takes
// cover from those who jump or climb, and so must be listed before PartialCover.
var HoldingOn = engine.Rule{
	ID: HoldingOnID, Name: "Holding On", Section: "Movement",
	Summary: "On a wall a trooper has no Partial Cover, and stays there if it falls Unconscious. Without Climbing Plus it can only Climb, and has no ARO.",
	Hooks: []engine.Hook{
		engine.OnMoved(func(p *engine.Play, move engine.Moved) {
			if figure, _ := p.Figure(move.Figure); EndsOnWall(&p.Situation, figure, move.Route) {
				p.Mark(move.Trooper, engine.Mark{Rule: HoldingOnID})
			} else {
				p.Recover(move.Trooper, HoldingOnID)
			}
		}),
		engine.ModifyGrounds(func(s *engine.Situation, grounds *engine.Grounds) {
			if mover, _ := s.Figure(grounds.Against); Coverless(s, mover, s.Route(mover).End()) {
				grounds.Passage.Exposed = grounds.Passage.Seen
			}
		}),
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if a.Attack == nil || a.Attack.Cover != los.PartialCover {
				return
			}
			if target, _ := s.Figure(a.Attack.At.ID); Coverless(s, target, a.Attack.At.Pose) {
				a.Attack.Cover = los.NoCover
			}
		}),
	},
}

// HandsBusy is what a wall denies a climber.
var HandsBusy = engine.Rule{
	ID: HandsBusyID, Name: "Clinging to a wall", Section: "Movement",
	Summary: "A trooper who is Holding On can only Climb, and has no ARO.",
	Hooks: []engine.Hook{
		engine.BarsSkill(func(s *engine.Situation, trooper engine.TrooperID, skill engine.Rule) *engine.Refusal {
			if skill.ID != ClimbID && skill.ID != IdleID && clinging(s, trooper) {
				return &engine.Refusal{Cause: engine.Forbidden, Trooper: trooper, Rule: HoldingOnID}
			}
			return nil
		}),
		engine.ModifyGrounds(func(s *engine.Situation, grounds *engine.Grounds) {
			if mover, _ := s.Figure(grounds.Against); provokes(s, mover) && clinging(s, grounds.Trooper) {
				deny(grounds)
			}
		}),
	},
}

// clinging reports whether a trooper needs its hands to stay on a wall.
func clinging(s *engine.Situation, trooper engine.TrooperID) bool {
	return s.Trooper(trooper).Marked(HoldingOnID) && !s.Spared(trooper, HandsBusyID)
}

// Coverless reports whether a figure goes without Partial Cover at a point of its route, whatever hides it.
func Coverless(s *engine.Situation, figure engine.Figure, pose scene.Pose) bool {
	if arriving(s.Trooper(figure.Trooper)) || s.Order != nil && slices.ContainsFunc(s.Order.Declarations, func(d engine.Declaration) bool {
		as := s.Edition.CountsAs(d.Skill)
		return d.Trooper == figure.Trooper && (as == JumpID || as == ClimbID)
	}) {
		return true
	}
	return (s.Trooper(figure.Trooper).Marked(HoldingOnID) || s.Route(figure).Uses(scene.Climb)) && EndsOnWall(s, figure, scene.Route{Start: pose})
}

// EndsOnWall reports whether a route leaves a figure with only a wall to hold on to.
func EndsOnWall(s *engine.Situation, figure engine.Figure, route scene.Route) bool {
	figure.Pose = route.End()
	return figure.At.Z() > 0 && s.Ground(figure).Holding(figure.At)
}

// bonusDistance is what a Jump or a Climb adds to MOV: the distance in brackets after the first of some skills to have one.
func bonusDistance(profile army.Profile, skills ...engine.RuleID) float64 {
	for _, skill := range skills {
		if brackets := profile.Brackets(skill); brackets.Has(army.ExtraReach) || brackets.Has(army.Reach) {
			return float64(brackets.Sum(army.ExtraReach)+brackets.Sum(army.Reach)) * scene.Inch
		}
	}
	return 2 * scene.Inch
}

func travelOrIdle(p *engine.Play, d engine.Declaration) (went bool) {
	if went = takeRoute(p, d); !went {
		p.Emit(engine.Wasted{Trooper: d.Trooper, Skill: d.Skill, Reason: engine.Refusal{Cause: WentNowhere, Trooper: d.Trooper}, Idle: true})
	}
	return went
}

// provokes reports whether a figure is activated, rather than only being looked at.
func provokes(s *engine.Situation, figure engine.Figure) bool {
	return s.Order != nil && s.Order.Activates(figure.Trooper)
}

// deny leaves a trooper no reason to react.
func deny(grounds *engine.Grounds) {
	*grounds = engine.Grounds{Trooper: grounds.Trooper, Against: grounds.Against}
}
