package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/los"
	"firelane/scene"
)

// AirborneLabel is Airborne Deployment, which keeps a trooper out of Fireteams.
const AirborneLabel engine.Label = "airborne"

// The names of the rules of Airborne Deployment.
const (
	CombatJumpID  engine.RuleID = "combat-jump"
	ParachutistID engine.RuleID = "parachutist"
	LandingAreaID engine.RuleID = "designated-landing-area"
)

var airborneSkills = []engine.RuleID{CombatJumpID, ParachutistID}

// explosion is the attack of Combat Jump (Explosion), which the trooper carries only as it lands.
var explosion = army.Weapon{
	ID: "explosion", Name: "Explosion", Burst: 1, PS: 8, Ammunition: []engine.RuleID{"normal"},
	Template: army.Circular, Traits: []army.Rule{{ID: DirectTemplateID}},
}

// exploding is the mark of one who lands with that attack, which says so openly although its skill is private.
var exploding = engine.Mark{Rule: CombatJumpID, Value: 1}

// CombatJump lands anywhere, on a PH Roll.
var CombatJump = airborne(engine.Rule{
	ID: CombatJumpID, Name: "Combat Jump",
	Summary: "Waits off the table, and lands under open sky with its own Order and a PH Roll. It provokes AROs, and has no cover.",
	Weapons: []army.Weapon{explosion},
	Skill: &engine.Skill{
		OnDeclare: func(p *engine.Play, d engine.Declaration) {
			if !p.Throw(CombatJumpRoll(&p.Situation, d.Trooper))[0].Succeeded() {
				goAstray(p, d.Trooper)
			}
			if _, explodes := p.Weapon(d.Trooper, explosion.ID); explodes {
				Expose(p, d.Trooper)
			}
		},
		Attempts: explode,
		Threatens: func(s *engine.Situation, d engine.Declaration) []scene.FigureID {
			var caught []scene.FigureID
			attempts, _ := explode(s, d)
			for _, a := range attempts {
				caught = append(caught, a.Attack.At.ID)
			}
			return caught
		},
	},
	Hooks: []engine.Hook{
		engine.ModifyProfile(func(_ *engine.Situation, trooper engine.Trooper, profile army.Profile) army.Profile {
			if slices.Contains(trooper.Marks, exploding) {
				profile.Weapons = append(slices.Clip(profile.Weapons), army.Carried{ID: explosion.ID})
			}
			return profile
		}),
	},
}, func(s *engine.Situation, _ engine.TrooperID) engine.Berth {
	return engine.Berth{Rule: CombatJumpID, Zone: s.Whole(), FromAbove: true}
})

// CombatJumpRoll is the roll by which a trooper lands where it meant to.
func CombatJumpRoll(s *engine.Situation, id engine.TrooperID) engine.Attempt {
	trial := *s
	if s.Order == nil {
		trial.Order = &engine.Order{Troopers: []engine.TrooperID{id}}
	}
	return trial.Modified(engine.Attempt{Trooper: id, Skill: CombatJumpID, Check: dice.Check{Attribute: dice.PH, Base: s.Profile(id).PH}, Dice: 1})
}

// explode takes the first enemy that the template catches as its Main Target.
func explode(s *engine.Situation, d engine.Declaration) ([]engine.Attempt, []*engine.Refusal) {
	d.Weapon = explosion.ID
	g := gunOf(s, d, false)
	if g.weapon.ID == "" || g.own.ID == "" {
		return nil, nil
	}
	shot := engine.Shot{Template: new(los.Blast(g.own.At, s.Setup.Templates.Circular))}
	for _, enemy := range s.FiguresOf(s.Side(g.own).Opponent()) {
		shot.Target = enemy.ID
		attack := engine.Attack{Target: enemy.Trooper, Weapon: explosion.ID, From: g.own.Figure, At: enemy.Figure}
		attack.Line[0], attack.Line[1] = g.own.At, enemy.At
		if !struck(s.Board(), *shot.Template)(enemy.Figure) {
			continue
		}
		attempts, cancelled := g.spread(engine.Attempt{Trooper: d.Trooper, Skill: CombatJumpID, Attack: &attack}, shot)
		if cancelled != nil {
			return nil, []*engine.Refusal{cancelled}
		}
		return attempts, nil
	}
	return nil, nil
}

