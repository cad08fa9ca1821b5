package rules

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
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
	const forBeingPossible, againstSmoke = 40, 6
	gun := gunOf(s, d, s.Setup.Coach)
	for _, shot := range shots {
		attempts, lost := gun.fire(shot)
		if lost != nil {
			continue
		}
		attack := attempts[0].Attack
		m.value += shot.Dice * (forBeingPossible + s.Modified(attempts[0]).Check.Value() - againstSmoke*len(attack.Through))
		if attack.Cover == los.NoCover {
			m.exposed += shot.Dice
		}
		m.nearness -= cmp.Or(attack.At.At, attack.Line[1]).Sub(attack.From.At).Len()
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
// middles, the route's corners, where it comes closest to the other end of the shot,
// and enough between that no range band is stepped over.
func points(route scene.Route, other mgl64.Vec3, stretches []scene.Stretch) (all []float64) {
	const pitch = scene.Inch
	landmarks := route.Landmarks(other)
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
	if shot.Template != nil && len(passage.Seen) > 0 { // it lies where it was placed, so any point in sight serves as well
		return passage.Seen[0].Middle()
	}
	moment, _ := best(points(route, own.At, slices.Concat(passage.Seen, passage.Exposed)), func(at float64) merit {
		shot.At = &at
		return meritOf(s, d, shot)
	})
	return moment
}

// BestFiringPoint is the point of its own route from which a trooper would take
// these shots. A teardrop is tied to the point that it was placed from.
func BestFiringPoint(s *engine.Situation, d engine.Declaration) float64 {
	gun := gunOf(s, d, false)
	route := s.Route(gun.own)
	if gun.direct() || len(route.Legs) == 0 {
		return d.From
	}
	var options []float64
	shots := slices.Clone(d.Shots)
	for i, shot := range shots {
		if target, aimed := s.Figure(shot.Target); aimed && d.Skill == GuidedID {
			options = append(options, points(route, target.At, []scene.Stretch{{To: route.Length()}})...)
		} else if aimed {
			options = append(options, points(route, target.At, s.Passage(gun.own, target).Sees)...)
		} else {
			options = append(options, points(route, shot.Template.Focus, []scene.Stretch{{To: route.Length()}})...)
		}
		shots[i].At = new(0.0)
	}
	from, _ := best(options, func(from float64) merit {
		d.From = from
		return meritOf(s, d, shots...)
	})
	return from
}
