// Package render draws a table, its figures and the marks laid over them in 3D.
// It shows what it is handed and decides nothing.
//
// Every colour is a color.NRGBA, so that alpha may be set without touching the
// other channels; Tint makes one from any colour. Pixels are those of the
// image drawn on, except where they are called logical.
package render

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/render/theme"
	"firelane/scene"
)

// Picture is everything that one frame shows.
type Picture struct {
	Table *scene.Table
	// Ceiling cuts away the scenery above that height. Zero cuts nothing.
	Ceiling float64
	Zones   []Zone
	Figures []Figure
	Overlay
}

// Zone is a rectangle tinted on the mat, such as a deployment zone. The colour's alpha is ignored.
type Zone struct {
	Min, Max mgl64.Vec2
	Colour   color.NRGBA
}

// Figure is a figure in its side's livery. The colour's alpha is ignored.
type Figure struct {
	scene.Figure
	Colour color.NRGBA
	// Side, 0 or 1, picks the emblem on the cap, so that sides differ by more than colour.
	Side int
}

// Overlay is the marks drawn over the table. It is cheap to change on every frame.
type Overlay struct {
	// Ghosts are translucent figures.
	Ghosts  []Figure
	Lines   []Line
	Areas   []Area
	Rings   []Ring
	Volumes []Volume
	// Lit pieces are highlighted.
	Lit    []scene.PieceID
	Labels []Label
}

// Add lays another overlay on top of this one.
func (o *Overlay) Add(other Overlay) {
	o.Ghosts = append(o.Ghosts, other.Ghosts...)
	o.Lines = append(o.Lines, other.Lines...)
	o.Areas = append(o.Areas, other.Areas...)
	o.Rings = append(o.Rings, other.Rings...)
	o.Volumes = append(o.Volumes, other.Volumes...)
	o.Lit = append(o.Lit, other.Lit...)
	o.Labels = append(o.Labels, other.Labels...)
}

// Line is a smooth stroke through points, drawn faintly where something hides it.
// It may lie right on a surface.
type Line struct {
	Points []mgl64.Vec3
	Colour color.NRGBA
	// Width is in logical pixels. Zero gives a thin line.
	Width  float64
	Dashed bool
	// Arrow puts a head on the last point.
	Arrow bool
}

// Area is a flat patch lying right on a surface, as translucent as its colour.
// Its triangles may overlap and be wound either way.
type Area struct {
	Triangles [][3]mgl64.Vec3
	Colour    color.NRGBA
}

// Ring is a level circle, drawn as a Line is.
type Ring struct {
	At     mgl64.Vec3
	Radius float64
	Colour color.NRGBA
	// Width is in logical pixels. Zero gives a thin line.
	Width  float64
	Dashed bool
}

// Volume is a closed surface, as translucent as its colour, with a rim where it meets scenery.
type Volume struct {
	// Triangles are anticlockwise seen from outside.
	Triangles [][3]mgl64.Vec3
	Colour    color.NRGBA
	// Soft volumes are smoke: they have no rim and fade at their edges and, if tall, upwards.
	Soft bool
}

// Label is a small dark pill above a point. Labels step aside rather than overlap.
type Label struct {
	At     mgl64.Vec3
	Text   string
	Colour color.NRGBA
	Icons  []theme.Icon
	// Strong labels stand out and are given their places first.
	Strong bool
}

// Options describe the display rather than the picture.
type Options struct {
	// Scale is the number of pixels to a logical pixel. Zero means 1.
	Scale float64
	// Moving says that the camera is in motion, so that a slow machine may draw with less care.
	Moving bool
}

// Tint is c with the given opacity, from 0 to 1.
func Tint(c color.Color, opacity float64) color.NRGBA {
	tint, _ := color.NRGBAModel.Convert(c).(color.NRGBA)
	tint.A = uint8(mgl64.Clamp(opacity, 0, 1)*255 + 0.5)
	return tint
}