// Parachutist walks on from an edge.
var Parachutist = airborne(engine.Rule{
	ID: ParachutistID, Name: "Parachutist",
	Summary: "Waits off the table, and enters at any edge outside the enemy's Deployment Zone with its own Order. It provokes AROs, and has no cover.",
	Skill:   &engine.Skill{},
	Hooks: []engine.Hook{
		engine.ChecksDeployment(func(s *engine.Situation, figure engine.Figure) *engine.Refusal {
			if s.Landing == nil || s.Landing.Rule != ParachutistID || entersEnemyZone(s, figure.Trooper) {
				return nil
			}
			return keptFromEnemyZone(s, figure, ParachutistID)
		}),
	},
}, func(s *engine.Situation, id engine.TrooperID) engine.Berth {
	berth := engine.Berth{Rule: ParachutistID, Zone: shortOfEnemy(s, s.Trooper(id).Owner), AtEdge: true}
	if entersEnemyZone(s, id) {
		berth.Zone = s.Whole()
	}
	return berth
})

func entersEnemyZone(s *engine.Situation, id engine.TrooperID) bool {
	brackets := s.Profile(id).Brackets(ParachutistID)
	return s.Mission.LandingArea || brackets.Says("Dep. Zone") || brackets.Says("Deployment Zone")
}

var landingArea = engine.Rule{
	ID: LandingAreaID, Name: "Landing Area", Section: "Scenarios",
	Summary: "Combat Jump takes +3, and airborne troopers may enter in the enemy's Deployment Zone.",
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(_ *engine.Situation, a *engine.Attempt) {
			if a.Skill == CombatJumpID {
				a.Check.Modify(LandingAreaID, +3)
			}
		}),
	},
}

// airborne gives a skill all that Airborne Deployment has in common. A trooper bears the skill's mark for the Order in which it arrives.
func airborne(rule engine.Rule, berth func(*engine.Situation, engine.TrooperID) engine.Berth) engine.Rule {
	id := rule.ID
	rule.Section, rule.Private = "Special Skills", true
	rule.Skill.Length, rule.Skill.Labels = engine.Long, []engine.Label{AirborneLabel, ImpetuousLabel}
	rule.Skill.Offered = func(s *engine.Situation, trooper engine.TrooperID) bool { return s.Trooper(trooper).Marked(id) }
	rule.Hooks = append(rule.Hooks,
		engine.ExcusesDeployment(func(s *engine.Situation, trooper engine.TrooperID) bool {
			return s.Uses(trooper, id) && (!s.Mission.OpenLieutenants || !s.Trooper(trooper).Marked(LieutenantID))
		}),
		engine.Commands{
			Rule: id,
			For:  func(s *engine.Situation, player engine.Player) []engine.TrooperID { return aloft(s, player, id) },
			Use: func(p *engine.Play, _ engine.Player, trooper engine.TrooperID) {
				arrive(p, berth(&p.Situation, trooper), trooper)
			},
		},
		engine.ChecksDeployment(func(s *engine.Situation, figure engine.Figure) *engine.Refusal {
			if s.Landing != nil && s.Landing.Rule == id && figure.Prone {
				return &engine.Refusal{Cause: engine.Forbidden, Trooper: figure.Trooper, Rule: id}
			}
			return nil
		}),
		engine.BarsSkill(func(s *engine.Situation, trooper engine.TrooperID, skill engine.Rule) *engine.Refusal {
			return forbidding(s, trooper, id, skill.ID != id)
		}),
		engine.OnConclusion(func(p *engine.Play) {
			for _, trooper := range p.Order.Troopers {
				p.Unmark(trooper, id)
			}
		}),
	)
	return rule
}

// arriving reports whether a trooper is in the Order that brings it to the table.
func arriving(t engine.Trooper) bool { return slices.ContainsFunc(airborneSkills, t.Marked) }

// Airborne reports whether a trooper may wait off the table.
func Airborne(s *engine.Situation, id engine.TrooperID) bool {
	return slices.ContainsFunc(airborneSkills, func(skill engine.RuleID) bool { return s.Uses(id, skill) })
}

func standingBy(s *engine.Situation, id engine.TrooperID, skill engine.RuleID) bool {
	return slices.Contains(s.Opening.Unseen, id) && s.Uses(id, skill)
}

