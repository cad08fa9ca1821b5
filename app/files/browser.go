package files

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"firelane/app/shell"
	"firelane/input"
	"firelane/render/theme"
	"firelane/render/ui"
)

// mostListed is how many entries of a folder are shown. Any other can be typed.
const mostListed = 500

// browser is the built-in dialog.
type browser struct {
	*Chooser
	request
	listing
	// problem is why the last folder or name was no good.
	problem string
}

type listing struct {
	folder         string
	folders, files []string
}

func (c *Chooser) browse(r request) {
	b := &browser{Chooser: c, request: r, listing: listing{folder: c.dir}}
	b.enter(c.dir)
	c.shell.Open(b.widgets)
}

func list(folder string, f format) (listing, error) {
	entries, err := os.ReadDir(folder)
	l := listing{folder: folder}
	for _, entry := range entries {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."):
		case isFolder(filepath.Join(folder, name)):
			l.folders = append(l.folders, name)
		case f.includes(name):
			l.files = append(l.files, name)
		}
	}
	return l, err
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (b *browser) enter(folder string) {
	shell.Go(b.shell, "Reading the folder", func(context.Context) (listing, error) { return list(folder, b.format) }, func(l listing, err error) {
		if err != nil {
			b.problem = err.Error()
			return
		}
		b.listing, b.problem = l, ""
	})
}

// submit acts on the name, which may be a whole path, and may be of a folder.
func (b *browser) submit() {
	path := filepath.Clean(b.name)
	if !filepath.IsAbs(path) {
		path = filepath.Join(b.folder, path)
	}
	_, err := os.Stat(path)
	switch {
	case isFolder(path):
		b.name = ""
		b.enter(path)
	case !b.saving && err != nil:
		b.problem = "There is no file " + path
	case !isFolder(filepath.Dir(path)):
		b.problem = "There is no folder " + filepath.Dir(path)
	default:
		b.accept(b.request, path, "", b.shell.Dismiss)
	}
}

func (b *browser) widgets() ui.Widget {
	up := ui.Button{Label: "Up", Icon: theme.IconUndo, OnClick: func() { b.enter(filepath.Dir(b.folder)) }}
	if filepath.Dir(b.folder) == b.folder {
		up.Disabled = "This is the top folder"
	}
	submit := ui.Button{Label: "Open", Style: ui.Primary, Key: input.Submit, OnClick: b.submit}
	if b.saving {
		submit.Label = "Save"
	}
	if strings.TrimSpace(b.name) == "" {
		submit.Disabled = "Choose a file or type a name"
	}
	body := ui.Column(
		ui.Row(up, ui.Muted(b.folder)),
		ui.Card(ui.Scroll(b.folder, b.entries()...).Gap(0)).Pad(4, 4).Fill(theme.Backdrop).Height(320),
		ui.Field{Name: "File name", Value: b.name, Focus: true, OnChange: func(name string) { b.name, b.problem = name, "" }},
		ui.Text(b.problem).Colour(theme.Warning),
	)
	return ui.Dialog(b.title, 620, body, b.shell.DismissButton("Cancel"), submit)
}

func (b *browser) entries() (rows []ui.Widget) {
	names := slices.Concat(b.folders, b.files)
	for i, name := range names[:min(len(names), mostListed)] {
		row := ui.Button{Label: name, Icon: theme.IconFile, Style: ui.Quiet, Align: ui.Start, Selected: name == b.name}
		switch {
		case i < len(b.folders):
			row.Icon, row.OnClick = theme.IconOpen, func() { b.enter(filepath.Join(b.folder, name)) }
		case row.Selected:
			row.OnClick = b.submit
		default:
			row.OnClick = func() { b.name, b.problem = name, "" }
		}
		rows = append(rows, row)
	}
	note := func(text string) []ui.Widget { return append(rows, ui.Row(ui.Muted(text)).Pad(12, 8)) }
	switch {
	case len(names) == 0:
		return note("No folders here, nor any " + strings.ToLower(b.format.plural))
	case len(names) > mostListed:
		return note(fmt.Sprintf("%d more are not listed: type the name below", len(names)-mostListed))
	}
	return rows
}
