package rules

import "firelane/engine"

// The names of the rules that open a game.
const (
	InitiativeRollID    engine.RuleID = "initiative-roll"
	KeepingInitiativeID engine.RuleID = "keeping-initiative"
	KeepingDeploymentID engine.RuleID = "keeping-deployment"
)

// The options that those rules give.
const (
	KeepInitiative engine.OptionID = "keep-initiative"
	KeepDeployment engine.OptionID = "keep-deployment"
	GoFirst        engine.OptionID = "go-first"
	GoSecond       engine.OptionID = "go-second"
	DeployFirst    engine.OptionID = "deploy-first"
	DeploySecond   engine.OptionID = "deploy-second"
	SouthEdge      engine.OptionID = "south-edge"
	NorthEdge      engine.OptionID = "north-edge"
)

// InitiativeRoll shares out Initiative and Deployment. Its winner chooses in full before the other player does.
var InitiativeRoll = engine.Rule{
	ID: InitiativeRollID, Name: "Initiative Roll", Section: "Initiative and Deployment",
	Summary: "The Lieutenants roll WIP Face to Face until one wins. The winner keeps Initiative or Deployment, and the opponent gets the other.",
	Hooks: []engine.Hook{
		engine.OnInitiative(func(p *engine.Play) {
			var wip [2]int
			for _, player := range engine.Players {
				// A Success Value below 1 on both sides would be rolled for ever.
				wip[player] = max(1, p.Profile(commander(p, player)).WIP)
			}
			winner := p.RollInitiative(wip)
			if prefers(p, winner, InitiativeRollID, KeepInitiative, KeepDeployment) {
				keepInitiative(p, winner)
				keepDeployment(p, winner.Opponent())
			} else {
				keepDeployment(p, winner)
				keepInitiative(p, winner.Opponent())
			}
		}),
	},
}

// KeepingInitiative is one of the prizes of the Initiative Roll.
var KeepingInitiative = engine.Rule{
	ID: KeepingInitiativeID, Name: "Initiative", Section: "Initiative and Deployment",
	Summary: "Whoever has Initiative says who takes the first turn of every round.",
}

// KeepingDeployment is the other.
var KeepingDeployment = engine.Rule{
	ID: KeepingDeploymentID, Name: "Deployment", Section: "Initiative and Deployment",
	Summary: "Whoever has Deployment picks a table edge, and says who deploys first.",
}

// commander is the Lieutenant that a player's list names or, if it names none, the one that they choose now.
func commander(p *engine.Play, player engine.Player) engine.TrooperID {
	var able, others []engine.Option
	for _, trooper := range p.Troopers {
		switch _, leads := p.Profile(trooper.ID).Rule(LieutenantID); {
		case trooper.Owner != player:
		case leads:
			p.Mark(trooper.ID, engine.Mark{Rule: LieutenantID, Secret: true})
			return trooper.ID
		case mayLead(p.Entry(trooper.ID)):
			able = append(able, engine.Option{Trooper: trooper.ID})
		default:
			others = append(others, engine.Option{Trooper: trooper.ID})
		}
	}
	if len(able) == 0 {
		able = others
	}
	chosen := p.ChooseInSecret(player, engine.ChooseOption{Rule: LieutenantID, Options: able}).Trooper
	p.Mark(chosen, engine.Mark{Rule: LieutenantID, Secret: true})
	return chosen
}

func keepInitiative(p *engine.Play, player engine.Player) {
	p.Opening.First = selfIf(player, prefers(p, player, KeepingInitiativeID, GoFirst, GoSecond))
}

func keepDeployment(p *engine.Play, player engine.Player) {
	p.Opening.South = selfIf(player, prefers(p, player, KeepingDeploymentID, SouthEdge, NorthEdge))
	p.Opening.DeploysFirst = selfIf(player, !prefers(p, player, KeepingDeploymentID, DeploySecond, DeployFirst))
}

// prefers reports whether a player takes the likely option rather than the other.
func prefers(p *engine.Play, player engine.Player, rule engine.RuleID, likely, other engine.OptionID) bool {
	return p.Choose(player, engine.ChooseOption{Rule: rule, Options: []engine.Option{{ID: likely}, {ID: other}}}).ID == likely
}

func selfIf(player engine.Player, self bool) engine.Player {
	if self {
		return player
	}
	return player.Opponent()
}
