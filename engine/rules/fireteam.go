package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
)

// The names of the rules of Fireteams, besides the engine's own.
const (
	FireteamBonusID engine.RuleID = "fireteam-bonus"
	FireteamDieID   engine.RuleID = "fireteam-die"
	FireteamAROID   engine.RuleID = "fireteam-aro"
	FTMasterID      engine.RuleID = "ft-master"
)

const fireteamSection = "Fireteams"

// Fireteam activates several troopers with one Order.
var Fireteam = engine.Rule{
	ID: engine.FireteamID, Name: "Fireteam", Section: fireteamSection,
	Summary: "A Regular or Tactical Order on a member makes it Leader and activates all. All move, Dodge and Reset; the Leader alone does the rest.",
	Hooks: []engine.Hook{
		engine.OnMuster(musterTeam),
		engine.OnCommitted(dismissStragglers),
		engine.BarsSkill(func(s *engine.Situation, id engine.TrooperID, skill engine.Rule) *engine.Refusal {
			return allowing(id, engine.FireteamID, !escorting(s, id) || Shared(skill))
		}),
	},
}

// Shared reports whether a skill is one that a whole Fireteam performs.
func Shared(skill engine.Rule) bool {
	return skill.ID == IdleID || skill.ID == ResetID || skill.Skill.Has(engine.MovementLabel)
}

// escorting reports whether a trooper is activated only as a member of another's Fireteam.
func escorting(s *engine.Situation, id engine.TrooperID) bool {
	o := s.Order
	return o != nil && o.Spearhead == "" && o.Activates(id) && s.Principal(id) != s.Principal(o.Troopers[0]) && !echoing(s, id)
}

func musterTeam(p *engine.Play) {
	reviewTeams(p)
	named := p.Order.Troopers[0]
	if _, member := p.TeamOf(named); !member {
		return
	}
	switch p.Order.Token.Kind {
	case engine.RegularOrder, engine.TacticalOrder:
		p.LeadTeam(named)
		team, _ := p.TeamOf(named)
		p.Order.Enlist(team.Members...)
		// Where players may measure, there is no reason to wait for the first skill.
		if p.MayMeasureFreely() {
			dismissStragglers(p)
		}
	case engine.LieutenantOrder:
		p.LeaveTeam(named, LieutenantID)
	case engine.ImpetuousOrder:
		p.LeaveTeam(named, ImpetuousID)
	case engine.IrregularOrder:
		p.LeaveTeam(named, IntegrityID)
	}
}

// dismissStragglers checks the Fireteams, and deactivates whoever is no longer in the one that acts.
func dismissStragglers(p *engine.Play) {
	reviewTeams(p)
	team, _ := p.TeamOf(p.Order.Troopers[0])
	for _, id := range p.Order.Troopers {
		if escorting(&p.Situation, id) && !team.Has(id) {
			p.Order.Dismiss(id)
		}
	}
}

// The Levels at which a Fireteam gains each bonus.
const (
	specialDieLevel = 2
	alertnessLevel  = 3
	accuracyLevel   = 4
	sixthSenseLevel = 5
)

// FireteamBonus is what members gain from their team's Level, and from their chart's notes.
var FireteamBonus = engine.Rule{
	ID: FireteamBonusID, Name: "Fireteam Level", Section: fireteamSection,
	Summary: "By members of one Unit: two give BS Attack (+1SD), three +3 to Discover and +1 to Dodge, four +1 BS, and five Sixth Sense.",
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			team, member := s.TeamOf(a.Trooper)
			if !member {
				return
			}
			switch level := s.Level(team); {
			case a.Skill == DodgeID && level >= alertnessLevel:
				a.Check.Modify(FireteamBonusID, +1)
			case a.Skill == DiscoverID && level >= alertnessLevel:
				a.Check.Modify(FireteamBonusID, +3)
			case s.Edition.CountsAs(a.Skill) == BSAttackID && !takesWholeOrder(s, a.Skill) && level >= specialDieLevel:
				a.SpecialDice = append(a.SpecialDice, dice.Modifier{Source: FireteamDieID, Value: 1})
				if level >= accuracyLevel {
					a.Check.Modify(FireteamBonusID, +1)
				}
			}
		}),
		engine.ModifyProfile(func(s *engine.Situation, trooper engine.Trooper, profile army.Profile) army.Profile {
			team, member := s.TeamOf(trooper.ID)
			if !member {
				return profile
			}
			profile.Rules = slices.Concat(profile.Rules, s.TeamChart(trooper.ID).Kind(team.Kind).Grants)
			if len(team.Members) >= sixthSenseLevel && s.Level(team) >= sixthSenseLevel {
				profile.Rules = append(profile.Rules, army.Rule{ID: SixthSenseID})
			}
			return profile
		}),
	},
}

// FireteamDie names the Special Die that FireteamBonus gives.
var FireteamDie = engine.Rule{
	ID: FireteamDieID, Name: "Fireteam SD", Section: fireteamSection,
	Summary: "From Level 2, a member's BS Attack rolls one more die and then discards one.",
}

