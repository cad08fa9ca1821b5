package render

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/maps"
	"firelane/render/theme"
	"firelane/scene"
)

// studio is a view and an image for it to draw on.
type studio struct {
	*View
	screen *ebiten.Image
}

func newStudio(tb testing.TB, size image.Point) studio {
	needWindow(tb)
	view, err := NewView()
	require.NoError(tb, err)
	return studio{view, ebiten.NewImage(size.X, size.Y)}
}

func (s studio) shoot(cam Camera, pic Picture) *image.RGBA {
	s.Draw(s.screen, s.screen.Bounds(), cam, pic, Options{})
	return pixelsOf(s.screen)
}

func pixelsOf(img *ebiten.Image) *image.RGBA {
	pixels := image.NewRGBA(img.Bounds())
	img.ReadPixels(pixels.Pix)
	return pixels
}

var (
	smallSize = image.Pt(320, 200)
	red       = color.NRGBA{255, 0, 0, 255}
)

func TestShadersCompile(t *testing.T) {
	_, err := NewView()
	assert.NoError(t, err)
}

// strayPixels counts those whose surface differs in finish from what a ray cast meets first, and those compared.
func strayPixels(s studio, cam Camera, pic Picture) (stray, compared int) {
	s.shoot(cam, pic)
	surfaces := pixelsOf(s.scenery.surfaces.Image)
	for y := 0; y < surfaces.Rect.Dy(); y += 3 {
		for x := 0; x < surfaces.Rect.Dx(); x += 3 {
			origin, direction := cam.Ray(mgl64.Vec2{float64(x) + 0.5, float64(y) + 0.5}, surfaces.Rect)
			hit, met := pic.Table.Cast(origin, direction, cmp.Or(pic.Ceiling, math.Inf(1)))
			// Level faces at the ceiling all share one plane.
			if !met || hit.At.Z() < 0.1 || hit.Distance < 2*nearDepth || math.Abs(hit.At.Z()-pic.Ceiling) < 0.01 {
				continue
			}
			texel := surfaces.RGBAAt(x, y)
			if s.scenery.model.Palette[int(texel.B)<<8|int(texel.A)] != finishOf(pic.Table.Pieces[hit.Piece]) {
				stray++
			}
			compared++
		}
	}
	return stray, compared
}

func finishOf(piece scene.Piece) scene.Finish {
	if len(piece.Meshes) > 0 {
		return piece.Meshes[0].Finish
	}
	return piece.Solids[0].Finish
}

func TestOcclusionAgreesWithRayCasting(t *testing.T) {
	s := newStudio(t, smallSize)
	mesh := dunes(30)
	mesh.Meshes[0].Finish.Colour = color.RGBA{1, 2, 3, 255}
	table := scene.NewTable(tableSize, append(jumble(t, 300), mesh))
	for name, view := range map[string]struct {
		Camera
		ceiling float64
	}{
		"overview":     {Camera: overview},
		"top":          {Camera: Camera{Target: overview.Target, Pitch: math.Pi / 2, Distance: 1500}},
		"grazing":      {Camera: Camera{Target: mgl64.Vec3{600, 600, 30}, Yaw: 2, Pitch: 0.03, Distance: 900}},
		"among solids": {Camera: Camera{Target: mgl64.Vec3{700, 500, 40}, Yaw: 4, Pitch: 0.1, Distance: 30}},
		"under a mesh": {Camera: Camera{Target: mgl64.Vec3{150, 150, 60}, Yaw: -0.8, Pitch: -0.4, Distance: 130}},
		"cut away":     {Camera{Target: overview.Target, Yaw: 1, Pitch: 0.6, Distance: 900}, 55},
	} {
		t.Run(name, func(t *testing.T) {
			stray, compared := strayPixels(s, view.Camera, Picture{Table: table, Ceiling: view.ceiling})
			t.Logf("%d of %d pixels differ", stray, compared)
			assert.Greater(t, compared, 2000)
			assert.LessOrEqual(t, stray, compared/400)
		})
	}
}

func TestLargestTableIsDrawnWhole(t *testing.T) {
	s := newStudio(t, smallSize)
	var pieces []scene.Piece
	for i := range 20_000 {
		pieces = append(pieces, block(t, mgl64.Vec3{float64(i%142) * 8.5, float64(i/142) * 8.5, 0}, mgl64.Vec3{7, 7, 10}, 0))
		pieces[i].Solids[0].Finish.Colour = color.RGBA{byte(i), byte(i >> 8), 0, 255}
	}
	stray, compared := strayPixels(s, overview, Picture{Table: scene.NewTable(tableSize, pieces)})
	assert.Greater(t, compared, 2000)
	assert.LessOrEqual(t, stray, compared/100)
}

