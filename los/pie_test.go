package los

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/scene"
	ground "firelane/scene/walk"
)

// corner has a mover behind a building, and two enemies beyond it that are nearly in line with its corner.
// The farther is on a plinth, so that the nearer does not hide it.
func corner(offset, level float64) (Board, Pie) {
	pie := Pie{
		Mover: trooper("mover", 440, 280, level), Reach: 4 * scene.Inch,
		Target: trooper("near", 520, 700, level), HiddenFrom: []scene.Figure{trooper("far", 530-offset, 1000, level+90)},
	}
	pieces := []scene.Piece{block(300, 500, 300, 400, level, level+200), block(480, 560, 970, 1030, level, level+90)}
	return boardOf(pieces, pie.Mover, pie.Target, pie.HiddenFrom[0]), pie
}

// does is the slow and obvious ruling on one spot.
func (p Pie) does(b Board, at mgl64.Vec3) (does, inCover bool) {
	mover := p.Mover
	mover.At, mover.AllRound = at, true
	sees, seen := b.JudgeBoth(mover, p.Target)
	does = sees.LoF && !slices.ContainsFunc(p.HiddenFrom, func(f scene.Figure) bool { return b.Judge(f, mover).LoF })
	return does, does && seen.Cover == PartialCover
}

func requireSound(t *testing.T, b Board, pie Pie, found []Slice) {
	t.Helper()
	floor := b.Ground(pie.Mover, pie.Allies)
	for i, slice := range found {
		does, inCover := pie.does(b, slice.Route.End().At)
		require.True(t, does)
		require.Equal(t, inCover, slice.Cover)
		require.False(t, i > 0 && slice.Cover && !found[i-1].Cover, "cover comes first")
		require.LessOrEqual(t, slice.Route.Walked(), pie.Reach)
		require.Nil(t, floor.Check(slice.Route))
		sliver := lane(slice.Sliver).route(pie.Mover.Pose)
		for _, off := range []float64{-0.7, 0.7} {
			does, _ := pie.does(b, sliver.At(slice.Slack*(1+off)).At)
			require.True(t, does, "within the slack")
		}
	}
}

func TestThePieIsSlicedAtACornerWithTwoEnemiesNearlyInLine(t *testing.T) {
	b, pie := corner(6, 0)
	found, err := SlicePie(t.Context(), b, pie, nil)
	require.NoError(t, err)
	requireSound(t, b, pie, found)
	require.NotEmpty(t, found)
	best := found[0]
	assert.True(t, best.Cover)
	assert.Less(t, best.Slack, 2.0)
	assert.Empty(t, best.SeenOnTheWay)
	assert.InDelta(t, 287.5, best.Route.End().At.Y(), scene.Contact, "it touches the building")

	sliver := lane(best.Sliver)
	beyond := sliver[0].Sub(sliver[len(sliver)-1]).Normalize().Mul(best.Slack + 0.5)
	for _, at := range []mgl64.Vec3{sliver.middle().Add(beyond), sliver.middle().Sub(beyond)} {
		does, _ := pie.does(b, at)
		assert.False(t, does, "past the slack")
	}
}

func TestThePieCannotBeSlicedWhenTheWrongEnemyComesIntoSightFirst(t *testing.T) {
	b, pie := corner(-18, 0)
	pie.Reach = 3 * scene.Inch
	found, err := SlicePie(t.Context(), b, pie, nil)
	require.NoError(t, err)
	assert.Empty(t, found)
}

func TestASliceSaysWhoSeesTheWayThere(t *testing.T) {
	b, pie := corner(6, 0)
	pie.Mover.At = mgl64.Vec3{560, 270, 0}
	found, err := SlicePie(t.Context(), b, pie, nil)
	require.NoError(t, err)
	require.NotEmpty(t, found)
	assert.Equal(t, []scene.FigureID{"far"}, found[0].SeenOnTheWay)
}

func TestAMoverKeepsToItsRoof(t *testing.T) {
	b, pie := corner(6, 70)
	// The roof is two slabs that abut, with a notch between the mover and the corner.
	roof := []scene.Piece{block(400, 455, 200, 300, 0, 70), block(455, 465, 200, 260, 0, 70), block(465, 540, 200, 300, 0, 70)}
	for _, roof := range [][]scene.Piece{roof, asMeshes(roof)} {
		b := boardOf(slices.Concat(b.Table.Pieces, roof), b.Figures...)
		pie.Reach = 6 * scene.Inch
		found, err := SlicePie(t.Context(), b, pie, nil)
		require.NoError(t, err)
		requireSound(t, b, pie, found)
		require.NotEmpty(t, found)
		assert.True(t, found[0].Cover)
		assert.Equal(t, 70.0, found[0].Route.End().At.Z())
		assert.True(t, slices.ContainsFunc(found[0].Route.Legs, func(l scene.Leg) bool { return l.At.Y() < 260+12.5 }), "it goes round the notch, with half its base borne")
	}
}

