package rules

import (
	"cmp"
	"fmt"
	"slices"

	"firelane/engine"
	"firelane/los"
	"firelane/scene"
)

// The names of what a failed Guts Roll compels: the first of these that can be done.
const (
	HideID      engine.RuleID = "guts-hide"
	TakeCoverID engine.RuleID = "guts-cover"
	DuckID      engine.RuleID = "guts-prone"
)

// Why a route is no answer to a failed Guts Roll. Figure is the attacker.
const (
	StillInDanger engine.Cause = "still-in-danger"
	StillExposed  engine.Cause = "still-exposed"
	StillUpright  engine.Cause = "still-upright"
)

// recoilDistance is how far a failed Guts Roll moves.
const recoilDistance = 2 * scene.Inch

// The outcomes of a failed Guts Roll.
var (
	Hide      = seeking(HideID, "Dive out of sight", `Move up to 2" out of every attacker's LoF, and out of any template that needed none.`, hidden, StillInDanger)
	TakeCover = seeking(TakeCoverID, "Dive for cover", `With no way out of sight, move up to 2" into cover from every attacker.`, covered, StillExposed)
	Duck      = engine.Rule{
		ID: DuckID, Name: "Drop Prone", Section: "Combat",
		Summary: `With no safety to gain within 2", go Prone on the spot, facing any way.`,
		Hooks: []engine.Hook{
			engine.ChecksRoute(func(s *engine.Situation, question engine.ChooseRoute, route scene.Route) *engine.Refusal {
				if own, _ := s.Figure(question.Figure); question.Rule == DuckID && mayDuck(s, own.Trooper) && !route.End().Prone {
					return &engine.Refusal{Cause: StillUpright, Trooper: own.Trooper}
				}
				return nil
			}),
		},
	}
)

func mayDuck(s *engine.Situation, trooper engine.TrooperID) bool {
	return s.CanLieDown(trooper) && !s.Trooper(trooper).Marked(HoldingOnID)
}

func seeking(id engine.RuleID, name, summary string, needed safety, cause engine.Cause) engine.Rule {
	check := func(s *engine.Situation, question engine.ChooseRoute, route scene.Route) *engine.Refusal {
		if question.Rule != id {
			return nil
		}
		own, _ := s.Figure(question.Figure)
		if found, from := dangerTo(s, own).at(route.End()); found < needed {
			return &engine.Refusal{Cause: cause, Trooper: own.Trooper, Figure: from}
		}
		return nil
	}
	return engine.Rule{ID: id, Name: name, Section: "Combat", Summary: summary, Hooks: []engine.Hook{engine.ChecksRoute(check)}}
}

// safety is how well a spot shelters a trooper.
type safety int

const (
	exposed safety = iota
	covered
	hidden
)

// threat is one attack to get away from.
type threat struct {
	// attacker is as it stands now. One that is down, or has no LoF out of a close combat, is blind.
	attacker engine.Figure
	blind    bool
	// area is the template of an attack that needed no LoF.
	area los.Template
	// sources are the figures in whose Zones of Control a Comms Attack reaches.
	sources []engine.Figure
}

// danger is all that has attacked a figure in this Order.
type danger struct {
	*engine.Situation
	own     engine.Figure
	threats []threat
}

func dangerTo(s *engine.Situation, own engine.Figure) danger {
	d := danger{Situation: s, own: own}
	for _, a := range s.Order.Attempts {
		if a.Attack == nil || a.Attack.Target != own.Trooper || s.Trooper(a.Trooper).Controller == s.Side(own) {
			continue
		}
		attacker, _ := s.FigureOf(a.Trooper)
		t := threat{attacker: attacker, blind: !dangerous(s, a.Trooper) || len(foes(s, s.Figures, attacker)) > 0}
		if a.Attack.Template != nil && (a.Skill == SpeculativeAttackID || a.Skill == IntuitiveAttackID || a.Attack.Guided) {
			t.area = *a.Attack.Template
		} else if a.Attack.Comms && a.Attack.Template == nil && attacker.ID != "" {
			t.sources = commsSources(s, a)
		}
		d.threats = append(d.threats, t)
	}
	return d
}

// at is the safety of a pose, and the attacker against whom it is least.
func (d danger) at(pose scene.Pose) (least safety, from scene.FigureID) {
	least = hidden
	for _, t := range d.threats {
		if found := d.against(t, d.own.Posed(pose)); found < least {
			least, from = found, t.attacker.ID
		}
	}
	return least, from
}

