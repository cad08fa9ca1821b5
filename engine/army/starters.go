package army

import (
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"

	"firelane/assets"
)

// Chart is the weapon chart.
func Chart() []Weapon { return embedded[[]Weapon](assets.WeaponChart) }

// Starters are the squads that ship with the program. None names a Lieutenant:
// that is each player's secret.
func Starters() []List {
	lists := embedded[[]List](assets.StarterSquads)
	for i := range lists {
		lists[i].Weapons = slices.DeleteFunc(Chart(), func(w Weapon) bool { return !lists[i].carries(w.ID) })
	}
	return lists
}

func (l List) carries(id WeaponID) bool {
	return slices.ContainsFunc(l.Troopers, func(e Entry) bool {
		return slices.ContainsFunc(e.Profiles, func(p Profile) bool { return slices.Contains(p.Weapons, id) })
	})
}

func embedded[T any](data []byte) (value T) {
	if err := json.Unmarshal(data, &value, json.RejectUnknownMembers(true)); err != nil {
		panic(fmt.Errorf("army: embedded data: %w", err))
	}
	return value
}
