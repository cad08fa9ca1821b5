package generate

import (
	"github.com/go-gl/mathgl/mgl64"

	"firelane/maps/kit"
	"firelane/scene"
)

// Big pieces that are not buildings.

// stack is two containers side by side, with a third on one and a ladder up the other.
func stack(d dice) group {
	const depth, height = 55, 55
	base := one(kit.Container, d.between(124, 140), depth, height)
	beside := base.moved(d.between(0, 30), depth+0.4, 0)
	return base.with(ladderTo(base), beside, beside.moved(0, 0, height))
}

// silos is a row of tall tanks.
func silos(d dice) group {
	width := d.between(62, 72)
	silo := func(place float64) group {
		return one(kit.Tank, width, width, d.between(88, 124)).moved(place*(width+0.4), 0, 0)
	}
	return silo(0).with(silo(-1), silo(1))
}

// dock is a loading platform with a ramp and some freight.
func dock(d dice) group {
	g := one(kit.Container, d.between(110, 130), d.between(84, 96), 42)
	return g.with(wayUp(g, kit.Ramp, mgl64.Vec2{58, 84}), crate(d).moved(g.size().X()/2-28, g.size().Y()/2-20, g.size().Z()))
}

// Pieces that hide a standing trooper.

func container(d dice) group { return one(kit.Container, d.between(110, 134), 52, 55) }

func van(d dice) group { return one(kit.Van, d.between(98, 112), 46, 48) }

func highWall(d dice) group { return one(kit.Wall, d.between(104, 150), 8, d.between(50, 60)) }

// corner is a high wall with a low return.
func corner(d dice) group {
	g, side := highWall(d), d.between(40, 60)
	return g.with(one(kit.Wall, side, 8, 26).turned(90).moved(g.size().X()/2-4, side/2+4.3, 0))
}

func vats(d dice) group {
	vat := one(kit.Tank, 48, 48, d.between(56, 70))
	return vat.moved(-24.2, 0, 0).with(vat.moved(24.2, 0, 0))
}

// Low cover.

func barrier(d dice) group { return one(kit.Barrier, d.between(64, 84), 14, 24) }

func planter(d dice) group { return one(kit.Planter, d.between(60, 80), 22, 26) }

func lowWall(d dice) group { return one(kit.Wall, d.between(64, 92), 8, 26) }

func crate(d dice) group { return one(kit.Crate, d.between(34, 46), 28, d.between(24, 28)) }

func crates(d dice) group {
	g := crate(d)
	return g.with(one(kit.Crate, 20, 20, 18).turned(d.askew(20)).moved(g.size().X()/2+14, d.between(-5, 5), 0))
}

func drums(d dice) group {
	drum := one(kit.Tank, 22, 22, 27)
	return drum.with(drum.moved(22.4, d.between(-5, 5), 0), drum.moved(-22.4, d.between(-8, 8), 0))
}

// Ornaments.

func tree(d dice) group {
	crown := d.between(54, 68)
	return one(kit.Tree, crown, crown, 2*crown)
}

func stall(d dice) group { return one(kit.Stall, d.between(62, 76), 30, 66) }

func billboard(d dice) group { return one(kit.Billboard, d.between(84, 104), 6, 110) }

func pile(d dice) group {
	return one(kit.Crate, 36, 36, 28).with(one(kit.Crate, 24, 24, 20).turned(d.askew(40)).moved(0, 0, 28))
}

// Landmarks, each of which is the same after a half turn and in a mirror.

func objectiveRoom(dice) group { return one(kit.ObjectiveRoom, 8*scene.Inch, 8*scene.Inch, 90) }

func monument(d dice) group {
	return flanked(one(kit.Pillar, 82, 82, d.between(150, 180)), one(kit.Planter, 24, 56, 26))
}

func greatTree(d dice) group {
	return flanked(one(kit.Tree, 100, 100, d.between(160, 180)), one(kit.Planter, 26, 64, 26))
}

func greatTank(d dice) group {
	return flanked(one(kit.Tank, 108, 108, d.between(120, 150)), one(kit.Vent, 30, 48, 26))
}

func flanked(middle, wing group) group {
	x := (middle.size().X()+wing.size().X())/2 + 0.3
	return middle.with(wing.moved(x, 0, 0), wing.moved(-x, 0, 0))
}
