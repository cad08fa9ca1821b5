package generate

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/maps/kit"
)

const (
	storeyHeight = 72
	// standOff clears the ledges of a building's wall.
	standOff = 1.7
)

// house has one storey, and stairs or a ladder to its roof.
func house(d dice) group {
	g := shell(d, d.between(130, 200), d.between(96, 124), 1)
	return g.with(pick(d, ladderTo, stairsTo)(g), rooftop(d, g))
}

// tenement has two storeys, and a balcony.
func tenement(d dice) group {
	g := shell(d, d.between(150, 184), d.between(108, 132), 2)
	refit(g, kit.East, 1, kit.Feature{Kind: kit.Door}, kit.Feature{Kind: kit.Balcony, Width: 76})
	return g.with(ladderTo(g), rooftop(d, g))
}

// tower is narrow, and has two storeys.
func tower(d dice) group {
	g := shell(d, d.between(92, 108), d.between(92, 108), 2)
	return g.with(ladderTo(g), rooftop(d, g))
}

// bridged is a house with a catwalk from its roof to the upper floor or roof of another.
func bridged(d dice) group {
	const width = 44
	near := shell(d, d.between(110, 150), d.between(96, 120), 1)
	far := shell(d, d.between(92, 110), d.between(92, 110), pick(d, 1, 2, 2))
	span := d.between(84, 116)
	for _, g := range []group{near, far} {
		if plan := g[0].Plan; plan.Storeys == 1 {
			plan.Features = append(plan.Features, kit.Feature{Kind: kit.Gap, Side: kit.East, Width: width - 4})
		} else {
			refit(g, kit.East, 1, kit.Feature{Kind: kit.Door, Width: width - 4})
		}
	}
	aside := func(g group) group {
		return g.with(ladderTo(g), rooftop(d, g)).moved(-g.size().X()/2-standOff-span/2, 0, 0)
	}
	return aside(near).with(aside(far).turned(180), one(kit.Catwalk, span, width, storeyHeight))
}

// ruin has lost its roof, and has rubble against its wall.
func ruin(d dice) group {
	g := one(kit.Building, d.between(130, 180), d.between(104, 130), d.between(62, 72))
	g[0].Plan = kit.Furnished(g.size(), kit.Style{OpenRoof: true, Wide: true})
	return g.with(one(kit.Wall, d.between(36, 50), 8, d.between(20, 30)).moved(g.size().X()/2+27, g.size().Y()/2-4, 0))
}

// shell is a building with a parapet, and perhaps a canopy over its door.
func shell(d dice, length, depth float64, storeys int) group {
	g := one(kit.Building, length, depth, storeyHeight*float64(storeys))
	plan := kit.Furnished(g.size(), kit.Style{Storeys: storeys, Parapet: true, Wide: true})
	if !d.oneIn(3) {
		door := plan.Features[slices.IndexFunc(plan.Features, func(f kit.Feature) bool { return f.Kind == kit.Door })]
		plan.Features = append(plan.Features, kit.Feature{Kind: kit.Canopy, Side: door.Side, Along: door.Along, Width: door.Width + 6})
	}
	g[0].Plan = plan
	// The way up goes against the west wall.
	for storey := range storeys {
		refit(g, kit.West, storey)
	}
	return g
}

// refit replaces the windows on one storey of a side.
func refit(g group, side kit.Side, storey int, features ...kit.Feature) {
	plan := g[0].Plan
	plan.Features = slices.DeleteFunc(plan.Features, func(f kit.Feature) bool {
		return f.Kind == kit.Window && f.Side == side && f.Storey == storey
	})
	for _, f := range features {
		f.Side, f.Storey = side, storey
		plan.Features = append(plan.Features, f)
	}
}

func ladderTo(g group) group { return wayUp(g, kit.Ladder, mgl64.Vec2{26, 4}) }

func stairsTo(g group) group { return wayUp(g, kit.Stairs, mgl64.Vec2{44, g.size().Z() + 12}) }

// wayUp rises to the top of a group's main piece, in the middle of its west side.
func wayUp(g group, kind kit.Kind, size mgl64.Vec2) group {
	return one(kind, size.X(), size.Y(), g.size().Z()).turned(-90).moved(-(g.size().X()+size.Y())/2-standOff, 0, 0)
}

// rooftop is clutter along one edge of a roof, which leaves the way across it free.
func rooftop(d dice, g group) group {
	length, depth, height := g.size().Elem()
	clutter := pick(d, one(kit.Vent, 36, 24, 20), one(kit.Vent, 30, 22, 18), one(kit.Tank, 30, 30, 38))
	clutter = clutter.moved(length/2-clutter.size().X()/2-6, depth/2-clutter.size().Y()/2-6, height)
	if length > 130 && d.oneIn(2) {
		return clutter.with(one(kit.Billboard, d.between(76, 100), 5, 66).moved(d.between(-12, 12), 8-depth/2, height))
	}
	return clutter
}
