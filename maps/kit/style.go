package kit

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// A narrow door is built to fit a 25 mm base, and a wide one a 55 mm base.
const narrowDoor, wideDoor = usualWidth, 58

// Style is what a builder chooses about a building, whatever its size.
type Style struct {
	// Storeys is cut down to what the height has room for. Zero means one.
	Storeys  int
	Parapet  bool
	OpenRoof bool
	// Wide doors admit every silhouette, and others those up to S2.
	Wide bool
}

// Style reads back the choices behind a plan, which may be nil.
func (p *Plan) Style() Style {
	p = cmp.Or(p, new(Plan))
	wide := slices.ContainsFunc(p.Features, func(f Feature) bool {
		return f.Kind == Door && (f.Access == Wide || f.Access == "" && f.Width > narrowDoor)
	})
	return Style{Storeys: max(p.Storeys, 1), Parapet: p.Parapet > 0, OpenRoof: p.OpenRoof, Wide: wide}
}

// Furnished plans a building of any size, with rows of windows and a door to
// the south and the north. A parapet has a gap in the middle of the west side.
func Furnished(size mgl64.Vec3, style Style) *Plan {
	const parapet = 20
	plan := &Plan{Storeys: max(1, min(style.Storeys, int(size.Z()/leastStorey), maxStoreys)), OpenRoof: style.OpenRoof}
	for quarters, side := range sides {
		room := size[quarters%2] - 2*(usualWall+frameWidth)
		for storey := range plan.Storeys {
			plan.Features = append(plan.Features, style.openings(side, storey, room)...)
		}
		if style.Parapet && side == West {
			plan.Parapet = parapet
			plan.Features = append(plan.Features, Feature{Kind: Gap, Side: side, Width: min(style.door(), math.Floor(room))})
		}
	}
	return plan
}

func (s Style) door() float64 {
	if s.Wide {
		return wideDoor
	}
	return narrowDoor
}

// openings divides a wall into bays, with one opening in each.
func (s Style) openings(side Side, storey int, room float64) []Feature {
	const bay, mostBays = 68, 6
	bays := max(1, min(int(room/bay), mostBays))
	row := make([]Feature, bays)
	for i := range row {
		part := within(room/2).part(i, bays)
		row[i] = Feature{Kind: Window, Side: side, Storey: storey, Along: math.Round((part.from + part.to) / 2), Width: usualWidth}
		if storey == 0 && i == (bays-1)/2 && (side == South || side == North) {
			row[i].Kind, row[i].Width, row[i].Access = Door, s.door(), Narrow
			if s.Wide {
				row[i].Access = Wide
			}
		}
		row[i].Width = min(row[i].Width, math.Floor(room))
	}
	return row
}
