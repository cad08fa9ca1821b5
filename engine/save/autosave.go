package save

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"firelane/maps/jsonfile"
)

const autosavePrefix = "game-"

// Autosave keeps one match on disk as it is played. Each has a file of its own,
// so a new game or a second copy of the program overwrites nothing.
type Autosave struct {
	folder, name string
	// tableFile is written once, and shared by every game on the same table.
	tableFile string
	// replaces is the autosave that the match was continued from.
	replaces string
}

// NewAutosave prepares to save a match into a folder. If the match was loaded
// from an autosave there, origin names it, and the first write takes its place.
func NewAutosave(folder, origin string) *Autosave {
	name := fmt.Sprintf("%s%s-%s.json", autosavePrefix, time.Now().UTC().Format("20060102-150405.000"), strings.ToLower(rand.Text()[:4]))
	a := &Autosave{folder: folder, name: name}
	if slices.Contains(Autosaves(folder), origin) {
		a.replaces = origin
	}
	return a
}

// Write saves the match.
func (a *Autosave) Write(m Match) error {
	if a.tableFile == "" {
		if err := a.writeTable(m); err != nil {
			return err
		}
	}
	err := jsonfile.Write(filepath.Join(a.folder, a.name), file{Format: Format, Version: Version, Record: m.Record(), TableFile: a.tableFile})
	if err == nil && a.replaces != "" {
		_ = os.Remove(a.replaces) // at worst an older copy stays on offer
		a.replaces = ""
	}
	return err
}

func (a *Autosave) writeTable(m Match) error {
	if err := os.MkdirAll(a.folder, 0o700); err != nil {
		return err
	}
	contents, err := jsonfile.Encode(m.Layout)
	if err != nil {
		return err
	}
	name := fmt.Sprintf("table-%.8x.json", sha256.Sum256(contents))
	if err := jsonfile.Write(filepath.Join(a.folder, name), m.Layout); err != nil {
		return err
	}
	a.tableFile = name
	return nil
}

// Autosaves lists the paths of the games saved in a folder, the last played first.
func Autosaves(folder string) (paths []string) {
	entries, _ := os.ReadDir(folder) // a folder that cannot be read has none to offer
	for _, entry := range slices.Backward(entries) {
		if name := entry.Name(); strings.HasPrefix(name, autosavePrefix) && filepath.Ext(name) == ".json" {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	return paths
}
