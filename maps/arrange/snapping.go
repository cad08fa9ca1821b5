package arrange

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// snapReach is the widest gap, or step, between two pieces that snapping closes.
const snapReach = 5

// ToGrid rounds a length to a multiple of the pitch, unless that is zero.
func ToGrid(length, pitch float64) float64 {
	if pitch == 0 {
		return length
	}
	return math.Round(length/pitch) * pitch
}

// Snapped corrects the shift of a piece, so that it touches or lines up with any
// neighbour that is square to it and near. The moving pieces are no neighbours.
func (l Layout) Snapped(id scene.PieceID, shift mgl64.Vec3, moving []scene.PieceID) mgl64.Vec3 {
	turn := l.File.Pieces[id].Turn
	axes := [2]mgl64.Vec2{turn.Vector(), (turn + 90).Vector()}
	own, reach := extents(&l.Table.Pieces[id], axes, shift.Vec2()), l.Table.Pieces[id].Bounds().Grown(snapReach)
	reach.Min, reach.Max = reach.Min.Add(shift), reach.Max.Add(shift)
	best := [2]float64{snapReach, snapReach}
	for i, other := range l.File.Pieces {
		square := math.Abs(math.Remainder(float64(other.Turn-turn), 90)) < 0.01
		if !square || slices.Contains(moving, scene.PieceID(i)) || !l.Table.Pieces[i].Bounds().Overlaps(reach) {
			continue
		}
		theirs := extents(&l.Table.Pieces[i], axes, mgl64.Vec2{})
		for axis := range axes {
			for _, edge := range own[axis] {
				for _, to := range theirs[axis] {
					if math.Abs(to-edge) < math.Abs(best[axis]) {
						best[axis] = to - edge
					}
				}
			}
		}
	}
	for axis, step := range best {
		if step != snapReach {
			shift = shift.Add(axes[axis].Mul(step).Vec3(0))
		}
	}
	return shift
}

// extents is the least and the most that a shifted piece reaches along each axis.
func extents(piece *scene.Piece, axes [2]mgl64.Vec2, shift mgl64.Vec2) [2][2]float64 {
	spans := [2][2]float64{{math.Inf(1), math.Inf(-1)}, {math.Inf(1), math.Inf(-1)}}
	add := func(vertices []mgl64.Vec3) {
		for _, vertex := range vertices {
			for i, axis := range axes {
				along := vertex.Vec2().Add(shift).Dot(axis)
				spans[i] = [2]float64{min(spans[i][0], along), max(spans[i][1], along)}
			}
		}
	}
	for i := range piece.Solids {
		add(piece.Solids[i].Vertices)
	}
	for _, mesh := range piece.Meshes {
		add(mesh.Vertices)
	}
	return spans
}
