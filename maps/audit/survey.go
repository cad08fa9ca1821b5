package audit

import (
	"context"
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
	"firelane/scene/walk"
)

// mostPlaces is the square inches of table past which places are more than an inch apart.
const mostPlaces = 3600

// postCount is about how many places sight is asked of. The questions grow as its square, and the cost of each with the triangles.
func postCount(table *scene.Table) float64 {
	const usual, least, fewTriangles = 256, 64, 1000
	return max(least, usual*math.Sqrt(fewTriangles/float64(max(triangles(table), fewTriangles))))
}

// survey is where a trooper can stand.
type survey struct {
	pitch, postPitch float64
	// ground is the places on the table top that a trooper can walk to, and posts an even sample of them.
	ground, posts []mgl64.Vec3
	decks         []*deck
}

// deck is the places on one piece at one height.
type deck struct {
	piece  *piece
	height float64
	places []mgl64.Vec3
}

func (a *audit) findPlaces(ctx context.Context) error {
	area := a.table.Size.X() * a.table.Size.Y()
	a.pitch = max(scene.Inch, math.Sqrt(area/mostPlaces))
	a.postPitch = a.pitch * max(1, math.Round(math.Sqrt(area/postCount(a.table))/a.pitch))
	walker, err := a.rangeOf(ctx, trooper)
	if err != nil {
		return err
	}
	type level struct {
		piece  scene.PieceID
		height float64
	}
	decks := map[level]*deck{}
	for place := range walk.SparsePlaces(a.table, trooper, a.pitch) {
		if err := ctx.Err(); err != nil {
			return err
		}
		at := place.At
		if at.Z() < lowestCover {
			if !place.Snug && walker.reaches(at, 0) {
				a.ground = append(a.ground, at)
			}
		} else if under, found := a.table.Cast(at.Add(mgl64.Vec3{0, 0, scene.Contact}), mgl64.Vec3{0, 0, -1}, math.Inf(1)); found && !a.pieces[under.Piece].NoEntry {
			key := level{under.Piece, at.Z()}
			if decks[key] == nil {
				decks[key] = &deck{piece: &a.pieces[under.Piece], height: at.Z()}
				a.decks = append(a.decks, decks[key])
			}
			decks[key].places = append(decks[key].places, at)
		}
	}
	a.posts = a.thinned(a.ground, a.postPitch)
	return nil
}

// thinned keeps, for each square of a grid, the place nearest its middle.
func (a *audit) thinned(places []mgl64.Vec3, pitch float64) (kept []mgl64.Vec3) {
	// Whole squares, and ties that go to the table's centre, treat the two sides alike.
	size, centre := a.table.Size, a.table.Size.Mul(0.5)
	width, length := size.X()/math.Ceil(size.X()/pitch-scene.Grain), size.Y()/math.Ceil(size.Y()/pitch-scene.Grain)
	index := map[image.Point]int{}
	for _, p := range places {
		cell := image.Pt(int(p.X()/width), int(p.Y()/length))
		middle := mgl64.Vec2{(float64(cell.X) + 0.5) * width, (float64(cell.Y) + 0.5) * length}
		off := func(p mgl64.Vec3) float64 { return p.Vec2().Sub(middle).Len() + p.Vec2().Sub(centre).Len()/1000 }
		if i, taken := index[cell]; !taken {
			index[cell], kept = len(kept), append(kept, p)
		} else if off(p) < off(kept[i]) {
			kept[i] = p
		}
	}
	return kept
}

// corners is the places of a deck that lie furthest along the table's diagonals, from which the most is seen.
func (d *deck) corners() (corners []mgl64.Vec3) {
	for _, way := range []mgl64.Vec3{{1, 1.1}, {-1, 1.1}, {-1, -1.1}, {1, -1.1}} {
		best := d.places[0]
		for _, p := range d.places {
			if p.Dot(way) > best.Dot(way) {
				best = p
			}
		}
		if !slices.Contains(corners, best) {
			corners = append(corners, best)
		}
	}
	return corners
}

// within is the places at which a trooper is wholly inside a deployment zone.
func within(zone scene.Box, places []mgl64.Vec3) []mgl64.Vec3 {
	return slices.DeleteFunc(slices.Clone(places), func(p mgl64.Vec3) bool {
		return p.Y()-trooper.Radius() < zone.Min.Y()-scene.Contact || p.Y()+trooper.Radius() > zone.Max.Y()+scene.Contact
	})
}

// spread keeps at most so many of the places, evenly through the list.
func spread(places []mgl64.Vec3, most int) []mgl64.Vec3 {
	kept := make([]mgl64.Vec3, min(most, len(places)))
	for i := range kept {
		kept[i] = places[i*len(places)/len(kept)]
	}
	return kept
}
