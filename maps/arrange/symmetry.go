package arrange

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/maps"
	"firelane/maps/kit"
	"firelane/scene"
)

// Symmetry is how one player's half of a table repeats the other's.
type Symmetry uint8

// The symmetries.
const (
	None Symmetry = iota
	Mirror
	HalfTurn
)

// Image is a piece's twin on a table of the given size. With no symmetry it is the piece itself.
func (s Symmetry) Image(p maps.Piece, size mgl64.Vec2) maps.Piece {
	switch s {
	case None:
	case HalfTurn:
		Motion{Pivot: size.Mul(0.5).Vec3(0), Turn: 180}.Move(&p)
	case Mirror:
		p = flipped(p)
		p.At, p.Turn = scene.Round(mgl64.Vec3{p.At.X(), size.Y() - p.At.Y(), p.At.Z()}), normal(180-p.Turn)
	}
	return p
}

// twin finds the unlocked piece that stands where a piece's image would.
func (l Layout) twin(id scene.PieceID, symmetry Symmetry) (scene.PieceID, bool) {
	piece := l.File.Pieces[id]
	image := symmetry.Image(piece, l.Table.Size)
	if coincide(image, piece) {
		return 0, false
	}
	i := slices.IndexFunc(l.File.Pieces, func(p maps.Piece) bool {
		return coincide(p, image) && p.Kind == image.Kind && p.Extent() == image.Extent() && !p.Locked
	})
	return scene.PieceID(i), i >= 0
}

func coincide(a, b maps.Piece) bool { return a.At.Sub(b.At).Len() < scene.Contact }

// collide reports whether two pieces run into each other by more than snapping would mend, each taken as the rectangle that holds it.
func collide(a, b maps.Piece) bool {
	pair, err := (&maps.File{Pieces: maps.Pieces{a, b}}).Build()
	if err != nil {
		return false // and the table will refuse them too
	}
	for _, turn := range []scene.Degrees{a.Turn, b.Turn} {
		axes := [2]mgl64.Vec2{turn.Vector(), (turn + 90).Vector()}
		one, other := extents(&pair.Pieces[0], axes, mgl64.Vec2{}), extents(&pair.Pieces[1], axes, mgl64.Vec2{})
		for i := range axes {
			if min(one[i][1]-other[i][0], other[i][1]-one[i][0]) < snapReach {
				return false
			}
		}
	}
	return true
}

// flipped is a piece with its own left and right changed over.
func flipped(p maps.Piece) maps.Piece {
	if p.Kind == kit.Van { // the one kind that is not the same to left and right, but is to front and back
		p.Turn += 180
	}
	if p.Opening != nil {
		p.Opening = new(*p.Opening)
		p.Opening.Along *= -1
	}
	if p.Plan != nil {
		p.Plan = new(*p.Plan)
		p.Plan.Features = changed(p.Plan.Features, func(f *kit.Feature) {
			if f.Along = 0 - f.Along; f.Side == kit.East {
				f.Side = kit.West
			} else if f.Side == kit.West {
				f.Side = kit.East
			}
		})
	}
	flip := func(v *mgl64.Vec3) { v[0] *= -1 }
	p.Solids = changed(p.Solids, func(s *kit.Solid) {
		s.Footprint, s.Hull = changed(s.Footprint, func(v *mgl64.Vec2) { v[0] *= -1 }), changed(s.Hull, flip)
	})
	p.Meshes = changed(p.Meshes, func(m *maps.Mesh) { m.Vertices = changed(m.Vertices, flip) })
	return p
}

// changed is a copy of a list with each item changed.
func changed[List ~[]T, T any](list List, change func(*T)) List {
	list = slices.Clone(list)
	for i := range list {
		change(&list[i])
	}
	return list
}
