package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/dice"
	"firelane/engine/mission"
	"firelane/los"
	"firelane/scene"
)

// The names of the rules of objectives.
const (
	ObjectivesID    engine.RuleID = "objectives"
	ExclusionZoneID engine.RuleID = "exclusion-zone"
	HackConsoleID   engine.RuleID = "hack-console"
	PickUpBoxID     engine.RuleID = "pick-up-box"
)

// Why the mission refuses something. Figure, if it is set, is the name of the objective or the zone.
const (
	TouchesObjective engine.Cause = "touches-objective"
	InExclusionZone  engine.Cause = "in-exclusion-zone"
	NoObjectiveNear  engine.Cause = "no-objective-near"
	HandsFull        engine.Cause = "hands-full"
)

func against(a, b scene.Figure) bool { return los.Distance(a, b) <= scene.Contact }

// passes reports whether a figure is in contact with another at any point of a route.
func passes(own engine.Figure, route scene.Route, other scene.Figure) bool {
	return against(own.Posed(route.End()), other) || against(own.Posed(route.At(route.Nearest(other.At))), other)
}

var objectives = engine.Rule{
	ID: ObjectivesID, Name: "Objectives", Section: "Scenarios",
	Summary: "A base may cross an objective but not stop on one. Nobody deploys in contact with one, or reaches one by failing a Guts Roll.",
	Hooks: []engine.Hook{
		engine.OnGameStart(displaced),
		engine.ChecksDeployment(func(s *engine.Situation, figure engine.Figure) *engine.Refusal {
			return keptAway(s, figure, func(o scene.Figure) bool { return against(figure.Figure, o) })
		}),
		// The only move of an Order's Conclusion is that of a failed Guts Roll.
		engine.ChecksRoute(func(s *engine.Situation, question engine.ChooseRoute, route scene.Route) *engine.Refusal {
			if s.Order == nil || s.Order.Step != engine.Conclusion {
				return nil
			}
			own, _ := s.Figure(question.Figure)
			return keptAway(s, own, func(o scene.Figure) bool {
				return route.Length() > 0 && passes(own, route, o) && !against(own.Figure, o)
			})
		}),
	},
}

func keptAway(s *engine.Situation, own engine.Figure, touches func(scene.Figure) bool) *engine.Refusal {
	for _, fixture := range s.Fixtures() {
		if touches(fixture) {
			return &engine.Refusal{Cause: TouchesObjective, Trooper: own.Trooper, Figure: fixture.ID}
		}
	}
	return nil
}

var exclusionZone = engine.Rule{
	ID: ExclusionZoneID, Name: "Exclusion Zone", Section: "Scenarios",
	Summary: "No part of a base may be deployed in an Exclusion Zone.",
	Hooks: []engine.Hook{
		engine.ChecksDeployment(func(s *engine.Situation, figure engine.Figure) *engine.Refusal {
			for _, zone := range s.Mission.Excluded {
				if zone.Share(figure.Figure) > 0 {
					return &engine.Refusal{Cause: InExclusionZone, Trooper: figure.Trooper, Figure: scene.FigureID(zone.Name)}
				}
			}
			return nil
		}),
	},
}

var hackConsole = engine.Rule{
	ID: HackConsoleID, Name: "Hack Console", Section: "Scenarios",
	Summary: "A Specialist in contact with a Console makes it theirs with a WIP Roll, at +3 for a Hacker. It stays so until the enemy hacks it.",
	Skill: errand(HackConsoleID, engine.Skill{
		Attempts: func(s *engine.Situation, d engine.Declaration) ([]engine.Attempt, []*engine.Refusal) {
			check := dice.Check{Attribute: dice.WIP, Base: s.Profile(d.Trooper).WIP}
			if _, hacker := s.Profile(d.Trooper).Rule(HackerID); hacker {
				check.Modify(HackerID, 3)
			}
			return []engine.Attempt{{Trooper: d.Trooper, Skill: HackConsoleID, Check: check, Dice: 1}}, nil
		},
		OnRolled: func(p *engine.Play, a engine.Attempt) {
			for _, d := range p.Order.Declarations {
				if d.Trooper == a.Trooper && d.Skill == HackConsoleID && a.Succeeded() {
					p.Claim(engine.Claim{Of: d.Objective, Player: p.Trooper(a.Trooper).Controller})
				}
			}
		},
	}),
}

