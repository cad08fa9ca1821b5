package engine

import (
	"cmp"
	"slices"

	"firelane/los"
	"firelane/scene"
)

// Grounds is why a reactive trooper may answer one activated figure.
type Grounds struct {
	Trooper TrooperID
	Against scene.FigureID
	// Passage is where along that figure's route there is LoF, and where it is within ZoC.
	Passage los.Passage
	// HackingArea is where along that route Repeaters put the figure in the trooper's reach.
	HackingArea []scene.Stretch
	// MuffledBy is a rule that has left no grounds so far. A trooper who may react to another figure may still name this one.
	MuffledBy RuleID
	// Threatened is set when a template of that figure's covers the trooper.
	Threatened bool
}

// ModifyGrounds gives or takes away reasons for an ARO.
type ModifyGrounds func(s *Situation, grounds *Grounds)

func (ModifyGrounds) hook() {}

// InSight reports whether the trooper has LoF to the figure somewhere on its route.
func (g Grounds) InSight() bool { return len(g.Passage.Seen) > 0 }

// InZoC reports whether the route comes within the trooper's Zone of Control.
func (g Grounds) InZoC() bool { return len(g.Passage.ZoC) > 0 }

// InHackingArea reports whether the route comes within reach of the trooper's programs through a Repeater.
func (g Grounds) InHackingArea() bool { return len(g.HackingArea) > 0 }

// DeclareReactions is an ARO Check and an ARO Declaration. Each trooper is asked
// once an Order: when it first has grounds, and a skill that it may declare.
func (p *Play) DeclareReactions(step Step) {
	p.Order.Step = step
	p.hearReactors()
	var choices []Choice
	threatened := p.threatened()
	for _, trooper := range p.Outward().Fighters(p.Turn.Active.Opponent()) {
		if grounds := p.seeing(trooper.ID).groundsFor(trooper.ID, threatened); len(grounds) > 0 {
			p.prepare(trooper.ID)
			choice := choiceFor[React](p, Choice{Trooper: trooper.ID, Grounds: grounds}, NotAReaction, func(s *Skill) bool { return s.Reaction })
			if trooper.Guise.Masked || choice.open() {
				choices = append(choices, choice)
			}
		}
	}
	if len(choices) == 0 {
		return
	}
	prompt := Prompt{Player: p.Turn.Active.Opponent(), Question: ChooseReactions{choices}}
	answer := ask(p, prompt, func(a React) *Refusal { return p.checkDeclarations(a.Declarations, choices, MayNotReact) })
	for _, choice := range choices {
		d, reacts := find(answer.Declarations, func(d Declaration) bool { return d.Trooper == choice.Trooper })
		if reacts && p.Edition.Skill(d.Skill).Delays {
			p.Order.Delayed = append(p.Order.Delayed, d)
			p.Emit(Declared{d})
			continue
		}
		if p.Order.Asked = append(p.Order.Asked, choice.Trooper); reacts {
			p.declare(d)
		} else if !slices.ContainsFunc(answer.Declarations, func(d Declaration) bool { return slices.Contains(d.Allies, choice.Trooper) }) {
			p.Emit(Declined{Trooper: choice.Trooper})
		}
	}
	notify[OnReacted](p)
}

// Interject declares a trooper's ARO ahead of the ARO Check, where a rule allows that.
func (p *Play) Interject(d Declaration) {
	p.Order.Asked = append(p.Order.Asked, d.Trooper)
	p.declare(d)
}

// groundsFor lists the activated figures to which a trooper may now react.
func (s *Situation) groundsFor(id TrooperID, threatened map[TrooperID][]scene.FigureID) (all []Grounds) {
	if slices.Contains(s.Order.Asked, id) {
		return nil
	}
	watcher, _ := s.FigureOf(id)
	var muffled []Grounds
	delay, delayed := find(s.Order.Delayed, func(d Declaration) bool { return d.Trooper == id })
	awaited, _ := s.Figure(delay.Against)
	awaited.Trooper = cmp.Or(s.Trooper(awaited.Trooper).Replica.Of, awaited.Trooper)
	for _, active := range s.Figures {
		if !s.Order.Activates(active.Trooper) || delayed && (active.Trooper != awaited.Trooper || !s.Order.Exposed(active.Trooper)) {
			continue
		}
		grounds := s.groundsOf(watcher, active, slices.Contains(threatened[active.Trooper], watcher.ID))
		if grounds.InSight() || grounds.InZoC() || grounds.InHackingArea() || grounds.Threatened {
			all = append(all, grounds)
		} else if grounds.MuffledBy != "" && s.Order.Step == FirstReactions {
			muffled = append(muffled, grounds)
		}
	}
	if len(all) == 0 {
		return nil
	}
	return append(s.likeliestFirst(all), muffled...)
}

// StayedMuffled is an ARO that named Figure, which Rule has kept from ever provoking it.
const StayedMuffled Cause = "stayed-muffled"

// unprovoked says why an ARO that was declared in hope comes to nothing. There is hope until every skill is declared.
func (s *Situation) unprovoked(d Declaration) *Refusal {
	if !d.Reaction() || len(s.Order.Troopers) < 2 || s.Order.Step < SecondReactions {
		return nil
	}
	watcher, _ := s.FigureOf(d.Trooper)
	active, _ := s.Figure(d.Against)
	if rule := s.GroundsOf(watcher, active).MuffledBy; rule != "" {
		return &Refusal{Cause: StayedMuffled, Trooper: d.Trooper, Figure: d.Against, Rule: rule}
	}
	return nil
}

// GroundsOf is what a figure has of one that acts, by sight and by ZoC, once the rules have had their say.
func (s *Situation) GroundsOf(watcher, active Figure) Grounds {
	return s.groundsOf(watcher, active, false)
}

func (s *Situation) groundsOf(watcher, active Figure, threatened bool) Grounds {
	grounds := Grounds{Trooper: watcher.Trooper, Against: active.ID, Passage: s.Passage(active, watcher), Threatened: threatened}
	for modify := range HooksOf[ModifyGrounds](s) {
		modify(s, &grounds)
	}
	return grounds
}

// threatened lists, by trooper, the figures that its declarations put in harm's way.
func (s *Situation) threatened() map[TrooperID][]scene.FigureID {
	figures := map[TrooperID][]scene.FigureID{}
	for _, d := range s.Order.Declarations {
		if threatens := s.Edition.Skill(d.Skill).Threatens; threatens != nil && !d.Reaction() {
			figures[d.Trooper] = append(figures[d.Trooper], threatens(s, d)...)
		}
	}
	return figures
}

// Watchers lists the enemies who would see a figure, or have it in their Zone
// of Control, if it took a route or, given nil, stayed as it is. LoF may be
// checked at any time; the Zone of Control is left out without the Coach.
func (s *Situation) Watchers(mover Figure, route *scene.Route) (all []Grounds) {
	trial := *s
	if route != nil {
		if trial.Order = (&Order{}); s.Order != nil {
			trial.Order.Declarations = s.Order.Declarations
		}
		trial.Order.extend(mover.ID, *route)
	}
	for _, enemy := range s.Outward().Fighters(s.Side(mover).Opponent()) {
		watcher, _ := s.FigureOf(enemy.ID)
		grounds := trial.GroundsOf(watcher, mover)
		if !s.Setup.Coach {
			grounds.Passage.ZoC, grounds.HackingArea = nil, nil
		}
		if grounds.InSight() || grounds.InZoC() || grounds.InHackingArea() {
			all = append(all, grounds)
		}
	}
	return all
}
