package engine

import "slices"

// The hooks of a declaration.
type (
	// BarsSkill says why a trooper may not declare a skill now.
	BarsSkill func(s *Situation, trooper TrooperID, skill Rule) *Refusal
	// OnDeclared runs when any skill or ARO has been declared.
	OnDeclared func(p *Play, d Declaration)
	// BeforeDeclaring runs when a trooper is about to be asked for a skill or an ARO.
	BeforeDeclaring func(p *Play, trooper TrooperID)
)

func (BarsSkill) hook()       {}
func (OnDeclared) hook()      {}
func (BeforeDeclaring) hook() {}

// ChecksDeclaration says why a declaration of any skill may not be made as it is.
type ChecksDeclaration func(s *Situation, d Declaration) *Refusal

func (ChecksDeclaration) hook() {}

// Objects says what the rules in play have against a declaration's details, its own skill aside.
func (s *Situation) Objects(d Declaration) *Refusal {
	for check := range HooksOf[ChecksDeclaration](s) {
		if refusal := check(s, d); refusal != nil {
			return refusal
		}
	}
	return nil
}

// prepare passes over a disguised trooper, since anything asked for it would tell what it is.
func (p *Play) prepare(id TrooperID) {
	if p.Trooper(id).Guise.Disguised() {
		return
	}
	for before := range HooksOf[BeforeDeclaring](&p.Situation) {
		before(p, id)
	}
}

// DeclareSkills has each activated trooper declare a skill of one of the given
// lengths. It reports whether the first of them took the whole Order.
func (p *Play) DeclareSkills(step Step, lengths ...Length) bool {
	p.Order.Step = step
	wrongLength := NotFirstSkill
	if step == SecondSkill {
		wrongLength = NotSecondSkill
	}
	p.Order.opened = len(p.Order.Declarations)
	choices := func() (all []Choice) {
		for _, id := range p.Order.Undeclared() {
			all = append(all, choiceFor[Declare](p, Choice{Trooper: id}, wrongLength, func(s *Skill) bool { return slices.Contains(lengths, s.Length) }))
		}
		return all
	}
	for len(p.Order.Undeclared()) > 0 {
		d := p.nextDeclaration(choices)
		if len(p.Order.Declarations) == 0 {
			notify[OnCommitted](p)
		}
		if !p.Order.Activates(d.Trooper) {
			continue
		}
		if p.declare(d); p.Edition.Skill(d.Skill).Length == Long {
			p.Order.Finished = append(p.Order.Finished, d.Trooper)
		}
	}
	round := p.Order.Round()
	return len(round) > 0 && slices.Contains(p.Order.Finished, round[0].Trooper)
}

// choiceFor lists every skill for a trooper, barring those that do not fit the moment.
func choiceFor[A Answer](p *Play, choice Choice, misfit Cause, fits func(*Skill) bool) Choice {
	// No answer is checked against what is futile, so a prompt that has had its answer is spared the geometry.
	s, id, answered := p.seeing(choice.Trooper), choice.Trooper, false
	var reactions *React
	if p.used < len(p.answers) {
		_, answered = p.answers[p.used].Answer.(A)
		if react, reacts := p.answers[p.used].Answer.(React); reacts && answered {
			reactions = &react
		}
	}
	for _, rule := range s.Edition.Rules {
		// Of AROs that have been chosen it matters only that there was one to choose, and that those named are allowed.
		if rule.Skill == nil || reactions != nil && choice.open() && !reactions.names(rule.ID) {
			continue
		}
		if rule.Skill.Length == "" && len(choice.Grounds) == 0 || rule.Skill.Offered != nil && !rule.Skill.Offered(s, id) {
			continue
		}
		offer := Offer{Skill: rule.ID}
		if !fits(rule.Skill) {
			offer.Barred = &Refusal{Cause: misfit, Trooper: id, Rule: rule.ID}
		} else if offer.Barred = p.barsOpenly(s, id, rule); offer.Barred == nil && !answered {
			offer.Futile = s.futile(choice, rule)
		}
		choice.Offers = append(choice.Offers, offer)
	}
	return choice
}

// barsOpenly is Bars as the opponent may know it. A masked trooper must own up to whatever limits its activation.
func (p *Play) barsOpenly(seen *Situation, id TrooperID, skill Rule) *Refusal {
	refusal := seen.Bars(id, skill)
	if refusal == nil && seen != &p.Situation && p.Order.Activates(id) {
		return p.Bars(id, skill)
	}
	return refusal
}

func (c Choice) open() bool {
	return slices.ContainsFunc(c.Offers, func(o Offer) bool { return o.Barred == nil })
}

func (r *React) names(skill RuleID) bool {
	return slices.ContainsFunc(r.Declarations, func(d Declaration) bool { return d.Skill == skill })
}

// NothingToActOn is a skill that there is no way to declare.
const NothingToActOn Cause = "nothing-to-act-on"

func (s *Situation) futile(choice Choice, rule Rule) *Refusal {
	switch {
	case rule.Skill.Futile != nil:
		return rule.Skill.Futile(s, choice.Trooper)
	case len(s.Drafts(choice.Trooper, rule.ID, choice.Against())) == 0:
		return &Refusal{Cause: NothingToActOn, Trooper: choice.Trooper, Rule: rule.ID}
	}
	return nil
}

// Bars says why the rules in play forbid a trooper a skill.
func (s *Situation) Bars(id TrooperID, skill Rule) *Refusal {
	for bars := range HooksOf[BarsSkill](s) {
		if refusal := bars(s, id, skill); refusal != nil {
			return refusal
		}
	}
	return nil
}

// checkDeclarations refuses a trooper who has no choice to make, for the cause given.
func (s *Situation) checkDeclarations(declarations []Declaration, choices []Choice, unasked Cause) *Refusal {
	for i, d := range declarations {
		choice, asked := find(choices, func(c Choice) bool { return c.Trooper == d.Trooper })
		if !asked {
			return &Refusal{Cause: unasked, Trooper: d.Trooper}
		}
		if slices.ContainsFunc(declarations[:i], func(o Declaration) bool { return o.Trooper == d.Trooper }) {
			return &Refusal{Cause: OneSkillEach, Trooper: d.Trooper}
		}
		if refusal := s.checkDeclaration(d, choice); refusal != nil {
			return refusal
		}
	}
	return s.CheckTogether(declarations...)
}

// checkDeclaration says why a declaration is not a legal way to make a choice.
func (s *Situation) checkDeclaration(d Declaration, choice Choice) *Refusal {
	if barred := choice.Offer(d.Skill).Barred; barred != nil {
		return barred
	}
	provoked := slices.ContainsFunc(choice.Grounds, func(g Grounds) bool { return g.Against == d.Against })
	if !provoked && (d.Reaction() || len(choice.Grounds) > 0) {
		return &Refusal{Cause: WrongAROTarget, Trooper: d.Trooper, Figure: d.Against}
	}
	if check := s.Edition.Skill(d.Skill).Check; check != nil {
		if refusal := check(s, d); refusal != nil {
			return refusal
		}
	}
	return s.Objects(d)
}

func (p *Play) declare(d Declaration) {
	p.Order.Declarations = append(p.Order.Declarations, d)
	p.Emit(Declared{d})
	for declared := range HooksOf[OnDeclared](&p.Situation) {
		declared(p, d)
	}
	if onDeclare := p.Edition.Skill(d.Skill).OnDeclare; onDeclare != nil {
		onDeclare(p, d)
	}
}