var pickUpBox = engine.Rule{
	ID: PickUpBoxID, Name: "Pick up Supply Box", Section: "Scenarios",
	Summary: "A Specialist takes one box, with no roll, from the ground, the fallen or an ally. It scores if its carrier is fighting and touches no enemy.",
	Skill:   errand(PickUpBoxID, engine.Skill{}),
	Hooks: []engine.Hook{
		// The box changes hands before the Order's harm is dealt, so a carrier who dies in it drops the box.
		engine.OnResolved(func(p *engine.Play) {
			for _, d := range p.Order.Declarations {
				if d.Skill == PickUpBoxID {
					p.Carry(engine.Load{Of: d.Objective, Carrier: d.Trooper})
				}
			}
		}),
	},
}

// errand completes a skill that a Specialist uses on an objective. Contact is Open
// Information and the skill comes last, so it is checked when it is declared.
func errand(id engine.RuleID, skill engine.Skill) *engine.Skill {
	skill.Length, skill.Labels, skill.Offered = engine.Short, []engine.Label{engine.AttackLabel}, Specialist
	skill.Drafts = func(s *engine.Situation, trooper engine.TrooperID, _ scene.FigureID) (drafts []engine.Declaration) {
		for _, o := range Errands(s, trooper) {
			if (o.Kind == mission.Box) == (id == PickUpBoxID) && reaches(s, trooper, o) {
				drafts = append(drafts, engine.Declaration{Trooper: trooper, Skill: id, Objective: o.Name})
			}
		}
		return drafts
	}
	refuse := func(s *engine.Situation, trooper engine.TrooperID) *engine.Refusal {
		if id == PickUpBoxID && laden(s, trooper) {
			return &engine.Refusal{Cause: HandsFull, Trooper: trooper}
		}
		return &engine.Refusal{Cause: NoObjectiveNear, Trooper: trooper, Rule: id}
	}
	skill.Futile = func(s *engine.Situation, trooper engine.TrooperID) *engine.Refusal {
		if len(skill.Drafts(s, trooper, "")) == 0 {
			return refuse(s, trooper)
		}
		return nil
	}
	skill.Check = func(s *engine.Situation, d engine.Declaration) *engine.Refusal {
		named := func(draft engine.Declaration) bool { return draft.Objective == d.Objective }
		if !slices.ContainsFunc(skill.Drafts(s, d.Trooper, ""), named) {
			return refuse(s, d.Trooper)
		}
		return nil
	}
	return &skill
}

// Errands lists the objectives that a trooper could use, were it in contact. A box that is carried takes its carrier's figure.
func Errands(s *engine.Situation, trooper engine.TrooperID) (all []engine.Objective) {
	side := s.Trooper(trooper).Controller
	for _, o := range s.Objectives() {
		holder, hacked := s.Tally.Holder(o.Name)
		hackable := o.Kind == mission.Console && (!hacked || holder != side)
		portable := o.Kind == mission.Box && !laden(s, trooper) && (o.Carrier == "" || yields(s, o.Carrier, side))
		if carrier, carried := s.FigureOf(o.Carrier); carried {
			o.Figure = carrier.Figure
		}
		if (hackable || portable) && Specialist(s, trooper) {
			all = append(all, o)
		}
	}
	return all
}

// yields reports whether a player may take the box from a carrier: one that has fallen, or an ally.
func yields(s *engine.Situation, carrier engine.TrooperID, to engine.Player) bool {
	return s.Null(carrier) || s.Trooper(carrier).Controller == to
}

func laden(s *engine.Situation, trooper engine.TrooperID) bool {
	return slices.ContainsFunc(s.Tally.Loads, func(l engine.Load) bool { return l.Carrier == trooper })
}

// reaches reports whether a trooper is in contact with an objective at any point of its route.
func reaches(s *engine.Situation, trooper engine.TrooperID, o engine.Objective) bool {
	own, _ := s.FigureOf(trooper)
	return s.Touchable(own.ID) && passes(own, s.Route(own), o.Figure)
}

// Holder is the player for whom an objective or an area counts.
func Holder(s *engine.Situation, id engine.ObjectiveID) (engine.Player, bool) {
	o, _ := s.Objective(id)
	carrier, carried := s.FigureOf(o.Carrier)
	if !carried {
		return s.Tally.Holder(id)
	}
	side := s.Side(carrier)
	contested := slices.ContainsFunc(s.FiguresOf(side.Opponent()), func(f engine.Figure) bool {
		return !s.Trooper(f.Trooper).IsDevice() && (f.ID == carrier.ID || s.InContact(carrier.Figure, f.Figure))
	})
	return side, !s.Lost(o.Carrier) && !contested
}
