package words

import (
	"cmp"
	"fmt"

	"firelane/engine"
	"firelane/scene"
)

// Game words what happens in one game, knowing no more than a view of it does.
type Game struct{ View *engine.View }

// Player is a player's name.
func (g Game) Player(player engine.Player) string { return g.View.Setup.Seats[player].Name }

// Trooper is a trooper's name.
func (g Game) Trooper(id engine.TrooperID) string {
	if id.IsAlias() || g.View.Trooper(id).IsReplica() {
		return g.disguised(id)
	}
	return cmp.Or(g.View.Entry(id).Name, string(id))
}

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

// Order names a type of Order.
func Order(kind engine.OrderKind) string {
	return map[engine.OrderKind]string{
		engine.RegularOrder: "Regular", engine.IrregularOrder: "Irregular", engine.LieutenantOrder: "Lieutenant",
		engine.TacticalOrder: "Tactical", engine.ImpetuousOrder: "Impetuous",
	}[kind] + " Order"
}

func anOrder(kind engine.OrderKind) string {
	if kind == engine.IrregularOrder || kind == engine.ImpetuousOrder {
		return "an " + Order(kind)
	}
	return "a " + Order(kind)
}

// Step names a step of an Order.
func Step(step engine.Step) string {
	return [...]string{
		engine.Activation: "Activation", engine.FirstSkill: "First skill", engine.FirstReactions: "Reactions",
		engine.SecondSkill: "Second skill", engine.SecondReactions: "New reactions",
		engine.Resolution: "Resolution", engine.Effects: "Effects", engine.Conclusion: "Conclusion",
	}[step]
}

// Grounds says why a trooper may react.
func Grounds(grounds engine.Grounds) string {
	switch {
	case grounds.MuffledBy != "":
		return "is Idle unless that one does more than move"
	case grounds.Threatened && grounds.InSight():
		return "is under attack, with LoF"
	case grounds.Threatened:
		return "is under attack, with no LoF"
	case grounds.InSight() && grounds.InZoC():
		return "has LoF, and is within ZoC"
	case grounds.InSight():
		return "has LoF"
	case !grounds.InZoC():
		return "Hacking Area"
	}
	return "is within ZoC, with no LoF"
}

// Standing sums a game up in a line.
func (g Game) Standing() string {
	players := g.Player(engine.PlayerOne) + " v " + g.Player(engine.PlayerTwo)
	if phase, begun := g.Progress(); !begun {
		return players + ": " + phase
	}
	if turn := g.View.Turn; turn.Result == nil {
		return fmt.Sprintf("%s: round %d, %s's turn", players, turn.Round, g.Player(turn.Active))
	}
	return players + ": " + g.Result(*g.View.Turn.Result)
}
