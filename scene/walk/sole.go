package walk

import (
	"math"
	"math/bits"
)

// soleCells is the number of cells across a sole: one for each bit of a row.
const soleCells = 64

// sole is a picture of the underside of a base, in which the cells that have a tread beneath them are set.
type sole struct {
	centre point
	radius float64
	// A tread counts where it lies between lowest and highest. Its outline is swollen by swell.
	lowest         plane
	highest, swell float64

	rows [soleCells]uint64
	full bool
}

// baseDisc is the cells of a whole base, and narrowDisc those of a circle of half its width, less a cell.
var baseDisc, narrowDisc = disc(soleCells), disc(soleCells/2 - 1)

func disc(width int) []uint64 {
	rows, radius := make([]uint64, width), float64(width)/2
	for y := range rows {
		half := math.Sqrt(radius*radius - math.Pow(float64(y)+0.5-radius, 2))
		rows[y] = cellsBetween(radius-half, radius+half)
	}
	return rows
}

// cellsBetween sets the cells of a row whose middles lie in a range.
func cellsBetween(from, to float64) uint64 {
	if from > to || from >= soleCells || to < 0 {
		return 0
	}
	cells := ^uint64(0)
	if from > 0 {
		cells <<= uint(from + 0.5)
	}
	if to < soleCells {
		cells &= 1<<uint(to+0.5) - 1
	}
	return cells
}

// bound is the points, taken from the sole's centre, with normal·p ≤ offset.
type bound struct {
	normal point
	offset float64
}

// cover sets the cells over a tread.
func (s *sole) cover(tread *face) {
	if s.full || !tread.near(s.centre, s.radius+s.swell) {
		return
	}
	bounds, fits := make([]bound, 0, 16), true
	// Only the bounds that cross the disc are kept.
	limit := func(normal point, offset float64) {
		if reach := s.radius * normal.length(); offset < -reach {
			fits = false
		} else if offset < reach {
			bounds = append(bounds, bound{normal, offset})
		}
	}
	height := tread.over(s.centre)
	limit(tread.rise, s.highest-height+s.swell*tread.rise.length())
	if limit(s.lowest.rise.sub(tread.rise), height-s.lowest.over(s.centre)); !fits {
		return
	}
	for i, a := range tread.corners {
		outwards := tread.corners[(i+1)%len(tread.corners)].sub(a).right().unit()
		limit(outwards, outwards.dot(a.sub(s.centre))+s.swell)
	}
	if s.full = fits && len(bounds) == 0; fits && !s.full {
		s.fill(tread, bounds)
	}
}

func (s *sole) fill(tread *face, bounds []bound) {
	// The box round the tread blunts the spikes that swelling gives to sharp corners.
	low, high := point{-s.radius, -s.radius}, point{s.radius, s.radius}
	if tread.corners != nil {
		half := tread.half.add(point{s.swell, s.swell})
		low, high = tread.middle.sub(half).sub(s.centre), tread.middle.add(half).sub(s.centre)
	}
	cell := 2 * s.radius / soleCells
	for rows := cellsBetween((low.y+s.radius)/cell, (high.y+s.radius)/cell); rows != 0; rows &= rows - 1 {
		row := bits.TrailingZeros64(rows)
		y, from, to := (float64(row)+0.5)*cell-s.radius, low.x, high.x
		for _, b := range bounds {
			switch room := b.offset - b.normal.y*y; {
			case b.normal.x > 0:
				to = min(to, room/b.normal.x)
			case b.normal.x < 0:
				from = max(from, room/b.normal.x)
			case room < 0:
				to = math.Inf(-1)
			}
		}
		s.rows[row] |= cellsBetween((from+s.radius)/cell, (to+s.radius)/cell)
	}
}

func (s *sole) share() float64 {
	if s.full {
		return 1
	}
	set, all := 0, 0
	for y, row := range baseDisc {
		set, all = set+bits.OnesCount64(row&s.rows[y]), all+bits.OnesCount64(row)
	}
	return float64(set) / float64(all)
}

func (s *sole) whole() bool { return s.share() == 1 }

// half reports whether half the base is borne, by something at least half as wide as the base.
func (s *sole) half() bool {
	const onPlank = 0.61 // the share of a base that lies on a plank of half its width
	share := s.share()
	return share >= onPlank || share >= 0.5 && s.holdsNarrowDisc()
}

func (s *sole) holdsNarrowDisc() bool {
	places := soleCells - len(narrowDisc) + 1
	for place := range places * places {
		y := 0
		for y < len(narrowDisc) && narrowDisc[y]<<(place%places)&^s.rows[place/places+y] == 0 {
			y++
		}
		if y == len(narrowDisc) {
			return true
		}
	}
	return false
}
