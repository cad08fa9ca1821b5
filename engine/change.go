package engine

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Change is what one chapter did to the state. Loading a game applies changes
// and runs no rule, so a saved game outlives fixes to the rules.
type Change struct {
	Turn     Turn             `json:"turn"`
	Opening  *Opening         `json:"opening,omitzero"`
	Tally    *Tally           `json:"tally,omitzero"`
	Staff    *Staff           `json:"staff,omitzero"`
	Troopers []Trooper        `json:"troopers,omitempty"`
	Figures  []Figure         `json:"figures,omitempty"`
	Removed  []scene.FigureID `json:"removed,omitempty"`

	CommandSpent [2]int `json:"commandSpent,omitzero"`
	Teams        []Team `json:"teams,omitempty"`
}

func changeBetween(before, after State) *Change {
	change := &Change{Turn: after.Turn, Opening: ifChanged(before.Opening, after.Opening), Tally: ifChanged(before.Tally, after.Tally)}
	change.CommandSpent, change.Teams = after.CommandSpent, after.Teams
	change.Staff = ifChanged(before.Staff, after.Staff)
	for _, t := range after.Troopers {
		if !reflect.DeepEqual(t, before.Trooper(t.ID)) {
			change.Troopers = append(change.Troopers, t)
		}
	}
	for _, f := range after.Figures {
		if was, _ := before.Figure(f.ID); was != f {
			change.Figures = append(change.Figures, f)
		}
	}
	for _, f := range before.Figures {
		if _, stays := after.Figure(f.ID); !stays {
			change.Removed = append(change.Removed, f.ID)
		}
	}
	return change
}

func ifChanged[T any](before, after T) *T {
	if reflect.DeepEqual(before, after) {
		return nil
	}
	return &after
}

func (s State) changed(c *Change) State {
	s = s.clone()
	s.Turn, s.Opening, s.Tally = c.Turn, *cmp.Or(c.Opening, &s.Opening), *cmp.Or(c.Tally, &s.Tally)
	s.CommandSpent, s.Teams = c.CommandSpent, c.Teams
	s.Staff = *cmp.Or(c.Staff, &s.Staff)
	for _, t := range c.Troopers {
		s.Troopers = put(s.Troopers, t, func(o Trooper) bool { return o.ID == t.ID })
	}
	for _, f := range c.Figures {
		s.Figures = put(s.Figures, f, func(o Figure) bool { return o.ID == f.ID })
	}
	s.Figures = slices.DeleteFunc(s.Figures, func(f Figure) bool { return slices.Contains(c.Removed, f.ID) })
	s.sortAliases()
	return s
}

// put replaces the item that matches, or else adds it.
func put[T any](items []T, item T, match func(T) bool) []T {
	if i := slices.IndexFunc(items, match); i >= 0 {
		items[i] = item
		return items
	}
	return append(items, item)
}

// farthest is the largest coordinate, in millimetres, that a file may hold.
const farthest = 10_000

// check refuses a state, read from a file, that the rules could not run on.
func (s State) check(setup Setup) error {
	if !slices.Contains(slices.Concat(openingPhases, turnPhases), s.Turn.Phase) {
		return fmt.Errorf("%q is not a phase", s.Turn.Phase)
	}
	if (s.Turn.Phase == GameOver) != (s.Turn.Result != nil) {
		return fmt.Errorf("a game has a result when its phase is %q, and only then", GameOver)
	}
	for _, t := range s.Troopers {
		entry, listed := setup.entry(t)
		if !listed || t.Profile < 0 || t.Profile >= len(entry.Profiles) {
			return fmt.Errorf("trooper %q has no profile in its owner's army", t.ID)
		}
	}
	if id, stray := find(s.Opening.Unseen, func(id TrooperID) bool { return s.Trooper(id).ID == "" }); stray {
		return fmt.Errorf("the unseen trooper %q is in neither army", id)
	}
	for _, team := range s.Teams {
		if len(team.Members) < 2 || slices.ContainsFunc(slices.Concat(team.Members, team.Former), func(id TrooperID) bool { return s.Trooper(id).ID == "" }) {
			return errors.New("a Fireteam needs two members or more, all of them in an army")
		}
	}
	for _, f := range s.Figures {
		if f.Trooper == "" || s.Trooper(f.Trooper).ID == "" {
			return fmt.Errorf("figure %q stands for %q, who is in neither army", f.ID, f.Trooper)
		}
		if tooFar(f.At) {
			return fmt.Errorf("figure %q lies beyond the limit of 10 m", f.ID)
		}
	}
	if slices.ContainsFunc(s.Turn.Clouds, func(c Cloud) bool { return tooFar(c.Focus) }) {
		return errors.New("smoke lies beyond the limit of 10 m")
	}
	if slices.ContainsFunc(s.Staff.Drops, func(d Drop) bool { return tooFar(d.At) }) {
		return errors.New("a Speedball lies beyond the limit of 10 m")
	}
	if slices.ContainsFunc(s.Tally.Loads, func(l Load) bool { return tooFar(l.At) }) {
		return errors.New("an objective lies beyond the limit of 10 m")
	}
	return nil
}

func tooFar(p mgl64.Vec3) bool {
	return max(math.Abs(p.X()), math.Abs(p.Y()), math.Abs(p.Z())) > farthest
}
