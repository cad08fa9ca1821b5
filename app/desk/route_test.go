package desk

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/input"
)

func TestARouteSaysWhoSeesItAndWhyTheOthersDoNot(t *testing.T) {
	s := openTab(t, "Route")
	s.ClickPoint(mgl64.Vec3{240, 100, 0})
	s.assertSays(t, `1.6" long`, "Bo Unseen", "The route is hidden by the house.", "The route is outside its front arc.")

	s.ClickPoint(mgl64.Vec3{460, 100, 0})
	s.assertSays(t, `11.8" long, vaulting`, "Bo No cover", "Sees it in the open from")
	s.ClickPoint(mgl64.Vec3{460, 300, 0})
	s.assertSays(t, "Within ZoC from")

	s.Click("Templates")
	s.Click("Circular")
	s.ClickPoint(mgl64.Vec3{480, 200, 0})
	s.Click("Route")
	s.assertSays(t, "Circular Template: caught from")
	s.Press(input.ResetView)
	s.pictures("desk-route")
}

func TestWaypointsAreDraggedRemovedAndUndone(t *testing.T) {
	s := openTab(t, "Route")
	s.ClickPoint(mgl64.Vec3{240, 60, 0})
	s.ClickPoint(mgl64.Vec3{240, 300, 0})
	s.assertSays(t, "by the house, which it can neither vault")
	s.Screenshot("desk-route-blocked")
	s.Drag(s.Pixel(mgl64.Vec3{240, 300, 0}), s.Pixel(mgl64.Vec3{100, 60, 0}))
	require.Len(t, s.screen.doc.file.Route.Through, 2)
	assert.NotContains(t, s.Text(), "neither vault")
	s.Click("Undo")
	s.assertSays(t, "neither vault")

	s.Click("Remove the last waypoint")
	assert.Len(t, s.screen.doc.file.Route.Through, 1)
	s.Click("Clear")
	assert.Nil(t, s.screen.doc.file.Route)
	s.ClickFigure("Cy")
	s.ClickPoint(mgl64.Vec3{450, 560, 0})
	s.assertSays(t, "Mover Cy", "overhangs a drop")
}
