package mission

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"firelane/maps/jsonfile"
)

// The limits of a file.
const (
	mostRounds = 20
	mostItems  = 40
	mostPoints = 100
	// A name is shown on the table, a line in a list and a note as a paragraph.
	mostInName, mostInLine, mostInNote = 40, 200, 1000
)

func checkHeader(format string, version int) error {
	if format != Format {
		return fmt.Errorf(`this is not a mission: it lacks "format": %q`, Format)
	}
	return jsonfile.CheckVersion(version, Version)
}

// Check finds the first mistake in a mission.
func (f *File) Check() error {
	var names []Name
	unique := func(name Name) error {
		if slices.Contains(names, name) {
			return fmt.Errorf("the name %q is taken", name)
		}
		names = append(names, name)
		return checkText("name", string(name), mostInName)
	}
	area := func(a Area) error { return cmp.Or(unique(a.Name), checkAxes(a.X[:], a.Y[:])) }
	return cmp.Or(
		checkHeader(f.Format, f.Version), checkText("name", f.Name, mostInName), checkText("summary", cmp.Or(f.Summary, f.Name), mostInLine),
		within("rounds", f.Rounds, 1, mostRounds), f.Deployment.check(),
		each("notes", f.Notes, func(note string) error { return checkText("notes", note, mostInNote) }),
		each("exclusionZones", f.Exclusions, area), each("areas", f.Areas, area),
		each("objectives", f.Objectives, func(o Objective) error { return cmp.Or(unique(o.Name), f.checkObjective(o)) }),
		each("scoring", f.Scoring, f.checkLine),
	)
}

func each[T any](key string, items []T, check func(T) error) error {
	if len(items) > mostItems {
		return fmt.Errorf("%q has %d entries, and takes at most %d", key, len(items), mostItems)
	}
	for i, item := range items {
		if err := check(item); err != nil {
			return fmt.Errorf("%q, entry %d: %w", key, i+1, err)
		}
	}
	return nil
}

func within[T int | float64](key string, value, least, most T) error {
	if value < least || value > most {
		return fmt.Errorf("%q is %v, and must be from %v to %v", key, value, least, most)
	}
	return nil
}

func checkText(key, text string, most int) error {
	if strings.TrimSpace(text) == "" || utf8.RuneCountInString(text) > most {
		return fmt.Errorf("%q must have from 1 to %d characters", key, most)
	}
	return nil
}

func oneOf[T ~string](key string, value T, known ...T) error {
	if !slices.Contains(known, value) {
		return fmt.Errorf("%q is %q, and must be one of %q", key, value, known)
	}
	return nil
}

func (d Deployment) check() (err error) {
	for _, depth := range d.Depth {
		err = cmp.Or(err, within("depth", depth, 2, mostInches))
	}
	for _, width := range d.Width {
		err = cmp.Or(err, within("width", width, 2, mostInches))
	}
	return err
}

func checkAxes(x, y []Sized[Coordinate]) error {
	for axis, given := range [...][]Sized[Coordinate]{x, y} {
		for _, sized := range given {
			for _, c := range sized {
				if across := c.From == West || c.From == East; c.From != "" && across != (axis == 0) {
					return fmt.Errorf(`%q is on the wrong axis: "x" runs from west to east, and "y" from south to north`, c.From)
				}
			}
		}
		if len(given) == 2 && maps.Equal(given[0], given[1]) {
			return errors.New(`"x" and "y" each need two different ends`)
		}
	}
	return nil
}

func (f *File) checkObjective(o Objective) error {
	switch {
	case o.In != "" && !slices.ContainsFunc(f.Areas, func(a Area) bool { return a.Name == o.In }):
		return fmt.Errorf("there is no area %q", o.In)
	case o.In != "" && len(o.X)+len(o.Y) > 0:
		return errors.New(`give either "in", or "x" and "y"`)
	}
	return cmp.Or(oneOf("kind", o.Kind, Console, Box, Marker, Neutral), checkAxes([]Sized[Coordinate]{o.X}, []Sized[Coordinate]{o.Y}))
}

func (f *File) checkLine(line Line) error {
	subjects := f.Subjects(line)
	subject := func(name Name) error {
		if !slices.Contains(subjects, name) {
			return fmt.Errorf("%q is nothing that %q counts", name, line.Count)
		}
		return nil
	}
	return cmp.Or(
		checkText("text", line.Text, mostInLine), oneOf("count", line.Count, counts...), oneOf("if", cmp.Or(line.If, More), More, Equal, All),
		within("points", line.Points, 0, mostPoints), within("most", line.Most, 0, mostPoints), each("of", line.Of, subject),
		each("bands", line.Bands, func(band Band) error {
			if len(band.From) == 0 {
				return errors.New(`it needs a "from"`)
			}
			return within("points", band.Points, 1, mostPoints)
		}),
		line.checkForm(len(subjects)),
	)
}

func (l Line) checkForm(subjects int) error {
	onTable := l.Count == DominatedAreas || l.Count == HackedConsoles || l.Count == ControlledBoxes
	switch banded := len(l.Bands) > 0; {
	case l.Count == ByHand && (l.Most == 0 || l.Points > 0 || l.If != "" || banded):
		return errors.New(`a line scored by hand needs "most", and takes no "points", "if" or "bands"`)
	case l.Count != ByHand && banded == (l.Points > 0):
		return errors.New(`give either "points" or "bands"`)
	case banded && l.If != "":
		return errors.New(`"bands" take no "if"`)
	case onTable && subjects == 0:
		return fmt.Errorf("the mission has nothing for %q to count", l.Count)
	case !onTable && l.If == All:
		return errors.New(`"all" is for areas, consoles and boxes`)
	}
	return nil
}
