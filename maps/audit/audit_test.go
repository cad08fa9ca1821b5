package audit_test

import (
	"context"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/los"
	"firelane/maps"
	"firelane/maps/audit"
	"firelane/maps/kit"
	"firelane/scene"
)

const width, length = 24 * scene.Inch, 32 * scene.Inch

func piece(kind kit.Kind, x, y float64, size ...float64) maps.Piece {
	p := maps.Piece{At: mgl64.Vec3{x, y, 0}, Spec: kit.Spec{Kind: kind}}
	copy(p.Size[:], size)
	return p
}

func run(t *testing.T, pieces ...maps.Piece) audit.Report {
	t.Helper()
	file := &maps.File{Size: mgl64.Vec2{width, length}, Pieces: pieces}
	table, err := file.Build()
	require.NoError(t, err)
	report, err := audit.Run(t.Context(), file, table, nil)
	require.NoError(t, err)
	return report
}

func only(kind audit.Kind, items ...[]audit.Item) []audit.Item {
	return slices.DeleteFunc(slices.Concat(items...), func(i audit.Item) bool { return i.Kind != kind })
}

func kinds(items []audit.Item) (kinds []audit.Kind) {
	for _, item := range items {
		kinds = append(kinds, item.Kind)
	}
	return kinds
}

func TestAnEmptyTableHasFindings(t *testing.T) {
	report := run(t)
	assert.Equal(t, []audit.Kind{audit.Scarce, audit.Shelter, audit.Shelter, audit.CrossLanes}, kinds(report.Findings))
	assert.Equal(t, 1.0, only(audit.CrossLanes, report.Findings)[0].Share)
}

func TestAWellLaidTableHasNone(t *testing.T) {
	var pieces []maps.Piece
	for _, p := range []maps.Piece{
		piece(kit.Building, 170, 290), piece(kit.Ladder, 170, 226), piece(kit.Container, 440, 250), piece(kit.Container, 300, 130),
		piece(kit.Barrier, 70, 150), piece(kit.Barrier, 520, 120), piece(kit.Crate, 330, 330), piece(kit.Crate, 40, 400),
	} {
		twin := p
		twin.At, twin.Turn = mgl64.Vec3{width, length, 0}.Sub(p.At), 180
		pieces = append(pieces, p, twin)
	}
	report := run(t, pieces...)
	assert.Empty(t, kinds(report.Findings))
	assert.Zero(t, only(audit.Balance, report.Information)[0].Side)
}

func TestGapsAreMeasuredBetweenTheNearestPoints(t *testing.T) {
	block := func(y float64) maps.Piece { return piece(kit.Box, 300, y, 100, 100, 60) }
	assert.Empty(t, only(audit.Gap, run(t, block(200), block(553)).Findings))
	gaps := only(audit.Gap, run(t, block(200), block(560), piece(kit.Crate, 300, 400)).Findings)
	require.Len(t, gaps, 1)
	assert.InDelta(t, 260, gaps[0].Length, 0.01)
	assert.Empty(t, only(audit.Gap, run(t, block(200), block(560), block(380)).Findings))
}

func TestBareGroundIsFarFromAllCover(t *testing.T) {
	bare := only(audit.BareGround, run(t, piece(kit.Crate, 100, 100)).Findings)
	require.Len(t, bare, 1)
	for _, spot := range bare[0].Spots {
		assert.Greater(t, spot.Sub(mgl64.Vec3{100, 100, 0}).Len(), 8*scene.Inch)
	}
}

func TestOverlaps(t *testing.T) {
	stacked, turned, sheet := piece(kit.Crate, 300, 300), piece(kit.Wall, 300, 375), maps.Piece{}
	stacked.At[2], turned.Turn = 72, 45
	sheet.Meshes = []maps.Mesh{{Vertices: []mgl64.Vec3{{100, 300, 0}, {500, 300, 0}, {300, 300, 200}}, Triangles: [][3]int32{{0, 1, 2}}}}
	for name, c := range map[string]struct {
		other maps.Piece
		want  int
	}{
		"wall to wall": {piece(kit.Building, 460, 300), 0}, "stacked": {stacked, 0}, "indoors": {piece(kit.Crate, 300, 300), 0},
		"a copy": {piece(kit.Building, 300, 300), 1}, "through a wall": {turned, 1}, "a mesh": {sheet, 1},
	} {
		assert.Len(t, only(audit.Overlap, run(t, piece(kit.Building, 300, 300), c.other).Findings), c.want, name)
	}
}

