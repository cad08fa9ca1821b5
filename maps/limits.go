package maps

import (
	"fmt"
	"math"
	"strings"
	"unicode"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/go-json-experiment/json/jsontext"

	"firelane/maps/jsonfile"
	"firelane/maps/kit"
)

// The most that a table may hold.
const (
	MaxSolids    = 20_000
	MaxFigures   = 200
	MaxTriangles = 2_000_000 // in one mesh
	MaxLength    = 10_000    // millimetres, for any coordinate or size
)

var (
	errPieces    = fmt.Errorf("the table is over the limit of %d pieces", MaxSolids)
	errSolids    = fmt.Errorf("the table is over the limit of %d solids", MaxSolids)
	errFigures   = fmt.Errorf("the table is over the limit of %d figures", MaxFigures)
	errTriangles = fmt.Errorf("a mesh is over the limit of %d triangles", MaxTriangles)
)

// Pieces is a list that stops being read at its limit.
type Pieces []Piece

// UnmarshalJSONFrom reads the list.
func (p *Pieces) UnmarshalJSONFrom(dec *jsontext.Decoder) (err error) {
	*p, err = jsonfile.List[Piece](dec, MaxSolids, errPieces)
	return err
}

// Solids is a list that stops being read at its limit.
type Solids []kit.Solid

// UnmarshalJSONFrom reads the list.
func (s *Solids) UnmarshalJSONFrom(dec *jsontext.Decoder) (err error) {
	*s, err = jsonfile.List[kit.Solid](dec, MaxSolids, errSolids)
	return err
}

// Triangles is a list that stops being read at its limit.
type Triangles [][3]int32

// UnmarshalJSONFrom reads the list.
func (t *Triangles) UnmarshalJSONFrom(dec *jsontext.Decoder) (err error) {
	*t, err = jsonfile.List[[3]int32](dec, MaxTriangles, errTriangles)
	return err
}

func checkLengths(key string, lengths ...float64) error {
	for _, length := range lengths {
		if !(math.Abs(length) <= MaxLength) {
			return fmt.Errorf("%q has %v, but a length must be finite and within the limit of 10 m (%d mm)", key, length, MaxLength)
		}
	}
	return nil
}

func checkPoints[P mgl64.Vec2 | mgl64.Vec3](key string, points ...P) error {
	for _, p := range points {
		for i := range len(p) {
			if err := checkLengths(key, p[i]); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkName keeps out of labels and terminals whatever is not one line of text.
func checkName(key, name string) error {
	if strings.ContainsFunc(name, unicode.IsControl) {
		return fmt.Errorf("%q has %.40q, but it must not hold tabs, line breaks or other control characters", key, name)
	}
	return nil
}

func checkAngle(key string, degrees float64) error {
	if !(math.Abs(degrees) <= MaxLength) {
		return fmt.Errorf("%q has %v, but an angle must be finite and within %d degrees", key, degrees, MaxLength)
	}
	return nil
}
