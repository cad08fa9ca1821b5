package card

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

var upwards = mgl64.Vec3{0, 0, 1}

// drawPlan turns the table so that the first figure is on the left and the second on the right.
func (sit Situation) drawPlan(s sheet) {
	across := sit.ahead([2]mgl64.Vec3{sit.Pair[0].At, sit.Pair[1].At})
	left := upwards.Cross(across)
	v := newView(s, across, left, sit.extent(across, left), 10)
	size := sit.Board.Table.Size
	v.fill(ground, v.shape(mgl64.Vec3{}, mgl64.Vec3{size.X(), 0, 0}, size.Vec3(0), mgl64.Vec3{0, size.Y(), 0}))
	sit.planScenery(v)
	for _, zone := range sit.Zones {
		v.planZone(zone)
	}
	for _, t := range sit.Templates {
		v.fill(faded(templateColour, 0.25), v.triangles(t.Surface)...)
		v.fill(templateColour, disc(v.at(t.Focus), 4))
	}
	sit.planFigures(v)
	if !sit.Unmeasured {
		v.drawScale()
	}
}

func (v view) shows(p mgl64.Vec3) bool {
	at := v.at(p)
	return image.Pt(int(at.X()), int(at.Y())).In(v.Rect)
}

// shown is a box round all that a plan can show.
func (v view) shown() scene.Shaft {
	reach := pixel(v.Rect.Size()).Len() / 2 / v.scale
	middle := v.across.Mul(v.centre.X()).Add(v.up.Mul(v.centre.Y()))
	box := scene.BoxAround(middle).Grown(reach)
	box.Min[2], box.Max[2] = -scene.Sky, scene.Sky
	return scene.Shaft{From: box, To: box}
}

// planScenery draws from the ground up. What is over a figure's head is seen through.
func (sit Situation) planScenery(v view) {
	overhead := min(sit.Pair[0].Bounds().Max.Z(), sit.Pair[1].Bounds().Max.Z())
	solids := slices.SortedStableFunc(sit.Board.Table.SolidsIn(v.shown()), func(a, b *scene.Solid) int {
		return cmp.Compare(a.Bounds.Max.Z(), b.Bounds.Max.Z())
	})
	sit.planMeshes(v)
	for _, solid := range solids {
		colour := tone(solid.Finish, solid.Bounds.Max.Z())
		if solid.Bounds.Min.Z() >= overhead || sit.seeThrough(solid.Piece) {
			colour = faded(colour, 0.4)
		}
		v.fill(colour, v.tops(solid)...)
		v.rim(solid, faded(paper, 0.45), 1)
	}
	for _, solid := range solids {
		if colour, picked := sit.highlight(solid.Piece); picked {
			v.rim(solid, colour, 2)
		}
	}
}

func (sit Situation) planMeshes(v view) {
	meshes := make([][][3]mgl64.Vec3, len(sit.Board.Table.Pieces))
	tops := make([]float64, len(meshes))
	for t := range sit.Board.Table.TrianglesIn(v.shown()) {
		meshes[t.Piece], tops[t.Piece] = append(meshes[t.Piece], t.Corners), max(tops[t.Piece], t.Bounds().Max.Z())
	}
	for piece, triangles := range meshes {
		if triangles == nil {
			continue
		}
		colour := tone(sit.Board.Table.Pieces[piece].Meshes[0].Finish, tops[piece])
		if highlight, picked := sit.highlight(scene.PieceID(piece)); picked {
			colour = mix(colour, highlight, 0.6)
		}
		if sit.seeThrough(scene.PieceID(piece)) {
			colour = faded(colour, 0.4)
		}
		shapes := v.triangles(triangles)
		// An upright sheet has no area from above, so it shows only by its edges.
		for _, corners := range shapes {
			shapes = append(shapes, strokes(1.5, corners...)...)
		}
		v.fill(colour, shapes...)
	}
}

