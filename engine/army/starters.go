package army

import (
	"fmt"
	"slices"
	"sync"

	"github.com/go-json-experiment/json"

	"firelane/assets"
)

// Chart is the weapon chart.
func Chart() []Weapon { return slices.Clone(chart()) }

var chart = sync.OnceValue(func() []Weapon { return embedded[[]Weapon](assets.WeaponChart) })

// Ranged is one line of the chart for each weapon that has range bands, which its modes share.
func Ranged() []Weapon {
	return slices.CompactFunc(slices.DeleteFunc(Chart(), func(w Weapon) bool { return len(w.Bands) == 0 }), Weapon.Same)
}

// Starters are the armies that ship with the program, in pairs of one size, the
// smallest first. None names a Lieutenant: that is each player's secret.
func Starters() []List {
	lists := embedded[[]List](assets.StarterSquads)
	for i := range lists {
		lists[i] = lists[i].Charted()
	}
	return lists
}

// Charted is the list with the chart's lines for the weapons that its troopers carry.
func (l List) Charted() List { return l.armedFrom(Chart()) }

// armedFrom is the list with those lines of a chart that its troopers carry, that are kept, or that the devices of either carry.
func (l List) armedFrom(chart []Weapon, kept ...WeaponID) List {
	needed := func(id WeaponID) bool { return slices.Contains(kept, id) || l.carries(id) }
	var fitted []Carried
	for _, w := range chart {
		if w.Device != nil && needed(w.ID) {
			fitted = append(fitted, w.Device.Weapons...)
		}
	}
	l.Weapons = slices.DeleteFunc(slices.Clone(chart), func(w Weapon) bool {
		_, inDevice := gather(fitted, w.ID.Base())
		return !inDevice && !needed(w.ID) && !slices.ContainsFunc(w.IssuedWith, l.lists)
	})
	return l
}

func (l List) carries(id WeaponID) bool {
	return slices.ContainsFunc(l.Troopers, func(e Entry) bool {
		return slices.ContainsFunc(e.Profiles, func(p Profile) bool {
			_, carries := p.Carries(id)
			return carries
		})
	})
}

func embedded[T any](data []byte) (value T) {
	if err := json.Unmarshal(data, &value, json.RejectUnknownMembers(true)); err != nil {
		panic(fmt.Errorf("army: embedded data: %w", err))
	}
	return value
}

func (l List) lists(id RuleID) bool { return slices.Contains(List{Troopers: l.Troopers}.Rules(), id) }
