package worktop

import (
	"context"
	"path/filepath"
	"time"

	"firelane/app/files"
	"firelane/app/shell"
	"firelane/input"
	"firelane/maps"
	"firelane/render/theme"
	"firelane/render/ui"
)

// keepEvery spaces autosaves out during a drag.
const keepEvery = 500 * time.Millisecond

// Keeper autosaves a table file, off the frame.
type Keeper struct {
	shell    *shell.Shell
	autosave func(*maps.File) error
	// kept is the last file that was written, or that failed to be.
	kept    *maps.File
	at      time.Time
	writing bool
	failure error
	// then, if it is set, waits for the write.
	then func()
}

// NewKeeper starts from a file that needs no keeping. With no autosave it keeps nothing.
func NewKeeper(sh *shell.Shell, file *maps.File, autosave func(*maps.File) error) *Keeper {
	return &Keeper{shell: sh, autosave: autosave, kept: file}
}

// Keep is called on every tick.
func (k *Keeper) Keep(f *input.Frame, file *maps.File) {
	if k.lacks(file) && !k.writing && (!f.Left.Dragged || f.Now.Sub(k.at) >= keepEvery) {
		k.at = f.Now
		k.write(file)
	}
}

func (k *Keeper) lacks(file *maps.File) bool { return k.autosave != nil && k.kept != file }

func (k *Keeper) write(file *maps.File) {
	k.writing = true
	shell.Go(k.shell, "", func(context.Context) (*maps.File, error) { return file, k.autosave(file) }, func(_ *maps.File, err error) {
		k.writing, k.kept, k.failure = false, file, err
		if then := k.then; then != nil {
			k.then = nil
			then()
		}
	})
}

// Guard runs something that leaves the screen once the file is kept, and asks first if it cannot be.
func (k *Keeper) Guard(file *maps.File, leave func()) {
	switch {
	case k.writing || k.lacks(file):
		// Writes go one at a time, or an earlier one might be the last to land.
		if k.then = func() { k.Guard(file, leave) }; !k.writing {
			k.write(file)
		}
	case k.failure != nil:
		k.shell.Confirm("Leave without saving?", "This could not be saved automatically: "+k.failure.Error(), "Leave", leave)
	default:
		leave()
	}
}

// Saved notes that the user has saved the file elsewhere.
func (k *Keeper) Saved() { k.failure = nil }

// Notice shows that autosave has failed, if it has.
func (k *Keeper) Notice() ui.Widget {
	if k.failure == nil {
		return nil
	}
	return ui.Chip{Text: "Not saved", Icon: theme.IconWarning, Colour: theme.Danger, Solid: true, Tip: "Autosave failed: " + k.failure.Error()}
}

// Save asks where to write, suggesting a name, writes off the frame, and says how it went.
func Save(sh *shell.Shell, chooser *files.Chooser, title, name string, write func(path string) error, saved func()) {
	chooser.Save(title, name, func(path string) {
		work := func(context.Context) (string, error) { return filepath.Base(path), write(path) }
		shell.Go(sh, "", work, func(name string, err error) {
			if !sh.Fail("It was not saved", err) {
				saved()
				chooser.Remember(path)
				sh.Toast("Saved as " + name)
			}
		})
	})
}
