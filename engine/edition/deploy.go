package edition

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/los"
	"firelane/scene"
	"firelane/scene/walk"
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
	d := deployer{Situation: s, zone: s.DeploymentZone(trooper.Owner)}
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
	// trapRoom is how much farther to look, in case the best spots are shut in.
	trapRoom = 4 * scene.Inch
)

// place prefers any spot that the trooper can walk out of to one that it cannot.
func (d deployer) place() (engine.Figure, bool) {
	const mostTraps = 40 // after which the whole zone is taken to be shut in
	ground := d.Ground(d.figure)
	var spots []spot
	lowest := math.Inf(1)
	for _, near := range d.grid() {
		if at, fits := ground.Settle(near); fits && d.inside(at) {
			figure := d.figure
			figure.At = at
			spots = append(spots, spot{figure, d.cost(figure)})
			lowest = min(lowest, spots[len(spots)-1].cost)
		}
		if near.Sub(d.ideal).Len()-coverWorth-outlookWorth-trapRoom > lowest {
			break
		}
	}
	slices.SortStableFunc(spots, func(a, b spot) int { return cmp.Compare(a.cost, b.cost) })
	var traps []mgl64.Vec3
	for _, s := range spots {
		if slices.ContainsFunc(traps, func(trap mgl64.Vec3) bool { return trap.Sub(s.figure.At).Len() < 1.5*scene.Inch }) {
			continue
		}
		if d.canLeave(s.figure) {
			return s.figure, true
		}
		if traps = append(traps, s.figure.At); len(traps) == mostTraps {
			break
		}
	}
	if len(spots) == 0 {
		return d.figure, false
	}
	return spots[0].figure, true
}

type spot struct {
	figure engine.Figure
	cost   float64
}

// canLeave reports whether a figure can walk farther from its spot than a room is wide.
func (d deployer) canLeave(figure engine.Figure) bool {
	far := min(10*scene.Inch, d.Table.Size.Y()/3)
	reach := walk.Ground{Table: d.Table, Walker: figure.Figure}.Reach(2 * far)
	for _, turn := range []scene.Degrees{0, 45, -45, 90, -90} {
		path := reach.Towards(figure.At.Add((figure.Facing + turn).Vector().Mul(1.4 * far).Vec3(0)))
		if len(path) > 0 && path[len(path)-1].Sub(figure.At).Len() >= far {
			return true
		}
	}
	return false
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
