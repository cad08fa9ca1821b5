package engine

// The hooks of a turn.
type (
	// OnGameStart runs when both armies have deployed.
	OnGameStart func(p *Play)
	// OnTurnStart runs in the Tactical Phase.
	OnTurnStart func(p *Play)
	// OnStatesPhase runs when the active player has finished spending Orders.
	OnStatesPhase func(p *Play)
	// OnTurnEnd runs between two Player Turns.
	OnTurnEnd func(p *Play)
)

func (OnGameStart) hook()   {}
func (OnTurnStart) hook()   {}
func (OnStatesPhase) hook() {}
func (OnTurnEnd) hook()     {}

// chapter plays the next part of the game that history stores as one: the
// deployment, the start or end of a turn, or an Order.
func (p *Play) chapter() {
	switch p.Turn.Phase {
	case TacticalPhase:
		p.beginTurn()
	case ImpetuousPhase, OrdersPhase:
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
	p.shuffleOrders()
	counted := OrdersCounted{Player: p.Turn.Active}
	for _, token := range p.Turn.Orders {
		counted.Orders = append(counted.Orders, token.Kind)
	}
	p.Emit(counted)
	p.Turn.Phase = p.Turn.spending()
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
