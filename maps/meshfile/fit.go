package meshfile

import (
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/maps"
	"firelane/scene"
)

// The scales of the units in which models are drawn.
const (
	Millimetres = 1.0
	Centimetres = 10.0
	Inches      = scene.Inch
	Metres      = 1000.0
	// LifeSize shrinks a model drawn in metres to 1:56, the scale of 28 mm miniatures.
	LifeSize = Metres / 56
)

// stepsPerMillimetre is the grid of an imported piece: finer than any printer, and short to write.
const stepsPerMillimetre = 100

// Axis is one of a model's own axes.
type Axis uint8

// The axes.
const (
	X Axis = iota
	Y
	Z
)

// Fit is how a model is stood on the table.
type Fit struct {
	// Scale is the millimetres that one of the model's units becomes.
	Scale float64
	Up    Axis
	// UpsideDown suits roofs and other parts that are printed on their backs.
	UpsideDown bool
}

// turn takes a direction from the model's axes to the table's, and never mirrors it.
func (f Fit) turn(p mgl64.Vec3) mgl64.Vec3 {
	switch f.Up {
	case X:
		p = mgl64.Vec3{-p[2], p[1], p[0]}
	case Y:
		p = mgl64.Vec3{p[0], -p[2], p[1]}
	case Z:
	}
	if f.UpsideDown {
		p[1], p[2] = -p[1], -p[2]
	}
	return p
}

// custom is how the models of a format are usually drawn.
type custom struct {
	up Axis
	// A model whose longest side is at least large is in millimetres, and one
	// under small is in metres. Between the two, it has the middling scale.
	small, large, middling float64
}

var (
	forPrinting = custom{up: Z, small: 0.5, large: 8, middling: Inches}
	forScreens  = custom{up: Y, small: 0.3, large: 30, middling: LifeSize}
)

// Guess is the likeliest fit, from the model's format and size.
func (m *Model) Guess() Fit {
	const smallest, handy, largest = 1, 100, 48 * scene.Inch
	longest := longestSide(m.bounds.Max.Sub(m.bounds.Min))
	fit := Fit{Scale: m.usual.middling, Up: m.usual.up}
	switch {
	case longest >= m.usual.large:
		fit.Scale = Millimetres
	case longest < m.usual.small:
		fit.Scale = Metres
	}
	if side := longest * fit.Scale; side < smallest || side > largest {
		fit.Scale = handy / longest
	}
	return fit
}

func longestSide(size mgl64.Vec3) float64 { return max(size[0], size[1], size[2]) }

func (m *Model) turnedBounds(fit Fit) scene.Box {
	return scene.BoxAround(fit.turn(m.bounds.Min), fit.turn(m.bounds.Max))
}

// Size is the length, depth and height of the fitted model, in millimetres.
func (m *Model) Size(fit Fit) mgl64.Vec3 {
	box := m.turnedBounds(fit)
	return box.Max.Sub(box.Min).Mul(fit.Scale)
}

// Piece is the fitted model as scenery that needs no other file. Its origin is the centre of its underside.
func (m *Model) Piece(fit Fit) (maps.Piece, error) {
	if !(fit.Scale > 0) {
		return maps.Piece{}, errors.New("the scale must be above zero")
	}
	if side := longestSide(m.Size(fit)); !(side <= maps.MaxLength) {
		return maps.Piece{}, fmt.Errorf("at this scale the model measures %.4g m, which is over the limit of 10 m", side/Metres)
	}
	box := m.turnedBounds(fit)
	origin := box.Min.Add(box.Max).Mul(0.5).Vec2().Vec3(box.Min.Z())
	fitted := mesh{vertices: make([]mgl64.Vec3, len(m.mesh.vertices)), triangles: m.mesh.triangles}
	for i, p := range m.mesh.vertices {
		fitted.vertices[i] = onGrid(fit.turn(p).Sub(origin).Mul(fit.Scale))
	}
	fitted = fitted.welded()
	if len(fitted.triangles) == 0 {
		return maps.Piece{}, errors.New("at this scale the model is too small to see")
	}
	return maps.Piece{Name: m.Name, Meshes: []maps.Mesh{{Vertices: fitted.vertices, Triangles: fitted.triangles}}}, nil
}

func onGrid(p mgl64.Vec3) mgl64.Vec3 {
	for i := range p {
		// Passing through an integer loses the sign of a negative zero.
		p[i] = float64(int(math.Round(p[i]*stepsPerMillimetre))) / stepsPerMillimetre
	}
	return p
}
