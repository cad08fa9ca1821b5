package board

import (
	"image"
	"reflect"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"firelane/render"
	"firelane/render/theme"
)

// sharedView serves every easel: one shows at a time, and a view's images are large.
var sharedView = sync.OnceValues(render.NewView)

// shot is everything on which the look of the table depends.
type shot struct {
	picture render.Picture
	camera  render.Camera
	options render.Options
	area    image.Rectangle
}

// easel keeps the last painting of a table, so that a change among the widgets costs no 3D drawing.
type easel struct {
	shot              shot
	revision, painted int
	canvas            *ebiten.Image
}

// pose sets what is to be painted, and returns its revision.
func (e *easel) pose(s shot) int {
	if s.picture.Table != e.shot.picture.Table || !reflect.DeepEqual(s, e.shot) {
		e.shot = s
		e.revision++
	}
	return e.revision
}

// Paint draws the table, for ui.Canvas.
func (e *easel) Paint(dst *ebiten.Image) {
	e.repaint()
	var op ebiten.DrawImageOptions
	op.GeoM.Translate(float64(e.shot.area.Min.X), float64(e.shot.area.Min.Y))
	op.Blend = ebiten.BlendCopy
	dst.DrawImage(e.canvas, &op)
}

// Snapshot is the table as it is shown, without the widgets that lie over it.
func (e *easel) Snapshot() *image.RGBA {
	e.repaint()
	pixels := image.NewRGBA(e.canvas.Bounds())
	e.canvas.ReadPixels(pixels.Pix)
	return pixels
}

// repaint brings the canvas up to date.
func (e *easel) repaint() {
	if e.painted == e.revision {
		return
	}
	e.painted = e.revision
	bounds := image.Rectangle{Max: e.shot.area.Size()}
	if e.canvas != nil && e.canvas.Bounds() != bounds {
		e.canvas.Deallocate()
		e.canvas = nil
	}
	if e.canvas == nil {
		e.canvas = ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
	}
	view, err := sharedView()
	if err != nil {
		text.Draw(e.canvas, "The table cannot be drawn: "+err.Error(), theme.Face(16, theme.Regular), nil)
		return
	}
	view.Draw(e.canvas, bounds, e.shot.camera, e.shot.picture, e.shot.options)
}