// differences counts the pixels that differ by more than the eye would notice.
func differences(a, b *image.RGBA) (count int) {
	for i := 0; i < len(a.Pix); i += 4 {
		if math.Abs(float64(a.Pix[i+1])-float64(b.Pix[i+1])) > 12 {
			count++
		}
	}
	return count
}

func TestJointsDoNotShow(t *testing.T) {
	s := newStudio(t, smallSize)
	wall := func(columns, rows int) Picture {
		var pieces []scene.Piece
		size := mgl64.Vec3{240 / float64(columns), 6, 120 / float64(rows)}
		for i := range columns * rows {
			at := mgl64.Vec3{480 + size.X()*(float64(i%columns)+0.5), 600, size.Z() * float64(i/columns)}
			pieces = append(pieces, block(t, at, size, 0))
			pieces[i].Solids[0].Finish = scene.Finish{Colour: color.RGBA{220, 210, 190, 255}, Material: scene.Plaster}
		}
		return Picture{Table: scene.NewTable(tableSize, pieces)}
	}
	for _, yaw := range []float64{0, 0.7, 2.6} {
		cam := Camera{Target: mgl64.Vec3{600, 600, 60}, Yaw: yaw, Pitch: 0.5, Distance: 400}
		assert.LessOrEqual(t, differences(s.shoot(cam, wall(1, 1)), s.shoot(cam, wall(6, 4))), 10, "yaw %v", yaw)
	}
}

func TestSceneryHidesWhatIsBehindIt(t *testing.T) {
	s := newStudio(t, smallSize)
	wall := block(t, mgl64.Vec3{600, 600, 0}, mgl64.Vec3{400, 4, 200}, 0)
	wall.Solids[0].Finish.Colour = color.RGBA{60, 60, 60, 255}
	table := scene.NewTable(tableSize, []scene.Piece{wall})
	at := mgl64.Vec3{600, 540, 0}
	figure := []Figure{{Figure: scene.Figure{Silhouette: scene.S2, Pose: scene.Pose{At: at}}, Colour: red}}
	west, east := at.Add(mgl64.Vec3{-40, -20, 0}), at.Add(mgl64.Vec3{40, -20, 0})

	// redness is how much redder a picture is at the point than the bare table.
	redness := func(yaw float64, pic Picture) int {
		cam := Camera{Target: at.Add(mgl64.Vec3{0, 0, 0.1}), Yaw: yaw, Pitch: 0.9, Distance: 500}
		pic.Table = table
		bare, marked := s.shoot(cam, Picture{Table: table}).RGBAAt(160, 100), s.shoot(cam, pic).RGBAAt(160, 100)
		return int(marked.R) - int(marked.G) - int(bare.R) + int(bare.G)
	}
	for name, test := range map[string]struct {
		Picture
		showsFaintly bool
	}{
		"figure": {Picture{Figures: figure}, true},
		"line":   {Picture{Overlay: Overlay{Lines: []Line{{Points: []mgl64.Vec3{{560, 540, 0}, {640, 540, 0}}, Colour: red, Width: 4}}}}, true},
		"area":   {Picture{Overlay: Overlay{Areas: []Area{{[][3]mgl64.Vec3{{west, east, {600, 580, 0}}}, red}}}}, false},
		"volume": {Picture{Overlay: Overlay{Volumes: []Volume{{Triangles: Sphere(at, 40), Colour: red}}}}, false},
		"smoke":  {Picture{Overlay: Overlay{Volumes: []Volume{{Cylinder(at, 55, 150), red, true}}}}, false},
	} {
		t.Run(name, func(t *testing.T) {
			open, hidden := redness(0, test.Picture), redness(math.Pi, test.Picture)
			assert.Greater(t, open, 150)
			assert.Less(t, hidden, open/2)
			assert.Equal(t, test.showsFaintly, hidden > 10)
		})
	}
}

