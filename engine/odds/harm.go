package odds

import (
	"slices"

	"firelane/engine/dice"
)

// MostWounds is the most Wounds that are told apart: any more count as this many.
// Only Continuous Damage, which has no end, takes a legal Burst past it.
const MostWounds = 24

// Save is one Saving Roll.
type Save struct {
	// Value is the highest face that saves.
	Value int
	// Wounds is what a failure costs. With none, it costs a state.
	Wounds int
	// Continuous repeats the roll until it saves.
	Continuous bool
}

// Harm is the Saving Rolls that each hit forces, and those that a Critical forces besides.
type Harm struct{ Hit, Critical []Save }

// Toll is what one side's roll may come to.
type Toll struct {
	// Wounds is the chance of winning the roll and inflicting exactly that many.
	Wounds []float64
	// State is the part of Wounds[0] in which the target suffers a state all the same.
	State float64
}

// Wins is the chance of winning the roll, whatever comes of it.
func (t Toll) Wins() float64 { return sum(t.Wounds) }

// AtLeast is the chance of winning and inflicting that many Wounds or more.
func (t Toll) AtLeast(wounds int) float64 { return sum(t.Wounds[min(wounds, len(t.Wounds)):]) }

// Harms is the chance of inflicting a Wound or a state.
func (t Toll) Harms() float64 { return t.AtLeast(1) + t.State }

// Toll gives what the hits do to their target.
func (h Hits) Toll(harm Harm) Toll {
	critical := slices.Concat(harm.Hit, harm.Critical)
	wounds := h.fold(inflicted(harm.Hit), inflicted(critical))
	for len(wounds) > 1 && wounds[len(wounds)-1] == 0 {
		wounds = wounds[:len(wounds)-1]
	}
	toll := Toll{Wounds: wounds}
	if slices.ContainsFunc(critical, func(s Save) bool { return s.Wounds == 0 }) {
		unharmed := h.fold(spread{allSaved(harm.Hit)}, spread{allSaved(critical)})
		toll.State = max(0, wounds[0]-unharmed[0])
	}
	return toll
}

// fold sums what each count of hits does, by Horner's rule.
func (h Hits) fold(plain, critical spread) spread {
	total := spread{0}
	for _, row := range slices.Backward(h) {
		part := spread{0}
		for s, chance := range slices.Backward(row) {
			if s < len(row)-1 {
				part = part.and(plain)
			}
			part[0] += chance
		}
		total = total.and(critical)
		total = append(total, make(spread, max(0, len(part)-len(total)))...)
		for wounds, chance := range part {
			total[wounds] += chance
		}
	}
	return total
}

// spread is the chance of each number of Wounds.
type spread []float64

// and is the spread of two independent tolls together.
func (a spread) and(b spread) spread {
	both := make(spread, min(len(a)+len(b)-1, MostWounds+1))
	for i, p := range a {
		for j, q := range b {
			both[min(i+j, MostWounds)] += p * q
		}
	}
	return both
}

func (s Save) passes() float64 { return float64(min(max(s.Value, 0), dice.Sides)) / dice.Sides }

func (s Save) spread() spread {
	if s.Wounds == 0 {
		return spread{1}
	}
	var chances spread
	for wounds, reached := 0, 1.0; ; wounds, reached = min(wounds+s.Wounds, MostWounds), reached*(1-s.passes()) {
		chances = append(chances, make(spread, wounds-len(chances))...)
		if wounds == MostWounds || wounds > 0 && !s.Continuous {
			return append(chances, reached)
		}
		chances = append(chances, reached*s.passes())
	}
}

func inflicted(saves []Save) spread {
	total := spread{1}
	for _, save := range saves {
		total = total.and(save.spread())
	}
	return total
}

func allSaved(saves []Save) float64 {
	chance := 1.0
	for _, save := range saves {
		chance *= save.passes()
	}
	return chance
}
