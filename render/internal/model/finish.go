package model

import (
	"cmp"
	"image/color"
	"math"

	"firelane/render/theme"
	"firelane/scene"
)

// The materials that only the renderer uses.
const (
	Asphalt scene.Material = 200 + iota
	RoadPaint
	Paving
	Section
	Tread
	Drifts
	Turf
	Photo
)

var (
	stone   = finish(0xb9b2a4, scene.Concrete)
	resin   = finish(0xb5aea2, scene.Plaster)
	floor   = finish(0x9a9da1, scene.Tiles)
	walls   = []uint32{0xe6dcc6, 0xc5d0d4, 0xddb99a, 0xe8e6df, 0xb9c4ae, 0xd9c48f}
	trims   = []uint32{0x3f8f8c, 0xb8564a, 0x56657c, 0xd0a23f, 0x6f8f5a, 0x8a5f7d}
	freight = []uint32{0x4f7f7c, 0x9a4f45, 0x5d6b80, 0xb7b2a4, 0x66784f}
	timber  = []uint32{0xa98a62, 0x8f7655, 0x7f8a62}
)

func finish(rgb uint32, material scene.Material) scene.Finish {
	return scene.Finish{Colour: color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}, Material: material}
}

// sectionFinish marks where the ceiling cuts a solid.
func sectionFinish(of scene.Finish) scene.Finish {
	return scene.Finish{Colour: theme.Mix(of.Colour, theme.Panel, 0.8), Material: Section}
}

// completed fills in a finish that has no colour.
func completed(given, fallback scene.Finish) scene.Finish {
	if given.Colour != (color.RGBA{}) {
		return given
	}
	return scene.Finish{Colour: fallback.Colour, Material: cmp.Or(given.Material, fallback.Material)}
}

// chooseFinishes gives a finish to each of the table's solids. Those without
// one are judged by shape, and walls and floors that touch share a scheme.
func chooseFinishes(table *scene.Table) []scene.Finish {
	finishes := make([]scene.Finish, len(table.Solids))
	homes := map[*scene.Solid]*building{}
	buildings := 0
	for i, s := range table.Solids {
		if finishes[i] = s.Finish; s.Finish.Colour != (color.RGBA{}) {
			continue
		}
		if !isWall(s) && !isSlab(s) {
			finishes[i] = completed(s.Finish, propFinish(s, int(math.Abs(s.Bounds.Min.X()+s.Bounds.Min.Y()))))
			continue
		}
		if homes[s] == nil {
			(&building{scheme: buildings}).claim(table, s, homes)
			buildings++
		}
		finishes[i] = completed(s.Finish, homes[s].finish(s))
	}
	return finishes
}

// building is a set of touching walls and slabs.
type building struct {
	scheme int
	// roof is the top of the highest slab.
	roof float64
}

// claim makes the building the home of a solid, and of every wall and slab joined to it.
func (b *building) claim(table *scene.Table, first *scene.Solid, homes map[*scene.Solid]*building) {
	// A real building has a few neighbours to each solid; a heap has thousands.
	const mostNeighbours = 100
	homes[first] = b
	for queue := []*scene.Solid{first}; len(queue) > 0; queue = queue[1:] {
		if isSlab(queue[0]) {
			b.roof = max(b.roof, queue[0].Bounds.Max.Z())
		}
		neighbours := 0
		for s := range table.Near(queue[0].Bounds.Grown(scene.Contact)) {
			if homes[s] == nil && (isWall(s) || isSlab(s)) {
				homes[s], queue = b, append(queue, s)
			} else if neighbours++; neighbours > mostNeighbours {
				break
			}
		}
	}
}

func (b *building) finish(s *scene.Solid) scene.Finish {
	switch {
	case isSlab(s):
		return floor
	case b.roof == 0:
		return stone
	case s.Bounds.Min.Z() > b.roof-scene.Contact:
		return finish(trims[b.scheme%len(trims)], scene.Plaster)
	default:
		return finish(walls[b.scheme%len(walls)], scene.Plaster)
	}
}

// propFinish makes a block a crate, a container or a building, by its size.
func propFinish(s *scene.Solid, variety int) scene.Finish {
	switch size := s.Bounds.Max.Sub(s.Bounds.Min); {
	case breadth(s) >= roofWidth:
		return finish(walls[variety%len(walls)], scene.Concrete)
	case breadth(s) < 18:
		return stone
	case size.Vec2().Len() > 100:
		return finish(freight[variety%len(freight)], scene.Corrugated)
	default:
		return finish(timber[variety%len(timber)], scene.Planks)
	}
}

const sheet = 8.0 // the thickest wall or slab

func isSlab(s *scene.Solid) bool { return s.Bounds.Max.Z()-s.Bounds.Min.Z() <= sheet && !isWall(s) }
func isWall(s *scene.Solid) bool { return breadth(s) <= sheet }

// breadth is a solid's least thickness behind any of its first few upright faces.
func breadth(s *scene.Solid) float64 {
	const mostFaces = 16
	least := s.Bounds.Max.Sub(s.Bounds.Min).Vec2().Len()
	for _, f := range s.Faces[:min(len(s.Faces), mostFaces)] {
		if math.Abs(f.Normal.Z()) < 0.5 {
			behind := 0.0
			for _, v := range s.Vertices {
				behind = max(behind, -f.Distance(v))
			}
			least = min(least, behind)
		}
	}
	return least
}
