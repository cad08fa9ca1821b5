package editor

import (
	"context"
	"errors"

	"firelane/app/shell"
	"firelane/maps"
	"firelane/maps/arrange"
)

// heavy reports whether some pieces have too many triangles to be built within a frame.
func heavy(pieces []maps.Piece) bool {
	const mostTriangles = 20_000
	count := 0
	for _, piece := range pieces {
		for _, mesh := range piece.Meshes {
			count += len(mesh.Triangles)
		}
	}
	return count > mostTriangles
}

// withScenery builds scenery of some pieces: at once if that is quick, and otherwise off the frame, where the user can stop it.
// It says why if that fails, and then tells done.
func withScenery[T any](s *Screen, label string, pieces []maps.Piece, build func() (T, error), done func(built T, ok bool)) {
	finish := func(built T, err error) {
		if !errors.Is(err, context.Canceled) {
			s.warn(cause(err))
		}
		done(built, err == nil)
	}
	if heavy(pieces) {
		shell.Go(s.Shell, label, func(context.Context) (T, error) { return build() }, finish)
	} else {
		finish(build())
	}
}

// place puts pieces on the table and chooses them. If the table is edited while they are being built, they go on the edited one.
func (s *Screen) place(pieces []maps.Piece, done func(placed bool)) {
	was, symmetry := s.doc.Layout, s.symmetry
	add := func() (arrange.Layout, error) { return was.Added(pieces, symmetry) }
	withScenery(s, "Placing the model", pieces, add, func(next arrange.Layout, ok bool) {
		if ok && s.doc.File != was.File {
			s.place(pieces, done)
			return
		}
		if ok {
			s.warn(s.commit("")(next, nil))
			s.choose(all(next.File)[len(was.File.Pieces):][:len(pieces)]...)
		}
		done(ok)
	})
}
