package board

import (
	"image"
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/words"
	"firelane/los"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// Shade is how one exposure is painted and named.
type Shade struct {
	exposure los.Exposure
	name     string
	colour   color.RGBA
	opacity  float64
}

// The shades differ in lightness as much as in hue. Unseen and Safe are the same places, to the watcher and to the watched.
var (
	Unseen    = Shade{los.Unseen, "Unseen", color.RGBA{0x0c, 0x1c, 0x50, 0xff}, 0.62}
	Safe      = Shade{los.Unseen, "Nobody has LoF", color.RGBA{0x2e, 0xe0, 0xa0, 0xff}, 0.55}
	InCover   = Shade{los.InCover, "Seen, with cover", color.RGBA{0xff, 0xe8, 0x70, 0xff}, 0.8}
	InTheOpen = Shade{los.InTheOpen, "Seen in the open", theme.Danger, 0.34}
)

// SightMap is a los.Map made ready to paint. The zero value paints nothing.
type SightMap struct {
	// Both are by exposure. The triangles run from the lowest level up.
	triangles [los.InTheOpen + 1][][3]mgl64.Vec3
	cells     [los.InTheOpen + 1]int
}

// mapCell is a cell of the grid on one level.
type mapCell struct {
	x, y   int
	height float64
}

// NewSightMap colours each cell by the most that any watcher has of the safer of its places.
func NewSightMap(m los.Map) (painted SightMap) {
	var cells []mapCell
	exposures := make(map[mapCell]los.Exposure, len(m.Places))
	for i, place := range m.Places {
		cell := mapCell{place.Cell.X, place.Cell.Y, place.At.Z()}
		if other, known := exposures[cell]; known {
			exposures[cell] = min(other, m.Worst(i))
		} else {
			cells, exposures[cell] = append(cells, cell), m.Worst(i)
		}
	}
	for _, cell := range cells {
		painted.add(cell, exposures, m.Pitch)
	}
	return painted
}

// add paints a cell. A corner that three cells of one other colour surround is given to them, which turns steps into slopes.
func (m *SightMap) add(cell mapCell, exposures map[mapCell]los.Exposure, pitch float64) {
	at := func(x, y int) mgl64.Vec3 {
		return mgl64.Vec3{float64(2*cell.x+1+x) * pitch / 2, float64(2*cell.y+1+y) * pitch / 2, cell.height}
	}
	own := exposures[cell]
	beside := func(x, y int) los.Exposure {
		if other, known := exposures[mapCell{cell.x + x, cell.y + y, cell.height}]; known {
			return other
		}
		return own
	}
	var outline []mgl64.Vec3
	for _, corner := range [...]image.Point{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		x, y := corner.X, corner.Y
		if other := beside(x, y); other != own && other == beside(x, 0) && other == beside(0, y) {
			before, after := at((x+y)/2, (y-x)/2), at((x-y)/2, (x+y)/2)
			outline, m.triangles[other] = append(outline, before, after), append(m.triangles[other], [3]mgl64.Vec3{before, at(x, y), after})
		} else {
			outline = append(outline, at(x, y))
		}
	}
	for i := 2; i < len(outline); i++ {
		m.triangles[own] = append(m.triangles[own], [3]mgl64.Vec3{outline[0], outline[i-1], outline[i]})
	}
	m.cells[own]++
}

// Overlay paints the levels that are below a board's Ceiling, in some shades.
func (m SightMap) Overlay(ceiling float64, shades ...Shade) (marks render.Overlay) {
	for _, shade := range shades {
		shown := m.triangles[shade.exposure]
		for ceiling > 0 && len(shown) > 0 && shown[len(shown)-1][0].Z() > ceiling+scene.Grain {
			shown = shown[:len(shown)-1]
		}
		if len(shown) > 0 {
			marks.Areas = append(marks.Areas, render.Area{Triangles: shown, Colour: render.Tint(shade.colour, shade.opacity)})
		}
	}
	return marks
}

// Legend names some shades, and gives each one's share of the cells.
func (m SightMap) Legend(shades ...Shade) ui.Widget {
	whole := m.cells[los.Unseen] + m.cells[los.InCover] + m.cells[los.InTheOpen]
	if whole == 0 {
		return ui.Muted("There is nowhere for it to stand.")
	}
	legend := ui.Column().Gap(4)
	for _, shade := range shades {
		swatch := ui.Row().Width(20).Height(14).Fill(theme.Mix(theme.Muted, shade.colour, (1+shade.opacity)/2))
		share := words.Percentage(float64(m.cells[shade.exposure]) / float64(whole))
		legend.Add(ui.Row(swatch, ui.Grow(ui.Text(shade.name).Size(13)), ui.Small(share)).Gap(8).Tip("The share of all the places where it could stand"))
	}
	return legend
}
