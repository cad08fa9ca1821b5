package odds

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"firelane/engine/dice"
	_ "firelane/scene/seeded"
)

const tolerance = 1e-11

// hand is the faces that a roll keeps, and how likely they are.
type hand struct {
	dice.Roll
	chance float64
}

// kinds has one hand of one die for each plain success, one for all failures and one for all Criticals.
func kinds(r Roll) (all []hand) {
	for _, face := range everyFace {
		one := dice.Roll{Value: r.Value, Faces: []dice.Face{face}, NoCriticals: r.NoCriticals}
		outcome := one.Normal()[0]
		if i := slices.IndexFunc(all, func(h hand) bool { return outcome != dice.Success && h.Normal()[0] == outcome }); i >= 0 {
			all[i].chance += 1.0 / dice.Sides
		} else {
			all = append(all, hand{one, 1.0 / dice.Sides})
		}
	}
	return all
}

// hands throws the dice in every way, in no order, and rerolls and discards as a player would.
func hands(r Roll) (all []hand) {
	if r.Dice == 0 {
		return []hand{{chance: 1}}
	}
	kinds := kinds(r)
	of := func(faces ...dice.Face) dice.Roll {
		return dice.Roll{Value: r.Value, Faces: faces, NoCriticals: r.NoCriticals}
	}
	beats := func(a, b dice.Face) int { return dice.Tally([]bool{of(a).Against(of(b))[0].Stands()}, true) }
	keep := func(faces []dice.Face, chance float64) {
		best := slices.SortedFunc(slices.Values(faces), func(a, b dice.Face) int { return beats(b, a) - beats(a, b) })
		all = append(all, hand{of(best[:r.Dice]...), chance})
	}
	var throw func(faces []dice.Face, first int, chance float64)
	throw = func(faces []dice.Face, first int, chance float64) {
		if len(faces) < r.Dice+r.Special {
			for i, kind := range kinds[first:] {
				more := slices.Concat(faces, kind.Faces)
				throw(more, first+i, chance*kind.chance*float64(len(more))/float64(dice.Tally(more, kind.Faces[0])))
			}
		} else if failed := slices.Index(of(faces...).Normal(), dice.Failure); r.Reroll && failed >= 0 {
			for _, kind := range kinds {
				faces[failed] = kind.Faces[0]
				keep(faces, chance*kind.chance)
			}
		} else {
			keep(faces, chance)
		}
	}
	throw(nil, 0, 1)
	return all
}

// affordable drops dice until a roll has few enough hands to try them all.
func affordable(r Roll, most int) Roll {
	for n := len(kinds(r)); ; {
		count := 1
		for i := range r.Dice + r.Special {
			count = count * (n + i) / (i + 1)
		}
		if r.Reroll {
			count *= n
		}
		switch {
		case count <= most || r.Dice+r.Special <= 1:
			return r
		case r.Special >= r.Dice:
			r.Special--
		default:
			r.Dice--
		}
	}
}

// tally is the chance of each number of Criticals and plain successes that stand against every enemy.
func tally(own Roll, enemies ...Roll) map[[2]int]float64 {
	facing := [][]hand{nil}
	for _, enemy := range enemies {
		var next [][]hand
		for _, h := range hands(enemy) {
			for _, others := range facing {
				next = append(next, append(slices.Clip(others), h))
			}
		}
		facing = next
	}
	chances := map[[2]int]float64{}
	for _, h := range hands(own) {
		for _, others := range facing {
			outcomes, chance := h.Normal(), h.chance
			for _, enemy := range others {
				chance *= enemy.chance
				for i, outcome := range h.Against(enemy.Roll) {
					if !outcome.Stands() {
						outcomes[i] = outcome
					}
				}
			}
			chances[[2]int{dice.Tally(outcomes, dice.Critical), dice.Tally(outcomes, dice.Success)}] += chance
		}
	}
	delete(chances, [2]int{})
	return chances
}

var rolls = rapid.Custom(func(t *rapid.T) Roll {
	return Roll{
		Value: rapid.IntRange(-3, 42).Draw(t, "value"), Dice: rapid.IntRange(0, dice.BurstCap).Draw(t, "dice"),
		Special: rapid.IntRange(0, MostSpecialDice).Draw(t, "special"),
		Reroll:  rapid.Bool().Draw(t, "reroll"), NoCriticals: rapid.Bool().Draw(t, "secondary"),
	}
})

func sameHits(t require.TestingT, own Roll, enemies ...Roll) {
	want := tally(own, enemies...)
	for c, row := range own.Against(enemies...) {
		for s, chance := range row {
			require.InDelta(t, want[[2]int{c, s}], chance, tolerance, "%+v against %+v: %d Criticals and %d hits", own, enemies, c, s)
		}
	}
}

func TestHitsAgreeWithTryingEveryRoll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		many, few := affordable(rolls.Draw(t, "many"), 1500), affordable(rolls.Draw(t, "few"), 40)
		sameHits(t, many, few)
		sameHits(t, few, many)
	})
}

func TestEveryPairOfSuccessValues(t *testing.T) {
	for own := -1; own <= 41; own++ {
		for enemy := -1; enemy <= 41; enemy++ {
			sameHits(t, Roll{Value: own, Dice: 1}, Roll{Value: enemy, Dice: 1})
		}
	}
}

