package generate

import (
	"slices"

	"firelane/maps"
	"firelane/maps/kit"
)

// painter gives pieces their theme's colours, and buildings their names.
type painter struct {
	theme
	dice
	// names are those not yet given.
	names []string
}

func newPainter(t theme, d dice) *painter {
	names := slices.Clone(t.buildings)
	d.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	return &painter{t, d, names}
}

// painted uses one trim colour throughout a group, and one paint for its tanks.
func (p *painter) painted(g group) group {
	trim, paint := pick(p.dice, p.trims...), pick(p.dice, p.paints...)
	return g.each(func(piece *maps.Piece) {
		switch piece.Kind {
		case kit.Building:
			piece.Name = p.nextName()
			fallthrough
		case kit.Wall, kit.ObjectiveRoom:
			piece.Colour, piece.Trim, piece.Material = pick(p.dice, p.walls...), trim, kit.Material(p.material)
		case kit.Container, kit.Billboard:
			piece.Colour = pick(p.dice, p.paints...)
		case kit.Van, kit.Tank:
			piece.Colour, piece.Trim = paint, trim
		case kit.Stall:
			piece.Trim = paint
		case kit.Catwalk, kit.Stairs:
			piece.Trim = trim
		case kit.Tree:
			piece.Colour = pick(p.dice, p.leaves...)
		default: // the kit's own colours suit any theme
		}
	})
}

// nextName is empty once the names run out.
func (p *painter) nextName() (name string) {
	if len(p.names) > 0 {
		name, p.names = p.names[0], p.names[1:]
	}
	return name
}
