package play

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/rules"
	"firelane/engine/save"
	"firelane/engine/sim/scenario"
	"firelane/input"
	"firelane/scene"
)

// camp has a hut and a low wall in the south zone. Chief and Flo lead.
func camp() scenario.Table {
	return scenario.Table{
		Scenery: []scene.Piece{scenario.Block(30, 4, 36, 10, 60), scenario.Block(16, 10, 22, 10.5, 25)},
		Blue: []scenario.Trooper{
			scenario.Rifleman("Ada", 2, 2, 90), scenario.Rifleman("Bo", 4, 2, 90, scenario.Armed("spitfire")), scenario.Rifleman("Chief", 6, 2, 90),
		},
		Orange: []scenario.Trooper{scenario.Rifleman("Di", 2, 46, -90), scenario.Rifleman("Ed", 4, 46, -90), scenario.Rifleman("Flo", 6, 46, -90)},
	}
}

// blueDeploys has Blue deploying second, in the south, facing Di and Ed.
func blueDeploys(t *testing.T) *session {
	script := camp().Opening(t).Dice(9, 3).Picks(rules.KeepDeployment, rules.SouthEdge, rules.DeploySecond, rules.GoFirst)
	for i, name := range []string{"Di", "Ed"} {
		script.Give(script.Placing(name, scene.Pose{At: at(19+14*float64(i), 40), Facing: -90}))
	}
	s := resumed(t, script.Confirm())
	assert.NotRegexp(t, "Ada|Flo", s.Text(), "the shared screen shows only who has deployed")
	s.Click("Deploy as Blue")
	return s
}

func (s *session) placed(name string) engine.Figure {
	figure, _ := s.Own().FigureOf(s.Unseen(name))
	return figure
}

// tile is the middle of a trooper's tile in the tray, which follows its line in the roster.
func (s *session) tile(name string) (middle mgl64.Vec2) {
	for _, control := range s.Shell.Surface().Controls() {
		if control.Name == name {
			middle = mgl64.Vec2{float64(control.Area.Min.X + control.Area.Max.X), float64(control.Area.Min.Y + control.Area.Max.Y)}.Mul(0.5)
		}
	}
	return middle
}

func TestDeployingByDraggingAndClicking(t *testing.T) {
	s := blueDeploys(t)
	assert.NotContains(t, s.Text(), "Flo")
	assert.False(t, s.Hover("2 to place").Enabled)

	s.Drag(s.tile("Chief"), s.Pixel(at(26, 6)))
	assert.InDelta(t, 0, s.placed("Chief").At.Sub(at(26, 6)).Len(), 3)
	assert.EqualValues(t, 90, s.placed("Chief").Facing)

	s.MoveTo(s.Pixel(at(24, 20)))
	assert.Contains(t, s.Text(), "The base must be wholly inside the Deployment Zone.")
	s.Screenshot("deploy-illegal")
	s.ClickPoint(at(24, 20))
	assert.Empty(t, s.placed("Ada").ID)
	s.ClickPoint(at(12, 12.2))
	assert.InDelta(t, (12-scenario.Base/2)*scene.Inch, s.placed("Ada").At.Y(), 0.01, "just past the line means on the line")

	s.Drag(s.Pixel(s.placed("Ada").Centre()), s.Pixel(at(19, 10).Add(mgl64.Vec3{0, 0, 12})))
	assert.InDelta(t, (10-scenario.Base/2)*scene.Inch, s.placed("Ada").At.Y(), 0.1, "a drop on a wall takes cover there")
	assert.Contains(t, s.Text(), "In Partial Cover from Di and Ed.")
	s.MoveTo(s.Pixel(s.standing("Di").Centre()))
	assert.Contains(t, s.Text(), "Ada has Partial Cover")
	s.Screenshot("deploy-sight")
	s.Click("Prone")
	assert.True(t, s.placed("Ada").Prone)
	assert.Contains(t, s.Text(), "No enemy has LoF")
	s.Click("Undo")
	assert.False(t, s.placed("Ada").Prone)

	knob, _ := s.screen.knob(s.placed("Ada").Figure)
	s.Drag(s.Pixel(knob), s.Pixel(s.placed("Ada").At.Add(mgl64.Vec3{150, 0, 0})))
	assert.InDelta(t, 0, float64(s.placed("Ada").Facing), 3)
	s.Click("Turn left")
	assert.InDelta(t, 45, float64(s.placed("Ada").Facing), 3)

	s.Click("Confirm, keeping Bo back")
	assert.Contains(t, s.Text(), "Orange: take the screen")
	assert.NotRegexp(t, "Bo|Flo|Lieutenant\\.", s.Text())
}

func TestDeployingOnARoofButNotOnABarricade(t *testing.T) {
	s := blueDeploys(t)
	s.ClickPoint(at(33, 9.9).Add(mgl64.Vec3{0, 0, 60}))
	assert.InDelta(t, 60, s.placed("Ada").At.Z(), 0.01)
	assert.InDelta(t, (10-scenario.Base/2)*scene.Inch, s.placed("Ada").At.Y(), 1, "the whole base is drawn onto the roof")
	s.ClickPoint(at(19, 10.25).Add(mgl64.Vec3{0, 0, 25}))
	assert.Zero(t, s.placed("Chief").At.Z())
	assert.InDelta(t, (10-scenario.Base/2)*scene.Inch, s.placed("Chief").At.Y(), 0.1)
}

func TestADragThatEndsInTheTrayPlacesNobody(t *testing.T) {
	s := blueDeploys(t)
	s.Drag(s.tile("Chief"), s.tile("Ada"))
	assert.Empty(t, s.Own().FiguresOf(engine.PlayerOne))
}

func TestAnyTrooperCanBeTheReserve(t *testing.T) {
	s := blueDeploys(t)
	s.Click("Place the rest")
	s.ClickFigure(s.placed("Ada").ID)
	s.Click("Reserve")
	s.Click("Place the rest")
	s.Click("Confirm, keeping Ada back")
	assert.NotEmpty(t, s.standing("Bo").ID)
}

func TestEachPlacementIsOnDisk(t *testing.T) {
	s := blueDeploys(t)
	s.ClickPoint(at(26, 6))
	kept, err := save.Load(save.Autosaves(s.folder)[0])
	require.NoError(t, err)
	assert.Equal(t, []engine.Figure{s.placed("Ada")}, kept.View(engine.PlayerOne.Private()).FiguresOf(engine.PlayerOne))
}

func TestTheInitiativeRollAndTheEdgeTurnTheCamera(t *testing.T) {
	s := resumed(t, camp().Opening(t))
	s.dice = []int{20, 20, 9, 3}
	s.Press(input.Confirm)
	assert.Contains(t, s.Text(), "Neither wins")
	s.Press(input.Confirm)
	assert.Contains(t, s.Text(), "Blue wins the roll.")
	s.Press(input.Skill2) // Keep Deployment
	s.ClickPoint(at(24, 42))
	s.Press(input.Skill2) // Deploy first
	s.Press(input.Confirm)
	assert.Contains(t, s.Text(), "Blue: take the screen")
	assert.Greater(t, s.Board().Rig.Camera().Eye().Y(), s.Open().Table.Size.Y())
}
