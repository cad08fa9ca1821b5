package audit

import (
	"context"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// A mesh of more triangles than plainMesh is coarsened, in cubes of coarseCell.
const plainMesh, coarseCell = 1500, 8

func triangles(table *scene.Table) (count int) {
	for _, piece := range table.Pieces {
		for _, mesh := range piece.Meshes {
			count += len(mesh.Triangles)
		}
	}
	return count
}

// coarsen stands a table with less sculpted detail in for the real one, whose every triangle would otherwise be weighed in thousands of questions.
func (a *audit) coarsen(ctx context.Context) error {
	if triangles(a.exact) <= plainMesh {
		return nil
	}
	pieces := slices.Clone(a.exact.Pieces)
	for i := range pieces {
		pieces[i].Meshes = slices.Clone(pieces[i].Meshes)
		for j, mesh := range pieces[i].Meshes {
			if len(mesh.Triangles) > plainMesh && ctx.Err() == nil {
				pieces[i].Meshes[j] = coarse(mesh)
			}
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	a.table = scene.NewTable(a.exact.Size, pieces)
	a.table.Zones = a.exact.Zones
	return nil
}

// coarse merges the vertices in each cube into the one of them that lies nearest the planes of all their triangles,
// which keeps edges and corners where they are (Lindstrom's clustering by quadrics). It opens no holes.
func coarse(mesh scene.Mesh) scene.Mesh {
	clusterOf, count := clusters(mesh)
	quadrics := make([]mgl64.Mat4, count)
	for _, t := range mesh.Triangles {
		if normal := normalOf(mesh, t); normal.Len() > 0 {
			plane := normal.Vec4(-normal.Dot(mesh.Vertices[t[0]]))
			quadric := plane.OuterProd4(plane.Mul(1 / normal.Len()))
			for _, corner := range t {
				for i, term := range &quadric {
					quadrics[clusterOf[corner]][i] += term
				}
			}
		}
	}
	merged, least := scene.Mesh{Vertices: make([]mgl64.Vec3, count)}, slices.Repeat([]float64{math.Inf(1)}, count)
	for i, p := range mesh.Vertices {
		cluster := clusterOf[i]
		if strain := quadrics[cluster].Mul4x1(p.Vec4(1)).Dot(p.Vec4(1)); strain < least[cluster] {
			merged.Vertices[cluster], least[cluster] = p, strain
		}
	}
	// The two faces of a thin wall become one sheet.
	kept := map[[3]int32]bool{}
	for _, t := range mesh.Triangles {
		a, b, c := clusterOf[t[0]], clusterOf[t[1]], clusterOf[t[2]]
		if key := [3]int32{min(a, b, c), a + b + c, max(a, b, c)}; a != b && b != c && c != a && !kept[key] {
			kept[key], merged.Triangles = true, append(merged.Triangles, [3]int32{a, b, c})
		}
	}
	return merged
}

// clusters numbers each vertex by its cube. Those of a floor merge only with each other, so that it stays level.
func clusters(mesh scene.Mesh) (clusterOf []int32, count int) {
	type cube struct{ x, y, z, floor int32 }
	floors, numbers := floorsOf(mesh), map[cube]int32{}
	cell := func(v float64) int32 { return int32(math.Floor(v / coarseCell)) }
	for _, p := range mesh.Vertices {
		key := cube{cell(p.X()), cell(p.Y()), cell(p.Z()), int32(slices.Index(floors, p.Z()))}
		if _, known := numbers[key]; !known {
			numbers[key] = int32(len(numbers))
		}
		clusterOf = append(clusterOf, numbers[key])
	}
	return clusterOf, len(numbers)
}

// floorsOf is the heights of a mesh's foot, and of its level surfaces that have about the area of a base or more.
func floorsOf(mesh scene.Mesh) []float64 {
	floors, areas := []float64{scene.BoxAround(mesh.Vertices...).Min.Z()}, map[float64]float64{}
	least := trooper.Radius() * trooper.Radius() * math.Pi
	for _, t := range mesh.Triangles {
		if z := mesh.Vertices[t[0]].Z(); z == mesh.Vertices[t[1]].Z() && z == mesh.Vertices[t[2]].Z() && areas[z] < least {
			if areas[z] += normalOf(mesh, t).Len() / 2; areas[z] >= least {
				floors = append(floors, z)
			}
		}
	}
	return floors
}

func normalOf(mesh scene.Mesh, t [3]int32) mgl64.Vec3 {
	first := mesh.Vertices[t[0]]
	return mesh.Vertices[t[1]].Sub(first).Cross(mesh.Vertices[t[2]].Sub(first))
}
