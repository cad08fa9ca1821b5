package engine

import "slices"

// The hooks of an activation.
type (
	// OnActivation runs when an Order's token has been spent.
	OnActivation func(p *Play)
	// BarsOrder says why a trooper may not be activated with a kind of Order.
	BarsOrder func(s *Situation, trooper TrooperID, order OrderKind) *Refusal
)

func (OnActivation) hook() {}
func (BarsOrder) hook()    {}

// ChooseOrder takes Activate or EndTurn, or in the Impetuous Phase Activate or Proceed. It takes any directive too.
type ChooseOrder struct{}

func (ChooseOrder) question() {}

// directive is an answer that is given between Orders, and spends none.
type directive interface {
	check(s *Situation) *Refusal
	carryOut(p *Play)
}

// Activate spends an Order on a trooper, and on whoever its rules bring along. Naming
// several makes a Coordinated Order, with the first as its Spearhead.
type Activate struct {
	Troopers []TrooperID `json:"troopers"`
	Order    OrderKind   `json:"order"`
}

// Proceed gives up the Impetuous activations that are left.
type Proceed struct{}

// EndTurn gives up the Orders that are left.
type EndTurn struct{}

var turnAnswers = []Answer{Activate{}, Proceed{}, EndTurn{}}

func (Activate) answerName() string { return "activate" }
func (Proceed) answerName() string  { return "proceed" }
func (EndTurn) answerName() string  { return "end-turn" }

// ImpetuousFirst refuses any other Order during the Impetuous Phase.
const ImpetuousFirst Cause = "impetuous-first"

func impetuous(o OrderToken) bool { return o.Kind == ImpetuousOrder }

// spending is the phase in which the next Order is spent.
func (t Turn) spending() Phase {
	if slices.ContainsFunc(t.Orders, impetuous) {
		return ImpetuousPhase
	}
	return OrdersPhase
}

// nextOrder asks even when no Order can be spent, since knowing that could betray a secret.
func (p *Play) nextOrder() {
	prompt := Prompt{Player: p.Turn.Active, Question: ChooseOrder{}}
	answer := ask(p, prompt, func(a Answer) *Refusal {
		switch a := a.(type) {
		case Activate:
			return p.CheckActivation(a)
		case directive:
			return a.check(&p.Situation)
		case Proceed:
			if p.Turn.Phase == ImpetuousPhase {
				return nil
			}
		case EndTurn:
			return nil
		}
		return outOfSequence(prompt)
	})
	switch answer := answer.(type) {
	case Activate:
		p.activate(answer)
		p.finishOrder()
	case directive:
		answer.carryOut(p)
	case Proceed:
		p.Emit(Proceeded{Player: p.Turn.Active, Unspent: len(p.Turn.Orders) - len(without(slices.Clone(p.Turn.Orders), impetuous))})
		p.Turn.Orders, p.Turn.Phase = without(p.Turn.Orders, impetuous), OrdersPhase
	default:
		p.Emit(TurnEnded{Player: p.Turn.Active, Unspent: len(p.Turn.Orders)})
		p.Turn.Orders, p.Turn.Phase = nil, EndPhase
	}
}

// finishOrder plays the Order that has just been spent.
func (p *Play) finishOrder() {
	p.Edition.SpendOrder(p)
	p.Order, p.Turn.Phase = nil, p.Turn.spending()
}

// CheckActivation says why an Order cannot be spent on these troopers.
func (s *Situation) CheckActivation(a Activate) *Refusal {
	for _, id := range a.Troopers {
		if refusal := s.checkActivated(id, a); refusal != nil {
			return refusal
		}
	}
	if len(a.Troopers) == 1 {
		return nil
	}
	for coordinates := range HooksOf[Coordinates](s) {
		return coordinates(s, a)
	}
	return &Refusal{Cause: OneTrooper}
}

// checkActivated says why one of an activation's troopers may not take its Order.
func (s *Situation) checkActivated(id TrooperID, a Activate) *Refusal {
	trooper := s.Trooper(id)
	refusal := &Refusal{Trooper: id, Order: a.Order}
	switch {
	case trooper.ID == "" || trooper.Controller != s.Turn.Active:
		refusal.Cause = NotYourTrooper
	case !s.Fighting(s.animating(trooper.ID)):
		refusal.Cause = CannotAct
	case s.Turn.Phase == ImpetuousPhase && a.Order != ImpetuousOrder:
		return &Refusal{Cause: ImpetuousFirst, Trooper: trooper.ID}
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

// tokenFor lets all who count as one trooper share its Orders, but not an Impetuous activation.
func (s *Situation) tokenFor(a Activate) int {
	trooper := s.Trooper(s.animating(a.Troopers[0]))
	return slices.IndexFunc(s.Turn.Orders, func(o OrderToken) bool {
		return o.Kind == a.Order && (o.Pays(trooper) || o.Kind == LieutenantOrder && slices.Contains(a.Troopers, o.From) ||
			o.From != "" && !impetuous(o) && s.Principal(o.From) == s.Principal(trooper.ID))
	})
}

func (p *Play) activate(a Activate) {
	i := p.tokenFor(a)
	p.Order = &Order{Token: p.Turn.Orders[i], Troopers: a.Troopers}
	if len(a.Troopers) > 1 {
		p.Order.Spearhead = a.Troopers[0]
	}
	p.Turn.Orders = slices.Delete(p.Turn.Orders, i, i+1)
	p.Emit(OrderSpent(a))
	p.hearRulings()
	p.muster()
	notify[OnActivation](p)
}
