package edition_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/edition"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/maps"
	"firelane/scene"
)

// quick is a game between the largest starter armies, each led by the nth trooper who can lead.
func quick(leader int) engine.Setup {
	setup := edition.QuickSetup(func(int) int { return 0 })
	for player, list := range (edition.Size{Points: 300}).Starters() {
		setup.Seats[player].Army = rules.Led(list, func(int) int { return leader })
	}
	return setup
}

func deployed(t testing.TB, table *scene.Table, leader int) *engine.View {
	t.Helper()
	game, err := engine.New(edition.N5(), table, quick(leader))
	require.NoError(t, err)
	return game.View(engine.Public)
}

func built(t testing.TB, file *maps.File) *scene.Table {
	t.Helper()
	table, err := file.Build()
	require.NoError(t, err)
	return table
}

func TestArmiesDeployLegallyOnEveryShippedTable(t *testing.T) {
	for _, file := range append(maps.Shipped(), &maps.File{Size: scenario.At(24, 32).Vec2()}) {
		view := deployed(t, built(t, file), 0)
		require.Len(t, view.Figures, len(view.Troopers))
		for _, figure := range view.Figures {
			assert.Nil(t, view.CheckDeployment(figure), "%s on %s", figure.ID, file.Name)
		}
	}
}

func TestAutomaticDeploymentBetraysNoLieutenant(t *testing.T) {
	table := built(t, maps.Shipped()[0])
	assert.Equal(t, deployed(t, table, 0).Figures, deployed(t, table, 3).Figures)
}

func TestALongGunTakesARoofWhileARifleHides(t *testing.T) {
	s := scenario.Table{
		Scenery: []scene.Piece{scenario.Block(16, 7, 30, 11, 70), scenario.Block(0, 14, 48, 14.5, 38)},
		Blue:    []scenario.Trooper{scenario.Rifleman("sniper", 2, 2, 90, scenario.Armed("sniper-rifle")), scenario.Rifleman("rifle", 4, 2, 90)},
		Orange:  []scenario.Trooper{scenario.Rifleman("enemy", 24, 37, -90)},
	}.Start(t)
	view := s.Open()
	placements, refusal := edition.SuggestDeployment(&view.Situation, []engine.TrooperID{s.ID("sniper"), s.ID("rifle")})
	require.Nil(t, refusal)
	seen := func(p engine.Placement) bool {
		return view.Geometry(s.ID("enemy"), p.Trooper).Judge(s.Figure("enemy").Figure, view.Standing(p).Figure).LoF
	}
	assert.InDelta(t, 70, placements[0].At.Z(), 0.01)
	assert.True(t, seen(placements[0]))
	assert.False(t, seen(placements[1]))
}

func TestAZoneWithNoRoomIsRefused(t *testing.T) {
	var posts []scene.Piece
	for x := 0.0; x < 48; x += 0.75 {
		posts = append(posts, scenario.Block(x, 35, x+0.2, 48, 50))
	}
	_, err := engine.New(edition.N5(), scene.NewTable(scenario.At(48, 48).Vec2(), posts), quick(0))
	var refusal *engine.Refusal
	require.ErrorAs(t, err, &refusal)
	assert.Equal(t, engine.NoRoomToDeploy, refusal.Cause)
}

func TestNobodyDeploysInAPenThatItCannotLeave(t *testing.T) {
	view := deployed(t, scene.NewTable(scenario.At(48, 48).Vec2(), []scene.Piece{
		scenario.Block(20, 11.8, 28, 12, 90), scenario.Block(20, 6, 28, 6.2, 90),
		scenario.Block(20, 6.2, 20.2, 11.8, 90), scenario.Block(27.8, 6.2, 28, 11.8, 90),
	}), 0)
	pen := scene.Box{Min: scenario.At(20, 6), Max: scenario.At(28, 12)}
	for _, figure := range view.Figures {
		assert.False(t, pen.Overlaps(scene.BoxAround(figure.At)), figure.ID)
	}
}

func BenchmarkSuggestDeployment(b *testing.B) {
	view := deployed(b, built(b, maps.Shipped()[0]), 0)
	var troopers []engine.TrooperID
	for _, trooper := range view.Fighters(engine.PlayerOne) {
		troopers = append(troopers, trooper.ID)
	}
	for b.Loop() {
		_, refusal := edition.SuggestDeployment(&view.Situation, troopers)
		require.Nil(b, refusal)
	}
}
