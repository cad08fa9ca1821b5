package printout

import "github.com/go-gl/mathgl/mgl64"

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
		switch {
		case i == 0 && p.y+roomToStart <= pageBottom:
			p.y += 2 * rowHeight
			l.printHead(p)
		case i == 0, p.y+rowHeight > pageBottom:
			p.turn()
			l.printHead(p)
		}
		p.pen(faint, 0.15)
		l.printRow(p, bodyText, row)
	}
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
	p.pen(ink, 0.25)
	l.printRow(p, lettering{points: bodyText.points, colour: ink, bold: true}, headings)
}

func (l List) printRow(p *pages, style lettering, cells []string) {
	const gutter, descent = 1.5, 1.4
	p.y += rowHeight
	left := margin
	for i, cell := range cells {
		width := l.Columns[i].Share * textWidth
		p.writeIn(style, mgl64.Vec2{left, p.y - descent}, width-gutter, cell)
		left += width
	}
	p.Line(margin, p.y, pageWidth-margin, p.y)
}
