package arrange

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

var down = mgl64.Vec3{0, 0, -1}

// Stack lists some pieces, and then the unlocked ones that rest on them, and on those.
func (l Layout) Stack(ids ...scene.PieceID) []scene.PieceID {
	riders := map[scene.PieceID][]scene.PieceID{}
	for i, piece := range l.File.Pieces {
		hit, found := l.Table.Cast(piece.At.Sub(down.Mul(scene.Contact)), down, math.Inf(1))
		if id := scene.PieceID(i); found && hit.Distance <= 2*scene.Contact && piece.At.Z() > scene.Contact && !piece.Locked {
			riders[hit.Piece] = append(riders[hit.Piece], id)
		}
	}
	stack := slices.Clone(ids)
	for i := 0; i < len(stack); i++ {
		for _, rider := range riders[stack[i]] {
			if !slices.Contains(stack, rider) {
				stack = append(stack, rider)
			}
		}
	}
	return stack
}

// Floor is the height at which something with the given bounds comes to rest, if lowered at a spot from
// below a ceiling. It falls past the pieces to be ignored, and any that are much smaller than itself.
func (l Layout) Floor(at mgl64.Vec2, bounds scene.Box, ceiling float64, ignored []scene.PieceID) float64 {
	area := func(b scene.Box) float64 { return (b.Max.X() - b.Min.X()) * (b.Max.Y() - b.Min.Y()) }
	for from := at.Vec3(ceiling - scene.Contact); ; {
		hit, found := l.Table.Cast(from, down, math.Inf(1))
		if !found {
			return 0
		}
		if hit.Normal.Z() > 0.99 && !slices.Contains(ignored, hit.Piece) && 2*area(l.Table.Pieces[hit.Piece].Bounds()) >= area(bounds) {
			return max(scene.Round(hit.At).Z(), 0)
		}
		from = hit.At.Add(down.Mul(scene.Contact))
	}
}
