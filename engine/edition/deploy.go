package edition

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/los"
	"firelane/scene"
)

// deployAutomatically spreads each army across its zone, facing the enemy, as
// far forward as it can be while in cover and able to see out.
func deployAutomatically(p *engine.Play) *engine.Refusal {
	for _, player := range engine.Players {
		army := slices.DeleteFunc(slices.Clone(p.Troopers), func(t engine.Trooper) bool { return t.Owner != player })
		for i, trooper := range army {
			figure, fits := newDeployer(&p.Situation, trooper, lane(i, len(army))).place()
			if !fits {
				return &engine.Refusal{Cause: engine.NoRoomToDeploy, Trooper: trooper.ID}
			}
			p.Place(figure)
		}
		p.Emit(engine.Deployed{Player: player})
	}
	return nil
}

// lane is a trooper's share of the way across the table: the first in the
// middle, the rest to its left and right in turn.
func lane(i, of int) float64 {
	offset := (i + 1) / 2
	if i%2 == 1 {
		offset = -offset
	}
	return (float64(of/2+offset) + 0.5) / float64(of)
}

// deployer finds one trooper a place.
type deployer struct {
	*engine.Situation
	figure engine.Figure
	zone   scene.Box
	// ideal is where the trooper would stand on an empty table.
	ideal mgl64.Vec3
}

func newDeployer(s *engine.Situation, trooper engine.Trooper, lane float64) deployer {
	d := deployer{Situation: s, zone: s.Mission.Zone(s.Table, trooper.Owner)}
	d.figure = engine.Figure{Trooper: trooper.ID, Figure: scene.Figure{ID: scene.FigureID(trooper.ID), Silhouette: s.Profile(trooper.ID).Silhouette}}
	d.figure.Facing, d.ideal = 90, mgl64.Vec3{lane * s.Table.Size.X(), d.zone.Max.Y(), 0}
	if trooper.Owner == engine.PlayerTwo {
		d.figure.Facing, d.ideal = -90, mgl64.Vec3{(1 - lane) * s.Table.Size.X(), d.zone.Min.Y(), 0}
	}
	return d
}

// What a good spot is worth, as the detour that a player would make for it.
const (
	coverWorth   = 8 * scene.Inch
	outlookWorth = 3 * scene.Inch
	elbowRoom    = 3 * scene.Inch
)

func (d deployer) place() (engine.Figure, bool) {
	ground := d.Ground(d.figure)
	best, lowest := d.figure, math.Inf(1)
	for _, near := range d.grid() {
		if near.Sub(d.ideal).Len()-coverWorth-outlookWorth > lowest {
			break
		}
		at, fits := ground.Settle(near)
		if !fits || !d.inside(at) {
			continue
		}
		figure := d.figure
		figure.At = at
		if cost := d.cost(figure); cost < lowest {
			best, lowest = figure, cost
		}
	}
	return best, !math.IsInf(lowest, 1)
}

// grid covers the zone, nearest to the ideal spot first.
func (d deployer) grid() (points []mgl64.Vec3) {
	const pitch = scene.Inch
	for x := d.zone.Min.X() + pitch/2; x < d.zone.Max.X(); x += pitch {
		for y := d.zone.Min.Y() + pitch/2; y < d.zone.Max.Y(); y += pitch {
			points = append(points, mgl64.Vec3{x, y, 0})
		}
	}
	slices.SortStableFunc(points, func(a, b mgl64.Vec3) int { return cmp.Compare(a.Sub(d.ideal).LenSqr(), b.Sub(d.ideal).LenSqr()) })
	return points
}

func (d deployer) inside(at mgl64.Vec3) bool {
	r := d.figure.Radius()
	return at.X()-r >= d.zone.Min.X() && at.X()+r <= d.zone.Max.X() && at.Y()-r >= d.zone.Min.Y() && at.Y()+r <= d.zone.Max.Y()
}

// cost rates a spot against an imagined enemy some way straight ahead.
func (d deployer) cost(figure engine.Figure) float64 {
	cost := figure.At.Sub(d.ideal).Len()
	for _, other := range d.Figures {
		cost += 4 * max(0, elbowRoom-los.Distance(figure.Figure, other.Figure))
	}
	enemy := scene.Figure{Silhouette: scene.S2, AllRound: true}
	enemy.At = figure.At.Add(figure.Facing.Vector().Mul(10 * scene.Inch).Vec3(0))
	if verdict := d.Edition.Geometry(los.Board{Table: d.Table}).Judge(enemy, figure.Figure); verdict.LoF {
		cost -= outlookWorth
		if verdict.Cover == los.PartialCover {
			cost -= coverWorth
		}
	}
	return cost
}
