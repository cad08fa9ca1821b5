package dice

import "slices"

// Sides is the number of faces on the game's die.
const Sides = 20

// BurstCap is the highest Burst, whatever its MODs. Special Dice do not count towards it.
const BurstCap = 6

// Face is the number that a die shows.
type Face int

// Valid reports whether a d20 has this face.
func (f Face) Valid() bool { return f >= 1 && f <= Sides }

// Outcome is what came of one die.
type Outcome string

// The outcomes of a die.
const (
	Failure  Outcome = "failure"
	Success  Outcome = "success"
	Critical Outcome = "critical"
	// Cancelled is a success that the other side's roll beat or tied.
	Cancelled Outcome = "cancelled"
)

// Stands reports whether the die has an effect.
func (o Outcome) Stands() bool { return o == Success || o == Critical }

// Roll is dice thrown against a Success Value.
type Roll struct {
	Value int
	Faces []Face
	// NoCriticals makes what would be a Critical a plain success.
	NoCriticals bool
}

// Normal gives each die's outcome when nothing opposes the roll.
func (r Roll) Normal() []Outcome {
	outcomes := make([]Outcome, len(r.Faces))
	for i, face := range r.Faces {
		outcomes[i] = r.outcome(int(face))
	}
	return outcomes
}

func (r Roll) outcome(face int) Outcome {
	switch {
	case face > r.Value:
		return Failure
	case !r.NoCriticals && (face == min(r.Value, Sides) || face <= r.Value-Sides):
		return Critical
	}
	return Success
}

// Against gives each die's outcome in a Face to Face Roll. An enemy success
// cancels those at or below it, even when it is cancelled itself; an enemy
// Critical cancels everything, and nothing else cancels a Critical.
func (r Roll) Against(enemy Roll) []Outcome {
	enemyOutcomes := enemy.Normal()
	enemyCritical := slices.Contains(enemyOutcomes, Critical)
	var enemyBest Face
	for i, o := range enemyOutcomes {
		if o.Stands() {
			enemyBest = max(enemyBest, enemy.Faces[i])
		}
	}
	outcomes := r.Normal()
	for i, o := range outcomes {
		if o.Stands() && enemyCritical || o == Success && r.Faces[i] <= enemyBest {
			outcomes[i] = Cancelled
		}
	}
	return outcomes
}

// Tally counts the items that equal one, such as the dice that had an outcome.
func Tally[T comparable](items []T, item T) (n int) {
	for _, other := range items {
		if other == item {
			n++
		}
	}
	return n
}
