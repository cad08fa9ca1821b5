package walk

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// steepest is the greatest rise over run that is walked. What is steeper is vaulted or climbed.
const steepest = 1.001

// body is a convex thing in a walker's way. Its obstacle is its outline from above, grown by the base.
type body struct {
	obstacle
	bottom, top float64
	// edges and faces are set unless the body is an upright prism. Upright faces are left out.
	edges [][2]mgl64.Vec3
	faces []face
	// treads are the faces that bear a base.
	treads []face
	stairs bool
	// barred bodies may not be rested on.
	barred bool
	// ducked is how far the bottom has been raised to let the walker through a gate.
	ducked float64
}

// plane gives a height to every point.
type plane struct {
	rise   point // for each millimetre along x and y
	origin float64
}

func (pl plane) over(p point) float64 { return pl.origin + pl.rise.dot(p) }

// face is a convex part of a plane.
type face struct {
	obstacle
	plane
}

func newFace(outline []point, pl plane) face { return face{newObstacle(outline, 0, Obstruction{}), pl} }

func outlineOf(points []mgl64.Vec3) []point {
	outline := make([]point, len(points))
	for i, p := range points {
		outline[i] = flat(p).rounded()
	}
	return convexOutline(outline)
}

func prismOf(outline []point, margin, bottom, top float64, cause Obstruction) *body {
	return &body{obstacle: newObstacle(outline, margin, cause), bottom: bottom, top: top}
}

func solidBody(solid *scene.Solid, radius float64, stairs bool) *body {
	b := prismOf(outlineOf(solid.Vertices), radius, solid.Bounds.Min.Z(), solid.Bounds.Max.Z(), Obstruction{Kind: Scenery, Piece: solid.Piece})
	if !slices.ContainsFunc(solid.Faces, func(f scene.Face) bool { return slants(f.Normal) }) {
		b.treads = []face{newFace(b.corners, plane{origin: b.top})}
		return b
	}
	b.stairs = stairs
	for _, edge := range solid.Edges {
		b.edges = append(b.edges, [2]mgl64.Vec3{solid.Vertices[edge.From], solid.Vertices[edge.To]})
	}
	for _, f := range solid.Faces {
		corners := make([]mgl64.Vec3, len(f.Corners))
		for i, corner := range f.Corners {
			corners[i] = solid.Vertices[corner]
		}
		b.addFace(corners, f.Normal)
	}
	return b
}

func triangleBody(t *scene.Triangle, radius float64) *body {
	bounds, normal := t.Bounds(), t.Normal().Normalize()
	b := prismOf(outlineOf(t.Corners[:]), radius, bounds.Min.Z(), bounds.Max.Z(), Obstruction{Kind: Scenery, Piece: t.Piece})
	if b.top > b.bottom {
		b.edges = [][2]mgl64.Vec3{{t.Corners[0], t.Corners[1]}, {t.Corners[1], t.Corners[2]}, {t.Corners[2], t.Corners[0]}}
	}
	b.addFace(t.Corners[:], normal.Mul(math.Copysign(1, normal.Z())))
	return b
}

func slants(normal mgl64.Vec3) bool {
	const square = 1e-9
	return math.Abs(normal.Z()) > square && normal.Vec2().Len() > square
}

func (b *body) addFace(corners []mgl64.Vec3, normal mgl64.Vec3) {
	const upright = 1e-3
	outline := outlineOf(corners)
	if len(outline) < 3 || math.Abs(normal.Z()) < upright {
		return
	}
	rise := flat(normal).mul(-1 / normal.Z())
	f := newFace(outline, plane{rise, corners[0].Z() - rise.dot(flat(corners[0]))})
	b.faces = append(b.faces, f)
	if normal.Z() > 0 && (b.stairs || rise.length() <= steepest) {
		b.treads = append(b.treads, f)
	}
}

func (b *body) upright() bool { return b.edges == nil }

