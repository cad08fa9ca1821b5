package arrange

import (
	"cmp"
	"math"
	"reflect"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/maps"
	"firelane/maps/kit"
	"firelane/scene"
)

// Frame is the box that Resize acts on, measured from the piece's origin and along its own sides.
func Frame(p maps.Piece) scene.Box {
	if p.Kind != "" {
		half := p.Extent().Vec2().Mul(0.5)
		return scene.Box{Min: half.Mul(-1).Vec3(0), Max: half.Vec3(p.Extent().Z())}
	}
	var corners []mgl64.Vec3
	for _, solid := range p.Solids {
		corners = append(corners, solid.Hull...)
		for _, corner := range solid.Footprint {
			corners = append(corners, corner.Vec3(solid.Bottom), corner.Vec3(*solid.Top))
		}
	}
	for _, mesh := range p.Meshes {
		box := scene.BoxAround(mesh.Vertices...)
		corners = append(corners, box.Min, box.Max)
	}
	return scene.BoxAround(corners...)
}

// Size is the length, depth and height of a piece's frame.
func Size(p maps.Piece) mgl64.Vec3 {
	frame := Frame(p)
	return scene.Round(frame.Max.Sub(frame.Min))
}

// Resize sets the size of a piece, about the middle of its foot.
func Resize(p *maps.Piece, size mgl64.Vec3) {
	switch {
	case size == Size(*p):
	case p.Kind == "":
		scale(p, size)
	case p.Kind == kit.Building:
		resizeBuilding(p, size)
	default:
		p.Size = size
	}
}

// scale stretches a piece's own solids and meshes. A flat one stays flat.
func scale(p *maps.Piece, size mgl64.Vec3) {
	frame := Frame(*p)
	foot, was := frame.Centre().Vec2().Vec3(frame.Min.Z()), frame.Max.Sub(frame.Min)
	stretched := func(v mgl64.Vec3) mgl64.Vec3 {
		for i := range v {
			if was[i] >= scene.Grain {
				v[i] = foot[i] + (v[i]-foot[i])*size[i]/was[i]
			}
		}
		return scene.Round(v)
	}
	stretch := func(v *mgl64.Vec3) { *v = stretched(*v) }
	height := func(z float64) float64 { return stretched(mgl64.Vec3{0, 0, z}).Z() }
	p.Solids = changed(p.Solids, func(s *kit.Solid) {
		s.Footprint, s.Hull = changed(s.Footprint, func(v *mgl64.Vec2) { *v = stretched(v.Vec3(0)).Vec2() }), changed(s.Hull, stretch)
		if s.Top != nil {
			s.Bottom, s.Top = height(s.Bottom), new(height(*s.Top))
		}
	})
	p.Meshes = changed(p.Meshes, func(m *maps.Mesh) { m.Vertices = changed(m.Vertices, stretch) })
}

// resizeBuilding keeps a plan of its maker's own for as long as that fits, as it is or drawn together.
func resizeBuilding(p *maps.Piece, size mgl64.Vec3) {
	style, resized := p.Plan.Style(), p.Spec
	resized.Size = size
	if !reflect.DeepEqual(p.Plan, kit.Furnished(p.Extent(), style)) {
		for _, resized.Plan = range []*kit.Plan{p.Plan, spread(p.Plan, p.Extent(), size)} {
			if sound(resized) {
				p.Spec = resized
				return
			}
		}
	}
	Restyle(p, size, style)
}

func sound(spec kit.Spec) bool {
	_, err := spec.Model()
	return err == nil
}

// spread is a plan with each feature as far along its wall, in proportion, as it was.
func spread(plan *kit.Plan, was, size mgl64.Vec3) *kit.Plan {
	plan = new(*cmp.Or(plan, new(kit.Plan)))
	plan.Features = changed(plan.Features, func(f *kit.Feature) {
		axis := 0
		if f.Side == kit.East || f.Side == kit.West {
			axis = 1
		}
		f.Along = math.Round(f.Along*size[axis]/was[axis]) + 0
	})
	return plan
}

// Restyle lays out a building's doors and windows afresh, and then hangs again each canopy and balcony that has room.
func Restyle(p *maps.Piece, size mgl64.Vec3, style kit.Style) {
	old := spread(p.Plan, p.Extent(), size)
	p.Size, p.Plan = size, kit.Furnished(size, style)
	for _, feature := range old.Features {
		if isFitting(feature.Kind) {
			p.Plan = hung(p.Spec, feature)
		}
	}
}

func isFitting(kind kit.FeatureKind) bool { return kind == kit.Canopy || kind == kit.Balcony }

// hung is a building's plan with a fitting at the nearest opening that has room for it, made narrower if need be.
// The opening onto a balcony becomes a door.
func hung(building kit.Spec, fitting kit.Feature) *kit.Plan {
	const narrowest, step = 32, 4
	bare := building.Plan
	fitting.Storey = min(fitting.Storey, bare.Storeys-1)
	var openings []int
	for i, f := range bare.Features {
		if f.Side == fitting.Side && f.Storey == fitting.Storey && (f.Kind == kit.Door || f.Kind == kit.Window) {
			openings = append(openings, i)
		}
	}
	distance := func(i int) float64 { return math.Abs(bare.Features[i].Along - fitting.Along) }
	slices.SortStableFunc(openings, func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })
	widest := max(min(fitting.Width, max(building.Size.X(), building.Size.Y())), narrowest)
	for _, i := range openings {
		for fitting.Along, fitting.Width = bare.Features[i].Along, widest; fitting.Width >= narrowest; fitting.Width -= step {
			building.Plan = new(*bare)
			if building.Plan.Features = append(slices.Clone(bare.Features), fitting); fitting.Kind == kit.Balcony {
				building.Plan.Features[i].Kind = kit.Door
			}
			if sound(building) {
				return building.Plan
			}
		}
	}
	return bare
}

// Lost lists the canopies and balconies that one plan has beyond those of another. Either may be nil.
func Lost(before, after *kit.Plan) (lost []kit.FeatureKind) {
	left := map[kit.FeatureKind]int{}
	for _, f := range cmp.Or(after, new(kit.Plan)).Features {
		left[f.Kind]++
	}
	for _, f := range cmp.Or(before, new(kit.Plan)).Features {
		if left[f.Kind]--; left[f.Kind] < 0 && isFitting(f.Kind) {
			lost = append(lost, f.Kind)
		}
	}
	slices.Sort(lost)
	return lost
}
