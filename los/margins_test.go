package los

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"firelane/scene"
)

// acrossWall has b touching the far side of a wall of a given height.
func acrossWall(top float64) (Board, scene.Figure, scene.Figure) {
	return boardOf([]scene.Piece{block(684.5, 687.5, 300, 700, 0, top)}), trooper("a", 100, 500, 0), trooper("b", 700, 500, 0)
}

func TestAWallJustTooLowToBlockIsACloseCall(t *testing.T) {
	board, a, b := boardOf([]scene.Piece{block(398.5, 401.5, 300, 700, 0, 38.25)}), trooper("a", 100, 500, 0), trooper("b", 700, 500, 0)
	there, back := board.Margins(a, b)
	require.NotNil(t, there.Sight)
	assert.Equal(t, Margin{Face: scene.Plane{Normal: upwards, Offset: 38.25}, Way: upwards, By: 0.3}, *there.Sight)
	assert.Equal(t, there, back)
}

func TestAMarginNamesItsPieceAmongOthers(t *testing.T) {
	board := boardOf([]scene.Piece{block(0, 50, 0, 50, 0, 50), asMesh(block(200, 210, 480, 520, 0, 5)), block(398.5, 401.5, 300, 700, 0, 38.25)})
	there, _ := board.Margins(trooper("a", 100, 500, 0), trooper("b", 700, 500, 0))
	require.NotNil(t, there.Sight)
	assert.Equal(t, scene.PieceID(2), there.Sight.Piece)
}

func TestAWallJustTooHighIsACloseCall(t *testing.T) {
	board, a, b := boardOf([]scene.Piece{block(398.5, 401.5, 300, 700, 0, 39.3)}), trooper("a", 100, 500, 0), trooper("b", 700, 500, 0)
	there, _ := board.Margins(a, b)
	require.NotNil(t, there.Sight)
	assert.InDelta(t, -0.85, there.Sight.By*there.Sight.Way.Z(), 0.1)
}

func TestAWindowJustLargeEnoughIsACloseCall(t *testing.T) {
	there, back := boardOf(pierced(684.5, 3.1)).Margins(trooper("a", 100, 500, 0), facing(trooper("b", 700, 500, 0), 0))
	require.NotNil(t, there.Sight)
	assert.InDelta(t, 0.25, there.Sight.By, 0.06)
	assert.Empty(t, there.Sight.Figure)
	assert.Zero(t, back, "b faces away")
}

func TestPlainCasesAreNotCloseCalls(t *testing.T) {
	for name, top := range map[string]float64{"touching cover": 20, "wholly hidden": 90} {
		board, a, b := acrossWall(top)
		there, _ := board.Margins(a, b)
		assert.Zero(t, there, name)
	}
	butted := boardOf([]scene.Piece{block(114, 117, 300, 500, 0, 90), block(114, 117, 500, 700, 0, 90)})
	there, _ := butted.Margins(trooper("a", 100, 500, 0), trooper("b", 700, 500, 0))
	assert.Zero(t, there, "a seam between walls that touch")
}

func TestCoverByAHairIsACloseCall(t *testing.T) {
	board := boardOf([]scene.Piece{block(684.5, 687.5, 300, 700, 0, 10.9), block(687.5, 750, 450, 550, 0, 10), block(50, 150, 450, 550, 0, 10)})
	there, _ := board.Margins(trooper("a", 100, 500, 10), trooper("b", 700, 500, 10))
	require.NotNil(t, there.Cover)
	assert.Empty(t, there.Cover.Figure, "the wall is lowered, or the box raised with b on it")
	assert.InDelta(t, 0.85, there.Cover.By, 0.1)
	assert.Nil(t, there.Sight)
}

func TestAGapToCoverIsACloseCall(t *testing.T) {
	board, a, b := acrossWall(20)
	b.At[0] += 1.15
	there, back := board.Margins(a, b)
	require.NotNil(t, there.Gap)
	assert.InDelta(t, 1.2, there.Gap.By, 1e-9)
	assert.InDelta(t, -1, there.Gap.Way.X(), 0.01)
	assert.Nil(t, there.Cover)
	assert.Zero(t, back)

	a.At[0] = 1100
	there, _ = board.Margins(a, b)
	assert.Nil(t, there.Gap, "a wall behind the target would give no cover")
}

func TestAFigureRidesOnTheRoofThatIsMoved(t *testing.T) {
	board := boardOf([]scene.Piece{block(600, 800, 400, 600, 0, 39.7)})
	a, b := trooper("a", 100, 500, 0), trooper("b", 700, 500, 39.7)
	require.Equal(t, NoCover, board.Judge(a, b).Cover)
	there, _ := board.Margins(a, b)
	require.NotNil(t, there.Cover)
	assert.LessOrEqual(t, there.Cover.By, 0.9)
	assert.Empty(t, there.Cover.Figure)
}

