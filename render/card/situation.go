package card

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/los"
	"firelane/render/theme"
	"firelane/scene"
)

// Situation is what a card's plan and section show.
type Situation struct {
	Board los.Board
	Pair  [2]scene.Figure
	// ArcEdges says whose front arc has its edge drawn right across the plan.
	ArcEdges [2]bool
	// Line is the sight line if Clear is set, and otherwise a line that is no LoF.
	Line            [2]mgl64.Vec3
	Clear           bool
	Blockers, Cover Picked
	Zones           []Zone
	Templates       []Template
	// Section adds a side view along the line.
	Section bool
	// Unmeasured leaves out the scale.
	Unmeasured bool
}

// Picked is what stands out for one reason, which the Key gives.
type Picked struct {
	Pieces  []scene.PieceID
	Figures []scene.FigureID
	Key     string
}

// Zone is terrain or smoke, and its entry in the key if it is near enough to matter.
type Zone struct {
	*scene.Zone
	Key string
}

// Template is a placed template and the closed surface of what it reaches.
type Template struct {
	Focus   mgl64.Vec3
	Surface [][3]mgl64.Vec3
	// Reach is how far it would go with nothing in the way. Figures as near as that are kept in the picture.
	Reach float64
}

var (
	ground         = mix(paper, pencil, 0.09)
	unpainted      = color.NRGBA{0xb9, 0xb2, 0xa4, 0xff}
	terrainColour  = color.NRGBA{0xb5, 0xe0, 0x7a, 0xff}
	templateColour = color.NRGBA(theme.Accent)
)

func (z Zone) colour() color.NRGBA {
	if z.Smoke {
		return ink
	}
	return terrainColour
}

func (sit Situation) draw(s sheet, area image.Rectangle) {
	if sit.Section {
		side := area
		side.Min.Y += area.Dy() * 57 / 100
		area.Max.Y = side.Min.Y - gutter
		sit.drawSection(s, side)
	}
	sit.drawPlan(s.frame(area, "From above", sit.keys()))
}

func (sit Situation) keys() []key {
	keys := []key{{colour: faded(sit.pairColour(0), 0.45), text: "Front arc"}}
	for _, k := range [...]key{{danger, sit.Blockers.Key, true}, {warning, sit.Cover.Key, true}} {
		if k.text != "" {
			keys = append(keys, k)
		}
	}
	if len(sit.Templates) > 0 {
		keys = append(keys, key{colour: faded(templateColour, 0.5), text: "Template"})
	}
	for _, zone := range sit.Zones {
		if k := (key{colour: faded(zone.colour(), 0.5), text: zone.Key}); k.text != "" && !slices.Contains(keys, k) {
			keys = append(keys, k)
		}
	}
	return keys
}

// highlight is the colour that picks out a piece, if it has one.
func (sit Situation) highlight(piece scene.PieceID) (color.NRGBA, bool) {
	if slices.Contains(sit.Cover.Pieces, piece) {
		return warning, true
	}
	return danger, slices.Contains(sit.Blockers.Pieces, piece)
}

func (sit Situation) seeThrough(piece scene.PieceID) bool {
	return sit.Board.Table.Pieces[piece].SeeThrough
}

// bystanders are the figures other than the pair.
func (sit Situation) bystanders() []scene.Figure {
	return slices.DeleteFunc(slices.Clone(sit.Board.Figures), func(f scene.Figure) bool { return f.ID == sit.Pair[0].ID || f.ID == sit.Pair[1].ID })
}

// side is the side of one of the pair or, if it has none, that of its role.
func (sit Situation) side(role int) scene.Side {
	return cmp.Or(sit.Pair[role].Side, scene.Side(role+1))
}

func sideColour(side scene.Side) color.NRGBA { return color.NRGBA(theme.Sides[side-1]) }

// pairColour makes the second figure paler if both are of one side.
func (sit Situation) pairColour(role int) color.NRGBA {
	if role == 1 && sit.side(0) == sit.side(1) {
		return mix(sideColour(sit.side(role)), ink, 0.6)
	}
	return sideColour(sit.side(role))
}

// bystanderColour is duller than the pair's.
func bystanderColour(f scene.Figure) color.NRGBA {
	if f.Side == 0 {
		return pencil
	}
	return mix(sideColour(f.Side), paper, 0.3)
}

// edgeColour picks out a figure that is in the way, as a piece's edge does.
func (sit Situation) edgeColour(f scene.Figure, own color.NRGBA) color.NRGBA {
	if slices.Contains(sit.Blockers.Figures, f.ID) {
		return danger
	}
	return own
}

// tone is scenery's own colour, the lighter the taller it is.
func tone(finish scene.Finish, top float64) color.NRGBA {
	const tall = 150
	return mix(ground, cmp.Or(color.NRGBA(finish.Colour), unpainted), 0.3+0.4*mgl64.Clamp(top/tall, 0, 1))
}

// view draws the table square on, with two axes of it across and up the sheet.
type view struct {
	sheet
	across, up mgl64.Vec3
	// centre is in millimetres along the axes, and scale is the pixels to one across. Heights may be stretched.
	centre         mgl64.Vec2
	scale, stretch float64
}

