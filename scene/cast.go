package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Hit is where a ray meets scenery.
type Hit struct {
	At, Normal mgl64.Vec3
	// Distance is in millimetres from the ray's origin.
	Distance float64
	Piece    PieceID
}

// Cast finds the first scenery that a ray meets, as if everything above the
// ceiling had been sliced off: a sliced solid has a level top at the ceiling.
// It passes over the table top, and any solid that the ray starts inside.
func (t *Table) Cast(origin, direction mgl64.Vec3, ceiling float64) (Hit, bool) {
	const reach = 1e6 // past any table, from any camera
	if direction.Len() == 0 {
		return Hit{}, false
	}
	r := ray{origin, direction.Normalize(), Plane{mgl64.Vec3{0, 0, 1}, ceiling}}
	line := Shaft{BoxAround(origin).Grown(Grain), BoxAround(r.at(reach)).Grown(Grain)}
	first := Hit{Distance: reach}
	keepNearer := func(h Hit, met bool) {
		if met && h.Distance < first.Distance {
			first = h
		}
	}
	for s := range t.SolidsIn(line) {
		keepNearer(r.meetSolid(s))
	}
	for triangle := range t.TrianglesIn(line) {
		keepNearer(r.meetTriangle(triangle))
	}
	if first.Distance == reach {
		return Hit{}, false
	}
	return first, true
}

type ray struct {
	origin, direction mgl64.Vec3
	ceiling           Plane
}

func (r ray) at(distance float64) mgl64.Vec3 { return r.origin.Add(r.direction.Mul(distance)) }

func (r ray) meetSolid(s *Solid) (Hit, bool) {
	enter, leave := Hit{Distance: math.Inf(-1), Piece: s.Piece}, math.Inf(1)
	stayBehind := func(p Plane) {
		height, fall := p.Distance(r.origin), -p.Normal.Dot(r.direction)
		switch {
		case fall > 0 && height/fall > enter.Distance:
			enter.Distance, enter.Normal = height/fall, p.Normal
		case fall < 0:
			leave = min(leave, height/fall)
		case fall == 0 && height > 0:
			leave = math.Inf(-1)
		}
	}
	for _, f := range s.Faces {
		stayBehind(f.Plane)
	}
	stayBehind(r.ceiling)
	enter.At = r.at(enter.Distance)
	return enter, enter.Distance >= 0 && enter.Distance <= leave && s.Bounds.Min.Z() < r.ceiling.Offset
}

func (r ray) meetTriangle(t *Triangle) (Hit, bool) {
	normal := t.Normal().Normalize()
	rise := normal.Dot(r.direction)
	if rise == 0 {
		return Hit{}, false
	}
	distance := normal.Dot(t.Corners[0].Sub(r.origin)) / rise
	at := r.at(distance)
	for i, a := range t.Corners {
		if t.Corners[(i+1)%3].Sub(a).Cross(at.Sub(a)).Dot(normal) < -Grain*Grain {
			return Hit{}, false
		}
	}
	if rise > 0 {
		normal = normal.Mul(-1)
	}
	return Hit{at, normal, distance, t.Piece}, distance >= 0 && at.Z() <= r.ceiling.Offset
}
