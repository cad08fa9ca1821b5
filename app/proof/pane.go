package proof

import (
	"image"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"

	"firelane/los"
)

// subject is everything on which the look of a pane depends, but for its size.
type subject struct {
	dispute *dispute
	outlook *los.Outlook
	zoom    zoom
	pointed *los.HiddenPart
	rough   bool
}

// pane is one of the views. It keeps its picture, and redraws only when its subject or its size changes.
type pane struct {
	draw    func(sheet)
	subject subject
	area    image.Rectangle
	scale   float64

	revision, painted int
	picture           *ebiten.Image
}

func (p *pane) showing(s subject) *pane {
	if s != p.subject {
		p.subject = s
		p.revision++
	}
	return p
}

func (p *pane) size() mgl64.Vec2 {
	return mgl64.Vec2{float64(max(p.area.Dx(), 1)), float64(max(p.area.Dy(), 1))}
}

// local is where a pixel of the window lies in the pane.
func (p *pane) local(pixel mgl64.Vec2) mgl64.Vec2 {
	return pixel.Sub(mgl64.Vec2{float64(p.area.Min.X), float64(p.area.Min.Y)})
}

// Place serves ui.Pad.
func (p *pane) Place(area image.Rectangle, scale float64) int {
	if area != p.area || scale != p.scale {
		p.area, p.scale = area, scale
		p.revision++
	}
	return p.revision
}

// Paint serves ui.Pad.
func (p *pane) Paint(dst *ebiten.Image) {
	if p.area.Empty() {
		return
	}
	if p.picture != nil && p.picture.Bounds().Size() != p.area.Size() {
		p.picture.Deallocate()
		p.picture = nil
	}
	if p.picture == nil {
		p.picture = ebiten.NewImageWithOptions(image.Rectangle{Max: p.area.Size()}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	if p.painted != p.revision {
		p.painted = p.revision
		p.draw(sheet{p.picture, p.scale})
	}
	var op ebiten.DrawImageOptions
	op.GeoM.Translate(float64(p.area.Min.X), float64(p.area.Min.Y))
	dst.DrawImage(p.picture, &op)
}
