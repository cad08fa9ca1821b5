// Package maps is the table file and the tables that ship with Firelane.
package maps

import (
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/maps/jsonfile"
	"firelane/maps/kit"
	"firelane/maps/photo"
	"firelane/scene"
)

// What a table file calls itself, and the latest version of its format.
const (
	Format  = "firelane-table"
	Version = 1
)

// File is a table as it is edited and saved, with any figures on it.
type File struct {
	Format  string `json:"format,omitzero"`
	Version int    `json:"version,omitzero"`
	Name    string `json:"name,omitzero"`
	// Note says what the table, or the dispute on it, is about.
	Note string `json:"note,omitzero"`
	// Size is 48 by 48 inches when it is zero.
	Size   mgl64.Vec2 `json:"size,omitzero"`
	Mat    kit.Mat    `json:"mat,omitzero"`
	Pieces Pieces     `json:"pieces,omitempty"`
	// Solids are each a piece of their own, numbered after Pieces.
	Solids  Solids  `json:"solids,omitempty"`
	Zones   Zones   `json:"zones,omitempty"`
	Figures Figures `json:"figures,omitempty"`
	// Ask lists questions of sight, each from one figure to another.
	Ask [][2]scene.FigureID `json:"ask,omitempty"`
	Marks
	// Photo is a real table to build over.
	Photo *photo.Photo `json:"photo,omitzero"`
}

// Piece is one item of scenery: a kind from the kit, free solids and meshes, or
// all three. Its parts are measured from its own origin, which is put at At
// after turning the piece about it.
type Piece struct {
	Name string        `json:"name,omitzero"`
	At   mgl64.Vec3    `json:"at"`
	Turn scene.Degrees `json:"turn,omitzero"`
	// Locked keeps the editor from changing it.
	Locked bool `json:"locked,omitzero"`
	Agreed
	kit.Spec
	Solids Solids `json:"solids,omitempty"`
	Meshes []Mesh `json:"meshes,omitempty"`
}

// Agreed is what the players agree about a piece, whatever its shape. See [scene.Piece].
type Agreed struct {
	SeeThrough bool `json:"seeThrough,omitzero"`
	NoEntry    bool `json:"noEntry,omitzero"`
}

// Mesh is scenery given as triangles, whose corners count from 0 in Vertices.
type Mesh struct {
	Vertices  []mgl64.Vec3 `json:"vertices"`
	Triangles Triangles    `json:"triangles"`
	kit.Finish
}

// Parse reads a table file's contents. Build checks that they make sense.
func Parse(data []byte) (*File, error) {
	f, err := jsonfile.Decode[File](data)
	if err != nil {
		// Another kind or version of file has keys that are no mistake of its author's.
		if format, version, unreadable := jsonfile.Header(data); unreadable == nil {
			if foreign := checkHeader(format, version); foreign != nil {
				return nil, foreign
			}
		}
		return nil, err
	}
	if err := checkHeader(f.Format, f.Version); err != nil {
		return nil, err
	}
	return f, nil
}

// Load parses the file at a path. Its errors start with the path.
func Load(path string) (*File, error) {
	data, err := jsonfile.Read(path)
	if err != nil {
		return nil, err
	}
	f, err := Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

// Save writes the file, unless it would be refused on reading.
func (f File) Save(path string) error {
	f.Format, f.Version = Format, Version
	if _, err := f.Build(); err != nil {
		return err
	}
	return jsonfile.Write(path, f)
}

// Scenery is the file without its figures, questions, marks and photo.
func (f File) Scenery() *File {
	f.Note, f.Figures, f.Ask, f.Marks, f.Photo = "", nil, nil, Marks{}, nil
	return &f
}

func checkHeader(format string, version int) error {
	switch format {
	case "", Format:
		return jsonfile.CheckVersion(version, Version)
	case "firelane-game":
		return errors.New("this is a saved game, not a table")
	}
	return fmt.Errorf("this is not a table: its format is %.40q", format)
}
