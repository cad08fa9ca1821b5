package rules

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/los"
	"firelane/scene"
)

// The names of the rules of devices that attack.
const (
	MineID        engine.RuleID = "mine"
	CybermineID   engine.RuleID = "cybermine"
	BoostID       engine.RuleID = "boost"
	ArmedTurretID engine.RuleID = "armed-turret"
)

// unchosen is the Offered of a skill that no player declares.
func unchosen(*engine.Situation, engine.TrooperID) bool { return false }

// Mine is what any device with a Direct Template does. An edition lists it after BlindDodge, and before what lifts MODs.
// It bears no Attack label, since a Marker is no protection from it.
var Mine = engine.Rule{
	ID: MineID, Name: "Mine", Section: "Weapons",
	Summary: "Goes off at an enemy who declares or performs a skill or an ARO within reach of its Small Teardrop, unless that would catch an ally. It is evaded at -3.",
	Skill:   &engine.Skill{Offered: unchosen, Attempts: goOff},
	Hooks: []engine.Hook{
		engine.OnStir(func(p *engine.Play) {
			for _, mine := range waiting(&p.Situation) {
				if blast, triggered := blastOf(&p.Situation, mine); triggered {
					Expose(p, mine.Trooper)
					p.Spring(blast)
				}
			}
		}),
		// Whoever else the template catches may Dodge it, even with nothing else to react to.
		engine.ModifyGrounds(func(s *engine.Situation, grounds *engine.Grounds) {
			if s.Order == nil {
				return
			}
			own, _ := s.FigureOf(grounds.Trooper)
			grounds.Threatened = grounds.Threatened || slices.ContainsFunc(s.Order.Declarations, func(d engine.Declaration) bool {
				return d.Skill == MineID && slices.Contains(threatened(s, d), own.ID)
			})
		}),
		engine.ModifyOpposed(func(_ *engine.Situation, a *engine.Attempt, against engine.Attempt) {
			blind := slices.ContainsFunc(a.Check.Modifiers, func(m dice.Modifier) bool { return m.Source == BlindDodgeID })
			if against.Skill == MineID && !blind {
				a.Check.Modify(MineID, -3)
			}
		}),
		clearsAway(MineID),
	},
}

// Cybermine is the trait of a mine that attacks systems.
var Cybermine = engine.Rule{
	ID: CybermineID, Name: "Cybermine", Section: "Weapons",
	Summary: "Forces two BTS rolls. Failing either leaves a Hacker or a Hackable trooper Immobilized-B, and anyone else Stunned.",
	Hooks: []engine.Hook{
		engine.ModifyHarm(func(s *engine.Situation, a engine.Attempt, harm *engine.Harm) {
			if !harm.Weapon.Has(CybermineID) {
				return
			}
			harm.Force(2, CybermineID)
			if Hackable(s, a.Attack.Target) {
				harm.Inflict(ImmobilizedBID, CybermineID)
			} else {
				harm.Inflict(StunnedID, CybermineID)
			}
		}),
	},
}

// clearsAway removes the devices that have gone off by a rule.
func clearsAway(rule engine.RuleID) engine.OnConclusion {
	return func(p *engine.Play) {
		for _, d := range p.Order.Declarations {
			if d.Skill == rule {
				p.Remove(d.Trooper)
			}
		}
	}
}

// tripped is where on its route a figure is in the Trigger Area of a mine at a spot.
func tripped(s *engine.Situation, mine mgl64.Vec3, figure engine.Figure) []scene.Stretch {
	return s.Board().TriggersAlong(los.MineAt(mine), s.Setup.Templates.Small, figure.Figure, s.Route(figure))
}

