package walk_test

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/scene"
	"firelane/scene/walk"
)

const inch = scene.Inch

func up(x, y, z float64) mgl64.Vec3 { return mgl64.Vec3{x, y, z} }

// groundAt is ground for a walker at any height.
func groundAt(start mgl64.Vec3, pieces ...scene.Piece) walk.Ground {
	g := ground(0, 0, pieces...)
	g.Walker.At = start
	return g
}

// across is a block from one edge of the table to the other.
func across(x0, x1, top float64) scene.Piece { return slab(x0, 0, x1, 400, 0, top) }

func wedge(x0, x1, top float64) scene.Piece {
	solid, err := scene.Hull([]mgl64.Vec3{{x0, 0, 0}, {x0, 400, 0}, {x1, 0, 0}, {x1, 400, 0}, {x1, 0, top}, {x1, 400, top}})
	if err != nil {
		panic(err)
	}
	return scene.Piece{Solids: []scene.Solid{solid}}
}

// meshed is the same piece made of triangles.
func meshed(piece scene.Piece) (m scene.Piece) {
	for _, solid := range piece.Solids {
		mesh := scene.Mesh{Vertices: solid.Vertices}
		for _, face := range solid.Faces {
			for i := 2; i < len(face.Corners); i++ {
				mesh.Triangles = append(mesh.Triangles, [3]int32{int32(face.Corners[0]), int32(face.Corners[i-1]), int32(face.Corners[i])})
			}
		}
		m.Meshes = append(m.Meshes, mesh)
	}
	return m
}

// eitherWay runs a test on solids, and again on meshes.
func eitherWay(t *testing.T, test func(t *testing.T, made func(scene.Piece) scene.Piece)) {
	t.Run("solid", func(t *testing.T) { test(t, func(p scene.Piece) scene.Piece { return p }) })
	t.Run("mesh", func(t *testing.T) { test(t, meshed) })
}

func by(mode scene.Mode, g walk.Ground, waypoints ...mgl64.Vec3) scene.Route {
	r := route(g, waypoints...)
	for i := range r.Legs {
		r.Legs[i].Mode = mode
	}
	return r
}

// refusal is the kind of what stops a route, or zero.
func refusal(g walk.Ground, r scene.Route) walk.Kind {
	if stop := g.Check(r); stop != nil {
		return stop.Kind
	}
	return 0
}

func straight(g walk.Ground, waypoints ...mgl64.Vec3) walk.Kind { return refusal(g, g.Over(waypoints)) }

func requirePath(t *testing.T, g walk.Ground, to mgl64.Vec3, allowance float64) scene.Route {
	t.Helper()
	path, found := g.Reach(allowance).Path(to)
	require.True(t, found)
	require.Nil(t, g.Check(taking(g, path)))
	require.Equal(t, to, taking(g, path).End().At)
	return taking(g, path)
}

func TestACatwalkOfHalfTheBaseIsCrossedButNotStoppedOn(t *testing.T) {
	eitherWay(t, func(t *testing.T, made func(scene.Piece) scene.Piece) {
		for width, want := range map[float64]walk.Kind{12.5: 0, 11: walk.Unsupported} {
			g := groundAt(up(50, 99, 70), made(across(0, 100, 70)), made(across(200, 400, 70)), made(slab(100, 99-width/2, 200, 99+width/2, 66, 70)))
			assert.Equal(t, want, straight(g, at(250, 99)))
			if want == 0 {
				assert.Equal(t, walk.Overhang, straight(g, at(150, 99)))
				assert.InDelta(t, 87.5, taking(g, g.Reach(4*inch).Towards(up(250, 99, 70))).End().At.X(), 6)
				requirePath(t, g, up(250, 150, 70), 10*inch)
			}
		}
	})
}

