package maps

import (
	"firelane/maps/kit"
	"firelane/scene"
)

// access carries the stairs, ladders and gates of a kit piece on to the table.
func (pl placement) access(model kit.Model) (access scene.Access, err error) {
	for _, slope := range model.Stairs {
		solids, err := pl.hull(slope.Hull)
		if err != nil {
			return access, err
		}
		access.Stairs = append(access.Stairs, solids...)
	}
	for _, ladder := range model.Ladders {
		access.Ladders = append(access.Ladders, pl.panel(ladder))
	}
	for _, gate := range model.Gates {
		gate.Panel = pl.panel(gate.Panel)
		access.Gates = append(access.Gates, gate)
	}
	return access, nil
}

func (pl placement) panel(p scene.Panel) scene.Panel {
	p.Foot, p.Out = pl.corner(p.Foot.Vec2()).Vec3(pl.at.Z()+p.Foot.Z()), placement{xAxis: pl.xAxis}.corner(p.Out)
	return p
}
