package los

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Strike is what a template does to one figure, with the evidence.
type Strike struct {
	// Covered is whether the figure is in the template's volume or touches it.
	Covered  bool `json:"covered"`
	Affected bool `json:"affected"`
	// Line runs from the focus to a point of an affected figure that is inside the area.
	Line [2]mgl64.Vec3 `json:"line,omitzero"`
	// Shields are the pieces that spare a covered figure.
	Shields []scene.PieceID `json:"shields,omitempty"`
	// Gap is how far outside the volume an uncovered figure is.
	Gap float64 `json:"gap,omitzero"`
}

// Strike rules on whether a template affects a figure: some part of it in the volume is joined to the
// focus by a line that no scenery blocks, and the focus sees 3 x 3 mm of it. Figures and zones do not block.
func (b Board) Strike(t Template, figure scene.Figure) Strike {
	burst := b.newBurst(t)
	defer burst.release()
	return burst.strike(cylinderOf(figure))
}

// StrikeAlong finds where on its route a mover is affected by a template.
func (b Board) StrikeAlong(t Template, mover scene.Figure, route scene.Route) []scene.Stretch {
	burst := b.newBurst(t)
	defer burst.release()
	return dangerAlong(mover, route, func(f scene.Figure) (bool, float64) {
		strike := burst.strike(cylinderOf(f))
		return strike.Affected, strike.Gap
	}, burst.spares)
}

// exposure is how a mover stands to some danger at one point of its route.
type exposure struct {
	body     cylinder
	affected bool
	gap      float64 // how far it would have to move, at least, to be affected
}

// dangerAlong finds where a mover is affected, given a ruling on one pose and a proof that a sweep is spared.
func dangerAlong(mover scene.Figure, route scene.Route,
	rule func(scene.Figure) (affected bool, gap float64), spares func(swept cylinder) bool,
) []scene.Stretch {
	const briefestRespite = 0.5
	probe := func(distance float64) exposure {
		posed := mover.Posed(route.At(distance))
		affected, gap := rule(posed)
		return exposure{cylinderOf(posed), affected, gap}
	}
	steady := func(a, b *exposure, length float64) bool {
		if a.affected || b.affected {
			return a.affected && b.affected && length < briefestRespite
		}
		swept := a.body
		swept.drift = b.body.base.Sub(a.body.base)
		return a.gap+b.gap > length || spares(swept)
	}
	affected := func(e exposure) bool { return e.affected }
	trace := newTrace(straightParts(route, true), probe, steady)
	for trace.mend(affected) {
		continue
	}
	return trace.stretches(affected)
}

// bare is the board without figures or zones, neither of which stops a template.
func (b Board) bare() Board { return Board{Table: b.Table} }

// burst is a template on a bare board.
type burst struct {
	*search
	area area
	rays rays // start from the focus once it is off any surface
}

func (b Board) newBurst(t Template) *burst {
	lifted := t.area()
	lifted.focus = b.offSurface(t.Focus)
	lifted.radius += lifted.focus.Sub(t.Focus).Len()
	return &burst{newSearch(b.bare(), "", ""), t.area(), rays{board: b, area: lifted}}
}

func (b *burst) eye() mgl64.Vec3 { return b.rays.area.focus }

func (b *burst) strike(target cylinder) Strike {
	if gap := b.area.gap(target); !(gap <= scene.Grain) {
		return Strike{Gap: gap}
	}
	if target.nearest(b.eye()).Sub(b.eye()).Len() <= give {
		return Strike{Covered: true, Affected: true, Line: [2]mgl64.Vec3{b.area.focus, b.area.focus}}
	}
	b.rays.target, b.rays.shields = target, nil
	if !b.rays.reach() {
		return Strike{Covered: true, Shields: b.rays.shields}
	}
	if !b.seesSquare(target) {
		return Strike{Covered: true, Shields: b.piecesBefore(target)}
	}
	return Strike{Covered: true, Affected: true, Line: [2]mgl64.Vec3{b.area.focus, b.rays.end}}
}

// aimAt points the screen from the focus at a target, past the scenery that may come between.
func (b *burst) aimAt(target cylinder) {
	eye := cylinder{base: b.eye()}
	b.gatherAll(eye, target)
	b.face(&eye, &target)
	b.screen.target, b.screen.corners = target, append(b.screen.corners[:0], b.eye())
	b.screen.aim(level)
}

// seesSquare is the test of sight, from the focus alone.
func (b *burst) seesSquare(target cylinder) bool {
	const quarterTurn = 90
	b.aimAt(target)
	if b.screen.offVertical() >= steepAngle {
		return b.try(b.eye(), level, 1).Seen
	}
	for turn := range quarterTurn {
		if b.try(b.eye(), float64(turn), 1).Seen {
			return true
		}
	}
	return false
}

// piecesBefore lists the pieces that hide some of the target at which the screen is aimed.
func (b *burst) piecesBefore(target cylinder) (pieces []scene.PieceID) {
	everyLine := convex{[]mgl64.Vec3{b.eye()}, []cylinder{target.shrunk(grazingDepth)}}
	for _, o := range b.screen.obstacles {
		if o.piece() == noPiece || slices.Contains(pieces, o.piece()) {
			continue
		}
		if _, isApart := o.apart(&everyLine, 0); !isApart {
			pieces = append(pieces, o.piece())
		}
	}
	return pieces
}

// spares reports whether it can prove that a target is unaffected all through its drift.
func (b *burst) spares(swept cylinder) bool {
	if b.rays.target = swept; !b.rays.reach() {
		return true
	}
	b.aimAt(swept)
	v := b.screen.variation()
	if b.screen.offVertical()-v.spread < steepAngle {
		v.roll = 1 // the square may be turned any way
	}
	if !b.screen.placeForPatch(0, v) {
		return false
	}
	_, open := b.screen.opening()
	return !open
}
