package words

import (
	"fmt"
	"strings"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/engine/rules"
)

// commandBook words deployment skills, the skills of officers, Command Tokens and Speedballs.
type commandBook struct{}

func (commandBook) event(g Game, event engine.Event) Line {
	switch e := event.(type) {
	case engine.OrdersCounted:
		if e.Late != "" {
			return Line{Text: fmt.Sprintf("%s brings %s of its own.", g.Trooper(e.Late), Orders(e.Orders))}
		}
	case engine.OrdersLost:
		var groups []string
		for _, token := range e.Orders {
			groups = append(groups, fmt.Sprintf("one of Group %d", token.Group))
		}
		return Line{Text: fmt.Sprintf("%s loses %s: %s.", g.Player(e.Player), Count(len(e.Orders), Order(engine.RegularOrder)), List(groups)), Weight: Notable}
	case engine.OrderExchanged:
		whose := fmt.Sprintf("Group %d", e.To.Group)
		if e.To.From != "" {
			whose = g.Trooper(e.To.From)
		}
		return Line{Text: fmt.Sprintf("%s: %s becomes %s for %s.", g.Rule(e.Rule), anOrder(e.From), anOrder(e.To.Kind), whose)}
	case engine.Regrouped:
		who := "a trooper who is off the table"
		if e.Trooper != "" {
			who = g.Trooper(e.Trooper)
		}
		return Line{Text: fmt.Sprintf("%s: %s moves %s to Group %d.", g.Rule(e.Rule), g.Player(e.Player), who, e.Group)}
	case engine.Charted:
		return Line{Text: g.Charted(e)}
	case engine.Dropped:
		return Line{Text: fmt.Sprintf("%s's Speedball lies on the table, with %s.", g.Player(e.Owner), g.Rule(e.Item))}
	case engine.Succeeded:
		return Line{Text: fmt.Sprintf("%s: %s passes into %s.", g.Rule(e.Rule), g.Trooper(e.Trooper), g.Trooper(e.Heir)), Weight: Notable}
	case engine.Applied:
		if e.Rule == rules.StrayedID {
			return Line{Text: g.Trooper(e.Trooper) + " is off course, and must go to the table's edge in its own Deployment Zone.", Weight: Notable}
		}
	case engine.Marked:
		if phrase, known := markedPhrases[e.Rule]; known {
			return Line{Text: fmt.Sprintf(phrase, g.Trooper(e.Trooper), g.Rule(e.Rule))}
		}
	case engine.Recovered:
		if markedPhrases[e.Rule] == carriesItem {
			return Line{Text: fmt.Sprintf("%s has used up its %s.", g.Trooper(e.Trooper), g.Rule(e.Rule))}
		} else if e.Rule == rules.FoxholeID {
			return Line{Text: g.Trooper(e.Trooper) + " leaves its Foxhole."}
		}
	}
	return Line{}
}

const carriesItem = "%s has the item %s."

// markedPhrases take a trooper's name and a rule's.
var markedPhrases = map[engine.RuleID]string{
	rules.CombatJumpID: "%s arrives by %s.", rules.ParachutistID: "%s arrives by %s.", rules.FoxholeID: "%s digs in: %s.",
	rules.BootyID: "%s keeps its %s.", rules.MetaChemistryID: "%s keeps its %s.",
	rules.MnemonicaID: "%s now has %s, and the WIP that came with it.", rules.RallyID: "%s fights on: %s",
	rules.VitaPackID: carriesItem, rules.AutoRepairsID: carriesItem, rules.SwitchOnID: carriesItem,
	rules.JetpackID: carriesItem, rules.OverkillID: carriesItem, rules.NanoShieldID: carriesItem,
}

// Charted says what a die is for and, once it is rolled, what came of it.
func (g Game) Charted(e engine.Charted) string {
	what, result := g.Trooper(e.Trooper)+"'s "+g.Rule(e.Rule), ""
	switch e.Rule {
	case rules.SpeedballChartID:
		what, result = "The second Speedball's item", g.Rule(rules.SpeedballItem(e.Face))
	case rules.RequestID:
		if what, result = fmt.Sprintf("A Speedball's landing, on %d", rules.SpeedballPH), "on target"; e.Face > rules.SpeedballPH {
			result = "off course"
		}
	default:
		result = g.boon(e.Trooper, e.Rule, e.Face)
	}
	if e.Face == 0 {
		return what
	}
	return fmt.Sprintf("%s: %d, %s.", what, e.Face, result)
}