func TestAWallIsVaultedOnlyIfItIsLowOnBothSides(t *testing.T) {
	eitherWay(t, func(t *testing.T, made func(scene.Piece) scene.Piece) {
		g := ground(50, 100, made(across(100, 105, 40)))
		assert.InDelta(t, 100, requirePath(t, g, at(150, 100), 4*inch).Walked(), 0.01)
		g.Walker.Prone = true
		assert.Equal(t, walk.Scenery, straight(g, at(150, 100)))

		g = groundAt(up(50, 100, 20), made(across(0, 100, 20)), made(across(100, 105, 50)))
		assert.Equal(t, walk.Unsupported, straight(g, at(150, 100)))
	})
}

func TestStepsAreVaultedIfALedgeOfHalfABaseSeparatesThem(t *testing.T) {
	for ledge, want := range map[float64]bool{12.5: true, 11: false} {
		g := ground(50, 100, across(100, 400, 30), slab(100+ledge, 0, 400, 400, 30, 60))
		_, found := g.Reach(4 * inch).Path(up(150, 100, 60))
		assert.Equal(t, want, found, ledge)
	}
}

func TestAFigurePeeksOverAnEdgeWithHalfItsBase(t *testing.T) {
	g := groundAt(up(50, 100, 70), across(0, 100, 70))
	assert.Zero(t, straight(g, at(100, 100), at(50, 100)))
	assert.Equal(t, walk.Unsupported, straight(g, at(101, 100), at(50, 100)))
	assert.Zero(t, straight(g, at(87.5, 100)))
	assert.Equal(t, walk.Overhang, straight(g, at(88.5, 100)))

	g = groundAt(up(50, 100, 70), across(0, 100, 70), slab(96, 0, 100, 400, 70, 90))
	peek := g.Over([]mgl64.Vec3{at(100, 100), at(50, 100)})
	assert.Nil(t, g.Check(peek))
	assert.Equal(t, up(100, 100, 90), peek.At(peek.Length()/2).At, "on the parapet")
}

func TestNobodyWalksOrVaultsOnAir(t *testing.T) {
	g := ground(50, 100)
	assert.Equal(t, walk.Unsupported, refusal(g, by(scene.Vault, g, up(50, 100, 30), at(50, 100))))
	assert.Equal(t, walk.Unsupported, refusal(g, by(scene.Vault, g, at(150, 100))))
	assert.Equal(t, walk.Unsupported, refusal(g, route(g, up(100, 100, 30), at(150, 100))))
	assert.Equal(t, walk.Unsupported, refusal(g, by("fly", g, at(150, 100))))
	assert.Equal(t, walk.NoLadder, refusal(g, by(scene.Ladder, g, up(50, 100, 30), at(50, 100))))
	assert.Equal(t, walk.NoHold, refusal(g, by(scene.Climb, g, up(50, 100, 30))))
}

func TestARampIsMeasuredAlongItsSurface(t *testing.T) {
	eitherWay(t, func(t *testing.T, made func(scene.Piece) scene.Piece) {
		g := ground(50, 100, made(wedge(100, 220, 90)), made(across(220, 400, 90)))
		for _, g.Walker.Prone = range []bool{false, true} {
			assert.InDelta(t, 50+150+30, requirePath(t, g, up(250, 100, 90), 300).Walked(), 0.3)
			spot, found := g.Settle(up(160, 100, 45))
			require.True(t, found)
			assertAt(t, up(160, 100, 45+12.5*0.75), spot)
			requirePath(t, g, spot, 300)
		}
		g = ground(50, 100, made(wedge(100, 150, 90)), made(across(150, 400, 90)))
		_, found := g.Reach(300).Path(up(200, 100, 90))
		assert.False(t, found, "too steep")
	})
}

func withLadder(width float64) walk.Ground {
	ladder := slab(196, 100-width/2, 200, 100+width/2, 0, 144)
	ladder.Ladders = []scene.Panel{{Foot: at(196, 100), Out: mgl64.Vec2{-1, 0}, Width: width, Height: 144}}
	return ground(150, 100, ladder, across(200, 400, 144))
}

