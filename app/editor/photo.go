package editor

import (
	"context"
	"image"

	"firelane/app/shell"
	"firelane/input"
	"firelane/maps"
	"firelane/maps/photo"
	"firelane/render/theme"
	"firelane/render/ui"
)

func (s *Screen) photoButton() ui.Widget {
	if s.doc.File.Photo != nil {
		return ui.Button{Label: "Remove the photo", Tip: "Shows the mat again", OnClick: func() { s.layPhoto(nil) }}
	}
	return ui.Button{Label: "Trace a photo…", Tip: "Lay a photo of a real table on the mat, to build over", OnClick: s.tracePhoto}
}

func (s *Screen) tracePhoto() { s.Files.OpenPhoto("Choose a photo of the table", s.readPhoto) }

// readPhoto asks for the table's corners in a photograph, and lays it on the mat.
func (s *Screen) readPhoto(path string) {
	load := func(context.Context) (*image.NRGBA, error) { return photo.Load(path) }
	shell.Go(s.Shell, "Reading the photo", load, func(shot *image.NRGBA, err error) {
		if !s.Shell.Fail("The photo cannot be used", err) && s.Shell.Screen() == s {
			s.askCorners(shot)
		}
	})
}

func (s *Screen) askCorners(shot *image.NRGBA) {
	pad := &cornerPad{shot: shot, corners: photo.Usual()}
	s.Shell.Open(func() ui.Widget {
		corners := pad.corners
		accept := ui.Button{Label: "Lay it on the mat", Style: ui.Primary, Key: input.Submit, OnClick: func() {
			s.Shell.Dismiss()
			s.rectify(shot, corners)
		}}
		advice := ui.Muted("Drag each ring to its corner of the table top. The players stand at the near and far edges.")
		if err := corners.Check(); err != nil {
			accept.Disabled = "This cannot be a table: " + err.Error()
			advice = ui.Text(accept.Disabled).Colour(theme.Warning)
		}
		turn := ui.Button{Label: "Turn the labels", Tip: "For a photo taken from the side", OnClick: func() { pad.corners = corners.Turned() }}
		body := ui.Column(ui.Stack(ui.Pad(cornerPadName, pad, pad.drag)).Height(460), advice)
		return ui.Dialog("Mark the table's corners", 860, body, turn, s.Shell.DismissButton("Cancel"), accept)
	})
}

func (s *Screen) rectify(shot *image.NRGBA, corners photo.Corners) {
	work := func(context.Context) (*photo.Photo, error) { return photo.Rectify(shot, corners) }
	shell.Go(s.Shell, "Correcting the perspective", work, func(flat *photo.Photo, err error) {
		if !s.Shell.Fail("The photo cannot be used", err) {
			s.layPhoto(flat)
		}
	})
}

func (s *Screen) layPhoto(p *photo.Photo) {
	s.warn(s.commit("")(s.doc.Edited(func(file *maps.File) { file.Photo = p })))
}
