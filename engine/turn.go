package engine

import "slices"

// The hooks of a turn.
type (
	// OnGameStart runs when both armies have deployed.
	OnGameStart func(p *Play)
	// OnTurnStart runs in the Tactical Phase.
	OnTurnStart func(p *Play)
	// OnActivation runs when an Order's token has been spent.
	OnActivation func(p *Play)
	// OnStatesPhase runs when the active player has finished spending Orders.
	OnStatesPhase func(p *Play)
	// OnTurnEnd runs between two Player Turns.
	OnTurnEnd func(p *Play)
	// BarsOrder says why a trooper may not be activated with a kind of Order.
	BarsOrder func(s *Situation, trooper TrooperID, order OrderKind) *Refusal
)

func (OnGameStart) hook()   {}
func (OnTurnStart) hook()   {}
func (OnActivation) hook()  {}
func (OnStatesPhase) hook() {}
func (OnTurnEnd) hook()     {}
func (BarsOrder) hook()     {}

// ChooseOrder takes Activate or EndTurn.
type ChooseOrder struct{}

func (ChooseOrder) question() {}

// Activate spends an Order on troopers.
type Activate struct {
	Troopers []TrooperID `json:"troopers"`
	Order    OrderKind   `json:"order"`
}

// EndTurn gives up the Orders that are left.
type EndTurn struct{}

var turnAnswers = []Answer{Activate{}, EndTurn{}}

func (Activate) answerName() string { return "activate" }
func (EndTurn) answerName() string  { return "end-turn" }

// chapter plays the next part of the game that history stores as one: the
// deployment, the start or end of a turn, or an Order.
func (p *Play) chapter() {
	switch p.Turn.Phase {
	case TacticalPhase:
		p.beginTurn()
	case OrdersPhase:
		p.nextOrder()
	case EndPhase:
		p.endTurn()
	case GameOver:
		panic(&halt{})
	default:
		p.open()
	}
}

func (p *Play) beginTurn() {
	p.Emit(TurnBegan{Round: p.Turn.Round, Player: p.Turn.Active})
	notify[OnTurnStart](p)
	counted := OrdersCounted{Player: p.Turn.Active}
	for _, token := range p.Turn.Orders {
		counted.Orders = append(counted.Orders, token.Kind)
	}
	p.Emit(counted)
	p.Turn.Phase = OrdersPhase
}

// nextOrder asks even when no Order can be spent, since knowing that could betray a secret.
func (p *Play) nextOrder() {
	prompt := Prompt{Player: p.Turn.Active, Question: ChooseOrder{}}
	answer := ask(p, prompt, func(a Answer) *Refusal {
		switch a := a.(type) {
		case Activate:
			return p.CheckActivation(a)
		case EndTurn:
			return nil
		}
		return outOfSequence(prompt)
	})
	activate, spends := answer.(Activate)
	if !spends {
		p.Emit(TurnEnded{Player: p.Turn.Active, Unspent: len(p.Turn.Orders)})
		p.Turn.Orders, p.Turn.Phase = nil, EndPhase
		return
	}
	p.activate(activate)
	p.Edition.SpendOrder(p)
	p.Order = nil
}

// CheckActivation says why an Order cannot be spent on these troopers.
func (s *Situation) CheckActivation(a Activate) *Refusal {
	if len(a.Troopers) != 1 {
		return &Refusal{Cause: OneTrooper}
	}
	trooper := s.Trooper(a.Troopers[0])
	refusal := &Refusal{Trooper: a.Troopers[0], Order: a.Order}
	switch {
	case trooper.ID == "" || trooper.Controller != s.Turn.Active:
		refusal.Cause = NotYourTrooper
	case !s.Fighting(trooper.ID):
		refusal.Cause = CannotAct
	case s.tokenFor(a) < 0:
		refusal.Cause = NoSuchOrder
	default:
		for bars := range HooksOf[BarsOrder](s) {
			if barred := bars(s, trooper.ID, a.Order); barred != nil {
				return barred
			}
		}
		return nil
	}
	if slices.ContainsFunc(s.Turn.Orders, func(o OrderToken) bool { return o.Kind == a.Order && o.Secret }) {
		refusal.Audience = s.Turn.Active.Private()
	}
	return refusal
}

func (s *Situation) tokenFor(a Activate) int {
	trooper := s.Trooper(a.Troopers[0])
	return slices.IndexFunc(s.Turn.Orders, func(o OrderToken) bool { return o.Kind == a.Order && o.Pays(trooper) })
}

func (p *Play) activate(a Activate) {
	i := p.tokenFor(a)
	p.Order = &Order{Token: p.Turn.Orders[i], Troopers: a.Troopers}
	p.Turn.Orders = slices.Delete(p.Turn.Orders, i, i+1)
	p.Emit(OrderSpent(a))
	notify[OnActivation](p)
}

func (p *Play) endTurn() {
	next := Turn{Round: p.Turn.Round, Active: p.Turn.Active.Opponent(), Phase: TacticalPhase}
	lastOfRound := next.Active == p.Opening.First
	if lastOfRound {
		next.Round++
	}
	notify[OnStatesPhase](p)
	if p.reckon(lastOfRound) {
		return
	}
	notify[OnTurnEnd](p)
	p.Turn = next
}
