package sim

import (
	"fmt"
	"slices"

	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/scene"
)

var groupKits = []kit{
	linking(), linking(), linking(), linking("ft-master"), linking("number-2"),
	controlling(rules.Servant, 2, "doctor"), controlling(rules.Synchronized, 1), controlling(rules.Control, 3),
	controlling(rules.Ancillary, 1), controlling(rules.Plugged, 2, "cyberplug"),
	jumping,
}

// linking gives the list a chart on which any of its Units may form any Fireteam, and the trooper some skills.
func linking(skills ...string) kit {
	return func(list *army.List, trooper int) {
		kind := army.TeamKind{Name: "Mixed", Types: []army.TeamType{army.Duo, army.Haris, army.Core}}
		for i, entry := range list.Troopers {
			line := army.TeamLine{Unit: entry.UnitName(), Max: army.MostInTeam}
			if (i+trooper)%3 > 0 {
				line.CountsAs = []string{kind.Name}
			}
			kind.Lines = append(kind.Lines, line)
		}
		list.Fireteams = army.TeamChart{Most: army.TeamLimits{Duo: 2, Haris: 1, Core: 1}, Kinds: []army.TeamKind{kind}}
		having(skills...)(list, trooper)
	}
}

// controlling gives a trooper some skills, and Peripherals unless it counts as several already.
func controlling(kind rules.PeripheralKind, count int, skills ...string) kit {
	return func(list *army.List, trooper int) {
		if hasKin(list, trooper) {
			return
		}
		having(skills...)(list, trooper)
		for range count {
			addKin(list, trooper, fmt.Sprintf("peripheral (%s)", kind))
			if entry := &list.Troopers[len(list.Troopers)-1]; kind == rules.Plugged {
				entry.Profiles = append(entry.Profiles, entry.Profiles[0])
				entry.Profiles[1].BS--
			}
		}
	}
}

func jumping(list *army.List, trooper int) {
	if !hasKin(list, trooper) {
		having("g-jumper")(list, trooper)
		addKin(list, trooper, "g-jumper")
	}
}

func hasKin(list *army.List, trooper int) bool {
	return slices.ContainsFunc(list.Troopers, func(e army.Entry) bool { return e.Principal == list.Troopers[trooper].ID })
}

// addKin adds a small armed machine that counts as one with a trooper.
func addKin(list *army.List, trooper int, skill string) {
	principal, number := list.Troopers[trooper], len(list.Troopers)
	list.Troopers = append(list.Troopers, army.Entry{
		ID: army.EntryID(fmt.Sprintf("drone-%d", number)), Name: fmt.Sprintf("Drone %d", number), Cost: 3, Group: principal.Group, Principal: principal.ID,
		Profiles: []army.Profile{{Name: "Drone", Type: army.Remote, MOV: [2]army.Inches{6, 4}, CC: 11, BS: 11, PH: 10, WIP: 12, STR: 1, Silhouette: scene.S1}},
	})
	having(skill)(list, number)
	carrying("combi-rifle", "cc-weapon")(list, number)
}
