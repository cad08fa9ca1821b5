package worktop

import (
	"fmt"
	"strconv"
	"strings"

	"firelane/app/words"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// Typing keeps what is being typed in a field as it was typed, while every other
// field shows the document. Each keystroke applies the whole text to things as they
// were before the entry, so neither a prefix nor a refused text leaves a trace.
type Typing[Thing comparable] struct {
	attempt
	about Thing
	// problem is why the last text was refused. It outlasts the entry, so that Enter does not hide it.
	problem error
	// Bookmark, if it is set, notes all that the fields can change. What it returns
	// puts that back, and builds the fields again. Without it, a field sets its old value.
	Bookmark func() (rewind func())
}

// attempt is an entry in progress.
type attempt struct {
	field, text string
	// apply is from the last time that the field was built.
	apply  func(text string) error
	rewind func()
}

// Follow drops the text once the keyboard has left it.
func (t *Typing[Thing]) Follow(focused bool, chosen Thing) {
	if !focused {
		t.attempt = attempt{}
	}
	if chosen != t.about && t.field == "" {
		t.problem = nil
	}
	t.about = chosen
}

// Complaint shows why the last text was refused, if it was.
func (t *Typing[Thing]) Complaint() ui.Widget {
	if t.problem == nil {
		return nil
	}
	return ui.Text(t.problem.Error()).Size(12).Colour(theme.Warning)
}

// Entry is a labelled field, which is given the text of every keystroke.
func (t *Typing[Thing]) Entry(name, shown string, apply func(text string) error) *ui.Box {
	return t.revertible(name, shown, apply, func() { _ = apply(shown) })
}

// revertible is an entry with a way to set the value that it shows, which cannot be refused.
func (t *Typing[Thing]) revertible(name, shown string, apply func(text string) error, revert func()) *ui.Box {
	field := ui.Field{Name: name, Value: shown, OnEnd: t.end, OnChange: func(text string) {
		if t.field == name {
			t.rewind()
		} else if t.attempt = (attempt{field: name, apply: apply, rewind: revert}); t.Bookmark != nil {
			t.rewind = t.Bookmark()
		}
		if t.text, t.problem = text, t.apply(text); t.problem != nil {
			t.rewind()
		}
	}}
	if t.field == name {
		field.Value, t.apply = t.text, apply
	}
	return ui.Column(ui.Small(name).Size(11).OneLine(), field).Gap(1)
}

func (t *Typing[Thing]) end(kept bool) {
	switch {
	case t.field == "":
	case !kept:
		t.rewind()
		t.problem = nil
	case t.problem != nil:
		t.problem = fmt.Errorf("%s is unchanged: %w", t.field, t.problem)
	}
	t.attempt = attempt{}
}

// Length is a field for a length. A bare number is in the unit that it shows.
func (t *Typing[Thing]) Length(name string, mm float64, unit words.Unit, set func(mm float64) error) *ui.Box {
	apply := func(text string) error {
		length, err := words.ParseLength(text, unit)
		if err != nil {
			return err
		}
		return set(length)
	}
	return t.revertible(name, words.Typed(mm, unit), apply, func() { _ = set(mm) })
}

// Angle is a field for an angle.
func (t *Typing[Thing]) Angle(name string, angle scene.Degrees, set func(scene.Degrees)) *ui.Box {
	return t.Entry(name, fmt.Sprintf("%.4g°", float64(angle)), func(text string) error {
		degrees, err := strconv.ParseFloat(strings.NewReplacer("°", "", ",", ".", " ", "", "−", "-").Replace(text), 64)
		if err != nil || !(degrees >= -360 && degrees <= 360) {
			return fmt.Errorf("%.20q is not an angle: type degrees from -360 to 360", text)
		}
		set(scene.Degrees(degrees))
		return nil
	})
}

// Fields lays fields side by side, at equal widths.
func Fields(columns ...*ui.Box) ui.Widget {
	row := ui.Row().Gap(4)
	for _, column := range columns {
		row.Add(column.Even())
	}
	return row
}