func (d danger) against(t threat, figure scene.Figure) safety {
	// The Order's moves are over, so every figure blocks sight where it stands.
	board := d.BoardFor(d.own.Trooper, "")
	var verdict los.Verdict
	if !t.blind {
		board = d.BoardFor(t.attacker.Trooper, "")
		board.Figures = d.Neutrals()
		for _, f := range d.Figures {
			board.Figures = append(board.Figures, f.Figure)
		}
		verdict = d.Edition.Geometry(board).Judge(d.Looking(t.attacker, ""), figure)
	}
	reached := verdict.LoF
	if t.area != (los.Template{}) {
		reached = len(board.StrikeAlong(t.area, figure, scene.Route{Start: figure.Pose})) > 0
	} else if len(t.sources) > 0 {
		reached = slices.ContainsFunc(t.sources, func(f engine.Figure) bool { return f.ID == figure.ID || los.InZoC(f.Figure, figure) })
	}
	switch {
	case !reached:
		return hidden
	case !verdict.LoF || verdict.Cover != los.NoCover:
		return covered
	}
	return exposed
}

// Recoil is the move that a trooper must make if it fails its Guts Roll. Nothing
// is demanded but what one of the routes offered achieves.
func Recoil(s *engine.Situation, trooper engine.TrooperID) engine.ChooseRoute {
	own, _ := s.FigureOf(trooper)
	d := dangerTo(s, own)
	return s.Searched(own.ID, fmt.Sprint(GutsID, d.threats), d.search)
}

func (d danger) search() engine.ChooseRoute {
	question := d.Limited(engine.ChooseRoute{Figure: d.own.ID, Allowance: recoilDistance})
	now, _ := d.at(d.own.Pose)
	if now < hidden {
		found := d.refuges(question)
		if routes := found[hidden]; len(routes) > 0 {
			question.Rule, question.Offered = HideID, routes
			return question
		}
		if routes := found[covered]; len(routes) > 0 && now < covered {
			question.Rule, question.Offered = TakeCoverID, routes
			return question
		}
	}
	duck := d.ending(scene.Route{Start: d.own.Pose}, mayDuck(d.Situation, d.own.Trooper))
	return engine.ChooseRoute{Figure: d.own.ID, Rule: DuckID, Offered: []scene.Route{duck}}
}

// ending finishes a route in a stance, facing the nearest attacker.
func (d danger) ending(route scene.Route, prone bool) scene.Route {
	var attackers []engine.Figure
	for _, t := range d.threats {
		if dangerous(d.Situation, t.attacker.Trooper) {
			attackers = append(attackers, t.attacker)
		}
	}
	end := route.End()
	end.Facing, end.Prone = towardsNearest(end, attackers), prone
	return route.Then(scene.Leg{Pose: end, Mode: scene.Walk})
}

// refuges finds routes by how safe they end. Those that keep the trooper's stance come first, the shortest ahead.
func (d danger) refuges(question engine.ChooseRoute) map[safety][]scene.Route {
	found, stances := map[safety][]scene.Route{}, []bool{d.own.Prone}
	if d.CanLieDown(d.own.Trooper) {
		stances = append(stances, !d.own.Prone)
	}
	ways := map[bool][]scene.Route{false: waysOut(d.Situation, question, d.own, false)}
	if ways[true] = ways[false]; d.own.Prone {
		ways[true] = waysOut(d.Situation, question, d.own, true)
	}
	for _, prone := range stances {
		for _, way := range ways[prone] {
			route := d.ending(way, prone)
			if slices.ContainsFunc(found[hidden], near(route)) {
				continue
			}
			safe, _ := d.at(route.End())
			if safe > exposed && !slices.ContainsFunc(found[safe], near(route)) && d.CheckRoute(question, engine.TakeRoute{Legs: route.Legs}) == nil {
				found[safe] = append(found[safe], route)
			}
		}
	}
	return found
}

// near matches the routes that end too like one to be worth offering beside it.
func near(route scene.Route) func(scene.Route) bool {
	return func(o scene.Route) bool {
		return o.End().Prone == route.End().Prone && o.End().At.Sub(route.End().At).Len() < scene.Inch
	}
}

// waysOut samples the routes that a figure could take in a stance, the shortest first.
func waysOut(s *engine.Situation, question engine.ChooseRoute, own engine.Figure, prone bool) []scene.Route {
	const rings, spokes = 4, 16
	moving, allowance := own, question.Reach(prone)
	moving.Prone = prone
	reach, routes := s.GroundFor(question, moving).Reach(allowance), []scene.Route{{Start: own.Pose}}
	for ring := range rings {
		for spoke := range spokes {
			way := scene.Degrees(360.0 * float64(spoke) / spokes).Vector().Mul(allowance * float64(ring+1) / rings)
			legs := reach.Towards(own.At.Add(way.Vec3(0)))
			for i := range legs {
				legs[i].At = scene.Round(legs[i].At)
			}
			routes = append(routes, scene.Route{Start: own.Pose, Legs: legs})
		}
	}
	slices.SortStableFunc(routes, func(a, b scene.Route) int { return cmp.Compare(a.Length(), b.Length()) })
	return slices.CompactFunc(routes, func(a, b scene.Route) bool { return a.End().At == b.End().At })
}
