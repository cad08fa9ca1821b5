package generate

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/maps"
	"firelane/maps/kit"
	"firelane/scene"
)

// terrain is, more often than not, a pair of zones in midfield, if any suits the place and there is a clearing.
func (l *layout) terrain() maps.Zones {
	const corners, leastRadius = 9, 50
	if len(l.theme.grounds) == 0 || l.oneIn(3) {
		return nil
	}
	middle, radius := l.clearing()
	if radius < leastRadius {
		return nil
	}
	name, examples := pick(l.dice, l.theme.grounds...), maps.Examples()
	zone := examples[slices.IndexFunc(examples, func(z maps.Zone) bool { return z.Name == name })]
	for i := range corners {
		corner := middle.Add((360*scene.Degrees(i)/corners + l.askew(10)).Vector().Mul(radius * l.between(82, 100) / 100))
		zone.Footprint = append(zone.Footprint, mgl64.Vec2{math.Round(corner.X()), math.Round(corner.Y())})
	}
	twin := l.pairing().ZoneImage(zone, l.Size)
	if l.Symmetry == None && !l.isClear(twin.Footprint) {
		return maps.Zones{zone}
	}
	return maps.Zones{zone, twin}
}

// clearing is the widest circle that some tries find between a deployment zone and the centre line.
func (l *layout) clearing() (middle mgl64.Vec2, radius float64) {
	const tries, mostRadius = 400, 110
	for range tries {
		at := mgl64.Vec2{l.between(0, l.Size.X()), l.between(l.zoneDepth(), l.Size.Y()/2)}
		room := min(mostRadius, l.room(at), at.X(), l.Size.X()-at.X(), at.Y()-l.zoneDepth(), l.Size.Y()/2-at.Y())
		if room > radius {
			middle, radius = at, room
		}
	}
	return middle, radius
}

// room is how far a point is from buildings and other broad pieces. Trees, walls and vehicles may stand in a zone.
func (l *layout) room(at mgl64.Vec2) float64 {
	const broad = 70
	room := math.Inf(1)
	for _, p := range l.taken {
		if p.entered() || p.kind != kit.Tree && 2*min(p.half.Elem()) > broad {
			room = min(room, p.gap(plot{middle: at, along: p.along}))
		}
	}
	return room
}

func (l *layout) isClear(footprint []mgl64.Vec2) bool {
	return !slices.ContainsFunc(footprint, func(corner mgl64.Vec2) bool { return l.room(corner) < 0 })
}
