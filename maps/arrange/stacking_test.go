package arrange_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/maps"
	"firelane/maps/arrange"
	"firelane/maps/kit"
	"firelane/scene"
)

func TestEveryKindOfPieceRidesAndFalls(t *testing.T) {
	model, err := maps.Parse([]byte(`{"pieces": [{"at": [0,0,0], "meshes": [{
	 "vertices": [[-20,-20,0],[20,-20,0],[0,20,0],[0,0,30]], "triangles": [[0,2,1],[0,1,3],[1,2,3],[2,0,3]]}]}]}`))
	require.NoError(t, err)
	riders := model.Pieces
	for _, kind := range kit.Kinds() {
		riders = append(riders, maps.Piece{Spec: kit.Spec{Kind: kind}})
	}
	stage := maps.Piece{At: mgl64.Vec3{400, 400, 0}, Spec: kit.Spec{Kind: kit.Box, Size: mgl64.Vec3{400, 400, 50}}}
	slab, err := maps.Parse([]byte(`{"pieces": [{"at": [400,400,0], "meshes": [{
	 "vertices": [[-90,-90,50],[90,-90,50],[0,90,50],[0,0,0]], "triangles": [[0,1,2],[0,3,1],[1,3,2],[2,3,0]]}]}]}`))
	require.NoError(t, err)
	for _, rider := range riders {
		rider.At = mgl64.Vec3{400, 400, 50}
		for i, pieces := range []maps.Pieces{{rider, stage}, {stage, rider}, {rider, slab.Pieces[0]}, {slab.Pieces[0], rider}} {
			l, under := layoutOf(t, &maps.File{Pieces: pieces}), scene.PieceID(1-i%2)
			assert.Len(t, l.Stack(under), 2, rider.Kind)
			l, err := l.Removed([]scene.PieceID{under}, arrange.None)
			require.NoError(t, err)
			assert.Zero(t, l.File.Pieces[0].At.Z(), rider.Kind)
		}
	}
}
