package rules

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/los"
	"firelane/scene"
)

// Candidates lists the enemies at whom an attack skill could sensibly be declared.
func Candidates(s *engine.Situation, trooper engine.TrooperID, skill engine.RuleID) (targets []Target) {
	if s.Edition.CountsAs(skill) == BSAttackID {
		return Targets(s, trooper)
	}
	own, _ := s.FigureOf(trooper)
	for _, enemy := range s.FiguresOf(s.Side(own).Opponent()) {
		if !shielded(s, trooper, skill, enemy) && mayTarget(s, trooper, enemy.ID) && (skill == SpeculativeAttackID || sensed(s, own, enemy)) {
			targets = append(targets, Target{Figure: enemy})
		}
	}
	return targets
}

// AtTarget drafts an attack that gives a weapon's whole Burst to one target,
// from the best point. Smoke needs no target, and lands between the two.
func AtTarget(s *engine.Situation, trooper engine.TrooperID, skill engine.RuleID, weapon army.Weapon, target scene.FigureID) engine.Declaration {
	d := engine.Declaration{Trooper: trooper, Skill: skill, Weapon: weapon.ID}
	if !s.Order.Activates(trooper) {
		d.Against = target
	}
	g := gunOf(s, d, false)
	enemy, _ := s.Figure(target)
	switch {
	case weapon.Has(TargetlessID):
		return AtSpot(s, d, g.screenFrom(enemy))
	case skill == SpeculativeAttackID:
		d.Shots = []engine.Shot{{Target: target}}
		return AtSpot(s, d, enemy.At)
	case g.direct():
		return g.sprayAt(enemy)
	}
	d.Shots = []engine.Shot{{Target: target, Dice: Burst(s, trooper, skill, weapon)}}
	d.From = BestFiringPoint(s, d)
	if weapon.Template != "" {
		d.Shots = gunOf(s, d, false).shots()
	}
	return d
}

// screenFrom is a spot for smoke that hides the trooper's whole route from an
// enemy, if there is one: ahead of the route's middle, or else on it.
func (g gun) screenFrom(enemy engine.Figure) mgl64.Vec3 {
	route := g.Route(g.own)
	middle := g.FigureAt(g.own, route.Length()/2)
	ahead := g.own.Facing.Vector()
	if enemy.ID != "" {
		ahead = scene.Heading(enemy.At.Sub(middle.At).Vec2()).Vector()
	}
	spot := scene.Round(middle.At.Add(ahead.Mul(max(0, g.Setup.Templates.Circular-route.Length()) / 3).Vec3(0)))
	if _, seen := g.Board().SeesSpot(middle, spot); seen && onSurface(g.Table, spot) {
		return spot
	}
	if onSurface(g.Table, middle.At) {
		return middle.At
	}
	if onSurface(g.Table, g.own.At) {
		return g.own.At
	}
	// A trooper on a wall or a ladder lets it drop.
	below, _ := g.Table.Cast(g.own.At, mgl64.Vec3{0, 0, -1}, scene.Sky)
	return scene.Round(g.own.At.Vec2().Vec3(max(0, below.At.Z())))
}

// AtSpot is an attack with its Circular Templates moved to a spot.
func AtSpot(s *engine.Situation, d engine.Declaration, spot mgl64.Vec3) engine.Declaration {
	d = gunOf(s, d, false).placing(los.Blast(scene.Round(spot), s.Setup.Templates.Circular))
	d = gunOf(s, d, false).settled()
	d.From = BestFiringPoint(s, d)
	return d
}

// Towards is an attack with its teardrops pointing at a point, their tips at a height on the attacker.
func Towards(s *engine.Situation, d engine.Declaration, height float64, point mgl64.Vec3) engine.Declaration {
	g := gunOf(s, d, false)
	if size, ok := g.teardrop(); ok {
		return g.placing(los.Spray(g.from(), size, height, point))
	}
	return g.placing(los.Blast(g.from().At, s.Setup.Templates.Circular))
}

