package mission

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Sized is a value that may differ with the size of the game. Each key is the
// points from which its value holds, and the lowest also serves smaller games.
type Sized[T any] map[int]T

// For is the value in a game of so many points, or the zero value if none is given.
func (s Sized[T]) For(points int) (value T) {
	for i, from := range slices.Sorted(maps.Keys(s)) {
		if i == 0 || from <= points {
			value = s[from]
		}
	}
	return value
}

// MarshalJSONTo writes a value that is the same at every size by itself.
func (s Sized[T]) MarshalJSONTo(enc *jsontext.Encoder) error {
	if value, always := s[0]; always && len(s) == 1 {
		return json.MarshalEncode(enc, value)
	}
	return json.MarshalEncode(enc, map[int]T(s), json.Deterministic(true))
}

// UnmarshalJSONFrom reads one value, or an object of values by points.
func (s *Sized[T]) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	if dec.PeekKind() == '{' {
		return json.UnmarshalDecode(dec, (*map[int]T)(s))
	}
	var value T
	err := json.UnmarshalDecode(dec, &value)
	*s = Sized[T]{0: value}
	return err
}

// Anchor is a line of the table to measure from. The empty one is its centre.
type Anchor string

// The table's edges, and the fronts of its Deployment Zones.
const (
	West      Anchor = "west"
	East      Anchor = "east"
	South     Anchor = "south"
	North     Anchor = "north"
	SouthZone Anchor = "south zone"
	NorthZone Anchor = "north zone"
)

// Coordinate is inches to the east or the north of an anchor.
type Coordinate struct {
	From   Anchor
	Inches float64
}

// mostInches is past the edge of any table.
const mostInches = 400

var anchored = regexp.MustCompile(`^(west|east|south zone|north zone|south|north) *(?:([+-]) *(\d*\.?\d+))?$`)

// MarshalJSONTo writes 6 or "west+8".
func (c Coordinate) MarshalJSONTo(enc *jsontext.Encoder) error {
	switch {
	case c.From == "":
		return enc.WriteToken(jsontext.Float(c.Inches))
	case c.Inches == 0:
		return enc.WriteToken(jsontext.String(string(c.From)))
	case c.Inches < 0:
		return enc.WriteToken(jsontext.String(string(c.From) + strconv.FormatFloat(c.Inches, 'f', -1, 64)))
	}
	return enc.WriteToken(jsontext.String(string(c.From) + "+" + strconv.FormatFloat(c.Inches, 'f', -1, 64)))
}

// UnmarshalJSONFrom reads what MarshalJSONTo writes.
func (c *Coordinate) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	token, err := dec.ReadToken()
	if err != nil {
		return err
	}
	text := token.String()
	if parts := anchored.FindStringSubmatch(text); parts != nil {
		c.From, text = Anchor(parts[1]), parts[2]+"0"+parts[3]
	} else if token.Kind() != '0' {
		return errors.New(`a position is inches from the centre, such as -6, or from a line, such as "west+8" or "north zone"`)
	}
	if c.Inches, err = strconv.ParseFloat(text, 64); err != nil || math.Abs(c.Inches) > mostInches {
		return fmt.Errorf("a position is at most %d inches away", mostInches)
	}
	return nil
}
