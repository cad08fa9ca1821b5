package proof

import (
	"image/color"
	"math"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/los"
	"firelane/render"
	"firelane/render/theme"
	"firelane/scene"
)

// bareView is apart from the table's view, so that neither spoils the layers that the other has kept.
var bareView = sync.OnceValues(render.NewBareView)

var (
	// bystanderColour keeps other Models from being taken for the target.
	bystanderColour = color.NRGBA{0x9a, 0x9e, 0xa8, 0xff}
	zoneColour      = color.NRGBA{0xb4, 0xb7, 0xbe, 0xff}
)

// cameraAt stands at an outlook's eye and shows a window of its measuring plane.
func cameraAt(o *los.Outlook, w window) render.Camera {
	view := o.Origin.Sub(o.Eye)
	return render.Camera{
		Target: o.Origin, Distance: view.Len(),
		Yaw: math.Atan2(o.Right.Y(), o.Right.X()), Pitch: math.Atan2(-view.Z()/view.Len(), o.Up.Z()),
		Span: w.size.Y() / w.density, Shift: w.centre,
	}
}

func (v *Views) drawEyeView(s sheet) {
	view, err := bareView()
	if err != nil {
		s.write(theme.Danger, err.Error(), mgl64.Vec2{}, mgl64.Vec2{})
		return
	}
	w := v.window(&v.eyeView)
	view.Draw(s.Image, s.Bounds(), cameraAt(v.outlook, w), v.eyePicture(), render.Options{Scale: s.scale, Moving: v.rough})
	if v.outlook.Visible.Area == 0 {
		v.drawWhereabouts(s, w)
	}
	v.drawSquare(s, w)
}

// eyePicture has only what can hide the target: not the viewer, and no Markers.
func (v *Views) eyePicture() render.Picture {
	picture := render.Picture{Table: v.board.Table}
	for _, f := range v.others {
		if !f.Marker && f.ID != v.viewer.ID && f.ID != v.target.ID {
			f.Colour = bystanderColour
			picture.Figures = append(picture.Figures, f)
		}
	}
	// A zone that the target touches hides even the side that sticks out of it.
	inZone := slices.ContainsFunc(v.outlook.Hidden, func(part los.HiddenPart) bool { return part.By.Zone != nil })
	if !inZone || v.outlook.Visible.Area > 0 {
		picture.Figures = append(picture.Figures, v.target)
	}
	for _, zone := range v.board.Opaque {
		// Smoke is drawn thin at its edges, but hides all that is behind it.
		picture.Areas = append(picture.Areas, render.Area{Triangles: zone.Surface(scene.Sky), Colour: zoneColour})
		picture.Volumes = v.smoke.Volumes
	}
	return picture
}

// drawWhereabouts crosses the spot behind which the target stands.
func (v *Views) drawWhereabouts(s sheet, w window) {
	at, arm := w.pixel(mgl64.Vec2{}), 5*s.scale
	cross := []shape{
		{at.Add(mgl64.Vec2{-arm, -arm}), at.Add(mgl64.Vec2{arm, arm})},
		{at.Add(mgl64.Vec2{-arm, arm}), at.Add(mgl64.Vec2{arm, -arm})},
	}
	s.edge(theme.Backdrop, 4, cross...)
	s.edge(theme.Text, 2, cross...)
	s.write(theme.Text, string(v.target.ID)+" is behind this", at.Add(mgl64.Vec2{0, 2 * arm}), mgl64.Vec2{0.5, 0})
}
