package rules

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/los"
	"firelane/scene"
)

// The names of the skills that put things on the table.
const (
	PlaceDeployableID  engine.RuleID = "place-deployable"
	IntuitivePlacingID engine.RuleID = "intuitive-placing"
)

// Why a thing is not placed.
const (
	// NotHelpless is a demolition charge meant for Figure, who could shake it off.
	NotHelpless engine.Cause = "not-helpless"
	// NoMarkers is an Intuitive Attack to place a weapon, when a plain Place Deployable would do.
	NoMarkers engine.Cause = "no-markers"
	GivenUp   engine.Cause = "given-up"
)

// PlaceDeployable puts down a device, a stowed trooper or a demolition charge. It also lands what has been thrown.
var PlaceDeployable = engine.Rule{
	ID: PlaceDeployableID, Name: "Place Deployable", Section: "Common Skills",
	Summary: "With no roll, put one thing in contact with the route. It arrives as the Order ends. As an ARO it needs LoF to the active trooper.",
	Skill: &engine.Skill{
		Length: engine.Short, Reaction: true, Labels: []engine.Label{engine.AttackLabel},
		Offered: func(s *engine.Situation, trooper engine.TrooperID) bool {
			return len(placeable(s, trooper, DeployableID))+len(placeable(s, trooper, DemolitionID))+len(stowed(s, trooper)) > 0
		},
		Drafts: draftPlacings, Check: checkPlacing, OnDeclare: earmark, Attempts: placeOrDemolish,
	},
	Hooks: []engine.Hook{
		engine.ChecksSpot(checkReach),
		engine.OnResolved(func(p *engine.Play) {
			p.Order.Placings = append(slices.DeleteFunc(p.Order.Placings, func(placing engine.Placing) bool { return fails(&p.Situation, placing) }), thrown(&p.Situation)...)
		}),
		engine.OnConclusion(func(p *engine.Play) {
			for len(p.Order.Placings) > 0 {
				placing := p.Order.Placings[0]
				p.Order.Placings = p.Order.Placings[1:]
				land(p, placing)
			}
		}),
	},
}

// IntuitivePlacing is the Intuitive Attack that places a weapon beside a Camouflage Marker.
var IntuitivePlacing = engine.Rule{
	ID: IntuitivePlacingID, Name: "Place by Intuitive Attack", Section: "Combat",
	Summary: "A whole Order: place a weapon with only Camouflage Markers in its Trigger Area, on an unmodified WIP roll. If that fails the use is lost.",
	Skill: &engine.Skill{
		Length: engine.Long, Labels: []engine.Label{engine.AttackLabel},
		Offered: func(s *engine.Situation, trooper engine.TrooperID) bool {
			return len(draftIntuitions(s, trooper, "")) > 0
		},
		Futile: func(s *engine.Situation, trooper engine.TrooperID) *engine.Refusal {
			if !slices.ContainsFunc(s.FiguresOf(s.Trooper(trooper).Controller.Opponent()), camouflaged(s)) {
				return &engine.Refusal{Cause: NoMarkers, Trooper: trooper}
			}
			return nil
		},
		Drafts: draftIntuitions, Check: checkPlacing, OnDeclare: earmark,
		Attempts: func(s *engine.Situation, d engine.Declaration) ([]engine.Attempt, []*engine.Refusal) {
			return []engine.Attempt{{Trooper: d.Trooper, Skill: d.Skill, Check: willpower(s, d.Trooper), Dice: 1}}, nil
		},
	},
	Hooks: []engine.Hook{
		engine.OnResolved(func(p *engine.Play) {
			for _, a := range p.Order.Attempts {
				if a.Skill == IntuitivePlacingID && !a.Succeeded() {
					misjudge(p, a.Trooper)
				}
			}
		}),
	},
}

// misjudge loses a trooper's weapon, and bars it from trying again this turn on the Markers that it was meant for.
func misjudge(p *engine.Play, trooper engine.TrooperID) {
	i := slices.IndexFunc(p.Order.Placings, func(placing engine.Placing) bool { return placing.By == trooper })
	if i < 0 {
		return
	}
	for _, marker := range suspects(&p.Situation, p.Order.Placings[i]) {
		p.Turn.Failures = append(p.Turn.Failures, engine.Failure{Skill: IntuitiveAttackID, Trooper: trooper, Target: marker.Trooper})
	}
	p.Order.Placings = slices.Delete(p.Order.Placings, i, i+1)
}

