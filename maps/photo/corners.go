package photo

import (
	"errors"

	"github.com/go-gl/mathgl/mgl64"
)

// Corners are a table's far left, far right, near right and near left corners in a
// photograph, whose own top left is (0, 0) and bottom right (1, 1). They may lie outside it.
type Corners [4]mgl64.Vec2

// Usual is about where a table lies in a photograph taken from a player's place.
func Usual() Corners { return Corners{{0.25, 0.2}, {0.75, 0.2}, {0.9, 0.85}, {0.1, 0.85}} }

// Turned gives each corner's name to the next, which turns the picture on the mat by a quarter.
func (c Corners) Turned() Corners { return Corners{c[1], c[2], c[3], c[0]} }

// Check says why the corners cannot be those of a table seen from above, if they cannot.
func (c Corners) Check() error {
	// leastTurn is twice the area of the slimmest triangle that three corners may make.
	const leastTurn = 0.004
	clockwise := 0
	for i, p := range c {
		in, out := p.Sub(c[(i+3)%4]), c[(i+1)%4].Sub(p)
		switch turn := in.X()*out.Y() - in.Y()*out.X(); {
		case turn > leastTurn:
			clockwise++
		case turn > -leastTurn:
			return errors.New("three of the corners are almost in a line")
		}
	}
	switch clockwise {
	case len(c):
		return nil
	case 0:
		return errors.New("left and right are swapped, which would mirror the table")
	}
	return errors.New("the table's edges cross or bend inwards")
}

// homography carries the unit square on to the corners, as a camera would.
func (c Corners) homography() mgl64.Mat3 {
	square := Corners{{0, 0}, {1, 0}, {1, 1}, {0, 1}}
	return c.basis().Mul3(square.basis().Inv())
}

// basis carries the three axes of projective space, and their sum, on to the corners.
func (c Corners) basis() mgl64.Mat3 {
	three := mgl64.Mat3FromCols(c[0].Vec3(1), c[1].Vec3(1), c[2].Vec3(1))
	return three.Mul3(mgl64.Diag3(three.Inv().Mul3x1(c[3].Vec3(1))))
}
