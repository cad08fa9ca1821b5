package kit

import (
	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// AccessWidth says who may pass a door or a window. With none, it is whoever fits.
type AccessWidth string

// The access widths: for silhouettes up to S2, and for all.
const (
	Narrow AccessWidth = "narrow"
	Wide   AccessWidth = "wide"
)

func (a AccessWidth) check() error {
	if a == "" || a == Narrow || a == Wide {
		return nil
	}
	return notOneOf(`width of "access"`, a, []AccessWidth{Narrow, Wide})
}

// panel faces south before it is turned.
func (m *model) panel(x span, y float64, z span) scene.Panel {
	return scene.Panel{Foot: m.turned(mgl64.Vec2{(x.from + x.to) / 2, y}).Vec3(z.from), Out: m.turned(mgl64.Vec2{0, -1}), Width: x.to - x.from, Height: z.to - z.from}
}

// gate marks an opening that runs through y, if it has an access width.
func (m *model) gate(x, y, z span, access AccessWidth) {
	if access != "" {
		m.Gates = append(m.Gates, scene.Gate{Panel: m.panel(x, (y.from+y.to)/2, z), Depth: y.to - y.from, Wide: access == Wide})
	}
}
