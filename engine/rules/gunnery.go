package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
)

// The names of the skills and items that bear on a shot.
const (
	MarksmanshipID     engine.RuleID = "marksmanship"
	LimitedCoverID     engine.RuleID = "limited-cover"
	NoCoverID          engine.RuleID = "no-cover"
	NanoscreenID       engine.RuleID = "nanoscreen"
	AlbedoID           engine.RuleID = "albedo"
	XVisorID           engine.RuleID = "x-visor"
	TotalReactionID    engine.RuleID = "total-reaction"
	NeurocineticsID    engine.RuleID = "neurocinetics"
	TriangulatedFireID engine.RuleID = "triangulated-fire"
)

// OpticsLabel is on what Albedo and White Noise dazzle.
const OpticsLabel engine.Label = "optics"

// gunfire reports whether an attempt is a BS Attack, under that name or another.
func gunfire(s *engine.Situation, a engine.Attempt) bool {
	skills := []engine.RuleID{BSAttackID, SpeculativeAttackID, IntuitiveAttackID}
	return a.Attack != nil && slices.Contains(skills, s.Edition.CountsAs(a.Skill))
}

// comingOf matches the MODs of some rules.
func comingOf(rules ...engine.RuleID) func(dice.Modifier) bool {
	return func(m dice.Modifier) bool { return slices.Contains(rules, m.Source) }
}

// Marksmanship finds the gap in any cover.
var Marksmanship = engine.Rule{
	ID: MarksmanshipID, Name: "Marksmanship", Section: "Special Skills", Labels: []engine.Label{OpticsLabel},
	Summary: "BS Attacks ignore the −3 of Partial Cover and of a Nanoscreen. White Noise blocks the trooper's LoF.",
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if gunfire(s, *a) && s.Uses(a.Trooper, MarksmanshipID) {
				a.Check.Waive(MarksmanshipID, comingOf(PartialCoverID, NanoscreenID))
			}
		}),
	},
}

// LimitedCover is no harder to hit for its cover.
var LimitedCover = engine.Rule{
	ID: LimitedCoverID, Name: "Limited Cover", Section: "Special Skills",
	Summary: "Partial Cover gives the trooper its +3 to save, but puts no −3 on the attack.",
	Hooks:   []engine.Hook{exposing(LimitedCoverID, DiscoverID)},
}

// NoCover gains nothing from cover.
var NoCover = engine.Rule{
	ID: NoCoverID, Name: "No Cover", Section: "Special Skills",
	Summary: "Partial Cover gives the trooper no MOD of either kind.",
	Hooks:   forgoingCover(NoCoverID),
}

// exposing takes back the −3 for cover from rolls against the users of a rule, but for those of some skills.
func exposing(rule engine.RuleID, but ...engine.RuleID) engine.ModifyRoll {
	return func(s *engine.Situation, a *engine.Attempt) {
		if a.Attack != nil && !slices.Contains(but, a.Skill) && s.Uses(a.Attack.Target, rule) {
			a.Check.Waive(rule, comingOf(PartialCoverID))
		}
	}
}

func forgoingCover(rule engine.RuleID) []engine.Hook {
	return []engine.Hook{
		exposing(rule),
		engine.ModifySave(func(s *engine.Situation, a engine.Attempt, save *dice.Check) {
			if s.Uses(a.Attack.Target, rule) {
				save.Waive(rule, comingOf(PartialCoverID, VitroferroID))
			}
		}),
		engine.ModifyGrounds(func(s *engine.Situation, grounds *engine.Grounds) {
			if mover, _ := s.Figure(grounds.Against); s.Uses(mover.Trooper, rule) {
				grounds.Passage.Exposed = grounds.Passage.Seen
			}
		}),
	}
}

// Nanoscreen is cover that goes everywhere.
var Nanoscreen = engine.Rule{
	ID: NanoscreenID, Name: "Nanoscreen", Section: "Equipment",
	Summary: "BS Attacks on the trooper take −3, and it saves against them at +3. It does not stop a Comms Attack or a blow.",
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if screened(s, *a) {
				a.Check.Modify(NanoscreenID, -3)
			}
		}),
		engine.ModifySave(func(s *engine.Situation, a engine.Attempt, save *dice.Check) {
			if screened(s, a) {
				save.Modify(NanoscreenID, +3)
			}
		}),
	},
}

func screened(s *engine.Situation, a engine.Attempt) bool {
	return gunfire(s, a) && s.Uses(a.Attack.Target, NanoscreenID) && !a.Attack.Comms
}

