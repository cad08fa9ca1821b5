package render

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"firelane/render/theme"
)

// In logical pixels.
const (
	labelHeight  = 18
	labelPadding = 7
	labelText    = 11.5
	labelIcon    = 12
	labelGap     = 2
	// labelLift is the room between a label and its point.
	labelLift = 5
)

// pillKey is everything that decides how a label looks.
type pillKey struct {
	text, icons string
	colour      color.NRGBA
	strong      bool
	scale       float64
}

// labeller draws labels, and keeps the pills of those last shown.
type labeller struct {
	pills, previous map[pillKey]*ebiten.Image
	taken           []image.Rectangle
}

func (l *labeller) draw(dst *ebiten.Image, through *lens, pic *Picture, scale float64) {
	l.previous, l.pills, l.taken = l.pills, make(map[pillKey]*ebiten.Image, len(pic.Labels)), l.taken[:0]
	var shown []*ebiten.Image
	for _, strong := range [...]bool{true, false} {
		for _, label := range pic.Labels {
			viewed := through.view(label.At)
			if label.Strong != strong || viewed.Z() < nearDepth {
				continue
			}
			pixel := through.pixel(viewed)
			point := pixelAt(pixel.X(), pixel.Y()-capRadius(label.At, pic.Figures)*math.Abs(through.forward.Z())*through.focal/viewed.Z()).Min
			if !point.In(dst.Bounds()) {
				continue
			}
			pill := l.pill(label, scale)
			if place, found := placeLabel(point, pill.Bounds().Size(), dst.Bounds(), l.taken, scale); found {
				l.taken, shown = append(l.taken, place), append(shown, pill)
				drawLeader(dst, point, place, label, scale)
			}
		}
	}
	for i, pill := range shown {
		var options ebiten.DrawImageOptions
		options.GeoM.Translate(float64(l.taken[i].Min.X), float64(l.taken[i].Min.Y))
		dst.DrawImage(pill, &options)
	}
	for key, pill := range l.previous {
		if l.pills[key] == nil {
			pill.Deallocate()
		}
	}
}

// capRadius is the radius of the figure that a point tops, if any, whose cap its label must clear.
func capRadius(at mgl64.Vec3, figures []Figure) float64 {
	for _, f := range figures {
		if at.Sub(f.At.Add(mgl64.Vec3{0, 0, f.Height()})).Len() < f.Radius() {
			return f.Radius()
		}
	}
	return 0
}

// placeLabel finds the nearest free place above a point. A label with no room is left out.
func placeLabel(point, size image.Point, bounds image.Rectangle, taken []image.Rectangle, scale float64) (image.Rectangle, bool) {
	const rows = 6
	gap := int(labelGap * scale)
	for rise := 0; rise < rows*size.Y; rise += max(size.Y/4, 1) {
		for _, shift := range [...]int{0, -1, 1, -2, 2} {
			corner := point.Add(image.Pt(shift*(size.X-size.Y)/4-size.X/2, -int(labelLift*scale)-size.Y-rise))
			corner.X = max(min(corner.X, bounds.Max.X-size.X), bounds.Min.X)
			corner.Y = max(corner.Y, bounds.Min.Y)
			place := image.Rectangle{corner, corner.Add(size)}
			if !slices.ContainsFunc(taken, place.Inset(-gap).Overlaps) {
				return place, true
			}
		}
	}
	return image.Rectangle{}, false
}

// drawLeader joins a label to its point.
func drawLeader(dst *ebiten.Image, point image.Point, place image.Rectangle, label Label, scale float64) {
	if place.Max.Y < point.Y {
		stem := image.Rect(point.X, place.Max.Y, point.X+max(int(scale), 1), point.Y)
		within(dst, stem).Fill(labelColour(label))
	}
}

func labelColour(label Label) color.RGBA {
	if label.Colour == (color.NRGBA{}) {
		return theme.Text
	}
	return color.RGBA(opaque(label.Colour))
}

func (l *labeller) pill(label Label, scale float64) *ebiten.Image {
	icons := make([]byte, len(label.Icons))
	for i, icon := range label.Icons {
		icons[i] = byte(icon)
	}
	key := pillKey{label.Text, string(icons), label.Colour, label.Strong, scale}
	if l.pills[key] == nil {
		if l.pills[key] = l.previous[key]; l.pills[key] == nil {
			l.pills[key] = drawPill(label, scale)
		}
	}
	return l.pills[key]
}

func drawPill(label Label, scale float64) *ebiten.Image {
	const widest = 600
	colour := labelColour(label)
	ink, edge, ground := theme.Mix(colour, theme.Text, 0.5), theme.Mix(colour, theme.Backdrop, 0.6), theme.Faded(theme.Backdrop, 0.82)
	if label.Strong {
		scale *= 1.12
		ink, edge, ground = theme.Mix(colour, theme.Text, 0.8), colour, theme.Faded(theme.Backdrop, 0.94)
	}
	face := theme.Face(labelText*scale, theme.SemiBold)
	x := labelPadding * scale
	iconsAt := x + text.AdvanceAt(label.Text, len(label.Text), face) + float64(flag(label.Text != ""))*labelGap*scale
	width := min(iconsAt+float64(len(label.Icons))*(labelIcon+labelGap)*scale+x-labelGap*scale, widest*scale)
	height := math.Round(labelHeight * scale)
	pill := ebiten.NewImageFromImage(capsule(int(math.Ceil(max(width, height))), int(height), scale, ground, edge))

	var options text.DrawOptions
	metrics := face.Metrics()
	options.GeoM.Translate(math.Round(x), math.Round((height+metrics.CapHeight)/2)-metrics.HAscent)
	options.ColorScale.ScaleWithColor(ink)
	text.Draw(pill, label.Text, face, &options)
	for i, icon := range label.Icons {
		theme.DrawIcon(pill, icon, iconsAt+float64(i)*(labelIcon+labelGap)*scale, (height-labelIcon*scale)/2, labelIcon*scale, ink)
	}
	return pill
}

// capsule is a round-ended bar with an edge of the given thickness.
func capsule(width, height int, thickness float64, ground, edge color.RGBA) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	radius := float64(height) / 2
	share := func(v float64) float64 { return min(max(v+0.5, 0), 1) }
	for y := range height {
		for x := range width {
			beyond := max(math.Abs(float64(x)+0.5-float64(width)/2)-float64(width)/2+radius, 0)
			inset := radius - math.Hypot(beyond, float64(y)+0.5-radius)
			img.SetRGBA(x, y, theme.Faded(theme.Mix(edge, ground, share(inset-thickness)), share(inset)))
		}
	}
	return img
}
