package board

import (
	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/words"
	"firelane/input"
	"firelane/render"
	"firelane/render/theme"
)

// Measuring reports whether the tape is out, and so has the mouse.
func (b *Board) Measuring() bool { return b.measuring && b.TapeBarred == "" }

func (b *Board) toggleTape() { b.measuring, b.tape = !b.measuring, input.TapeMeasure{} }

// reading is what the tape shows.
type reading struct {
	from, to mgl64.Vec3
	// length is in words, and is empty if there is a refusal.
	length, refusal string
}

func (b *Board) readTape() (r reading, ok bool) {
	m, laid := b.tape.Measurement()
	if !laid {
		return r, false
	}
	var length float64
	if r.from, r.to, length, ok = m.Span(b.Figure); !ok {
		return r, false
	}
	if b.TapeRefuses != nil && m.From != m.To {
		r.refusal = b.TapeRefuses(m)
	}
	if r.refusal == "" {
		r.length = words.Length(length)
	}
	return r, true
}

func (b *Board) tapeMarks() (marks render.Overlay) {
	colour := render.Tint(theme.Warning, 1)
	if figure, ok := b.Figure(b.hover.Figure); ok {
		marks.Rings = append(marks.Rings, render.Ring{At: figure.At, Radius: figure.Radius() + 3, Colour: colour, Width: 2})
	}
	r, ok := b.readTape()
	if !ok {
		return marks
	}
	label := render.Label{At: r.from.Add(r.to).Mul(0.5), Text: r.length, Colour: colour, Strong: true}
	if r.refusal != "" {
		label.Text, label.Icons = "No measuring", []theme.Icon{theme.IconLock}
	}
	marks.Labels = append(marks.Labels, label)
	marks.Lines = append(marks.Lines, render.Line{Points: []mgl64.Vec3{r.from, r.to}, Colour: colour, Width: 2.5, Dashed: r.refusal != ""})
	for _, end := range []mgl64.Vec3{r.from, r.to} {
		marks.Rings = append(marks.Rings, render.Ring{At: end, Radius: 2.5, Colour: colour, Width: 2})
	}
	return marks
}

// tapeHint says what the tape reads, or what to do with it next.
func (b *Board) tapeHint() string {
	r, ok := b.readTape()
	switch {
	case !ok:
		return "Click a figure or a point to measure from"
	case r.refusal != "":
		return r.refusal
	case b.tape.Stretching():
		return r.length + " so far: click to fix the end"
	default:
		return "The tape reads " + r.length
	}
}
