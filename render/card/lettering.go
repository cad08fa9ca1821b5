package card

import (
	"image"
	"image/color"
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl64"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"firelane/assets"
)

// lettering is a style of text.
type lettering struct {
	size   float64
	colour color.NRGBA
	bold   bool
	// anchor is the share of the text's width that lies left of its position.
	anchor float64
}

func (l lettering) face() font.Face {
	file := assets.InterRegular
	if l.bold {
		file = assets.InterSemiBold
	}
	return unkerned{must(opentype.NewFace(must(opentype.Parse(file)), &opentype.FaceOptions{Size: l.size, DPI: 72}))}
}

// unkerned keeps digits off a decimal point: the library's kerning is far too tight at these sizes.
type unkerned struct{ font.Face }

func (unkerned) Kern(_, _ rune) fixed.Int26_6 { return 0 }

func (l lettering) width(text string) float64 {
	return float64(font.MeasureString(l.face(), text).Round())
}

func (l lettering) leading() int { return int(math.Round(l.size * 1.32)) }

// wrap breaks text into at most so many lines, between words where it can, and ends with "…" if any is left over.
func (l lettering) wrap(text string, width float64, most int) (lines []string) {
	text = strings.ReplaceAll(strings.Join(strings.Fields(text), " "), " mm", "\u00a0mm")
	face, rest := l.face(), []rune(text)
	for len(rest) > 0 {
		end := fitting(face, rest, width)
		switch {
		case end == len(rest):
			return append(lines, string(rest))
		case len(lines) == most-1:
			return append(lines, string(rest[:fitting(face, rest, width-l.size)])+"…")
		}
		line := string(rest[:end])
		if space := strings.LastIndexByte(string(rest[:end+1]), ' '); space > 0 {
			line = line[:space]
		}
		lines, rest = append(lines, line), rest[len([]rune(line)):]
		if rest[0] == ' ' {
			rest = rest[1:]
		}
	}
	return lines
}

// fitting counts the letters that fit in a width, and is at least one.
func fitting(face font.Face, letters []rune, width float64) int {
	for i, letter := range letters {
		advance, _ := face.GlyphAdvance(letter)
		if width -= float64(advance) / 64; width < 0 && i > 0 {
			return i
		}
	}
	return len(letters)
}

// clipped is text on one line of a width.
func (l lettering) clipped(text string, width float64) string {
	return strings.Join(l.wrap(text, width, 1), "")
}

// write letters one line of text, with its baseline through a point.
func (s sheet) write(style lettering, at mgl64.Vec2, text string) {
	pen := font.Drawer{Dst: s.RGBA, Src: image.NewUniform(style.colour), Face: style.face()}
	pen.Dot = fixed.P(int(math.Round(at.X()-style.anchor*style.width(text))), int(math.Round(at.Y())))
	pen.DrawString(text)
}

// passage is lines of text that are ready to draw, so that their height is known first.
type passage struct {
	lines  []setLine
	height int
}

type setLine struct {
	style    lettering
	text     string
	baseline int
}

// add sets paragraphs under what is there.
func (p *passage) add(style lettering, width int, paragraphs ...string) {
	const mostLines, gap = 4, 3
	for _, paragraph := range paragraphs {
		for _, text := range style.wrap(paragraph, float64(width), mostLines) {
			p.lines = append(p.lines, setLine{style, text, p.height + int(style.size)})
			p.height += style.leading()
		}
		if paragraph != "" {
			p.height += gap
		}
	}
}

func (s sheet) writePassage(p passage, corner image.Point) {
	for _, line := range p.lines {
		s.write(line.style, pixel(corner.Add(image.Pt(0, line.baseline))), line.text)
	}
}

// must is for the fonts, which are compiled in and so fail only in a broken build.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
