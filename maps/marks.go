package maps

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/los"
	"firelane/scene"
)

// The most that may be laid on a table by hand.
const (
	MaxMarks     = 50 // each of smoke, templates and mines
	MaxWaypoints = 100
)

// Marks are what a dispute lays on a table besides scenery and figures.
type Marks struct {
	Smoke     []Smoke    `json:"smoke,omitempty"`
	Templates []Template `json:"templates,omitempty"`
	Mines     []Mine     `json:"mines,omitempty"`
	Route     *Route     `json:"route,omitzero"`
}

// Smoke is a column that rises from a Circular Template.
type Smoke struct {
	At       mgl64.Vec3 `json:"at"`
	Diameter float64    `json:"diameter"`
	Eclipse  bool       `json:"eclipse,omitzero"`
}

// Template is a placed template, with the figure whose Direct Template it is, if any.
type Template struct {
	los.Template
	By scene.FigureID `json:"by,omitzero"`
}

// Mine is a mine's place and the teardrop that gives its Trigger Area.
type Mine struct {
	At   mgl64.Vec3   `json:"at"`
	Size los.Teardrop `json:"size"`
}

// Route is a move of a figure from where it stands.
type Route struct {
	Figure  scene.FigureID `json:"figure"`
	Through []mgl64.Vec3   `json:"through"`
}

// AllZones lists the zones of a table that was built from the file, and then the file's smoke.
func (f *File) AllZones(table *scene.Table) []*scene.Zone {
	zones := slices.Clone(table.Zones)
	for _, smoke := range f.Smoke {
		column := table.SmokeColumn(smoke.At, smoke.Diameter)
		column.Reflective = smoke.Eclipse
		zones = append(zones, column)
	}
	return zones
}

// PlacedTemplates lists the volumes of the file's templates.
func (f *File) PlacedTemplates() (templates []los.Template) {
	for _, t := range f.Templates {
		templates = append(templates, t.Template)
	}
	return templates
}

func (m Marks) check(known func(scene.FigureID) bool) error {
	if max(len(m.Smoke), len(m.Templates), len(m.Mines)) > MaxMarks {
		return fmt.Errorf("the table is over the limit of %d each of smoke, templates and mines", MaxMarks)
	}
	return cmp.Or(
		checkEach("smoke", m.Smoke, func(s Smoke) error { return checkSizes(s.At, s.Diameter, los.Teardrop{}) }),
		checkEach("mine", m.Mines, func(m Mine) error { return checkSizes(m.At, 0, m.Size) }),
		checkEach("template", m.Templates, func(t Template) error { return t.check(known) }),
		m.Route.check(known),
	)
}

func checkEach[T any](noun string, items []T, check func(T) error) error {
	for i, item := range items {
		if err := check(item); err != nil {
			return fmt.Errorf("%s %d: %w", noun, i+1, err)
		}
	}
	return nil
}

// checkSizes judges a teardrop if one is given, and otherwise a diameter.
func checkSizes(at mgl64.Vec3, diameter float64, teardrop los.Teardrop) error {
	if teardrop == (los.Teardrop{}) {
		return cmp.Or(checkPoints("at", at), los.CheckDiameter(diameter))
	}
	return cmp.Or(checkPoints("at", at), teardrop.Check("the teardrop"))
}

func (t Template) check(known func(scene.FigureID) bool) error {
	switch {
	case t.By != "" && !known(t.By):
		return fmt.Errorf(`"by" names %.40q, but no figure has that id`, t.By)
	case t.Length == 0 && t.Axis == (mgl64.Vec3{}):
		return checkSizes(t.Focus, t.Width, los.Teardrop{})
	case !(math.Abs(t.Axis.Len()-1) < 1e-3):
		return errors.New(`a teardrop's "axis" must be of length 1`)
	}
	return checkSizes(t.Focus, 0, los.Teardrop{Length: t.Length, Width: t.Width})
}

func (r *Route) check(known func(scene.FigureID) bool) error {
	switch {
	case r == nil:
		return nil
	case !known(r.Figure):
		return fmt.Errorf("the route names %.40q, but no figure has that id", r.Figure)
	case len(r.Through) > MaxWaypoints:
		return fmt.Errorf("the route is over the limit of %d waypoints", MaxWaypoints)
	}
	return checkPoints("through", r.Through...)
}