// FireteamARO holds a team to one skill in the Reactive Turn.
var FireteamARO = engine.Rule{
	ID: FireteamAROID, Name: "Fireteam ARO", Section: fireteamSection,
	Summary: "Members who react must declare the skill that most of them do, or leave the team. In the Leader's close combat only it strikes.",
	Hooks: []engine.Hook{
		engine.OnReacted(func(p *engine.Play) {
			for _, team := range p.TeamsOf(p.Turn.Active.Opponent()) {
				reactions := reactionsBy(p.Order.Declarations, team.Members)
				if len(reactions) == 0 {
					continue
				}
				question := engine.ChooseOption{Rule: FireteamAROID}
				for _, d := range contendingAROs(&p.Situation, team, reactions) {
					question.Options = append(question.Options, engine.Option{ID: engine.OptionID(d.Skill)})
				}
				chosen := engine.RuleID(p.Choose(p.Turn.Active.Opponent(), question).ID)
				for _, id := range differing(&p.Situation, reactions, chosen) {
					p.LeaveTeam(id, FireteamAROID)
				}
			}
		}),
		engine.BarsSkill(func(s *engine.Situation, id engine.TrooperID, skill engine.Rule) *engine.Refusal {
			return allowing(id, FireteamAROID, skill.ID != CCAttackID || !besideItsLeader(s, id))
		}),
	},
}

// sameARO counts all Hacking Programs as one skill.
func sameARO(s *engine.Situation, a, b engine.RuleID) bool {
	hacks := func(skill engine.RuleID) bool {
		rule, _ := s.Edition.Rule(skill)
		return rule.Has(ProgramLabel)
	}
	return alike(s, a, b) || hacks(a) && hacks(b)
}

func differing(s *engine.Situation, reactions []engine.Declaration, skill engine.RuleID) (ids []engine.TrooperID) {
	for _, d := range reactions {
		if !sameARO(s, d.Skill, skill) {
			ids = append(ids, d.Trooper)
		}
	}
	return ids
}

// contendingAROs has one ARO of the skill that more than half of them share or, failing that, of each skill, the Leader's first.
func contendingAROs(s *engine.Situation, team engine.Team, reactions []engine.Declaration) (all []engine.Declaration) {
	for _, d := range slices.Concat(reactionsBy(reactions, team.Members[:1]), reactions) {
		if 2*len(differing(s, reactions, d.Skill)) < len(reactions) {
			return []engine.Declaration{d}
		}
		if !slices.ContainsFunc(all, func(o engine.Declaration) bool { return sameARO(s, o.Skill, d.Skill) }) {
			all = append(all, d)
		}
	}
	return all
}

// Dissenters lists the members who would most likely leave their Fireteams if these AROs were declared.
func Dissenters(s *engine.Situation, drafts ...engine.Declaration) (ids []engine.TrooperID) {
	for _, team := range s.Teams {
		if reactions := reactionsBy(slices.Concat(s.Order.Declarations, drafts), team.Members); len(reactions) > 0 {
			ids = append(ids, differing(s, reactions, contendingAROs(s, team, reactions)[0].Skill)...)
		}
	}
	return ids
}

// besideItsLeader reports whether a reactive member touches an active enemy whom its Leader could strike.
func besideItsLeader(s *engine.Situation, id engine.TrooperID) bool {
	team, member := s.TeamOf(id)
	leader := team.Leader()
	if !member || leader == id || s.Order == nil || s.Order.Activates(id) || !able(s, leader) || len(blades(s, leader)) == 0 {
		return false
	}
	led := withinReach(s, leader)
	return slices.ContainsFunc(withinReach(s, id), func(enemy engine.Figure) bool { return slices.Contains(led, enemy) })
}

// FTMaster drills a team.
var FTMaster = engine.Rule{
	ID: FTMasterID, Name: "FT Master", Section: "Special Skills",
	Summary: `Its Fireteam is all Regular or, if it was so already, keeps Coherency 2" further out. A Unit in brackets cannot stay linked without it.`,
	Hooks: []engine.Hook{
		engine.ModifyToken(func(s *engine.Situation, id engine.TrooperID, token *engine.OrderToken) {
			if team, _ := s.TeamOf(id); token.Kind == engine.IrregularOrder && mastered(s, team) && !s.Turn.Under(LossOfLieutenantID) {
				token.Kind, token.From = engine.RegularOrder, ""
			}
		}),
		engine.WidensCoherency(func(s *engine.Situation, team engine.Team) army.Inches {
			if mastered(s, team) && allRegular(s, team) {
				return 2
			}
			return 0
		}),
	},
}

func mastered(s *engine.Situation, team engine.Team) bool {
	return slices.ContainsFunc(team.Members, func(id engine.TrooperID) bool { return s.Uses(id, FTMasterID) })
}

// allRegular reports whether every member is Regular by its own profile.
func allRegular(s *engine.Situation, team engine.Team) bool {
	return !slices.ContainsFunc(team.Members, func(id engine.TrooperID) bool { return s.Entry(id).Irregular })
}

// masterless reports whether a team has lost the FT Master whom some of its members depend on.
func masterless(s *engine.Situation, team engine.Team) bool {
	depends := func(on []engine.TrooperID, member engine.TrooperID) bool {
		return slices.ContainsFunc(on, func(id engine.TrooperID) bool {
			return s.Profile(id).Brackets(FTMasterID).Says(s.Entry(member).UnitName())
		})
	}
	return slices.ContainsFunc(team.Members, func(id engine.TrooperID) bool { return depends(team.Former, id) && !depends(team.Members, id) })
}
