package engine

import (
	"slices"

	"firelane/scene"
)

// StepOut has a masked trooper show what it is so that it can declare anything, or a hidden one take its
// place. No prompt asks for it, since being asked would tell. It is heard in place of an Order, before its
// trooper's skill, or straight after an enemy's skill, whatever the game has gone on to wait for.
type StepOut struct {
	Trooper TrooperID `json:"trooper"`
}

// Emerged is a hidden trooper taking its place on the table.
type Emerged struct {
	Trooper TrooperID `json:"trooper"`
}

func (StepOut) answerName() string { return "step-out" }
func (Emerged) eventName() string  { return "emerged" }
func (Emerged) tells(s Setup) bool { return !s.OpenLists }

// The hooks of leaving a disguise.
type (
	// OnSteppedOut runs when a player has a masked trooper show itself.
	OnSteppedOut func(p *Play, trooper TrooperID)
	// OnEmerging runs when a hidden trooper has been put on the table, before anything is said of it.
	// acting is whether it comes by its player's choice, to take an Order or an ARO.
	OnEmerging func(p *Play, trooper TrooperID, acting bool)
)

func (OnSteppedOut) hook() {}
func (OnEmerging) hook()   {}

// CannotStepOut refuses a StepOut, and says no more, since any reason would tell.
const CannotStepOut Cause = "cannot-step-out"

// Exposure is a trooper having lost a disguise during an Order. That counts for the whole Order.
type Exposure struct {
	Trooper TrooperID
	State   RuleID
}

// Exposed reports whether a trooper has lost a disguise in this Order: one of those given, or else any.
func (o *Order) Exposed(id TrooperID, states ...RuleID) bool {
	return o != nil && slices.ContainsFunc(o.Exposures, func(e Exposure) bool {
		return e.Trooper == id && (len(states) == 0 || slices.Contains(states, e.State))
	})
}

// hearStepOuts takes the StepOuts that are next, for as long as their troopers may.
func (p *Play) hearStepOuts(may func(Trooper) bool) {
	for p.used < len(p.answers) {
		answer, steps := p.answers[p.used].Answer.(StepOut)
		trooper := p.Trooper(answer.Trooper)
		if !steps || !trooper.Guise.Disguised() || !may(trooper) {
			return
		}
		if p.used++; trooper.Guise.Hidden {
			p.Emerge(trooper.ID, true)
		} else {
			for stepped := range HooksOf[OnSteppedOut](&p.Situation) {
				stepped(p, p.animating(trooper.ID))
			}
		}
		p.hearRulings()
	}
}

// hearReactors gives each trooper in disguise the one chance to react that any other has.
func (p *Play) hearReactors() {
	p.hearStepOuts(func(t Trooper) bool {
		delayed := slices.ContainsFunc(p.Order.Delayed, func(d Declaration) bool { return d.Trooper == t.ID })
		return (delayed || !slices.Contains(p.passed, t.ID)) && p.couldReact(t)
	})
	for _, t := range p.Troopers {
		if p.Order.Step == FirstReactions && t.Guise.Disguised() && p.couldReact(t) {
			p.passed = append(p.passed, t.ID)
		}
	}
}

// couldReact reports whether a trooper in disguise would have an ARO if it stepped out.
func (s *Situation) couldReact(t Trooper) bool {
	trial := *s
	if t.Guise.Hidden {
		trial.Figures = append(slices.Clip(s.Figures), s.Lurking(t.ID))
	}
	return t.Controller != s.Turn.Active && trial.Fighting(t.ID) && len(trial.groundsFor(t.ID, s.threatened())) > 0
}

// Lurking is a hidden trooper's figure at its noted place. It may yet face any way.
func (s *Situation) Lurking(id TrooperID) Figure {
	figure := s.posed(id, s.Trooper(id).Guise.Spot)
	figure.Marker = true
	return figure
}

// Emerge puts a hidden trooper on the table, as near to its noted place as there is room.
func (p *Play) Emerge(id TrooperID, acting bool) {
	figure := p.posed(id, p.Trooper(id).Guise.Spot)
	guise := &p.edit(id).Guise
	guise.Hidden, guise.Spot = false, scene.Pose{}
	p.Place(p.displaced(figure))
	for emerging := range HooksOf[OnEmerging](&p.Situation) {
		emerging(p, id, acting)
	}
	p.Emit(Emerged{Trooper: id})
}

// displaced is a figure at the nearest spot where it fits and touches no enemy.
func (s *Situation) displaced(figure Figure) Figure {
	const pitch, farthest, bearings = 2.0, 200.0, 24
	ground, noted := s.Ground(figure), figure.At
	for away := 0.0; away < farthest; away += pitch {
		for i := range bearings {
			at := scene.Round(noted.Add(scene.Degrees(i * 360 / bearings).Vector().Mul(away).Vec3(0)))
			if ground.Fits(at) == nil && len(ground.Touching(at)) == 0 {
				figure.At = at
				return figure
			}
		}
	}
	return figure
}

// interrupt is reached by a StepOut that nothing heard. Only a hidden trooper taking its own Order is left.
func (a StepOut) interrupt(p *Play, waiting Prompt) *Refusal {
	trooper := p.Trooper(a.Trooper)
	if _, between := waiting.Question.(ChooseOrder); !between || p.Turn.Phase != OrdersPhase || !trooper.Guise.Hidden || trooper.Controller != p.Turn.Active {
		return &Refusal{Cause: CannotStepOut}
	}
	p.Emerge(trooper.ID, true)
	token := OrderToken{Kind: IrregularOrder, Group: trooper.Group, From: trooper.ID}
	p.Turn.Orders = append(p.Turn.Orders, token)
	p.Emit(OrdersCounted{Player: p.Turn.Active, Orders: []OrderKind{token.Kind}})
	p.activate(Activate{Troopers: []TrooperID{trooper.ID}, Order: token.Kind})
	p.Order.Exposures = append(p.Order.Exposures, Exposure{Trooper: trooper.ID})
	p.finishOrder()
	return nil
}

// reopenFor takes up again an Order that has only just ended, so that a hidden trooper can still answer its last skill.
func (g *Game) reopenFor(answer Answer) error {
	step, steps := answer.(StepOut)
	last := len(g.record.History) - 1
	if !steps || len(g.record.Answers) > 0 || last < 0 || g.lastAnswered() != last || g.snapshot.Trooper(step.Trooper).Controller == g.snapshot.Turn.Active {
		return nil
	}
	g.reopenLastAnswered()
	return g.readHistory()
}
