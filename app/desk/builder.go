package desk

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/app/worktop"
	"firelane/input"
	"firelane/maps"
	"firelane/maps/kit"
	"firelane/render"
	"firelane/render/ui"
	"firelane/scene"
	"firelane/scene/walk"
)

// stock is something that can be dropped on the table. One with no kind is a figure.
type stock struct {
	name, noun string
	spec       kit.Spec
}

// builder is the tab that drops figures and pieces, and edits the chosen one by typing.
type builder struct {
	*Screen
	stocks []stock
	// armed is the stock that the next click drops, or nil.
	armed  *stock
	figure scene.Figure
	pick   input.Pick
	typing worktop.Typing[thing]

	bearings bearings
}

func newBuilder(s *Screen) *builder {
	box := func(x, y, z float64) kit.Spec { return kit.Spec{Kind: kit.Box, Size: mgl64.Vec3{x, y, z}} }
	pierced := box(120, 5, 70)
	pierced.Opening = &kit.Opening{Width: 30, Height: 25, Sill: 22}
	return &builder{Screen: s, figure: scene.Figure{Silhouette: scene.S2}, stocks: []stock{
		{name: "Figure"}, {"Wall", "wall", box(100, 5, 30)}, {"Box", "box", box(60, 60, 50)}, {"Opening", "wall", pierced},
	}}
}

func (*builder) Tab() string { return "Build" }

func (b *builder) Use(open bool, e board.Event, f *input.Frame) bool {
	if !open || b.armed != nil && f.Take(input.Back) {
		b.armed = nil
	}
	if b.armed == nil {
		return false
	}
	if b.pick = e.Pick; e.Clicked {
		b.drop()
	}
	return true
}

func (b *builder) drop() {
	if b.armed.spec.Kind == "" {
		b.dropFigure()
	} else if piece, ok := b.newPiece(); ok && b.edit("drop", func(file *maps.File) { file.Pieces = append(file.Pieces, piece) }) {
		b.hand.chosen, b.armed = pieceThing(scene.PieceID(len(b.doc.file.Pieces)-1)), nil
		if _, near := b.nearestFigure(dropGap); near {
			b.setPieceGap("drop", 0)
		}
		b.doc.Gesture = ""
	}
}

// dropGap is how near a figure a piece must be dropped to be meant as touching it.
const dropGap = 12

// dropFigure makes the first two figures the dispute, face to face.
func (b *builder) dropFigure() {
	figure, fits := b.newFigure()
	if fits && b.edit("", func(file *maps.File) {
		if len(file.Figures) == 1 {
			file.Figures[0].Facing = scene.Heading(figure.At.Sub(file.Figures[0].At).Vec2())
		}
		file.Figures = append(file.Figures, figure)
	}) {
		b.armed = nil
		b.choose(thing{figure: figure.ID})
	}
}

// newFigure is the figure that a click would drop: of the smaller side, facing the other.
func (b *builder) newFigure() (figure scene.Figure, fits bool) {
	figure, figures := b.figure, b.doc.file.Figures
	figure.Side, figure.Facing = scene.Side(1+len(figures)%2), 90
	figure.ID = scene.FigureID(unused(sideNames[figure.Side], func(name string) bool { return indexOf(figures, scene.FigureID(name)) >= 0 }))
	figure.At, fits = b.spotFor(figure, b.pick)
	if i := slices.IndexFunc(figures, figure.Opposes); i >= 0 {
		figure.Facing = scene.Heading(figures[i].At.Sub(figure.At).Vec2())
	}
	return figure, fits
}

var sideNames = []string{"None", "Blue", "Orange"}

func unused(stem string, taken func(string) bool) string {
	name := stem
	for n := 2; taken(name); n++ {
		name = fmt.Sprintf("%s %d", stem, n)
	}
	return name
}

