package maps_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"firelane/maps"
	"firelane/maps/kit"
	"firelane/scene"
	_ "firelane/scene/seeded"
)

// apart reports whether a face of either solid has the other wholly outside it.
func apart(a, b *scene.Solid) bool {
	const rounding = 0.02 // a hull's corners move on to the grain, which tilts its narrow faces
	shuts := func(a, b *scene.Solid) bool {
		for _, face := range a.Faces {
			nearest := math.Inf(1)
			for _, v := range b.Vertices {
				nearest = min(nearest, face.Distance(v))
			}
			if nearest > -rounding {
				return true
			}
		}
		return false
	}
	return shuts(a, b) || shuts(b, a)
}

func requireNoOverlap(t require.TestingT, table *scene.Table) {
	for _, a := range table.Solids {
		for b := range table.Near(a.Bounds) {
			if a != b && !apart(a, b) {
				require.Failf(t, "solids overlap", "%s %v and %s %v", table.Pieces[a.Piece].Name, a.Bounds, table.Pieces[b.Piece].Name, b.Bounds)
			}
		}
	}
}

func filled(table *scene.Table, p mgl64.Vec3) bool {
	for range table.Near(scene.BoxAround(p)) {
		return true
	}
	return false
}

func buildSpec(spec kit.Spec, turn scene.Degrees) (*scene.Table, error) {
	return (&maps.File{Pieces: maps.Pieces{{At: mgl64.Vec3{300, 300, 0}, Turn: turn, Spec: spec}}}).Build()
}

func TestEveryKindAtAnySizeIsPaintedAndFreeOfOverlap(t *testing.T) {
	for _, kind := range kit.Kinds() {
		_, err := buildSpec(kit.Spec{Kind: kind}, 0)
		require.NoError(t, err, "%s at its usual size", kind)
		rapid.Check(t, func(t *rapid.T) {
			length := rapid.Float64Range(1, 400)
			spec := kit.Spec{Kind: kind, Size: mgl64.Vec3{length.Draw(t, "x"), length.Draw(t, "y"), length.Draw(t, "z")}}
			table, err := buildSpec(spec, scene.Degrees(rapid.IntRange(0, 359).Draw(t, "turn")))
			if err != nil {
				require.ErrorContains(t, err, "must be at least")
				return
			}
			requireNoOverlap(t, table)
			for _, s := range table.Solids {
				require.NotZero(t, s.Finish.Colour)
			}
		})
	}
}

func TestAnyPlanIsRefusedOrFreeOfOverlap(t *testing.T) {
	features := rapid.Custom(func(t *rapid.T) kit.Feature {
		return kit.Feature{
			Kind:   rapid.SampledFrom([]kit.FeatureKind{kit.Door, kit.Window, kit.Gap, kit.Canopy, kit.Balcony}).Draw(t, "kind"),
			Side:   rapid.SampledFrom([]kit.Side{kit.South, kit.East}).Draw(t, "side"),
			Storey: rapid.IntRange(0, 1).Draw(t, "storey"),
			Along:  rapid.Float64Range(-70, 70).Draw(t, "along"),
			Width:  rapid.Float64Range(10, 60).Draw(t, "width"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		plan := &kit.Plan{Storeys: 2, Parapet: 20, Features: rapid.SliceOfN(features, 1, 4).Draw(t, "features")}
		table, err := buildSpec(kit.Spec{Kind: kit.Building, Size: mgl64.Vec3{200, 180, rapid.Float64Range(100, 200).Draw(t, "height")}, Plan: plan}, 0)
		if err != nil {
			require.ErrorContains(t, err, "piece 1: feature ")
			return
		}
		requireNoOverlap(t, table)
	})
}

func TestAnyBuildingCanBeFurnishedAndItsStyleReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		style := kit.Style{
			Storeys: rapid.IntRange(1, 3).Draw(t, "storeys"), Parapet: rapid.Bool().Draw(t, "parapet"),
			OpenRoof: rapid.Bool().Draw(t, "open"), Wide: rapid.Bool().Draw(t, "wide"),
		}
		extra := rapid.Float64Range(0, 500)
		size := kit.Building.Least().Add(mgl64.Vec3{extra.Draw(t, "x"), extra.Draw(t, "y"), extra.Draw(t, "z")})
		plan := kit.Furnished(size, style)
		table, err := buildSpec(kit.Spec{Kind: kit.Building, Size: size, Plan: plan}, 0)
		require.NoError(t, err)
		requireNoOverlap(t, table)
		if size.X() >= 50 && size.Z() >= 150 {
			require.Equal(t, style, plan.Style())
		}
		require.Equal(t, !style.OpenRoof, filled(table, mgl64.Vec3{300, 300, size.Z() - 1}))
	})
}

