package sim

import (
	"slices"

	"firelane/engine/army"
	"firelane/scene"
)

var supportKits = []kit{
	having("doctor"), having("doctor (2W, ReRoll -3)", "medikit (+1B)"), having("doctor (+3, ReRoll WIP=12)"), having("paramedic"),
	having("engineer", "gizmokit"), having("engineer (WIP=14, ReRoll -3)"), having("technorganic", "medikit (PH=14)"),
	mechanical(army.Remote, "remote-presence"), mechanical(army.TAG, "tech-recovery", "gizmokit (PH=11)", "remote-presence", "dogged"),
	having("regeneration"), having("regeneration (PH=13)", "no-wound-incapacitation"), having("dogged"), having("no-wound-incapacitation"),
	having("shasvastii"), having("explode"), having("exrah"), having("morpho-scan"), having("baggage"),
	having("immunity (Shock, Critical)"), having("immunity (ARM, IMM-B)"), having("immunity (Enhanced)", "vulnerability (Viral)"),
	mutating("1", "symbiomate"), mutating("Escape System-1"), mutating("Auto"), mutating("Hatching"), mutating("WIP-3"),
	having("remdriver (BS=13, +5 CC)"), having("tagcom (Dodge (PH+3), GizmoKit (PH+1))"),
}

// mechanical is the kit of a machine.
func mechanical(kind army.TroopType, rules ...string) kit {
	return func(list *army.List, trooper int) {
		having(rules...)(list, trooper)
		for i := range list.Troopers[trooper].Profiles {
			profile := &list.Troopers[trooper].Profiles[i]
			profile.Type, profile.STR, profile.VITA = kind, profile.Endurance(), 0
		}
	}
}

// mutating is the kit of a Transmutation, to a second profile of another size. It leaves alone a trooper who has two already.
func mutating(trigger string, rules ...string) kit {
	return func(list *army.List, trooper int) {
		entry := &list.Troopers[trooper]
		if len(entry.Profiles) > 1 {
			return
		}
		having(slices.Concat(rules, []string{"transmutation (" + trigger + ")"})...)(list, trooper)
		if first := &entry.Profiles[0]; first.STR > 0 {
			first.STR++
		} else {
			first.VITA++
		}
		second := entry.Profiles[0]
		second.Name, second.MOV, second.Silhouette = "Second form", [2]army.Inches{6, 2}, scene.S5
		entry.Profiles = append(entry.Profiles, second)
	}
}
