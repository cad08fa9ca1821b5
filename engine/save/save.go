// Package save is the saved-game file.
package save

import (
	"errors"
	"fmt"
	"path/filepath"

	"firelane/engine"
	"firelane/engine/edition"
	"firelane/maps"
	"firelane/maps/jsonfile"
)

// What a saved game calls itself, and the latest version of its format.
const (
	Format  = "firelane-game"
	Version = 1
)

// Match is a game with the table file that it is played on. A copy is an independent fork.
type Match struct {
	engine.Game
	Layout *maps.File
	Clock  Clock
}

// file is a saved game. It holds its table or, as an autosave, names a file beside it that does.
type file struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	engine.Record
	Clock     Clock      `json:"clock,omitzero"`
	Table     *maps.File `json:"table,omitzero"`
	TableFile string     `json:"tableFile,omitzero"`
}

// Start begins a game on a table. Any figures in the table's file are left out.
func Start(layout *maps.File, setup engine.Setup) (Match, error) {
	return resume(layout.Scenery(), engine.Record{Setup: setup})
}

func resume(layout *maps.File, record engine.Record) (Match, error) {
	rules, err := edition.Named(record.Setup.Edition)
	if err != nil {
		return Match{}, err
	}
	table, err := layout.Build()
	if err != nil {
		return Match{}, fmt.Errorf("its table: %w", err)
	}
	game, err := engine.Resume(rules, table, record)
	if err != nil {
		return Match{}, err
	}
	return Match{Game: *game, Layout: layout}, nil
}

// Write saves the match as one self-contained file.
func (m Match) Write(path string) error {
	return jsonfile.Write(path, file{Format: Format, Version: Version, Record: m.Record(), Clock: m.Clock, Table: m.Layout})
}

// Load reads a saved game. Its errors start with the path.
func Load(path string) (Match, error) {
	data, err := jsonfile.Read(path)
	if err != nil {
		return Match{}, err
	}
	match, err := Parse(data, filepath.Dir(path))
	if err != nil {
		return Match{}, fmt.Errorf("%s: %w", path, err)
	}
	return match, nil
}

// Parse reads the contents of a saved game that lies in the folder.
func Parse(data []byte, folder string) (Match, error) {
	format, version, err := jsonfile.Header(data)
	if err != nil {
		return Match{}, err
	}
	if format != Format {
		return Match{}, errors.New("this is not a saved game")
	}
	if err := jsonfile.CheckVersion(version, Version); err != nil {
		return Match{}, err
	}
	saved, err := jsonfile.Decode[file](data)
	if err != nil {
		return Match{}, err
	}
	if saved.TableFile != "" {
		if saved.Table, err = maps.Load(filepath.Join(folder, filepath.Base(saved.TableFile))); err != nil {
			return Match{}, fmt.Errorf("its table: %w", err)
		}
	}
	if saved.Table == nil {
		return Match{}, errors.New(`it has no "table"`)
	}
	if err := saved.Clock.check(); err != nil {
		return Match{}, err
	}
	match, err := resume(saved.Table, saved.Record)
	match.Clock = saved.Clock
	return match, err
}
