// Package odds works out the exact chances of a roll and of the harm that it does.
// It knows nothing of troopers or tables.
package odds

import "firelane/engine/dice"

// Roll is dice about to be thrown against a Success Value.
type Roll struct {
	Value int
	// Dice is the Burst. Special more are thrown, and the best Dice of them all are kept.
	Dice, Special int
	// Reroll throws one failed die again.
	Reroll bool
	// NoCriticals makes what would be a Critical a plain success.
	NoCriticals bool
	// Automatic makes each of Dice a hit with no roll, which any enemy success avoids.
	Automatic bool
}

// die is the chance of each thing that one die can be. plain is indexed by face.
type die struct {
	failure, critical float64
	plain             [dice.Sides + 1]float64
}

var everyFace = func() (faces []dice.Face) {
	for face := range dice.Face(dice.Sides) {
		faces = append(faces, face+1)
	}
	return faces
}()

func (r Roll) die() (d die) {
	const each = 1.0 / dice.Sides
	for i, outcome := range (dice.Roll{Value: r.Value, Faces: everyFace, NoCriticals: r.NoCriticals}).Normal() {
		switch outcome {
		case dice.Critical:
			d.critical += each
		case dice.Success:
			d.plain[everyFace[i]] = each
		default:
			d.failure += each
		}
	}
	return d
}

// ceilings gives, for each face, the chance that the roll has no Critical and no success above that face.
func (r Roll) ceilings() (chances [dice.Sides + 1]float64) {
	d, thrown := r.die(), r.Dice+r.Special
	if r.Automatic || r.Dice == 0 {
		thrown = 0
	}
	low := 0.0
	for face := range chances {
		low += d.plain[face]
		chances[face] = power(d.failure+low, thrown)
		if flawless := power(low, thrown); r.Reroll {
			chances[face] = flawless + (chances[face]-flawless)*(d.failure+low)
		}
	}
	return chances
}

func power(x float64, n int) float64 {
	product := 1.0
	for range n {
		product *= x
	}
	return product
}

// Against gives the chances of what stands of a roll, by the comparison of
// dice.Roll.Against, when it must beat every one of the enemy rolls.
//
// Only the enemies' best die matters. So for each value of that, the roll's own
// dice are independent, and are counted one at a time.
func (r Roll) Against(enemies ...Roll) Hits {
	ceilings := Roll{}.ceilings()
	for _, enemy := range enemies {
		for face, chance := range enemy.ceilings() {
			ceilings[face] *= chance
		}
	}
	total := newHits(r.Dice)
	if r.Automatic {
		total[0][r.Dice] = ceilings[0]
	} else {
		r.count(total, ceilings)
	}
	total[0][0] = 0
	return total
}

func (r Roll) count(total Hits, ceilings [dice.Sides + 1]float64) {
	d := r.die()
	flawless, flawed := newHits(r.Dice), newHits(r.Dice)
	below := 0.0
	for best, ceiling := range ceilings {
		chance := ceiling - below
		if below = ceiling; chance <= 0 {
			continue
		}
		beaten, standing := sum(d.plain[:best+1]), sum(d.plain[best+1:])
		flawless.reset(chance)
		flawed.reset(0)
		for range r.Dice + r.Special {
			flawed.throw(d.failure+beaten, standing, d.critical)
			flawed.add(flawless, d.failure)
			flawless.throw(beaten, standing, d.critical)
		}
		if r.Reroll {
			flawed.throw(d.failure+beaten, standing, d.critical)
		}
		total.add(flawless, 1)
		total.add(flawed, 1)
	}
}

func sum(chances []float64) (total float64) {
	for _, chance := range chances {
		total += chance
	}
	return total
}

// Hits is the chance of winning with each number of Criticals (the first index)
// and of plain successes (the second).
type Hits [][]float64

func newHits(burst int) Hits {
	hits, cells := make(Hits, burst+1), make([]float64, (burst+1)*(burst+2)/2)
	for criticals := range hits {
		n := burst + 1 - criticals
		hits[criticals], cells = cells[:n:n], cells[n:]
	}
	return hits
}

// reset leaves only a chance of no hits.
func (h Hits) reset(chance float64) {
	for _, row := range h {
		clear(row)
	}
	h[0][0] = chance
}

func (h Hits) add(other Hits, weight float64) {
	for c, row := range other {
		for s, chance := range row {
			h[c][s] += weight * chance
		}
	}
}

// throw adds one die. With the whole Burst standing, a Critical takes the place of a plain success.
func (h Hits) throw(nothing, plain, critical float64) {
	for c := len(h) - 1; c >= 0; c-- {
		row := h[c]
		full := len(row) - 1
		if full == 0 {
			row[0] *= nothing + plain + critical
			continue
		}
		h[c+1][full-1] += row[full] * critical
		row[full] *= nothing + plain
		for s := full - 1; s >= 0; s-- {
			h[c+1][s] += row[s] * critical
			row[s+1] += row[s] * plain
			row[s] *= nothing
		}
	}
}