func TestALadderIsClimbedInTwoMoves(t *testing.T) {
	g, roof := withLadder(26), up(220, 100, 144)
	assert.InDelta(t, 70+144, requirePath(t, g, roof, 300).Walked(), 0.1)
	assert.True(t, taking(g, g.Advance(roof, 300)).Uses(scene.Ladder))

	half := g
	half.Walker.At = taking(g, g.Reach(4*inch).Towards(roof)).End().At
	assertAt(t, up(183.5, 100, 4*inch-33.5), half.Walker.At)
	assert.True(t, g.OnLadder(half.Walker.At))
	requirePath(t, half, roof, 4.5*inch)
	requirePath(t, half, at(170, 100), 4*inch)
	requirePath(t, g, half.Walker.At, 4*inch)
	g.Walker.At = roof
	requirePath(t, g, half.Walker.At, 4.5*inch)

	g.NoLadders = true
	_, found := g.Reach(300).Path(at(150, 100))
	assert.False(t, found)
}

func TestANarrowLadderIsNotStoppedOn(t *testing.T) {
	g := withLadder(14)
	requirePath(t, g, up(220, 100, 144), 300)
	assert.NotNil(t, g.Fits(up(183.5, 100, 70)))
	_, found := withLadder(12).Reach(300).Path(up(220, 100, 144))
	assert.False(t, found)
}

func TestJumps(t *testing.T) {
	eitherWay(t, func(t *testing.T, made func(scene.Piece) scene.Piece) {
		jumps := func(g walk.Ground, to mgl64.Vec3) bool {
			legs, found := g.Jump(to, 6*inch)
			return found && assert.Nil(t, g.Check(taking(g, legs))) && assert.Equal(t, to, taking(g, legs).End().At)
		}
		hurdle := ground(80, 100, made(across(100, 105, 1.75*inch)))
		assert.True(t, jumps(hurdle, at(125, 100)), "over a wall")
		assert.False(t, jumps(hurdle, at(200, 100)), "the arc is measured")
		assert.False(t, jumps(groundAt(up(87.5, 100, 10*inch), made(across(0, 100, 10*inch))), at(112.5, 100)), "too far down")
		assert.True(t, jumps(groundAt(up(87.5, 100, 4*inch), made(across(0, 100, 4*inch))), at(130, 100)), "down")

		roofs := groundAt(up(87.5, 100, 70), made(across(0, 100, 70)), made(across(200, 400, 70)))
		assert.True(t, jumps(roofs, up(215, 110, 70)), "from roof to roof")
		assert.False(t, jumps(roofs, up(205, 100, 70)), "the base must fit")
		assert.True(t, jumps(ground(50, 100, made(slab(70, 0, 150, 400, 50, 54))), at(170, 100)), "under a roof")
		for _, level := range []float64{0, 70} {
			assert.True(t, slices.ContainsFunc(roofs.JumpLandings(6*inch), func(p mgl64.Vec3) bool { return p.X() > 100 && p.Z() == level }))
		}
	})
}

func TestAJumpKeepsItsHeadingAndDoesNotBounce(t *testing.T) {
	g := ground(50, 100)
	jump := func(through ...mgl64.Vec3) walk.Kind { return refusal(g, by(scene.Jump, g, through...)) }
	assert.Zero(t, jump(up(50, 100, 60), at(50, 100)))
	assert.Zero(t, jump(up(70, 100, 30), up(90, 100, 30), at(110, 100)))
	assert.Equal(t, walk.BentJump, jump(up(80, 100, 30), at(50, 100)))
	assert.Equal(t, walk.BentJump, jump(up(80, 110, 30), at(110, 100)))
	assert.Equal(t, walk.BentJump, jump(up(60, 100, 20), at(70, 100), up(80, 100, 20), at(90, 100)))
	assert.Equal(t, walk.Unsupported, jump(up(80, 100, 30)))
}

