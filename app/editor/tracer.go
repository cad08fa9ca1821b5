package editor

import (
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/app/words"
	"firelane/input"
	"firelane/maps"
	"firelane/maps/arrange"
	"firelane/maps/kit"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// tracer is the tab that makes a piece or a terrain zone from a footprint drawn by hand.
type tracer struct {
	*Screen
	corners []mgl64.Vec3
	// next is where a click would add a corner, if it would.
	next   *mgl64.Vec3
	height float64
}

func (*tracer) Tab() string { return "Draw" }

// drawing reports whether clicks on the table mark corners, and so cannot take hold of anything.
func (s *Screen) drawing() bool {
	_, open := s.toolbox.Current().(*tracer)
	return open
}

func (t *tracer) Use(open bool, e board.Event, f *input.Frame) bool {
	if !open {
		t.corners, t.next = nil, nil
		return false
	}
	if len(t.corners) > 0 && (f.Take(input.Back) || e.RightClicked) {
		t.corners = t.corners[:len(t.corners)-1]
	}
	if t.next = nil; e.OnTable {
		at := e.Point
		if len(t.corners) > 0 {
			at, _ = e.Level(t.corners[0].Z())
		} else { // a click on a wall is one on the floor at its foot
			at[2] = t.doc.Floor(at.Add(e.Normal.Mul(scene.Contact)).Vec2(), scene.Box{}, at.Z()+2*scene.Contact, nil)
		}
		t.next = new(scene.Round(mgl64.Vec3{arrange.ToGrid(at.X(), t.pitch), arrange.ToGrid(at.Y(), t.pitch), at.Z()}))
	}
	if e.Clicked && t.next != nil && !slices.Contains(t.corners, *t.next) {
		t.choose()
		t.corners = append(slices.Clip(t.corners), *t.next)
	}
	return true
}

func (t *tracer) Marks(bool) (marks render.Overlay) {
	points, colour := slices.Clone(t.corners), render.Tint(theme.Accent, 1)
	if t.next != nil {
		points = append(points, *t.next)
	}
	for _, at := range points {
		marks.Rings = append(marks.Rings, render.Ring{At: at, Radius: t.handleRadius() / 2, Colour: colour, Width: 2})
	}
	if len(points) > 1 {
		marks.Lines = []render.Line{{Points: append(points, points[0]), Colour: colour, Width: 2}}
	}
	return marks
}

func (t *tracer) footprint(origin mgl64.Vec3) (corners []mgl64.Vec2) {
	for _, at := range t.corners {
		corners = append(corners, scene.Round(at.Sub(origin)).Vec2())
	}
	return corners
}

func (t *tracer) makePiece() {
	origin := arrange.Foot(scene.BoxAround(t.corners...))
	plain := kit.Spec{Finish: kit.Finish{Colour: kit.Colour(paints[0]), Material: kit.Material(scene.Concrete)}}
	piece := maps.Piece{At: origin, Spec: plain, Solids: maps.Solids{kit.Solid{Footprint: t.footprint(origin), Top: new(t.height)}}}
	t.place([]maps.Piece{piece}, func(placed bool) {
		if placed {
			t.corners, t.toolbox.Open = nil, 0
		}
	})
}

func (t *tracer) makeZone() {
	zone := maps.Examples()[0]
	if zone.Footprint, zone.Bottom = t.footprint(mgl64.Vec3{}), t.corners[0].Z(); t.addZone(zone) {
		t.corners, t.toolbox.Open = nil, 0
	}
}

func (t *tracer) Panel() ui.Widget {
	piece, zone := ui.Button{Label: "Make a piece", OnClick: t.makePiece}, ui.Button{Label: "Make a terrain zone", OnClick: t.makeZone}
	if len(t.corners) < 3 {
		piece.Disabled, zone.Disabled = "Click three corners or more first", "Click three corners or more first"
	}
	height := t.typing.Length("Its height", t.height, words.Millimetres, func(mm float64) error {
		if mm <= 0 {
			return errors.New("the height must be above zero")
		}
		t.height = mm
		return nil
	})
	return ui.Column(
		ui.Small("Click the corners of a footprint. A right click takes the last one back."),
		ui.Row(ui.Grow(piece), height.Width(90)).Align(ui.End), zone,
	).Gap(6)
}