// blastOf is the template that a mine must place, if there is one: of those that spare its allies, one that catches the most enemies.
func blastOf(s *engine.Situation, mine engine.Figure) (blast engine.Declaration, triggered bool) {
	charge := chargeOf(s, s.Trooper(mine.Trooper).Owner, s.Profile(mine.Trooper))
	if !charge.Has(DirectTemplateID) {
		return blast, false
	}
	most := 0
	for _, enemy := range stirring(s, mine) {
		for _, shot := range aimsOf(s, mine, enemy) {
			d := engine.Declaration{Trooper: mine.Trooper, Skill: MineID, Weapon: charge.ID, Shots: []engine.Shot{shot}}
			coverage := gunOf(s, d, false).coverage(shot)
			enemies := slices.DeleteFunc(coverage.Caught, func(c Caught) bool { return s.Side(c.Figure) == s.Side(mine) })
			if coverage.Cancelled == nil && len(enemies) > most {
				blast, most = d, len(enemies)
			}
		}
	}
	return blast, most > 0
}

// aimsOf lists ways to lay a mine's template on an enemy: straight at points of its route, and swung to either side as far as it might still catch it.
func aimsOf(s *engine.Situation, mine, enemy engine.Figure) (shots []engine.Shot) {
	base, size := los.MineAt(mine.At), s.Setup.Templates.Small
	for _, stretch := range tripped(s, mine.At, enemy) {
		for _, at := range slices.Compact([]float64{stretch.Middle(), stretch.From, stretch.To}) {
			target := s.FigureAt(enemy, at)
			straight, reaches := s.Board().AimSpray(base, size, target)
			if !reaches {
				continue
			}
			shots = append(shots, engine.Shot{Target: enemy.ID, Dice: 1, At: &at, Template: &straight})
			way := target.At.Sub(mine.At)
			aside := (scene.Heading(way.Vec2()) + 90).Vector().Vec3(0).Mul(target.Radius() + way.Len()*size.Width/(2*size.Length))
			for _, swing := range []float64{-0.5, 0.5, -0.9, 0.9} {
				swung := los.Spray(base, size, base.Height(), target.Centre().Add(aside.Mul(swing)))
				shots = append(shots, engine.Shot{Target: enemy.ID, Dice: 1, At: &at, Template: &swung})
			}
		}
	}
	return shots
}

// Boost is the trait of a device that runs at its enemy.
var Boost = engine.Rule{
	ID: BoostID, Name: "Boost", Section: "Traits",
	Summary: "Runs at an enemy Model that declares or performs an Order or an ARO in its ZoC, if it has a way there, and goes off. Only a Dodge avoids it.",
	Skill:   &engine.Skill{Labels: []engine.Label{engine.AttackLabel}, Offered: unchosen, Attempts: goOff},
	Hooks: []engine.Hook{
		engine.OnStir(func(p *engine.Play) {
			for _, device := range waiting(&p.Situation) {
				pickVictim(p, BoostID, chargesOf(&p.Situation, device))
			}
		}),
		clearsAway(BoostID),
	},
}

// chargesOf lists the runs that a device with Boost could make, one at each enemy who sets it off.
func chargesOf(s *engine.Situation, device engine.Figure) (runs []engine.Declaration) {
	charge := chargeOf(s, s.Trooper(device.Trooper).Owner, s.Profile(device.Trooper))
	if !charge.Has(BoostID) {
		return nil
	}
	for _, enemy := range stirring(s, device) {
		if enemy.Marker || s.Uses(enemy.Trooper, AerialID) {
			continue
		}
		moments := points(s.Route(enemy), device.At, s.Passage(enemy, device).ZoC)
		if i := slices.IndexFunc(moments, func(at float64) bool { return passable(s, device.Figure, s.FigureAt(enemy, at).At) }); i >= 0 {
			shot := engine.Shot{Target: enemy.ID, Dice: 1, At: &moments[i]}
			runs = append(runs, engine.Declaration{Trooper: device.Trooper, Skill: BoostID, Weapon: charge.ID, Shots: []engine.Shot{shot}})
		}
	}
	return runs
}

