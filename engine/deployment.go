package engine

import (
	"cmp"
	"math"
	"slices"

	"firelane/los"
	"firelane/scene"
)

// deploymentSteps are each player's army in turn, and then each player's reserve.
const deploymentSteps = 4

// The hooks of deployment.
type (
	// ExcusesDeployment reports whether a trooper may stay off the table without counting as a reserve.
	ExcusesDeployment func(s *Situation, trooper TrooperID) bool
	// ModifyReserves changes how many troopers a player may keep back.
	ModifyReserves func(s *Situation, player Player, reserves *int)
	// ModifyDeploymentZone changes where one trooper may deploy.
	ModifyDeploymentZone func(s *Situation, trooper TrooperID, zone *scene.Box)
	// ChecksDeployment says why a figure may not be deployed where it stands.
	ChecksDeployment func(s *Situation, figure Figure) *Refusal
	// ChecksArrangement says why the troopers of a step, each in a legal place, may not be confirmed together.
	ChecksArrangement func(s *Situation, troopers []TrooperID) *Refusal
	// OnDeployed runs when a trooper's place is final, before the opponent sees it. One that it takes off the table stays unseen.
	OnDeployed func(p *Play, trooper TrooperID)
	// OnShown runs for each trooper that a step of deployment has shown to the opponent.
	OnShown func(p *Play, trooper TrooperID)
)

func (ExcusesDeployment) hook()    {}
func (ModifyReserves) hook()       {}
func (ModifyDeploymentZone) hook() {}
func (ChecksDeployment) hook()     {}
func (ChecksArrangement) hook()    {}
func (OnDeployed) hook()           {}
func (OnShown) hook()              {}

// Why a placement or a deployment is refused.
const (
	OutsideZone     Cause = "outside-zone"
	NoRoomForBase   Cause = "no-room-for-base"
	TouchesEnemy    Cause = "touches-enemy"
	TooManyKeptBack Cause = "too-many-kept-back"
)

// ChooseDeployment takes Arrange, any number of times, and then ConfirmDeployment.
type ChooseDeployment struct {
	// Troopers may be placed in this step, and moved until it is confirmed.
	Troopers []TrooperID
	// Waiting are those of them who have no place yet and need one, and Reserves how many of these may be kept back.
	Waiting  []TrooperID
	Reserves int
	// Last is set for the step in which reserves arrive.
	Last bool
}

func (ChooseDeployment) question() {}

// Placement is a trooper's place on the table.
type Placement struct {
	Trooper TrooperID `json:"trooper"`
	scene.Pose
}

// Arrange takes some troopers off the table, and then places or moves others.
type Arrange struct {
	Withdraw []TrooperID `json:"withdraw,omitempty"`
	Place    []Placement `json:"place,omitempty"`
	// Dress changes what disguises troopers will deploy in.
	Dress []Dress `json:"dress,omitempty"`
}

// ConfirmDeployment ends a player's step, and shows the opponent what was placed.
type ConfirmDeployment struct{}

var openingAnswers = []Answer{Arrange{}, ConfirmDeployment{}}

func (Arrange) answerName() string           { return "arrange" }
func (ConfirmDeployment) answerName() string { return "confirm-deployment" }

// Deployed is troopers taking their places. Reserves is how many are kept back.
type Deployed struct {
	Player   Player      `json:"player"`
	Troopers []TrooperID `json:"troopers"`
	Reserves int         `json:"reserves,omitzero"`
}

func (Deployed) eventName() string { return "deployed" }

func (Deployed) tells(s Setup) bool { return !s.OpenLists }

// deploy plays one step of deployment. A player who has kept nobody back is not asked.
func (p *Play) deploy() {
	player := p.Turn.Active
	if question := p.deployment(); !question.Last || len(question.Waiting) > 0 {
		for p.arrange() {
		}
		p.show(player, question.Troopers)
		p.offerTeams()
	}
	p.Opening.Steps, p.Turn.Active = p.Opening.Steps+1, player.Opponent()
}

