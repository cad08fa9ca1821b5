package los

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"firelane/scene"
)

// smokyTown is a small town, the same for a seed however it is moved and turned, with smoke and terrain in it.
type smokyTown struct {
	Board
	zones []*scene.Zone
}

func newSmokyTown(seed uint64, turn float64, shift mgl64.Vec2) smokyTown {
	random, plain := rand.New(rand.NewPCG(seed, 3)), town(2)
	move := func(p mgl64.Vec3) mgl64.Vec3 { return mgl64.Rotate2D(turn).Mul2x1(p.Vec2()).Add(shift).Vec3(p.Z()) }
	moved := func(s *scene.Solid) scene.Piece {
		var footprint []mgl64.Vec2
		for _, v := range s.Vertices[:len(s.Vertices)/2] {
			footprint = append(footprint, move(v).Vec2())
		}
		return prism(s.Bounds.Min.Z(), s.Bounds.Max.Z(), footprint...)
	}
	var pieces []scene.Piece
	for _, s := range plain.Table.Solids {
		pieces = append(pieces, moved(s))
	}
	anywhere := func() mgl64.Vec3 { return mgl64.Vec3{random.Float64() * 610, random.Float64() * 610, 0} }
	t := smokyTown{Board: boardOf(pieces).withSmoke(move(anywhere()), move(anywhere()), move(anywhere()))}
	for len(t.Figures) < 8 {
		at := anywhere()
		if hit, met := plain.Table.Cast(at.Add(upwards.Mul(200)), upwards.Mul(-1), scene.Sky); met && random.IntN(2) == 0 {
			at = hit.At
		}
		f := trooper(scene.FigureID(rune('a'+len(t.Figures))), at.X(), at.Y(), at.Z())
		if f.At = move(f.At); t.hasRoomFor(f) {
			t.Figures = append(t.Figures, f)
		}
	}
	for range 4 {
		at := anywhere()
		zone := terrain(scene.Visibility(random.IntN(3)), at.X()-40, at.X()+40, at.Y()-60, at.Y()+60)
		zone.Solids, zone.Saturation = moved(&zone.Solids[0]).Solids, random.IntN(2) == 0
		t.zones = append(t.zones, zone)
	}
	return t
}

func (b Board) hasRoomFor(f scene.Figure) bool {
	body := convex{cylinders: []cylinder{cylinderOf(f).shrunk(give)}}
	return hasRoom(&f, b.Figures) && !slices.ContainsFunc(b.Table.Solids, func(s *scene.Solid) bool {
		_, isApart := body.apart(&convex{points: s.Vertices}, 0)
		return !isApart
	})
}

func (b Board) eachPair(do func(one, other scene.Figure)) {
	for i, one := range b.Figures {
		for _, other := range b.Figures[:i] {
			do(one, other)
		}
	}
}

// isMarginal reports whether the largest square either way is so near 3 mm that a verdict may go either way.
func (b Board) isMarginal(one, other scene.Figure, within float64) bool {
	return math.Abs(b.Evidence(one, other).Outlook.Square.Side-3) < within || math.Abs(b.Evidence(other, one).Outlook.Square.Side-3) < within
}

// eachSmokyTown checks a property of seeded towns.
func eachSmokyTown(t *testing.T, check func(t *rapid.T, seed uint64, town smokyTown)) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		check(t, seed, newSmokyTown(seed, 0, mgl64.Vec2{}))
	})
}

func TestOpaqueZonesBlockAsSceneryDoesButGiveNoCover(t *testing.T) {
	eachSmokyTown(t, func(t *rapid.T, _ uint64, town smokyTown) {
		pieces := slices.Clone(town.Table.Pieces)
		for _, zone := range town.Opaque {
			pieces = append(pieces, scene.Piece{Solids: slices.Clone(zone.Solids)})
		}
		without, asScenery := Board{Table: town.Table, Figures: town.Figures}, boardOf(pieces, town.Figures...)
		town.eachPair(func(one, other scene.Figure) {
			got, plain := town.Judge(one, other), without.Judge(one, other)
			want := !town.obscures(one) && !town.obscures(other) && asScenery.Judge(one, other).LoF
			if got.LoF != want || got.LoF && !plain.LoF || got.Cover != plain.Cover {
				require.True(t, town.isMarginal(one, other, 0.1), "%+v\n%+v", got, plain)
			}
			require.Equal(t, plain.LoF && !got.LoF, got.Obscured)
			if got.Sight.Seen {
				require.NoError(t, flaw(asScenery, one, other, got.Sight))
			}
		})
	})
}

