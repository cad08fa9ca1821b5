package board

import (
	"github.com/go-gl/mathgl/mgl64"

	"firelane/render"
	"firelane/render/theme"
	"firelane/scene"
)

// mostGhostTriangles is the most that a mesh may have and still follow the cursor as itself, and not as its box.
const mostGhostTriangles = 20_000

// Ghost shows scenery that is about to be put down.
func Ghost(table *scene.Table) render.Overlay {
	ghost := render.Volume{Colour: render.Tint(theme.Accent, 0.35)}
	add := func(solid *scene.Solid) {
		for _, face := range solid.Faces {
			for i := 2; i < len(face.Corners); i++ {
				ghost.Triangles = append(ghost.Triangles, [3]mgl64.Vec3{solid.Vertices[face.Corners[0]], solid.Vertices[face.Corners[i-1]], solid.Vertices[face.Corners[i]]})
			}
		}
	}
	for _, solid := range table.Solids {
		add(solid)
	}
	for _, piece := range table.Pieces {
		for _, mesh := range piece.Meshes {
			if len(mesh.Triangles) > mostGhostTriangles {
				add(boxRound(mesh))
				continue
			}
			for _, t := range mesh.Triangles {
				ghost.Triangles = append(ghost.Triangles, [3]mgl64.Vec3{mesh.Vertices[t[0]], mesh.Vertices[t[1]], mesh.Vertices[t[2]]})
			}
		}
	}
	return render.Overlay{Volumes: []render.Volume{ghost}}
}

func boxRound(mesh scene.Mesh) *scene.Solid {
	b, box := scene.BoxAround(mesh.Vertices...).Grown(scene.Grain), new(scene.Solid)
	box.Extrude([]mgl64.Vec2{b.Min.Vec2(), {b.Max.X(), b.Min.Y()}, b.Max.Vec2(), {b.Min.X(), b.Max.Y()}}, b.Min.Z(), b.Max.Z())
	return box
}