// skirmish is the default table with something of every kind on it.
func skirmish(tb testing.TB) Picture {
	table, err := maps.Shipped()[0].Build()
	require.NoError(tb, err)
	pic := Picture{Table: table, Zones: []Zone{{Max: mgl64.Vec2{table.Size.X(), 300}, Colour: red}}}
	for i := range 20 {
		f := scene.Figure{Silhouette: scene.S2, Pose: scene.Pose{At: mgl64.Vec3{100 + 50*float64(i), 40 + 1130*float64(i%2), 0}}}
		pic.Figures = append(pic.Figures, Figure{f, Tint(theme.Sides[i%2], 1), i % 2})
		pic.Labels = append(pic.Labels, Label{At: f.Centre(), Text: "Trooper", Icons: []theme.Icon{theme.IconStar}})
	}
	pic.Add(Overlay{
		Ghosts:  []Figure{{scene.Figure{Silhouette: scene.S7, Pose: scene.Pose{At: mgl64.Vec3{600, 600, 200}}}, red, 0}},
		Lines:   []Line{{Points: []mgl64.Vec3{{0, 0, 0}, {600, 600, 200}}, Colour: red, Arrow: true}},
		Areas:   []Area{{[][3]mgl64.Vec3{{{0, 0, 0}, {400, 0, 0}, {0, 400, 0}}}, Tint(red, 0.3)}},
		Rings:   []Ring{{At: overview.Target, Radius: 200, Colour: red, Dashed: true}},
		Volumes: []Volume{{Triangles: Sphere(overview.Target, 60), Colour: Tint(red, 0.3)}},
		Lit:     []scene.PieceID{0},
	})
	return pic
}

func TestCachedLayersFollowEveryChange(t *testing.T) {
	s, fresh := newStudio(t, smallSize), newStudio(t, smallSize)
	cam, pic := overview, skirmish(t)
	before := s.shoot(cam, pic)
	for i, change := range []func(){
		func() { pic.Labels[0].Text = "Sniper" },
		func() { pic.Lines[0].Points[1][0] += 100 },
		func() { pic.Rings[0].Radius += 50 },
		func() { pic.Ghosts[0].Prone = true },
		func() { pic.Volumes[0].Soft = true },
		func() { pic.Areas[0].Triangles[0][1][0] += 200 },
		func() { pic.Lit[0]++ },
		func() { pic.Figures[0].At[0] -= 60 },
		func() { pic.Zones[0].Max[1] += 100 },
		func() { pic.Overlay = Overlay{} },
		func() { pic.Ceiling = 30 },
		func() { cam.Yaw++ },
		func() { pic.Table = scene.NewTable(tableSize, nil) },
	} {
		change()
		fresh.Draw(fresh.screen, image.Rect(0, 0, 8, 8), Camera{Distance: 1}, Picture{Table: scene.NewTable(tableSize, nil)}, Options{})
		after := s.shoot(cam, pic)
		assert.Positive(t, differences(before, after), "change %d", i)
		assert.Zero(t, differences(fresh.shoot(cam, pic), after), "change %d", i)
		before = after
	}
}

func TestDrawKeepsToItsViewport(t *testing.T) {
	s := newStudio(t, smallSize)
	viewport := image.Rect(40, 30, 240, 180)
	s.pace.step = len(movingResolutions) - 1
	s.Draw(s.screen, viewport, overview, skirmish(t), Options{Scale: 2, Moving: true})
	pixels, drawn := pixelsOf(s.screen), image.Rectangle{}
	for i := 3; i < len(pixels.Pix); i += 4 {
		if pixels.Pix[i] > 0 {
			require.EqualValues(t, 0xff, pixels.Pix[i])
			drawn = drawn.Union(pixelAt(float64(i/4%smallSize.X), float64(i/4/smallSize.X)))
		}
	}
	assert.Equal(t, viewport, drawn)
}

func BenchmarkDraw(b *testing.B) {
	s, cam, pic := newStudio(b, testSize), overview, skirmish(b)
	corner := within(s.screen, image.Rect(0, 0, 1, 1))
	run := func(name string, opts Options, change func()) {
		b.Run(name, func(b *testing.B) {
			frame := func() {
				change()
				s.Draw(s.screen, s.screen.Bounds(), cam, pic, opts)
				pixelsOf(corner) // waits for the driver
			}
			for range 8 {
				frame()
			}
			for b.Loop() {
				frame()
			}
		})
	}
	run("unchanged", Options{}, func() {})
	run("line", Options{}, func() { pic.Lines[0].Points[0][0]++ })
	run("area", Options{}, func() { pic.Areas[0].Triangles[0][0][0]++ })
	run("figure", Options{}, func() { pic.Figures[0].Facing++ })
	run("camera moving", Options{Moving: true}, func() { cam.Yaw += 0.001 })
	run("camera at rest", Options{}, func() { cam.Yaw += 0.001 })
}
