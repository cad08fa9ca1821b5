package edition

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/scene"
)

// Size is one of the rulebook's recommended games.
type Size struct {
	Name   string
	Points int
	// Table is its width and length in inches.
	Table   mgl64.Vec2
	Minutes int
}

// Sizes lists the recommended games, the smallest first.
func Sizes() []Size {
	small, middling, full := mgl64.Vec2{24, 32}, mgl64.Vec2{32, 48}, mgl64.Vec2{48, 48}
	return []Size{
		{"Beginner", 150, small, 40}, {"Raid", 200, middling, 50}, {"Intermediate", 250, middling, 60},
		{"Standard", 300, full, 90}, {"Magnum", 350, full, 100}, {"Large-scale", 400, full, 120},
	}
}

// SWC is what an army may spend on support weapons.
func (s Size) SWC() float64 { return float64(s.Points) / 50 }

// Suits reports whether a table is within an inch of the recommended one.
func (s Size) Suits(table *scene.Table) bool {
	off := table.Size.Mul(1 / scene.Inch).Sub(s.Table)
	return max(math.Abs(off.X()), math.Abs(off.Y())) <= 1
}

// PointsFor is the smallest game whose recommended table is at least as large as this one.
func PointsFor(table *scene.Table) int {
	const standard = 300
	for _, size := range Sizes() {
		if table.Size.X() <= (size.Table.X()+1)*scene.Inch && table.Size.Y() <= (size.Table.Y()+1)*scene.Inch {
			return size.Points
		}
	}
	return standard
}

// Limit is something that the rulebook bounds in an Army List.
type Limit uint8

// The limits of a list. Breaking one is for the players to allow.
const (
	MostPoints Limit = iota
	// FewestPoints is no rule, but an army below it belongs to a smaller game.
	FewestPoints
	MostSWC
	MostTroopers
	MostInGroup
)

// Breach is a list going beyond a limit.
type Breach struct {
	Limit        Limit
	Has, Allowed float64
}

// Breaches lists the ways in which an army does not suit a game of this size.
func (s Size) Breaches(list army.List) (breaches []Breach) {
	points, swc := list.Totals()
	groups, largest, troopers := map[int]int{}, 0, 0
	for _, entry := range list.Troopers {
		if entry.Principal == "" {
			groups[entry.Group]++
			troopers++
		}
		largest = max(largest, groups[entry.Group])
	}
	if points <= s.Points-50 {
		breaches = append(breaches, Breach{FewestPoints, float64(points), float64(s.Points)})
	}
	for _, b := range []Breach{
		{MostPoints, float64(points), float64(s.Points)}, {MostSWC, swc, s.SWC()},
		{MostTroopers, float64(troopers), 15}, {MostInGroup, float64(largest), 10},
	} {
		if b.Has > b.Allowed {
			breaches = append(breaches, b)
		}
	}
	return breaches
}

// Matchups lists the dearest pairs of starter armies that the size allows, the plainest first.
func (s Size) Matchups() (pairs [][len(engine.Players)]army.List) {
	dearest := 0
	for pair := range slices.Chunk(army.Starters(), len(engine.Players)) {
		if points, _ := pair[0].Totals(); dearest == 0 || points > dearest && points <= s.Points {
			dearest, pairs = points, [][2]army.List{[2]army.List(pair)}
		} else if points == dearest {
			pairs = append(pairs, [2]army.List(pair))
		}
	}
	return pairs
}

// Starters is the first of the Matchups.
func (s Size) Starters() [len(engine.Players)]army.List { return s.Matchups()[0] }