func (s *Situation) deployment() ChooseDeployment {
	if s.Landing != nil {
		placed := func(id TrooperID) bool { _, onTable := s.FigureOf(id); return onTable }
		return ChooseDeployment{Troopers: s.Landing.Troopers, Waiting: without(slices.Clone(s.Landing.Troopers), placed), Last: true}
	}
	question := ChooseDeployment{Last: s.Opening.Steps >= len(Players)}
	for _, id := range s.Opening.Unseen {
		// One who has stayed off the table by its own right is no reserve.
		soldier := cmp.Or(s.Trooper(id).Replica.Of, id)
		if t := s.Trooper(id); t.Owner != s.Turn.Active || t.IsDevice() || !slices.Contains(s.Opening.Unseen, soldier) || question.Last && s.Excused(s.Principal(soldier)) {
			continue
		}
		question.Troopers = append(question.Troopers, id)
		if _, placed := s.FigureOf(id); !placed && !s.Excused(id) {
			question.Waiting = append(question.Waiting, id)
		}
	}
	if !question.Last {
		question.Reserves = 1
		for modify := range HooksOf[ModifyReserves](s) {
			modify(s, s.Turn.Active, &question.Reserves)
		}
	}
	return question
}

// Excused reports whether a trooper may stay off the table without counting as a reserve.
func (s *Situation) Excused(id TrooperID) bool {
	for excuses := range HooksOf[ExcusesDeployment](s) {
		if excuses(s, id) {
			return true
		}
	}
	return false
}

// arrange takes one answer, and reports whether the player is still arranging.
func (p *Play) arrange() bool {
	question := p.deployment()
	prompt := Prompt{Player: p.Turn.Active, Audience: p.Turn.Active.Private(), Question: question}
	if p.Landing != nil && !slices.Contains(p.Opening.Unseen, question.Troopers[0]) {
		prompt.Audience = Public
	}
	var arranged *Situation
	answer := ask(p, prompt, func(a Answer) (refusal *Refusal) {
		switch a := a.(type) {
		case Command:
			return a.check(&p.Situation)
		case Arrange:
			arranged, refusal = p.arranged(question, a)
			return refusal
		case ConfirmDeployment:
			return cmp.Or(question.CheckConfirmation(), p.checkArrangement(question))
		}
		return outOfSequence(prompt)
	})
	if command, given := answer.(Command); given {
		command.carryOut(p)
		return true
	}
	if arranged != nil {
		p.Troopers, p.Figures = arranged.Troopers, arranged.Figures
	}
	return arranged != nil
}

func (s *Situation) checkArrangement(question ChooseDeployment) *Refusal {
	for check := range HooksOf[ChecksArrangement](s) {
		if refusal := check(s, question.Troopers); refusal != nil {
			return refusal
		}
	}
	return nil
}

// CheckConfirmation says why the step cannot end yet.
func (q ChooseDeployment) CheckConfirmation() *Refusal {
	if len(q.Waiting) > q.Reserves {
		return &Refusal{Cause: TooManyKeptBack, Given: float64(len(q.Waiting)), Allowed: float64(q.Reserves)}
	}
	return nil
}

func (s *Situation) arranged(question ChooseDeployment, a Arrange) (*Situation, *Refusal) {
	lifted := slices.Clone(a.Withdraw)
	for _, placement := range a.Place {
		lifted = append(lifted, placement.Trooper)
	}
	if id, stray := find(lifted, func(id TrooperID) bool { return !slices.Contains(question.Troopers, id) }); stray {
		return nil, &Refusal{Cause: NotAChoice, Trooper: id}
	}
	trial := s.Lifting(lifted...)
	if refusal := trial.dress(question.Troopers, a.Dress); refusal != nil {
		return nil, refusal
	}
	for _, placement := range a.Place {
		figure := trial.Standing(placement)
		if refusal := trial.CheckDeployment(figure); refusal != nil {
			return nil, refusal
		}
		trial.Figures = put(trial.Figures, figure, func(f Figure) bool { return f.ID == figure.ID })
	}
	return trial, nil
}

