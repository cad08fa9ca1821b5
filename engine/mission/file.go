// Package mission is a mission as data: its file, and where that puts things on a table.
package mission

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"firelane/assets"
	"firelane/maps/jsonfile"
	"firelane/scene"
)

// What a mission file calls itself, and the latest version of its format.
const (
	Format  = "firelane-mission"
	Version = 1
)

// Name is what players call an area or an objective. No two in a mission share one.
type Name string

// File is a mission for any table and any size of game. It is never changed once read.
type File struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Name    string `json:"name"`
	Summary string `json:"summary,omitzero"`
	// Notes are rules that the players apply themselves.
	Notes      []string   `json:"notes,omitempty"`
	Rounds     int        `json:"rounds"`
	Deployment Deployment `json:"deployment,omitzero"`
	LastTurn   LastTurn   `json:"lastTurn,omitzero"`
	// OpenLieutenants makes them known, and replaces one that falls at no cost.
	OpenLieutenants bool `json:"openLieutenants,omitzero"`
	// LandingArea helps airborne troopers, and opens the enemy's Deployment Zone to them.
	LandingArea bool        `json:"landingArea,omitzero"`
	Exclusions  []Area      `json:"exclusionZones,omitempty"`
	Areas       []Area      `json:"areas,omitempty"`
	Objectives  []Objective `json:"objectives,omitempty"`
	// Scoring is empty in a mission that Victory Points alone decide.
	Scoring []Line `json:"scoring,omitempty"`
}

// Deployment is the size of each Deployment Zone, in inches. What it leaves out suits the table.
type Deployment struct {
	Depth Sized[float64] `json:"depth,omitzero"`
	Width Sized[float64] `json:"width,omitzero"`
}

// LastTurn is how a player must begin a turn for the game to end with it.
type LastTurn struct {
	InRetreat   bool       `json:"inRetreat,omitzero"`
	BelowPoints Sized[int] `json:"belowPoints,omitzero"`
}

// Area is a rectangle of the table, at every height.
type Area struct {
	Name Name                 `json:"name"`
	X    [2]Sized[Coordinate] `json:"x"`
	Y    [2]Sized[Coordinate] `json:"y"`
}

// Kind is what an objective is for.
type Kind string

// The kinds of objective.
const (
	Console Kind = "console"
	Box     Kind = "box"
	// Marker is for players to use as a mission's notes say.
	Marker Kind = "marker"
	// Neutral is a figure that is on neither side.
	Neutral Kind = "neutral"
)

var silhouettes = map[Kind]scene.Silhouette{Console: scene.S3, Box: scene.S0, Marker: scene.S3, Neutral: scene.S2}

// Objective is something to put on the table: at a point, or in the middle of an area.
type Objective struct {
	Name       Name              `json:"name"`
	Kind       Kind              `json:"kind"`
	X          Sized[Coordinate] `json:"x,omitzero"`
	Y          Sized[Coordinate] `json:"y,omitzero"`
	In         Name              `json:"in,omitzero"`
	Silhouette *scene.Silhouette `json:"silhouette,omitzero"`
}

// Has reports whether any objective is of a kind.
func (f *File) Has(kind Kind) bool {
	return slices.ContainsFunc(f.Objectives, func(o Objective) bool { return o.Kind == kind })
}

// Counts reports whether any scoring line goes by one of the counts.
func (f *File) Counts(counts ...Count) bool {
	return slices.ContainsFunc(f.Scoring, func(l Line) bool { return slices.Contains(counts, l.Count) })
}

// NeedsSpecialists reports whether the mission has any use for them.
func (f *File) NeedsSpecialists() bool {
	return f.Has(Console) || f.Has(Box) || f.Counts(SurvivingSpecialists, KilledSpecialists)
}

// Parse reads the contents of a mission file.
func Parse(data []byte) (*File, error) {
	const mostBytes = 1 << 20
	if len(data) > mostBytes {
		return nil, errors.New("a mission file is at most 1 MB")
	}
	format, version, err := jsonfile.Header(data)
	if err != nil {
		return nil, err
	}
	if err := checkHeader(format, version); err != nil {
		return nil, err
	}
	file, err := jsonfile.Decode[File](data)
	if err != nil {
		return nil, err
	}
	return file, file.Check()
}

// Load reads a mission file. Its errors start with the path.
func Load(path string) (*File, error) {
	data, err := jsonfile.Read(path)
	if err != nil {
		return nil, err
	}
	file, err := Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return file, nil
}

// Shipped lists the Standard Game and then the rulebook's scenarios.
var Shipped = sync.OnceValue(func() (files []*File) {
	paths, _ := fs.Glob(assets.Missions, "missions/*.json")
	for _, path := range paths {
		data, _ := assets.Missions.ReadFile(path)
		file, err := Parse(data)
		if err != nil {
			panic(fmt.Errorf("%s: %w", path, err))
		}
		files = append(files, file)
	}
	return files
})

// Standard is the Standard Game.
func Standard() *File { return Shipped()[0] }

// Find is the shipped mission of that name, in any case, or else the file at that path.
func Find(nameOrPath string) (*File, error) {
	var names []string
	for _, file := range Shipped() {
		if strings.EqualFold(file.Name, nameOrPath) {
			return file, nil
		}
		names = append(names, file.Name)
	}
	file, err := Load(nameOrPath)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%q is neither a file nor a shipped mission (%s)", nameOrPath, strings.Join(names, ", "))
	}
	return file, err
}
