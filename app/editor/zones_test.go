package editor

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/input"
	"firelane/maps"
	"firelane/maps/arrange"
	"firelane/scene"
)

const copse = `{"size": [800, 800], "zones": [{"name": "Woods", "footprint": [[100,100],[300,100],[300,300],[100,300]], "visibility": "low"}]}`

func (b bench) zones() maps.Zones { return b.screen.doc.File.Zones }

func TestAZoneIsMovedTurnedReshapedCopiedAndRemoved(t *testing.T) {
	b := open(t, copse)
	corner := func(i int) mgl64.Vec3 { return b.zones()[0].Footprint[i].Vec3(0) }
	b.ClickPoint(mgl64.Vec3{200, 200, 0})
	b.drag(mgl64.Vec3{200, 200, 0}, mgl64.Vec3{300, 250, 0})
	near(t, mgl64.Vec3{200, 150, 0}, corner(0))
	knob, middle := b.screen.handles()[0].at, arrange.ZoneFoot(b.zones()[0])
	b.drag(knob, middle.Add(mgl64.Rotate3DZ(mgl64.DegToRad(88)).Mul3x1(knob.Sub(middle))))
	near(t, mgl64.Vec3{400, 150, 0}, corner(0))
	b.drag(corner(0), mgl64.Vec3{450, 100, 0})
	near(t, mgl64.Vec3{450, 100, 0}, corner(0))
	b.drag(mgl64.Vec3{300, 350, 0}, mgl64.Vec3{300, 420, 0})
	near(t, mgl64.Vec3{300, 420, 0}, corner(2))
	b.Screenshot("editor-zone-chosen")
	b.DragWith(func(s *input.State) *input.ButtonState { return &s.Right }, b.Pixel(corner(2)), b.Pixel(corner(2)))
	assert.Len(t, b.zones()[0].Footprint, 4)
	assert.Len(t, b.screen.doc.Past, 5)

	b.Press(input.Copy)
	b.Press(input.Remove)
	require.Empty(t, b.zones())
	b.Press(input.Paste)
	b.ClickPoint(mgl64.Vec3{500, 500, 0})
	near(t, mgl64.Vec3{500, 500, 0}, arrange.ZoneFoot(b.zones()[0]))
	b.Press(input.Undo)
	assert.Empty(t, b.zones())
}

func TestAZoneAndItsTwinShareTheirTraits(t *testing.T) {
	b := open(t, `{"size": [800, 800]}`)
	b.Click("Table")
	b.Click("Mirror")
	b.Click("Kit")
	b.Click("Special terrain…")
	b.Click("Swamp")
	b.ClickPoint(mgl64.Vec3{200, 250, 0})
	b.Click("Poor")
	b.Click("Desert")
	b.fill("Across", "300mm")
	require.Len(t, b.zones(), 2)
	twin := b.screen.doc.Table.Zones[1]
	assert.True(t, twin.Difficult && twin.Saturation && twin.Terrain == scene.Desert && twin.Visibility == scene.Poor)
	near(t, mgl64.Vec3{300, 550, 0}, arrange.ZoneFoot(b.zones()[1]))
	b.Click("Make it like…")
	b.Click("Beach")
	assert.Equal(t, maps.Zone{Name: "Beach", Footprint: b.zones()[1].Footprint, Terrain: scene.Aquatic, Difficult: true}, b.zones()[1])
	b.Press(input.Remove)
	assert.Empty(t, b.zones())
}

func TestALoneZoneIsOfferedATwinAndKeepsSomeEffect(t *testing.T) {
	b := open(t, copse)
	b.ClickPoint(mgl64.Vec3{200, 200, 0})
	b.Click("Clear")
	assert.Contains(t, b.Text(), "needs a type of terrain or some effect")
	b.Click("Table")
	b.Click("Half turn")
	b.Click("Repeat in the other half")
	near(t, mgl64.Vec3{600, 600, 0}, arrange.ZoneFoot(b.zones()[1]))
	assert.NotContains(t, b.Text(), "Repeat in")
}