func TestAWalkerOnARoofReachesItsPlaces(t *testing.T) {
	const pitch = 5
	b := boardOf(town(1).Table.Pieces)
	walker := trooper("walker", 152, 152, 70)
	reach, places := b.Ground(walker, nil).Reach(150), map[mgl64.Vec3]bool{}
	for place := range ground.Places(b.Table, walker, pitch) {
		places[place.At] = true
	}
	for i := range 60 * 60 {
		at := mgl64.Vec2{float64(i%60) + 0.5, float64(i/60) + 0.5}.Mul(pitch)
		_, reached := reach.Path(at.Vec3(70))
		require.Equal(t, places[at.Vec3(70)], reached, at)
	}
}

// drawPie picks a mover of a town, an enemy to see and three to hide from.
func drawPie(b Board, random *rand.Rand) Pie {
	order := random.Perm(len(b.Figures))
	pie := Pie{Mover: b.Figures[order[0]], Target: b.Figures[order[1]], Reach: 3 * scene.Inch}
	for _, i := range order[2:5] {
		pie.HiddenFrom = append(pie.HiddenFrom, facing(b.Figures[i], scene.Degrees(random.IntN(360))))
	}
	return pie
}

func TestSlicingFindsWhatDenseSamplingFinds(t *testing.T) {
	const pitch = 4
	b, random := town(2), rand.New(rand.NewPCG(3, 4))
	solved, covered := 0, 0
	for range 16 {
		pie := drawPie(b, random)
		found, err := SlicePie(t.Context(), b, pie, nil)
		if err != nil {
			require.ErrorIs(t, err, ErrStuck)
			continue
		}
		requireSound(t, b, pie, found)
		if len(found) > 0 {
			solved++
		}
		if len(found) > 0 && found[0].Cover {
			covered++
			continue
		}
		floor := b.Ground(pie.Mover, nil)
		reach := floor.Reach(pie.Reach - 1)
		for x := -pie.Reach; x < pie.Reach; x += pitch {
			for y := -pie.Reach; y < pie.Reach; y += pitch {
				at := floor.Walker.At.Add(mgl64.Vec3{x, y, 0})
				if _, reached := reach.Path(at); !reached {
					continue
				}
				snug, _ := floor.Settle(at)
				if _, reached := reach.Path(snug); reached {
					at = snug
				}
				does, inCover := pie.does(b, at.Vec2().Vec3(pie.Mover.At.Z()))
				require.False(t, inCover || does && len(found) == 0, "%s misses %v", pie.Mover.ID, at)
			}
		}
	}
	assert.Greater(t, covered, 2)
	assert.Greater(t, solved, covered)
}

func TestSlicingRefusesWhatMakesNoSense(t *testing.T) {
	b, good := corner(6, 0)
	for want, spoil := range map[string]func(*Pie){
		"more than nothing": func(p *Pie) { p.Reach = math.NaN() },
		"at most 20 inches": func(p *Pie) { p.Reach = 21 * scene.Inch },
		"both the mover":    func(p *Pie) { p.Target = p.Mover },
		"both the enemy":    func(p *Pie) { p.Target = p.HiddenFrom[0] },
		"overlaps scenery":  func(p *Pie) { p.Mover.At[1] = 295 },
		"wholly supported":  func(p *Pie) { p.Mover.At[2] = 10 },
	} {
		pie := good
		spoil(&pie)
		_, err := SlicePie(t.Context(), b, pie, nil)
		assert.ErrorContains(t, err, want)
	}
}

func TestSlicingReportsProgressAndStops(t *testing.T) {
	b, pie := corner(6, 0)
	ctx, cancel := context.WithCancel(t.Context())
	_, err := SlicePie(ctx, b, pie, func(done, of int) {
		assert.LessOrEqual(t, done, of)
		cancel()
	})
	assert.ErrorIs(t, err, context.Canceled)
}

// BenchmarkSlicePie searches 4 inches round each figure of a town, to see one enemy and hide from three.
func BenchmarkSlicePie(b *testing.B) {
	board, random := town(4), rand.New(rand.NewPCG(3, 4))
	for b.Loop() {
		pie := drawPie(board, random)
		pie.Reach = 4 * scene.Inch
		if _, err := SlicePie(b.Context(), board, pie, nil); err != nil {
			require.ErrorIs(b, err, ErrStuck)
		}
	}
}

func TestSmokeHidesNoSpotFromAVisor(t *testing.T) {
	b, pie := corner(-18, 0)
	pie.Reach = 3 * scene.Inch
	b.Opaque = []*scene.Zone{b.Table.SmokeColumn(pie.HiddenFrom[0].At, 50)}
	found, err := SlicePie(t.Context(), b, pie, nil)
	require.NoError(t, err)
	assert.NotEmpty(t, found)

	pie.Opaque = map[scene.FigureID][]*scene.Zone{"far": nil}
	found, err = SlicePie(t.Context(), b, pie, nil)
	require.NoError(t, err)
	assert.Empty(t, found)
}