func TestPiecesAreOffTheTableByTheirFeet(t *testing.T) {
	report := run(t, piece(kit.Box, 50, 300, 100, 100, 60), piece(kit.Tree, 20, 500), piece(kit.Box, width, 300, 100, 100, 60), dome(300, -200, 30, 8))
	off := only(audit.OffTable, report.Findings)
	require.Len(t, off, 1)
	assert.Equal(t, []scene.PieceID{2, 3}, off[0].Pieces)
	assert.InDelta(t, 230, off[0].Length, 0.01)
}

func TestWhatThePlayersAgreeIsRespectedAndListed(t *testing.T) {
	fence, tower := piece(kit.Box, width/2, length/2, width, 10, 100), piece(kit.Box, 300, 700, 110, 110, 150)
	fence.SeeThrough, tower.NoEntry = true, true
	report := run(t, fence, tower)
	all := slices.Concat(report.Findings, report.Information)
	assert.Equal(t, []scene.PieceID{0}, only(audit.SeeThrough, report.Information)[0].Pieces)
	assert.Equal(t, []scene.PieceID{1}, only(audit.NoEntry, report.Information)[0].Pieces)
	assert.Equal(t, 1, only(audit.Scarce, all)[0].Count)
	assert.Greater(t, only(audit.CrossLanes, all)[0].Share, 0.5, "sight passes the fence")
	assert.Empty(t, only(audit.Sniper, all))
	assert.Empty(t, only(audit.ClosedRoofs, all))
}

func TestTheShareOfSpecialTerrain(t *testing.T) {
	strip := func(from, to float64) []mgl64.Vec2 {
		return []mgl64.Vec2{{0, from}, {width, from}, {width, to}, {0, to}}
	}
	file := &maps.File{Size: mgl64.Vec2{width, length}, Zones: maps.Zones{
		{Footprint: strip(0, length/4), Difficult: true}, {Footprint: strip(length/2, length), Terrain: scene.Desert},
	}}
	table, err := file.Build()
	require.NoError(t, err)
	report, err := audit.Run(t.Context(), file, table, nil)
	require.NoError(t, err)
	assert.InDelta(t, 26./32, only(audit.Terrain, report.Information)[0].Share, 1e-9, "8 rows and 16, and one beside each that touches it")
	assert.InDelta(t, 9./32, only(audit.Difficult, report.Information)[0].Share, 1e-9)
}

func TestAccessToRoofs(t *testing.T) {
	house := piece(kit.Building, 300, 300)
	tower := func(side kit.Side) maps.Piece {
		p := piece(kit.Building, 300, 420, 160, 120, 144)
		p.Plan = &kit.Plan{Storeys: 2, Features: []kit.Feature{{Kind: kit.Door, Side: side, Storey: 1}}}
		return p
	}
	ladder, backwards := piece(kit.Ladder, 300, 236), piece(kit.Stairs, 300, 184)
	backwards.Turn = 180
	for name, c := range map[string]struct {
		others []maps.Piece
		closed []scene.PieceID
	}{
		"nothing":            {nil, []scene.PieceID{0}},
		"a ladder":           {[]maps.Piece{ladder}, nil},
		"a short ladder":     {[]maps.Piece{piece(kit.Ladder, 300, 236, 26, 4, 25)}, []scene.PieceID{0}},
		"a distant ladder":   {[]maps.Piece{piece(kit.Ladder, 300, 200)}, []scene.PieceID{0}},
		"stairs":             {[]maps.Piece{piece(kit.Stairs, 300, 184)}, nil},
		"stairs facing away": {[]maps.Piece{backwards}, []scene.PieceID{0}},
		"a step to vault":    {[]maps.Piece{piece(kit.Box, 300, 200, 76, 76, 36)}, nil},
		"a catwalk":          {[]maps.Piece{ladder, piece(kit.Catwalk, 452, 300), piece(kit.Building, 565, 300, 80, 120, 72)}, nil},
		"a door next door":   {[]maps.Piece{tower(kit.South)}, []scene.PieceID{1}},
		"a door elsewhere":   {[]maps.Piece{tower(kit.North)}, []scene.PieceID{0, 1}},
	} {
		report := run(t, append([]maps.Piece{house}, c.others...)...)
		roofs := only(audit.ClosedRoofs, report.Findings, report.Information)
		require.Len(t, roofs, 1, name)
		assert.Equal(t, c.closed, roofs[0].Pieces, name)
		assert.Equal(t, 2*len(c.closed) > roofs[0].Of, len(only(audit.ClosedRoofs, report.Findings)) == 1, name)
	}
}

