package maps

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// These edits replace the lists that they change, so an earlier copy of the file keeps its own.

// Is reports whether a piece is an unedited copy of another, and so builds the same.
func (p Piece) Is(other Piece) bool {
	return p.Name == other.Name && p.At == other.At && p.Turn == other.Turn && p.Agreed == other.Agreed && p.Spec == other.Spec &&
		sameList(p.Solids, other.Solids) && sameList(p.Meshes, other.Meshes)
}

func sameList[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

// meshPlacing is all that decides how a piece's meshes are built.
type meshPlacing struct {
	first *Mesh
	count int
	placement
}

func (p Piece) meshPlacing() meshPlacing {
	if len(p.Meshes) == 0 {
		return meshPlacing{}
	}
	return meshPlacing{&p.Meshes[0], len(p.Meshes), placement{p.At, p.Turn.Vector(), p.Finish}}
}

// placedMeshes finds the built meshes of a file, whatever becomes of their pieces' names, flags and numbers.
func (f *File) placedMeshes(scenery *scene.Table) map[meshPlacing][]scene.Mesh {
	placed := map[meshPlacing][]scene.Mesh{}
	for i := range f.Pieces {
		if len(f.Pieces[i].Meshes) > 0 {
			placed[f.Pieces[i].meshPlacing()] = scenery.Pieces[i].Meshes
		}
	}
	return placed
}

// Lift makes a loose solid into a piece, which has an origin and so can be moved. It returns the piece's new number.
func (f *File) Lift(id scene.PieceID, name string, origin mgl64.Vec3) scene.PieceID {
	solid := f.Solids[int(id)-len(f.Pieces)].Moved(origin.Mul(-1))
	f.RemovePiece(id)
	f.Pieces = append(slices.Clip(f.Pieces), Piece{Name: name, At: origin, Solids: Solids{solid}})
	return scene.PieceID(len(f.Pieces) - 1)
}

// RemovePiece takes away a piece or a loose solid.
func (f *File) RemovePiece(id scene.PieceID) {
	if i := int(id); i < len(f.Pieces) {
		f.Pieces = slices.Concat(f.Pieces[:i], f.Pieces[i+1:])
	} else {
		i -= len(f.Pieces)
		f.Solids = slices.Concat(f.Solids[:i], f.Solids[i+1:])
	}
}

// RemoveFigure takes away a figure, with its questions, templates and route.
func (f *File) RemoveFigure(id scene.FigureID) {
	f.Figures = slices.DeleteFunc(slices.Clone(f.Figures), func(figure scene.Figure) bool { return figure.ID == id })
	f.Ask = slices.DeleteFunc(slices.Clone(f.Ask), func(pair [2]scene.FigureID) bool { return slices.Contains(pair[:], id) })
	f.Templates = slices.DeleteFunc(slices.Clone(f.Templates), func(t Template) bool { return t.By == id })
	if f.Route != nil && f.Route.Figure == id {
		f.Route = nil
	}
}

// AskFirst makes a question the file's first.
func (f *File) AskFirst(viewer, target scene.FigureID) {
	question := [2]scene.FigureID{viewer, target}
	f.Ask = slices.Insert(slices.DeleteFunc(slices.Clone(f.Ask), func(q [2]scene.FigureID) bool { return q == question }), 0, question)
}
