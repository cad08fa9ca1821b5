package maps

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/maps/kit"
	"firelane/scene"
)

// tournamentSide is 48 inches.
const tournamentSide = 48 * scene.Inch

// Build checks the whole file and makes its scenery. An error names the piece,
// zone or figure at fault.
func (f *File) Build() (*scene.Table, error) { return f.Rebuild(&File{}, new(scene.Table)) }

// Rebuild is Build for an edited copy of a file. It shares the pieces that are unchanged with the original's scenery.
func (f *File) Rebuild(original *File, scenery *scene.Table) (*scene.Table, error) {
	size := cmp.Or(f.Size, mgl64.Vec2{tournamentSide, tournamentSide})
	if err := cmp.Or(checkHeader(f.Format, f.Version), checkName("name", f.Name), checkName("note", f.Note), checkSize(size), f.CheckFigures()); err != nil {
		return nil, err
	}
	count := len(f.Pieces) + len(f.Solids)
	if count > MaxSolids {
		return nil, errPieces
	}
	pieces := make([]scene.Piece, 0, count)
	room, placed := MaxSolids, original.placedMeshes(scenery)
	for i, p := range f.Pieces {
		if i < len(original.Pieces) && p.Is(original.Pieces[i]) && len(scenery.Pieces[i].Solids) <= room {
			pieces, room = append(pieces, scenery.Pieces[i]), room-len(scenery.Pieces[i].Solids)
			continue
		}
		piece, err := p.build(room, placed[p.meshPlacing()])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", label("piece", i, p.Name), err)
		}
		piece.Name = cmp.Or(p.Name, p.usualName(i))
		pieces, room = append(pieces, piece), room-len(piece.Solids)
	}
	for i, s := range f.Solids {
		name := "solid " + strconv.Itoa(i+1)
		solids, err := inPlace.solids(s, room)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		pieces, room = append(pieces, scene.Piece{Name: name, Solids: solids}), room-len(solids)
	}
	zones, err := f.Zones.build()
	if err != nil {
		return nil, err
	}
	table := scenery.Revised(size, pieces)
	table.Zones, table.Mat, table.Photo = zones, scene.Mat(f.Mat), f.Photo.Pixels()
	return table, nil
}

func checkSize(size mgl64.Vec2) error {
	if min(size.X(), size.Y()) < 100 {
		return errors.New(`the table's "size" is in millimetres, and each side must be at least 100`)
	}
	return checkPoints("size", size)
}

// usualName is what a player would call a piece with no name. Only one of no kind needs its number.
func (p Piece) usualName(index int) string {
	if p.Kind == "" {
		return label("piece", index, "")
	}
	return "the " + string(p.Kind)
}

func label(noun string, index int, name string) string {
	if name == "" {
		return fmt.Sprintf("%s %d", noun, index+1)
	}
	return fmt.Sprintf("%s %d (%.40q)", noun, index+1, name)
}

// build makes the piece, given room for so many more solids on the table, and its meshes if they are already in place.
func (p Piece) build(room int, meshes []scene.Mesh) (scene.Piece, error) {
	piece := scene.Piece{SeeThrough: p.SeeThrough, NoEntry: p.NoEntry}
	if err := cmp.Or(checkName("name", p.Name), checkPoints("at", p.At), checkAngle("turn", float64(p.Turn)), checkPoints("size", p.Size)); err != nil {
		return piece, err
	}
	fromKit, err := p.Model()
	if err != nil {
		return piece, err
	}
	if len(fromKit.Solids)+len(p.Solids)+len(p.Meshes) == 0 {
		return piece, errors.New(`it needs a "kind", "solids" or "meshes"`)
	}
	place := placement{p.At, p.Turn.Vector(), p.Finish}
	if piece.Access, err = place.access(fromKit); err != nil {
		return piece, err
	}
	for _, s := range fromKit.Solids {
		solids, err := place.solids(s, room-len(piece.Solids))
		if err != nil {
			return piece, err
		}
		piece.Solids = append(piece.Solids, solids...)
	}
	for i, s := range p.Solids {
		solids, err := place.solids(s, room-len(piece.Solids))
		if err != nil {
			return piece, fmt.Errorf("solid %d: %w", i+1, err)
		}
		piece.Solids = append(piece.Solids, solids...)
	}
	if piece.Meshes = meshes; meshes != nil {
		return piece, nil
	}
	for i, m := range p.Meshes {
		mesh, err := place.mesh(m)
		if err != nil {
			return piece, fmt.Errorf("mesh %d: %w", i+1, err)
		}
		piece.Meshes = append(piece.Meshes, mesh)
	}
	return piece, nil
}

