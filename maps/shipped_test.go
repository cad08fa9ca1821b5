package maps_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/require"

	"firelane/los"
	"firelane/maps"
	"firelane/maps/audit"
	"firelane/scene"
	"firelane/scene/walk"
)

// defaultGround has an S2 walker in the crowded middle of the default table.
func defaultGround(t require.TestingT) walk.Ground {
	table, err := maps.Shipped()[0].Build()
	require.NoError(t, err)
	g := walk.Ground{Table: table, Walker: scene.Figure{Silhouette: scene.S2}}
	g.Walker.At, _ = g.Settle(mgl64.Vec3{880, 365, 0})
	return g
}

func TestEveryBuildingOfTheDefaultTableCanBeEntered(t *testing.T) {
	reach := defaultGround(t).Reach(100 * scene.Inch)
	for _, piece := range maps.Shipped()[0].Pieces {
		if piece.Plan != nil {
			_, ok := reach.Path(piece.At)
			require.True(t, ok, piece.Name)
		}
	}
}

func TestShippedTablesPassTheAudit(t *testing.T) {
	for _, file := range maps.Shipped() {
		table, err := file.Build()
		require.NoError(t, err)
		report, err := audit.Run(t.Context(), file, table, nil)
		require.NoError(t, err)
		require.Empty(t, report.Findings, file.Name)
	}
}

// frontLine has a figure in contact behind each piece near the front edge of the south deployment zone.
func frontLine(g walk.Ground) (line []scene.Figure) {
	for _, piece := range maps.Shipped()[0].Pieces {
		if y := piece.At.Y(); 10*scene.Inch < y && y < 12*scene.Inch {
			figure := scene.Figure{ID: "south", Silhouette: scene.S2, AllRound: true}
			figure.At, _ = g.Settle(piece.At.Sub(mgl64.Vec3{0, 15, 0}))
			line = append(line, figure)
		}
	}
	return line
}

func TestDefaultTableHasFairLanesBetweenCoveredSpots(t *testing.T) {
	g := defaultGround(t)
	board, line := los.Board{Table: g.Table}, frontLine(g)
	opposite := func(f scene.Figure) scene.Figure {
		f.ID, f.At = "north", g.Table.Size.Vec3(0).Sub(f.At)
		return f
	}
	lanes := 0
	for _, a := range line {
		for _, b := range line {
			shot, mirrored := board.Judge(a, opposite(b)), board.Judge(opposite(a), b)
			require.Equal(t, shot.LoF, mirrored.LoF)
			if shot.LoF && shot.Distance <= 32*scene.Inch {
				require.Equal(t, los.PartialCover, shot.Cover)
				lanes++
			}
		}
	}
	require.GreaterOrEqual(t, lanes, len(line))
}
