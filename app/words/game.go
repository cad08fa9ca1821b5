package words

import (
	"cmp"
	"fmt"
	"strings"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/scene"
)

// Game words what happens in one game, knowing no more than a view of it does.
type Game struct{ View *engine.View }

// Player is a player's name.
func (g Game) Player(player engine.Player) string { return g.View.Setup.Seats[player].Name }

// Trooper is a trooper's name.
func (g Game) Trooper(id engine.TrooperID) string { return cmp.Or(g.View.Entry(id).Name, string(id)) }

// Figure is the name of the trooper that a figure stands for, or stood for before it left the table.
func (g Game) Figure(id scene.FigureID) string {
	if figure, onTable := g.View.Figure(id); onTable {
		return g.Trooper(figure.Trooper)
	}
	return g.Trooper(engine.TrooperID(id))
}

// Rule is a rule's name.
func (g Game) Rule(id engine.RuleID) string {
	rule, _ := g.View.Edition.Rule(id)
	return cmp.Or(rule.Name, string(id))
}

// Bracketed is a rule as a profile lists it.
func (g Game) Bracketed(rule army.Rule) string {
	if rule.Value == 0 {
		return g.Rule(rule.ID)
	}
	return fmt.Sprintf("%s (%s)", g.Rule(rule.ID), Signed(rule.Value))
}

// Weapon is the name of a weapon in a trooper's list.
func (g Game) Weapon(trooper engine.TrooperID, id army.WeaponID) string {
	weapon, _ := g.View.Setup.Seats[g.View.Trooper(trooper).Owner].Army.Weapon(id)
	return cmp.Or(weapon.Name, string(id))
}

// Order names a type of Order.
func Order(kind engine.OrderKind) string {
	return map[engine.OrderKind]string{
		engine.RegularOrder: "Regular", engine.IrregularOrder: "Irregular", engine.LieutenantOrder: "Lieutenant",
	}[kind] + " Order"
}

func anOrder(kind engine.OrderKind) string {
	if kind == engine.IrregularOrder {
		return "an " + Order(kind)
	}
	return "a " + Order(kind)
}

// Step names a step of an Order.
func Step(step engine.Step) string {
	return [...]string{
		engine.Activation: "Activation", engine.FirstSkill: "First skill", engine.FirstReactions: "Reactions",
		engine.SecondSkill: "Second skill", engine.SecondReactions: "New reactions",
		engine.Resolution: "Resolution", engine.Effects: "Effects",
	}[step]
}

// Grounds says why a trooper may react.
func Grounds(grounds engine.Grounds) string {
	switch {
	case grounds.Threatened && grounds.InSight():
		return "is in the template, with LoF"
	case grounds.Threatened:
		return "is in the template, with no LoF"
	case grounds.InSight() && grounds.InZoC():
		return "has LoF, and is within ZoC"
	case grounds.InSight():
		return "has LoF"
	}
	return "is within ZoC, with no LoF"
}

// Result says who won.
func (g Game) Result(result engine.Result) string {
	winner, won := result.Winner()
	if !won {
		return fmt.Sprintf("A tie, on %d Victory Points each", result.Points[0])
	}
	return fmt.Sprintf("%s wins by %d Victory Points to %d", g.Player(winner), result.Points[winner], result.Points[winner.Opponent()])
}

// Standing sums a game up in a line.
func (g Game) Standing() string {
	players := g.Player(engine.PlayerOne) + " v " + g.Player(engine.PlayerTwo)
	if turn := g.View.Turn; turn.Result == nil {
		return fmt.Sprintf("%s: round %d, %s's turn", players, turn.Round, g.Player(turn.Active))
	}
	return players + ": " + g.Result(*g.View.Turn.Result)
}

// WeaponLine is a weapon's Burst, PS and range bands, as on a chart.
func WeaponLine(weapon army.Weapon) string {
	line := fmt.Sprintf("B%d", weapon.Burst)
	if weapon.PS > 0 {
		line += fmt.Sprintf("  PS%d", weapon.PS)
	}
	if weapon.Template != "" {
		line += " · " + strings.ReplaceAll(string(weapon.Template), "-", " ")
	}
	for _, band := range weapon.Bands {
		line += fmt.Sprintf(` · %g" %s`, band.UpTo, Signed(band.MOD))
	}
	return line
}
