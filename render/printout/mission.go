package printout

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"
)

var missionColour = color.RGBA{0xb0, 0x1e, 0x3c, 0xff}

func (d drawing) drawMission() {
	style := lettering{points: 6.5, colour: missionColour, bold: true}
	for _, area := range d.Areas {
		low, high := d.at(area.Min.Vec2()), d.at(area.Max.Vec2())
		d.pen(missionColour, 0.3, 1.2, 1.2)
		d.Rect(low.X(), high.Y(), high.X()-low.X(), low.Y()-high.Y(), "D")
		d.write(style, mgl64.Vec2{low.X() + 1.2, high.Y() + 3.2}, area.Name)
	}
	for _, objective := range d.Objectives {
		centre, radius := d.at(objective.Centre().Vec2()), (objective.Max.X()-objective.Min.X())/2/d.ratio
		d.pen(missionColour, 0.6)
		d.Circle(centre.X(), centre.Y(), radius, "D")
		d.Circle(centre.X(), centre.Y(), 0.3, "D")
		d.write(style.anchored(0.5), centre.Add(mgl64.Vec2{0, radius + 2.8}), objective.Name)
	}
}
