package engine

import "slices"

// chapter plays the next part of the game that history stores as one: the
// deployment, the start or end of a turn, or an Order.
func (p *Play) chapter() {
	switch p.Turn.Phase {
	case DeploymentPhase:
		p.deploy()
	case TacticalPhase:
		p.beginTurn()
	case OrdersPhase:
		p.nextOrder()
	case EndPhase:
		p.endTurn()
	case GameOver:
		panic(&halt{})
	}
}

func (p *Play) deploy() {
	if refusal := p.Mission.Deploy(p); refusal != nil {
		panic(&halt{refusal: refusal})
	}
	p.notify(func(r Rule) func(*Play) { return r.OnGameStart })
	p.Turn.Phase = TacticalPhase
}

func (p *Play) beginTurn() {
	p.Emit(TurnBegan{Round: p.Turn.Round, Player: p.Turn.Active})
	p.notify(func(r Rule) func(*Play) { return r.OnTurnStart })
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
	if p.Mission.Decided(&p.Situation) {
		p.endGame()
	}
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
	p.notify(func(r Rule) func(*Play) { return r.OnActivation })
}

func (p *Play) endTurn() {
	next := Turn{Round: p.Turn.Round, Active: p.Turn.Active.Opponent(), Phase: TacticalPhase}
	if next.Active == p.Setup.First {
		next.Round++
	}
	if next.Round > p.Mission.Rounds {
		p.endGame()
		return
	}
	p.notify(func(r Rule) func(*Play) { return r.OnTurnEnd })
	p.Turn = next
}

func (p *Play) endGame() {
	var result Result
	for _, player := range Players {
		result.Points[player] = p.Mission.Score(&p.Situation, player)
	}
	p.Turn = Turn{Round: p.Turn.Round, Active: p.Turn.Active, Phase: GameOver, Result: &result}
	p.Emit(GameEnded{result})
}
