package los

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/scene"
)

func TestASeeThroughPieceIsAsIfItWereNotThere(t *testing.T) {
	viewer, target, spot := trooper("a", 100, 500, 0), facing(trooper("b", 322.5, 500, 0), 180), mgl64.Vec3{280, 500, 0}
	blast := grenade(spot.Elem())
	answers := func(b Board) map[string]any {
		there, _ := b.Margins(viewer, target)
		_, seen := b.SeesSpot(target, spot)
		return map[string]any{
			"verdict": b.Judge(viewer, target), "blockers": b.Blockers(viewer, target), "margins": there, "spot": seen,
			"strike": b.Strike(blast, target), "reach": b.Reaches(blast), "smoke": b.Table.SmokeColumn(spot, 120),
			"route": b.Along(viewer, walk(viewer, mgl64.Vec3{100, 550, 0}), target),
		}
	}
	open := answers(boardOf(nil))
	for _, height := range []float64{20, 200} {
		fence := []scene.Piece{block(300, 310, 300, 700, 0, height)}
		for _, pieces := range [][]scene.Piece{fence, asMeshes(fence)} {
			require.NotEqual(t, open["verdict"], boardOf(slices.Clone(pieces)).Judge(viewer, target))
			pieces = slices.Clone(pieces)
			pieces[0].SeeThrough = true
			b := boardOf(pieces)
			for question, answer := range answers(b) {
				assert.Equal(t, open[question], answer, question)
			}
			_, met := b.Table.Cast(mgl64.Vec3{100, 500, 10}, mgl64.Vec3{1, 0, 0}, scene.Sky)
			assert.True(t, met, "it is still there for everything but sight")
		}
	}
}

func TestPiecesAfterASeeThroughOneKeepTheirNumbers(t *testing.T) {
	pieces := []scene.Piece{block(200, 210, 300, 700, 0, 200), block(300, 310, 300, 700, 0, 20)}
	pieces[0].SeeThrough = true
	verdict := boardOf(pieces).Judge(trooper("a", 100, 500, 0), trooper("b", 322.5, 500, 0))
	assert.Equal(t, PartialCover, verdict.Cover)
	assert.Equal(t, scene.PieceID(1), verdict.CoverPiece)
}
