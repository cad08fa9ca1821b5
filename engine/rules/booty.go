package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
)

// The names of the skills that roll on a chart. The mark of each has the face as its Value.
const (
	BootyID         engine.RuleID = "booty"
	MetaChemistryID engine.RuleID = "metachemistry"
)

// Boon is a line of a chart: what it adds to a profile.
type Boon struct {
	// UpTo is the line's highest face.
	UpTo         dice.Face
	ARM, BTS, PH int
	MOV          [2]army.Inches
	Rules        []army.Rule
	Weapon       army.WeaponID
	// forTAG takes the line's place for a TAG.
	forTAG *Boon
}

func granted(id engine.RuleID, brackets ...string) []army.Rule {
	return []army.Rule{{ID: id, Brackets: army.ParseBrackets(brackets...)}}
}

var charts = map[engine.RuleID][]Boon{
	BootyID: {
		{UpTo: 2, ARM: 1},
		{UpTo: 4, Weapon: "light-flamethrower"},
		{UpTo: 6, Weapon: "grenades"},
		{UpTo: 8, Weapon: "da-cc-weapon"},
		{UpTo: 9, Rules: granted(VisorOneID)},
		{UpTo: 10, Weapon: "exp-cc-weapon"},
		{UpTo: 11, Weapon: "adhesive-launcher-rifle"},
		{UpTo: 12, ARM: 2, forTAG: &Boon{Rules: granted(ImmunityID, "AP")}},
		{UpTo: 13, Weapon: "panzerfaust"},
		{UpTo: 14, Weapon: "monofilament-cc-weapon"},
		{UpTo: 15, MOV: [2]army.Inches{8, 4}},
		{UpTo: 16, Weapon: "multi-rifle", forTAG: &Boon{Rules: granted(BSAttackID, "Shock")}},
		{UpTo: 17, Weapon: "multi-sniper-rifle"},
		{UpTo: 18, ARM: 4, forTAG: &Boon{Rules: granted(ImmunityID, "ARM")}},
		{UpTo: 19, Rules: granted(MimetismID, "-6")},
		{UpTo: 20, Weapon: "heavy-machine-gun", forTAG: &Boon{Rules: granted(BSAttackID, "+1B")}},
	},
	MetaChemistryID: {
		{UpTo: 3, PH: 3},
		{UpTo: 5, Rules: granted(SuperJumpID)},
		{UpTo: 7, Rules: granted(RegenerationID)},
		{UpTo: 10, Rules: granted(ClimbingPlusID)},
		{UpTo: 12, MOV: [2]army.Inches{8, 4}},
		{UpTo: 14, BTS: 6},
		{UpTo: 15, Rules: granted(NWIID)},
		{UpTo: 16, ARM: 1, Rules: granted(ImmunityID, "ARM")},
		{UpTo: 17, Rules: append(granted(DoggedID), granted(ImmunityID, "Enhanced")...)},
		{UpTo: 18, MOV: [2]army.Inches{6, 4}, Rules: granted(SuperJumpID)},
		{UpTo: 19, MOV: [2]army.Inches{8, 4}, Rules: granted(ClimbingPlusID)},
		{UpTo: 20, PH: 3, Rules: granted(RegenerationID)},
	},
}

// BoonOf is what a face of a skill's chart gives a type of trooper. A rule with no chart gives nothing.
func BoonOf(chart engine.RuleID, face dice.Face, kind army.TroopType) Boon {
	for _, line := range charts[chart] {
		if face <= line.UpTo && kind == army.TAG && line.forTAG != nil {
			return *line.forTAG
		} else if face <= line.UpTo {
			return line
		}
	}
	return Boon{}
}

// given is a profile with the boon, which takes nothing away.
func (b Boon) given(profile army.Profile) army.Profile {
	profile.ARM, profile.BTS, profile.PH = profile.ARM+b.ARM, profile.BTS+b.BTS, profile.PH+b.PH
	if b.MOV[0] > profile.MOV[0] {
		profile.MOV = b.MOV
	}
	if _, carries := profile.Carries(b.Weapon); b.Weapon != "" && !carries {
		profile.Weapons = append(slices.Clip(profile.Weapons), army.Carried{ID: b.Weapon})
	}
	for _, rule := range b.Rules {
		if rule.ID == MimetismID {
			profile = withMimetism(profile, rule.Brackets.Penalty())
		} else {
			profile.Rules = append(slices.Clip(profile.Rules), rule)
		}
	}
	return profile
}

// The skills that roll on a chart.
var (
	Booty         = charted(BootyID, "Booty", "Rolls on a chart for one more weapon or item, once it stands on the table as a Model.")
	MetaChemistry = charted(MetaChemistryID, "MetaChemistry", "Rolls on a chart for better attributes or more skills, once it stands on the table as a Model.")
)

func charted(id engine.RuleID, name, summary string) engine.Rule {
	draw := func(p *engine.Play, trooper engine.TrooperID) {
		if figure, onTable := p.FigureOf(trooper); onTable && !disguised(p.Trooper(trooper), figure) && !p.Trooper(trooper).Marked(id) && p.Uses(trooper, id) {
			drawBoon(p, id, trooper)
		}
	}
	drawAll := func(p *engine.Play) {
		for _, trooper := range p.Soldiers() {
			draw(p, trooper.ID)
		}
	}
	return engine.Rule{
		ID: id, Name: name, Section: "Special Skills", Summary: summary,
		Weapons: slices.DeleteFunc(army.Chart(), func(w army.Weapon) bool {
			return !slices.ContainsFunc(charts[id], func(b Boon) bool { return b.Weapon == w.ID.Base() })
		}),
		Hooks: []engine.Hook{
			engine.OnShown(draw), engine.OnGameStart(drawAll), engine.OnConclusion(drawAll),
			engine.ModifyProfile(func(_ *engine.Situation, trooper engine.Trooper, profile army.Profile) army.Profile {
				for _, mark := range trooper.Marks {
					if mark.Rule == id {
						return BoonOf(id, dice.Face(mark.Value), profile.Type).given(profile)
					}
				}
				return profile
			}),
		},
	}
}

func drawBoon(p *engine.Play, chart engine.RuleID, id engine.TrooperID) {
	roll := engine.Charted{Player: p.Trooper(id).Controller, Rule: chart, Trooper: id}
	face := p.RollOn(roll)
	if p.Profile(id).Brackets(chart).Has(army.ReRoll) {
		options := []engine.Option{{ID: engine.KeepDice, Trooper: id, Number: int(face)}, {ID: engine.RerollDie, Number: int(face)}}
		if p.Choose(roll.Player, engine.ChooseOption{Rule: chart, Trooper: id, Options: options}).ID == engine.RerollDie {
			face = p.RollOn(roll)
		}
	}
	p.Mark(id, engine.Mark{Rule: chart, Value: int(face)})
}