// Albedo turns an enemy's optics against it.
var Albedo = engine.Rule{
	ID: AlbedoID, Name: "Albedo", Section: "Equipment", Labels: []engine.Label{engine.NFBLabel},
	Summary: "An enemy with a Multispectral Visor or Marksmanship takes the MOD in brackets to shoot or Discover the trooper.",
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if !aimed(a) {
				return
			}
			if rule, worn := s.Using(a.Attack.Target, AlbedoID); worn && s.Bears(a.Trooper, OpticsLabel) {
				a.Check.Modify(AlbedoID, rule.Brackets.Penalty())
			}
		}),
	},
}

// XVisor eases a bad range.
var XVisor = engine.Rule{
	ID: XVisorID, Name: "X-Visor", Section: "Equipment",
	Summary: "A range MOD of −3 becomes 0, and one of −6 becomes −3.",
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if a.Attack != nil && a.Check.From(RangeID) < 0 && s.Uses(a.Trooper, XVisorID) {
				a.Check.Modify(XVisorID, +3)
			}
		}),
	},
}

// TotalReaction fires as hard in ARO as in its own turn.
var TotalReaction = engine.Rule{
	ID: TotalReactionID, Name: "Total Reaction", Section: "Special Skills",
	Summary: "A BS Attack in ARO has the weapon's whole Burst, and any +1B, against one target.",
	Hooks:   fullBurstInARO(TotalReactionID),
}

// Neurocinetics fires harder in ARO than in its own turn. An edition lists it after whatever adds to a Burst.
var Neurocinetics = engine.Rule{
	ID: NeurocineticsID, Name: "Neurocinetics", Section: "Special Skills",
	Summary: "A BS Attack has Burst 1 in the trooper's own turn. In ARO it has the whole Burst, and any +1B, against one target.",
	Hooks: append(fullBurstInARO(NeurocineticsID),
		engine.ModifyBurst(func(s *engine.Situation, trooper engine.TrooperID, skill engine.RuleID, _ army.Weapon, burst *int) {
			if skill == BSAttackID && s.Order.Activates(trooper) && s.Uses(trooper, NeurocineticsID) {
				*burst = min(*burst, 1)
			}
		}),
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if s.Edition.CountsAs(a.Skill) != BSAttackID || !s.Order.Activates(a.Trooper) || !s.Uses(a.Trooper, NeurocineticsID) {
				return
			}
			if a.BurstMODs = nil; weaponOf(s, *a).Burst > 1 {
				a.BurstMODs = []dice.Modifier{{Source: NeurocineticsID, Value: 1 - weaponOf(s, *a).Burst}}
			}
		}),
	),
}

func fullBurstInARO(rule engine.RuleID) []engine.Hook {
	full := func(s *engine.Situation, trooper engine.TrooperID, skill engine.RuleID, weapon army.Weapon) int {
		if skill != BSAttackID || s.Order.Activates(trooper) || Suppressing(s, trooper, weapon) {
			return 0
		}
		listed, uses := s.Using(trooper, rule)
		if !uses {
			return 0
		}
		return weapon.Burst + slices.Concat(listed.Brackets, bracketsInUse(s, trooper, skill, weapon)).Sum(army.BurstMOD)
	}
	return []engine.Hook{
		engine.ModifyBurst(func(s *engine.Situation, trooper engine.TrooperID, skill engine.RuleID, weapon army.Weapon, burst *int) {
			*burst = max(*burst, full(s, trooper, skill, weapon))
		}),
		// The dice were declared already, so this only shows why there are so many.
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if extra := full(s, a.Trooper, a.Skill, weaponOf(s, *a)) - 1; extra > 0 {
				a.BurstMODs = append(a.BurstMODs, dice.Modifier{Source: rule, Value: extra})
			}
		}),
	}
}

// TriangulatedFire shoots on the bare attribute. An edition lists it after every rule that gives a MOD.
var TriangulatedFire = engine.Rule{
	ID: TriangulatedFireID, Name: "Triangulated Fire", Section: "Special Skills",
	Summary: "The whole Order: a BS Attack with its full Burst and no MOD at all, out to the weapon's last range band.",
	Skill: &engine.Skill{
		Length: engine.Long, As: BSAttackID, Labels: []engine.Label{engine.AttackLabel},
		Offered: func(s *engine.Situation, trooper engine.TrooperID) bool {
			return s.Uses(trooper, TriangulatedFireID) && len(Arsenal(s, trooper, TriangulatedFireID)) > 0
		},
		Drafts: eachWeapon(TriangulatedFireID), Check: checkShots, Threatens: threatened, Attempts: shoot,
	},
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(_ *engine.Situation, a *engine.Attempt) { triangulate(a) }),
		engine.ModifyOpposed(func(_ *engine.Situation, a *engine.Attempt, _ engine.Attempt) { triangulate(a) }),
	},
}

func triangulate(a *engine.Attempt) {
	if a.Skill == TriangulatedFireID {
		a.Check.Waive(TriangulatedFireID, func(dice.Modifier) bool { return true })
	}
}
