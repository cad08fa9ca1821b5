// Package audit judges whether a table is fit to play on, by the rulebook's advice on setting one up.
package audit

import (
	"context"

	"firelane/maps"
	"firelane/scene"
)

// The limits past which a fact is a finding. docs/audit.md gives the reasons.
const (
	LeastBig   = 4  // pieces
	LeastSmall = 10 // pieces, among which spare big ones count

	widestGap      = 10 * scene.Inch
	farthestCover  = 8 * scene.Inch
	leastLane      = 0.5 // of the table's longer side
	mostCrossLanes = 0.4 // of the pairs of places in opposite deployment zones
	leastHidden    = 0.1 // of a deployment zone
	mostCommanded  = 0.8 // of the ground
	mostShutOff    = 0.4 // of the ground
)

// trooper is the figure by which sight, height and room are judged.
var trooper = scene.Figure{ID: "trooper", Silhouette: scene.S2}

// audit is one run's table and what has been learnt of it so far.
type audit struct {
	Report
	// table is the exact one, or else a stand-in with coarser meshes.
	table, exact *scene.Table
	zones        [2]scene.Box
	pieces       []piece
	survey
	hidden [2]float64
}

// Run audits a table, which must have been built from the file. Figures and marks play no part.
// Progress, unless it is nil, is told of each step. The only error is the context's.
func Run(ctx context.Context, file *maps.File, table *scene.Table, progress func(done, of int)) (Report, error) {
	a := &audit{
		table: table, exact: table, pieces: piecesOf(file, table),
		zones: [2]scene.Box{maps.DeploymentZone(table.Size, 1), maps.DeploymentZone(table.Size, 2)},
	}
	steps := []func(context.Context) error{
		a.coarsen, a.findPlaces, a.countPieces, a.findStrays, a.findOverlaps, a.findGaps, a.findBareGround,
		a.compareZones, a.findLanes, a.findSnipers, a.findClosedRoofs, a.findNarrows,
		a.listAgreed, a.measureTerrain, a.weighSides,
	}
	for i, step := range steps {
		if err := step(ctx); err != nil {
			return Report{}, err
		}
		if progress != nil {
			progress(i+1, len(steps))
		}
	}
	return a.Report, nil
}

func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }
