package audit

import (
	"context"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/maps"
	"firelane/maps/kit"
	"firelane/scene"
	"firelane/scene/walk"
)

const (
	squareInch = scene.Inch * scene.Inch
	// A piece that is taller than a trooper is big if it has this area or this length.
	bigArea, bigLength = 10 * squareInch, 8 * scene.Inch
	// lowestCover is the least height of a piece that counts as scenery.
	lowestCover = 10
)

// piece is a piece as it was written down, with its shape on the table.
type piece struct {
	maps.Piece
	id      scene.PieceID
	points  []mgl64.Vec3
	outline walk.Outline
	bounds  scene.Box
	// A piece that is off the table, lies flat on it or blocks no sight is neither big nor small.
	big, small bool
}

func piecesOf(file *maps.File, table *scene.Table) []piece {
	pieces := make([]piece, len(table.Pieces))
	for i, built := range table.Pieces {
		p := &pieces[i]
		if i < len(file.Pieces) {
			p.Piece = file.Pieces[i]
		}
		for _, solid := range built.Solids {
			p.points = append(p.points, solid.Vertices...)
		}
		for _, mesh := range built.Meshes {
			p.points = append(p.points, mesh.Vertices...)
		}
		if len(p.points) == 0 {
			p.points = append(p.points, p.At)
		}
		p.id, p.outline, p.bounds = scene.PieceID(i), walk.OutlineOf(p.points...), scene.BoxAround(p.points...)
		if !p.SeeThrough && p.bounds.Max.Z() >= lowestCover && p.bounds.Overlaps(scene.Box{Max: table.Size.Vec3(scene.Sky)}) {
			p.big = p.isBig()
			p.small = !p.big
		}
	}
	return pieces
}

func (p *piece) isBig() bool {
	if p.climbs() || slices.Contains([]kit.Kind{kit.Catwalk, kit.Billboard, kit.Tree}, p.Kind) {
		return false // sight passes under these
	}
	size := p.bounds.Max.Sub(p.bounds.Min)
	return size.Z() > trooper.Height() && (p.outline.Area() >= bigArea || size.Vec2().Len() >= bigLength)
}

func (p *piece) climbs() bool {
	return p.Kind == kit.Ladder || p.Kind == kit.Stairs || p.Kind == kit.Ramp
}

// between is the outline of the piece's corners that lie between two heights.
func (p *piece) between(bottom, top float64) walk.Outline {
	points := slices.DeleteFunc(slices.Clone(p.points), func(v mgl64.Vec3) bool { return v.Z() < bottom-scene.Contact || v.Z() > top+scene.Contact })
	if len(points) == 0 {
		return p.outline
	}
	return walk.OutlineOf(points...)
}

// tally counts the big and the small pieces among those wanted.
func (a *audit) tally(wanted func(*piece) bool) (big, small int) {
	for i := range a.pieces {
		switch p := &a.pieces[i]; {
		case p.big && wanted(p):
			big++
		case p.small && wanted(p):
			small++
		}
	}
	return big, small
}

func (a *audit) countPieces(ctx context.Context) error {
	if big, small := a.tally(func(*piece) bool { return true }); big < LeastBig || big+small < LeastBig+LeastSmall {
		a.add(Item{Kind: Scarce, Count: big, Of: small}, true)
	}
	return ctx.Err()
}

// findStrays judges each piece by its foot, since eaves and branches may hang over the edge of a real table.
func (a *audit) findStrays(ctx context.Context) error {
	item := Item{Kind: OffTable}
	past := func(box scene.Box) float64 {
		return max(-box.Min.X(), -box.Min.Y(), box.Max.X()-a.table.Size.X(), box.Max.Y()-a.table.Size.Y())
	}
	for i := range a.pieces {
		p := &a.pieces[i]
		if past(p.bounds) <= deepestTouch {
			continue
		}
		level := p.bounds.Min.Z()
		foot := p.between(level, level)
		if over := past(scene.BoxAround(foot.Corners(level)...)); over > deepestTouch {
			item.Pieces, item.Lines, item.Length = append(item.Pieces, p.id), append(item.Lines, round(foot, level)...), max(item.Length, over)
		}
	}
	if item.Pieces != nil {
		a.add(item, true)
	}
	return ctx.Err()
}