// Mark names a trooper's state or role, with what it rolled for one that comes of a chart.
func (g Game) Mark(trooper engine.TrooperID, mark engine.Mark) string {
	if boon := g.boon(trooper, mark.Rule, dice.Face(mark.Value)); boon != "" {
		return g.Rule(mark.Rule) + ": " + boon
	}
	return g.Rule(mark.Rule)
}

// boon is what a face of a skill's chart gives a trooper. It is empty for a rule that has no chart.
func (g Game) boon(trooper engine.TrooperID, chart engine.RuleID, face dice.Face) string {
	boon := rules.BoonOf(chart, face, g.View.Profile(trooper).Type)
	var parts []string
	for i, bonus := range []int{boon.ARM, boon.BTS, boon.PH} {
		if bonus > 0 {
			parts = append(parts, Signed(bonus)+" "+string([]dice.Attribute{dice.ARM, dice.BTS, dice.PH}[i]))
		}
	}
	if boon.MOV != [2]army.Inches{} {
		parts = append(parts, fmt.Sprintf("MOV %g-%g", boon.MOV[0], boon.MOV[1]))
	}
	for _, rule := range boon.Rules {
		parts = append(parts, g.Bracketed(rule))
	}
	rule, _ := g.View.Edition.Rule(chart)
	for _, weapon := range rule.Weapons {
		if weapon.ID.Base() == boon.Weapon {
			return weapon.Name
		}
	}
	return strings.Join(parts, " and ")
}

func (commandBook) refusal(g Game, r *engine.Refusal) string {
	switch r.Cause {
	case engine.NotNow:
		return g.Rule(r.Rule) + " cannot be used now."
	case engine.OutsideZone:
		if r.Rule != "" && r.Rule != rules.StrayedID {
			return "The base must be wholly inside the outline."
		}
	case engine.OffTheEdge:
		return "The base must touch the table's edge."
	case engine.UnderARoof:
		return "Nothing lands under a roof, or inside a building."
	case engine.TouchesSomething:
		return "A Speedball may touch no figure, token or objective."
	case rules.InEnemyZone:
		return g.Rule(r.Rule) + " does not reach into the enemy's Deployment Zone."
	case rules.NoRoomToDig:
		return "There is no room here for a Foxhole, which has Silhouette 3."
	case rules.NoTeamAhead:
		return g.Trooper(r.Trooper) + " may stand beyond the zone only in a Fireteam led by the trooper with Strategic Deployment."
	default:
	}
	return ""
}

func (commandBook) option(g Game, rule engine.RuleID, option engine.Option) Option {
	switch {
	case option.ID == rules.AGroup:
		return Option{Label: fmt.Sprintf("Group %d", option.Number)}
	case option.ID == rules.AWeapon:
		if weapons := rules.SuppressiveWeapons(&g.View.Situation, option.Trooper); option.Number < len(weapons) {
			return Option{Label: weapons[option.Number].Name}
		}
		return Option{Label: "a weapon"}
	case rule == rules.SpeedballChartID:
		item, _ := g.View.Edition.Rule(engine.RuleID(option.ID))
		return Option{item.Name, item.Summary}
	case option.ID == engine.KeepDice && option.Trooper != "":
		return Option{Label: "Keep " + g.boon(option.Trooper, rule, dice.Face(option.Number))}
	case option.ID == rules.NoMore && rule == rules.MnemonicaID:
		return Option{Label: "Stay in this body"}
	case option.ID == rules.NoMore:
		return Option{"Nobody else", "Bringing others makes it a Coordinated Order: a Command Token, and a Regular Order from the pool."}
	case option.ID == rules.UseItem && option.Number > 0:
		return Option{"Reload", "The bearer gets back " + Count(option.Number, "use") + ", and the item is spent."}
	case rule == rules.SteelID && option.ID == rules.Withdraw:
		return Option{Label: "Spend a Command Token to withdraw"}
	}
	return map[engine.OptionID]Option{
		rules.UseItem:  {"Use it on this attack", "Targets save at −1 in this Order, and the item is spent."},
		rules.KeepItem: {Label: "Keep it for later"},
		rules.DigIn:    {Label: "Deploy in a Foxhole"},
		rules.StayOut:  {Label: "Deploy without one"},
	}[option.ID]
}
