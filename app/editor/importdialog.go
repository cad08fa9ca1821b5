package editor

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/app/shell"
	"firelane/app/words"
	"firelane/input"
	"firelane/maps"
	"firelane/maps/meshfile"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// modelUnits are the scales that are offered by name.
var modelUnits = []struct {
	name  string
	scale float64
}{
	{"mm", meshfile.Millimetres}, {"cm", meshfile.Centimetres}, {"inch", meshfile.Inches}, {"m", meshfile.Metres}, {"m at 1:56", meshfile.LifeSize},
}

// importDialog shows a model beside a figure while the user sets its scale and stands it up.
type importDialog struct {
	shell *shell.Shell
	model *meshfile.Model
	place func(maps.Piece)
	fit   meshfile.Fit
	// height is the text of its field, and heightProblem the reason that it is no height.
	height        string
	heightProblem error

	// preview is the last that could be made, and fitProblem the reason that a later one could not.
	preview    modelPreview
	fitProblem error
	fitting    bool
	still      *board.Still
	yaw        float64
}

// openImportDialog calls place with the fitted model, unless the user cancels.
func openImportDialog(sh *shell.Shell, model *meshfile.Model, place func(maps.Piece)) {
	d := &importDialog{shell: sh, model: model, place: place, yaw: -math.Pi / 8}
	d.still = board.NewStill(func(viewport image.Rectangle) render.Camera {
		return render.Framing(d.preview.bounds, d.yaw, mgl64.DegToRad(22), viewport)
	})
	d.setFit(model.Guess())
	sh.Open(d.widgets)
}

func (d *importDialog) setFit(fit meshfile.Fit) {
	d.fit = fit
	d.height, d.heightProblem = words.Typed(d.model.Size(fit).Z(), words.Millimetres), nil
	d.refit()
}

func (d *importDialog) typeHeight(text string) {
	height, err := words.ParseLength(text, words.Millimetres)
	drawn := d.model.Size(meshfile.Fit{Scale: 1, Up: d.fit.Up}).Z()
	switch d.height, d.heightProblem = text, err; {
	case err != nil:
	case height <= 0:
		d.heightProblem = errors.New("the height must be above zero")
	case drawn == 0:
		d.heightProblem = errors.New("the model is flat this way up, so choose its units instead")
	default:
		d.fit.Scale = height / drawn
		d.refit()
	}
}

// refit makes one preview at a time, since that of a large model takes seconds and much memory.
func (d *importDialog) refit() {
	if d.fitting {
		return
	}
	d.fitting = true
	fit := d.fit
	shell.Go(d.shell, "", func(context.Context) (modelPreview, error) { return previewModel(d.model, fit) }, func(p modelPreview, err error) {
		if d.fitting, d.fitProblem = false, err; err == nil {
			d.preview = p
		}
		if d.fit != fit {
			d.refit()
		}
	})
}

func (d *importDialog) widgets() ui.Widget {
	accept := ui.Button{Label: "Place it", Style: ui.Primary, Key: input.Submit, OnClick: func() {
		d.shell.Dismiss()
		d.place(d.preview.piece)
	}}
	controls := d.controls()
	switch {
	case d.heightProblem != nil:
		accept.Disabled = d.heightProblem.Error()
	case d.fitting:
		accept.Disabled = "The model is being fitted"
	case d.fitProblem != nil:
		accept.Disabled = d.fitProblem.Error()
	}
	if d.heightProblem != nil || !d.fitting {
		controls.Add(ui.Text(accept.Disabled).Colour(theme.Warning))
	}
	body := ui.Row(d.view().Width(520).Height(420), ui.Grow(controls)).Gap(18).Align(ui.Start)
	return ui.Dialog("Import a model", 960, body, d.shell.DismissButton("Cancel"), accept)
}

func (d *importDialog) view() *ui.Box {
	if d.preview.picture.Table == nil {
		return ui.Stack(ui.At(ui.Centre, ui.Muted("Preparing the preview…")))
	}
	turn := ui.Button{Label: "Turn the view", OnClick: func() { d.yaw += math.Pi / 4 }}
	return ui.Stack(d.still.Widget(d.preview.picture), ui.At(ui.BottomRight, turn))
}

func (d *importDialog) controls() *ui.Box {
	fit := d.fit
	units := ui.Choice{Chosen: -1, OnChange: func(i int) { fit.Scale = modelUnits[i].scale; d.setFit(fit) }}
	for i, unit := range modelUnits {
		if units.Options = append(units.Options, unit.name); unit.scale == fit.Scale {
			units.Chosen = i
		}
	}
	size := d.model.Size(fit)
	return ui.Column(
		ui.Text(d.model.Name).Bold().OneLine(),
		ui.Muted(words.Count(d.model.Triangles(), "triangle")),
		ui.If(d.model.Unfinished(), ui.Text("Some vertices have no face: the file may be cut short.").Colour(theme.Warning)),
		ui.Heading("Up axis"),
		ui.Choice{Options: []string{"X", "Y", "Z"}, Chosen: int(fit.Up), OnChange: func(i int) { fit.Up = meshfile.Axis(i); d.setFit(fit) }},
		ui.Switch{Label: "Upside down", On: fit.UpsideDown, OnChange: func(on bool) { fit.UpsideDown = on; d.setFit(fit) }},
		ui.Heading("The file's units"),
		units,
		ui.Row(ui.Grow(ui.Text("Or its height on the table")), ui.Stack(ui.Field{Name: "Model height", Value: d.height, OnChange: d.typeHeight}).Width(130)),
		ui.Divider(),
		ui.Text(fmt.Sprintf("%.1f × %.1f mm, and %.1f mm high", size.X(), size.Y(), size.Z())).Bold(),
		ui.Muted(fmt.Sprintf("The S2 figure is %g mm high.", yardstick.Height())),
	)
}

// yardstick is the figure that stands beside a model.
var yardstick = scene.Figure{ID: "S2", Silhouette: scene.S2, Pose: scene.Pose{Facing: 270}}

// modelPreview is a fitted model, and a picture of it on a table of its own.
type modelPreview struct {
	piece   maps.Piece
	picture render.Picture
	bounds  scene.Box
}

func previewModel(model *meshfile.Model, fit meshfile.Fit) (modelPreview, error) {
	const gap, border = 10, 50
	piece, err := model.Piece(fit)
	if err != nil {
		return modelPreview{}, err
	}
	size := model.Size(fit)
	corner := mgl64.Vec3{border, border, 0}
	placed := piece
	placed.At = corner.Add(size.Vec2().Mul(0.5).Vec3(0))
	figure := yardstick
	figure.At = corner.Add(mgl64.Vec3{size.X() + gap + figure.Radius(), figure.Radius(), 0})
	bounds := scene.BoxAround(corner, corner.Add(size), figure.Bounds().Max)
	mat := mgl64.Vec2{min(bounds.Max.X()+border, maps.MaxLength), min(bounds.Max.Y()+border, maps.MaxLength)}
	table, err := (&maps.File{Size: mat, Pieces: maps.Pieces{placed}}).Build()
	picture := render.Picture{Table: table, Figures: []render.Figure{{Figure: figure, Colour: render.Tint(theme.Sides[0], 1)}}}
	return modelPreview{piece, picture, bounds.Grown(gap / 2)}, err
}
