package scene

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"
)

// Silhouette is one of the rulebook's cylinders.
type Silhouette uint8

// The silhouettes, from a bare base to the largest vehicle.
const (
	S0 Silhouette = iota
	S1
	S2
	S3
	S4
	S5
	S6
	S7
	S8
)

// ProneHeight is the height of any prone figure: that of its base.
const ProneHeight = 3

var silhouettes = [...]struct{ width, height float64 }{
	S0: {25, 3}, S1: {25, 25}, S2: {25, 40},
	S3: {40, 32}, S4: {55, 32}, S5: {40, 45},
	S6: {40, 55}, S7: {55, 67}, S8: {70, 70},
}

// Radius is half the width of the silhouette's base.
func (s Silhouette) Radius() float64 { return silhouettes[s].width / 2 }

// Height is the silhouette's height when standing.
func (s Silhouette) Height() float64 { return silhouettes[s].height }

func (s Silhouette) String() string { return fmt.Sprintf("S%d", uint8(s)) }

// MarshalText writes "S0" to "S8".
func (s Silhouette) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads "S0" to "S8", in either case.
func (s *Silhouette) UnmarshalText(text []byte) error {
	if len(text) != 2 || (text[0] != 'S' && text[0] != 's') || text[1] < '0' || text[1] > '8' {
		return fmt.Errorf("%q is not a silhouette: use S0 to S8", text)
	}
	*s = Silhouette(text[1] - '0')
	return nil
}

// FigureID names a figure, uniquely on its table.
type FigureID string

// Pose is where and how a figure stands.
type Pose struct {
	// At is the centre of the base's underside.
	At     mgl64.Vec3 `json:"at"`
	Facing Degrees    `json:"facing"`
	Prone  bool       `json:"prone,omitzero"`
}

// Figure is an upright cylinder on the table: a Model or a Marker.
type Figure struct {
	ID         FigureID   `json:"id"`
	Silhouette Silhouette `json:"silhouette"`
	Pose
	// Marker figures hide nothing and see all round.
	Marker bool `json:"marker,omitzero"`
	// AllRound lifts the front arc from a Model, as moving does.
	AllRound bool `json:"allRound,omitzero"`
	// Side is for a table's own figures. In a game, sides belong to troopers.
	Side Side `json:"side,omitzero"`
}

// Side is whose a figure is: 1 or 2, or 0 for nobody's.
type Side uint8

// Opposes reports whether two figures are different and not on one side.
func (f Figure) Opposes(other Figure) bool {
	return f.ID != other.ID && (f.Side == 0 || f.Side != other.Side)
}

// Radius is half the width of the figure's base.
func (f Figure) Radius() float64 { return f.Silhouette.Radius() }

// Height is the height of the figure in its present stance.
func (f Figure) Height() float64 {
	if f.Prone {
		return ProneHeight
	}
	return f.Silhouette.Height()
}

// Centre is the middle of the figure's cylinder.
func (f Figure) Centre() mgl64.Vec3 { return f.At.Add(mgl64.Vec3{0, 0, f.Height() / 2}) }

// Bounds is the box round the figure's cylinder.
func (f Figure) Bounds() Box {
	r := f.Radius()
	return Box{Min: f.At.Sub(mgl64.Vec3{r, r, 0}), Max: f.At.Add(mgl64.Vec3{r, r, f.Height()})}
}

// Posed is the same figure standing elsewhere.
func (f Figure) Posed(p Pose) Figure {
	f.Pose = p
	return f
}
