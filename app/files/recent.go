package files

import (
	"context"
	"path/filepath"
	"slices"
	"sync"

	"firelane/app/shell"
	"firelane/app/userdir"
	"firelane/maps/jsonfile"
)

// The list of recent files has tables and games alike, so it is longer than what is ever offered.
const recentFile, mostRecent = "recent.json", 30

// remembering keeps one change of the list from overwriting another.
var remembering sync.Mutex

// Recent lists the documents last opened or saved, the latest first. It reads a file, so call it off the frame.
func Recent() []string {
	list, err := userdir.Path(recentFile)
	if err != nil {
		return nil
	}
	data, err := jsonfile.Read(list)
	if err != nil {
		return nil
	}
	paths, err := jsonfile.Decode[[]string](data)
	if err != nil {
		return nil
	}
	return *paths
}

// IsUsers reports whether a path is that of a document of the user's own, and not of a picture or an autosave.
func IsUsers(path string) bool {
	home, err := userdir.Path("")
	return documents.includes(path) && (err != nil || filepath.Dir(filepath.Dir(path)) != home)
}

// Remember puts a document of the user's first among the recent ones. A failure loses no work, and so is not reported.
func (c *Chooser) Remember(path string) {
	shell.Go(c.shell, "", func(context.Context) (struct{}, error) { return struct{}{}, remember(path) }, func(struct{}, error) {})
}

func remember(path string) error {
	if !IsUsers(path) {
		return nil
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	list, err := userdir.Path(recentFile)
	if err != nil {
		return err
	}
	remembering.Lock()
	defer remembering.Unlock()
	paths := slices.Insert(slices.DeleteFunc(Recent(), func(p string) bool { return p == path }), 0, path)
	return jsonfile.Write(list, paths[:min(len(paths), mostRecent)])
}
