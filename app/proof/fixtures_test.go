package proof

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/require"

	"firelane/app/board"
	"firelane/app/windowtest"
	"firelane/input"
	"firelane/los"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

// stage is a screen with nothing but the views on it.
type stage struct {
	*Views
	*windowtest.Driver
	width, height float64
}

func open(t *testing.T) *stage {
	w := windowtest.Open(t)
	s := &stage{Views: New(w.Shell), Driver: w, width: 630, height: 220}
	w.Show(s)
	return s
}

func (s *stage) Update(f *input.Frame) { s.Views.Update(f) }

func (s *stage) Widgets() ui.Widget {
	return ui.At(ui.TopLeft, ui.Panel(s.Widget()).Pad(8, 4).Width(s.width).Height(s.height)).Pad(0, 0)
}

// prove shows what the first figure of a board sees of the second.
func (s *stage) prove(b los.Board) {
	var figures []render.Figure
	for i, f := range b.Figures {
		figures = append(figures, render.Figure{Figure: f, Colour: render.Tint(theme.Sides[min(i, 1)], 1)})
	}
	s.Views.Show(b, figures[0], figures[1], figures[2:], board.ZoneMarks(b.Opaque), b.Evidence(b.Figures[0], b.Figures[1]))
	s.Settle()
}

// pixel is where a pixel of a pane lies in the window.
func (p *pane) pixel(local mgl64.Vec2) mgl64.Vec2 { return local.Sub(p.local(mgl64.Vec2{})) }

// showsTarget reports whether a pixel is the target's orange, however it is lit or ruled.
func showsTarget(picture *image.RGBA, pixel mgl64.Vec2) bool {
	c := picture.RGBAAt(int(pixel.X()), int(pixel.Y()))
	return int(c.R)-int(c.B) > 80
}

// situation lays out a board along the x axis. The viewer starts at the origin.
type situation struct {
	*rand.Rand
	t              *testing.T
	viewer, target scene.Figure
	others         []scene.Figure
	solids         [][]mgl64.Vec3
	smoke          []mgl64.Vec3
}

func newSituation(t *testing.T, seed int) *situation {
	s := &situation{Rand: rand.New(rand.NewPCG(uint64(seed), 4)), t: t}
	s.viewer, s.target = s.figure("Ada", 0, 0), s.figure("Bo", s.between(120, 1000), 0)
	return s
}

func (s *situation) between(low, high float64) float64 { return low + s.Float64()*(high-low) }

func (s *situation) figure(id scene.FigureID, x, y float64) scene.Figure {
	sizes := []scene.Silhouette{scene.S1, scene.S2, scene.S2, scene.S3, scene.S5, scene.S7}
	return scene.Figure{ID: id, Silhouette: sizes[s.IntN(len(sizes))], Pose: scene.Pose{At: mgl64.Vec3{x, y, 0}, Prone: s.IntN(8) == 0}}
}

func (s *situation) block(x0, x1, y0, y1, bottom, top float64) {
	var corners []mgl64.Vec3
	for i := range 8 {
		corners = append(corners, mgl64.Vec3{[]float64{x0, x1}[i&1], []float64{y0, y1}[i>>1&1], []float64{bottom, top}[i>>2]})
	}
	s.solids = append(s.solids, corners)
}

// pierced adds a wall with a window.
func (s *situation) pierced(x, y, z, width, height float64) {
	s.block(x, x+3, -90, y-width/2, 0, 120)
	s.block(x, x+3, y+width/2, 90, 0, 120)
	s.block(x, x+3, y-width/2, y+width/2, 0, z-height/2)
	s.block(x, x+3, y-width/2, y+width/2, z+height/2, 120)
}

