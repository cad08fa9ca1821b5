package los

import (
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Teardrop is the size of a round-ended cone: from its tip to its far end, and across that end.
type Teardrop struct {
	Length float64 `json:"length"`
	Width  float64 `json:"width"`
}

// TemplateSizes are the sizes of the three templates. Circular is a diameter.
type TemplateSizes struct {
	Circular float64  `json:"circular"`
	Small    Teardrop `json:"small"`
	Large    Teardrop `json:"large"`
}

// DefaultTemplateSizes are unverified: the rulebooks do not print the sizes.
func DefaultTemplateSizes() TemplateSizes {
	return TemplateSizes{Circular: 120, Small: Teardrop{213, 55}, Large: Teardrop{260, 67}}
}

// Check refuses sizes that no template could have.
func (s TemplateSizes) Check() error {
	return errors.Join(CheckDiameter(s.Circular), s.Small.Check("the Small Teardrop"), s.Large.Check("the Large Teardrop"))
}

// CheckDiameter refuses a size that no Circular Template could have.
func CheckDiameter(diameter float64) error {
	return checkExtent("the Circular Template's diameter", diameter)
}

// Check refuses a size that no teardrop could have, calling it by the name.
func (t Teardrop) Check(name string) error {
	err := errors.Join(checkExtent(name+"'s length", t.Length), checkExtent(name+"'s width", t.Width))
	if err == nil && t.Width > t.Length/2 {
		return fmt.Errorf("%s is %g mm wide: it must be at most half as wide as it is long", name, t.Width)
	}
	return err
}

func checkExtent(name string, extent float64) error {
	const least, most = 10, 500
	if extent >= least && extent <= most {
		return nil
	}
	return fmt.Errorf("%s is %g mm: it must be from %d to %d mm", name, extent, least, most)
}

// flare is the sine of the angle between the teardrop's axis and its side.
func (t Teardrop) flare() float64 { return t.Width / (2*t.Length - t.Width) }

// Template is a placed template: a sphere round its Blast Focus, or a teardrop with its tip there.
type Template struct {
	Focus mgl64.Vec3 `json:"focus"`
	// Axis is the unit direction of a teardrop. A sphere has no Axis and no Length.
	Axis   mgl64.Vec3 `json:"axis,omitzero"`
	Length float64    `json:"length,omitzero"`
	// Width is the diameter of the sphere, or of the teardrop's round end.
	Width float64 `json:"width"`
}

// Blast is a Circular Template.
func Blast(focus mgl64.Vec3, diameter float64) Template {
	return Template{Focus: focus, Width: diameter}
}

// Spray is a teardrop with its tip on the user's silhouette, at a height above the base and on the side that
// faces a point, aimed at that point. For an aim so steep that it would cut the user, the tip slides to the rim.
func Spray(user scene.Figure, size Teardrop, height float64, towards mgl64.Vec3) Template {
	outwards := user.Facing.Vector().Vec3(0)
	if towards.Vec2() != user.At.Vec2() {
		outwards = bearing(user.At, towards)
	}
	tip := user.At.Add(outwards.Mul(user.Radius()))
	tip[2] += mgl64.Clamp(height, 0, user.Height())
	if aim := towards.Sub(tip); aim.Dot(outwards) < size.flare()*aim.Len() {
		tip[2] = mgl64.Clamp(towards[2], user.At[2], user.At[2]+user.Height())
	}
	return sprayFrom(user, size, tip, towards)
}

// onSilhouette is how far in or out of a silhouette a tip may be and still be on it.
const onSilhouette = 0.02

// sprayFrom aims a teardrop from a point of the user's surface, as nearly at another as the user's body allows.
// The tip is sunk by a hair, which keeps it on the user's side of any scenery that the user touches.
func sprayFrom(user scene.Figure, size Teardrop, tip, towards mgl64.Vec3) Template {
	body := cylinderOf(user)
	inner := body.shrunk(clearance)
	t := Template{Focus: scene.Round(inner.nearest(tip)), Length: size.Length, Width: size.Width}
	aim := towards.Sub(t.Focus)
	away := body.normalAt(tip, aim)
	across := aim.Sub(away.Mul(aim.Dot(away)))
	switch flare := size.flare(); {
	case aim.Dot(away) <= 0 && across.Len() < body.radius || aim.Len() < onSilhouette:
		t.Axis = away
	case aim.Dot(away) < flare*aim.Len():
		t.Axis = away.Mul(flare).Add(across.Normalize().Mul(math.Sqrt(1 - flare*flare)))
	default:
		t.Axis = aim.Normalize()
	}
	return t
}

// normalAt is the outward normal at a point of the cylinder's surface. A rim has many, and gives the nearest to a direction.
func (c *cylinder) normalAt(p, direction mgl64.Vec3) mgl64.Vec3 {
	var normal mgl64.Vec3
	lean := func(n mgl64.Vec3) { normal = normal.Add(n.Mul(max(direction.Dot(n), 1e-9))) }
	if p[2] > c.base[2]+c.height-onSilhouette {
		lean(upwards)
	} else if p[2] < c.base[2]+onSilhouette {
		lean(upwards.Mul(-1))
	}
	if p.Sub(c.base).Vec2().Len() > c.radius-onSilhouette || normal[2] == 0 {
		lean(bearing(c.base, p))
	}
	return normal.Normalize()
}

// PlacedBy reports whether this is a legal placement of the user's Direct Template: a sphere
// at the centre of the base, or a teardrop that touches the silhouette with its tip and does not cut it.
func (t Template) PlacedBy(user scene.Figure) bool {
	if t.Length == 0 {
		return t.Axis == mgl64.Vec3{} && t.Focus.Sub(user.At).Len() <= onSilhouette
	}
	return math.Abs(t.Axis.Len()-1) < 1e-6 && DistanceTo(user, t.Focus) <= onSilhouette &&
		t.area().gap(cylinderOf(user).shrunk(onSilhouette)) > 0
}

// NearestPoint is the point of a figure's cylinder that is nearest to p.
func NearestPoint(f scene.Figure, p mgl64.Vec3) mgl64.Vec3 {
	c := cylinderOf(f)
	return c.nearest(p)
}

// DistanceTo is from a point to the nearest point of a figure.
func DistanceTo(f scene.Figure, p mgl64.Vec3) float64 { return NearestPoint(f, p).Sub(p).Len() }
