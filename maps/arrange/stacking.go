package arrange

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/maps"
	"firelane/scene"
)

var down = mgl64.Vec3{0, 0, -1}

// Stack lists some pieces, and then the unlocked ones that rest on them, and on those.
func (l Layout) Stack(ids ...scene.PieceID) []scene.PieceID {
	riders := map[scene.PieceID][]scene.PieceID{}
	for i := range l.File.Pieces {
		if under, rests := l.support(scene.PieceID(i)); rests {
			riders[under] = append(riders[under], scene.PieceID(i))
		}
	}
	stack := slices.Clone(ids)
	for i := 0; i < len(stack); i++ {
		for _, rider := range riders[stack[i]] {
			if !slices.Contains(stack, rider) {
				stack = append(stack, rider)
			}
		}
	}
	return stack
}

// support is the piece that another rests on, unless that one is locked, on the table top or in the air.
func (l Layout) support(id scene.PieceID) (scene.PieceID, bool) {
	p := l.File.Pieces[id]
	if p.Locked || p.At.Z() <= scene.Contact {
		return 0, false
	}
	hit, found := l.Table.Cast(p.At.Sub(down.Mul(scene.Contact)), down, math.Inf(1))
	if !found || hit.Distance > 2*scene.Contact || hit.Piece != id {
		return hit.Piece, found && hit.Distance <= 2*scene.Contact
	}
	// A mesh's own underside hides any other mesh that it lies on.
	foot := scene.BoxAround(p.At).Grown(scene.Contact)
	for triangle := range l.Table.TrianglesIn(scene.Shaft{From: foot, To: foot}) {
		if triangle.Piece != id && triangle.Bounds().Overlaps(foot) && l.File.Pieces[triangle.Piece].At.Z() < p.At.Z() {
			return triangle.Piece, true
		}
	}
	return 0, false
}

// Slid moves a stack over the table. Each piece that was resting on something that stays behind
// climbs or falls onto what it comes to below the ceiling, and takes along what rests on it.
// A piece that was in the air rises with the leader, which is one of them.
func (l Layout) Slid(stack []scene.PieceID, leader scene.PieceID, shift mgl64.Vec2, ceiling float64, symmetry Symmetry) (Layout, error) {
	lead, _ := l.Rise(leader, shift, ceiling, stack)
	return l.changed(stack, symmetry, func(id scene.PieceID, p *maps.Piece) {
		rise, rested := l.Rise(id, shift, ceiling, stack)
		if !rested {
			rise = lead
		}
		Motion{Shift: shift.Vec3(rise)}.Move(p)
	})
}

// Rise is how far one piece of a stack climbs in sliding, if the lowest piece under it was resting on anything.
func (l Layout) Rise(id scene.PieceID, shift mgl64.Vec2, ceiling float64, stack []scene.PieceID) (rise float64, rested bool) {
	for range stack { // no chain of supports is longer
		under, rests := l.support(id)
		if !rests || !slices.Contains(stack, under) {
			break
		}
		id = under
	}
	bounds := l.Table.Pieces[id].Bounds()
	foot := Foot(bounds)
	if math.Abs(l.Floor(foot.Vec2(), bounds, foot.Z()+2*scene.Contact, stack)-foot.Z()) >= scene.Contact {
		return 0, false
	}
	if shift == (mgl64.Vec2{}) {
		return 0, true
	}
	return l.Floor(foot.Vec2().Add(shift), bounds, ceiling, stack) - foot.Z(), true
}

// Settled lets fall each piece that rested on another in an earlier layout of the same pieces, and is now in the air.
func (l Layout) Settled(was Layout) (Layout, error) { return l.settled(was, nil) }

// settled is told which of the earlier pieces are gone.
func (l Layout) settled(was Layout, gone map[scene.PieceID]bool) (Layout, error) {
	var riders []scene.PieceID
	var now scene.PieceID
	for then := range scene.PieceID(len(was.File.Pieces)) {
		if gone[then] {
			continue
		}
		if _, rested := was.support(then); rested {
			riders = append(riders, now)
		}
		now++
	}
	slices.SortFunc(riders, func(a, b scene.PieceID) int { return cmp.Compare(l.File.Pieces[a].At.Z(), l.File.Pieces[b].At.Z()) })
	for _, id := range riders {
		piece := l.File.Pieces[id]
		if _, rests := l.support(id); rests {
			continue
		}
		floor := l.Floor(piece.At.Vec2(), scene.Box{}, piece.At.Z(), []scene.PieceID{id})
		var err error
		if l, err = l.Edited(func(file *maps.File) { file.Pieces[id].At[2] = floor }); err != nil {
			return l, err
		}
	}
	return l, nil
}

// Floor is the height at which something with the given bounds comes to rest, if lowered at a spot from
// below a ceiling. It falls past the pieces to be ignored, and any that are much smaller than itself.
func (l Layout) Floor(at mgl64.Vec2, bounds scene.Box, ceiling float64, ignored []scene.PieceID) float64 {
	area := func(b scene.Box) float64 { return (b.Max.X() - b.Min.X()) * (b.Max.Y() - b.Min.Y()) }
	for from := at.Vec3(ceiling - scene.Contact); ; {
		hit, found := l.Table.Cast(from, down, math.Inf(1))
		if !found {
			return 0
		}
		if hit.Normal.Z() > 0.99 && !slices.Contains(ignored, hit.Piece) && 2*area(l.Table.Pieces[hit.Piece].Bounds()) >= area(bounds) {
			return max(scene.Round(hit.At).Z(), 0)
		}
		from = hit.At.Add(down.Mul(scene.Contact))
	}
}
