package ruling

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine/army"
	"firelane/los"
	"firelane/maps"
	"firelane/scene"
)

// block is a named piece across the x axis.
func block(t testing.TB, name string, x0, x1, y0, y1, top float64) scene.Piece {
	solids, err := scene.Prisms([]mgl64.Vec2{{x0, y0}, {x1, y0}, {x1, y1}, {x0, y1}}, 0, top)
	require.NoError(t, err)
	return scene.Piece{Name: name, Solids: solids}
}

func trooper(id scene.FigureID, x, y float64, facing scene.Degrees) scene.Figure {
	return scene.Figure{ID: id, Silhouette: scene.S2, Pose: scene.Pose{At: mgl64.Vec3{x, y, 0}, Facing: facing}}
}

// duel has A and B face to face along y = 500, at x = 100 and x = 700.
func duel(pieces ...scene.Piece) Question {
	return Question{
		Board: los.Board{Table: scene.NewTable(mgl64.Vec2{1220, 1220}, pieces)},
		Pair:  [2]scene.Figure{trooper("A", 100, 500, 0), trooper("B", 700, 500, 180)},
	}
}

func questionOf(t testing.TB, file *maps.File) Question {
	table, err := file.Build()
	require.NoError(t, err)
	q := Question{Title: file.Name, Board: los.Board{Table: table, Figures: file.Figures}, Zones: file.AllZones(table), Templates: file.PlacedTemplates()}
	copy(q.Pair[:], file.Figures)
	return q
}

var carbine = army.Weapon{Name: "Carbine", Bands: []army.Band{{UpTo: 8, MOD: 0}, {UpTo: 16, MOD: 3}, {UpTo: 24, MOD: -3}}}

func TestARulingReadsPlainly(t *testing.T) {
	q := duel(block(t, "the wall", 684.5, 687.5, 400, 600, 20))
	q.Weapon = &carbine
	assert.Equal(t, `A has LoF to B
  The largest square in sight is 20.4 mm. LoF needs 3 × 3 mm.
  B has Partial Cover from the wall.
B has LoF to A
  B sees all of A.
  A has no cover.
They are 22.6" (575.0 mm) apart.
Carbine: range MOD −3, in its 16–24" band.
They are outside each other's Zone of Control.
`, Rule(q).String())
}

func TestEachReasonIsGiven(t *testing.T) {
	high := duel(block(t, "the wall", 400, 403, 300, 700, 90))
	assert.Equal(t, []string{"A sees nothing of B.", "Blocked by the wall."}, Rule(high).Directions[0].Reasons)

	crowded := duel()
	crowded.Board.Figures = []scene.Figure{{ID: "Tag", Silhouette: scene.S7, Pose: scene.Pose{At: mgl64.Vec3{400, 500, 0}}}}
	assert.Contains(t, Rule(crowded).Directions[0].Reasons, "Blocked by Tag.")

	narrow := duel(block(t, "the wall", 684.5, 687.5, 400, 600, 36.9))
	assert.Contains(t, Rule(narrow).Directions[0].Reasons, "B also sees A, which alone is enough (reciprocity).")

	peeking := duel(block(t, "the wall", 684.5, 687.5, 400, 600, 39))
	r := Rule(peeking)
	assert.Equal(t, "A has LoF to B", r.Directions[0].Headline)
	assert.Contains(t, r.Directions[0].Reasons, "But B sees A, and LoF works both ways (reciprocity).")

	peeking.Pair[1].Facing = 0
	r = Rule(peeking)
	assert.Equal(t, "A has no LoF to B", r.Directions[0].Headline)
	assert.Contains(t, r.Directions[0].Reasons[0], "only 1.0 mm")
	assert.Contains(t, r.Directions[0].Reasons, "B could see A but faces away, so reciprocity does not help.")
	assert.Equal(t, []string{"A is wholly behind B, outside its front arc."}, r.Directions[1].Reasons)
}

func TestAVisorSeesThroughSmokeOneWay(t *testing.T) {
	q := duel()
	q.Zones = []*scene.Zone{q.Board.Table.SmokeColumn(mgl64.Vec3{400, 500, 0}, 120)}
	q.Visibility = func(viewer, _ scene.FigureID, zone *scene.Zone) scene.Visibility {
		if viewer == "A" {
			return scene.Poor
		}
		return zone.Visibility
	}
	r := Rule(q)
	assert.Contains(t, r.Directions[0].Reasons, "The best line crosses Smoke (Poor Visibility).")
	assert.Equal(t, []string{"LoF cannot go into, through or out of Smoke (Zero Visibility)."}, r.Directions[1].Reasons)
	assert.Equal(t, scene.Zero, q.Zones[0].Visibility)
}

func TestCloseCallsSayByHowMuch(t *testing.T) {
	moved := func(q Question, x float64, facing scene.Degrees) Question {
		q.Pair[1].At[0], q.Pair[1].Facing, q.Weapon = x, facing, &carbine
		return q
	}
	var grille []scene.Piece
	for y := 470.0; y < 530; y += 5 {
		grille = append(grille, block(t, "a bar", 686.5, 687.5, y, y+1.9, 60))
	}
	for want, q := range map[string]Question{
		"A would lose LoF if the edge of the wall were 0.3 mm higher.":                     duel(block(t, "the wall", 398.5, 401.5, 300, 700, 38.25)),
		"A would gain LoF if the edge of the wall were 0.6 mm further left, as A sees it.": duel(block(t, "the wall", 399.9, 400.1, 488.45, 700, 90)),
		"B is 1.2 mm short of touching the wall, which would give it cover.":               moved(duel(block(t, "the wall", 684.5, 687.5, 400, 600, 20)), 701.15, 180),
		"The square in sight is within 0.2 mm of the 3 mm needed.":                         moved(duel(grille...), 700, 0),
		"A's base is 1.0 mm inside B's front arc.":                                         moved(duel(), 700, 88.9),
		`The range is 1.0 mm outside 16", within which the MOD is +3.`:                     moved(duel(), 125+16*scene.Inch+1, 180),
		`The range is 1.5 mm inside 24", beyond which it is out of range.`:                 moved(duel(), 125+24*scene.Inch-1.5, 180),
		"They are 0.4 mm outside Zone of Control.":                                         moved(duel(), 125+8*scene.Inch+0.4, 180),
	} {
		assert.Contains(t, Rule(q).String(), "Close call: "+want+" An error in measuring could turn it.")
	}
}

func TestAProneFigureInTheOpenIsNoCloseCall(t *testing.T) {
	q := duel()
	q.Pair[0].Prone, q.Pair[1].Prone = true, true
	assert.NotContains(t, Rule(q).String(), "Close call")
}

func BenchmarkRule(b *testing.B) {
	var questions []Question
	for _, file := range maps.Disputes() {
		questions = append(questions, questionOf(b, file))
	}
	for i := 0; b.Loop(); i++ {
		Rule(questions[i%len(questions)])
	}
}
