package board

import (
	"image"

	"firelane/render"
	"firelane/render/ui"
)

// Still is a picture of a table that takes no input.
type Still struct {
	easel
	picture render.Picture
	camera  func(viewport image.Rectangle) render.Camera
}

// NewStill makes a still whose camera is chosen to suit the viewport.
func NewStill(camera func(viewport image.Rectangle) render.Camera) *Still {
	return &Still{camera: camera}
}

// Widget shows the picture in all the room there is.
func (s *Still) Widget(picture render.Picture) ui.Widget {
	s.picture = picture
	return ui.Canvas(s)
}

// Place serves ui.Canvas.
func (s *Still) Place(area image.Rectangle, scale float64) int {
	return s.pose(shot{s.picture, s.camera(area), render.Options{Scale: scale}, area})
}