func TestAClimbEndsAsSoonAsTheBaseIsOnTop(t *testing.T) {
	eitherWay(t, func(t *testing.T, made func(scene.Piece) scene.Piece) {
		g := ground(87.5, 100, made(across(100, 300, 70)))
		climb := taking(g, g.Climb(up(200, 100, 70), 6*inch))
		require.Nil(t, g.Check(climb))
		assert.InDelta(t, 0, climb.End().At.Sub(up(112.5, 100, 70)).Len(), 1)
		assert.InDelta(t, 70+25, climb.Walked(), 1)
		assert.Equal(t, walk.ClimbEnded, refusal(g, by(scene.Climb, g, up(87.5, 100, 70), up(130, 100, 70))))
		assert.InDelta(t, 150, taking(g, g.Climb(up(120, 150, 70), 6*inch)).End().At.Y(), 1, "sideways")
		assert.Greater(t, len(g.ClimbLandings(6*inch)), 10)

		g.Walker.At = at(70, 100)
		assert.Empty(t, g.Climb(up(200, 100, 70), 6*inch), "out of contact")
	})
}

func TestALongClimbDownTakesTwoOrders(t *testing.T) {
	g := groundAt(up(83.5, 100, 200), across(0, 100, 200), slab(96, 0, 100, 400, 200, 220))
	first := taking(g, g.Climb(at(150, 100), 6*inch))
	require.Nil(t, g.Check(first))
	assert.True(t, first.Uses(scene.Vault), "on to the parapet")
	g.Walker.At = first.End().At
	assert.InDelta(t, 220-(6*inch-29), g.Walker.At.Z(), 0.1)
	assert.True(t, g.Holding(g.Walker.At))
	assert.Equal(t, walk.Unsupported, g.Fits(g.Walker.At).Kind)
	assert.Empty(t, g.Reach(100).Towards(at(150, 100)))
	assertAt(t, at(112.5, 100), taking(g, g.Climb(at(150, 100), 6*inch)).End().At)
	assert.InDelta(t, 0, taking(g, g.Climb(up(50, 100, 200), 7*inch)).End().At.Sub(up(83.5, 100, 200)).Len(), 1, "back over the parapet")
}

func TestTouchingAnEnemyEndsAMove(t *testing.T) {
	g := ground(50, 100)
	g.Enemies = []scene.Figure{trooper("foe", 150, 100)}
	assert.Zero(t, straight(g, at(125, 100)))
	assert.Equal(t, walk.Enemy, straight(g, at(125, 100), at(100, 100)))
	assert.Equal(t, walk.Enemy, straight(g, at(50, 125.3), at(250, 125.3)), "brushing past")
	assert.Zero(t, straight(g, at(50, 125.6), at(250, 125.6)))

	behind, found := g.Beside(g.Enemies[0], at(200, 100))
	require.True(t, found)
	assertAt(t, at(175, 100), behind)
	requirePath(t, g, behind, 200)
	assert.NotEmpty(t, g.Touching(taking(g, g.Advance(at(200, 100), 200)).End().At))

	g.Walker.At = behind
	requirePath(t, g, at(50, 100), 200)
	assert.Equal(t, walk.Enemy, straight(g, at(200, 100), behind, at(200, 100)), "having left, it may not touch and go")
}

func TestDifficultTerrainEndsAMoveThatEntersIt(t *testing.T) {
	g, swamp := ground(50, 100), &scene.Zone{Solids: slab(100, 50, 150, 150, 0, scene.Sky).Solids}
	g.Difficult = []*scene.Zone{swamp}
	assert.Equal(t, &walk.Obstruction{Kind: walk.Difficult, Zone: swamp, At: at(87, 100)}, g.Check(route(g, at(120, 100))))
	assert.Greater(t, requirePath(t, g, at(200, 100), 300).Walked(), 190.0, "round it")
	assert.Empty(t, g.InDifficult(g.Walker.At))

	g.Walker.At = taking(g, g.Reach(300).Towards(at(120, 100))).End().At
	assert.InDelta(t, 87.25, g.Walker.At.X(), 0.25)
	assert.Equal(t, g.Difficult, g.InDifficult(g.Walker.At))
	assert.Zero(t, straight(g, at(200, 100)))
}

