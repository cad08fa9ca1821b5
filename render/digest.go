package render

import (
	"hash/maphash"
	"math"
	"math/bits"

	"github.com/go-gl/mathgl/mgl64"
)

// digest stands for everything that went into a layer. It tells when to
// redraw without keeping a copy, even if the caller reuses its slices.
type digest uint64

var digestSeed = maphash.MakeSeed()

func (d *digest) mix(word uint64) {
	const odd = 0x9e3779b97f4a7c15
	*d = digest(bits.RotateLeft64((uint64(*d)^word)*odd, 29) + 1)
}

func mixValue[T comparable](d *digest, value T) { d.mix(maphash.Comparable(digestSeed, value)) }

func mixValues[T comparable](d *digest, values []T) {
	d.mix(uint64(len(values)))
	for _, value := range values {
		mixValue(d, value)
	}
}

// mixTriangles is mixValues made quick for the longest lists.
func (d *digest) mixTriangles(triangles [][3]mgl64.Vec3) {
	d.mix(uint64(len(triangles)))
	for i := range triangles {
		for _, p := range &triangles[i] {
			d.mix(math.Float64bits(p[0]))
			d.mix(math.Float64bits(p[1]))
			d.mix(math.Float64bits(p[2]))
		}
	}
}

func (d *digest) mixPatches(o *Overlay) {
	mixValues(d, o.Lit)
	mixValue(d, len(o.Areas))
	for _, area := range o.Areas {
		d.mixTriangles(area.Triangles)
		mixValue(d, area.Colour)
	}
	for _, volume := range o.Volumes {
		d.mixTriangles(volume.Triangles)
		mixValue(d, volume.Colour)
		mixValue(d, volume.Soft)
	}
}

func (d *digest) mixMarks(o *Overlay) {
	mixValues(d, o.Ghosts)
	mixValues(d, o.Rings)
	mixValue(d, len(o.Lines))
	for _, line := range o.Lines {
		mixValues(d, line.Points)
		mixValue(d, line.Colour)
		mixValue(d, line.Width)
		mixValue(d, [...]bool{line.Dashed, line.Arrow})
	}
	for _, label := range o.Labels {
		mixValue(d, label.At)
		d.mix(maphash.String(digestSeed, label.Text))
		mixValue(d, label.Colour)
		mixValues(d, label.Icons)
		mixValue(d, label.Strong)
	}
}
