package engine

import "firelane/scene"

// DeploymentPhase comes before the first turn.
const DeploymentPhase Phase = "deployment"

var openingPhases = []Phase{DeploymentPhase}

// Opening is what is settled before the first turn.
type Opening struct {
	// First takes the first turn of each round.
	First Player `json:"first"`
}

// ChecksDeployment says why a figure may not be deployed where it stands.
type ChecksDeployment func(s *Situation, figure Figure) *Refusal

func (ChecksDeployment) hook() {}

// Edge is the side of the table from which a player deploys.
func (s *Situation) Edge(player Player) scene.Side { return scene.Side(player + 1) }

// DeploymentZone is where a player deploys.
func (s *Situation) DeploymentZone(player Player) scene.Box {
	return s.Mission.Zone(s.Table, s.Edge(player))
}

var openingAnswers []Answer

// Deployed is an army taking its places.
type Deployed struct {
	Player Player `json:"player"`
}

var openingEvents = []Event{Deployed{}}

func (Deployed) eventName() string { return "deployed" }

// open plays the next chapter of what comes before the first turn.
func (p *Play) open() {
	if refusal := p.Edition.Deploy(p); refusal != nil {
		panic(&halt{refusal: refusal})
	}
	notify[OnGameStart](p)
	p.Turn.Phase = TacticalPhase
}
