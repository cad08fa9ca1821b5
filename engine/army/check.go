package army

import (
	"errors"
	"fmt"
	"slices"
)

// Limits that keep a mistyped list from stalling a game.
const (
	maxTroopers = 100
	maxBurst    = 20
	maxMOV      = 48
)

// Check reports the first thing that makes the list unplayable. It does not
// judge points or availability.
func (l List) Check() error {
	if n := len(l.Troopers); n == 0 || n > maxTroopers {
		return fmt.Errorf("it has %d troopers, and needs 1 to %d", n, maxTroopers)
	}
	for _, w := range l.Weapons {
		if w.Burst < 1 || w.Burst > maxBurst {
			return fmt.Errorf("weapon %q has Burst %d, and needs 1 to %d", w.ID, w.Burst, maxBurst)
		}
		if !slices.Contains([]Shape{"", Circular, SmallTeardrop, LargeTeardrop}, w.Template) {
			return fmt.Errorf("weapon %q has the unknown template %q", w.ID, w.Template)
		}
	}
	seen := map[EntryID]bool{}
	for _, entry := range l.Troopers {
		if seen[entry.ID] {
			return fmt.Errorf("two troopers have the id %q", entry.ID)
		}
		seen[entry.ID] = true
		if err := l.checkEntry(entry); err != nil {
			return fmt.Errorf("trooper %q: %w", entry.ID, err)
		}
	}
	return nil
}

func (l List) checkEntry(entry Entry) error {
	if len(entry.Profiles) == 0 {
		return errors.New("it has no profile")
	}
	if principal, listed := l.Entry(entry.Principal); entry.Principal != "" && (!listed || principal.Principal != "" || principal.Group != entry.Group) {
		return fmt.Errorf("its principal %q must be in the same Combat Group, and have no principal itself", entry.Principal)
	}
	for _, p := range entry.Profiles {
		if min(p.VITA, p.STR) != 0 || p.Endurance() < 1 {
			return errors.New("it needs a VITA or an STR of at least 1, and not both")
		}
		if min(p.MOV[0], p.MOV[1]) < 0 || max(p.MOV[0], p.MOV[1]) > maxMOV {
			return fmt.Errorf("its MOV must be 0 to %d inches", maxMOV)
		}
		for _, carried := range p.Weapons {
			if !slices.ContainsFunc(l.Weapons, func(w Weapon) bool { return w.ID.Base() == carried.ID }) {
				return fmt.Errorf("the list does not describe its weapon %q", carried.ID)
			}
		}
	}
	return nil
}
