package card

import (
	"flag"
	"image"
	"image/color"
	"image/png"
	"os"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/require"

	"firelane/los"
	"firelane/scene"
)

var manual = flag.String("manual", "", "write the manual's picture of the definition to this file")

// TestTheManualsPicture checks that the situation in the picture shows what its captions say.
func TestTheManualsPicture(t *testing.T) {
	board, viewer, target := ruin(t)
	evidence := board.Evidence(viewer, target)
	require.True(t, evidence.Verdict.LoF)
	require.Len(t, evidence.Outlook.Hidden, 1)
	o := evidence.Outlook
	o.Square.Side = 3 // about the centre of the largest
	require.Greater(t, evidence.Outlook.Square.Side, o.Square.Side)

	s := sheet{image.NewRGBA(image.Rect(0, 0, 1200, 560))}
	s.clear()
	drawSituation(s, board.Table, viewer, o)
	drawPlane(s, o)
	if *manual != "" {
		file, err := os.Create(*manual)
		require.NoError(t, err)
		require.NoError(t, png.Encode(file, s.RGBA))
		require.NoError(t, file.Close())
	}
}

// ruin has a broken wall between two S2 figures.
func ruin(t *testing.T) (board los.Board, viewer, target scene.Figure) {
	var corners []mgl64.Vec3
	for _, p := range []mgl64.Vec2{{80, 0}, {126, 0}, {126, 47}, {108, 47}, {94, 22}, {80, 18}} {
		corners = append(corners, mgl64.Vec3{166, p.X(), p.Y()}, mgl64.Vec3{170, p.X(), p.Y()})
	}
	wall, err := scene.Hull(corners)
	require.NoError(t, err)
	viewer = scene.Figure{ID: "viewer", Silhouette: scene.S2, Pose: scene.Pose{At: mgl64.Vec3{80, 100, 0}}}
	target = scene.Figure{ID: "target", Silhouette: scene.S2, Pose: scene.Pose{At: mgl64.Vec3{226, 103, 0}}}
	return los.Board{Table: scene.NewTable(mgl64.Vec2{300, 200}, []scene.Piece{{Solids: []scene.Solid{wall}}})}, viewer, target
}

var (
	heading = lettering{size: 20, colour: ink, bold: true}
	caption = lettering{size: 16, colour: ink, anchor: 0.5}
	note    = lettering{size: 15, colour: pencil}

	// The situation is seen from behind the viewer's right shoulder.
	towards = mgl64.Vec3{-0.62, -0.72, 0.31}.Normalize()
	right   = mgl64.Vec3{0, 0, 1}.Cross(towards).Normalize()
)

func sketch(p mgl64.Vec3) mgl64.Vec2 {
	p = p.Sub(mgl64.Vec3{155, 100, 20}).Mul(4.3)
	return mgl64.Vec2{385 + p.Dot(right), 318 - p.Dot(towards.Cross(right))}
}

func (s sheet) label(text string, of mgl64.Vec2, dx, dy float64) {
	end := of.Add(mgl64.Vec2{dx, dy})
	s.line(pencil, 1, of, end)
	s.write(caption, end.Add(mgl64.Vec2{0, 5 + 12*mgl64.Clamp(dy, -1, 1)}), text)
}

func drawSituation(s sheet, table *scene.Table, viewer scene.Figure, o los.Outlook) {
	s.write(heading, mgl64.Vec2{28, 42}, "From some point of the viewer…")
	s.write(note, mgl64.Vec2{28, 66}, "The measuring plane runs through the target's centre and faces the eye.")
	project := projection(func(p mgl64.Vec2) mgl64.Vec2 { return sketch(o.OnTable(p)) })
	plane := project.shapes(los.Polygon{{-27, -27}, {27, -27}, {27, 28}, {-27, 28}})[0]
	s.fill(panel, plane)
	s.edge(pencil, 1, plane)
	s.drawOutlook(o, project, func() {})
	drawSolid(s, table.Solids[0], color.NRGBA{0xb8, 0xa2, 0x80, 0xff})
	drawFigure(s, viewer)

	eye, square := sketch(o.Eye), project.shapes(o.Square.Polygon())[0]
	for _, corner := range square {
		s.line(faded(proof, 0.55), 1, eye, corner)
	}
	s.fill(proof, disc(eye, 5))
	s.label("The eye", eye.Add(mgl64.Vec2{0, -7}), 0, -60)
	s.label("The viewer", sketch(viewer.At.Add(mgl64.Vec3{0, 0, 3})), 0, 48)
	s.label("A blocker", sketch(mgl64.Vec3{166, 92, 8}), 0, 80)
	s.label("The measuring plane", project(mgl64.Vec2{0, 26}), 0, -42)
	s.label("The target's outline", project(mgl64.Vec2{12.3, -15}), 10, 120)
}

func drawSolid(s sheet, solid *scene.Solid, colour color.NRGBA) {
	for _, face := range solid.Faces {
		if face.Normal.Dot(towards) <= 0 {
			continue
		}
		var corners shape
		for _, c := range face.Corners {
			corners = append(corners, sketch(solid.Vertices[c]))
		}
		light := func(v uint8) uint8 {
			return uint8(float64(v) * (0.8 + 0.2*face.Normal.Dot(mgl64.Vec3{-0.5, 0.1, 0.8})))
		}
		lit := color.NRGBA{light(colour.R), light(colour.G), light(colour.B), colour.A}
		s.fill(lit, corners)
		s.edge(lit, 1, corners)
	}
}

func drawFigure(s sheet, f scene.Figure) {
	var footprint []mgl64.Vec2
	for turn := scene.Degrees(0); turn < 360; turn += 6 {
		footprint = append(footprint, f.At.Vec2().Add(turn.Vector().Mul(f.Radius())))
	}
	var body scene.Solid
	body.Extrude(footprint, f.At.Z(), f.At.Z()+f.Height())
	drawSolid(s, &body, color.NRGBA{0x7d, 0xb4, 0xff, 0xff})
}

func drawPlane(s sheet, o los.Outlook) {
	s.write(heading, mgl64.Vec2{770, 42}, "…a 3 × 3 mm square must be in sight")
	s.write(note, mgl64.Vec2{770, 66}, "The same plane, as the eye sees it.")
	g := DrawOutlook(s.part(image.Rect(770, 84, 1172, 536)).RGBA, o)
	named := lettering{size: 16, colour: ink, bold: true, anchor: 0.5}
	s.write(named, g.Pixel(mgl64.Vec2{-2, -10}), "Hidden")
	s.write(named, g.Pixel(mgl64.Vec2{2.5, 16.5}), "Visible")
	named.colour, named.anchor = proof, 0
	beside := g.Pixel(mgl64.Vec2{13.4, o.Square.Centre.Y()})
	s.line(proof, 1, g.Pixel(o.Square.Centre.Add(mgl64.Vec2{1.5, 0})), beside)
	s.write(named, beside.Add(mgl64.Vec2{4, 5}), "3 × 3 mm")
}
