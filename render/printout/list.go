package printout

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"
)

// List is rows of text, which run on to as many pages as they need. One with no rows is left out.
type List struct {
	Title   string
	Notes   []string
	Columns []Column
	Rows    [][]string
}

// Column is a heading, and its share of the page's width.
type Column struct {
	Heading string
	Share   float64
}

const rowHeight = 5

func (l List) print(p *pages) {
	const roomToStart = 45
	for i, row := range l.Rows {
		lines := l.wrap(p, row)
		for j, line := range lines {
			switch first := i == 0 && j == 0; {
			case first && p.y+roomToStart <= p.bottom:
				p.y += 2 * rowHeight
				l.printHead(p)
			case first, p.y+rowHeight > p.bottom:
				p.turn()
				l.printHead(p)
			}
			l.printLine(p, bodyText, line)
		}
		p.underline(faint, 0.15)
	}
}

// wrap spreads a row over as many lines as its fullest cell needs.
func (l List) wrap(p *pages, row []string) (lines [][]string) {
	const gutter = 1.5
	for i, cell := range row {
		for j, part := range p.wrapped(bodyText, l.Columns[i].Share*p.textWidth-gutter, cell) {
			if j == len(lines) {
				lines = append(lines, make([]string, len(row)))
			}
			lines[j][i] = part
		}
	}
	return lines
}

func (l List) printHead(p *pages) {
	p.paragraph(headingText, l.Title)
	p.y++
	for _, note := range l.Notes {
		p.paragraph(smallText, note)
	}
	headings := make([]string, len(l.Columns))
	for i, column := range l.Columns {
		headings[i] = column.Heading
	}
	p.y += 2
	l.printLine(p, lettering{points: bodyText.points, colour: ink, bold: true}, headings)
	p.underline(ink, 0.25)
}

func (l List) printLine(p *pages, style lettering, cells []string) {
	const descent = 1.4
	p.y += rowHeight
	left := margin
	for i, cell := range cells {
		p.write(style, mgl64.Vec2{left, p.y - descent}, cell)
		left += l.Columns[i].Share * p.textWidth
	}
}

func (p *pages) underline(colour color.RGBA, width float64) {
	p.pen(colour, width)
	p.Line(margin, p.y, p.pageWidth-margin, p.y)
}