// heights gives the lowest and highest points of the body that are under or over a base, shrunk by depth.
// The highest is below the lowest if there are none.
func (b *body) heights(p point, depth float64) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	switch {
	case !b.near(p, -depth):
		return low, high
	case b.upright() && b.gap(p) < -depth:
		return b.bottom, b.top
	case b.upright():
		return low, high
	}
	// They lie on an edge, or where a face is steepest from the middle of the base.
	radius := b.margin - depth
	for i := range b.edges {
		edge := &b.edges[i]
		if from, to, met := chord(flat(edge[0]).sub(p), flat(edge[1]).sub(p), radius); met {
			first, last := edge[0][2]+(edge[1][2]-edge[0][2])*from, edge[0][2]+(edge[1][2]-edge[0][2])*to
			low, high = min(low, first, last), max(high, first, last)
		}
	}
	for i := range b.faces {
		f := &b.faces[i]
		uphill := f.rise.mul(radius / max(f.rise.length(), 1e-12))
		for _, rim := range [2]point{p.add(uphill), p.sub(uphill)} {
			if f.near(rim, 0) && f.nearest(rim) == rim {
				low, high = min(low, f.over(rim)), max(high, f.over(rim))
			}
		}
	}
	return low, high
}

// chord is the part of a segment, in shares of its length, that is within a radius of the origin.
func chord(a, b point, radius float64) (from, to float64, met bool) {
	step := b.sub(a)
	squared, along, outside := step.dot(step), -a.dot(step), a.dot(a)-radius*radius
	if squared == 0 {
		return 0, 1, outside < 0
	}
	spread := along*along - squared*outside
	if spread <= 0 {
		return 0, 0, false
	}
	half := math.Sqrt(spread)
	from, to = max((along-half)/squared, 0), min((along+half)/squared, 1)
	return from, to, from <= to
}

// holds reports whether a walker of a height is deeper than depth in an upright body.
func (b *body) holds(at mgl64.Vec3, height, depth float64) bool {
	return at[2] < b.top-depth && at[2]+height > b.bottom+depth && b.near(flat(at), -depth) && b.gap(flat(at)) < -depth
}

// during is the part of a straight move, in shares of it, in which a walker is deeper than depth in the
// prism round the body.
func (b *body) during(from, to mgl64.Vec3, height, depth float64) (enters, leaves float64, met bool) {
	low, high, rise := b.bottom-height+depth-from[2], b.top-depth-from[2], to[2]-from[2]
	if low >= high || low >= max(rise, 0) || high <= min(rise, 0) {
		return 0, 0, false
	}
	l := newLeg(flat(from), flat(to))
	if enters, leaves, met = b.span(&l, depth); met && rise != 0 {
		enters, leaves = max(enters, min(low/rise, high/rise)), min(leaves, max(low/rise, high/rise))
	}
	return enters, leaves, met && enters <= leaves
}

// strikes finds the share of a straight move at which a walker first runs into the body. Legs follow a
// slope in straight lines, so where the leg or the body slopes, a base may sink in by as much as counts as contact.
func (b *body) strikes(from, to mgl64.Vec3, height float64) (share float64, struck bool) {
	if b.upright() && from[2] != to[2] {
		from[2], to[2], height = from[2]+scene.Contact, to[2]+scene.Contact, height-scene.Contact
	}
	enters, leaves, met := b.during(from, to, height, legalDepth)
	if !met || b.upright() {
		return enters, met
	}
	overlap := func(share float64) float64 {
		at := between(from, to, share)
		low, high := b.heights(flat(at), legalDepth)
		return min(high-at[2]-scene.Contact, at[2]+height-low-legalDepth)
	}
	// The overlap of two convex things rises and then falls, so its peak can be closed in on.
	fine := scene.Grain / max(to.Sub(from).Len(), scene.Grain)
	for low, high := enters, leaves; ; {
		first, second := low+(high-low)/3, high-(high-low)/3
		a, c := overlap(first), overlap(second)
		switch {
		case a > 0:
			return lastWhere(enters, first, fine, func(share float64) bool { return overlap(share) <= 0 }), true
		case high-low < fine:
			return 0, false
		case a < c:
			low = first
		default:
			high = second
		}
	}
}

// lastWhere closes in on where a test, which is taken to hold at one value and fail at another, stops holding.
func lastWhere(holds, fails, fine float64, test func(float64) bool) float64 {
	for math.Abs(fails-holds) > fine {
		if middle := (holds + fails) / 2; test(middle) {
			holds = middle
		} else {
			fails = middle
		}
	}
	return holds
}
