package words

import (
	"fmt"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
)

type groupBook struct{}

// TeamType names a type of Fireteam.
func TeamType(t army.TeamType) string {
	return map[army.TeamType]string{army.Duo: "Duo", army.Haris: "Haris", army.Core: "Core"}[t]
}

// Team names a Fireteam by its type and its Level.
func (g Game) Team(team engine.Team) string {
	return fmt.Sprintf("%s, Level %d", TeamType(team.Type), g.View.Level(team))
}

// Names names every one of some troopers.
func (g Game) Names(ids []engine.TrooperID) string {
	var names []string
	for _, id := range ids {
		names = append(names, g.Trooper(id))
	}
	return List(names)
}

// TeamBonuses says what a Fireteam of a Level has.
func TeamBonuses(level int) string {
	bonuses := []string{"one Order for all", "BS Attack (+1SD)", "+3 to Discover, +1 to Dodge", "+1 BS", "Sixth Sense"}
	return "Gives " + List(bonuses[:max(1, min(level, len(bonuses)))]) + "."
}

func (groupBook) event(g Game, event engine.Event) Line {
	switch e := event.(type) {
	case engine.Commanded:
		return Line{Text: fmt.Sprintf("%s spends a Command Token: %s. %d left.", g.Player(e.Player), g.Rule(e.Rule), e.Left)}
	case engine.Mustered:
		return Line{Text: "The Order also activates " + g.Names(e.Troopers) + "."}
	case engine.TeamFormed:
		return Line{Text: fmt.Sprintf("%s form a Fireteam %s of Level %d, led by %s.", g.Names(e.Team.Members), TeamType(e.Team.Type), e.Level, g.Trooper(e.Team.Leader()))}
	case engine.TeamLeft:
		text := fmt.Sprintf("%s leaves the Fireteam (%s).", g.Trooper(e.Trooper), g.Rule(e.Rule))
		if e.Level > 0 {
			text += fmt.Sprintf(" It is at Level %d.", e.Level)
		}
		return Line{Text: text, Weight: Notable}
	case engine.TeamRejoined:
		return Line{Text: fmt.Sprintf("%s rejoins the Fireteam, which is at Level %d.", g.Trooper(e.Trooper), e.Level)}
	case engine.TeamCancelled:
		if e.Rule == "" {
			return Line{Text: g.Trooper(e.Leader) + "'s Fireteam is disbanded."}
		}
		return Line{Text: fmt.Sprintf("%s's Fireteam is cancelled (%s).", g.Trooper(e.Leader), g.Rule(e.Rule)), Weight: Notable}
	case engine.TeamTakenOver:
		return Line{Text: fmt.Sprintf("%s takes over the Fireteam (%s).", g.Trooper(e.Leader), g.Rule(e.Rule)), Weight: Notable}
	}
	return Line{}
}

func (groupBook) refusal(g Game, r *engine.Refusal) string {
	switch who := g.Trooper(r.Trooper); r.Cause {
	case engine.NoCommandToken:
		return g.Rule(r.Rule) + " takes a Command Token, and there is none left."
	case engine.NotOnChart:
		return "The army's Fireteams Chart has no Fireteam of these troopers."
	case engine.BarredFromTeam:
		return fmt.Sprintf("%s cannot be part of a Fireteam (%s).", who, g.Rule(r.Rule))
	case engine.AlreadyInTeam:
		return who + " is in a Fireteam already."
	case engine.NotInTeam:
		return who + " is in no Fireteam."
	case engine.TooManyTeams:
		return fmt.Sprintf("The chart allows %s of that type at a time. Disband one first.", Count(int(r.Allowed), "Fireteam"))
	case engine.OtherGroup:
		return who + " is in another Combat Group."
	case engine.Incoherent:
		return who + " is outside the Leader's Zone of Control."
	case rules.NotCoordinable:
		return fmt.Sprintf("%s cannot take part in this Coordinated Order (%s).", who, g.Rule(r.Rule))
	case rules.WrongCoordination:
		return fmt.Sprintf("A Coordinated Order takes a Regular Order, and two to %d troopers.", rules.MostCoordinated)
	case rules.OtherTraining:
		return who + " has another Training: all must be Regular, or all Irregular."
	case rules.NotTheSameTarget:
		return "In a Coordinated Order all act against one and the same target."
	case rules.NotTheSameARO:
		return fmt.Sprintf("A Controller and its Peripherals declare the same ARO, so %s must choose %s or nothing.", who, g.Rule(r.Rule))
	case rules.OneServant:
		return who + " cannot react: only one of a Controller's Servants acts at a time."
	case rules.OneProxy:
		return who + " may only Dodge or Reset, since another Proxy is the active one."
	default:
		return ""
	}
}

func (groupBook) option(g Game, rule engine.RuleID, option engine.Option) Option {
	if rule == rules.FireteamAROID {
		return Option{g.Rule(engine.RuleID(option.ID)), "Members who declared anything else leave the Fireteam."}
	}
	return map[engine.OptionID]Option{
		rules.StayApart: {"Keep up Suppressive Fire", "It stays out of its Fireteam."},
		rules.Rejoin:    {"Rejoin the Fireteam", "That ends its Suppressive Fire."},
		rules.ActAlone:  {"Act itself", "Its Peripherals are Autonomous."},
	}[option.ID]
}