// findGaps joins the big pieces by the shortest links that join them all (Prim's tree), and reports those that are too long.
func (a *audit) findGaps(ctx context.Context) error {
	type link struct {
		from, to *piece
		line     Line
		length   float64
	}
	var links []link
	for i := range a.pieces {
		if a.pieces[i].big {
			links = append(links, link{to: &a.pieces[i], length: math.Inf(1)})
		}
	}
	for next := 0; len(links) > 0 && ctx.Err() == nil; {
		joined := links[next]
		links, next = slices.Delete(links, next, next+1), 0
		if joined.from != nil && joined.length > widestGap {
			a.add(Item{Kind: Gap, Pieces: []scene.PieceID{joined.from.id, joined.to.id}, Lines: []Line{joined.line}, Length: joined.length, Limit: widestGap}, true)
		}
		for i := range links {
			if l := &links[i]; l.length > widestGap && joined.to.outline.Near(l.to.outline, l.length) {
				if line, length := joined.to.outline.Gap(l.to.outline); length < l.length {
					l.from, l.line, l.length = joined.to, line, length
				}
			}
			if links[i].length < links[next].length {
				next = i
			}
		}
	}
	return ctx.Err()
}

func (a *audit) findBareGround(ctx context.Context) error {
	cover := slices.DeleteFunc(slices.Clone(a.pieces), func(p piece) bool { return !p.big && !p.small })
	bare := Item{Kind: BareGround, Limit: farthestCover, Pitch: a.postPitch}
	for _, post := range a.posts {
		if err := ctx.Err(); err != nil || len(cover) == 0 {
			return err
		}
		nearest := math.Inf(1)
		for i := range cover {
			nearest = min(nearest, cover[i].outline.Distance(post))
		}
		if nearest > farthestCover {
			bare.Spots, bare.Length = append(bare.Spots, post), max(bare.Length, nearest)
		}
	}
	if bare.Spots != nil {
		a.add(bare, true)
	}
	return nil
}

// weighSides favours a side that has clearly more of its zone hidden or, failing that, clearly higher ground in it.
func (a *audit) weighSides(ctx context.Context) error {
	const moreHidden, higher = 0.1, 2 * scene.Inch
	item := Item{Kind: Balance, Halves: make([]Half, 2)}
	for i, zone := range a.zones {
		half := &item.Halves[i]
		half.Hidden = a.hidden[i]
		half.Big, half.Small = a.tally(func(p *piece) bool {
			past := p.bounds.Centre().Y() - a.table.Size.Y()/2
			return math.Abs(past) > scene.Contact && (past > 0) == (i == 1)
		})
		for _, d := range a.decks {
			if len(within(zone, d.places)) > 0 {
				half.Highest = max(half.Highest, d.height)
			}
		}
		item.Lines = append(item.Lines, round(walk.OutlineOf(zone.Min, zone.Max, mgl64.Vec3{zone.Min.X(), zone.Max.Y()}, mgl64.Vec3{zone.Max.X(), zone.Min.Y()}), 0)...)
	}
	lead := (item.Halves[0].Hidden - item.Halves[1].Hidden) / moreHidden
	if math.Abs(lead) < 1 {
		lead = (item.Halves[0].Highest - item.Halves[1].Highest) / higher
	}
	switch {
	case lead >= 1:
		item.Side = 1
	case lead <= -1:
		item.Side = 2
	}
	a.add(item, false)
	return ctx.Err()
}

// round is the lines that go round an outline at a height.
func round(outline walk.Outline, height float64) (lines []Line) {
	corners := outline.Corners(height)
	for i, corner := range corners {
		lines = append(lines, Line{corner, corners[(i+1)%len(corners)]})
	}
	return lines
}
