package scene

import "math"

// Shaft is the space swept by a box that moves and resizes steadily from From to To.
// Two equal boxes make a box, and two points make a line.
type Shaft struct{ From, To Box }

// probe is a shaft made ready to test many boxes. Each of its six sides leaves
// a range of the sweep, from 0 to 1, in which the shaft can overlap a box.
type probe struct {
	start            Box
	minRate, maxRate [3]float64 // sweep per millimetre that a side moves
}

func newProbe(s Shaft) probe {
	const still = 1e-12 // a side that stays put is taken to creep outwards, to spare a special case
	p := probe{start: s.From.Grown(still)}
	for i := range 3 {
		p.minRate[i] = 1 / nonZero(s.To.Min[i]-s.From.Min[i], -still)
		p.maxRate[i] = 1 / nonZero(s.To.Max[i]-s.From.Max[i], still)
	}
	return p
}

func nonZero(v, otherwise float64) float64 {
	if v == 0 {
		return otherwise
	}
	return v
}

func (p *probe) overlaps(b *Box) bool {
	enter, leave := 0.0, 1.0
	for i := range 3 {
		low, high := (b.Max[i]-p.start.Min[i])*p.minRate[i], (b.Min[i]-p.start.Max[i])*p.maxRate[i]
		switch rising, risingToo := p.minRate[i] > 0, p.maxRate[i] > 0; {
		case rising && risingToo:
			enter, leave = max(enter, high), min(leave, low)
		case rising:
			leave = min(leave, low, high)
		case risingToo:
			enter = max(enter, low, high)
		default:
			enter, leave = max(enter, low), min(leave, high)
		}
	}
	return enter <= leave
}

// index is a bounding volume hierarchy over numbered items, laid out depth
// first so that a search needs no stack.
type index struct {
	nodes []node
	items []int32
}

// node holds items[first:first+count] if it is a leaf. Otherwise its children follow it.
type node struct {
	bounds       Box
	first, count int32
	skip         int32 // the first node that is not below this one
}

func newIndex(boxes []Box, leafSize int) index {
	x := index{nodes: make([]node, 0, 2*len(boxes)/leafSize), items: make([]int32, len(boxes))}
	for i := range x.items {
		x.items[i] = int32(i)
	}
	if len(boxes) > 0 {
		x.build(boxes, 0, len(boxes), leafSize)
	}
	return x
}

func (x *index) build(boxes []Box, first, end, leafSize int) {
	at := len(x.nodes)
	x.nodes = append(x.nodes, node{bounds: boxes[x.items[first]], first: int32(first)})
	if n := &x.nodes[at]; end-first <= leafSize {
		n.count = int32(end - first)
		for _, item := range x.items[first+1 : end] {
			n.bounds = n.bounds.Union(boxes[item])
		}
	} else {
		middle := first + partition(boxes, x.items[first:end])
		x.build(boxes, first, middle, leafSize)
		second := len(x.nodes)
		x.build(boxes, middle, end, leafSize)
		x.nodes[at].bounds = x.nodes[at+1].bounds.Union(x.nodes[second].bounds)
	}
	x.nodes[at].skip = int32(len(x.nodes))
}

// partition parts the items by their centres, halfway along the axis on which
// those are most spread, and returns how many came first.
func partition(boxes []Box, items []int32) int {
	axis, cut, widest := 0, 0.0, 0.0
	for i := range 3 {
		low, high := math.Inf(1), math.Inf(-1)
		for _, item := range items {
			centre := boxes[item].Min[i] + boxes[item].Max[i]
			if centre < low {
				low = centre
			}
			if centre > high {
				high = centre
			}
		}
		if high-low > widest {
			axis, cut, widest = i, (low+high)/2, high-low
		}
	}
	if widest < Grain {
		return len(items) / 2
	}
	before := 0
	for i, item := range items {
		if boxes[item].Min[axis]+boxes[item].Max[axis] < cut {
			items[i], items[before] = items[before], item
			before++
		}
	}
	return before
}

// search visits the items of each leaf that the probe overlaps. It reports false if it was told to stop.
func (x *index) search(p *probe, visit func(item int32) bool) bool {
	for i := 0; i < len(x.nodes); {
		n := &x.nodes[i]
		if !p.overlaps(&n.bounds) {
			i = int(n.skip)
			continue
		}
		for _, item := range x.items[n.first : n.first+n.count] {
			if !visit(item) {
				return false
			}
		}
		i++
	}
	return true
}
