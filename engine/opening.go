package engine

import (
	"slices"

	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/scene"
)

// The phases before the first turn.
const (
	InitiativePhase Phase = "initiative"
	DeploymentPhase Phase = "deployment"
)

var openingPhases = []Phase{InitiativePhase, DeploymentPhase}

// Opening is what is settled before the first turn.
type Opening struct {
	// First takes the first turn of each round.
	First Player `json:"first"`
	// DeploysFirst is the rulebook's Player One of the Deployment Phase.
	DeploysFirst Player `json:"deploysFirst"`
	// South deploys along the edge at y = 0.
	South Player `json:"south"`
	// Steps is how many of the four steps of deployment are done.
	Steps int `json:"steps,omitzero"`
	// Aliases is how many have been given a number, then and since.
	Aliases int `json:"aliases,omitzero"`
	// Unseen are the troopers of whom the opponent knows nothing yet. Copies of
	// the state share the slice, so it is replaced, never written to.
	Unseen []TrooperID `json:"unseen,omitempty"`
}

// OnInitiative settles the Opening: who goes first, who deploys first, and where.
type OnInitiative func(p *Play)

func (OnInitiative) hook() {}

// The edges from which players deploy.
const (
	SouthEdge scene.Side = 1
	NorthEdge scene.Side = 2
)

// Edge is the side of the table from which a player deploys.
func (s *Situation) Edge(player Player) scene.Side {
	if player == s.Opening.South {
		return SouthEdge
	}
	return NorthEdge
}

// Forward is the way from a player's edge to the other.
func (s *Situation) Forward(player Player) scene.Degrees {
	if s.Edge(player) == SouthEdge {
		return 90
	}
	return -90
}

// DeploymentZone is where a player deploys.
func (s *Situation) DeploymentZone(player Player) scene.Box {
	return s.Mission.Zone(s.Edge(player))
}

// InitiativeCalled makes known the WIP of each player's Lieutenant.
type InitiativeCalled struct {
	WIP [2]int `json:"wip"`
}

// InitiativeRolled is one try at the Initiative Roll, with a die for each player.
type InitiativeRolled struct {
	WIP      [2]int          `json:"wip"`
	Faces    [2]dice.Face    `json:"faces"`
	Outcomes [2]dice.Outcome `json:"outcomes"`
}

// Winner is the player whose die stands. Without one, the roll is repeated.
func (e InitiativeRolled) Winner() (Player, bool) {
	i := slices.IndexFunc(e.Outcomes[:], dice.Outcome.Stands)
	return Players[max(i, 0)], i >= 0
}

var openingEvents = []Event{InitiativeCalled{}, InitiativeRolled{}, Deployed{}}

func (InitiativeCalled) eventName() string { return "initiative-called" }
func (InitiativeRolled) eventName() string { return "initiative-rolled" }

func (InitiativeCalled) tells(s Setup) bool { return !s.OpenLists }
func (InitiativeRolled) tells(Setup) bool   { return true }

// RollInitiative repeats a Face to Face Roll until a player wins it. It names no trooper, since that would tell who leads.
func (p *Play) RollInitiative(wip [2]int) Player {
	p.Emit(InitiativeCalled{wip})
	for {
		rolled := InitiativeRolled{WIP: wip, Faces: [2]dice.Face(p.roll(RollDice{Count: len(Players)}))}
		rollOf := func(player Player) dice.Roll {
			return dice.Roll{Value: wip[player], Faces: []dice.Face{rolled.Faces[player]}}
		}
		for _, player := range Players {
			rolled.Outcomes[player] = p.Edition.Compare(rollOf(player), rollOf(player.Opponent()))[0]
		}
		p.Emit(rolled)
		if winner, won := rolled.Winner(); won {
			return winner
		}
	}
}

// open plays the next chapter of what comes before the first turn.
func (p *Play) open() {
	switch {
	case p.Setup.Quick:
		if refusal := p.Edition.Deploy(p); refusal != nil {
			panic(&halt{refusal: refusal})
		}
		p.formSuggestedTeams()
	case p.Turn.Phase == InitiativePhase:
		notify[OnInitiative](p)
		p.Turn.Active, p.Turn.Phase = p.Opening.DeploysFirst, DeploymentPhase
		return
	case p.Opening.Steps < deploymentSteps:
		p.deploy()
		return
	}
	notify[OnGameStart](p)
	p.Turn.Active, p.Turn.Phase = p.Opening.First, TacticalPhase
}

// hideUnseen removes every trace of the troopers that a player has not shown yet.
func (v *View) hideUnseen(player Player) {
	all := v.State
	hidden := func(id TrooperID) bool {
		trooper := all.Trooper(id)
		return trooper.Owner == player && (trooper.Guise.Hidden || slices.Contains(all.Opening.Unseen, id))
	}
	if !slices.ContainsFunc(v.Troopers, func(t Trooper) bool { return hidden(t.ID) }) {
		return
	}
	v.Figures = without(v.Figures, func(f Figure) bool { return hidden(f.Trooper) })
	var troopers []Trooper
	var entries []army.EntryID
	for _, trooper := range v.Troopers {
		if hidden(trooper.ID) {
			entries = append(entries, trooper.Entry)
		} else {
			troopers = append(troopers, trooper)
		}
	}
	v.Troopers, v.Opening.Unseen = troopers, without(slices.Clone(v.Opening.Unseen), hidden)
	v.Setup.Seats[player].Army = v.Setup.Seats[player].Army.Without(entries, v.deviceLines(player)...)
}