func TestTheLargestBursts(t *testing.T) {
	sameHits(t, Roll{Value: 3, Dice: 6, Special: 2}, Roll{Value: 4, Dice: 6})
	sameHits(t, Roll{Value: 13, Dice: 5}, Roll{Value: 7, Dice: 1})
}

func TestARollMustBeatEveryEnemy(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		draw := func(name string) Roll { return affordable(rolls.Draw(t, name), 30) }
		sameHits(t, draw("own"), draw("first"), draw("second"))
	})
}

// suffer adds one Saving Roll, face by face, to the chances of each number of Wounds.
func suffer(before [MostWounds + 1]float64, value, wounds int, continuous bool) (after [MostWounds + 1]float64) {
	for had := range before {
		for _, face := range everyFace {
			switch chance := before[had] / dice.Sides; {
			case int(face) <= value || had == MostWounds:
				after[had] += chance
			case continuous:
				before[min(had+wounds, MostWounds)] += chance
			default:
				after[min(had+wounds, MostWounds)] += chance
			}
		}
	}
	return after
}

func woundsByHand(own, target Side, hits map[[2]int]float64) (total [MostWounds + 1]float64) {
	arm, bts := own.save(target.ARM, target.Cover).Value, own.save(target.BTS, target.Cover).Value
	saves := map[Ammo]int{Normal: 1, DoubleAction: 2, Explosive: 3, T2: 1, Plasma: 1}[own.Ammo]
	for count, chance := range hits {
		wounds := [MostWounds + 1]float64{chance}
		for range (count[0] + count[1]) * saves {
			wounds = suffer(wounds, arm, 1+dice.Tally([]Ammo{own.Ammo}, T2), own.Continuous)
			if own.Ammo == Plasma {
				wounds = suffer(wounds, bts, 1, false)
			}
		}
		for range count[0] {
			if own.Ammo != Dodge && !target.CritImmune {
				wounds = suffer(wounds, arm, 1, false)
			}
		}
		for i := range total {
			total[i] += wounds[i]
		}
	}
	return total
}

var sides = rapid.Custom(func(t *rapid.T) Side {
	r := affordable(rolls.Draw(t, "roll"), 150)
	number, flag := rapid.IntRange(0, 12), rapid.Bool()
	return Side{
		SV: r.Value, Burst: r.Dice, SpecialDice: r.Special, Reroll: r.Reroll,
		Ammo: rapid.SampledFrom([]Ammo{Normal, DoubleAction, Explosive, T2, Plasma, Dodge}).Draw(t, "ammo"),
		PS:   number.Draw(t, "PS"), ARM: number.Draw(t, "ARM"), BTS: number.Draw(t, "BTS"),
		AP: flag.Draw(t, "AP"), Continuous: flag.Draw(t, "continuous"), Cover: flag.Draw(t, "cover"), CritImmune: flag.Draw(t, "immune"),
	}
})

func TestWoundsAgreeWithTryingEverySave(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, r := sides.Draw(t, "active"), sides.Draw(t, "reactive")
		exchange := Exchange{Kind: FaceToFace, Active: a, Reactive: r}
		require.NoError(t, exchange.Check())
		same := func(toll Toll, own, target Side) {
			for wounds, want := range woundsByHand(own, target, tally(own.roll(), target.roll())) {
				require.InDelta(t, want, toll.AtLeast(wounds)-toll.AtLeast(wounds+1), tolerance, "%d Wounds", wounds)
			}
			assert.InDelta(t, 0, toll.State, tolerance)
		}
		active, reactive := exchange.Tolls()
		same(active, a, r)
		same(reactive, r, a)
	})
}

func TestArmourPiercingRoundsUpAndCoverAddsThree(t *testing.T) {
	assert.Equal(t, 7+3+3, Side{PS: 7, AP: true}.save(5, true).Value)
	assert.Equal(t, 7+1, Side{PS: 7, AP: true}.save(1, false).Value)
}

func TestOneDodgeAvoidsEveryTemplate(t *testing.T) {
	active, reactive := Exchange{
		Kind: TemplateAgainstDodge, Active: Side{Burst: 2, PS: 10, Ammo: Normal}, Reactive: Side{SV: 12, Burst: 1, Ammo: Dodge},
	}.Tolls()
	assert.InDeltaSlice(t, []float64{0.1, 0.2, 0.1}, active.Wounds, tolerance)
	assert.InDeltaSlice(t, []float64{0.6}, reactive.Wounds, tolerance)
}

func TestAStateIsToldApartFromNothing(t *testing.T) {
	toll := Roll{Dice: 1, Automatic: true}.Against().Toll(Harm{Hit: []Save{{Value: 10, Wounds: 1}, {Value: 5}}})
	assert.InDeltaSlice(t, []float64{0.5, 0.5}, toll.Wounds, tolerance)
	assert.InDelta(t, 0.5*0.75, toll.State, tolerance)
}

func BenchmarkBurstFiveAgainstBurstFive(b *testing.B) {
	for name, side := range map[string]Side{
		"plain":        {SV: 13, Burst: 5, PS: 7, Ammo: Normal, ARM: 1},
		"special dice": {SV: 13, Burst: 5, SpecialDice: 1, PS: 7, Ammo: Normal, ARM: 1},
		"continuous":   {SV: 19, Burst: 5, SpecialDice: 2, PS: 7, Ammo: Explosive, Continuous: true, ARM: 1},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Exchange{Kind: FaceToFace, Active: side, Reactive: side}.Tolls()
			}
		})
	}
}