// goOff is a device's hits, which take no roll and no LoF.
func goOff(s *engine.Situation, d engine.Declaration) ([]engine.Attempt, []*engine.Refusal) {
	g, shot := gunOf(s, d, false), d.Shots[0]
	target, onTable := s.Figure(shot.Target)
	if !onTable {
		return nil, nil
	}
	hit := g.sureHit(target.Trooper, g.FigureAt(target, *shot.At))
	if shot.Template == nil {
		return []engine.Attempt{hit}, nil
	}
	hits, lost := g.spread(hit, shot)
	if lost != nil {
		return nil, []*engine.Refusal{lost}
	}
	return hits, nil
}

func (g gun) sureHit(target engine.TrooperID, at scene.Figure) engine.Attempt {
	line := [2]mgl64.Vec3{scene.Round(g.from().Centre()), scene.Round(at.Centre())}
	attack := engine.Attack{Target: target, Weapon: g.weapon.ID, From: g.from(), At: at, Line: line, Comms: g.weapon.Has(CommsAttackID)}
	return engine.Attempt{Trooper: g.d.Trooper, Skill: g.d.Skill, Attack: &attack}
}

// ArmedTurret is a device with a gun.
var ArmedTurret = engine.Rule{
	ID: ArmedTurretID, Name: "Armed Turret", Section: "Weapons",
	Summary: "Never moves. It shoots at any active enemy Model in its LoF, or strikes one in contact, without being asked.",
	Hooks: []engine.Hook{
		engine.OnStir(func(p *engine.Play) {
			for _, turret := range waiting(&p.Situation) {
				if p.Uses(turret.Trooper, ArmedTurretID) && p.Side(turret) != p.Turn.Active {
					pickVictim(p, ArmedTurretID, salvoesOf(&p.Situation, turret))
				}
			}
		}),
	},
}

// salvoesOf lists the AROs that a turret could declare, one for each active Model.
func salvoesOf(s *engine.Situation, turret engine.Figure) (attacks []engine.Declaration) {
	allowed := func(id engine.RuleID) bool {
		skill, _ := s.Edition.Rule(id)
		return s.Bars(turret.Trooper, skill) == nil
	}
	for _, enemy := range stirring(s, turret) {
		// A turret that has either end of a route in sight is not one to be crept past.
		seen := s.GroundsOf(turret, enemy).InSight() || Notices(los.Passage{Seen: s.Passage(enemy, turret).Seen}, s.Route(enemy))
		skill := BSAttackID
		if s.InContact(turret.Figure, enemy.Figure) {
			skill = CCAttackID
		}
		if !enemy.Marker && (seen || skill == CCAttackID) && allowed(skill) {
			drafts := s.Drafts(turret.Trooper, skill, enemy.ID)
			attacks = append(attacks, drafts[:min(1, len(drafts))]...)
		}
	}
	return attacks
}

// Reach is how a device finds its victims.
type Reach uint8

// The kinds of reach.
const (
	NoReach Reach = iota
	// TeardropReach is the Trigger Area of a mine.
	TeardropReach
	ZoCReach
)

// ReachOf is the Trigger Area of the device that one of a player's weapons leaves.
func ReachOf(s *engine.Situation, owner engine.Player, id army.WeaponID) Reach {
	weapon, _ := s.Setup.Seats[owner].Army.Weapon(id)
	if weapon.Device == nil {
		return NoReach
	}
	switch charge := chargeOf(s, owner, *weapon.Device); {
	case charge.Has(DirectTemplateID):
		return TeardropReach
	case charge.Has(BoostID):
		return ZoCReach
	}
	return NoReach
}

// within lists the enemies who would be in reach of a thing, at any point of their routes.
func (r Reach) within(s *engine.Situation, placing engine.Placing) []engine.Figure {
	thing := placing.Thing
	return slices.DeleteFunc(s.FiguresOf(s.Trooper(placing.By).Controller.Opponent()), func(f engine.Figure) bool {
		inZoC := r == ZoCReach && los.InZoC(thing, s.FigureAt(f, s.Route(f).Nearest(thing.At)))
		return !inZoC && (r != TeardropReach || len(tripped(s, thing.At, f)) == 0)
	})
}
