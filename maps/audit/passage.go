package audit

import (
	"context"
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
	"firelane/scene/walk"
)

// roaming is the ground that a figure has the run of.
type roaming struct {
	regions *walk.Regions
	open    map[walk.Region]bool
	crosses bool
}

// rangeOf takes the regions that join the two deployment zones, and the largest in each.
func (a *audit) rangeOf(ctx context.Context, figure scene.Figure) (roaming, error) {
	regions, err := walk.RegionsOf(ctx, a.table, figure)
	if err != nil {
		return roaming{}, err
	}
	r := roaming{regions: regions, open: map[walk.Region]bool{}}
	near, far := regions.Within(a.zones[0]), regions.Within(a.zones[1])
	for region := range near {
		if far[region] > 0 {
			r.open[region], r.crosses = true, true
		}
	}
	for _, cells := range []map[walk.Region]int{near, far} {
		if len(cells) > 0 {
			r.open[slices.MaxFunc(slices.Sorted(maps.Keys(cells)), func(a, b walk.Region) int { return cells[a] - cells[b] })] = true
		}
	}
	return r, nil
}

func (r roaming) reaches(p mgl64.Vec3, distance float64) bool {
	return r.regions.Reaches(p, 0, r.open) || r.regions.Reaches(p, distance, r.open)
}

// findNarrows tries heavy infantry and a TAG. A place is shut off if their base cannot come to cover it.
func (a *audit) findNarrows(ctx context.Context) error {
	for _, silhouette := range []scene.Silhouette{scene.S5, scene.S7} {
		walker, err := a.rangeOf(ctx, scene.Figure{Silhouette: silhouette})
		if err != nil {
			return err
		}
		item := Item{Kind: Narrows, Base: 2 * silhouette.Radius(), Pitch: a.pitch, Limit: mostShutOff}
		item.Spots = slices.DeleteFunc(slices.Clone(a.ground), func(p mgl64.Vec3) bool { return walker.reaches(p, silhouette.Radius()) })
		item.Share = share(len(item.Spots), len(a.ground))
		if !walker.crosses {
			a.add(Item{Kind: NoWayAcross, Base: item.Base, Pitch: a.pitch, Spots: a.reachedFromFirstZone(walker, silhouette)}, true)
		}
		a.add(item, item.Share > mostShutOff)
	}
	return nil
}

// reachedFromFirstZone shows how far a base gets.
func (a *audit) reachedFromFirstZone(walker roaming, silhouette scene.Silhouette) []mgl64.Vec3 {
	start := walker.regions.Within(a.zones[0])
	walker.open = maps.Clone(walker.open)
	maps.DeleteFunc(walker.open, func(region walk.Region, _ bool) bool { return start[region] == 0 })
	return slices.DeleteFunc(slices.Clone(a.ground), func(p mgl64.Vec3) bool { return !walker.reaches(p, silhouette.Radius()) })
}