// newPiece is the piece that a click would drop: square across the line of the dispute, or to the piece
// that it goes on, and, if the click is on a figure, touching it on the side of the other.
func (b *builder) newPiece() (maps.Piece, bool) {
	piece := maps.Piece{At: scene.Round(b.pick.Point), Spec: b.armed.spec}
	piece.Name = unused("the "+b.armed.noun, func(name string) bool {
		return slices.ContainsFunc(b.doc.file.Pieces, func(p maps.Piece) bool { return p.Name == name })
	})
	ahead := scene.Degrees(90)
	pair, disputed := b.doc.pair()
	if disputed {
		ahead = scene.Heading(pair[target].At.Sub(pair[viewer].At).Vec2())
	}
	figure, onFigure := b.doc.figure(b.pick.Figure)
	if turn, ok := b.turnBeneath(); ok {
		ahead = turn + 90*scene.Degrees(math.Round(float64(ahead-turn)/90))
	}
	piece.Turn = ahead - 90
	if onFigure {
		if disputed && figure.ID != pair[viewer].ID {
			ahead += 180
		}
		piece.At = scene.Round(figure.At.Add(ahead.Vector().Mul(figure.Radius() + piece.Size.Y()/2).Vec3(0)))
	}
	return piece, onFigure || b.pick.OnTable
}

// turnBeneath is the turn of the piece that is pointed at, or that the figure pointed at stands on.
func (b *builder) turnBeneath() (scene.Degrees, bool) {
	beneath := thing{piece: b.pick.Piece, isPiece: b.pick.OnScenery}
	if figure, ok := b.doc.figure(b.pick.Figure); ok {
		beneath = thing{}
		for _, id := range walk.FootingOf(b.doc.table, figure).StandsOn {
			beneath = pieceThing(id)
		}
	}
	_, turn, ok := b.placing(beneath)
	return turn, ok
}

func (b *builder) Marks(bool) (marks render.Overlay) {
	switch {
	case b.armed == nil:
	case b.armed.spec.Kind == "":
		if figure, fits := b.newFigure(); fits {
			marks.Ghosts = []render.Figure{b.livery(figure)}
		}
	default:
		if piece, ok := b.newPiece(); ok {
			marks = ghostOf(piece)
		}
	}
	return marks
}

func ghostOf(piece maps.Piece) (marks render.Overlay) {
	table, err := (&maps.File{Pieces: maps.Pieces{piece}}).Build()
	if err != nil {
		return marks
	}
	return board.Ghost(table)
}

func (b *builder) Panel() ui.Widget {
	b.typing.Bookmark = b.bookmark
	b.typing.Follow(b.Shell.Surface().Typing(), b.hand.chosen)
	if !b.Shell.Surface().Typing() {
		b.bearings = b.takeBearings()
	}
	palette := ui.Row().Gap(3)
	for i := range b.stocks {
		stock := &b.stocks[i]
		palette.Add(ui.Grow(ui.Button{Label: stock.name, Selected: b.armed == stock, OnClick: func() {
			if b.choose(thing{}); b.armed == stock {
				b.armed = nil
			} else {
				b.armed = stock
			}
		}}))
	}
	return ui.Column(ui.Heading("Add"), palette, b.details(), b.typing.Complaint()).Gap(6)
}

func (b *builder) details() ui.Widget {
	figure, isFigure := b.doc.figure(b.hand.chosen.figure)
	_, _, exists := b.placing(b.hand.chosen)
	switch {
	case b.armed != nil && b.armed.spec.Kind == "":
		kind := figureKind(b.figure, func(change func(*scene.Figure)) { change(&b.figure) }, func(f *scene.Figure, to scene.Silhouette) { f.Silhouette = to })
		return ui.Column(ui.Small("Click the table, a floor or a roof to put it down."), kind)
	case b.armed != nil:
		sizes := b.sizes(b.armed.spec, func(_ string, spec kit.Spec) error {
			if _, err := spec.Model(); err != nil {
				return err
			}
			b.armed.spec = spec
			return nil
		})
		return ui.Column(ui.Small("Type its sizes, then click where it goes. A click on a figure puts it in contact."), sizes)
	case isFigure:
		return b.figureDetails(figure)
	case exists:
		return b.pieceDetails()
	}
	return ui.Small("Add the figures and the few pieces that matter, or click one to move it and type its measurements.")
}
