package printout

import (
	"image/color"
	"slices"
	"strconv"
	"strings"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-pdf/fpdf"
	"github.com/go-gl/mathgl/mgl64"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"
)

// Pages are measured in millimetres.
const pageTop, margin = 14.0, 15.0

var (
	white  = color.RGBA{0xff, 0xff, 0xff, 0xff}
	ink    = color.RGBA{0x1c, 0x1e, 0x22, 0xff}
	pencil = color.RGBA{0x62, 0x66, 0x6c, 0xff}
	rule   = color.RGBA{0xb4, 0xb7, 0xbb, 0xff}
	faint  = color.RGBA{0xe0, 0xe2, 0xe4, 0xff}
)

// lettering is a style of text.
type lettering struct {
	points float64
	colour color.RGBA
	bold   bool
	// anchor is the share of the text's width that lies left of its position.
	anchor float64
}

var (
	titleText   = lettering{points: 18, colour: ink, bold: true}
	headingText = lettering{points: 12, colour: ink, bold: true}
	bodyText    = lettering{points: 8.5, colour: ink}
	smallText   = lettering{points: 7.5, colour: pencil}
)

func (l lettering) anchored(share float64) lettering {
	l.anchor = share
	return l
}

// pages is a document being written.
type pages struct {
	*fpdf.Fpdf
	// glyphs tells which letters can be printed, and lacking lists those that could not.
	glyphs  *sfnt.Font
	lacking []rune
	// y is how far down the page has been filled, and bottom how far it may be.
	y, bottom            float64
	pageWidth, textWidth float64
}

// newPages uses Liberation Sans, since the library embeds only TrueType outlines and Inter's are not.
func newPages(title string, paper Paper) *pages {
	size := paperSizes[paper]
	glyphs, err := sfnt.Parse(liberationsansregular.TTF)
	p := &pages{
		Fpdf: fpdf.NewCustom(&fpdf.InitType{UnitStr: "mm", Size: size}), glyphs: glyphs,
		bottom: size.Ht - margin, pageWidth: size.Wd, textWidth: size.Wd - 2*margin,
	}
	p.SetError(err)
	p.AddUTF8FontFromBytes("sans", "", liberationsansregular.TTF)
	p.AddUTF8FontFromBytes("sans", "B", liberationsansbold.TTF)
	p.SetTitle(p.printable(title), true)
	p.SetAutoPageBreak(false, 0)
	p.SetCellMargin(0)
	p.SetLineJoinStyle("round")
	p.SetFooterFunc(func() {
		p.writeIn(smallText, mgl64.Vec2{margin, p.bottom + 7}, p.textWidth-20, title)
		p.write(smallText.anchored(1), mgl64.Vec2{p.pageWidth - margin, p.bottom + 7}, "Page "+strconv.Itoa(p.PageNo()))
	})
	return p
}

func (p *pages) turn() {
	p.AddPage()
	p.y = pageTop
}

// printable joins accents to their letters, and puts a question mark for what the font lacks.
func (p *pages) printable(text string) string {
	return strings.Map(func(letter rune) rune {
		if glyph, _ := p.glyphs.GlyphIndex(nil, letter); glyph != 0 {
			return letter
		}
		if !slices.Contains(p.lacking, letter) {
			p.lacking = append(p.lacking, letter)
		}
		return '?'
	}, norm.NFC.String(text))
}

// wrapped breaks any text into lines that fit the room.
func (p *pages) wrapped(style lettering, room float64, text string) []string {
	if text = p.printable(text); p.width(style, text) <= room {
		return []string{text}
	}
	return p.SplitText(text, room)
}

// width also makes the style the current one.
func (p *pages) width(style lettering, text string) float64 {
	weight := ""
	if style.bold {
		weight = "B"
	}
	p.SetFont("sans", weight, style.points)
	p.SetTextColor(channels(style.colour))
	return p.GetStringWidth(text)
}

// write letters the program's own text, with its baseline through a point.
func (p *pages) write(style lettering, at mgl64.Vec2, text string) {
	p.Text(at.X()-style.anchor*p.width(style, text), at.Y(), text)
}

// writeIn letters any text on one line, and ends it with "…" if it is wider than the room.
func (p *pages) writeIn(style lettering, at mgl64.Vec2, room float64, text string) {
	text = p.printable(text)
	if p.width(style, text) > room {
		room -= p.GetStringWidth("…")
		for i, letter := range text {
			if room -= p.GetStringWidth(string(letter)); room < 0 {
				text = text[:i] + "…"
				break
			}
		}
	}
	p.write(style, at, text)
}

// paragraph fills the next line of the page.
func (p *pages) paragraph(style lettering, text string) {
	p.y += style.points / 2
	p.writeIn(style, mgl64.Vec2{margin, p.y}, p.textWidth, text)
}

// pen sets the colour, width and dashes of the lines that follow.
func (p *pages) pen(colour color.RGBA, width float64, dashes ...float64) {
	p.SetDrawColor(channels(colour))
	p.SetLineWidth(width)
	p.SetDashPattern(dashes, 0)
}

func (p *pages) line(from, to mgl64.Vec2) { p.Line(from.X(), from.Y(), to.X(), to.Y()) }

func channels(c color.RGBA) (r, g, b int) { return int(c.R), int(c.G), int(c.B) }
