package board

import (
	"github.com/go-gl/mathgl/mgl64"

	"firelane/render"
	"firelane/render/theme"
	"firelane/scene"
)

// Ghost shows scenery that is about to be put down.
func Ghost(table *scene.Table) render.Overlay {
	ghost := render.Volume{Colour: render.Tint(theme.Accent, 0.35)}
	for _, piece := range table.Pieces {
		for _, solid := range piece.Solids {
			for _, face := range solid.Faces {
				for i := 2; i < len(face.Corners); i++ {
					ghost.Triangles = append(ghost.Triangles, [3]mgl64.Vec3{solid.Vertices[face.Corners[0]], solid.Vertices[face.Corners[i-1]], solid.Vertices[face.Corners[i]]})
				}
			}
		}
		for _, mesh := range piece.Meshes {
			for _, t := range mesh.Triangles {
				ghost.Triangles = append(ghost.Triangles, [3]mgl64.Vec3{mesh.Vertices[t[0]], mesh.Vertices[t[1]], mesh.Vertices[t[2]]})
			}
		}
	}
	return render.Overlay{Volumes: []render.Volume{ghost}}
}
