package engine

import (
	"slices"

	"firelane/scene"
)

// Correction is the referee changing a trooper between two Orders. Exactly one of its changes is set.
type Correction struct {
	Trooper TrooperID `json:"trooper"`
	// Pose moves its figure, or puts it back on the table.
	Pose   *scene.Pose `json:"pose,omitzero"`
	Wounds *int        `json:"wounds,omitzero"`
	// Enters and Leaves name a state.
	Enters RuleID `json:"enters,omitzero"`
	Leaves RuleID `json:"leaves,omitzero"`
	// Gains and Loses name a kind of Order that it could spend.
	Gains OrderKind `json:"gains,omitzero"`
	Loses OrderKind `json:"loses,omitzero"`
}

// Corrected records a Correction.
type Corrected struct {
	Correction
}

var (
	refereeAnswers = []Answer{Ruling{}, Correction{}}
	refereeEvents  = []Event{Ruled{}, Corrected{}}
)

func (Correction) answerName() string { return "correction" }
func (Corrected) eventName() string   { return "corrected" }
func (Corrected) tells(Setup) bool    { return true }

// The hooks of a correction.
type (
	// OnCorrecting runs just before the referee changes a trooper.
	OnCorrecting func(p *Play, c Correction)
	// OnCorrected runs when the referee has changed a trooper, so that rules can catch up.
	OnCorrected func(p *Play, c Correction)
)

func (OnCorrecting) hook() {}
func (OnCorrected) hook()  {}

func (c Correction) interrupt(p *Play, waiting Prompt) *Refusal {
	if _, between := waiting.Question.(ChooseOrder); !between {
		return &Refusal{Cause: OnlyBetweenOrders}
	}
	if refusal := p.CheckCorrection(c); refusal != nil {
		return refusal
	}
	p.Emit(Corrected{c})
	for correcting := range HooksOf[OnCorrecting](&p.Situation) {
		correcting(p, c)
	}
	trooper := p.Trooper(c.Trooper)
	_, wasOnTable := p.FigureOf(c.Trooper)
	switch {
	case c.Pose != nil:
		p.Place(p.posed(c.Trooper, *c.Pose))
	case c.Wounds != nil:
		p.edit(c.Trooper).Wounds = *c.Wounds
	case c.Enters != "":
		p.Mark(c.Trooper, Mark{Rule: c.Enters})
	case c.Leaves != "":
		p.Recover(c.Trooper, c.Leaves)
	case c.Gains == RegularOrder:
		p.Turn.Orders = append(p.Turn.Orders, OrderToken{Kind: c.Gains, Group: trooper.Group})
	case c.Gains != "":
		p.Turn.Orders = append(p.Turn.Orders, OrderToken{Kind: c.Gains, Group: trooper.Group, From: trooper.ID})
	default:
		i := p.openToken(trooper, c.Loses)
		p.Turn.Orders = slices.Delete(p.Turn.Orders, i, i+1)
	}
	p.Turn.Phase = p.Turn.spending()
	// Wounds take effect on the table, so those of a trooper who is off it wait for its return.
	if wasOnTable && c.Wounds != nil || !wasOnTable && c.Pose != nil {
		p.weighWounds(c.Trooper)
	}
	for corrected := range HooksOf[OnCorrected](&p.Situation) {
		corrected(p, c)
	}
	return nil
}

// CheckCorrection refuses a change that would leave a game which the rules cannot run on.
func (s *Situation) CheckCorrection(c Correction) *Refusal {
	trooper, bad := s.Trooper(c.Trooper), &Refusal{Cause: BadRuling}
	changes := []bool{c.Pose != nil, c.Wounds != nil, c.Enters != "", c.Leaves != "", c.Gains != "", c.Loses != ""}
	if trooper.ID == "" || len(without(changes, func(set bool) bool { return !set })) != 1 {
		return bad
	}
	_, onTable := s.FigureOf(trooper.ID)
	state, _ := s.Edition.Rule(c.Enters + c.Leaves)
	switch {
	case c.Pose != nil && !onTable && s.Null(trooper.ID):
		return &Refusal{Cause: CannotAct, Trooper: trooper.ID}
	case c.Pose != nil:
		return s.checkPose(s.posed(trooper.ID, *c.Pose))
	case c.Wounds != nil && (*c.Wounds < 0 || *c.Wounds > maxWounds), c.Enters+c.Leaves != "" && !state.State:
		return bad
	case c.Gains+c.Loses != "" && trooper.Controller != s.Turn.Active:
		return &Refusal{Cause: NotYourTrooper, Trooper: trooper.ID}
	case c.Gains != "" && !slices.Contains(OrderKinds, c.Gains):
		return bad
	case c.Loses != "" && s.openToken(trooper, c.Loses) < 0:
		return &Refusal{Cause: NoSuchOrder, Trooper: trooper.ID, Order: c.Loses}
	}
	return nil
}

// maxWounds is more than any trooper survives.
const maxWounds = 20

// openToken passes over secret tokens, so that the referee cannot probe for their holder.
func (s *Situation) openToken(trooper Trooper, kind OrderKind) int {
	return slices.IndexFunc(s.Turn.Orders, func(o OrderToken) bool { return o.Kind == kind && !o.Secret && !s.betrays(o) && o.Pays(trooper) })
}

// FigureFor is a trooper's figure, or the one that it would have if it were put on the table.
func (s *Situation) FigureFor(id TrooperID) Figure {
	if figure, onTable := s.FigureOf(id); onTable {
		return figure
	}
	return Figure{Trooper: id, Figure: scene.Figure{ID: scene.FigureID(id), Silhouette: s.Profile(id).Silhouette}}
}

func (s *Situation) posed(id TrooperID, pose scene.Pose) Figure {
	figure := s.FigureFor(id)
	pose.At = scene.Round(pose.At)
	figure.Pose = pose
	return figure
}

func (s *Situation) checkPose(figure Figure) *Refusal {
	switch {
	case malformed(scene.Leg{Pose: figure.Pose, Mode: scene.Walk}):
		return &Refusal{Cause: BadRuling}
	case figure.Prone && !s.CanLieDown(figure.Trooper):
		return &Refusal{Cause: CannotLieDown, Trooper: figure.Trooper}
	}
	if obstruction := s.Ground(figure).Fits(figure.At); obstruction != nil {
		return &Refusal{Cause: Obstructed, Trooper: figure.Trooper, Obstruction: obstruction}
	}
	return nil
}
