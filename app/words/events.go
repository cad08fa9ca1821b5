package words

import (
	"fmt"

	"firelane/engine"
	"firelane/engine/dice"
)

// Weight is how much a line of the log stands out.
type Weight uint8

// The weights of a line.
const (
	Plain Weight = iota
	// Opening lines begin an Order.
	Opening
	// Heading lines begin a turn, or end the game.
	Heading
	// Notable lines are losses, revelations and things taken back.
	Notable
)

// Line is an event in words.
type Line struct {
	Text    string
	Details []string
	Weight  Weight
	// Side is whose line it is, for an Opening.
	Side engine.Player
}

// Event words one event of the log.
func (g Game) Event(event engine.Event) Line {
	for _, book := range phrasebooks() {
		if line := book.event(g, event); line.Text != "" {
			return line
		}
	}
	switch e := event.(type) {
	case engine.TurnBegan:
		return Line{Text: fmt.Sprintf("Round %d: %s's turn", e.Round, g.Player(e.Player)), Weight: Heading}
	case engine.OrderSpent:
		return g.orderSpent(e)
	case engine.Undone:
		undone := g.Event(e.Entry.Event)
		return Line{Text: "Taken back: " + undone.Text, Details: undone.Details, Weight: Notable}
	}
	if text := g.notable(event); text != "" {
		return Line{Text: text, Weight: Notable}
	}
	return Line{Text: g.plain(event)}
}

func (g Game) orderSpent(e engine.OrderSpent) Line {
	line := Line{Weight: Opening}
	var names []string
	for _, id := range e.Troopers {
		names, line.Side = append(names, g.Trooper(id)), g.View.Behind(id).Owner
	}
	line.Text = fmt.Sprintf("%s: %s", List(names), Order(e.Order))
	return line
}

func (g Game) notable(event engine.Event) string {
	switch e := event.(type) {
	case engine.ArmyAffected:
		rule, _ := g.View.Edition.Rule(e.Rule)
		return fmt.Sprintf("%s is in %s. %s", g.Player(e.Player), g.Rule(e.Rule), rule.Summary)
	case engine.Marked:
		return fmt.Sprintf("%s is now %s.", g.Trooper(e.Trooper), g.Rule(e.Rule))
	case engine.Recovered:
		return fmt.Sprintf("%s is no longer %s.", g.Trooper(e.Trooper), g.Rule(e.Rule))
	case engine.Revealed:
		return fmt.Sprintf("%s is revealed as %s.", g.Trooper(e.Trooper), g.Rule(e.Rule))
	case engine.Wasted:
		return g.Wasted(e)
	case engine.Restarted:
		return "The unfinished Order is no longer legal as it was saved, so it starts again. Its dice are kept."
	}
	return ""
}

// Wasted says why a skill, or a part of one, comes to nothing.
func (g Game) Wasted(e engine.Wasted) string {
	if e.Idle {
		return fmt.Sprintf("%s Its %s becomes Idle.", g.Refusal(&e.Reason), g.Rule(e.Skill))
	}
	return g.Refusal(&e.Reason) + " Those dice are lost."
}

func (g Game) plain(event engine.Event) string {
	switch e := event.(type) {
	case engine.OrdersCounted:
		return fmt.Sprintf("%s has %s.", g.Player(e.Player), Orders(e.Orders))
	case engine.Declared:
		if e.Reaction() {
			return fmt.Sprintf("%s reacts with %s.", g.Trooper(e.Trooper), g.Declaration(e.Declaration))
		}
		return fmt.Sprintf("%s declares %s.", g.Trooper(e.Trooper), g.Declaration(e.Declaration))
	case engine.SmokeLaid:
		if e.Cloud.Reflective {
			return fmt.Sprintf("The Eclipse of %s stays until the turn ends.", g.Trooper(e.Trooper))
		}
		return fmt.Sprintf("The smoke of %s stays until the turn ends.", g.Trooper(e.Trooper))
	case engine.Chose:
		return fmt.Sprintf("%s: %s chooses “%s”.", g.Rule(e.Rule), g.Player(e.Player), g.Option(e.Rule, e.Option).Label)
	case engine.SmokeCleared:
		return "The smoke clears."
	case engine.Declined:
		return g.Trooper(e.Trooper) + " does not react."
	case engine.Aimed:
		return "The reactive player settles where on the route its shots are taken."
	case engine.TurnEnded:
		if e.Unspent > 0 {
			return fmt.Sprintf("%s ends the turn, giving up %s.", g.Player(e.Player), Count(e.Unspent, "Order"))
		}
		return g.Player(e.Player) + " ends the turn."
	}
	return ""
}

// Orders counts some Orders by kind.
func Orders(kinds []engine.OrderKind) string {
	var counts []string
	for _, kind := range engine.OrderKinds {
		if n := dice.Tally(kinds, kind); n > 0 {
			counts = append(counts, Count(n, Order(kind)))
		}
	}
	if len(counts) == 0 {
		return "no Orders"
	}
	return List(counts)
}
