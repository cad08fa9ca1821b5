package los

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/scene"
)

func (b Board) withSmoke(foci ...mgl64.Vec3) Board {
	for _, focus := range foci {
		b.Opaque = append(slices.Clip(b.Opaque), b.Table.SmokeColumn(focus, 120))
	}
	return b
}

// terrain is a rectangular zone of unlimited height.
func terrain(visibility scene.Visibility, x0, x1, y0, y1 float64) *scene.Zone {
	return &scene.Zone{Visibility: visibility, Solids: block(x0, x1, y0, y1, 0, scene.Sky).Solids}
}

func saturated(z *scene.Zone) *scene.Zone {
	z.Saturation = true
	return z
}

// The rulebook's example of Face to Face Rolls: of three troopers, two have LoF that crosses the smoke.
func TestSmokeStopsOnlyTheLinesThatCrossIt(t *testing.T) {
	thrower := trooper("thrower", 300, 500, 0)
	open := boardOf(nil)
	smoky := open.withSmoke(mgl64.Vec3{400, 500, 0})
	for enemy, crosses := range map[scene.Figure]bool{
		trooper("1", 350, 900, 0): false, trooper("2", 800, 520, 0): true, trooper("3", 700, 400, 900): true,
	} {
		verdict := smoky.Judge(enemy, thrower)
		assert.Equal(t, !crosses, verdict.LoF, enemy.ID)
		assert.Equal(t, crosses, verdict.Obscured, enemy.ID)
		assert.Equal(t, NoCover, verdict.Cover, enemy.ID)
		assert.Equal(t, crosses, slices.Equal(smoky.Opaque, smoky.Blockers(enemy, thrower).Zones), enemy.ID)
		withVisor := open.Crossing(enemy, thrower, smoky.Opaque)
		assert.True(t, withVisor.Sight.Seen, enemy.ID)
		assert.Equal(t, !crosses, withVisor.Avoidable, enemy.ID)
	}
}

// The rulebook's example of scenery: a trooper on a balcony is not in the smoke that is thrown under it.
func TestABalconySheltersFromSmoke(t *testing.T) {
	slab := scene.Piece{Meshes: []scene.Mesh{{
		Vertices:  []mgl64.Vec3{{460, 400, 70}, {500, 400, 70}, {500, 600, 70}, {460, 600, 70}},
		Triangles: [][3]int32{{0, 1, 2}, {0, 2, 3}},
	}}}
	for name, balcony := range map[string]scene.Piece{"solid": block(460, 500, 400, 600, 66, 70), "of no thickness": slab} {
		b := boardOf([]scene.Piece{block(500, 504, 300, 700, 0, 140), balcony}).withSmoke(mgl64.Vec3{480, 500, 0})
		above := trooper("above", 480, 500, 70)
		assert.False(t, Touches(b.Opaque[0], above), name)
		assert.True(t, Touches(b.Opaque[0], trooper("below", 480, 500, 0)), name)
		assert.True(t, Touches(b.Opaque[0], trooper("overhanging", 470, 500, 70)), name)
		assert.False(t, Touches(b.Opaque[0], trooper("indoors", 516.5, 500, 0)), name)
		assert.True(t, b.Judge(above, trooper("in front", 200, 500, 70)).Obscured, name)
		assert.True(t, b.Judge(above, trooper("along the wall", 480, 900, 70)).LoF, name)
	}
}

func TestAFigureThatTouchesAnOpaqueZoneIsBlindAndUnseen(t *testing.T) {
	b, behind := boardOf([]scene.Piece{block(300, 305, 400, 600, 0, 20)}), trooper("behind", 100, 500, 0)
	b.Opaque = []*scene.Zone{terrain(scene.Zero, 330.4, 400, 400, 600)}
	there, back := b.JudgeBoth(behind, trooper("touching", 317.5, 500, 0))
	assert.True(t, there.Obscured && back.Obscured)
	assert.False(t, there.Sight.Seen || back.Sight.Seen)
	assert.Equal(t, PartialCover, there.Cover)

	evidence := b.Evidence(trooper("touching", 317.5, 500, 0), behind)
	assert.Equal(t, b.Opaque, evidence.Blockers.Zones)
	assert.Equal(t, b.Opaque[0], evidence.Outlook.Hidden[0].By.Zone)
	assert.Zero(t, evidence.Outlook.Square.Side)

	b.Opaque = []*scene.Zone{terrain(scene.Zero, 330.6, 400, 400, 600)}
	assert.True(t, b.Judge(behind, trooper("clear of it", 317.5, 500, 0)).LoF)
}

func TestZonesAndSceneryHideATargetBetweenThem(t *testing.T) {
	viewer, target := trooper("a", 100, 500, 0), trooper("b", 700, 500, 0)
	b := boardOf([]scene.Piece{block(400, 405, 500, 600, 0, 90)})
	b.Opaque = []*scene.Zone{terrain(scene.Zero, 400, 450, 400, 500)}
	verdict := b.Judge(viewer, target)
	assert.True(t, verdict.Obscured)
	assert.Equal(t, NoCover, verdict.Cover)
	assert.True(t, slices.ContainsFunc(b.Evidence(viewer, target).Outlook.Hidden, func(p HiddenPart) bool { return p.By.Zone != nil }))

	walled := boardOf([]scene.Piece{block(400, 405, 400, 600, 0, 90)}).withSmoke(mgl64.Vec3{200, 500, 0}).Judge(viewer, target)
	assert.False(t, walled.Obscured)
	assert.Equal(t, TotalCover, walled.Cover)
}

