package maps

import (
	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// DeploymentZone runs along the edge at y = 0 for side 1 and along the far edge
// for side 2: 12" deep on a full-size table, 8" on a smaller one.
func DeploymentZone(size mgl64.Vec2, side scene.Side) scene.Box {
	width, length := size.Elem()
	depth := 12 * scene.Inch
	if min(width, length) < 47*scene.Inch {
		depth = min(8*scene.Inch, length/3)
	}
	if side == 1 {
		return scene.Box{Max: mgl64.Vec3{width, depth, 0}}
	}
	return scene.Box{Min: mgl64.Vec3{0, length - depth, 0}, Max: mgl64.Vec3{width, length, 0}}
}