// board turns the layout by any angle about the middle of a table. All scenery is painted the target's colour.
func (s *situation) board() los.Board {
	turn, middle := s.between(0, 2*math.Pi), mgl64.Vec3{1200, 1200, 0}
	place := func(p mgl64.Vec3) mgl64.Vec3 { return mgl64.Rotate3DZ(turn).Mul3x1(p).Add(middle) }
	var pieces []scene.Piece
	for _, corners := range s.solids {
		for i := range corners {
			corners[i] = place(corners[i])
		}
		solid, err := scene.Hull(corners)
		require.NoError(s.t, err)
		solid.Finish.Colour = theme.Sides[1]
		pieces = append(pieces, scene.Piece{Name: "wall", Solids: []scene.Solid{solid}})
	}
	b := los.Board{Table: scene.NewTable(middle.Vec2().Mul(2), pieces)}
	for _, f := range append([]scene.Figure{s.viewer, s.target}, s.others...) {
		f.At, f.Facing = place(f.At), scene.Degrees(mgl64.RadToDeg(turn))
		b.Figures = append(b.Figures, f)
	}
	for _, focus := range s.smoke {
		b.Opaque = append(b.Opaque, b.Table.SmokeColumn(place(focus), 120))
	}
	return b
}

var layouts = []struct {
	name string
	lay  func(*situation)
}{
	{"corner", func(s *situation) {
		front := s.target.At.X() - s.target.Radius()
		s.block(front-30, front, -100, s.target.Radius()-s.between(0, 8), 0, 90)
	}},
	{"corner beside the eye", func(s *situation) {
		s.block(s.viewer.Radius(), s.viewer.Radius()+s.between(1, 30), -100, s.viewer.Radius()-s.between(-0.2, 1), 0, 90)
	}},
	{"wall at eye level", func(s *situation) {
		s.block(s.viewer.Radius(), s.viewer.Radius()+1.5, -100, 100, 0, s.viewer.Height()-s.between(0, 0.05))
	}},
	{"parapet", func(s *situation) {
		front, roof := s.target.At.X()-s.target.Radius()-s.between(0, 10), s.between(40, 150)
		s.target.At[2] = roof
		s.block(front-3, front+120, -70, 70, 0, roof)
		s.block(front-3, front, -70, 70, roof, roof+s.target.Height()*s.between(0.3, 0.9))
	}},
	{"windows", func(s *situation) {
		s.viewer.Prone, s.target.Prone = false, false
		for _, share := range []float64{0.35, 0.65} {
			s.pierced(share*s.target.At.X(), s.between(-2, 2), s.between(14, 18), s.between(2, 12), s.between(2, 12))
		}
	}},
	{"slope", func(s *situation) {
		x := s.target.At.X()
		s.solids = append(s.solids, []mgl64.Vec3{
			{0.3 * x, -40, 0}, {0.7 * x, -40, 0}, {0.3 * x, 40, 0}, {0.7 * x, 40, 0}, {x / 2, -40, s.between(50, 90)}, {x / 2, 40, s.between(5, 30)},
		})
	}},
	{"bodies", func(s *situation) {
		x := s.target.At.X()
		s.others = []scene.Figure{s.figure("Cy", 0.45*x, s.between(-25, -5)), s.figure("Di", x-60, s.between(5, 25)), s.figure("Ed", x/2, 0)}
		s.others[2].Marker = true
	}},
	{"steep", func(s *situation) {
		s.viewer.At[2], s.target.At = s.between(120, 300), mgl64.Vec3{s.between(10, 50), s.between(-10, 10), 0}
		s.block(-60, s.viewer.Radius()+s.between(-4, 2), -60, 60, s.viewer.At.Z()-3, s.viewer.At.Z())
		s.block(-60, 90, s.between(0, 12), 70, 80, 83)
		if s.IntN(2) == 0 {
			s.viewer, s.target = s.target, s.viewer
		}
	}},
	{"close", func(s *situation) {
		s.target.At[0] = s.viewer.Radius() + s.target.Radius() + s.between(1, 12)
		s.block(s.viewer.Radius(), s.viewer.Radius()+1, -60, s.between(0, 60), 0, s.viewer.Height()*s.between(0.7, 1.1))
	}},
	{"smoke", func(s *situation) {
		s.target.At[0] = s.between(250, 600)
		s.smoke = []mgl64.Vec3{{s.target.At.X() / 2, s.between(35, 60), 0}}
	}},
	{"eyes sunk in scenery", func(s *situation) {
		s.viewer.Prone = false
		s.block(-50, 0.4*s.target.At.X(), -50, 50, 0, s.viewer.Height()-s.between(0.5, 4))
	}},
}
