package edition

import (
	"context"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/scene"
	"firelane/scene/walk"
)

// post is a spot that is worth trying. Whether a figure may stand there is for the engine to say.
type post struct {
	at mgl64.Vec3
	// covered is set when the base touches scenery on the enemy's side.
	covered bool
	// exposure is the share of the lookouts that see a trooper's head there.
	exposure float64
}

func (p post) raised() bool { return p.at.Z() > scene.S2.Height()/2 }

// survey rates a Deployment Zone with single rays, which is rough but far quicker than judging LoF.
type survey struct {
	table   *scene.Table
	zone    scene.Box
	forward scene.Degrees
	// lookouts are eyes across the middle of the table and the front of the enemy's zone.
	lookouts []mgl64.Vec3
	// toEdge is set if posts must touch the table's edge.
	toEdge func(radius float64, at mgl64.Vec3) mgl64.Vec3
	known  map[scene.Silhouette][]post
}

const (
	surveyPitch = 1.25 * scene.Inch
	// kneeHeight is above what a figure stands on, and below any cover.
	kneeHeight = 12
)

var noCeiling, down = math.MaxFloat32, mgl64.Vec3{0, 0, -1}

func newSurvey(s *engine.Situation, player engine.Player, berth engine.Berth) *survey {
	v := &survey{table: s.Table, zone: s.DeploymentZone(player), forward: s.Forward(player), known: map[scene.Silhouette][]post{}}
	const lookouts = 8
	for i := range lookouts {
		eye := v.front((float64(i) + 0.5) / lookouts)
		if eye[1] = s.Table.Size.Y() - eye.Y(); i%2 == 1 {
			eye[1] = s.Table.Size.Y() / 2
		}
		eye[2] = v.floors(eye.Vec2())[0] + scene.S2.Height()
		v.lookouts = append(v.lookouts, eye)
	}
	if v.zone = berth.Zone; berth.AtEdge {
		v.toEdge = func(radius float64, at mgl64.Vec3) mgl64.Vec3 { return s.Nearest(berth, radius, at) }
	}
	return v
}

// front is a point on the zone's forward edge, a share of the way from its player's left.
func (v *survey) front(share float64) mgl64.Vec3 {
	low, high := v.zone.Min, v.zone.Max
	if v.forward < 0 {
		low, high = high, low
	}
	return mgl64.Vec3{low.X() + share*(high.X()-low.X()), high.Y(), 0}
}

// floors are the heights of the open sky's floor at a point, if that is scenery, and of the table top.
func (v *survey) floors(p mgl64.Vec2) []float64 {
	if roof, met := v.table.Cast(p.Vec3(scene.Sky), down, noCeiling); met {
		return []float64{roof.At.Z(), 0}
	}
	return []float64{0}
}

func (v *survey) posts(silhouette scene.Silhouette) []post {
	if posts, known := v.known[silhouette]; known {
		return posts
	}
	var posts []post
	inner := v.zone.Grown(-silhouette.Radius() - scene.Grain)
	for _, x := range spaced(inner.Min.X(), inner.Max.X()) {
		for _, y := range spaced(inner.Min.Y(), inner.Max.Y()) {
			at := mgl64.Vec3{x, y, 0}
			if v.toEdge != nil && v.toEdge(silhouette.Radius(), at).Sub(at).Len() > scene.Contact {
				continue
			}
			for _, at[2] = range v.floors(at.Vec2()) {
				posts = append(posts, v.rate(at, silhouette))
			}
		}
	}
	v.known[silhouette] = posts
	return posts
}

// spaced divides a span evenly, both ends included.
func spaced(from, to float64) (values []float64) {
	steps := max(1, math.Round((to-from)/surveyPitch))
	for i := 0.0; i <= steps; i++ {
		values = append(values, from+(to-from)*i/steps)
	}
	return values
}

// rate moves a spot up to any scenery just ahead of it, and sees who sees it.
func (v *survey) rate(at mgl64.Vec3, silhouette scene.Silhouette) post {
	p, ahead := post{at: at}, v.forward.Vector().Vec3(0)
	wall, met := v.table.Cast(at.Add(mgl64.Vec3{0, 0, kneeHeight}), ahead, noCeiling)
	if p.covered = met && v.toEdge == nil && wall.Distance < silhouette.Radius()+surveyPitch && wall.Normal.Dot(ahead) < -0.6; p.covered {
		p.at = wall.At.Vec2().Add(wall.Normal.Vec2().Normalize().Mul(silhouette.Radius() + scene.Contact/10)).Vec3(at.Z())
	}
	p.at = scene.Round(p.at)
	head := p.at.Add(mgl64.Vec3{0, 0, silhouette.Height() - 3})
	for _, eye := range v.lookouts {
		if hit, met := v.table.Cast(head, eye.Sub(head), noCeiling); !met || hit.Distance > eye.Sub(head).Len() {
			p.exposure += 1 / float64(len(v.lookouts))
		}
	}
	return p
}

// exits knows, for each radius of base, the parts of one table top from which it can
// walk to the middle. Finding them is slow, so the first figure stands for all on its base.
type exits map[float64]exit

type exit struct {
	regions *walk.Regions
	open    map[walk.Region]bool
}

func (e exits) from(table *scene.Table, figure scene.Figure) bool {
	way, known := e[figure.Radius()]
	if !known {
		way.open = map[walk.Region]bool{}
		way.regions, _ = walk.RegionsOf(context.Background(), table, figure) // it fails only when cancelled
		width, length := table.Size.Elem()
		for region := range way.regions.Within(scene.Box{Min: mgl64.Vec3{0, 0.45 * length, 0}, Max: mgl64.Vec3{width, 0.55 * length, 0}}) {
			way.open[region] = true
		}
		e[figure.Radius()] = way
	}
	return way.regions.Reaches(figure.At, figure.Radius()/2, way.open)
}
