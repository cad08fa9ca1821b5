package los

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Spaced is where a figure stands if it slides, level and straight to or from
// another, until they are a distance apart. It reports false if their heights alone keep them farther.
func Spaced(figure, from scene.Figure, distance float64) (mgl64.Vec3, bool) {
	_, upright := cylinderOf(figure).gaps(cylinderOf(from))
	if distance < upright {
		return figure.At, false
	}
	between := math.Sqrt(distance*distance-upright*upright) + figure.Radius() + from.Radius()
	return scene.Round(from.At.Add(bearing(from.At, figure.At).Mul(between)).Vec2().Vec3(figure.At.Z())), true
}

// Crowding lists the other figures that a figure overlaps by more than a measuring error.
func Crowding(figure scene.Figure, others []scene.Figure) (ids []scene.FigureID) {
	body := cylinderOf(figure).shrunk(scene.Contact)
	for _, other := range others {
		if sideways, upright := body.gaps(cylinderOf(other)); max(sideways, upright) == 0 && other.ID != figure.ID {
			ids = append(ids, other.ID)
		}
	}
	return ids
}
