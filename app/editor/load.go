package editor

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/input"
	"firelane/maps"
	"firelane/maps/arrange"
	"firelane/render"
	"firelane/scene"
)

// load is pieces, or a zone, on the cursor.
type load struct {
	// Layout holds them round the origin.
	arrange.Layout
	bounds scene.Box
	shape  render.Overlay
	// at is where they would go, and ghost shows them there.
	at    mgl64.Vec3
	ghost render.Overlay
	// over is the scenery for which they were worked out.
	over *scene.Table
}

func (l *load) empty() bool { return l.File == nil }

// hold puts pieces, measured from their common foot, on the cursor for the next click to place.
func (s *Screen) hold(pieces ...maps.Piece) { s.holdAll(&maps.File{Pieces: pieces}) }

// holdAll is hold for a file that has either pieces or a zone.
func (s *Screen) holdAll(file *maps.File) {
	withScenery(s, "Picking up the model", file.Pieces, file.Build, func(table *scene.Table, ok bool) {
		if !ok {
			return
		}
		shown := table
		if len(file.Zones) > 0 {
			shown = slab(file.Zones[0])
		}
		s.choose()
		s.load = load{Layout: arrange.Layout{File: file, Table: table}, shape: board.Ghost(shown), bounds: shown.Pieces[0].Bounds()}
		for _, piece := range shown.Pieces[1:] {
			s.load.bounds = s.load.bounds.Union(piece.Bounds())
		}
	})
}

// slab stands for a zone on the cursor. The zone has been built, so its footprint is sound.
func slab(zone maps.Zone) *scene.Table {
	const thickness = 4
	solids, _ := scene.Prisms(zone.Footprint, 0, thickness)
	return scene.NewTable(mgl64.Vec2{}, []scene.Piece{{Solids: solids}})
}

// carry moves the load with the cursor and puts it down at a click. With Shift, another follows.
func (s *Screen) carry(e board.Event, f *input.Frame) (used bool) {
	l := &s.load
	if !l.empty() && (f.Take(input.Back) || e.RightClicked) {
		*l = load{}
		return true
	}
	if l.empty() || !e.Changed && !e.Clicked && l.over == s.doc.Table {
		return !l.empty()
	}
	l.over = s.doc.Table
	s.Shell.Refresh()
	if l.ghost = (render.Overlay{}); !e.OnTable {
		return true
	}
	spot := s.onGrid(e.Point.Vec2(), false)
	l.at = scene.Round(spot.Vec3(s.doc.Floor(spot, l.bounds, e.Point.Z()+2*scene.Contact, nil)))
	ghost := l.shape.Volumes[0]
	ghost.Triangles = slices.Clone(ghost.Triangles)
	for i, t := range ghost.Triangles {
		ghost.Triangles[i] = [3]mgl64.Vec3{t[0].Add(l.at), t[1].Add(l.at), t[2].Add(l.at)}
	}
	l.ghost.Volumes = []render.Volume{ghost}
	if e.Clicked {
		s.putDown(f.Shift)
	}
	return true
}

func (s *Screen) putDown(again bool) {
	if zones := s.load.File.Zones; len(zones) > 0 {
		zone := zones[0]
		arrange.Motion{Shift: s.load.at}.MoveZone(&zone)
		if s.addZone(zone) && !again {
			s.load = load{}
		}
		return
	}
	pieces := slices.Clone(s.load.File.Pieces)
	for i := range pieces {
		arrange.Motion{Shift: s.load.at}.Move(&pieces[i])
	}
	held := s.load
	s.load = load{}
	s.place(pieces, func(placed bool) {
		if (again || !placed) && s.load.empty() {
			s.load = held
		}
	})
}

func all(file *maps.File) []scene.PieceID {
	ids := make([]scene.PieceID, len(file.Pieces))
	for i := range ids {
		ids[i] = scene.PieceID(i)
	}
	return ids
}

// ceiling is the height below which dragged pieces find their floor.
func (s *Screen) ceiling() float64 {
	if cut := s.board.Ceiling(); cut > 0 {
		return cut
	}
	return scene.Sky
}
