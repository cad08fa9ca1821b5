package rules

import (
	"slices"
	"strings"

	"firelane/engine"
	"firelane/engine/army"
)

// The names of the two kinds of ECM.
const (
	ECMGuidedID engine.RuleID = "ecm-guided"
	ECMHackerID engine.RuleID = "ecm-hacker"
)

// The two kinds of ECM.
var (
	ECMGuided = ecm(ECMGuidedID, "ECM: Guided", "A BS Attack (Guided) on this trooper takes the MOD in brackets.",
		func(_ *engine.Situation, a engine.Attempt) bool { return a.Attack.Guided })
	ECMHacker = ecm(ECMHackerID, "ECM: Hacker", "A Hacking Program against this trooper takes the MOD in brackets, besides any Firewall's.",
		func(s *engine.Situation, a engine.Attempt) bool { return weaponOf(s, a).Has(ProgramID) })
)

func ecm(id engine.RuleID, name, summary string, counters func(*engine.Situation, engine.Attempt) bool) engine.Rule {
	jam := func(s *engine.Situation, a *engine.Attempt) {
		if !a.Harmful() {
			return
		}
		if listed, has := s.Using(a.Attack.Target, id); has && counters(s, *a) {
			a.Check.Modify(id, strongest(listed.Brackets))
		}
	}
	return engine.Rule{ID: id, Name: name, Section: "Equipment", Summary: summary, Hooks: []engine.Hook{engine.ModifyRoll(jam)}}
}

// TinBotID names the rule that all TinBots share.
const TinBotID engine.RuleID = "tinbot"

// tinBotKind is a TinBot as a profile lists it, and what it grants.
type tinBotKind struct {
	id, grants engine.RuleID
	name       string
}

var tinBotKinds = []tinBotKind{
	{"tinbot-firewall", FirewallID, "Firewall"}, {"tinbot-guided", ECMGuidedID, "ECM Guided"}, {"tinbot-discover", DiscoverID, "Discover"},
	{"tinbot-albedo", AlbedoID, "Albedo"}, {"tinbot-neurocinetics", NeurocineticsID, "Neurocinetics"},
}

// TinBots is the general rule, and then a rule for each kind.
func TinBots() []engine.Rule {
	all := []engine.Rule{{
		ID: TinBotID, Name: "TinBot", Section: "Equipment", Hooks: []engine.Hook{engine.ModifyProfile(grantTinBots)},
		Summary: "Helps its owner's whole Fireteam, unless the owner is Isolated or in a Null State. Of two alike, only the better counts.",
	}}
	for _, kind := range tinBotKinds {
		all = append(all, engine.Rule{
			ID: kind.id, Name: "TinBot: " + kind.name, Section: "Equipment", Labels: []engine.Label{engine.CommsLabel},
			Summary: "Gives " + kind.name + " to its owner and its Fireteam, unless the owner is Isolated or in a Null State.",
		})
	}
	return all
}

// grantTinBots adds what each kind of TinBot grants, with the brackets of the best that works.
func grantTinBots(s *engine.Situation, t engine.Trooper, profile army.Profile) army.Profile {
	listed := profile.Rules
	if team, member := s.TeamOf(t.ID); member {
		listed = nil
		for _, id := range team.Members {
			if downOrIsolated(s, id) == "" {
				listed = append(listed, listedProfile(s, s.Trooper(id)).Rules...)
			}
		}
	} else if len(t.Marks) > 0 && downOrIsolated(s, t.ID) != "" {
		return profile
	}
	if !slices.ContainsFunc(listed, func(r army.Rule) bool { return strings.HasPrefix(string(r.ID), string(TinBotID)) }) {
		return profile
	}
	for _, kind := range tinBotKinds {
		var alike []army.Rule
		for _, rule := range listed {
			if rule.ID == kind.id {
				alike = append(alike, army.Rule{ID: kind.grants, Brackets: rule.Brackets})
			}
		}
		if granted, _ := best(alike, func(r army.Rule) merit { return merit{value: r.Brackets.Bonus() - strongest(r.Brackets)} }); len(alike) > 0 {
			profile.Rules = append(slices.Clip(profile.Rules), granted)
		}
	}
	return profile
}

// listedProfile is a trooper's profile before any rule has changed it.
func listedProfile(s *engine.Situation, t engine.Trooper) (profile army.Profile) {
	if profiles := s.Entry(t.ID).Profiles; t.Profile < len(profiles) {
		profile = profiles[t.Profile]
	}
	return profile
}