// placement carries the parts of a piece from its own origin on to the table.
type placement struct {
	at     mgl64.Vec3
	xAxis  mgl64.Vec2
	finish kit.Finish
}

var inPlace = placement{xAxis: mgl64.Vec2{1, 0}}

// corner rounds each product, so that no processor fuses it with the sum and builds a different table.
func (pl placement) corner(p mgl64.Vec2) mgl64.Vec2 {
	cos, sin := pl.xAxis.Elem()
	return mgl64.Vec2{pl.at[0] + float64(p[0]*cos) - float64(p[1]*sin), pl.at[1] + float64(p[0]*sin) + float64(p[1]*cos)}
}

func (pl placement) points(local []mgl64.Vec3) []mgl64.Vec3 {
	placed := make([]mgl64.Vec3, len(local))
	for i, p := range local {
		placed[i] = pl.corner(p.Vec2()).Vec3(pl.at.Z() + p.Z())
	}
	return placed
}

func (pl placement) solids(s kit.Solid, room int) (solids []scene.Solid, err error) {
	switch {
	case s.Hull == nil && s.Footprint != nil:
		solids, err = pl.prisms(s)
	case s.Hull != nil && s.Footprint == nil && s.Top == nil && s.Bottom == 0:
		solids, err = pl.hull(s.Hull)
	default:
		err = errors.New(`it needs either a "footprint" and a "top", or only a "hull"`)
	}
	if len(solids) > room {
		return nil, errSolids
	}
	for i := range solids {
		solids[i].Finish = s.Over(pl.finish).Scene()
	}
	return solids, err
}

func (pl placement) prisms(s kit.Solid) ([]scene.Solid, error) {
	if s.Top == nil {
		return nil, errors.New(`it has a "footprint" but no "top"`)
	}
	if err := cmp.Or(checkPoints("footprint", s.Footprint...), checkLengths("bottom", s.Bottom), checkLengths("top", *s.Top)); err != nil {
		return nil, err
	}
	footprint := make([]mgl64.Vec2, len(s.Footprint))
	for i, p := range s.Footprint {
		footprint[i] = pl.corner(p)
	}
	return scene.Prisms(footprint, pl.at.Z()+s.Bottom, pl.at.Z()+*s.Top)
}

func (pl placement) hull(points []mgl64.Vec3) ([]scene.Solid, error) {
	if err := checkPoints("hull", points...); err != nil {
		return nil, err
	}
	solid, err := scene.Hull(pl.points(points))
	if err != nil {
		return nil, err
	}
	return []scene.Solid{solid}, nil
}

func (pl placement) mesh(m Mesh) (scene.Mesh, error) {
	if len(m.Triangles) == 0 {
		return scene.Mesh{}, errors.New(`it has no "triangles"`)
	}
	if len(m.Triangles) > MaxTriangles {
		return scene.Mesh{}, errTriangles
	}
	if err := checkPoints("vertices", m.Vertices...); err != nil {
		return scene.Mesh{}, err
	}
	for i, triangle := range m.Triangles {
		for _, corner := range triangle {
			if corner < 0 || int(corner) >= len(m.Vertices) {
				return scene.Mesh{}, fmt.Errorf("triangle %d uses vertex %d, but there are %d vertices, counted from 0", i+1, corner, len(m.Vertices))
			}
		}
	}
	return scene.Mesh{Vertices: pl.points(m.Vertices), Triangles: m.Triangles, Finish: m.Over(pl.finish).Scene()}, nil
}
