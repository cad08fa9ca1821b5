package audit

import (
	"context"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/los"
	"firelane/scene"
)

// listAgreed tells of the pieces that play otherwise than they look.
func (a *audit) listAgreed(ctx context.Context) error {
	list := func(kind Kind, flagged func(*piece) bool) {
		item := Item{Kind: kind}
		for i := range a.pieces {
			if p := &a.pieces[i]; flagged(p) {
				item.Pieces, item.Lines = append(item.Pieces, p.id), append(item.Lines, round(p.outline, p.bounds.Min.Z())...)
			}
		}
		if item.Pieces != nil {
			a.add(item, false)
		}
	}
	list(SeeThrough, func(p *piece) bool { return p.SeeThrough })
	list(NoEntry, func(p *piece) bool { return p.NoEntry })
	return ctx.Err()
}

// measureTerrain finds the ground at which a trooper touches special terrain, and that at which it touches difficult terrain.
func (a *audit) measureTerrain(ctx context.Context) error {
	measure := func(kind Kind, zones []*scene.Zone) {
		if len(zones) == 0 {
			return
		}
		spots := slices.DeleteFunc(slices.Clone(a.ground), func(p mgl64.Vec3) bool {
			return !slices.ContainsFunc(zones, func(z *scene.Zone) bool { return los.Touches(z, trooper.Posed(scene.Pose{At: p})) })
		})
		a.add(Item{Kind: kind, Count: len(zones), Share: share(len(spots), len(a.ground)), Spots: spots, Pitch: a.pitch}, false)
	}
	measure(Terrain, a.table.Zones)
	measure(Difficult, slices.DeleteFunc(slices.Clone(a.table.Zones), func(z *scene.Zone) bool { return !z.Difficult }))
	return ctx.Err()
}
