package sim

import (
	"math/rand/v2"
	"slices"

	"firelane/engine"
	"firelane/engine/army"
)

// kit fits one trooper of a list out with a rule, and with whatever that needs. It may add troopers after the last.
type kit func(list *army.List, trooper int)

// kits has one for each rule that a profile can list.
func kits() []kit {
	return slices.Concat(
		commonKits,
		groupKits,
		deviceKits,
		commandKits,
		secretKits,
		supportKits,
		hackingKits,
		fighterKits,
	)
}

var commonKits = []kit{
	having("impetuous"), having("tactical-awareness"), having("specialist-operative"), having("mimetism (-6)"),
	having("multispectral-visor-1"), having("multispectral-visor-2"),
	having("bs-attack (+1B)"), having("bs-attack (+1SD)"), having("bs-attack (-3, Shock)"), having("bs-attack (ReRoll, SR-1)"),
	having("cc-attack (-3)"), having(`dodge (+3, +1")`),
}

// having is the kit of some skills and items, written as in a profile.
func having(rules ...string) kit {
	return func(list *army.List, trooper int) {
		profile := &list.Troopers[trooper].Profiles[0]
		profile.Rules = slices.Concat(profile.Rules, listed[army.RuleID](rules))
	}
}

// carrying is the kit of some weapons, which come ahead of the trooper's own.
func carrying(weapons ...string) kit {
	return func(list *army.List, trooper int) {
		profile := &list.Troopers[trooper].Profiles[0]
		profile.Weapons = slices.Concat(listed[army.WeaponID](weapons), profile.Weapons)
	}
}

func listed[ID ~string](texts []string) []army.Listed[ID] {
	all := make([]army.Listed[ID], len(texts))
	for i, text := range texts {
		if err := all[i].UnmarshalText([]byte(text)); err != nil {
			panic(err)
		}
	}
	return all
}

// rearm gives every trooper two weapons from anywhere on the chart and two of the kits, so that every rule is exercised.
func rearm(setup *engine.Setup, random *rand.Rand) {
	chart, kits := army.Chart(), kits()
	for _, player := range engine.Players {
		list := setup.Seats[player].Army.Clone()
		for i := range len(list.Troopers) {
			for _, kit := range random.Perm(len(kits))[:2] {
				carrying(string(pick(random, chart).ID.Base()))(&list, i)
				kits[kit](&list, i)
			}
		}
		setup.Seats[player].Army = list.Charted()
	}
}
