package kit

import (
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Opening is a rectangular hole through a box, from front to back.
type Opening struct {
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	// Sill is the height of its lower edge, and Along how far its middle is from the box's.
	Sill   float64     `json:"sill,omitzero"`
	Along  float64     `json:"along,omitzero"`
	Access AccessWidth `json:"access,omitzero"`
}

func (o Opening) spans() (across, up span) {
	return around(o.Along, o.Width/2), span{o.Sill, o.Sill + o.Height}
}

func (o Opening) check(size mgl64.Vec3) error {
	across, up := o.spans()
	switch {
	case !(o.Width > 0 && o.Height > 0):
		return errors.New("the opening needs a width and a height")
	case !(up.from >= 0 && up.to <= size.Z()+scene.Grain):
		return fmt.Errorf("the opening runs from %g to %g mm up, but the piece is %g mm high", up.from, up.to, size.Z())
	case !(max(-across.from, across.to) < size.X()/2-scene.Grain):
		return fmt.Errorf("the opening must lie within the piece's length of %g mm", size.X())
	}
	return o.Access.check()
}

// plainBox has exactly its measured size, with no ornament to alter a ruling.
func plainBox(m *model) {
	length, depth, height := within(m.x), within(m.y), span{0, m.z}
	if m.opening == nil {
		m.box(length, depth, height, m.body)
		return
	}
	across, up := m.opening.spans()
	m.gate(across, depth, up, m.opening.Access)
	for _, side := range length.without([]span{across}) {
		m.box(side, depth, height, m.body)
	}
	for _, part := range height.without([]span{up}) {
		if part.to-part.from > 2*scene.Grain {
			m.box(across, depth, part, m.body)
		}
	}
}
