package rules

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/los"
	"firelane/scene"
)

// gun judges the shots of one declared attack, whichever skill declared it.
type gun struct {
	*engine.Situation
	d      engine.Declaration
	own    engine.Figure
	weapon army.Weapon
	// measures is whether range may be known.
	measures bool
}

func gunOf(s *engine.Situation, d engine.Declaration, measures bool) gun {
	g := gun{Situation: s, d: d, measures: measures}
	g.own, _ = s.FigureOf(d.Trooper)
	g.weapon, _ = s.Weapon(d.Trooper, d.Weapon)
	g.weapon = AsFired(d.Skill, g.weapon)
	return g
}

// from is the attacker at its firing point.
func (g gun) from() scene.Figure { return g.FigureAt(g.own, g.d.From) }

func (g gun) direct() bool { return g.weapon.Has(DirectTemplateID) }

func (g gun) refuse(cause engine.Cause, figure scene.FigureID) *engine.Refusal {
	return &engine.Refusal{Cause: cause, Trooper: g.d.Trooper, Figure: figure}
}

// checkShots looks only at the form of the declaration: LoF and range wait for Resolution.
func checkShots(s *engine.Situation, d engine.Declaration) *engine.Refusal {
	g := gunOf(s, d, false)
	if !mayUse(s, d) {
		return g.refuse(engine.NoSuchWeapon, "")
	}
	if !onRoute(s, g.own, d.From) {
		return g.refuse(engine.OffRoute, g.own.ID)
	}
	burst, shared := Burst(s, d.Trooper, d.Skill, g.weapon), 0
	wrongBurst := func(given int) *engine.Refusal {
		return &engine.Refusal{Cause: engine.WrongBurst, Trooper: d.Trooper, Given: float64(given), Allowed: float64(burst)}
	}
	for i, shot := range d.Shots {
		// Each placed template is a shot of its own; otherwise a target's dice go together.
		repeated := slices.ContainsFunc(d.Shots[:i], func(o engine.Shot) bool { return o.Target == shot.Target })
		if shot.Dice < 1 || shot.Dice > burst || shot.Template == nil && repeated || shot.Template != nil && shot.Dice > 1 {
			return wrongBurst(shot.Dice)
		}
		if cause := cmp.Or(g.misaimed(shot), g.misplaced(shot)); cause != "" {
			return g.refuse(cause, shot.Target)
		}
		if g.weapon.Has(SingleTargetID) && shot.Target != d.Shots[0].Target {
			return &engine.Refusal{Cause: engine.Forbidden, Trooper: d.Trooper, Rule: SingleTargetID}
		}
		shared += shot.Dice
	}
	if shared != burst {
		return wrongBurst(shared)
	}
	return nil
}

func (g gun) misaimed(shot engine.Shot) engine.Cause {
	target, onTable := g.Figure(shot.Target)
	switch {
	case g.weapon.Has(TargetlessID):
		if shot.Target != "" {
			return engine.BadTemplate
		}
	case !onTable || g.Side(target) == g.Side(g.own):
		return engine.NotAnEnemy
	case g.d.Reaction() && shot.Target != g.d.Against:
		return engine.WrongAROTarget
	case shot.At == nil && shot.Template == nil && g.weapon.Template != "" && g.Route(target).Length() > 0:
		return engine.BadTemplate // an Impact Template is placed as it is declared, so its point cannot wait
	case shot.At != nil && !onRoute(g.Situation, target, *shot.At):
		return engine.OffRoute
	}
	return ""
}

func onRoute(s *engine.Situation, f engine.Figure, distance float64) bool {
	return distance >= 0 && distance <= s.Route(f).Length()+scene.Grain
}

func shoot(s *engine.Situation, d engine.Declaration) (attempts []engine.Attempt, lost []*engine.Refusal) {
	g := gunOf(s, d, s.MayMeasureRange())
	landed := map[scene.FigureID]int{}
	for _, shot := range g.shots() {
		more, refusal := g.fire(shot)
		if refusal == nil {
			// Templates placed one by one have no dice for Saturation to take, so it takes a target's second.
			if landed[shot.Target]++; landed[shot.Target] == 2 && shot.Target != "" && g.saturated(*more[0].Attack) {
				refusal = &engine.Refusal{Cause: engine.Forbidden, Trooper: d.Trooper, Rule: SaturationID}
			}
		}
		if refusal != nil {
			lost = append(lost, refusal)
		} else {
			attempts = append(attempts, more...)
		}
	}
	return attempts, lost
}