// FiredFrom is an attack made from another point of the route. A Direct Template is aimed anew at its Main Target.
func FiredFrom(s *engine.Situation, d engine.Declaration, from float64) engine.Declaration {
	moved := d.From != from
	d.From = from
	if g := gunOf(s, d, false); moved && g.direct() {
		target, _ := s.Figure(d.Shots[0].Target)
		d, _ = g.spray(target.Figure)
	}
	return d
}

// placing is the declaration with every template of its Burst in one place. If
// players may see that it misses the Main Target, another that it catches is named.
func (g gun) placing(template los.Template) engine.Declaration {
	shot := engine.Shot{Dice: 1, Template: &template}
	if len(g.d.Shots) > 0 && !g.weapon.Has(TargetlessID) {
		shot.Target = g.d.Shots[0].Target
	}
	if shot.Target != "" && !g.d.Reaction() && g.MayMeasureFreely() {
		enemies := slices.DeleteFunc(g.coverage(shot).Caught, func(c Caught) bool { return g.Side(c.Figure) == g.Side(g.own) })
		if len(enemies) > 0 && !slices.ContainsFunc(enemies, func(c Caught) bool { return c.Figure.ID == shot.Target }) {
			shot.Target = enemies[0].Figure.ID
		}
	}
	g.d.Shots = slices.Repeat([]engine.Shot{shot}, Burst(g.Situation, g.d.Trooper, g.d.Skill, g.weapon))
	return g.d
}

// sprayAt aims a Direct Template at an enemy from the nearest point at which it
// gets past any scenery, trying the points of whichever of the two moves.
func (g gun) sprayAt(enemy engine.Figure) engine.Declaration {
	mover, still, stretches := g.own, enemy, g.Passage(g.own, enemy).Sees
	if g.d.Reaction() {
		mover, still, stretches = enemy, g.own, g.Passage(enemy, g.own).Seen
	}
	route := g.Route(mover)
	aimedAt := func(at float64) (engine.Declaration, bool) {
		if !g.d.Reaction() {
			g.d.From = at
		}
		return g.spray(g.FigureAt(enemy, at))
	}
	at, _ := best(append(points(route, still.At, stretches), route.Length()), func(at float64) merit {
		d, unshielded := aimedAt(at)
		m := merit{value: meritOf(g.Situation, d, gunOf(g.Situation, d, false).shots()...).value, nearness: -route.At(at).At.Sub(still.At).Len()}
		if unshielded {
			m.exposed = 1
		}
		return m
	})
	d, _ := aimedAt(at)
	return d
}

// spray aims past whatever shields a target, and reports whether it could. The
// way is found for a teardrop of any length, so the aim tells nothing of the range.
func (g gun) spray(target scene.Figure) (d engine.Declaration, unshielded bool) {
	template, unshielded := los.Blast(g.from().At, g.Setup.Templates.Circular), true
	if size, teardrop := g.teardrop(); teardrop {
		stretch := max(1, g.Table.Size.Len()/size.Length)
		if template, unshielded = g.Board().AimSpray(g.from(), los.Teardrop{Length: stretch * size.Length, Width: stretch * size.Width}, target); !unshielded {
			template = los.Spray(g.from(), size, g.from().Height(), target.Centre())
		}
		if exact, reaches := g.exactSpray(size, target); reaches {
			template = exact
		}
		template.Length, template.Width = size.Length, size.Width
	}
	shot := engine.Shot{Target: target.ID, Dice: 1, Template: &template}
	g.d.Shots = slices.Repeat([]engine.Shot{shot}, Burst(g.Situation, g.d.Trooper, g.d.Skill, g.weapon))
	return g.d, unshielded
}

// exactSpray is an aim that is sure to reach, where players may measure for one.
func (g gun) exactSpray(size los.Teardrop, target scene.Figure) (los.Template, bool) {
	if !g.MayMeasureFreely() {
		return los.Template{}, false
	}
	return g.Board().AimSpray(g.from(), size, target)
}
