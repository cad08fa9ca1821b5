// Package generate lays out tables at random.
package generate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/maps"
	"firelane/maps/audit"
	"firelane/maps/kit"
	"firelane/scene"
)

// The shortest and longest side of a generated table.
const (
	LeastSide = 24 * scene.Inch
	MostSide  = 96 * scene.Inch
)

// attempts is how many layouts are tried before giving up.
const attempts = 40

// Density is how much scenery a table has.
type Density string

// The densities.
const (
	Sparse Density = "sparse"
	Normal Density = "normal"
	Dense  Density = "dense"
)

// crowding scales the number of pieces.
var crowding = map[Density]float64{Sparse: 0.78, Normal: 1, Dense: 1.3}

// Symmetry is how one player's half of a table follows from the other's. Colours differ whatever it is.
type Symmetry string

// The symmetries.
const (
	None     Symmetry = "none"
	Mirror   Symmetry = "mirror"
	HalfTurn Symmetry = "half-turn"
)

// Options says which table to make. Left at zero, it is 48 by 48 inches, Normal and HalfTurn.
type Options struct {
	Seed uint64
	// Size is in millimetres. The deployment zones lie along y = 0 and the edge opposite.
	Size     mgl64.Vec2
	Density  Density
	Symmetry Symmetry
}

// Table makes a table in which the audit finds nothing to mend. Equal options give equal tables.
func Table(ctx context.Context, o Options) (*maps.File, error) {
	o.Size = cmp.Or(o.Size, mgl64.Vec2{48 * scene.Inch, 48 * scene.Inch})
	o.Density, o.Symmetry = cmp.Or(o.Density, Normal), cmp.Or(o.Symmetry, HalfTurn)
	if err := o.check(); err != nil {
		return nil, err
	}
	random := dice{rand.New(rand.NewPCG(o.Seed, 0))}
	theme := pick(random, themes...)
	name := pick(random, placeNames...) + " " + pick(random, theme.places...)
	for range attempts {
		file := &maps.File{Name: name, Note: theme.note, Size: o.Size, Mat: kit.Mat(theme.mat)}
		file.Pieces, file.Zones = layOut(o, theme, random)
		table, err := file.Build()
		if err != nil {
			return nil, err
		}
		report, err := audit.Run(ctx, file, table, nil)
		if err != nil {
			return nil, err
		}
		if len(report.Findings) == 0 {
			return file, nil
		}
	}
	return nil, fmt.Errorf("none of %d layouts passed the audit: try another seed, size or density", attempts)
}

func (o Options) check() error {
	fits := func(side float64) bool { return LeastSide-scene.Grain <= side && side <= MostSide+scene.Grain }
	switch {
	case !fits(o.Size.X()) || !fits(o.Size.Y()):
		return fmt.Errorf("each side of a generated table must be from %.0f to %.0f inches", LeastSide/scene.Inch, MostSide/scene.Inch)
	case o.Size.X() > 2*o.Size.Y()+scene.Grain:
		return errors.New("a generated table can be at most twice as wide as it is deep")
	case crowding[o.Density] == 0:
		return fmt.Errorf("%.40q is not a density: use %s, %s or %s", o.Density, Sparse, Normal, Dense)
	case !slices.Contains([]Symmetry{None, Mirror, HalfTurn}, o.Symmetry):
		return fmt.Errorf("%.40q is not a symmetry: use %s, %s or %s", o.Symmetry, None, Mirror, HalfTurn)
	}
	return nil
}
