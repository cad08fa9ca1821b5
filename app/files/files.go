// Package files asks the user which file to open or save to. It uses the
// system's dialogs, or a simple one of its own where there are none.
package files

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ncruces/zenity"

	"firelane/app/shell"
	"firelane/maps/meshfile"
	"firelane/render/ui"
)

// Variable names the environment variable that, set to BuiltIn, shuns the system's dialogs.
const (
	Variable = "FIRELANE_DIALOGS"
	BuiltIn  = "builtin"
)

// format is a kind of file that the dialogs list.
type format struct {
	// plural is what such files hold. The first extension is the one that is saved.
	plural     string
	extensions []string
}

var (
	documents = format{"Tables and games", []string{".json", ".jsonl"}}
	pictures  = format{"Pictures", []string{".png"}}
	models    = format{"3D models", meshfile.Extensions()}
	photos    = format{"Photos", []string{".jpg", ".jpeg", ".png"}}
	plans     = format{"Plans", []string{".pdf"}}
)

func (f format) includes(name string) bool {
	return slices.Contains(f.extensions, strings.ToLower(filepath.Ext(name)))
}

// label adds the extension to a name that has none or another, so that no file
// is mislabelled and none of another kind is replaced.
func (f format) label(path string) string {
	if strings.EqualFold(filepath.Ext(path), f.extensions[0]) {
		return path
	}
	return path + f.extensions[0]
}

func (f format) filters() zenity.FileFilters {
	own := zenity.FileFilter{Name: f.plural, CaseFold: true}
	for _, extension := range f.extensions {
		own.Patterns = append(own.Patterns, "*"+extension)
	}
	return zenity.FileFilters{own, {Name: "All files", Patterns: []string{"*"}}}
}

// Chooser asks for files, starting in the folder that was last used.
type Chooser struct {
	shell *shell.Shell
	dir   string
}

// NewChooser makes a chooser that starts in the working folder.
func NewChooser(sh *shell.Shell) *Chooser {
	dir, _ := os.Getwd() // without one, the dialogs start where they like
	return &Chooser{shell: sh, dir: dir}
}

// request is one asking for a file.
type request struct {
	title  string
	format format
	// saving requests suggest a name, and allow a file that does not exist.
	saving bool
	name   string
	chosen func(path string)
}

// Open asks for a file to read, and calls chosen unless the user cancels.
func (c *Chooser) Open(title string, chosen func(path string)) {
	c.ask(request{title: title, format: documents, chosen: func(path string) {
		c.Remember(path)
		chosen(path)
	}})
}

// OpenModel is Open for a 3D model.
func (c *Chooser) OpenModel(title string, chosen func(path string)) {
	c.ask(request{title: title, format: models, chosen: chosen})
}

// OpenPhoto is Open for a photograph.
func (c *Chooser) OpenPhoto(title string, chosen func(path string)) {
	c.ask(request{title: title, format: photos, chosen: chosen})
}

// Save asks where to write, suggesting a name, and calls chosen unless the user
// cancels. If the file exists, the user has agreed to replace it. The path is of a
// PNG or a PDF if the suggested name is, and otherwise of a JSON file.
func (c *Chooser) Save(title, name string, chosen func(path string)) {
	f := documents
	for _, other := range [...]format{pictures, plans} {
		if other.includes(name) {
			f = other
		}
	}
	c.ask(request{title: title, format: f, saving: true, name: f.label(filepath.Base(name)), chosen: chosen})
}

func (c *Chooser) ask(r request) {
	if os.Getenv(Variable) == BuiltIn || !zenity.IsAvailable() {
		c.browse(r)
		return
	}
	c.askSystem(r)
}

func (c *Chooser) askSystem(r request) {
	start := c.dir + string(filepath.Separator) + r.name
	show := func(ctx context.Context) (string, error) {
		options := []zenity.Option{zenity.Context(ctx), zenity.Title(r.title), zenity.Filename(start), r.format.filters()}
		if r.saving {
			return zenity.SelectFileSave(append(options, zenity.ConfirmOverwrite())...)
		}
		return zenity.SelectFile(options...)
	}
	var dismiss func() bool
	drop := shell.Go(c.shell, "", show, func(path string, err error) {
		switch wanted := dismiss(); {
		case !wanted, errors.Is(err, zenity.ErrCanceled):
		case err != nil:
			c.browse(r)
		default:
			c.accept(r, path, path, func() {})
		}
	})
	dismiss = c.shell.Open(func() ui.Widget {
		cancel := c.shell.DismissButton("Cancel")
		cancel.OnClick = func() {
			drop()
			dismiss()
		}
		return ui.Dialog(r.title, 420, ui.Muted("Choose the file in the window that has opened."), cancel)
	})
}

// accept finishes a request, asking first before replacing any file but the one agreed already.
func (c *Chooser) accept(r request, path, agreed string, closeDialog func()) {
	if r.saving {
		path = r.format.label(path)
	}
	finish := func() {
		closeDialog()
		c.dir = filepath.Dir(path)
		r.chosen(path)
	}
	if _, err := os.Stat(path); r.saving && err == nil && path != agreed {
		c.shell.Confirm("Replace the file?", filepath.Base(path)+" exists already.", "Replace", finish)
		return
	}
	finish()
}