func TestWhichBasesGetThroughAWall(t *testing.T) {
	for _, c := range []struct {
		opening kit.Opening
		height  float64
		stopped []float64
	}{
		{kit.Opening{Width: 60, Height: 70}, 100, nil},
		{kit.Opening{Width: 44, Height: 70}, 100, []float64{55}},
		{kit.Opening{Width: 60, Height: 56}, 100, []float64{55}},
		{kit.Opening{Width: 32, Height: 70}, 100, []float64{40, 55}},
		{kit.Opening{Width: 60, Height: 35, Sill: 20}, 100, []float64{40, 55}},
		{kit.Opening{Width: 10, Height: 10}, 44, nil},
	} {
		wall := piece(kit.Box, width/2, length/2, width, 10, c.height)
		wall.Opening = &c.opening
		var stopped []float64
		for _, item := range only(audit.NoWayAcross, run(t, wall).Findings) {
			stopped = append(stopped, item.Base)
		}
		assert.Equal(t, c.stopped, stopped, "%+v", c)
	}
}

func TestAWallAcrossTheTableHidesBothZonesAndLeavesOnlyLanesBesideIt(t *testing.T) {
	report := run(t, piece(kit.Box, width/2, length/2, width, 10, 100))
	assert.Zero(t, only(audit.CrossLanes, report.Information)[0].Share)
	for _, shelter := range only(audit.Shelter, report.Information) {
		assert.Equal(t, []float64{1, 1}, []float64{shelter.Share, shelter.Standing})
	}
	for _, lane := range only(audit.Lanes, report.Information)[0].Lines {
		assert.Equal(t, lane[0].Y() < length/2, lane[1].Y() < length/2)
	}
}

func TestATowerCommandsAnOpenTableAndFavoursItsSide(t *testing.T) {
	report := run(t, piece(kit.Box, 300, 750, 60, 60, 150))
	snipers := only(audit.Sniper, report.Findings)
	require.Len(t, snipers, 1)
	assert.Equal(t, scene.Side(2), snipers[0].Side)
	assert.Equal(t, 150.0, snipers[0].Spots[0].Z())
	assert.Equal(t, scene.Side(2), only(audit.Balance, report.Information)[0].Side)
}

func TestReportsRepeatAndTheirLanesAreLinesOfFire(t *testing.T) {
	file := maps.Shipped()[0]
	table, err := file.Build()
	require.NoError(t, err)
	var reports [2]audit.Report
	for i := range reports {
		reports[i], err = audit.Run(t.Context(), file, table, nil)
		require.NoError(t, err)
	}
	assert.Equal(t, reports[0], reports[1])
	for _, kind := range []audit.Kind{audit.Lanes, audit.CrossLanes, audit.Sniper} {
		lines := only(kind, reports[0].Findings, reports[0].Information)[0].Lines
		require.NotEmpty(t, lines)
		for _, line := range lines {
			a := scene.Figure{ID: "a", Silhouette: scene.S2, AllRound: true, Pose: scene.Pose{At: line[0]}}
			b := scene.Figure{ID: "b", Silhouette: scene.S2, AllRound: true, Pose: scene.Pose{At: line[1]}}
			assert.True(t, los.NewBoard(table, nil).Judge(a, b).LoF)
		}
	}
}

func TestCancelling(t *testing.T) {
	file := &maps.File{}
	table, err := file.Build()
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	steps := 0
	_, err = audit.Run(ctx, file, table, func(int, int) { steps++; cancel() })
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, 1, steps)
}

func BenchmarkAudit(b *testing.B) {
	for _, file := range maps.Shipped() {
		table, err := file.Build()
		require.NoError(b, err)
		b.Run(file.Name, func(b *testing.B) {
			for b.Loop() {
				_, err := audit.Run(b.Context(), file, table, nil)
				require.NoError(b, err)
			}
		})
	}
}
