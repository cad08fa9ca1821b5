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
	if skill == BSAttackID {
		return Targets(s, trooper)
	}
	own, _ := s.FigureOf(trooper)
	for _, enemy := range s.FiguresOf(s.Side(own).Opponent()) {
		if skill == SpeculativeAttackID || obscured(s, own, enemy) {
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
	return d
}

// screenFrom is a spot for smoke that hides the trooper from an enemy, if there is one: just ahead, or else at its feet.
func (g gun) screenFrom(enemy engine.Figure) mgl64.Vec3 {
	ahead := g.own.Facing.Vector().Vec3(0)
	if enemy.ID != "" {
		ahead = scene.Heading(enemy.At.Sub(g.own.At).Vec2()).Vector().Vec3(0)
	}
	spot := scene.Round(g.own.At.Add(ahead.Mul(g.Setup.Templates.Circular / 3)))
	if _, seen := g.Board().SeesSpot(g.FigureAt(g.own, g.Route(g.own).Length()), spot); seen && onSurface(g.Table, spot) {
		return spot
	}
	return g.own.At
}

// AtSpot is an attack with its Circular Templates moved to a spot.
func AtSpot(s *engine.Situation, d engine.Declaration, spot mgl64.Vec3) engine.Declaration {
	d = gunOf(s, d, false).placing(los.Blast(scene.Round(spot), s.Setup.Templates.Circular))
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

// FiredFrom is an attack made from another point of the route. A Direct Template keeps its direction.
func FiredFrom(s *engine.Situation, d engine.Declaration, from float64) engine.Declaration {
	g := gunOf(s, d, false)
	moved := d.From != from
	if d.From = from; !moved || !g.direct() {
		return d
	}
	const far = 1000
	template, now := d.Shots[0].Template, s.FigureAt(g.own, from)
	return Towards(s, d, template.Focus.Z()-g.from().At.Z(), now.Centre().Add(template.Axis.Mul(far)))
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

// sprayAt aims a Direct Template at an enemy, trying the points of whichever of the two moves.
func (g gun) sprayAt(enemy engine.Figure) engine.Declaration {
	mover, still, stretches := g.own, enemy, g.Passage(g.own, enemy).Sees
	if g.d.Reaction() {
		mover, still, stretches = enemy, g.own, g.Passage(enemy, g.own).Seen
	}
	route := g.Route(mover)
	var options []engine.Declaration
	for _, at := range append(points(route, still.At, stretches), route.Length()) {
		target := g.FigureAt(enemy, at)
		if !g.d.Reaction() {
			g.d.From = at
		}
		options = append(options, g.spray(enemy, target))
	}
	d, _ := best(options, func(d engine.Declaration) merit {
		m := meritOf(g.Situation, d, gunOf(g.Situation, d, false).shots()...)
		m.nearness = -d.Shots[0].Template.Focus.Sub(route.At(route.Nearest(still.At)).At).Len()
		return m
	})
	return d
}

// spray points straight at a target or, where players may measure, finds the way past what shields it.
func (g gun) spray(enemy engine.Figure, at scene.Figure) engine.Declaration {
	template := los.Blast(g.from().At, g.Setup.Templates.Circular)
	if size, teardrop := g.teardrop(); teardrop {
		var found bool
		if template, found = g.Board().AimSpray(g.from(), size, at); !found || !g.MayMeasureFreely() {
			template = los.Spray(g.from(), size, g.from().Height(), at.Centre())
		}
	}
	shot := engine.Shot{Target: enemy.ID, Dice: 1, Template: &template}
	g.d.Shots = slices.Repeat([]engine.Shot{shot}, Burst(g.Situation, g.d.Trooper, g.d.Skill, g.weapon))
	return g.d
}
