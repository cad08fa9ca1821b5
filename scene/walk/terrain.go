package walk

import (
	"image"
	"runtime"
	"slices"
	"sync"
	"weak"

	"firelane/scene"
)

const (
	tileWidth = tileNodes * pitch
	// tileMargin is how far beyond a base the questions about one spot may look.
	tileMargin = 2 * relief
)

// terrain is a table's scenery as figures of one size and stance meet it. It is worked out a tile at a
// time, as it is needed, and any goroutine may use it.
type terrain struct {
	radius, height float64
	ladders        []ladder
	// unseen are the bodies that stand for rules rather than for solids.
	unseen []*body
	extent image.Point
	tiles  []tile
}

type tile struct {
	gathered, surveyed sync.Once
	// bodies are all that a base whose centre is in the tile can come near.
	bodies []*body
	patch  *patch
}

// terrainKey stands for the scenery's content, since a table never changes.
type terrainKey struct {
	table      weak.Pointer[scene.Table]
	silhouette scene.Silhouette
	prone      bool
}

// terrains keeps each terrain for as long as its table lives.
var terrains sync.Map

func terrainOf(table *scene.Table, walker scene.Figure) *terrain {
	key := terrainKey{weak.Make(table), walker.Silhouette, walker.Prone}
	known, found := terrains.Load(key)
	if !found {
		if known, found = terrains.LoadOrStore(key, newTerrain(table, walker)); !found {
			runtime.AddCleanup(table, func(key terrainKey) { terrains.Delete(key) }, key)
		}
	}
	t, _ := known.(*terrain)
	return t
}

func newTerrain(table *scene.Table, walker scene.Figure) *terrain {
	t := &terrain{radius: walker.Radius(), height: walker.Height(), extent: image.Pt(int(table.Size.X()/tileWidth)+1, int(table.Size.Y()/tileWidth)+1)}
	t.tiles = make([]tile, t.extent.X*t.extent.Y)
	for id := range table.Pieces {
		t.addAccess(&table.Pieces[id], scene.PieceID(id), walker.Silhouette)
	}
	return t
}

// tileOf is the tile that holds a point, or the nearest.
func (t *terrain) tileOf(p point) image.Point {
	return image.Pt(min(max(int(p.x/tileWidth), 0), t.extent.X-1), min(max(int(p.y/tileWidth), 0), t.extent.Y-1))
}

// tilesOf gives the first and last tiles that list a body.
func (t *terrain) tilesOf(b *body) (first, last image.Point) {
	reach := b.half.add(point{1, 1}.mul(t.radius + tileMargin))
	return t.tileOf(b.middle.sub(reach)), t.tileOf(b.middle.add(reach))
}

func (m *mover) tile(at image.Point) *tile {
	t := &m.tiles[at.Y*m.extent.X+at.X]
	t.gathered.Do(func() { t.bodies = m.gather(at) })
	return t
}

func (m *mover) gather(at image.Point) (bodies []*body) {
	corner := point{float64(at.X), float64(at.Y)}.mul(tileWidth)
	box := scene.Box{Min: corner.at(0), Max: corner.add(point{tileWidth, tileWidth}).at(scene.Sky)}.Grown(m.radius + tileMargin + scene.Contact)
	add := func(found ...*body) {
		for _, b := range found {
			if first, last := m.tilesOf(b); at.In(image.Rectangle{first, last.Add(image.Pt(1, 1))}) {
				bodies = append(bodies, b)
			}
		}
	}
	for solid := range m.Table.Near(box) {
		if !isStep(solid, &m.Table.Pieces[solid.Piece]) {
			add(m.ruled(solidBody(solid, m.radius, false))...)
		}
	}
	for triangle := range m.Table.TrianglesIn(scene.Shaft{From: box, To: box}) {
		add(m.ruled(triangleBody(triangle, m.radius))...)
	}
	add(m.unseen...)
	slices.SortStableFunc(bodies, tallestFirst)
	return bodies
}

// bodiesAt lists what a base at a point may be near.
func (m *mover) bodiesAt(p point) []*body { return m.tile(m.tileOf(p)).bodies }

// bodiesAlong lists, once each, what a base may meet with its centre in the box round two points.
func (m *mover) bodiesAlong(a, b point) (bodies []*body) {
	first, last := m.tileOf(point{min(a.x, b.x), min(a.y, b.y)}), m.tileOf(point{max(a.x, b.x), max(a.y, b.y)})
	if first == last {
		return m.tile(first).bodies
	}
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			for _, b := range m.tile(image.Pt(x, y)).bodies {
				if from, _ := m.tilesOf(b); max(from.X, first.X) == x && max(from.Y, first.Y) == y {
					bodies = append(bodies, b)
				}
			}
		}
	}
	return bodies
}

// onTable reports whether all of a base is over the table. It is false for a point that is not a number.
func (m *mover) onTable(p point) bool {
	return min(p.x, p.y, m.Table.Size[0]-p.x, m.Table.Size[1]-p.y) >= m.radius-legalDepth
}
