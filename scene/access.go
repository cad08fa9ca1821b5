package scene

import "github.com/go-gl/mathgl/mgl64"

// Access is what players know about a piece that its shape does not tell: the ways up it and through it.
type Access struct {
	// Stairs are the slopes on which figures cross the piece's steps. They are not drawn, and block no sight.
	Stairs  []Solid
	Ladders []Panel
	Gates   []Gate
}

// Panel is an upright rectangle.
type Panel struct {
	// Foot is the middle of its lower edge, and Out the unit direction that it faces.
	Foot          mgl64.Vec3
	Out           mgl64.Vec2
	Width, Height float64
}

// Gate is a door or a window with an Access Width, which overrides whether a figure fits through it.
type Gate struct {
	// Panel lies halfway through a wall that is Depth thick.
	Panel
	Depth float64
	Wide  bool
}

// Admits reports whether a silhouette may pass, whatever the figure's stance.
func (g Gate) Admits(s Silhouette) bool { return g.Wide || s <= S2 }
