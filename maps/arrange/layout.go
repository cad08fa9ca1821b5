// Package arrange is the geometry of editing a table: moving, stacking, snapping and repeating its pieces.
package arrange

import (
	"math"
	"reflect"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/maps"
	"firelane/scene"
)

// Layout is a table file with no loose solids, and its scenery. An edit makes a new one.
type Layout struct {
	File  *maps.File
	Table *scene.Table
}

// Open makes a piece of each loose solid of a file, whose scenery has been built, so that all can be moved.
func Open(file *maps.File, table *scene.Table) Layout {
	if len(file.Solids) == 0 {
		return Layout{file, table}
	}
	lifted := *file
	lifted.Pieces, lifted.Solids = slices.Clone(file.Pieces), nil
	for i, solid := range file.Solids {
		built := &table.Pieces[len(file.Pieces)+i]
		origin := Foot(built.Bounds())
		lifted.Pieces = append(lifted.Pieces, maps.Piece{Name: built.Name, At: origin, Solids: maps.Solids{solid.Moved(origin.Mul(-1))}})
	}
	return Layout{&lifted, table}
}

// Foot is the middle of a box's underside.
func Foot(box scene.Box) mgl64.Vec3 { return scene.Round(box.Centre().Vec2().Vec3(box.Min.Z())) }

// Bounds is the box round some pieces, of which there must be one.
func (l Layout) Bounds(ids []scene.PieceID) scene.Box {
	box := l.Table.Pieces[ids[0]].Bounds()
	for _, id := range ids[1:] {
		box = box.Union(l.Table.Pieces[id].Bounds())
	}
	return box
}

// Edited applies a change to a copy of the file, whose lists of pieces and zones are its own.
func (l Layout) Edited(change func(*maps.File)) (Layout, error) {
	file := *l.File
	file.Pieces, file.Zones = slices.Clone(file.Pieces), slices.Clone(file.Zones)
	change(&file)
	table, err := file.Rebuild(l.File, l.Table)
	return Layout{&file, table}, err
}

// Same reports whether two layouts would be saved alike.
func (l Layout) Same(other Layout) bool { return reflect.DeepEqual(l.File, other.File) }

// Added puts pieces at the end of the list, and after them their twins. One that its twin would run into has none.
func (l Layout) Added(pieces []maps.Piece, symmetry Symmetry) (Layout, error) {
	return l.Edited(func(file *maps.File) {
		file.Pieces = append(file.Pieces, pieces...)
		for _, piece := range pieces {
			if twin := symmetry.Image(piece, l.Table.Size); !coincide(twin, piece) && !collide(twin, piece) {
				file.Pieces = append(file.Pieces, twin)
			}
		}
	})
}

// Changed changes some pieces, and their twins to match.
func (l Layout) Changed(ids []scene.PieceID, symmetry Symmetry, change func(*maps.Piece)) (Layout, error) {
	return l.changed(ids, symmetry, func(_ scene.PieceID, p *maps.Piece) { change(p) })
}

func (l Layout) changed(ids []scene.PieceID, symmetry Symmetry, change func(scene.PieceID, *maps.Piece)) (Layout, error) {
	return l.Edited(func(file *maps.File) {
		for _, id := range ids {
			if change(id, &file.Pieces[id]); file.Pieces[id].Is(l.File.Pieces[id]) && file.Pieces[id].Locked == l.File.Pieces[id].Locked {
				continue // or a mirrored twin would be made again for nothing
			}
			if twin, found := l.twin(id, symmetry); found && !slices.Contains(ids, twin) {
				image, old := symmetry.Image(file.Pieces[id], l.Table.Size), file.Pieces[twin]
				if image.Name, image.Trim = old.Name, old.Trim; image.Finish == l.File.Pieces[id].Finish {
					image.Finish = old.Finish
				}
				file.Pieces[twin] = image
			}
		}
	})
}

// Removed takes away some pieces and their twins. What rested on them falls.
func (l Layout) Removed(ids []scene.PieceID, symmetry Symmetry) (Layout, error) {
	gone := map[scene.PieceID]bool{}
	for _, id := range ids {
		gone[id] = true
		if twin, found := l.twin(id, symmetry); found {
			gone[twin] = true
		}
	}
	next, err := l.Edited(func(file *maps.File) {
		file.Pieces = nil
		for i, piece := range l.File.Pieces {
			if !gone[scene.PieceID(i)] {
				file.Pieces = append(file.Pieces, piece)
			}
		}
	})
	if err != nil {
		return next, err
	}
	return next.settled(l, gone)
}

// Strays lists the pieces whose middles are off the table.
func (l Layout) Strays() (ids []scene.PieceID) {
	top := scene.Box{Max: l.Table.Size.Vec3(0)}.Grown(scene.Contact)
	for i := range l.Table.Pieces {
		if !top.Overlaps(scene.BoxAround(l.Table.Pieces[i].Bounds().Centre().Vec2().Vec3(0))) {
			ids = append(ids, scene.PieceID(i))
		}
	}
	return ids
}

// Lifted copies some pieces, measured from the foot of them all.
func (l Layout) Lifted(ids []scene.PieceID) (pieces []maps.Piece) {
	foot := Foot(l.Bounds(ids))
	for _, id := range ids {
		piece := l.File.Pieces[id]
		piece.At, piece.Locked = scene.Round(piece.At.Sub(foot)), false
		pieces = append(pieces, piece)
	}
	return pieces
}

// Motion is a turn about a pivot, and then a shift.
type Motion struct {
	Pivot, Shift mgl64.Vec3
	Turn         scene.Degrees
}

// Carry moves a point, and turns a direction with it.
func (m Motion) Carry(at *mgl64.Vec3, facing *scene.Degrees) {
	turned := mgl64.Rotate3DZ(mgl64.DegToRad(float64(m.Turn))).Mul3x1(at.Sub(m.Pivot))
	*at, *facing = scene.Round(m.Pivot.Add(turned).Add(m.Shift)), normal(*facing+m.Turn)
}

// Move moves a piece.
func (m Motion) Move(p *maps.Piece) {
	if m.Shift != (mgl64.Vec3{}) || m.Turn != 0 { // or rounding would count as an edit
		m.Carry(&p.At, &p.Turn)
	}
}

// normal is an angle from -180 to 180, to a thousandth of a degree. Adding zero clears the sign of a zero.
func normal(angle scene.Degrees) scene.Degrees {
	return scene.Degrees(math.Round(math.Remainder(float64(angle), 360)*1000)/1000 + 0)
}
