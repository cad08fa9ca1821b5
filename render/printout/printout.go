// Package printout draws a table's plan as a PDF, with no window.
package printout

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Plan is a table with its wording, ready to print.
type Plan struct {
	Title, Subtitle string
	Paper           Paper
	Table           *scene.Table
	Deployment      []Area
	// Areas and Objectives are a mission's. An objective is the circle that fits its box.
	Areas, Objectives []Area
	// Terrain labels each of the table's zones.
	Terrain []string
	// Marks has one entry for each of the table's pieces.
	Marks []Mark
	// Key is lines of text that go under each drawing.
	Key   []string
	Lists []List
}

// Area is a named strip of the table.
type Area struct {
	Name string
	scene.Box
}

// Mark is what a drawing adds to a piece.
type Mark struct {
	// Frame is the rectangle round the piece, turned as the piece is.
	Frame [4]mgl64.Vec2
	// Points are what is measured to. The first is drawn as a dot and any other as a ring.
	Points []mgl64.Vec2
	// Covered pieces lie under others, so their frames are drawn dashed.
	Covered bool
}

// mostNumbers is how many pieces one drawing can number and still be read.
const mostNumbers = 150

// PDF lays out the drawings and then the lists. It also gives the letters that the font lacks, each of which is printed as "?".
func (p Plan) PDF() (document []byte, lacking []rune, err error) {
	page := newPages(p.Title, p.Paper)
	all := make([]scene.PieceID, len(p.Marks))
	for i := range all {
		all[i] = scene.PieceID(i)
	}
	if whole := p.draw(page, all, p.Subtitle); len(all) <= mostNumbers {
		whole.number(all)
	} else {
		for some := range slices.Chunk(all, mostNumbers) {
			p.draw(page, some, fmt.Sprintf("Pieces %d to %d only", some[0]+1, some[len(some)-1]+1)).number(some)
		}
	}
	page.y = page.bottom // the lists start overleaf
	for _, list := range p.Lists {
		list.print(page)
	}
	var file bytes.Buffer
	err = page.Output(&file)
	return file.Bytes(), page.lacking, err
}
