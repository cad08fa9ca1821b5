package plan

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/maps"
	"firelane/maps/kit"
	"firelane/render/printout"
	"firelane/scene"
)

// nothing stands in for a piece where there is none.
const nothing scene.PieceID = -1

var down = mgl64.Vec3{0, 0, -1}

// survey is what has to be known of a piece to set it out.
type survey struct {
	maps.Piece
	printout.Mark
	// size is along the piece's own axes, and level is the height of its underside.
	size  mgl64.Vec3
	level float64
	// support is what it stands on, and cover what lies over its middle.
	support, cover scene.PieceID
}

// surveyAll covers the file's pieces and then its loose solids, as the table numbers them.
func surveyAll(file *maps.File, table *scene.Table) []survey {
	surveys := make([]survey, len(table.Pieces))
	for i := range surveys {
		if i < len(file.Pieces) {
			surveys[i].Piece = file.Pieces[i]
		}
		surveys[i].measure(table.Pieces[i])
		surveys[i].findNeighbours(table, scene.PieceID(i))
	}
	for i, s := range surveys {
		// A vent does not hide the building that it stands on.
		surveys[i].Covered = s.cover != nothing && 2*surveys[s.cover].area() > s.area()
	}
	return surveys
}

func (s survey) area() float64 { return s.size.X() * s.size.Y() }

// measure takes as its points the two corners of the piece's foot that are at the ends of its front, or the centre of a round piece.
func (s *survey) measure(piece scene.Piece) {
	toTable := mgl64.Rotate3DZ(mgl64.DegToRad(float64(s.Turn)))
	var corners []mgl64.Vec3
	for _, solid := range piece.Solids {
		corners = append(corners, solid.Vertices...)
	}
	for _, mesh := range piece.Meshes {
		corners = append(corners, mesh.Vertices...)
	}
	for i, p := range corners {
		corners[i] = toTable.Transpose().Mul3x1(p)
	}
	box := scene.BoxAround(corners...)
	s.size, s.level = box.Max.Sub(box.Min), box.Min.Z()
	for i, p := range [...]mgl64.Vec3{box.Min, {box.Max.X(), box.Min.Y()}, box.Max, {box.Min.X(), box.Max.Y()}} {
		s.Frame[i] = toTable.Mul3x1(p).Vec2()
	}
	if s.Kind == kit.Tank || s.Kind == kit.Tree {
		s.Points = []mgl64.Vec2{s.At.Vec2()}
		return
	}
	foot := slices.DeleteFunc(corners, func(p mgl64.Vec3) bool { return p.Z() > s.level+scene.Contact })
	for _, towards := range [...]mgl64.Vec3{{-1, -1}, {1, -1}} {
		corner := slices.MaxFunc(foot, func(a, b mgl64.Vec3) int { return cmp.Compare(a.Dot(towards), b.Dot(towards)) })
		s.Points = append(s.Points, toTable.Mul3x1(corner).Vec2())
	}
	s.Points = slices.Compact(s.Points)
}

func (s *survey) findNeighbours(table *scene.Table, id scene.PieceID) {
	middle := s.Frame[0].Add(s.Frame[2]).Mul(0.5)
	s.support, s.cover = nothing, nothing
	if hit, found := table.Cast(middle.Vec3(scene.Sky), down, scene.Sky); found && hit.At.Z() > s.level+s.size.Z()+scene.Contact {
		s.cover = hit.Piece
	}
	for _, p := range append([]mgl64.Vec2{middle}, s.Points...) {
		// The lower ceiling slices off the piece's own underside, but the top of a mesh beneath as well.
		for _, ceiling := range [...]float64{s.level - scene.Contact/2, scene.Sky} {
			hit, found := table.Cast(p.Vec3(s.level+scene.Contact), down, ceiling)
			if found && hit.Piece != id && hit.At.Z() >= s.level-scene.Contact {
				s.support = hit.Piece
				return
			}
		}
	}
}
