package engine

import (
	"slices"

	"firelane/scene"
)

// The hooks of an Order that activates several troopers.
type (
	// Coordinates makes it possible to name several troopers, each fit to be activated, for one Order. It says why not these.
	Coordinates func(s *Situation, a Activate) *Refusal
	// OnMuster may add to the troopers that an Order activates, before any other rule sees them.
	OnMuster func(p *Play)
	// OnCommitted runs when the Order's first skill has been chosen, before it takes effect. It may Dismiss troopers.
	OnCommitted func(p *Play)
	// Follows gives what a trooper declares unasked, once another has opened the step.
	Follows func(s *Situation, choice Choice, opening Declaration) (Declaration, bool)
	// ChecksTogether says why declarations that are each legal may not all be made in this Order.
	ChecksTogether func(s *Situation, declarations []Declaration) *Refusal
	// OnReacted runs after each ARO Declaration step.
	OnReacted func(p *Play)
)

func (Coordinates) hook()    {}
func (OnMuster) hook()       {}
func (OnCommitted) hook()    {}
func (Follows) hook()        {}
func (ChecksTogether) hook() {}
func (OnReacted) hook()      {}

// Principal is the trooper as whom another counts: the Controller of a Peripheral,
// the first Proxy of a G: Jumper, and otherwise the trooper itself.
func (s *Situation) Principal(id TrooperID) TrooperID {
	entry := s.Entry(id).Principal
	if entry == "" {
		return id
	}
	owner := s.Trooper(id).Owner
	if principal, known := find(s.Troopers, func(t Trooper) bool { return t.Owner == owner && t.Entry == entry }); known {
		return principal.ID
	}
	return id
}

// Kin lists, in the order of the list, all who count as one trooper with this one, itself included.
func (s *Situation) Kin(id TrooperID) (kin []TrooperID) {
	principal := s.Trooper(s.Principal(id))
	for _, t := range s.Troopers {
		if t.ID == principal.ID || t.Owner == principal.Owner && principal.Entry != "" && s.Entry(t.ID).Principal == principal.Entry {
			kin = append(kin, t.ID)
		}
	}
	return kin
}

// Mustered is troopers being activated along with those that the Order was spent on.
type Mustered struct {
	Troopers []TrooperID `json:"troopers"`
}

func (Mustered) eventName() string { return "mustered" }

func (p *Play) muster() {
	named := p.Order.Troopers
	notify[OnMuster](p)
	if others := omitting(p.Order.Troopers, named...); len(others) > 0 {
		p.Emit(Mustered{others})
	}
}

// Enlist has the Order activate more troopers.
func (o *Order) Enlist(troopers ...TrooperID) {
	for _, id := range troopers {
		if !o.Activates(id) {
			o.Troopers = append(slices.Clip(o.Troopers), id)
		}
	}
}

// Dismiss takes a trooper out of those that the Order activates, unless it is the last.
func (o *Order) Dismiss(id TrooperID) {
	if len(o.Troopers) > 1 {
		o.Troopers = slices.DeleteFunc(slices.Clone(o.Troopers), func(t TrooperID) bool { return t == id })
	}
}

// Round is what the activated troopers have declared so far at this step.
func (o *Order) Round() []Declaration {
	if o == nil || o.Step != FirstSkill && o.Step != SecondSkill {
		return nil
	}
	return o.Declarations[min(o.opened, len(o.Declarations)-o.drafts) : len(o.Declarations)-o.drafts]
}

// Undeclared lists the activated troopers who have yet to declare at this step.
func (o *Order) Undeclared() []TrooperID {
	return slices.DeleteFunc(slices.Clone(o.Troopers), func(id TrooperID) bool {
		return slices.Contains(o.Finished, id) || slices.ContainsFunc(o.Round(), func(d Declaration) bool { return d.Trooper == id })
	})
}

// nextDeclaration is that of a trooper who has no choice or, failing one, of whichever the player takes next.
func (p *Play) nextDeclaration(offered func() []Choice) Declaration {
	if round := p.Order.Round(); len(round) > 0 {
		for _, choice := range offered() {
			for follows := range HooksOf[Follows](&p.Situation) {
				if d, settled := follows(&p.Situation, choice, round[0]); settled {
					return d
				}
			}
		}
	}
	p.hearStepOuts(func(t Trooper) bool { return slices.Contains(p.Order.Undeclared(), t.ID) })
	if len(p.Order.Round()) == 0 {
		for _, id := range p.Order.Undeclared() {
			p.prepare(id)
		}
	}
	choices := offered()
	return ask(p, Prompt{Player: p.Turn.Active, Question: ChooseSkill{choices}}, func(a Declare) *Refusal {
		if len(a.Declarations) != 1 {
			return &Refusal{Cause: OneSkillEach}
		}
		return p.checkDeclarations(a.Declarations, choices, NotAChoice)
	}).Declarations[0]
}

// CheckTogether says why some declarations may not join each other, and those already made.
func (s *Situation) CheckTogether(declarations ...Declaration) *Refusal {
	for check := range HooksOf[ChecksTogether](s) {
		if refusal := check(s, slices.Concat(s.Order.Declarations, declarations)); refusal != nil {
			return refusal
		}
	}
	return nil
}

// Useful reports whether nothing stands against a skill. Unlike an Offer, it gives a rule the same answer on every run of an Order.
func (s *Situation) Useful(choice Choice, skill RuleID) bool {
	rule, _ := s.Edition.Rule(skill)
	return choice.Offer(skill).Barred == nil && s.futile(choice, rule) == nil
}

// Answering is the choice with one of its grounds put first, as the one to answer.
func (c Choice) Answering(figure scene.FigureID) Choice {
	if i := slices.IndexFunc(c.Grounds, func(g Grounds) bool { return g.Against == figure }); i > 0 {
		c.Grounds = slices.Concat(c.Grounds[i:i+1], c.Grounds[:i], c.Grounds[i+1:])
	}
	return c
}

// likeliestFirst orders grounds: those that are more than ZoC come first, and then as the Order lists its troopers.
func (s *Situation) likeliestFirst(all []Grounds) []Grounds {
	rank := func(g Grounds) int {
		figure, _ := s.Figure(g.Against)
		place := slices.Index(s.Order.Troopers, figure.Trooper)
		if !g.InSight() && !g.Threatened {
			place += len(s.Order.Troopers)
		}
		return place
	}
	slices.SortStableFunc(all, func(a, b Grounds) int { return rank(a) - rank(b) })
	return all
}