// Lifting is the situation with some troopers off the table. Its Figures are its own, to add to.
func (s *Situation) Lifting(troopers ...TrooperID) *Situation {
	trial := *s
	trial.Figures = slices.DeleteFunc(slices.Clone(s.Figures), func(f Figure) bool { return slices.Contains(troopers, f.Trooper) })
	return &trial
}

// Standing is the figure that a placement puts on the table.
func (s *Situation) Standing(placement Placement) Figure {
	return s.posed(placement.Trooper, placement.Pose)
}

// ZoneFor is where a trooper may deploy, at any height.
func (s *Situation) ZoneFor(id TrooperID) scene.Box {
	if s.Landing != nil {
		return s.Landing.Zone
	}
	zone := s.DeploymentZone(s.Trooper(id).Owner)
	for modify := range HooksOf[ModifyDeploymentZone](s) {
		modify(s, id, &zone)
	}
	return zone
}

// CheckDeployment says why a figure may not be deployed where it stands.
func (s *Situation) CheckDeployment(figure Figure) *Refusal {
	refusal := &Refusal{Trooper: figure.Trooper}
	if s.Landing != nil && figure.At.Len() <= farthest {
		if misplaced := s.checkBerth(s.Landing.Berth, figure.Figure); misplaced != nil {
			return misplaced
		}
	}
	enemy, touches := find(s.FiguresOf(s.Side(figure).Opponent()), func(f Figure) bool { return los.Distance(figure.Figure, f.Figure) <= scene.Contact })
	switch over := overhang(s.ZoneFor(figure.Trooper), figure.Bounds()); {
	case !(figure.At.Len() <= farthest && math.Abs(float64(figure.Facing)) <= 360):
		refusal.Cause = OutsideZone
	case over > scene.Grain:
		refusal.Cause, refusal.Given = OutsideZone, over
	case figure.Prone && !s.CanLieDown(figure.Trooper):
		refusal.Cause = CannotLieDown
	case touches:
		refusal.Cause, refusal.Figure = TouchesEnemy, enemy.ID
	default:
		ground := s.Ground(figure)
		if refusal.Obstruction = ground.Fits(figure.At); refusal.Obstruction == nil && !ground.OnLadder(figure.At) {
			return s.ruleOnDeployment(figure)
		}
		refusal.Cause = NoRoomForBase
	}
	return refusal
}

func (s *Situation) ruleOnDeployment(figure Figure) *Refusal {
	for check := range HooksOf[ChecksDeployment](s) {
		if refusal := check(s, figure); refusal != nil {
			return refusal
		}
	}
	return nil
}

// overhang is how far a base sticks out of a zone, seen from above.
func overhang(zone, base scene.Box) float64 {
	below, above := zone.Min.Sub(base.Min), base.Max.Sub(zone.Max)
	return max(below.X(), below.Y(), above.X(), above.Y())
}

// show makes the troopers that a player has placed known to the opponent.
func (p *Play) show(player Player, troopers []TrooperID) {
	deployed := Deployed{Player: player, Reserves: len(p.deployment().Waiting)}
	deployed.Troopers = p.Conceal(troopers, func(id TrooperID) {
		for hook := range HooksOf[OnDeployed](&p.Situation) {
			if _, placed := p.FigureOf(id); placed {
				hook(p, id)
			}
		}
	})
	p.Opening.Unseen = without(slices.Clone(p.Opening.Unseen), func(id TrooperID) bool {
		return slices.Contains(deployed.Troopers, id) || p.Trooper(id).Guise.Hidden
	})
	p.Emit(deployed)
	for _, id := range deployed.Troopers {
		for shown := range HooksOf[OnShown](&p.Situation) {
			shown(p, id)
		}
	}
}
