package generate

import (
	"context"
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/maps"
	"firelane/maps/audit"
	"firelane/scene"
)

var seeds = flag.Uint64("seeds", 1, "how many seeds to try at each size")

var (
	densities  = []Density{Normal, Sparse, Dense}
	symmetries = []Symmetry{HalfTurn, Mirror, None}
)

func inches(x, y float64) mgl64.Vec2 { return mgl64.Vec2{x, y}.Mul(scene.Inch) }

func TestTablesPassTheAudit(t *testing.T) {
	for i, size := range []mgl64.Vec2{inches(24, 32), inches(32, 48), inches(48, 48)} {
		for seed := range *seeds {
			o := Options{Seed: seed, Size: size, Density: densities[seed%3], Symmetry: symmetries[(int(seed)/3+i)%3]}
			file, err := Table(t.Context(), o)
			require.NoError(t, err, o)
			table, err := file.Build()
			require.NoError(t, err, o)
			require.Equal(t, size, table.Size)
			report, err := audit.Run(t.Context(), file, table, nil)
			require.NoError(t, err, o)
			require.Empty(t, report.Findings, o)
		}
	}
}

func TestASeedAlwaysGivesItsOwnTable(t *testing.T) {
	table := func(seed uint64) *maps.File {
		file, err := Table(t.Context(), Options{Seed: seed, Size: inches(24, 32)})
		require.NoError(t, err)
		return file
	}
	first := table(7)
	assert.Equal(t, first, table(7))
	assert.NotEqual(t, first.Pieces, table(8).Pieces)
}

func sketch(t *testing.T, o Options, theme theme) *scene.Table {
	pieces, zones := layOut(o, theme, dice{rand.New(rand.NewPCG(o.Seed, 0))})
	table, err := (&maps.File{Size: o.Size, Pieces: pieces, Zones: zones}).Build()
	require.NoError(t, err)
	return table
}

func TestSymmetricHalvesMatchAndStayOnTheTable(t *testing.T) {
	size := inches(40, 48)
	for symmetry, image := range map[Symmetry]func(mgl64.Vec3) mgl64.Vec3{
		Mirror:   func(p mgl64.Vec3) mgl64.Vec3 { return mgl64.Vec3{p.X(), size.Y() - p.Y(), p.Z()} },
		HalfTurn: func(p mgl64.Vec3) mgl64.Vec3 { return size.Sub(p.Vec2()).Vec3(p.Z()) },
	} {
		for i, theme := range themes {
			table := sketch(t, Options{uint64(i), size, Normal, symmetry}, theme)
			whole := scene.Box{Max: size.Vec3(scene.Sky)}
			for _, s := range table.Solids {
				require.Equal(t, whole, whole.Union(s.Bounds))
				if table.Pieces[s.Piece].Name == "the billboard" {
					continue // its poster's bands slant one way
				}
				twin, nearest := image(s.Bounds.Centre()), math.Inf(1)
				for other := range table.Near(scene.BoxAround(twin)) {
					nearest = min(nearest, other.Bounds.Centre().Sub(twin).Len())
				}
				require.Less(t, nearest, 0.2, "%s: %s", symmetry, table.Pieces[s.Piece].Name)
			}
		}
	}
}

// The audit lets pieces run a little way into each other. Generated ones do not do even that.
func TestNoPieceHasACornerInsideAnother(t *testing.T) {
	for seed := range uint64(len(themes)) * *seeds {
		table := sketch(t, Options{seed, inches(32, 48), Dense, symmetries[seed%3]}, themes[int(seed)%len(themes)])
		for _, s := range table.Solids {
			for other := range table.Near(s.Bounds) {
				for _, corner := range s.Vertices {
					outside := slices.ContainsFunc(other.Faces, func(f scene.Face) bool { return f.Distance(corner) > -0.02 })
					if !outside && s.Piece != other.Piece {
						require.Failf(t, "pieces overlap", "seed %d: %s and %s", seed, table.Pieces[s.Piece].Name, table.Pieces[other.Piece].Name)
					}
				}
			}
		}
	}
}

func TestSomeTablesHaveTerrainThatSuitsThemInMidfield(t *testing.T) {
	size, counts := inches(48, 48), map[int]int{}
	for seed := range uint64(3 * len(themes)) {
		theme := themes[int(seed)%len(themes)]
		table := sketch(t, Options{seed, size, Normal, HalfTurn}, theme)
		counts[len(table.Zones)]++
		for _, zone := range table.Zones {
			assert.Contains(t, theme.grounds, zone.Name)
			for _, part := range zone.Solids {
				assert.InDelta(t, size.Y()/2, part.Bounds.Centre().Y(), size.Y()/2-maps.DeploymentZone(size, 1).Max.Y())
			}
		}
	}
	assert.Positive(t, counts[2])
	assert.Equal(t, 3*len(themes), counts[0]+counts[2], "zones come in pairs")
}

func TestDensityAddsPieces(t *testing.T) {
	count := func(d Density) (pieces int) {
		for _, theme := range themes[:3] {
			pieces += len(sketch(t, Options{1, inches(48, 48), d, None}, theme).Pieces)
		}
		return pieces
	}
	assert.IsIncreasing(t, []int{count(Sparse), count(Normal), count(Dense)})
}

func TestBadOptionsAreNamed(t *testing.T) {
	for want, o := range map[string]Options{
		"from 24 to 96 inches":        {Size: inches(48, math.NaN())},
		"twice as wide":               {Size: inches(96, 24)},
		`"thick" is not a density`:    {Density: "thick"},
		`"spiral" is not a symmetry:`: {Symmetry: "spiral"},
	} {
		_, err := Table(t.Context(), o)
		assert.ErrorContains(t, err, want)
	}
}

func TestGeneratingCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := Table(ctx, Options{})
	assert.ErrorIs(t, err, context.Canceled)
}
