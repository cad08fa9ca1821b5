package rules

import (
	"cmp"
	"slices"

	"firelane/engine"
	"firelane/los"
	"firelane/scene"
)

// The names of the skills by which troopers warn each other.
const (
	AlertID   engine.RuleID = "alert"
	LookOutID engine.RuleID = "look-out"
)

// Alert lets bystanders turn when an Order ends.
var Alert = engine.Rule{
	ID: AlertID, Name: "Alert!", Section: "Common Skills",
	Summary: "A trooper who has not acted may turn on the spot when it, or an ally within its ZoC, has been attacked.",
	Hooks: []engine.Hook{
		engine.OnConclusion(func(p *engine.Play) {
			for _, player := range p.ActiveFirst() {
				p.TurnOnTheSpot(player, engine.ChooseFacings{Rule: AlertID, Likely: alerted(&p.Situation, player)})
			}
		}),
	},
}

// alerted lists a player's troopers who may turn, unless each already faces every attacker that alarmed it.
func alerted(s *engine.Situation, player engine.Player) (facings []engine.Facing) {
	gains := false
	for _, own := range s.FiguresOf(player) {
		occupied := s.Trooper(own.Trooper).Marked(HoldingOnID) || len(foes(s, s.Figures, own)) > 0
		if own.Marker || !able(s, own.Trooper) || acted(s, own.Trooper) || occupied {
			continue
		}
		attackers, alarmed := alarming(s, own)
		facing := engine.Facing{Trooper: own.Trooper, Towards: own.Facing}
		if behind := slices.DeleteFunc(attackers, func(f engine.Figure) bool { return los.InArc(s.Looking(own, ""), f.Figure) }); len(behind) > 0 {
			facing.Towards, gains = towardsNearest(own.Pose, behind), true
		}
		if alarmed {
			facings = append(facings, facing)
		}
	}
	if !gains {
		return nil
	}
	return facings
}

// alarming reports whether a figure or an ally near it was attacked, and lists the attackers who are still fighting.
func alarming(s *engine.Situation, own engine.Figure) (attackers []engine.Figure, alarmed bool) {
	for _, a := range s.Order.Attempts {
		if a.Attack == nil || a.Attack.Target == "" || s.Trooper(a.Trooper).Controller == s.Side(own) {
			continue
		}
		target, stays := s.FigureOf(a.Attack.Target)
		if los.InZoC(own.Figure, a.Attack.At) || stays && los.InZoC(own.Figure, target.Figure) {
			alarmed = true
			if attacker, _ := s.FigureOf(a.Trooper); dangerous(s, a.Trooper) {
				attackers = append(attackers, attacker)
			}
		}
	}
	return attackers, alarmed
}

// acted reports whether a trooper has been activated by this Order, or has had an ARO to it.
func acted(s *engine.Situation, trooper engine.TrooperID) bool {
	return s.Order.Activates(trooper) || declaredAny(s, trooper) || warned(s, trooper)
}

func declaredAny(s *engine.Situation, trooper engine.TrooperID) bool {
	return slices.ContainsFunc(s.Order.Declarations, func(d engine.Declaration) bool { return d.Trooper == trooper })
}

// towardsNearest is the facing from a pose to the nearest of some figures. With none it is the pose's own.
func towardsNearest(from scene.Pose, figures []engine.Figure) scene.Degrees {
	if len(figures) == 0 {
		return from.Facing
	}
	nearest := slices.MinFunc(figures, func(a, b engine.Figure) int { return cmp.Compare(a.At.Sub(from.At).Len(), b.At.Sub(from.At).Len()) })
	return scene.Heading(nearest.At.Sub(from.At).Vec2())
}

// LookOut gives allies a Dodge that only turns them.
var LookOut = engine.Rule{
	ID: LookOutID, Name: "Look Out!", Section: "Common Skills",
	Summary: "An ARO with LoF: any allies with no ARO of their own Dodge at -3 and, if they succeed, may turn on the spot.",
	Skill: &engine.Skill{
		Reaction: true, Futile: nobodyToWarn, Check: checkWarning, Drafts: draftWarning, Allies: unwarned, Attempts: heedWarning,
		OnDeclare: func(p *engine.Play, d engine.Declaration) { p.Order.Asked = append(p.Order.Asked, d.Allies...) },
	},
	Hooks: []engine.Hook{engine.OnConclusion(turnTheWarned)},
}

