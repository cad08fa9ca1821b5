package rules

import (
	"math"
	"slices"

	"firelane/engine"
	"firelane/scene"
)

// The names of the rules of a broken army.
const (
	RetreatID    engine.RuleID = "retreat"
	RetreatingID engine.RuleID = "retreating"
	EvacuatedID  engine.RuleID = "evacuated"
)

// The options of a trooper who has reached its own edge in a Retreat!.
const (
	Evacuate engine.OptionID = "evacuate"
	Remain   engine.OptionID = "remain"
)

// VictoryPoints is the cost of a player's troopers who are in no Null State, on the table or not.
func VictoryPoints(s *engine.Situation, player engine.Player) (points int) {
	for _, trooper := range s.Troopers {
		if trooper.Owner == player && counted(s, trooper.ID) {
			points += s.Entry(trooper.ID).Cost
		}
	}
	return points
}

// BreakingPoint is the Victory Points at or below which an army retreats: a quarter of the game's, rounded up.
func BreakingPoint(points int) int { return (points + 3) / 4 }

// Retreat is an army's breaking. An edition lists it before LossOfLieutenant.
var Retreat = engine.Rule{
	ID: RetreatID, Name: "Retreat!", Section: "Victory",
	Summary: "An army down to a quarter of the game's points has no Lieutenant and no Impetuous Phase, and may leave by its own edge.",
	Hooks: []engine.Hook{
		engine.OnTurnStart(func(p *engine.Play) {
			broken := p.Setup.Points > 0 && !inspired(&p.Situation, p.Turn.Active) && VictoryPoints(&p.Situation, p.Turn.Active) <= BreakingPoint(p.Setup.Points)
			if broken {
				affectArmy(p, RetreatID)
			}
			for _, trooper := range p.Troopers {
				switch {
				case trooper.Owner != p.Turn.Active:
				case !broken:
					p.Recover(trooper.ID, RetreatingID)
				case p.Fighting(trooper.ID):
					p.Mark(trooper.ID, engine.Mark{Rule: RetreatingID})
				}
			}
		}),
	},
}

// Retreating is the state of each survivor of a broken army.
var Retreating = engine.Rule{
	ID: RetreatingID, Name: "Retreating", Section: "States", State: true,
	Summary: "Only Basic Short Skills, Cautious Movement, Dodge and Reset are allowed.",
	Hooks: []engine.Hook{
		engine.BarsSkill(func(s *engine.Situation, trooper engine.TrooperID, skill engine.Rule) *engine.Refusal {
			allowed := skill.Skill.Length == engine.BasicShort || skill.Skill.Delays || slices.Contains([]engine.RuleID{CautiousMovementID, DodgeID, ResetID}, skill.ID)
			if allowed || !s.Trooper(trooper).Marked(RetreatingID) {
				return nil
			}
			return &engine.Refusal{Cause: engine.Forbidden, Trooper: trooper, Rule: RetreatingID}
		}),
	},
}

// Evacuated is a trooper that has left the table alive.
var Evacuated = engine.Rule{
	ID: EvacuatedID, Name: "Evacuated", Section: "Victory",
	Summary: "In a Retreat!, a trooper that ends its Order at its own edge may leave the table, and counts as a survivor.",
	Hooks: []engine.Hook{
		engine.OnConclusion(func(p *engine.Play) {
			for _, id := range p.Order.Troopers {
				if figure, _ := p.FigureOf(id); !p.Turn.Under(RetreatID) || !p.Fighting(id) || p.Spared(id, EvacuatedID) || !atOwnEdge(&p.Situation, figure) {
					continue
				}
				question := engine.ChooseOption{Rule: EvacuatedID, Trooper: id, Options: []engine.Option{{ID: Evacuate}, {ID: Remain}}}
				if p.Choose(p.Turn.Active, question).ID == Evacuate {
					p.Mark(id, engine.Mark{Rule: EvacuatedID})
					p.Remove(id)
				}
			}
		}),
	},
}

// atOwnEdge reports whether a figure has moved in this Order, and has its base at the table's edge behind its Deployment Zone.
func atOwnEdge(s *engine.Situation, figure engine.Figure) bool {
	const near = 0.25 * scene.Inch
	edge, zone := 0.0, s.DeploymentZone(s.Side(figure))
	if zone.Min.Y()+zone.Max.Y() > s.Table.Size.Y() {
		edge = s.Table.Size.Y()
	}
	dodged := slices.ContainsFunc(s.Order.Attempts, func(a engine.Attempt) bool {
		return a.Trooper == figure.Trooper && a.Skill == DodgeID && a.Succeeded()
	})
	return (dodged || len(s.Route(figure).Legs) > 0) && math.Abs(figure.At.Y()-edge)-figure.Radius() <= near
}