func TestSightPassesUnderSmokeOnARoof(t *testing.T) {
	b := boardOf([]scene.Piece{block(380, 420, 300, 490, 0, 70)}).withSmoke(mgl64.Vec3{400, 480, 70})
	assert.True(t, b.Judge(trooper("a", 100, 510, 0), trooper("b", 700, 510, 0)).LoF)
	assert.True(t, b.Judge(trooper("a", 100, 510, 70), trooper("b", 700, 510, 70)).Obscured)
}

func TestZonesHideASpotButStopNoTemplateOrLob(t *testing.T) {
	b, thrower := boardOf(nil).withSmoke(mgl64.Vec3{400, 500, 0}), trooper("a", 300, 500, 0)
	for at, want := range map[mgl64.Vec3]bool{{335, 500, 0}: true, {400, 500, 0}: false, {600, 500, 0}: false, {600, 750, 0}: true} {
		eye, seen := b.SeesSpot(thrower, at)
		assert.Equal(t, want, seen, at)
		if !seen {
			eye = thrower.Centre()
		}
		assert.Equal(t, !want, b.CrossesZone(eye, at), at)
		assert.True(t, b.CanLob(thrower, at))
	}
	inside := trooper("b", 345, 500, 0)
	_, seen := b.SeesSpot(inside, mgl64.Vec3{100, 500, 0})
	assert.False(t, seen)
	assert.True(t, b.Strike(Blast(mgl64.Vec3{390, 500, 0}, 120), inside).Affected)
}

func TestCrossingTakesTheMildestLine(t *testing.T) {
	type zones = []*scene.Zone
	viewer, target := trooper("a", 100, 500, 0), trooper("b", 700, 500, 0)
	left := func(v scene.Visibility) *scene.Zone { return terrain(v, 300, 350, 500, 600) }
	right := func(v scene.Visibility) *scene.Zone { return terrain(v, 300, 350, 400, 500) }
	underfoot := func(v scene.Visibility) *scene.Zone { return terrain(v, 700, 750, 450, 550) }
	for name, test := range map[string]struct {
		zones      zones
		crossed    []int
		visibility scene.Visibility
		saturated  bool
	}{
		"round the edge":            {zones: zones{left(scene.Poor)}},
		"behind the target":         {zones: zones{terrain(scene.Poor, 714, 750, 400, 600)}},
		"the thinner of two":        {zones{left(scene.Poor), right(scene.Low)}, []int{1}, scene.Low, false},
		"visibility first":          {zones{saturated(left(scene.Low)), right(scene.Poor)}, []int{0}, scene.Low, true},
		"then saturation":           {zones{right(scene.Low), saturated(left(scene.Low))}, []int{0}, scene.Low, false},
		"no worse than underfoot":   {zones{underfoot(scene.Poor), saturated(left(scene.Low)), right(scene.Poor)}, []int{0, 2}, scene.Poor, false},
		"already saturated":         {zones{saturated(underfoot(scene.Clear)), saturated(left(scene.Clear)), right(scene.Low)}, []int{0, 1}, scene.Clear, true},
		"no more than it has to be": {zones{terrain(scene.Poor, 500, 550, 400, 600), left(scene.Low)}, []int{0}, scene.Poor, false},
	} {
		var crossed zones
		for _, i := range test.crossed {
			crossed = append(crossed, test.zones[i])
		}
		c := boardOf(nil).Crossing(viewer, target, test.zones)
		assert.ElementsMatch(t, crossed, c.Crossed, name)
		assert.Equal(t, test.visibility, c.Visibility, name)
		assert.Equal(t, test.saturated, c.Saturated, name)
		assert.Equal(t, crossed == nil, c.Avoidable, name)
	}
}

func TestCrossingUsesReciprocity(t *testing.T) {
	b, woods := boardOf(nil), []*scene.Zone{terrain(scene.Low, 130, 135, 400, 499), terrain(scene.Low, 130, 135, 501, 600)}
	near, far := trooper("at the gap", 100, 500, 0), trooper("far", 700, 500, 0)
	c := b.Crossing(far, near, woods)
	assert.True(t, c.Avoidable && c.Reciprocal)
	assert.Equal(t, scene.Low, b.Crossing(far, facing(near, 180), woods).Visibility)
	assert.False(t, b.Crossing(facing(far, 0), near, woods).Sight.Seen)
}

func TestAlongFindsAGlimpseBetweenTwoColumns(t *testing.T) {
	b := boardOf(nil).withSmoke(mgl64.Vec3{500, 427, 0}, mgl64.Vec3{500, 573, 0})
	mover := trooper("mover", 500, 420, 0)
	seen := b.Along(mover, walk(mover, mgl64.Vec3{500, 610, 0}), trooper("watcher", 100, 500, 0)).Seen
	require.Len(t, seen, 1)
	assert.InDelta(t, 79.5, seen[0].From, 0.15)
	assert.InDelta(t, 80.5, seen[0].To, 0.15)
}