func TestOpeningsLieToTheRightSeenFromOutside(t *testing.T) {
	plan := &kit.Plan{Features: []kit.Feature{{Kind: kit.Door, Side: kit.South, Along: 30}, {Kind: kit.Window, Side: kit.East, Along: 30}}}
	table, err := buildSpec(kit.Spec{Kind: kit.Building, Size: mgl64.Vec3{160, 120, 72}, Plan: plan}, 0)
	require.NoError(t, err)
	for p, want := range map[mgl64.Vec3]bool{
		{330, 242, 1}: false, {330, 242, 55}: false, {330, 242, 60}: true, {270, 242, 30}: true, // the door
		{378, 330, 10}: true, {378, 330, 40}: false, {378, 270, 40}: true, // the window
		{300, 300, 0}: false, {300, 300, 71}: true, // no floor, but a roof
	} {
		assert.Equal(t, want, filled(table, p), p)
	}
}

func TestKitMistakesAreNamed(t *testing.T) {
	planned := func(plan string) string { return `"kind": "building", "plan": {` + plan + `}` }
	featured := func(features string) string { return planned(`"features": [` + features + `]`) }
	for piece, want := range map[string]string{
		`"kind": "castle"`:                   `"castle" is not a kind of piece: use one of building, container`,
		`"kind": "crate", "size": [1, 1, 1]`: "at least 8 by 8 by 8 mm",
		`"kind": "crate", "plan": {}`:        "only a building",
		`"size": [30, 30, 30]`:               `no "kind"`,
		planned(`"storeys": 2`):              "2 storeys need a height of at least 100 mm",
		planned(`"storeys": 999`):            "from 1 to 20",
		planned(`"wall": 70`):                `"wall" must be from 1 to 30 mm`,
		planned(`"parapet": -1`):             `"parapet" must be`,

		featured(`{"kind": "door", "side": "up"}`):                                      `feature 1: "up" is not a side`,
		featured(`{"kind": "gap", "side": "east"}`):                                     `a gap needs a "parapet"`,
		featured(`{"kind": "door", "side": "east", "along": 50}`):                       "within 53 mm of the middle of the east wall",
		featured(`{"kind": "door", "side": "east"},{"kind": "window", "side": "east"}`): "feature 2: the window runs into feature 1, a door",
	} {
		_, err := build(`{"pieces": [{"name": "it", ` + piece + `}]}`)
		require.ErrorContains(t, err, `piece 1 ("it"): `)
		assert.ErrorContains(t, err, want)
	}
}

func TestShippedTablesAreSound(t *testing.T) {
	require.NotEmpty(t, maps.Shipped())
	for _, f := range maps.Shipped() {
		table, err := f.Build()
		require.NoError(t, err)
		assert.NotEmpty(t, f.Name)
		requireNoOverlap(t, table)
		for _, s := range table.Solids {
			b := s.Bounds
			require.True(t, min(b.Min.X(), b.Min.Y(), b.Min.Z()) >= 0 && b.Max.X() <= table.Size.X() && b.Max.Y() <= table.Size.Y(),
				"%s is off the table", table.Pieces[s.Piece].Name)
		}
	}
}