// ahead is the level direction of a line, turned if need be to run from the first figure to the second.
func (sit Situation) ahead(line [2]mgl64.Vec3) mgl64.Vec3 {
	way := line[1].Sub(line[0]).Vec2()
	if way.Len() < scene.Contact {
		return mgl64.Vec3{1, 0, 0}
	}
	return way.Mul(math.Copysign(1/way.Len(), way.Dot(sit.Pair[1].At.Sub(sit.Pair[0].At).Vec2()))).Vec3(0)
}

// extent is the box round both figures, the templates and the smoke that matters, along two axes and with some room to the sides.
func (sit Situation) extent(across, up mgl64.Vec3) scene.Box {
	const room = 45
	var points []mgl64.Vec3
	add := func(p mgl64.Vec3) { points = append(points, mgl64.Vec3{p.Dot(across), p.Dot(up), 0}) }
	for _, f := range sit.Pair {
		reach := across.Mul(f.Radius() + room).Add(up.Vec2().Vec3(0).Mul(f.Radius() + room/2))
		add(f.At.Sub(reach))
		add(f.At.Add(reach).Add(mgl64.Vec3{0, 0, f.Height()}))
	}
	for _, t := range sit.Templates {
		for _, triangle := range t.Surface {
			add(triangle[0])
		}
		for _, f := range sit.Board.Figures {
			if reach := across.Add(up.Vec2().Vec3(0)).Mul(f.Radius() + room/2); f.At.Sub(t.Focus).Len() < t.Reach+f.Radius() {
				add(f.At.Sub(reach))
				add(f.At.Add(reach))
			}
		}
	}
	for _, zone := range sit.Zones {
		if zone.Smoke && zone.Key != "" {
			for _, corner := range slices.Concat(zone.Outline()...) {
				add(corner)
			}
		}
	}
	return scene.BoxAround(points...)
}

// newView fits an extent on a sheet, with some pixels spare above and below.
func newView(s sheet, across, up mgl64.Vec3, extent scene.Box, spare int) view {
	size := extent.Max.Sub(extent.Min)
	scale := min(float64(s.Rect.Dx())/size.X(), float64(s.Rect.Dy()-2*spare)/size.Y())
	return view{s, across, up, extent.Centre().Vec2(), scale, 1}
}

func (v view) at(p mgl64.Vec3) mgl64.Vec2 {
	offset := mgl64.Vec2{p.Dot(v.across) - v.centre.X(), (v.centre.Y() - p.Dot(v.up)) * v.stretch}
	return pixel(v.Rect.Min.Add(v.Rect.Max)).Mul(0.5).Add(offset.Mul(v.scale))
}

// shape projects a convex polygon, wound the same way whichever side it shows, so that several fill as one.
func (v view) shape(corners ...mgl64.Vec3) (projected shape) {
	area := 0.0
	for i, corner := range corners {
		p, q := v.at(corner), v.at(corners[(i+1)%len(corners)])
		projected, area = append(projected, p), area+p.X()*q.Y()-p.Y()*q.X()
	}
	if area < 0 {
		slices.Reverse(projected)
	}
	return projected
}

func (v view) drawLine(line [2]mgl64.Vec3, isClear bool) {
	from, to := v.at(line[0]), v.at(line[1])
	if !isClear {
		v.dashed(danger, 2.5, from, to)
		return
	}
	v.line(faded(paper, 0.6), 5, from, to)
	v.line(good, 2.5, from, to)
	v.fill(good, disc(from, 4))
	v.arrowhead(good, 13, from, to)
}

// drawName puts a name on a dark plate that is centred on a point, or as near as the sheet allows.
func (v view) drawName(name scene.FigureID, colour color.NRGBA, at mgl64.Vec2) {
	style := lettering{size: 15, colour: colour, bold: true, anchor: 0.5}
	text := style.clipped(string(name), 170)
	half := image.Pt(int(style.width(text))/2+7, 10)
	inside := image.Rectangle{v.Rect.Min.Add(half), v.Rect.Max.Sub(half)}
	centre := image.Pt(min(max(int(at.X()), inside.Min.X), inside.Max.X), min(max(int(at.Y()), inside.Min.Y), inside.Max.Y))
	v.fill(faded(paper, 0.8), rounded(image.Rectangle{centre.Sub(half), centre.Add(half)}, 6))
	v.write(style, pixel(centre).Add(mgl64.Vec2{0, 5}), text)
}

// drawScale draws a bar of a round number of inches in the bottom corner.
func (v view) drawScale() {
	const longest = 130 // pixels
	inches := math.Exp2(max(math.Floor(math.Log2(longest/(v.scale*scene.Inch))), 0))
	from := pixel(image.Pt(v.Rect.Min.X+12, v.Rect.Max.Y-11))
	to := from.Add(mgl64.Vec2{inches * scene.Inch * v.scale, 0})
	tick := mgl64.Vec2{0, -5}
	v.line(ink, 2, from.Add(tick), from, to, to.Add(tick))
	v.write(lettering{size: 13, colour: ink}, to.Add(mgl64.Vec2{8, 2}), fmt.Sprintf(`%g"`, inches))
}
