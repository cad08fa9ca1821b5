package rules

import (
	"slices"

	"firelane/engine"
	"firelane/scene"
)

// The names of the rules of contact.
const (
	EngagedID      engine.RuleID = "engaged"
	BesideMeleeID  engine.RuleID = "beside-close-combat"
	ContactLimitID engine.RuleID = "contact-limit"
)

// Engaged holds enemies in contact to close combat.
var Engaged = engine.Rule{
	ID: EngagedID, Name: "Engaged", Section: "States",
	Summary: "Touching an enemy who can fight, a trooper may only make a CC Attack, Dodge, Idle or Reset, and has no LoF out of the close combat.",
	Hooks: []engine.Hook{
		engine.OnTurnStart(engage),
		engine.OnActivation(engage),
		engine.OnConclusion(engage),
		engine.OnMoved(func(p *engine.Play, _ engine.Moved) { engage(p) }),
		engine.OnMarked(func(p *engine.Play, _ engine.TrooperID, state engine.RuleID) {
			if state != EngagedID {
				engage(p)
			}
		}),
		engine.BarsSkill(func(s *engine.Situation, trooper engine.TrooperID, skill engine.Rule) *engine.Refusal {
			if own, bound := binding(s, trooper); !suitsCloseCombat(skill) && len(foes(s, bound, own)) > 0 {
				return &engine.Refusal{Cause: engine.Forbidden, Trooper: trooper, Rule: EngagedID}
			}
			return nil
		}),
		engine.ModifyGrounds(func(s *engine.Situation, grounds *engine.Grounds) {
			own, before := binding(s, grounds.Trooper)
			if fight := closeCombat(s, before, own); len(fight) > 0 && !slices.ContainsFunc(fight, is(grounds.Against)) {
				grounds.Passage.Seen, grounds.Passage.Exposed = nil, nil
			}
		}),
	},
}

// BesideMelee draws in whoever touches an Engaged ally.
var BesideMelee = engine.Rule{
	ID: BesideMeleeID, Name: "Touching a close combat", Section: "Combat",
	Summary: "A trooper touching an Engaged ally may declare only what an Engaged trooper may.",
	Hooks: []engine.Hook{
		engine.BarsSkill(func(s *engine.Situation, trooper engine.TrooperID, skill engine.Rule) *engine.Refusal {
			own, bound := binding(s, trooper)
			engagedAlly := func(f engine.Figure) bool { return s.Side(f) == s.Side(own) && len(foes(s, bound, f)) > 0 }
			if !suitsCloseCombat(skill) && slices.ContainsFunc(touching(s, bound, own), engagedAlly) {
				return &engine.Refusal{Cause: engine.Forbidden, Trooper: trooper, Rule: BesideMeleeID}
			}
			return nil
		}),
	},
}

// ContactLimit keeps a crowd off one base.
var ContactLimit = engine.Rule{
	ID: ContactLimitID, Name: "Crowding", Section: "Combat",
	Summary: "In close combat at most 4 Models may touch a 25 mm base, and 6 a larger one.",
	Hooks: []engine.Hook{
		engine.ChecksRoute(func(s *engine.Situation, question engine.ChooseRoute, route scene.Route) *engine.Refusal {
			mover, _ := s.Figure(question.Figure)
			mover.Pose = route.End()
			after := append(slices.DeleteFunc(slices.Clone(s.Figures), is(mover.ID)), mover)
			for _, f := range append(touching(s, after, mover), mover) {
				crowd := touching(s, after, f)
				hostile := slices.ContainsFunc(crowd, func(o engine.Figure) bool { return s.Side(o) != s.Side(f) })
				if route.Length() > 0 && hostile && len(crowd) > roomAround(f) {
					return &engine.Refusal{Cause: engine.Forbidden, Trooper: mover.Trooper, Rule: ContactLimitID}
				}
			}
			return nil
		}),
	},
}

func roomAround(f engine.Figure) int {
	const largeBase = 40
	if 2*f.Radius() < largeBase {
		return 4
	}
	return 6
}

func suitsCloseCombat(skill engine.Rule) bool {
	return skill.ID == IdleID || skill.Skill.Delays || skill.Skill.Has(engine.CloseCombatLabel)
}

// engage brings every trooper's state into line with whom it touches.
func engage(p *engine.Play) {
	for _, trooper := range p.Troopers {
		if figure, onTable := p.FigureOf(trooper.ID); onTable && len(foes(&p.Situation, p.Figures, figure)) > 0 {
			p.Mark(trooper.ID, engine.Mark{Rule: EngagedID})
		} else if p.Fighting(trooper.ID) {
			p.Recover(trooper.ID, EngagedID)
		} else {
			p.Unmark(trooper.ID, EngagedID)
		}
	}
}

// binding is a trooper's figure, and where the figures stand for deciding whether
// close combat binds it. An Order happens all at once, so a reactive trooper
// whom it has only now Engaged may still answer the approach.
func binding(s *engine.Situation, trooper engine.TrooperID) (own engine.Figure, figures []engine.Figure) {
	own, _ = s.FigureOf(trooper)
	if s.Order == nil || s.Order.Activates(trooper) {
		return own, s.Figures
	}
	figures = slices.Clone(s.Figures)
	for i, f := range figures {
		figures[i].Pose = s.Route(f).Start
	}
	return own, figures
}

func is(id scene.FigureID) func(engine.Figure) bool {
	return func(f engine.Figure) bool { return f.ID == id }
}

// touching lists those of some figures that are in Silhouette contact with another.
func touching(s *engine.Situation, figures []engine.Figure, own engine.Figure) (touched []engine.Figure) {
	for _, f := range figures {
		if s.InContact(own.Figure, f.Figure) {
			touched = append(touched, f)
		}
	}
	return touched
}

// able reports whether a trooper is fighting and free to move.
func able(s *engine.Situation, id engine.TrooperID) bool {
	return s.Fighting(id) && !Immobilized(s.Trooper(id))
}

// foes lists those of some figures with whom another is Engaged.
func foes(s *engine.Situation, figures []engine.Figure, own engine.Figure) []engine.Figure {
	return slices.DeleteFunc(touching(s, figures, own), func(f engine.Figure) bool {
		return s.Side(f) == s.Side(own) || !able(s, f.Trooper) || !able(s, own.Trooper)
	})
}

// closeCombat lists the others in a figure's fight: its foes, their foes, and so on.
func closeCombat(s *engine.Situation, figures []engine.Figure, own engine.Figure) []engine.Figure {
	fight := []engine.Figure{own}
	for i := 0; i < len(fight); i++ {
		for _, foe := range foes(s, figures, fight[i]) {
			if !slices.ContainsFunc(fight, is(foe.ID)) {
				fight = append(fight, foe)
			}
		}
	}
	return fight[1:]
}
