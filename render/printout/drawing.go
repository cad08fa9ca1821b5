package printout

import (
	"fmt"
	"image/color"
	"math"
	"strconv"

	"codeberg.org/go-pdf/fpdf"
	"github.com/go-gl/mathgl/mgl64"

	"firelane/render/theme"
	"firelane/scene"
)

const (
	// The table is drawn no larger than this, under the title.
	mostWidth, mostHeight = 176, 194
	drawingTop            = 40
	// overhang is how far past the table's edge scenery is drawn.
	overhang = 3
)

var terrainColour, agreedColour = color.RGBA{0x3f, 0x7d, 0x2c, 0xff}, color.RGBA{0x8a, 0x3f, 0xb8, 0xff}

// drawing is the table from above, with north at the top of the page.
type drawing struct {
	*pages
	Plan
	// corner is where the table's north-west corner lies, and size is the table's on paper.
	corner, size mgl64.Vec2
	// ratio is the millimetres of table to one of paper.
	ratio float64
}

// ratioFor is the least round ratio at which a table fits the page.
func ratioFor(size mgl64.Vec2) float64 {
	ratio := math.Ceil(max(size.X()/mostWidth, size.Y()/mostHeight))
	if ratio > 8 {
		return 5 * math.Ceil(ratio/5)
	}
	return ratio
}

// draw fills a page with the table and some of its pieces.
func (p Plan) draw(page *pages, pieces []scene.PieceID, subtitle string) drawing {
	d := drawing{pages: page, Plan: p, ratio: ratioFor(p.Table.Size)}
	d.size = p.Table.Size.Mul(1 / d.ratio)
	d.corner = mgl64.Vec2{(page.pageWidth - d.size.X()) / 2, drawingTop}
	d.turn()
	d.y -= 3
	d.paragraph(titleText, p.Title)
	d.y += 1.5
	d.paragraph(bodyText, fmt.Sprintf("%s · Scale 1:%g when printed at actual size", subtitle, d.ratio))
	d.drawGrid()
	d.drawDeployment()
	d.drawEdges()
	d.ClipRect(d.corner.X()-overhang, d.corner.Y()-overhang, d.size.X()+2*overhang, d.size.Y()+2*overhang, false)
	d.drawScenery(pieces)
	d.drawTerrain()
	d.drawMission()
	d.ClipEnd()
	d.y = drawingTop + max(d.size.Y(), leastField) + 14
	for _, line := range p.Key {
		d.paragraph(smallText, line)
	}
	return d
}

// at is where a point of the table lies on the page.
func (d drawing) at(p mgl64.Vec2) mgl64.Vec2 {
	return d.corner.Add(mgl64.Vec2{p.X(), d.Table.Size.Y() - p.Y()}.Mul(1 / d.ratio))
}

// polygon strokes ("D") or fills ("F") a shape on the table.
func (d drawing) polygon(style string, corners ...mgl64.Vec2) {
	points := make([]fpdf.PointType, len(corners))
	for i, corner := range corners {
		points[i].X, points[i].Y = d.at(corner).Elem()
	}
	d.Polygon(points, style)
}

// drawGrid rules every inch where there is room, and numbers the stronger lines from the south-west corner.
func (d drawing) drawGrid() {
	const leastGap = 1
	inch := scene.Inch / d.ratio
	strong := 6 * int(math.Ceil(leastGap/inch))
	for axis, length := range d.Table.Size {
		for n := 0; float64(n)*scene.Inch <= length+scene.Contact; n++ {
			from, to := mgl64.Vec2{}, d.Table.Size
			from[axis], to[axis] = float64(n)*scene.Inch, float64(n)*scene.Inch
			switch {
			case n%strong == 0:
				d.pen(rule, 0.15)
				offsets, anchors := [...]mgl64.Vec2{{0, 4}, {-1.5, 0.9}}, [...]float64{0.5, 1}
				d.write(smallText.anchored(anchors[axis]), d.at(from).Add(offsets[axis]), strconv.Itoa(n))
			case inch >= leastGap:
				d.pen(faint, 0.08)
			default:
				continue
			}
			d.line(d.at(from), d.at(to))
		}
	}
}

// drawDeployment names each zone beside the table, where no scenery can hide the name.
func (d drawing) drawDeployment() {
	for i, area := range d.Deployment {
		colour := theme.Mix(theme.Sides[i], ink, 0.25)
		low, high := d.at(area.Min.Vec2()), d.at(area.Max.Vec2())
		d.pen(colour, 0.4, 2.5, 1.2)
		d.Rect(low.X(), high.Y(), high.X()-low.X(), low.Y()-high.Y(), "D")
		d.writeUpright(lettering{points: 7.5, colour: colour, anchor: 0.5}, mgl64.Vec2{high.X() + 5.5, (low.Y() + high.Y()) / 2}, area.Name)
	}
}

func (d drawing) drawEdges() {
	d.pen(ink, 0.5)
	d.Rect(d.corner.X(), d.corner.Y(), d.size.X(), d.size.Y(), "D")
	style, middle := lettering{points: 9, colour: ink, bold: true, anchor: 0.5}, d.corner.Add(d.size.Mul(0.5))
	d.write(style, mgl64.Vec2{middle.X(), d.corner.Y() - 4}, "North edge")
	d.write(style, mgl64.Vec2{middle.X(), d.corner.Y() + d.size.Y() + 9}, "South edge")
	d.writeUpright(style, mgl64.Vec2{d.corner.X() - 7, middle.Y()}, "West edge")
	d.writeUpright(style, mgl64.Vec2{d.corner.X() + d.size.X() + 10, middle.Y()}, "East edge")
}

func (d drawing) writeUpright(style lettering, at mgl64.Vec2, text string) {
	d.TransformBegin()
	d.TransformRotate(90, at.X(), at.Y())
	d.write(style, at, text)
	d.TransformEnd()
}

func (d drawing) drawTerrain() {
	d.pen(terrainColour, 0.45, 0.5, 0.7)
	for _, zone := range d.Table.Zones {
		for _, loop := range zone.Outline() {
			d.polygon("D", flattened(loop)...)
		}
	}
}

func flattened(points []mgl64.Vec3) []mgl64.Vec2 {
	flat := make([]mgl64.Vec2, len(points))
	for i, p := range points {
		flat[i] = p.Vec2()
	}
	return flat
}
