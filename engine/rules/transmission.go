package rules

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/scene"
)

// WrongTarget is a Figure that Rule cannot be used on.
const WrongTarget engine.Cause = "wrong-target"

// eligible reports whether a trooper is of a kind that an attack can target.
type eligible func(s *engine.Situation, target engine.TrooperID) bool

func anyone(*engine.Situation, engine.TrooperID) bool { return true }

// transmission judges a Comms Attack that needs no LoF: a program, or a weapon with a Zone of Control for its range.
type transmission struct {
	*engine.Situation
	d       engine.Declaration
	weapon  army.Weapon
	accepts eligible
}

func (t transmission) relayed() bool { return t.weapon.Has(ProgramID) }

func (t transmission) burst() int { return Burst(t.Situation, t.d.Trooper, t.d.Skill, t.weapon) }

func (t transmission) refuse(cause engine.Cause, target scene.FigureID) *engine.Refusal {
	return &engine.Refusal{Cause: cause, Trooper: t.d.Trooper, Figure: target, Rule: t.d.Skill}
}

// check looks only at the form of the declaration: the kind of target and the reach wait for Resolution.
func (t transmission) check() *engine.Refusal {
	shared := 0
	wrongBurst := func(given int) *engine.Refusal {
		return &engine.Refusal{Cause: engine.WrongBurst, Trooper: t.d.Trooper, Given: float64(given), Allowed: float64(t.burst())}
	}
	for i, shot := range t.d.Shots {
		target, onTable := t.Figure(shot.Target)
		switch {
		case !onTable || t.Side(target) == t.Trooper(t.d.Trooper).Controller:
			return t.refuse(engine.NotAnEnemy, shot.Target)
		case t.d.Reaction() && shot.Target != t.d.Against:
			return t.refuse(engine.WrongAROTarget, shot.Target)
		case shot.Template != nil:
			return t.refuse(engine.BadTemplate, shot.Target)
		case shot.Dice < 1 || shot.Dice > t.burst() || slices.ContainsFunc(t.d.Shots[:i], func(o engine.Shot) bool { return o.Target == shot.Target }):
			return wrongBurst(shot.Dice)
		}
		shared += shot.Dice
	}
	if shared != t.burst() {
		return wrongBurst(shared)
	}
	return nil
}

// attempts takes every target to be in reach until players may measure.
func (t transmission) attempts() (attempts []engine.Attempt, lost []*engine.Refusal) {
	own, _ := t.FigureOf(t.d.Trooper)
	measures, sender := mayMeasureArea(t.Situation, t.d.Trooper), sender{from: own}
	if measures {
		sender = bestSender(t.Situation, t.d.Trooper, t.relayed(), t.d.Shots...)
	}
	for _, shot := range t.d.Shots {
		target, _ := t.Figure(shot.Target)
		link, reaches := link{at: target.Figure}, true
		if measures {
			link, reaches = sender.reach(target)
		}
		switch {
		case target.Marker || !t.accepts(t.Situation, target.Trooper):
			lost = append(lost, t.refuse(WrongTarget, target.ID))
		case !reaches && t.relayed():
			lost = append(lost, t.refuse(OutsideHackingArea, target.ID))
		case !reaches:
			lost = append(lost, t.refuse(OutsideZoC, target.ID))
		default:
			source := cmp.Or(link.relay, sender.from)
			attack := engine.Attack{
				Target: target.Trooper, Weapon: t.weapon.ID, From: sender.from.Figure, At: link.at, Comms: true, Relay: link.relay.Trooper,
				Line: [2]mgl64.Vec3{scene.Round(source.Centre()), scene.Round(link.at.Centre())},
			}
			attempts = append(attempts, engine.Attempt{Trooper: t.d.Trooper, Skill: t.d.Skill, Check: willpower(t.Situation, t.d.Trooper), Dice: shot.Dice, Attack: &attack})
		}
	}
	return attempts, lost
}

// drafts gives the whole Burst to each enemy that it might get to, the most pressing
// and then the nearest by eye first. A first ARO may wait for its target to come in reach.
func (t transmission) drafts() (drafts []engine.Declaration) {
	own, _ := t.FigureOf(t.d.Trooper)
	targets := slices.DeleteFunc(t.FiguresOf(t.Side(own).Opponent()), func(f engine.Figure) bool {
		return t.d.Reaction() && f.ID != t.d.Against || f.Marker || !t.accepts(t.Situation, f.Trooper)
	})
	sources := []engine.Figure{own}
	if t.relayed() {
		sources = Transmitters(t.Situation, own)
	}
	pressing := func(f engine.Figure) merit {
		_, nearest := best(sources, func(source engine.Figure) merit { return merit{nearness: -source.At.Sub(f.At).Len()} })
		return merit{value: urgency(t.Situation, f.Trooper), nearness: nearest.nearness}
	}
	slices.SortStableFunc(targets, func(a, b engine.Figure) int { return pressing(b).compare(pressing(a)) })
	for _, target := range targets {
		t.d.Shots = []engine.Shot{{Target: target.ID, Dice: t.burst()}}
		if attempts, _ := t.attempts(); len(attempts) > 0 || t.Order.Step == engine.FirstReactions {
			drafts = append(drafts, t.d)
		}
	}
	return drafts
}