// unwarned lists the allies whom a trooper could warn. A Marker is not among them, since it makes no roll.
func unwarned(s *engine.Situation, trooper engine.TrooperID) (allies []engine.TrooperID) {
	dodge, _ := s.Edition.Rule(DodgeID)
	for _, ally := range s.Fighters(s.Trooper(trooper).Controller) {
		if ally.ID != trooper && !masked(s, ally.ID) && !acted(s, ally.ID) && s.Bars(ally.ID, dodge) == nil {
			allies = append(allies, ally.ID)
		}
	}
	return allies
}

// warned reports whether a trooper's only ARO is the Dodge that Look Out! gives it.
func warned(s *engine.Situation, trooper engine.TrooperID) bool {
	return !declaredAny(s, trooper) && warner(s, trooper) != ""
}

// warner is the first trooper to have named another in a Look Out!, if any has.
func warner(s *engine.Situation, trooper engine.TrooperID) engine.TrooperID {
	for _, d := range s.Order.Declarations {
		if d.Skill == LookOutID && slices.Contains(d.Allies, trooper) {
			return d.Trooper
		}
	}
	return ""
}

func nobodyToWarn(s *engine.Situation, trooper engine.TrooperID) *engine.Refusal {
	switch {
	case len(inSight(s, trooper)) == 0:
		return &engine.Refusal{Cause: engine.NoLoF, Trooper: trooper}
	case len(unwarned(s, trooper)) == 0:
		return &engine.Refusal{Cause: engine.NothingToActOn, Trooper: trooper, Rule: LookOutID}
	}
	return nil
}

func checkWarning(s *engine.Situation, d engine.Declaration) *engine.Refusal {
	if !seesActive(s, d) {
		return &engine.Refusal{Cause: engine.NoLoF, Trooper: d.Trooper, Figure: d.Against}
	}
	allies := unwarned(s, d.Trooper)
	for i, ally := range d.Allies {
		if !slices.Contains(allies, ally) || slices.Contains(d.Allies[:i], ally) {
			return &engine.Refusal{Cause: engine.NotAChoice, Trooper: ally}
		}
	}
	return nil
}

// draftWarning names the allies who are looking the other way.
func draftWarning(s *engine.Situation, trooper engine.TrooperID, against scene.FigureID) []engine.Declaration {
	active, _ := s.Figure(against)
	unaware := slices.DeleteFunc(unwarned(s, trooper), func(id engine.TrooperID) bool {
		ally, _ := s.FigureOf(id)
		return los.InArc(s.Looking(ally, ""), active.Figure)
	})
	return []engine.Declaration{{Trooper: trooper, Skill: LookOutID, Against: against, Allies: unaware}}
}

func heedWarning(s *engine.Situation, d engine.Declaration) (attempts []engine.Attempt, _ []*engine.Refusal) {
	for _, ally := range d.Allies {
		if warned(s, ally) && warner(s, ally) == d.Trooper {
			attempt := dodging(s, ally)
			attempt.Check.Modify(LookOutID, -3)
			attempts = append(attempts, attempt)
		}
	}
	return attempts, nil
}

func turnTheWarned(p *engine.Play) {
	question := engine.ChooseFacings{Rule: LookOutID}
	active := slices.DeleteFunc(slices.Clone(p.Figures), func(f engine.Figure) bool { return !p.Order.Activates(f.Trooper) })
	for _, a := range p.Order.Attempts {
		if !warned(&p.Situation, a.Trooper) {
			continue
		}
		p.Recover(a.Trooper, SuppressiveFireID)
		if own, _ := p.FigureOf(a.Trooper); a.Succeeded() && able(&p.Situation, a.Trooper) {
			question.Likely = append(question.Likely, engine.Facing{Trooper: a.Trooper, Towards: towardsNearest(own.Pose, active)})
		}
	}
	p.TurnOnTheSpot(p.Turn.Active.Opponent(), question)
}
