// Package kit is the scenery kit: it turns a kind of piece and its sizes into solids.
package kit

import "github.com/go-gl/mathgl/mgl64"

// Solid describes a footprint raised from Bottom to Top, or else the convex hull of some points.
type Solid struct {
	Footprint []mgl64.Vec2 `json:"footprint,omitempty"`
	Bottom    float64      `json:"bottom,omitzero"`
	Top       *float64     `json:"top,omitzero"`
	Hull      []mgl64.Vec3 `json:"hull,omitempty"`
	Finish
}
