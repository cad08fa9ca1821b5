package audit

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/maps/kit"
	"firelane/scene"
	"firelane/scene/walk"
)

const (
	// roofArea is the least area of a piece, other than a building or a catwalk, whose top counts as a roof.
	roofArea = 15 * squareInch
	// stride is the widest gap, sideways or up, between a way up and what it serves.
	stride = scene.Inch / 2
)

// landing is a level that a trooper can step on to: a deck, an end of a way up, or a doorstep.
type landing struct {
	outline walk.Outline
	height  float64
	// leadsTo is the other end of a way up.
	leadsTo *landing
	// rise is how far above or below it a deck may be.
	rise    float64
	reached bool
}

func (l *landing) joins(o *landing) bool {
	if math.Abs(l.height-o.height) > min(l.rise, o.rise) || !l.outline.Near(o.outline, stride) {
		return false
	}
	_, gap := l.outline.Gap(o.outline)
	return gap <= stride
}

func (a *audit) findClosedRoofs(ctx context.Context) error {
	landings := make([]*landing, len(a.decks))
	for i, d := range a.decks {
		landings[i] = &landing{outline: d.piece.between(d.height, d.height), height: d.height, rise: trooper.Height(), reached: d.height <= trooper.Height()}
	}
	var ways []*landing
	for i, d := range a.decks {
		// A building's floors are walled in, and lead out only by their doors.
		if d.piece.Kind != kit.Building || d.height > d.piece.At.Z()+d.piece.Extent().Z()-scene.Contact {
			ways = append(ways, landings[i])
		}
	}
	for i := range a.pieces {
		ways = append(append(ways, a.pieces[i].ends()...), a.pieces[i].doorsteps()...)
	}
	if err := spreadAccess(ctx, ways); err != nil {
		return err
	}
	item := Item{Kind: ClosedRoofs}
	for _, i := range a.roofs() {
		if item.Of++; !landings[i].reached {
			item.Count++
			item.Pieces = append(item.Pieces, a.decks[i].piece.id)
			item.Lines = append(item.Lines, round(landings[i].outline, landings[i].height)...)
		}
	}
	if item.Of > 0 {
		a.add(item, 2*item.Count > item.Of)
	}
	return nil
}

func spreadAccess(ctx context.Context, landings []*landing) error {
	front := slices.DeleteFunc(slices.Clone(landings), func(l *landing) bool { return !l.reached })
	for ; len(front) > 0 && ctx.Err() == nil; front = front[1:] {
		for _, l := range landings {
			if !l.reached && (front[0].leadsTo == l || front[0].joins(l)) {
				l.reached, front = true, append(front, l)
			}
		}
	}
	return ctx.Err()
}

// roofs gives, for each piece that ought to have a way up, the index of its deck with the most places under the sky.
func (a *audit) roofs() (roofs []int) {
	best, most := map[*piece]int{}, map[*piece]int{}
	for i, d := range a.decks {
		p := d.piece
		if d.height <= trooper.Height() || p.climbs() || p.Kind != kit.Building && p.Kind != kit.Catwalk && p.outline.Area() < roofArea {
			continue
		}
		open := 0
		for _, place := range d.places {
			if _, covered := a.table.Cast(place.Add(mgl64.Vec3{0, 0, scene.Contact}), mgl64.Vec3{0, 0, 1}, math.Inf(1)); !covered {
				open++
			}
		}
		if open > most[p] {
			best[p], most[p] = i, open
		}
	}
	for _, i := range best {
		roofs = append(roofs, i)
	}
	slices.SortFunc(roofs, func(i, j int) int { return cmp.Compare(a.decks[i].piece.id, a.decks[j].piece.id) })
	return roofs
}

// ends is the foot and the head of a ladder, stairs or a ramp.
func (p *piece) ends() []*landing {
	if !p.climbs() {
		return nil
	}
	top := p.At.Z() + p.Extent().Z()
	foot := &landing{outline: p.outline, height: p.At.Z(), rise: stride, reached: p.At.Z() <= stride}
	head := &landing{outline: p.between(top, top), height: top, rise: trooper.Height(), leadsTo: foot}
	foot.leadsTo = head
	return []*landing{foot, head}
}

// doorsteps is where a building's doors open above the ground. Its floors are taken to be joined by stairs inside.
func (p *piece) doorsteps() (steps []*landing) {
	if p.Plan == nil {
		return nil
	}
	size := p.Extent()
	for _, f := range p.Plan.Features {
		height := p.At.Z() + size.Z()*float64(f.Storey)/float64(max(p.Plan.Storeys, 1))
		if f.Kind != kit.Door || height <= stride {
			continue
		}
		quarters := slices.Index([]kit.Side{kit.South, kit.East, kit.North, kit.West}, f.Side)
		right := (p.Turn + scene.Degrees(90*quarters)).Vector()
		outwards := mgl64.Vec2{right.Y(), -right.X()}
		door := p.At.Vec2().Add(right.Mul(f.Along)).Add(outwards.Mul(size[1-quarters%2] / 2))
		steps = append(steps, &landing{outline: walk.OutlineOf(door.Vec3(0)), height: height, rise: stride, reached: true})
	}
	return steps
}