// aloft lists a player's troopers who could arrive by a skill now. A Retreat! allows no Long Skill to those whom it takes hold of.
func aloft(s *engine.Situation, player engine.Player, skill engine.RuleID) []engine.TrooperID {
	return troopersOf(s, player, func(t engine.Trooper) bool {
		return standingBy(s, t.ID, skill) && s.Principal(t.ID) == t.ID &&
			(s.Turn.Phase != engine.ImpetuousPhase || s.Uses(t.ID, ImpetuousID)) &&
			(!s.Turn.Under(RetreatID) || s.Resists(t.ID, RetreatingID))
	})
}

func troopersOf(s *engine.Situation, player engine.Player, match func(engine.Trooper) bool) (ids []engine.TrooperID) {
	for _, t := range s.Soldiers() {
		if t.Owner == player && t.Controller == player && match(t) {
			ids = append(ids, t.ID)
		}
	}
	return ids
}

// arrive places a trooper and those who come with it, and plays their Order.
func arrive(p *engine.Play, berth engine.Berth, id engine.TrooperID) {
	order := engine.Activate{Troopers: companions(p, berth.Rule, id), Order: engine.RegularOrder}
	landing := engine.Landing{Berth: berth}
	for _, trooper := range order.Troopers {
		landing.Troopers = append(landing.Troopers, trooper)
		for _, kin := range p.Kin(trooper) {
			if kin != trooper && standingBy(&p.Situation, kin, berth.Rule) {
				landing.Troopers = append(landing.Troopers, kin)
			}
		}
	}
	p.Arrive(landing)
	for _, trooper := range landing.Troopers {
		if p.Profile(trooper).Brackets(berth.Rule).Says("Explosion") {
			p.Mark(trooper, exploding)
		}
		p.Mark(trooper, engine.Mark{Rule: berth.Rule})
		bringTacticalOrder(p, trooper)
	}
	if len(order.Troopers) == 1 {
		own := ownToken(&p.Situation, id)
		order.Order, p.Turn.Orders = own.Kind, append(p.Turn.Orders, own)
		p.Emit(engine.OrdersCounted{Player: p.Turn.Active, Orders: []engine.OrderKind{own.Kind}, Late: id})
	}
	p.Spend(order)
}

// ownToken is the Order that an arriving trooper spends. In the Impetuous Phase its own is lost as well.
func ownToken(s *engine.Situation, id engine.TrooperID) engine.OrderToken {
	token := engine.OrderToken{Kind: engine.RegularOrder, Group: s.Trooper(id).Group}
	switch {
	case s.Turn.Phase == engine.ImpetuousPhase:
		token.Kind, token.From = engine.ImpetuousOrder, id
	case s.Turn.Under(LossOfLieutenantID) && !s.Spared(id, LossOfLieutenantID), s.Entry(id).Irregular && !inspired(s, s.Turn.Active):
		token.Kind, token.From = engine.IrregularOrder, id
	}
	return token
}

// NoMore closes a list of troopers.
const NoMore engine.OptionID = "no-more"

// companions asks who else is to arrive, as a Coordinated Order, if anyone could.
func companions(p *engine.Play, skill engine.RuleID, id engine.TrooperID) []engine.TrooperID {
	party, player, group := []engine.TrooperID{id}, p.Turn.Active, p.Trooper(id).Group
	// Decoys appear only on arrival, and would then bar the Order that brought them.
	alone := func(id engine.TrooperID) bool { return CoordinationBar(&p.Situation, id) != "" || p.Uses(id, DecoyID) }
	if alone(id) || p.Turn.Phase != engine.OrdersPhase || p.CheckCommand(player, CoordinatedOrderID) != nil || pooled(&p.Situation, group) < 0 {
		return party
	}
	for len(party) < MostCoordinated {
		question := engine.ChooseOption{Rule: skill, Trooper: id, Options: []engine.Option{{ID: NoMore}}}
		for _, other := range aloft(&p.Situation, player, skill) {
			if !slices.Contains(party, other) && !alone(other) &&
				p.Trooper(other).Group == group && p.Entry(other).Irregular == p.Entry(id).Irregular {
				question.Options = append(question.Options, engine.Option{Trooper: other})
			}
		}
		if len(question.Options) == 1 {
			break
		}
		chosen := p.ChooseInSecret(player, question)
		if chosen.ID == NoMore {
			break
		}
		party = append(party, chosen.Trooper)
	}
	return party
}
