package rules

import (
	"cmp"
	"math"
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/los"
	"firelane/scene"
)

// merit ranks ways of taking a shot as a player would. Range counts only with
// the Coach, since otherwise the choice comes before measuring.
type merit struct {
	// value is the sum of the Success Values of the dice that can be rolled.
	value   int
	exposed int
	// nearness is by eye: it only breaks ties.
	nearness float64
}

func (m merit) compare(o merit) int {
	return cmp.Or(cmp.Compare(m.value, o.value), cmp.Compare(m.exposed, o.exposed), cmp.Compare(m.nearness, o.nearness))
}

func meritOf(s *engine.Situation, d engine.Declaration, shots ...engine.Shot) (m merit) {
	// Any shot that can be taken outranks one that cannot, however poor its MODs.
	const forBeingPossible = 20
	for _, shot := range shots {
		attempt, lost := fire(s, d, shot, s.Setup.Coach)
		if lost != nil {
			continue
		}
		m.value += shot.Dice * (forBeingPossible + s.Modified(attempt).Check.Value())
		if attempt.Attack.Cover == los.NoCover {
			m.exposed += shot.Dice
		}
		m.nearness -= attempt.Attack.At.At.Sub(attempt.Attack.From.At).Len()
	}
	return m
}

// best is the first of the options that has the highest merit.
func best[T any](options []T, rate func(T) merit) (choice T, highest merit) {
	for i, option := range options {
		if m := rate(option); i == 0 || m.compare(highest) > 0 {
			choice, highest = option, m
		}
	}
	return choice, highest
}

// points are the places worth trying in stretches of a route: their ends and
// middles, the route's corners, where it comes closest to the other figure,
// and enough between that no range band is stepped over.
func points(route scene.Route, other scene.Figure, stretches []scene.Stretch) (all []float64) {
	const pitch = scene.Inch
	landmarks := route.Landmarks(other.At)
	for _, stretch := range stretches {
		all = append(all, stretch.Middle(), stretch.From, stretch.To)
		for at := math.Ceil(stretch.From/pitch) * pitch; at < stretch.To; at += pitch {
			all = append(all, at)
		}
		for _, at := range landmarks {
			if stretch.From < at && at < stretch.To {
				all = append(all, at)
			}
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// bestMoment is the point of its route at which a target is shot when the player names none.
func bestMoment(s *engine.Situation, d engine.Declaration, shot engine.Shot) float64 {
	own, _ := s.FigureOf(d.Trooper)
	target, _ := s.Figure(shot.Target)
	route := s.Route(target)
	if len(route.Legs) == 0 {
		return 0
	}
	passage := s.Passage(target, own)
	moment, _ := best(points(route, own.Figure, slices.Concat(passage.Seen, passage.Exposed)), func(at float64) merit {
		shot.At = &at
		return meritOf(s, d, shot)
	})
	return moment
}

// BestFiringPoint is the point of its own route from which an active trooper would take these shots.
func BestFiringPoint(s *engine.Situation, d engine.Declaration) float64 {
	own, _ := s.FigureOf(d.Trooper)
	var options []float64
	shots := slices.Clone(d.Shots)
	for i, shot := range shots {
		target, _ := s.Figure(shot.Target)
		options = append(options, points(s.Route(own), target.Figure, s.Passage(own, target).Sees)...)
		shots[i].At = new(0.0)
	}
	from, _ := best(options, func(from float64) merit {
		d.From = from
		return meritOf(s, d, shots...)
	})
	return from
}

// LikelyShot is the BS Attack that a player would most likely declare on one
// target: the whole Burst of the most promising weapon, from the best point.
func LikelyShot(s *engine.Situation, trooper engine.TrooperID, target scene.FigureID) engine.Declaration {
	var options []engine.Declaration
	for _, weapon := range s.Weapons(trooper) {
		options = append(options, WholeBurst(s, trooper, weapon, target))
	}
	// Without measuring there is no telling weapons apart, and the first listed is the main one.
	if !s.Setup.Coach {
		options = options[:min(1, len(options))]
	}
	choice, _ := best(options, func(d engine.Declaration) merit { return merit{value: promise(s, d)} })
	return choice
}

// WholeBurst is a BS Attack that gives every die of a weapon to one target.
func WholeBurst(s *engine.Situation, trooper engine.TrooperID, weapon army.Weapon, target scene.FigureID) engine.Declaration {
	d := engine.Declaration{
		Trooper: trooper, Skill: BSAttackID, Weapon: weapon.ID,
		Shots: []engine.Shot{{Target: target, Dice: Burst(s, trooper, weapon)}},
	}
	if s.Order.Activates(trooper) {
		d.From = BestFiringPoint(s, d)
	} else {
		d.Against = target
	}
	return d
}

// promise grows with the Wounds to be expected from an unopposed BS Attack.
func promise(s *engine.Situation, d engine.Declaration) (total int) {
	weapon, _ := s.Weapon(d.Trooper, d.Weapon)
	attempts, _ := shoot(s, d)
	for _, a := range attempts {
		total += a.Dice * max(0, s.Modified(a).Check.Value()) * (dice.Sides - weapon.PS)
	}
	return total
}
