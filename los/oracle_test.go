package los

import (
	"errors"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// The slow, obvious judge of one square. It shares no code with the search.

// flaw says why a sight is no proof, given the board's solids and Models.
func flaw(b Board, viewer, target scene.Figure, s Sight) error {
	if offset := s.Eye.Sub(viewer.At); offset.Vec2().Len() > viewer.Radius() || offset.Z() < 0 || offset.Z() > viewer.Height() {
		return errors.New("the eye is outside the viewer")
	}
	forward := target.Centre().Sub(s.Eye).Normalize()
	var walls []scene.Plane
	for i, corner := range s.Square {
		next := s.Square[(i+1)%4]
		switch {
		case next.Sub(corner).Len() < 2.95 || s.Square[(i+2)%4].Sub(corner).Len() < 2.95*math.Sqrt2:
			return errors.New("the square is too small")
		case math.Abs(corner.Sub(target.Centre()).Dot(forward)) > 1e-6:
			return errors.New("the square is off the measuring plane")
		case math.IsInf(entry(s.Eye, corner, target), 1):
			return errors.New("the square leaves the outline")
		}
		n := next.Sub(s.Eye).Cross(corner.Sub(s.Eye)).Normalize()
		walls = append(walls, scene.Plane{Normal: n, Offset: n.Dot(s.Eye)})
	}
	if math.Abs(forward.Z()) < math.Cos(steepAngle) && math.Abs(s.Square[0].Z()-s.Square[1].Z()) > 1e-6 {
		return errors.New("the square is not level")
	}
	for _, solid := range slices.Concat(b.Table.Solids, bodies(b, viewer, target)) {
		for _, p := range facesWithin(solid.Exact(), walls) {
			if p.Sub(s.Eye).Len() < entry(s.Eye, p, target)-0.01 {
				return errors.New("the square is blocked")
			}
		}
	}
	return nil
}

func bodies(b Board, viewer, target scene.Figure) (solids []*scene.Solid) {
	for _, f := range b.Figures {
		if f.ID == viewer.ID || f.ID == target.ID {
			continue
		}
		var ring []mgl64.Vec2
		for i := range 120 {
			ring = append(ring, f.At.Vec2().Add(scene.Degrees(3*i).Vector().Mul(f.Radius())))
		}
		solids = append(solids, new(scene.Solid))
		solids[len(solids)-1].Extrude(ring, f.At.Z(), f.At.Z()+f.Height())
	}
	return solids
}

// facesWithin lists the corners of what is left of a solid's faces behind all the walls.
func facesWithin(solid *scene.Solid, walls []scene.Plane) (points []mgl64.Vec3) {
	for _, face := range solid.Faces {
		var polygon []mgl64.Vec3
		for _, c := range face.Corners {
			polygon = append(polygon, solid.Vertices[c])
		}
		for _, wall := range walls {
			var kept []mgl64.Vec3
			for i, a := range polygon {
				b := polygon[(i+1)%len(polygon)]
				da, db := wall.Distance(a), wall.Distance(b)
				if da <= 0 {
					kept = append(kept, a)
				}
				if (da <= 0) != (db <= 0) {
					kept = append(kept, a.Add(b.Sub(a).Mul(da/(da-db))))
				}
			}
			polygon = kept
		}
		points = append(points, polygon...)
	}
	return points
}

// entry is how far from the eye the ray through a point enters a figure, or infinity.
func entry(eye, through mgl64.Vec3, f scene.Figure) float64 {
	from, ray := eye.Sub(f.At), through.Sub(eye).Normalize()
	a, b := ray.Vec2().LenSqr(), from.Vec2().Dot(ray.Vec2())
	root := math.Sqrt(b*b - a*(from.Vec2().LenSqr()-f.Radius()*f.Radius()))
	floor, roof := -from.Z()/ray.Z(), (f.Height()-from.Z())/ray.Z()
	enter, leave := max((-b-root)/a, min(floor, roof)), min((-b+root)/a, max(floor, roof))
	if enter <= leave && leave >= 0 {
		return enter
	}
	return math.Inf(1)
}

// squareAt is the level square of a given side that an eye sees round a point.
func squareAt(eye, through mgl64.Vec3, target scene.Figure, side float64) Sight {
	toCentre, ray := target.Centre().Sub(eye), through.Sub(eye)
	s := Sight{Seen: true, Eye: eye, Aim: eye.Add(ray.Mul(toCentre.LenSqr() / ray.Dot(toCentre)))}
	x := upwards.Cross(toCentre).Normalize().Mul(side / 2)
	y := toCentre.Normalize().Cross(x)
	s.Square = [4]mgl64.Vec3{s.Aim.Sub(x).Sub(y), s.Aim.Add(x).Sub(y), s.Aim.Add(x).Add(y), s.Aim.Sub(x).Add(y)}
	return s
}
