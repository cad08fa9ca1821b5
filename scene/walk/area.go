package walk

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Area is where the centre of the base can end its move, on every level.
type Area struct {
	// Triangles run anticlockwise, and those of one level do not overlap.
	Triangles [][3]mgl64.Vec3
	// Outline is closed loops, each ending on its first point, with the area to their left.
	Outline [][]mgl64.Vec3
}

// Area works out the reachable area by marching squares over the lattice.
func (r *Reach) Area() Area {
	if r.stuck {
		return Area{}
	}
	a := march{spread: r.near.spread(), allowance: r.allowance, next: map[crossing]crossing{}, found: map[crossing]mgl64.Vec3{}}
	a.join()
	for i := range a.corners {
		for quarter := range 4 {
			a.cell(&a.corners[i], quarter)
		}
	}
	for i := range a.corners {
		if c := &a.corners[i]; c.whole&northEast != 0 && c.whole&northWest == 0 {
			a.fillRun(c)
		}
	}
	a.Outline = a.loops()
	return a.Area
}

// corner is a node inside the area.
type corner struct {
	*node
	// beside has the next corner on the same surface to each side, if there is one.
	beside [4]*corner
	// marched and whole have a bit for each of the cells round it, which is that of the side at which the cell begins, going anticlockwise.
	marched, whole uint8
}

// The bits of two of the cells round a corner, and of all four.
const northEast, northWest, allRound = 1, 2, 15

// crossing is where the area's edge passes one side of a corner.
type crossing struct {
	*corner
	side int
}

type march struct {
	*spread
	Area
	allowance float64
	corners   []corner
	// next links each crossing to the one after it along the edge.
	starts []crossing
	next   map[crossing]crossing
	found  map[crossing]mgl64.Vec3
}

func (a *march) join() {
	// The corners are kept in the order in which their nodes were reached, and those outside are left empty.
	a.corners = make([]corner, len(a.reached))
	for i, n := range a.reached {
		if n.stands && n.distance <= a.allowance && !a.taken(a.allies, n.spot()) {
			a.corners[i].node = n
		}
	}
	for i := range a.corners {
		c := &a.corners[i]
		for side := 0; side < 2 && c.node != nil; side++ {
			if n := a.step(c.node, sides[side], false); n != nil && n.done && c.continues(n.floor) {
				if other := &a.corners[n.order]; other.node != nil && other.beside[side+2] == nil {
					c.beside[side], other.beside[side+2] = other, c
				}
			}
		}
	}
}

func (m *mover) taken(by []*body, at mgl64.Vec3) bool {
	return slices.ContainsFunc(by, func(b *body) bool { return b.holds(at, m.height, 0) })
}

// cell adds the part of a cell that is joined to one of its corners, unless that is level and whole.
func (a *march) cell(first *corner, quarter int) {
	if first.node == nil || first.marched&(1<<quarter) != 0 {
		return
	}
	// Back up to where the part begins, and then go round it anticlockwise.
	for back := 0; back < 4 && first.beside[(quarter+1)%4] != nil; back++ {
		first, quarter = first.beside[(quarter+1)%4], (quarter+3)%4
	}
	ring, level := make([]crossing, 0, 4), true
	c := first
	for ; c != nil && len(ring) < 4; c = ring[len(ring)-1].beside[ring[len(ring)-1].side] {
		side := (quarter + len(ring)) % 4
		c.marched, level = c.marched|1<<side, level && c.z == first.z
		ring = append(ring, crossing{c, side})
	}
	if c == first && level {
		for _, at := range ring {
			at.whole |= 1 << at.side
		}
		return
	}
	part := make([]mgl64.Vec3, 0, 6)
	for _, at := range ring {
		part = append(part, at.spot())
	}
	if c == nil {
		leave, enter := ring[len(ring)-1], crossing{first, (quarter + 1) % 4}
		part = append(part, a.locate(leave), a.locate(enter))
		a.starts, a.next[leave] = append(a.starts, leave), enter
	}
	a.fill(part[0], part[1:])
}

// fillRun fills whole cells that lie side by side as one. It keeps the corners that other triangles have, so that no cracks show.
func (a *march) fillRun(c *corner) {
	var rims [2][]mgl64.Vec3
	for i, at := range [...]*corner{c, c.beside[1]} {
		for along, first := c, true; ; along, at, first = along.beside[0], at.beside[0], false {
			last := along.whole&northEast == 0
			if first || last || at.whole != allRound {
				rims[i] = append(rims[i], at.spot())
			}
			if last {
				break
			}
		}
	}
	bottom, top := rims[0], rims[1]
	slices.Reverse(top)
	a.fill(top[len(top)-1], bottom)
	a.fill(bottom[len(bottom)-1], top)
}

// fill adds a fan of triangles.
func (a *Area) fill(hub mgl64.Vec3, rim []mgl64.Vec3) {
	for i := 1; i < len(rim); i++ {
		a.Triangles = append(a.Triangles, [3]mgl64.Vec3{hub, rim[i-1], rim[i]})
	}
}

// locate finds where the surface, the allowance or the room among figures runs out.
func (a *march) locate(c crossing) mgl64.Vec3 {
	if at, known := a.found[c]; known {
		return at
	}
	way, far, rise := latticePoint(sides[c.side]).mul(1/pitch), pitch, 0.0
	n := a.step(c.node, sides[c.side], false)
	if n != nil && c.continues(n.floor) && n.stands {
		rise = (n.z - c.z) / pitch
		if n.distance > a.allowance {
			far *= (a.allowance - c.distance) / (n.distance - c.distance)
		}
	} else {
		far = min(a.end(c.footing, c.point(), c.side), a.allowance-c.distance+pitch/2)
	}
	at := func(far float64) mgl64.Vec3 { return c.point().add(way.mul(far)).at(c.z + rise*far) }
	free := func(far float64) bool { return !a.taken(a.allies, at(far)) && !a.taken(a.stoppers, at(far)) }
	if !free(far) {
		far = lastWhere(0, far, scene.Contact/10, free)
	}
	a.found[c] = at(far)
	return at(far)
}

func (a *march) loops() (loops [][]mgl64.Vec3) {
	for _, at := range a.starts {
		loop := []mgl64.Vec3{a.locate(at)}
		for next, open := a.next[at]; open; next, open = a.next[at] {
			delete(a.next, at)
			loop, at = append(loop, a.locate(next)), next
		}
		if len(loop) > 1 {
			loops = append(loops, simplified(append(loop, loop[0]), func(at, first, last mgl64.Vec3) float64 {
				const unseen = 0.05 // millimetres
				return awayFrom(at, first, last) / unseen
			}))
		}
	}
	return loops
}