func TestMovingASmokyTableChangesNothing(t *testing.T) {
	eachSmokyTown(t, func(t *rapid.T, seed uint64, town smokyTown) {
		// A column's flat sides do not turn with the table unless it turns by a whole number of them.
		turn := float64(rapid.IntRange(0, 39).Draw(t, "turn")) * math.Pi / 20
		moved := newSmokyTown(seed, turn, mgl64.Vec2{rapid.Float64Range(-900, 900).Draw(t, "shift"), 700})
		for i, one := range town.Figures {
			for k, other := range town.Figures[:i] {
				here, there := town.Judge(one, other), moved.Judge(moved.Figures[i], moved.Figures[k])
				if here.LoF != there.LoF {
					require.True(t, town.isMarginal(one, other, 0.2))
				}
			}
		}
	})
}

func TestCrossingAgreesWithTryingEverySetOfZones(t *testing.T) {
	harm := func(c Crossing) int {
		if c.Saturated {
			return 2*int(c.Visibility) + 1
		}
		return 2 * int(c.Visibility)
	}
	eachSmokyTown(t, func(t *rapid.T, _ uint64, town smokyTown) {
		b := Board{Table: town.Table, Figures: town.Figures}
		b.eachPair(func(one, other scene.Figure) {
			got := b.Crossing(one, other, town.zones)
			require.Equal(t, b.Judge(one, other).LoF, got.Sight.Seen)
			for set := 0; set < 1<<len(town.zones) && got.Sight.Seen; set++ {
				inSet := func(z *scene.Zone) bool { return set>>slices.Index(town.zones, z)&1 == 1 }
				allowed, tried := zonesWith(town.zones, inSet), b
				tried.Opaque = slices.DeleteFunc(slices.Clone(town.zones), inSet)
				holdsCrossed := len(zonesWith(got.Crossed, inSet)) == len(got.Crossed)
				better := harm(crossingOf(nil, allowed)) < harm(got) || !holdsCrossed && len(zonesWith(got.Crossed, inSet)) == len(allowed)
				if lof := tried.Judge(one, other).LoF; holdsCrossed && !lof || better && lof {
					require.True(t, tried.isMarginal(one, other, 0.1), "set %b: %+v", set, got)
				}
			}
		})
	})
}

func TestAlongThroughSmokeAgreesWithDenseSampling(t *testing.T) {
	eachSmokyTown(t, func(t *rapid.T, _ uint64, town smokyTown) {
		// The mover keeps to the middle of a street, which is clear of scenery.
		mover, watcher := trooper("mover", 305, rapid.Float64Range(0, 400).Draw(t, "start"), 0), town.Figures[0]
		route, b := walk(mover, mover.At.Add(mgl64.Vec3{0, 200, 0})), town.Board
		b.Figures = nil
		if math.Abs(watcher.At.X()-305) < 26 {
			return
		}
		seen := b.Along(mover, route, watcher).Seen
		for d := 0.0; d <= 200; d++ {
			within := func(margin float64) bool {
				return slices.ContainsFunc(seen, func(s scene.Stretch) bool { return s.From-margin <= d && d <= s.To+margin })
			}
			posed := mover.Posed(route.At(d))
			if lof := b.Judge(watcher, posed).LoF; lof && !within(0.5) || !lof && within(-0.5) {
				require.True(t, b.isMarginal(watcher, posed, 0.1), "at %v of %v", d, seen)
			}
		}
	})
}
