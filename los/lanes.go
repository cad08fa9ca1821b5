package los

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// lane is a line along which the centre of a base may be put. It is closed if it ends where it began.
type lane []mgl64.Vec3

// inset is how far lanes keep inside an area, whose outline is true to about 0.1 mm. It is well within scene.Contact.
const inset = 0.15

// edgeLanes runs just inside the outline of the parts of an area that are at a height.
func edgeLanes(outline [][]mgl64.Vec3, height float64) (lanes []lane) {
	leftOfLeg := func(from, to mgl64.Vec3) mgl64.Vec2 { return mgl64.Vec2{from[1] - to[1], to[0] - from[0]}.Normalize() }
	for _, loop := range outline {
		if !slices.ContainsFunc(loop, func(p mgl64.Vec3) bool { return math.Abs(p.Z()-height) < give }) {
			continue
		}
		corners := slices.Compact(slices.Clone(loop))
		corners = corners[:len(corners)-1]
		var l lane
		for i, corner := range corners {
			before, after := corners[(i+len(corners)-1)%len(corners)], corners[(i+1)%len(corners)]
			if inwards := leftOfLeg(before, corner).Add(leftOfLeg(corner, after)); inwards.Len() > give {
				l = append(l, corner.Vec2().Add(inwards.Normalize().Mul(inset)).Vec3(height))
			}
		}
		if len(l) > 2 {
			lanes = append(lanes, append(l, l[0]))
		}
	}
	return lanes
}

// lanesAcross gives the parts, inside the closed lanes, of the line through a point that is square to the way to another.
func lanesAcross(edges []lane, through, facing mgl64.Vec3) (lanes []lane) {
	ahead := scene.Heading(facing.Sub(through).Vec2()).Vector().Vec3(0)
	along := mgl64.Vec3{-ahead[1], ahead[0], 0}
	var crossings []float64
	for _, edge := range edges {
		for i, to := range edge[1:] {
			if a, b := edge[i].Sub(through).Dot(ahead), to.Sub(through).Dot(ahead); (a > 0) != (b > 0) {
				crossings = append(crossings, edge[i].Add(to.Sub(edge[i]).Mul(a/(a-b))).Sub(through).Dot(along))
			}
		}
	}
	slices.Sort(crossings)
	for pair := range slices.Chunk(crossings, 2) {
		lanes = append(lanes, lane{through.Add(along.Mul(pair[0])), through.Add(along.Mul(pair[1]))})
	}
	return lanes
}

// route follows the lane in a stance.
func (l lane) route(pose scene.Pose) scene.Route {
	pose.At = l[0]
	return scene.Route{Start: pose, Legs: scene.Walking(pose, l[1:])}
}

func (l lane) middle() mgl64.Vec3 {
	route := l.route(scene.Pose{})
	return route.At(route.Length() / 2).At
}

func (l lane) length() float64 { return l.route(scene.Pose{}).Length() }

// pieces cuts a lane into straight ones, short enough to share between cores.
func (l lane) pieces() (pieces []lane) {
	const longest = 2 * scene.Inch
	for i, end := range l[1:] {
		from, step := l[i], end.Sub(l[i])
		for left := math.Ceil(step.Len() / longest); left > 0; left-- {
			to := end.Sub(step.Mul((left - 1) / math.Ceil(step.Len()/longest)))
			pieces, from = append(pieces, lane{from, to}), to
		}
	}
	return pieces
}

// within gives the parts of a straight lane that some stretches cover.
func (l lane) within(stretches []scene.Stretch) (parts []lane) {
	route := l.route(scene.Pose{})
	for _, s := range stretches {
		if s.From < s.To {
			parts = append(parts, route.Points(s))
		}
	}
	return parts
}

// outside gives the parts of a straight lane that are certainly clear of some stretches.
func (l lane) outside(stretches []scene.Stretch) []lane {
	return l.within(without(scene.Stretch{To: l.length()}, stretches))
}

// joined links each lane to the next if it ends where that begins, and the last to the first.
func joined(parts []lane) (lanes []lane) {
	meets := func(a, b lane) bool { return a[len(a)-1].Sub(b[0]).Len() < give }
	for _, part := range parts {
		if last := len(lanes) - 1; last >= 0 && meets(lanes[last], part) {
			lanes[last] = append(lanes[last], part[1:]...)
		} else {
			lanes = append(lanes, slices.Clone(part))
		}
	}
	if last := len(lanes) - 1; last > 0 && meets(lanes[last], lanes[0]) {
		lanes[0], lanes = append(lanes[last], lanes[0][1:]...), lanes[:last]
	}
	return lanes
}
