package desk

import (
	"fmt"
	"strconv"
	"strings"

	"firelane/app/words"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// typing keeps what is being typed in a field as it was typed, while every
// other field shows the document. Each keystroke that makes sense is applied.
type typing struct {
	field, text string
	about       thing
	problem     error
}

// follow drops the text once the keyboard has left it.
func (t *typing) follow(focused bool, chosen thing) {
	if !focused || chosen != t.about {
		*t = typing{about: chosen}
	}
}

func (t *typing) complaint() ui.Widget {
	if t.problem == nil {
		return nil
	}
	return ui.Text(t.problem.Error()).Size(12).Colour(theme.Warning)
}

// entry is a labelled field, which is given the text of every keystroke.
func (t *typing) entry(name, shown string, apply func(text string) error) *ui.Box {
	if t.field == name {
		shown = t.text
	}
	field := ui.Field{Name: name, Value: shown, OnChange: func(text string) {
		t.field, t.text, t.problem = name, text, apply(text)
	}}
	return ui.Column(ui.Small(name).Size(11).OneLine(), field).Gap(1)
}

// length is a field for a length. A bare number is in the unit that it shows.
func (t *typing) length(name string, mm float64, unit words.Unit, set func(mm float64) error) *ui.Box {
	return t.entry(name, words.Typed(mm, unit), func(text string) error {
		length, err := words.ParseLength(text, unit)
		if err != nil {
			return err
		}
		return set(length)
	})
}

func (t *typing) angle(name string, angle scene.Degrees, set func(scene.Degrees)) *ui.Box {
	return t.entry(name, fmt.Sprintf("%.4g°", float64(angle)), func(text string) error {
		degrees, err := strconv.ParseFloat(strings.NewReplacer("°", "", ",", ".", " ", "", "−", "-").Replace(text), 64)
		if err != nil || !(degrees >= -360 && degrees <= 360) {
			return fmt.Errorf("%.20q is not an angle: type degrees from -360 to 360", text)
		}
		set(scene.Degrees(degrees))
		return nil
	})
}

// fields lays fields side by side, at equal widths.
func fields(columns ...*ui.Box) ui.Widget {
	const gap = 4
	row := ui.Row().Gap(gap)
	for _, column := range columns {
		row.Add(column.Width((toolsInside+gap)/float64(len(columns)) - gap))
	}
	return row
}