// shots is the declared shots, each with the point of its target's route fixed.
func (g gun) shots() []engine.Shot {
	shots := slices.Clone(g.d.Shots)
	for i, shot := range shots {
		if shot.At == nil {
			shots[i].At = new(bestMoment(g.Situation, g.d, shot))
		}
	}
	return shots
}

// fire judges one shot. Its first attempt is against the Main Target.
func (g gun) fire(shot engine.Shot) ([]engine.Attempt, *engine.Refusal) {
	attack := engine.Attack{Weapon: g.weapon.ID, From: g.from(), Comms: g.weapon.Has(CommsAttackID)}
	if target, ok := g.Figure(shot.Target); ok {
		attack.Target, attack.At = target.Trooper, g.FigureAt(target, *shot.At)
		attack.From.AllRound = attack.From.AllRound || g.Looking(g.own, target.Trooper).AllRound
	}
	attempt := engine.Attempt{Trooper: g.d.Trooper, Skill: g.d.Skill, Check: g.check(), Dice: shot.Dice, Attack: &attack}

	var refusal *engine.Refusal
	switch {
	case g.d.Skill == GuidedID:
		refusal = g.guide(&attack)
	case g.weapon.Has(NoLoFID) && g.measures && shot.Target != "" && !los.InZoC(attack.From, attack.At):
		refusal = g.refuse(OutsideZoC, shot.Target)
	case g.d.Skill == SpeculativeAttackID:
		refusal = g.lob(&attack, shot.Template.Focus)
	case g.d.Skill == IntuitiveAttackID:
		refusal = g.sense(&attack)
	case shot.Target == "":
		refusal = g.throw(&attack, shot.Template.Focus)
	default:
		refusal = g.sight(&attack)
	}
	if refusal == nil && g.weapon.Device != nil {
		refusal = g.lands(shot.Template.Focus)
	}
	if refusal != nil {
		return nil, refusal
	}
	attack.Line = [2]mgl64.Vec3{scene.Round(attack.Line[0]), scene.Round(attack.Line[1])}
	if g.direct() && g.d.Skill == BSAttackID {
		attempt.Dice, attempt.Check = 0, dice.Check{}
	}
	if g.weapon.Template == "" {
		return []engine.Attempt{attempt}, nil
	}
	return g.spread(attempt, shot)
}

func (g gun) check() dice.Check {
	check := dice.Check{Attribute: rolledOn(g.d.Skill, g.weapon)}
	check.Base, _ = g.Profile(g.d.Trooper).Attribute(check.Attribute)
	return check
}

// sight judges an attack that needs LoF to a trooper.
func (g gun) sight(attack *engine.Attack) *engine.Refusal {
	verdict := g.Geometry(g.d.Trooper, attack.Target).Judge(attack.From, attack.At)
	if !verdict.LoF {
		return g.refuse(engine.NoLoF, attack.At.ID)
	}
	if attack.Line = verdict.Line(); g.direct() {
		return nil
	}
	attack.Aimed, attack.Cover = true, verdict.Cover
	g.lookThroughZones(attack)
	return g.measure(attack, verdict.Distance)
}

// throw judges an attack that needs LoF to a spot and, in ARO, to the active trooper.
func (g gun) throw(attack *engine.Attack, spot mgl64.Vec3) *engine.Refusal {
	if g.d.Reaction() && !seesActive(g.Situation, g.d) {
		return g.refuse(engine.NoLoF, g.d.Against)
	}
	eye, visibility := g.lookAtSpot(spot)
	if visibility == scene.Zero {
		return g.refuse(engine.NoLoFToSpot, "")
	}
	attack.Aimed, attack.Visibility, attack.Line = true, visibility, [2]mgl64.Vec3{eye, spot}
	return g.measure(attack, los.DistanceTo(attack.From, spot))
}

func (g gun) measure(attack *engine.Attack, distance float64) *engine.Refusal {
	if attack.Ranged = true; !g.measures {
		return nil
	}
	if _, reaches := g.weapon.BandAt(distance); !reaches {
		refusal := g.refuse(engine.OutOfRange, attack.At.ID)
		refusal.Given = distance
		return refusal
	}
	attack.Distance = &distance
	return nil
}
