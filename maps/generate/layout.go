package generate

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/maps"
	"firelane/scene"
)

// layout fills a site from its largest pieces to its smallest.
type layout struct {
	site
	theme theme
	// grid is the angle of the streets, which the buildings follow.
	grid scene.Degrees
}

func layOut(o Options, t theme, d dice) (maps.Pieces, maps.Zones) {
	l := layout{site: site{Options: o, dice: d, painter: newPainter(t, d)}, theme: t, grid: pick[scene.Degrees](d, 0, 0, 8, -8, 14, -14, 22, -22)}
	l.landmarks()
	l.blocks()
	l.screens()
	l.scatter(t.ornaments, l.quota(4))
	l.frontLine()
	l.scatter(t.cover, l.quota(8))
	return l.pieces, l.terrain()
}

// quota is how many pairs this table gets of something of which a normal 48 by 48 inch one gets so many.
func (l *layout) quota(usual float64) int {
	const usualArea = 48 * scene.Inch * 48 * scene.Inch
	return int(math.Ceil(usual*crowding[l.Density]*l.Size.X()*l.Size.Y()/usualArea - 0.2))
}

func (l *layout) zoneDepth() float64 { return maps.DeploymentZone(l.Size, 1).Max.Y() }

// anywhere proposes one of the makers' groups between two values of y, along a street or nearly so.
func (l *layout) anywhere(makers []maker, from, to, askew float64) proposal {
	return func() group {
		turn := l.grid + 90*scene.Degrees(l.IntN(4)) + l.askew(askew)
		return pick(l.dice, makers...)(l.dice).turned(turn).moved(l.between(0, l.Size.X()), l.between(from, to), 0)
	}
}

// landmarks stand on the centre line, and so are their own twins.
func (l *layout) landmarks() {
	x, y := l.Size.Mul(0.5).Elem()
	landmark := l.theme.landmark(l.dice)
	if l.Symmetry != Mirror {
		l.add(landmark.turned(l.grid).moved(x, y, 0))
		return
	}
	l.add(landmark.moved(x, y, 0))
	// No mirrored pair can stand on the line, which would leave a lane from side to side.
	for _, flank := range []float64{-x, x} {
		if g := container(l.dice).turned(pick[scene.Degrees](l.dice, 0, 90)).moved(x+flank*l.between(60, 80)/100, y, 0); l.fit(g) {
			l.add(g)
		}
	}
}

// blocks are the big pieces. The first pair makes a broken line with the landmark, and the second stands in the deployment zones.
func (l *layout) blocks() {
	zone, middle := l.zoneDepth(), l.Size.Y()/2
	l.addPair(l.anywhere(l.theme.anchors, zone, middle, 0), l.grandeur)
	l.addPair(l.anywhere(l.theme.homes, 0, zone-40, 0), l.spacing)
	for range max(l.quota(4.4)-2, 1) {
		makers := []maker{pick(l.dice, l.theme.blocks...)}
		l.addPair(l.anywhere(makers, 0, middle, 0), l.spacing)
	}
}

// spacing spreads big pieces out, but keeps each within reach of an earlier one.
func (l *layout) spacing(plots []plot) float64 {
	const reach = 8 * scene.Inch // safely under the 10 inches that the rulebook advises
	if !slices.ContainsFunc(l.taken, func(p plot) bool { return p.screens() && p.gap(plots[0]) < reach }) {
		return l.elbowRoom(plots) - reach
	}
	return l.elbowRoom(plots)
}

// grandeur prefers a group of several buildings, where there is room for one.
func (l *layout) grandeur(plots []plot) float64 { return l.spacing(plots) + 25*float64(len(plots)) }

// frontLine is low cover that faces the enemy from the front of each deployment zone.
func (l *layout) frontLine() {
	posts := int(l.Size.X() * crowding[l.Density] / 190)
	for post := range posts {
		stretch := l.Size.X() / float64(posts)
		l.addPair(func() group {
			x, y := stretch*float64(post)+l.between(0, stretch), l.zoneDepth()-l.between(15, 60)
			return pick(l.dice, l.theme.cover...)(l.dice).turned(l.askew(18)).moved(x, y, 0)
		}, l.elbowRoom)
	}
}

// screens are tall pieces, each put where it cuts the most lanes between the deployment zones.
func (l *layout) screens() {
	lanes := l.lanes()
	for range max(l.quota(4), 2) {
		lanes = slices.DeleteFunc(lanes, func(lane plot) bool { return cuts(l.taken, lane) })
		makers := []maker{pick(l.dice, l.theme.screens...)}
		l.addPair(l.anywhere(makers, l.zoneDepth()/2, l.Size.Y()/2, 10), func(plots []plot) (cut float64) {
			for _, lane := range lanes {
				if cuts(plots, lane) {
					cut++
				}
			}
			return cut + l.elbowRoom(plots)/10
		})
	}
}

func cuts(plots []plot, lane plot) bool {
	return slices.ContainsFunc(plots, func(p plot) bool { return p.screens() && p.gap(lane) < 0 })
}

// lanes is a sample of the lines from one deployment zone to the other.
func (l *layout) lanes() []plot {
	lanes := make([]plot, 1500)
	spot := func() mgl64.Vec2 { return mgl64.Vec2{l.between(0, l.Size.X()), l.between(0, l.zoneDepth())} }
	for i := range lanes {
		lanes[i] = line(spot(), l.Size.Sub(spot()))
	}
	return lanes
}

// scatter spreads small things over what is still bare.
func (l *layout) scatter(makers []maker, pairs int) {
	for range pairs {
		l.addPair(l.anywhere([]maker{pick(l.dice, makers...)}, 0, l.Size.Y()/2, 20), l.elbowRoom)
	}
}
