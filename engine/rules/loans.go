package rules

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
)

// The names of the rules by which one trooper improves another. The first two also name the mark of that other.
const (
	SymbioMateID engine.RuleID = "symbiomate"
	RemDriverID  engine.RuleID = "remdriver"
	TAGComID     engine.RuleID = "tagcom"
)

// AssignNobody leaves something unassigned.
const AssignNobody engine.OptionID = "assign-nobody"

const symbioticArmour = 9

// SymbioMate must be used for its bearer's first save, so its bearer has what it gives for as long as it lasts.
var SymbioMate = engine.Rule{
	ID: SymbioMateID, Name: "SymbioMate", Section: "Equipment",
	Summary: "Given at deployment to a trooper with Transmutation (X): ARM 9, BTS 9 and Immunity (Enhanced) for the first Order in which it saves on either.",
	Hooks: append(assigning(SymbioMateID, hostsSymbionts),
		engine.ModifyProfile(func(s *engine.Situation, t engine.Trooper, profile army.Profile) army.Profile {
			if t.Marked(SymbioMateID) && !s.Null(t.ID) {
				profile.ARM, profile.BTS = symbioticArmour, symbioticArmour
				profile.Rules = append(slices.Clip(profile.Rules), army.Rule{ID: ImmunityID, Brackets: army.Brackets{{Word: enhanced}}})
			}
			return profile
		}),
		engine.OnConclusion(func(p *engine.Play) {
			for _, save := range p.Order.Saves {
				// A bearer who was Unconscious already saved on its own armour.
				if save.Check.Attribute != dice.PH && save.Check.Base == symbioticArmour {
					p.Recover(save.Trooper, SymbioMateID)
				}
			}
		}),
	),
}

func hostsSymbionts(s *engine.Situation, id engine.TrooperID) bool {
	return trigger(s, id).Has(army.Number)
}

// RemDriver lends a Remote its skill.
var RemDriver = engine.Rule{
	ID: RemDriverID, Name: "RemDriver", Section: "Special Skills",
	Summary: "When deployed, it gives one Remote on the table the attributes in brackets, until an Order leaves the driver in a Null State.",
	Hooks: append(assigning(RemDriverID, func(s *engine.Situation, id engine.TrooperID) bool { return s.Profile(id).Type == army.Remote }),
		engine.ModifyProfile(func(s *engine.Situation, t engine.Trooper, profile army.Profile) army.Profile {
			if driver, driven := lender(s, t, RemDriverID); driven {
				return raised(profile, driver.Brackets(RemDriverID))
			}
			return profile
		}),
		engine.OnConclusion(dropDrivers), engine.OnTurnEnd(dropDrivers),
	),
}

func dropDrivers(p *engine.Play) {
	for _, trooper := range p.Troopers {
		if slices.ContainsFunc(trooper.Marks, func(m engine.Mark) bool { return m.Rule == RemDriverID && p.Null(m.By) }) {
			p.Recover(trooper.ID, RemDriverID)
		}
	}
}

var attributeMOD = regexp.MustCompile(`^([+-]\d\d?) ?([A-Z]+)$`)

// raised is a profile with brackets such as BS=13 and +5 CC.
func raised(profile army.Profile, brackets army.Brackets) army.Profile {
	values := map[dice.Attribute]*int{
		dice.CC: &profile.CC, dice.BS: &profile.BS, dice.PH: &profile.PH, dice.WIP: &profile.WIP, dice.ARM: &profile.ARM, dice.BTS: &profile.BTS,
	}
	for _, b := range brackets {
		if value := values[dice.Attribute(b.Word)]; b.Kind == army.Setting && value != nil {
			*value = b.Value
		} else if match := attributeMOD.FindStringSubmatch(b.Word); match != nil && values[dice.Attribute(match[2])] != nil {
			mod, _ := strconv.Atoi(match[1]) // the pattern admits only numbers
			*values[dice.Attribute(match[2])] += mod
		}
	}
	return profile
}

// assigning is the hooks by which a rule's owner, once deployed, marks an ally who suits for each that it has.
func assigning(rule engine.RuleID, suits func(*engine.Situation, engine.TrooperID) bool) []engine.Hook {
	assign := func(p *engine.Play, id engine.TrooperID) {
		for range copies(p.Profile(id), rule) {
			owner, question := p.Trooper(id), engine.ChooseOption{Rule: rule, Trooper: id}
			for _, ally := range p.Fighters(owner.Owner) {
				if !ally.Marked(rule) && !masked(&p.Situation, ally.ID) && !masked(&p.Situation, id) && suits(&p.Situation, ally.ID) {
					question.Options = append(question.Options, engine.Option{Trooper: ally.ID})
				}
			}
			question.Options = append(question.Options, engine.Option{ID: AssignNobody})
			if chosen := p.Choose(owner.Owner, question); chosen.ID != AssignNobody {
				p.Mark(chosen.Trooper, engine.Mark{Rule: rule, By: id, Value: owner.Profile})
			}
		}
	}
	return []engine.Hook{
		engine.OnShown(assign),
		engine.OnGameStart(func(p *engine.Play) {
			for _, figure := range p.Figures {
				if p.Setup.Quick {
					assign(p, figure.Trooper)
				}
			}
		}),
	}
}

// copies is how many of an item a profile has, whether it lists each or gives their number in brackets.
func copies(profile army.Profile, rule engine.RuleID) (n int) {
	for _, listed := range profile.Rules {
		if listed.ID == rule {
			n += max(1, listed.Brackets.Sum(army.Number))
		}
	}
	return n
}

var skillMOD = regexp.MustCompile(`(\w[\w -]*?) ?\([A-Z]*([+-]\d)\)`)

// TAGCom helps the TAGs of its Combat Group.
var TAGCom = engine.Rule{
	ID: TAGComID, Name: "TAGCom", Section: "Special Skills",
	Summary: "While it is on the table and fighting, each TAG of its Combat Group has the MODs in brackets. Several do not add up.",
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if s.Profile(a.Trooper).Type != army.TAG {
				return
			}
			tag, highest := s.Trooper(a.Trooper), 0
			skill, _ := s.Edition.Rule(a.Skill)
			for _, ally := range s.Fighters(tag.Controller) {
				listed, _ := s.Using(ally.ID, TAGComID)
				for _, match := range skillMOD.FindAllStringSubmatch(listed.Brackets.String(), -1) {
					if mod, _ := strconv.Atoi(match[2]); ally.Group == tag.Group && strings.EqualFold(match[1], skill.Name) {
						highest = max(highest, mod)
					}
				}
			}
			if highest > 0 {
				a.Check.Modify(TAGComID, highest)
			}
		}),
	},
}
