package input

import (
	"cmp"
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/render"
	"firelane/scene"
)

// How far, in logical pixels, the cursor may miss a figure by and still pick it.
const standingReach, proneReach = 4, 9

// Pick is what lies under the cursor. The zero value is nothing.
type Pick struct {
	// Figure is empty if there is none. Figures are picked through scenery, since they show through it.
	Figure scene.FigureID
	// Point is on the first scenery met or else on the table top, and Normal points out of that surface.
	Point, Normal mgl64.Vec3
	// OnScenery says that Point is on the Piece, and OnTable that it is on either the piece or the table top.
	OnScenery, OnTable bool
	Piece              scene.PieceID
	// Ground is under the cursor at z = 0, whatever stands in the way. It may
	// lie beyond the table's edge, and means nothing unless HasGround.
	Ground    mgl64.Vec3
	HasGround bool

	origin, direction mgl64.Vec3
}

// Level is the point under the cursor at a height, if the cursor points at that level at all.
func (p Pick) Level(z float64) (mgl64.Vec3, bool) {
	rise := z - p.origin.Z()
	if rise*p.direction.Z() <= 0 {
		return mgl64.Vec3{}, false
	}
	return p.origin.Add(p.direction.Mul(rise / p.direction.Z())).Vec2().Vec3(z), true
}

// PickAt finds what a picture shows at a pixel. Scale is the number of pixels to a logical pixel.
func PickAt(pixel mgl64.Vec2, picture render.Picture, camera render.Camera, viewport image.Rectangle, scale float64) Pick {
	var p Pick
	p.origin, p.direction = camera.Ray(pixel, viewport)
	p.Ground, p.HasGround = p.Level(0)
	if hit, ok := picture.Table.Cast(p.origin, p.direction, cmp.Or(picture.Ceiling, math.Inf(1))); ok && hit.At.Z() >= 0 {
		p.Point, p.Normal, p.Piece, p.OnScenery, p.OnTable = hit.At, hit.Normal, hit.Piece, true, true
	} else if p.HasGround {
		top := scene.Box{Max: picture.Table.Size.Vec3(0)}
		p.Point, p.Normal, p.OnTable = p.Ground, mgl64.Vec3{0, 0, 1}, top.Overlaps(scene.BoxAround(p.Ground))
	}
	pixelAngle := scale * render.FieldOfView / float64(max(viewport.Dy(), 1))
	p.Figure = cmp.Or(p.firstFigure(picture.Figures, 0), p.firstFigure(picture.Figures, pixelAngle))
	return p
}

// firstFigure is the first that the ray meets, when each is grown by its reach in pixels of the given angle.
func (p Pick) firstFigure(figures []render.Figure, pixelAngle float64) (first scene.FigureID) {
	least := math.Inf(1)
	for _, f := range figures {
		reach := float64(standingReach)
		if f.Height() <= scene.ProneHeight {
			reach = proneReach
		}
		margin := reach * pixelAngle * f.At.Sub(p.origin).Len()
		if distance, ok := p.meet(f.Figure, margin); ok && distance < least {
			first, least = f.ID, distance
		}
	}
	return first
}

// meet is the distance at which the ray enters a figure's cylinder, grown by the margin.
func (p Pick) meet(f scene.Figure, margin float64) (distance float64, ok bool) {
	from, radius := p.origin.Sub(f.At), f.Radius()+margin
	low, high := (-margin-from.Z())/p.direction.Z(), (f.Height()+margin-from.Z())/p.direction.Z()
	enter, leave := min(low, high), max(low, high)

	flat := p.direction.Vec2()
	a, b, c := flat.LenSqr(), flat.Dot(from.Vec2()), from.Vec2().LenSqr()-radius*radius
	switch discriminant := b*b - a*c; {
	case a < 1e-12:
		return enter, c <= 0 && enter > 0
	case discriminant < 0:
		return 0, false
	default:
		root := math.Sqrt(discriminant)
		enter, leave = max(enter, (-b-root)/a), min(leave, (-b+root)/a)
		return enter, enter > 0 && enter <= leave
	}
}
