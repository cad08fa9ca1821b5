package save

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"

	"firelane/maps/jsonfile"
)

const autosavePrefix = "game-"

// Autosave keeps one match on disk as it is played.
type Autosave struct {
	slot *Slot
	// tableFile is written once, and shared by every game on the same table.
	tableFile string
}

// NewAutosave prepares to save a match into a folder. origin is as for NewSlot.
func NewAutosave(folder, origin string) *Autosave {
	return &Autosave{slot: NewSlot(folder, autosavePrefix, origin)}
}

// Write saves the match.
func (a *Autosave) Write(m Match) error {
	return a.slot.Write(func(path string) error {
		if a.tableFile == "" {
			if err := a.writeTable(m, filepath.Dir(path)); err != nil {
				return err
			}
		}
		return jsonfile.Write(path, file{Format: Format, Version: Version, Record: m.Record(), Clock: m.Clock, TableFile: a.tableFile})
	})
}

func (a *Autosave) writeTable(m Match, folder string) error {
	contents, err := jsonfile.Encode(m.Layout)
	if err != nil {
		return err
	}
	name := fmt.Sprintf("table-%.8x.json", sha256.Sum256(contents))
	if err := jsonfile.Write(filepath.Join(folder, name), m.Layout); err != nil {
		return err
	}
	a.tableFile = name
	return nil
}

// Autosaves lists the paths of the games saved in a folder, the last played first.
func Autosaves(folder string) []string { return Kept(folder, autosavePrefix) }