func (v view) triangles(triangles [][3]mgl64.Vec3) []shape {
	shapes := make([]shape, len(triangles))
	for i := range triangles {
		shapes[i] = v.shape(triangles[i][:]...)
	}
	return shapes
}

func looksUp(face scene.Face) bool { return face.Normal.Z() > 1e-6 }

// tops are the faces of a solid that show from above.
func (v view) tops(solid *scene.Solid) (shapes []shape) {
	for _, face := range solid.Faces {
		if looksUp(face) {
			corners := make([]mgl64.Vec3, len(face.Corners))
			for i, corner := range face.Corners {
				corners[i] = solid.Vertices[corner]
			}
			shapes = append(shapes, v.shape(corners...))
		}
	}
	return shapes
}

// rim strokes a solid's outline from above.
func (v view) rim(solid *scene.Solid, colour color.NRGBA, width float64) {
	var shapes []shape
	for _, e := range solid.Edges {
		if looksUp(solid.Faces[e.Left]) != looksUp(solid.Faces[e.Right]) {
			shapes = append(shapes, strokes(width, v.at(solid.Vertices[e.From]), v.at(solid.Vertices[e.To]))...)
		}
	}
	v.fill(colour, shapes...)
}

func (v view) planZone(zone Zone) {
	var shapes []shape
	for i := range zone.Solids {
		shapes = append(shapes, v.tops(&zone.Solids[i])...)
	}
	v.fill(faded(zone.colour(), 0.25), shapes...)
	for _, loop := range zone.Outline() {
		v.edge(faded(zone.colour(), 0.7), 1.5, v.shape(loop...))
	}
}

func (sit Situation) planFigures(v view) {
	for i, f := range sit.Pair {
		v.planArc(f, sit.pairColour(i), sit.ArcEdges[i])
	}
	for _, f := range sit.bystanders() {
		if v.shows(f.At) {
			sit.planBase(v, f, bystanderColour(f))
			v.planName(f, bystanderColour(f), sit.Pair[0].At.Sub(f.At).Dot(v.up))
		}
	}
	larger := 0 // drawn first, in case one figure is over the other
	if sit.Pair[1].Radius() > sit.Pair[0].Radius() {
		larger = 1
	}
	sit.planBase(v, sit.Pair[larger], sit.pairColour(larger))
	sit.planBase(v, sit.Pair[1-larger], sit.pairColour(1-larger))
	v.drawLine(sit.Line, sit.Clear)
	for i, f := range sit.Pair {
		v.planName(f, sit.pairColour(i), float64(2*i-1))
	}
}

// planName goes under the base if side is positive, and otherwise over it.
func (v view) planName(f scene.Figure, colour color.NRGBA, side float64) {
	offset := f.Radius()*v.scale + 15
	if side <= 0 {
		offset = -offset
	}
	v.drawName(f.ID, colour, v.at(f.At).Add(mgl64.Vec2{0, offset}))
}

// planBase draws a Marker hollow, since it hides nothing.
func (sit Situation) planBase(v view, f scene.Figure, colour color.NRGBA) {
	base := disc(v.at(f.At), f.Radius()*v.scale-1)
	if !f.Marker {
		v.fill(mix(paper, colour, 0.75), base)
	}
	v.edge(sit.edgeColour(f, colour), 2, base)
}

func (v view) planArc(f scene.Figure, colour color.NRGBA, withEdge bool) {
	centre, radius := v.at(f.At), f.Radius()*v.scale+26
	if f.Marker || f.AllRound {
		v.fill(faded(colour, 0.25), disc(centre, radius))
		return
	}
	side := scene.Heading(v.at(f.At.Add(f.Facing.Vector().Vec3(0))).Sub(centre)) - 90
	v.fill(faded(colour, 0.25), arc(centre, radius, side, 180))
	if withEdge {
		reach := side.Vector().Mul(float64(v.Rect.Dx()))
		v.dashed(colour, 1.5, centre.Sub(reach), centre.Add(reach))
	}
}
