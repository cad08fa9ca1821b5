package printout

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

const (
	dotRadius, tagHeight = 0.45, 2.7
	// leastField is the least side of the space for tags, so that they all fit beside a narrow table too.
	leastField = 120
)

// tag is a label that belongs as near as may be to the middle of its subject, which is a box on the page.
type tag struct {
	text    string
	style   lettering
	subject scene.Box
	// plate is the box that the text fills, once it is placed.
	plate scene.Box
}

// number marks the points that the pieces are measured to, and tags the pieces and the zones.
func (d drawing) number(pieces []scene.PieceID) {
	var tags []tag
	var dots []scene.Box
	d.pen(ink, 0.18)
	for _, id := range pieces {
		mark := d.Marks[id]
		tags = append(tags, d.tag(strconv.Itoa(int(id)+1), lettering{points: 7, colour: ink, bold: true}, d.body(id)))
		d.SetFillColor(channels(ink))
		for _, p := range mark.Points {
			if d.onShow(p) {
				d.Circle(d.at(p).X(), d.at(p).Y(), dotRadius, "FD")
				dots = append(dots, scene.BoxAround(d.at(p).Vec3(0)).Grown(dotRadius))
			}
			d.SetFillColor(channels(white))
		}
	}
	for i, zone := range d.Table.Zones {
		tags = append(tags, d.tag(d.Terrain[i], lettering{points: 7, colour: terrainColour, bold: true}, flattened(zone.Solids[0].Vertices)))
	}
	place(tags, dots, d.field())
	d.drawTags(tags)
}

// body is the piece's frame, or one of its solids if the frame's middle is bare, as that of an L is.
func (d drawing) body(id scene.PieceID) []mgl64.Vec2 {
	frame, solids := d.Marks[id].Frame, d.Table.Pieces[id].Solids
	middle := frame[0].Add(frame[2]).Mul(0.5)
	column := scene.BoxAround(middle.Vec3(-scene.Sky), middle.Vec3(scene.Sky))
	if len(solids) == 0 || slices.ContainsFunc(solids, func(s scene.Solid) bool { return s.Bounds.Overlaps(column) }) {
		return frame[:]
	}
	return flattened(solids[0].Vertices)
}

func (d drawing) onShow(p mgl64.Vec2) bool {
	return scene.Box{Max: d.Table.Size.Vec3(0)}.Grown(overhang * d.ratio).Overlaps(scene.BoxAround(p.Vec3(0)))
}

// field is the part of the page that tags may lie in.
func (d drawing) field() scene.Box {
	width := max(d.size.X(), leastField)
	return scene.Box{Min: mgl64.Vec3{(d.pageWidth - width) / 2, drawingTop, 0}, Max: mgl64.Vec3{(d.pageWidth + width) / 2, drawingTop + max(d.size.Y(), leastField), 0}}
}

func (d drawing) tag(text string, style lettering, subject []mgl64.Vec2) tag {
	onPage := make([]mgl64.Vec3, len(subject))
	for i, p := range subject {
		onPage[i] = d.at(p).Vec3(0)
	}
	half := mgl64.Vec3{d.width(style, text)/2 + 0.3, tagHeight / 2, 0}
	return tag{text, style.anchored(0.5), scene.BoxAround(onPage...), scene.Box{Min: half.Mul(-1), Max: half}}
}

// drawTags joins a tag that has had to move to its subject by a line.
func (d drawing) drawTags(tags []tag) {
	d.pen(ink, 0.15)
	for _, t := range tags {
		d.line(t.plate.Centre().Vec2(), within(d.field(), t.subject.Centre()).Vec2())
	}
	d.SetFillColor(channels(white))
	for _, t := range tags {
		d.Rect(t.plate.Min.X(), t.plate.Min.Y(), t.plate.Max.X()-t.plate.Min.X(), tagHeight, "F")
		d.write(t.style, t.plate.Centre().Vec2().Add(mgl64.Vec2{0, 0.9}), t.text)
	}
}

func within(box scene.Box, p mgl64.Vec3) mgl64.Vec3 {
	return mgl64.Vec3{mgl64.Clamp(p.X(), box.Min.X(), box.Max.X()), mgl64.Clamp(p.Y(), box.Min.Y(), box.Max.Y()), 0}
}

// place moves each plate from the origin to the nearest spot in the field that no other has. Tags of small
// subjects choose first. A tag also keeps off the dots and off smaller subjects, if a short move is enough for that.
func place(tags []tag, dots []scene.Box, field scene.Box) {
	const shortMove, gap = 9, 0.25
	span := func(t tag) float64 { return t.subject.Max.Sub(t.subject.Min).Len() }
	slices.SortStableFunc(tags, func(a, b tag) int { return cmp.Compare(span(a), span(b)) })
	var taken []scene.Box
	shunned := slices.Clone(dots)
	for i, t := range tags {
		home := within(field, t.subject.Centre())
		inner := scene.Box{Min: field.Min.Sub(t.plate.Min), Max: field.Max.Sub(t.plate.Max)}
		try := func(reach float64, avoid []scene.Box) bool {
			for step := 0; spiral(step).Len() <= reach; step++ {
				at := within(inner, home.Add(spiral(step)))
				tags[i].plate = scene.Box{Min: t.plate.Min.Add(at), Max: t.plate.Max.Add(at)}
				if !slices.ContainsFunc(taken, tags[i].plate.Overlaps) && !slices.ContainsFunc(avoid, tags[i].plate.Overlaps) {
					return true
				}
			}
			return false
		}
		if !try(shortMove, shunned) {
			try(field.Max.Sub(field.Min).Len(), nil)
		}
		taken, shunned = append(taken, tags[i].plate.Grown(gap)), append(shunned, t.subject.Grown(2*dotRadius))
	}
}

// spiral visits the page outwards from the origin, about one point to a square millimetre, as a sunflower sets its seeds.
func spiral(step int) mgl64.Vec3 {
	sin, cos := math.Sincos(float64(step) * 2 * math.Pi / (math.Phi * math.Phi))
	return mgl64.Vec3{cos, sin, 0}.Mul(math.Sqrt(float64(step) / math.Pi))
}
