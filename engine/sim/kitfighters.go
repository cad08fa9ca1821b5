package sim

import (
	"slices"

	"firelane/engine/army"
	"firelane/scene"
)

var fighterKits = []kit{
	having("aerial", "super-jump (Jet Propulsion)"), having("super-jump"), having(`super-jump (3")`), having("climbing-plus"),
	having("terrain (Total)"), having("terrain (Aquatic/Jungle)"), having("motorcycle"), riding,
	having("berserk (+3)"), having("guard"), having("protheion"), having("natural-born-warrior"),
	having("martial-arts-1"), having("martial-arts-2"), having("martial-arts-3"), having("martial-arts-4"), having("martial-arts-5"),
	having("marksmanship"), having("limited-cover"), having("no-cover"), having("nanoscreen"), having("albedo (-6)"), having("x-visor"),
	having("total-reaction"), having("neurocinetics (+1B)"), having("triangulated-fire"), having("attribute (BS=14)"),
	having("360-visor"), having("multispectral-visor-3"), having("sixth-sense"), having("combat-instinct"), having("stealth"), having("bangbomb (+4)"),
	having("courage"), having("religious-troop"), having("warhorse"), having("journalist"), having("frenzy"),
}

// riding mounts a trooper, if it has one profile and no link to another, on an AI Motorcycle.
func riding(list *army.List, trooper int) {
	rider := &list.Troopers[trooper]
	linked := slices.ContainsFunc(list.Troopers, func(e army.Entry) bool { return e.Principal == rider.ID })
	if linked || rider.Principal != "" || len(rider.Profiles) > 1 {
		return
	}
	afoot := rider.Profiles[0]
	rider.Profiles = []army.Profile{afoot, afoot}
	rider.Profiles[0].MOV, rider.Profiles[0].Silhouette = [2]army.Inches{8, 4}, scene.S4
	machine := rider.Profiles[0]
	machine.Type, machine.VITA, machine.STR, machine.Rules = army.Remote, 0, 1, listed[army.RuleID]([]string{"peripheral (Synchronized)"})
	having("ai-motorcycle", "transmutation (Auto)")(list, trooper)
	list.Troopers = append(list.Troopers, army.Entry{
		ID: rider.ID + "-bike", Name: rider.Name + "'s bike", Group: rider.Group, Principal: rider.ID, Profiles: []army.Profile{machine},
	})
}