func TestAPieceThatMayNotBeEnteredIsNeitherVaultedNorStoodIn(t *testing.T) {
	pen := scene.Piece{Solids: slices.Concat(slab(100, 50, 104, 150, 0, 20).Solids, slab(150, 50, 154, 150, 0, 20).Solids), NoEntry: true}
	g := ground(50, 100, pen)
	assert.Equal(t, walk.NoEntry, straight(g, at(200, 100)))
	assert.Equal(t, walk.NoEntry, g.Fits(at(127, 100)).Kind)
	assert.Equal(t, walk.NoEntry, g.Fits(up(127, 100, 20)).Kind)
	assert.Nil(t, g.Fits(at(87.5, 100)))
	assert.False(t, requirePath(t, g, at(200, 100), 300).Uses(scene.Vault))
}

// gated is a wall across the table, with an opening at y = 100.
func gated(width, sill, height float64, wide bool) scene.Piece {
	left, right := 100-width/2, 100+width/2
	wall := scene.Piece{Solids: slices.Concat(slab(200, 0, 204, left, 0, 150).Solids, slab(200, right, 204, 400, 0, 150).Solids, slab(200, left, 204, right, sill+height, 150).Solids)}
	if sill > 0 {
		wall.Solids = append(wall.Solids, slab(200, left, 204, right, 0, sill).Solids...)
	}
	wall.Gates = []scene.Gate{{Panel: scene.Panel{Foot: up(202, 100, sill), Out: mgl64.Vec2{1, 0}, Width: width, Height: height}, Depth: 4, Wide: wide}}
	return wall
}

func TestAccessWidthOverridesFit(t *testing.T) {
	g := ground(100, 100, gated(90, 0, 90, false))
	assert.Zero(t, straight(g, at(300, 100)))
	g.Walker.Silhouette = scene.S3
	for _, g.Walker.Prone = range []bool{false, true} {
		assert.Equal(t, walk.NarrowGate, straight(g, at(300, 100)))
	}

	for silhouette, wall := range map[scene.Silhouette]scene.Piece{scene.S2: gated(15, 20, 20, false), scene.S7: gated(32, 0, 50, true), scene.S8: gated(32, 20, 30, true)} {
		g = ground(100, 200, wall)
		g.Walker.Silhouette = silhouette
		requirePath(t, g, at(300, 200), 400)
		assert.NotNil(t, g.Fits(wall.Gates[0].Foot), "it may not stay where it does not fit")
	}
}

func TestAFigureIsSetDownAcrossAGroove(t *testing.T) {
	g := ground(0, 0, across(0, 100, 70), across(100, 102, 65), across(102, 400, 70))
	spot, found := walk.SetDown(g.Table, g.Walker, nil, up(101, 100, 65))
	require.True(t, found)
	assert.Equal(t, up(101, 100, 70), spot)
}

func TestSettleKeepsToTheLevelPointedAt(t *testing.T) {
	g := ground(0, 0, slab(100, 100, 300, 300, 66, 70), slab(100, 296, 300, 300, 70, 90))
	for wish, want := range map[mgl64.Vec3]mgl64.Vec3{
		{200, 200, 0}: {200, 200, 0}, {200, 200, 70}: {200, 200, 70}, {102, 200, 70}: {112.5, 200, 70}, {200, 281, 70}: {200, 283.5, 70},
	} {
		spot, _ := g.Settle(wish)
		assertAt(t, want, spot)
	}
}

func TestTheAreaLiesOnEveryLevel(t *testing.T) {
	sizes := map[float64]float64{}
	for _, corners := range ground(200, 150, slab(150, 200, 250, 260, 0, 30)).Reach(140).Area().Triangles {
		sizes[corners[0].Z()] += filled(walk.Area{Triangles: [][3]mgl64.Vec3{corners}})
	}
	require.Len(t, sizes, 2)
	assert.InEpsilon(t, 75*35, sizes[30], 0.03)
	assert.InEpsilon(t, math.Pi*140*140-(125*85-(4-math.Pi)*12.5*12.5), sizes[0], 0.005)
}
