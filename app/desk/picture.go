package desk

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/render"
	"firelane/render/theme"
	"firelane/scene"
)

const (
	// The knob that turns a thing lies this far beyond its edge.
	knobReach, knobRadius = 30, 6
	// mostLabelled is the most figures that are all named at once.
	mostLabelled = 20
)

// knob is where the chosen thing's turning handle is.
func (s *Screen) knob() (mgl64.Vec3, bool) {
	at, facing, ok := s.placing(s.hand.chosen)
	return at.Add(facing.Vector().Mul(s.chosenRadius() + knobReach).Vec3(0)), ok
}

// chosenRadius is how far the chosen thing reaches ahead of its origin.
func (s *Screen) chosenRadius() (radius float64) {
	at, facing, ok := s.placing(s.hand.chosen)
	if figure, isFigure := s.doc.figure(s.hand.chosen.figure); isFigure || !ok {
		return figure.Radius()
	}
	for _, solid := range s.doc.table.Pieces[s.hand.chosen.piece].Solids {
		for _, vertex := range solid.Vertices {
			radius = max(radius, vertex.Sub(at).Vec2().Dot(facing.Vector()))
		}
	}
	return radius
}

// sideOf is a figure's side or, if it has none, the side of its role in the dispute. It is -1 for a bystander.
func (s *Screen) sideOf(figure scene.Figure) int {
	if pair, _ := s.doc.pair(); figure.Side == 0 {
		return indexOf(pair[:], figure.ID)
	}
	return int(figure.Side) - 1
}

func (s *Screen) colourOf(figure scene.Figure) color.RGBA {
	if side := s.sideOf(figure); side >= 0 {
		return theme.Sides[side]
	}
	return theme.Muted
}

func (s *Screen) livery(figure scene.Figure) render.Figure {
	return render.Figure{Figure: figure, Colour: render.Tint(s.colourOf(figure), 1), Side: max(s.sideOf(figure), 0)}
}

func (s *Screen) picture() (p render.Picture) {
	p.Add(s.toolbox.Marks(!s.presenting))
	p.Add(board.ZoneMarks(s.doc.zones))
	if s.Game != nil {
		p.Add(s.Game.marks())
	}
	pair, _ := s.doc.pair()
	for _, figure := range s.doc.file.Figures {
		disputing := indexOf(pair[:], figure.ID) >= 0
		noticed := figure.ID == s.hand.pointed.figure || figure.ID == s.hand.chosen.figure
		p.Figures = append(p.Figures, s.livery(figure))
		if noticed {
			p.Rings = append(p.Rings, render.Ring{At: figure.At, Radius: figure.Radius() + 4, Colour: render.Tint(theme.Text, 1), Width: 2})
		}
		if disputing || noticed || len(s.doc.file.Figures) <= mostLabelled {
			p.Labels = append(p.Labels, s.nameLabel(figure, disputing))
		}
	}
	if !s.toolDraws() {
		p.Add(s.proof.Marks())
	}
	p.Add(s.handMarks())
	p.Labels = board.WithoutRepeats(p.Labels)
	return p
}

// toolDraws reports whether the open tab draws lines and lights pieces of its own, which the ruling's would be taken for.
func (s *Screen) toolDraws() bool {
	if s.presenting {
		return false
	}
	switch s.toolbox.Current().(type) {
	case *templater, *router:
		return true
	}
	return false
}

func (s *Screen) nameLabel(f scene.Figure, strong bool) render.Label {
	label := render.Label{At: f.At.Add(mgl64.Vec3{0, 0, f.Height()}), Text: string(f.ID), Colour: render.Tint(s.colourOf(f), 1), Strong: strong}
	if f.Prone {
		label.Icons = []theme.Icon{theme.IconProne}
	}
	return label
}

// handMarks is the chosen thing's turning handle and, for a piece, its name.
func (s *Screen) handMarks() (marks render.Overlay) {
	knob, ok := s.knob()
	if !ok || s.presenting {
		return marks
	}
	at, facing, _ := s.placing(s.hand.chosen)
	colour, ahead := render.Tint(theme.Accent, 1), facing.Vector().Vec3(0)
	if s.hand.pointed.turning {
		colour = render.Tint(theme.Text, 1)
	}
	marks.Lines = []render.Line{{Points: []mgl64.Vec3{at.Add(ahead.Mul(s.chosenRadius())), knob.Sub(ahead.Mul(knobRadius))}, Colour: colour, Width: 2}}
	marks.Rings = []render.Ring{{At: knob, Radius: knobRadius, Colour: colour, Width: 3}}
	if s.hand.chosen.isPiece {
		piece := s.doc.table.Pieces[s.hand.chosen.piece]
		marks.Labels = []render.Label{{At: at.Vec2().Vec3(piece.Bounds().Max.Z()), Text: piece.Name, Colour: colour, Strong: true}}
	}
	return marks
}
