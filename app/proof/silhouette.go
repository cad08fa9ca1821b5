package proof

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/los"
	"firelane/render/theme"
	"firelane/scene"
)

const (
	// A silhouette is drawn from above or below by an angle between these, so that both its side and its cap can be reached.
	leastTilt, mostTilt = 15 * math.Pi / 180, 55 * math.Pi / 180
	// skin keeps an eye just within its figure, and so out of scenery that the figure touches.
	skin = 2 * scene.Grain
	// rimSteps is the number of sides with which half of a rim is drawn.
	rimSteps = 24
)

// portrait is a figure seen from the direction of another, on a plane whose origin is its centre.
type portrait struct {
	window
	figure scene.Figure
	// toward is the level direction of the other figure, and right lies to that one's right.
	toward, right mgl64.Vec2
	// tilt is negative if the figure is seen from below.
	tilt float64
}

func (v *Views) portrait() portrait {
	f := v.viewer.Figure
	view := v.target.Centre().Sub(f.Centre())
	p := portrait{figure: f, toward: scene.Heading(view.Vec2()).Vector()}
	p.right = mgl64.Vec2{-p.toward.Y(), p.toward.X()}
	p.tilt = mgl64.Clamp(math.Atan2(view.Z(), view.Vec2().Len()), leastTilt, mostTilt)
	if best := v.evidence.Outlook.Eye.Sub(f.At); best.Z() < 2*skin && best.Vec2().Len() < f.Radius()-2*skin {
		p.tilt = -p.tilt // the best eye is under a base that overhangs
	}

	room, margin := v.silhouette.size(), 26*v.silhouette.scale
	height := f.Height()*math.Cos(p.tilt) + 2*f.Radius()*math.Abs(math.Sin(p.tilt))
	p.window = window{size: room, density: max(min((room.X()-margin)/(2*f.Radius()), (room.Y()-2*margin)/height), 0.1)}
	return p
}

// flat is where a point is drawn, given how far it is to the right, towards the onlooker and above the centre.
func (p portrait) flat(right, toward, up float64) mgl64.Vec2 {
	return mgl64.Vec2{right, up*math.Cos(p.tilt) - toward*math.Sin(p.tilt)}
}

func (p portrait) pixelOf(eye mgl64.Vec3) mgl64.Vec2 {
	off := eye.Sub(p.figure.Centre())
	return p.pixel(p.flat(off.Vec2().Dot(p.right), off.Vec2().Dot(p.toward), off.Z()))
}

// eyeAt is the point of the figure's surface that is drawn at a pixel, or a point of its edge if the pixel is off it.
func (p portrait) eyeAt(pixel mgl64.Vec2) mgl64.Vec3 {
	radius, half, at := p.figure.Radius()-skin, p.figure.Height()/2-skin, p.point(pixel)
	sin, cos := math.Sincos(p.tilt)
	right := mgl64.Clamp(at.X(), -radius, radius)
	toward := math.Sqrt(radius*radius - right*right)
	onSide := (at.Y() + toward*sin) / cos
	up := mgl64.Clamp(onSide, -half, half)
	if onCap := onSide*math.Copysign(1, sin) > half; onCap {
		toward = max((up*cos-at.Y())/sin, -toward)
	}
	return p.figure.Centre().Add(p.right.Mul(right).Add(p.toward.Mul(toward)).Vec3(up))
}

// rim is half of the edge of a cap. It runs from right to left along the top of the picture, or back along the bottom.
func (p portrait) rim(up float64, upper bool) (arc los.Polygon) {
	for i := range rimSteps + 1 {
		sin, cos := math.Sincos(math.Pi * float64(i) / rimSteps)
		if !upper {
			sin, cos = -sin, -cos
		}
		arc = append(arc, p.flat(p.figure.Radius()*cos, -math.Copysign(p.figure.Radius(), p.tilt)*sin, up))
	}
	return arc
}

func (p portrait) body() los.Polygon {
	half := p.figure.Height() / 2
	return append(p.rim(half, true), p.rim(-half, false)...)
}

// lid is the cap that shows.
func (p portrait) lid() los.Polygon {
	up := math.Copysign(p.figure.Height()/2, p.tilt)
	return append(p.rim(up, true), p.rim(up, false)...)
}

func (v *Views) drawSilhouette(s sheet) {
	p, livery := v.portrait(), liveryOf(v.viewer)
	body, lid := p.shapes(p.body()), p.shapes(p.lid())
	s.Fill(paperColour)
	s.fill(theme.Mix(paperColour, livery, 0.55), body...)
	s.fill(theme.Mix(paperColour, livery, 0.8), lid...)
	s.edge(livery, 1, append(body, lid...)...)

	s.write(theme.Muted, fmt.Sprintf("Seen from %s", v.target.ID), mgl64.Vec2{p.size.X() / 2, 2 * s.scale}, mgl64.Vec2{0.5, 0})
	s.write(theme.Muted, v.eyeCaption(), mgl64.Vec2{p.size.X() / 2, p.size.Y() - 2*s.scale}, mgl64.Vec2{0.5, 1})
	best := p.pixelOf(v.evidence.Outlook.Eye)
	s.dot(theme.Backdrop, best, 4)
	s.dot(theme.Text, best, 2.5)
	eye := p.pixelOf(v.outlook.Eye)
	s.dot(theme.Backdrop, eye, 10)
	s.dot(board.SightColour(v.enough()), eye, 9)
	theme.DrawIcon(s.Image, theme.IconEye, eye.X()-7*s.scale, eye.Y()-7*s.scale, 14*s.scale, theme.Backdrop)
}

func (v *Views) eyeCaption() string {
	switch {
	case v.trying():
		return fmt.Sprintf("Your try, %.1f mm up", v.outlook.Eye.Z()-v.viewer.At.Z())
	case v.evidence.Unsettled:
		return "The best point found"
	case v.outlook.Visible.Area == 0:
		return "No point gives sight"
	}
	return "The best point"
}