// placeable lists a trooper's weapons with a trait, of which it has any left.
func placeable(s *engine.Situation, trooper engine.TrooperID, trait engine.RuleID) []army.Weapon {
	return slices.DeleteFunc(s.Weapons(trooper), func(w army.Weapon) bool {
		return !w.Has(trait) || Empty(s, trooper, w) || jammed(s, trooper, w) || trait == DeployableID && w.Device == nil
	})
}

func stowed(s *engine.Situation, trooper engine.TrooperID) (ids []engine.TrooperID) {
	for stows := range engine.HooksOf[engine.Stows](s) {
		ids = append(ids, stows(s, trooper)...)
	}
	return ids
}

func draftPlacings(s *engine.Situation, trooper engine.TrooperID, against scene.FigureID) (drafts []engine.Declaration) {
	draft := func(weapon army.WeaponID, shots []engine.Shot, allies ...engine.TrooperID) {
		drafts = append(drafts, engine.Declaration{Trooper: trooper, Skill: PlaceDeployableID, Against: against, Weapon: weapon, Shots: shots, Allies: allies})
	}
	for _, charge := range placeable(s, trooper, DemolitionID) {
		for _, enemy := range withinReach(s, trooper) {
			if against == "" && helpless(s, enemy.Trooper) {
				draft(charge.ID, []engine.Shot{{Target: enemy.ID, Dice: 1}})
			}
		}
	}
	for _, weapon := range placeable(s, trooper, DeployableID) {
		draft(weapon.ID, nil)
	}
	for _, id := range stowed(s, trooper) {
		draft("", nil, id)
	}
	return drafts
}

func draftIntuitions(s *engine.Situation, trooper engine.TrooperID, _ scene.FigureID) (drafts []engine.Declaration) {
	for _, weapon := range placeable(s, trooper, DeployableID) {
		if weapon.Has(IntuitiveAttackID) {
			drafts = append(drafts, engine.Declaration{Trooper: trooper, Skill: IntuitivePlacingID, Weapon: weapon.ID})
		}
	}
	return drafts
}

// helpless reports whether a Model is Immobilized or down. One that fights on for the other side is neither.
func helpless(s *engine.Situation, id engine.TrooperID) bool {
	t := s.Trooper(id)
	return !t.IsDevice() && (Immobilized(t) || s.Null(id) && t.Controller == t.Owner)
}

// checkPlacing takes any of the skill's drafts, since the spot is chosen afterwards.
func checkPlacing(s *engine.Situation, d engine.Declaration) *engine.Refusal {
	sameTarget := func(a, b engine.Shot) bool { return a.Target == b.Target && a.Dice == b.Dice && b.Template == nil }
	if slices.ContainsFunc(s.Drafts(d.Trooper, d.Skill, d.Against), func(draft engine.Declaration) bool {
		return draft.Weapon == d.Weapon && slices.Equal(draft.Allies, d.Allies) && slices.EqualFunc(draft.Shots, d.Shots, sameTarget)
	}) {
		return nil
	}
	if weapon, _ := s.Weapon(d.Trooper, d.Weapon); weapon.Has(DemolitionID) && len(d.Shots) > 0 && !d.Reaction() && !Empty(s, d.Trooper, weapon) {
		return &engine.Refusal{Cause: NotHelpless, Trooper: d.Trooper, Figure: d.Shots[0].Target}
	}
	return &engine.Refusal{Cause: engine.NoSuchWeapon, Trooper: d.Trooper}
}

// placingBy is a trooper about to put down a weapon's device, for which no spot has been chosen.
func placingBy(s *engine.Situation, trooper engine.TrooperID, rule engine.RuleID, weapon army.Weapon) engine.Placing {
	own, _ := s.FigureOf(trooper)
	placing := engine.Placing{Rule: rule, By: trooper, Weapon: weapon.ID, From: own.Figure, Route: s.Route(own)}
	placing.Thing.Pose = scene.Pose{At: own.At, Facing: own.Facing}
	if weapon.Device != nil {
		placing.Thing.Silhouette = room(weapon)
	}
	return placing
}

