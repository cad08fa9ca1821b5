package engine

import (
	"crypto/sha256"
	"slices"

	"firelane/scene"
	"firelane/scene/walk"
)

// setting is a table with what has been worked out on it. Scenery never changes, so a device that is scenery
// makes another table, with the device as one more piece after the last, and with a memo of its own.
type setting struct {
	table *scene.Table
	memo  *memo
}

// BareTable is the table as it was before any scenery was placed on it.
func (s *Situation) BareTable() *scene.Table { return s.bare.table }

// Barriers lists the devices that are scenery.
func (s State) Barriers() []Figure {
	return slices.DeleteFunc(s.Devices(), func(f Figure) bool { return !s.Trooper(f.Trooper).Device.Scenery })
}

// Barrier is the piece that such a device makes. It lies just inside the figure, so it overlaps nothing that the figure does not.
func (s *Situation) Barrier(f Figure) scene.Piece {
	const inset = scene.Contact / 2
	drum := scene.Drum(f.At.Vec2(), f.Radius()-inset, f.At.Z(), f.At.Z()+f.Height())
	return scene.Piece{Name: "the " + s.Entry(f.Trooper).Name, Solids: []scene.Solid{drum}}
}

// OnBarrier reports whether a figure stands on a device that is scenery.
func (s *Situation) OnBarrier(f scene.Figure) bool {
	first := scene.PieceID(len(s.bare.table.Pieces))
	return s.Table != s.bare.table && slices.ContainsFunc(walk.FootingOf(s.Table, f).StandsOn, func(id scene.PieceID) bool { return id >= first })
}

// furnish brings the Table into line with the state.
func (s *Situation) furnish() {
	now, barriers := s.bare, s.Barriers()
	if len(barriers) > 0 {
		var key []byte
		for _, f := range barriers {
			key = appendText(appendFigure(key, f.Figure), string(s.Trooper(f.Trooper).Device.Weapon))
		}
		now = s.bare.memo.settings.get(sha256.Sum256(key), func() setting {
			bare := s.bare.table
			pieces := slices.Clone(bare.Pieces)
			for _, f := range barriers {
				pieces = append(pieces, s.Barrier(f))
			}
			table := bare.Revised(bare.Size, pieces)
			table.Zones, table.Mat, table.Photo = bare.Zones, bare.Mat, bare.Photo
			return setting{table, &memo{}}
		})
	}
	s.Table, s.memo = now.table, now.memo
}
