package scene

import "github.com/go-gl/mathgl/mgl64"

// Box is a volume with sides along the axes.
type Box struct{ Min, Max mgl64.Vec3 }

// BoxAround is the smallest box that holds the points, of which there must be at least one.
func BoxAround(points ...mgl64.Vec3) Box {
	b := Box{points[0], points[0]}
	for k := 1; k < len(points); k++ {
		for i, v := range &points[k] {
			b.Min[i], b.Max[i] = min(b.Min[i], v), max(b.Max[i], v)
		}
	}
	return b
}

// Union is the smallest box that holds both.
func (b Box) Union(o Box) Box {
	for i := range 3 {
		b.Min[i], b.Max[i] = min(b.Min[i], o.Min[i]), max(b.Max[i], o.Max[i])
	}
	return b
}

// Grown moves every side outwards by margin.
func (b Box) Grown(margin float64) Box {
	m := mgl64.Vec3{margin, margin, margin}
	return Box{b.Min.Sub(m), b.Max.Add(m)}
}

// Overlaps reports whether the boxes share a point.
func (b Box) Overlaps(o Box) bool {
	return b.Min[0] <= o.Max[0] && o.Min[0] <= b.Max[0] &&
		b.Min[1] <= o.Max[1] && o.Min[1] <= b.Max[1] &&
		b.Min[2] <= o.Max[2] && o.Min[2] <= b.Max[2]
}

// Centre is the middle of the box.
func (b Box) Centre() mgl64.Vec3 { return b.Min.Add(b.Max).Mul(0.5) }