// earmark asks for the spot as soon as the skill is declared, as a Move asks for its route.
func earmark(p *engine.Play, d engine.Declaration) {
	if len(d.Shots) > 0 {
		return
	}
	weapon, _ := p.Weapon(d.Trooper, d.Weapon)
	placing := placingBy(&p.Situation, d.Trooper, d.Skill, weapon)
	for _, id := range d.Allies {
		placing.Stowed, placing.Thing.Silhouette = id, p.Profile(id).Silhouette
	}
	if placing, placed := locate(p, engine.ChooseSpot{Placing: placing}); placed {
		p.Order.Placings = append(p.Order.Placings, placing)
	}
}

func locate(p *engine.Play, question engine.ChooseSpot) (engine.Placing, bool) {
	placing, placed := p.Locate(engine.Public, question)
	if !placed {
		p.Emit(engine.Wasted{Trooper: placing.By, Skill: placing.Rule, Reason: engine.Refusal{Cause: GivenUp, Trooper: placing.By}, Idle: true})
	}
	return placing, placed
}

func placeOrDemolish(s *engine.Situation, d engine.Declaration) ([]engine.Attempt, []*engine.Refusal) {
	if d.Reaction() && !seesActive(s, d) {
		return nil, []*engine.Refusal{{Cause: engine.NoLoF, Trooper: d.Trooper, Figure: d.Against}}
	}
	if len(d.Shots) == 0 {
		return nil, nil
	}
	g := gunOf(s, d, false)
	target, _ := s.Figure(d.Shots[0].Target)
	g.d.From = s.Route(g.own).Nearest(target.At)
	return []engine.Attempt{g.sureHit(target.Trooper, target.Figure)}, nil
}

// fails reports whether the declaration behind a placing has not met its requirements.
func fails(s *engine.Situation, placing engine.Placing) bool {
	return !slices.ContainsFunc(s.Order.Declarations, func(d engine.Declaration) bool {
		return d.Trooper == placing.By && d.Skill == placing.Rule && (!d.Reaction() || seesActive(s, d))
	})
}

// thrown lists the devices of the Order's successful shots.
func thrown(s *engine.Situation) (placings []engine.Placing) {
	for _, a := range s.Order.Attempts {
		if a.Attack == nil || a.Attack.Target != "" || !a.Succeeded() {
			continue
		}
		if weapon := weaponOf(s, a); weapon.Device != nil {
			placings = append(placings, Flung(s, a.Trooper, a.Skill, weapon, a.Attack.Line[1]))
		}
	}
	return placings
}

// Flung is a device that is aimed at a spot. Should it have to be moved, it is measured from there.
func Flung(s *engine.Situation, trooper engine.TrooperID, skill engine.RuleID, weapon army.Weapon, spot mgl64.Vec3) engine.Placing {
	placing := placingBy(s, trooper, skill, weapon).At(spot)
	placing.From, placing.Route = placing.Thing, scene.Route{Start: placing.Thing.Pose}
	return placing
}

// lands says why a device could not come down at a spot. Whoever stands there may yet move.
func (g gun) lands(spot mgl64.Vec3) *engine.Refusal {
	placing := Flung(g.Situation, g.d.Trooper, g.d.Skill, g.weapon, spot)
	if !g.Supports(placing.Thing) {
		return g.refuse(engine.NoFooting, "")
	}
	if !g.measures {
		return nil
	}
	return checkMarkers(g.Situation, placing)
}

// settled is the declaration with each device that it throws moved to the nearest free spot.
func (g gun) settled() engine.Declaration {
	if g.weapon.Device == nil {
		return g.d
	}
	others := everyone(g.Situation)
	for i, shot := range g.d.Shots {
		thing := setDown(g.Situation, scene.Figure{Silhouette: room(g.weapon), Pose: scene.Pose{At: shot.Template.Focus}}, others)
		g.d.Shots[i].Template = new(los.Blast(thing.At, g.Setup.Templates.Circular))
		thing.ID = scene.FigureID(g.weapon.ID)
		others = append(others, thing)
	}
	return g.d
}

// land puts a thing on the table. If its spot has been taken, its player chooses another or loses it.
func land(p *engine.Play, placing engine.Placing) {
	placed := p.CheckRoom(placing) == nil
	if !placed {
		placing, placed = locate(p, engine.ChooseSpot{Placing: placing, Taken: true})
	}
	switch {
	case !placed:
	case placing.Stowed != "":
		p.Place(p.Standing(engine.Placement{Trooper: placing.Stowed, Pose: placing.Thing.Pose}))
		p.Emit(engine.Installed{Device: placing.Stowed, By: placing.By})
	default:
		p.Install(placing.By, placing.Weapon, placing.Thing.Pose)
	}
}
