package worktop

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"
	"unicode"

	"firelane/app/files"
	"firelane/maps"
	"firelane/render/ui"
)

// recentTable is a table file that was lately opened or saved.
type recentTable struct{ name, path string }

// recentTables passes over games, and files that have gone.
func recentTables(context.Context) (tables []recentTable, _ error) {
	const most = 4
	for _, path := range files.Recent() {
		if file, err := maps.Load(path); err == nil {
			if tables = append(tables, recentTable{file.Name, path}); len(tables) == most {
				break
			}
		}
	}
	return tables, nil
}

func (s Starts) recentChoices(tables []recentTable) ui.Widget {
	cards := ui.Flow().Gap(4)
	for _, t := range tables {
		detail := cmp.Or(t.name, "Unnamed table") + ", in " + filepath.Base(filepath.Dir(t.path))
		cards.Add(Choice(filepath.Base(t.path), detail, func() { s.OpenPath(t.path) }).Tip(t.path))
	}
	return ui.If(len(tables) > 0, ui.Column(ui.Heading("Recent files"), cards))
}

// Home is the user's file that a table was last read from or written to, and what the table was called then.
type Home struct{ file, name string }

// Move notes that the table is at a path, unless that is an autosave's or is empty.
func (h *Home) Move(path string, table *maps.File) {
	if files.IsUsers(path) {
		*h = Home{filepath.Base(path), table.Name}
	}
}

// Suggest is a name to save the table under: that of its file or, if it has none or has been renamed, its own.
func (h *Home) Suggest(table *maps.File) string {
	const longest = 50 // letters, of up to four bytes, in a file name of 255
	if h.file != "" && h.name == table.Name {
		return h.file
	}
	words := strings.FieldsFunc(strings.ToLower(strings.NewReplacer("'", "", "’", "").Replace(table.Name)), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit)
	})
	name := []rune(cmp.Or(strings.Join(words, "-"), "table"))
	return string(name[:min(len(name), longest)]) + ".json"
}