func TestOnlyAFigureThatStandsOnNothingIsRaisedAlone(t *testing.T) {
	box, wall := block(680, 720, 480, 520, 0, 10), block(398.5, 401.5, 300, 700, 0, 43.25)
	a, b := trooper("a", 100, 500, 0), trooper("b", 700, 500, 10)
	raised := func(pieces ...scene.Piece) (ids []scene.FigureID) {
		for _, n := range (layout{boardOf(pieces), [2]scene.Figure{a, b}}).figureNudges() {
			if n.Way == upwards {
				ids = append(ids, n.Figure)
			}
		}
		return ids
	}
	assert.Empty(t, raised(wall, box))
	assert.Empty(t, raised(wall, asMesh(box)))
	assert.Equal(t, []scene.FigureID{"b"}, raised(wall))
}

func TestArcAndZoCMargins(t *testing.T) {
	a, b := facing(trooper("a", 100, 100, 0), 0), trooper("b", 89, 100+25+ZoneOfControl, 0)
	assert.InDelta(t, 1.5, ArcMargin(a, b), 1e-9)
	assert.True(t, math.IsInf(ArcMargin(b, a), 1))
	assert.InDelta(t, -0.265, ZoCMargin(a, b), 0.001)
}

// boxes are upright blocks, which a test can rebuild with one side moved, knowing nothing of how margins do it.
type boxes []scene.Box

func (all boxes) board(figures ...scene.Figure) Board {
	var pieces []scene.Piece
	for _, b := range all {
		pieces = append(pieces, block(b.Min[0], b.Max[0], b.Min[1], b.Max[1], b.Min[2], b.Max[2]))
	}
	return boardOf(pieces, figures...)
}

func (all boxes) judgeAfter(m Margin, figures [3]scene.Figure) Verdict {
	shift, moved := m.Way.Mul(m.By), append(boxes{}, all...)
	for i := range figures {
		if figures[i].ID == m.Figure {
			figures[i].At = figures[i].At.Add(shift)
		}
	}
	if box := &moved[m.Piece]; m.Figure == "" && m.Face.Normal.Dot(mgl64.Vec3{1, 1, 1}) > 0 {
		box.Max = box.Max.Add(shift)
	} else if m.Figure == "" {
		box.Min = box.Min.Add(shift)
	}
	return moved.board(figures[:]...).Judge(figures[0], figures[1])
}

func TestEveryMarginTurnsItsVerdict(t *testing.T) {
	var sights, covers, gaps int
	rapid.Check(t, func(t *rapid.T) {
		between := func(low, high int) float64 { return float64(rapid.IntRange(10*low, 10*high).Draw(t, "tenths")) / 10 }
		near := func(values ...float64) float64 { return rapid.SampledFrom(values).Draw(t, "near") + between(0, 4) }
		all := boxes{
			{Min: mgl64.Vec3{684.5, near(300, 489, 499), 0}, Max: mgl64.Vec3{687.5, 700, near(0.2, 35, 60)}},
			{Min: mgl64.Vec3{400, 300, 0}, Max: mgl64.Vec3{420, near(400, 487, 509), near(36, 60)}},
		}
		gap := max(between(-2, 2), 0)
		figures := [3]scene.Figure{trooper("a", 100, near(498), 0), trooper("b", 700+gap, 500, 0), trooper("c", 250, near(502, 600), 0)}
		board := all.board(figures[:]...)
		before := board.Judge(figures[0], figures[1])
		m, _ := board.Margins(figures[0], figures[1])
		if m.Sight != nil {
			sights++
			require.NotEqual(t, before.LoF, all.judgeAfter(*m.Sight, figures).LoF)
		}
		if m.Cover != nil {
			covers++
			after := all.judgeAfter(*m.Cover, figures)
			require.True(t, after.LoF)
			require.NotEqual(t, before.Cover, after.Cover)
		}
		if m.Gap != nil {
			gaps++
			require.GreaterOrEqual(t, m.Gap.By+scene.Grain, gap)
			m.Gap.By -= scene.Contact / 2
			after := all.judgeAfter(*m.Gap, figures)
			require.True(t, !after.LoF || after.Cover == PartialCover)
		}
	})
	assert.Positive(t, min(sights, covers, gaps), "each kind of margin was met")
}

func BenchmarkMargins(b *testing.B) {
	board := town(4)
	n := len(board.Figures)
	for i := 0; b.Loop(); i++ {
		board.Margins(board.Figures[i%n], board.Figures[(i+1+i/n%(n-1))%n])
	}
}
