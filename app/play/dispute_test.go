package play

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/app/desk"
	"firelane/engine/sim/scenario"
	"firelane/input"
	"firelane/los"
	"firelane/maps"
	"firelane/scene"
)

func TestInMidMoveTheDeskRulesAsTheGameDoesForEachEnemy(t *testing.T) {
	// Cy sees only the start of Ada's move, and Di only its end.
	s := open(t, scenario.Table{
		Strict:  true,
		Scenery: []scene.Piece{scenario.Block(23.9, 14, 24.1, 40, 80), scenario.Block(22.5, 13.5, 25.5, 14, 80)},
		Blue:    []scenario.Trooper{scenario.Rifleman("Ada", 22.1, 12.5, 90)},
		Orange:  []scenario.Trooper{scenario.Rifleman("Cy", 21, 24, -90), scenario.Rifleman("Di", 27, 24, -90)},
	})
	s.screen.Dispute = func(file *maps.File, table *scene.Table, _ los.TemplateSizes, game desk.Game) {
		s.Shell.Show(desk.New(desk.Host{Shell: s.Shell, Game: &game}, file, table))
	}
	s.clickOn("Ada")
	s.Click("Declare Move")
	s.ClickPoint(at(25.9, 12.5))
	s.Press(input.Confirm)
	s.Click("Dispute")
	s.Press(input.ResetView)
	for _, enemy := range []scene.FigureID{"Di", "Cy"} {
		s.ClickFigure(enemy)
		assert.Contains(t, s.Text(), string(enemy)+" has LoF to Ada")
	}
	assert.Contains(t, s.Text(), "Ada is moving")
	s.Screenshot("desk-mid-move")
	s.Press(input.Back)
	assert.Same(t, s.screen, s.Shell.Screen())
}
