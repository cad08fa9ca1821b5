package engine

import (
	"reflect"
	"slices"

	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/engine/mission"
	"firelane/engine/odds"
	"firelane/los"
	"firelane/scene"
)

// Geometry answers an edition's questions of sight, cover and distance on one board.
type Geometry interface {
	Judge(viewer, target scene.Figure) los.Verdict
	Along(mover scene.Figure, route scene.Route, watcher scene.Figure) los.Passage
}

// EditionID is the stable name of an edition.
type EditionID string

// Edition is a ruleset: its rules, and the few procedures that editions do differently.
type Edition struct {
	ID    EditionID
	Name  string
	Rules []Rule

	// Mission gives a mission the rules by which it is played.
	Mission func(layout *mission.Layout) Mission
	// Deploy puts the armies of a Quick game on the table, or says why they do not fit.
	Deploy func(p *Play) *Refusal
	// SpendOrder is the Order Expenditure Sequence, from the first skill on.
	SpendOrder func(p *Play)
	// Compare gives the outcome of each die of a roll against an opposing one, which may be empty.
	Compare func(roll, against dice.Roll) []dice.Outcome
	// Odds gives the chances of what stands of a roll, by that comparison, against all that oppose it.
	Odds func(roll odds.Roll, against ...odds.Roll) odds.Hits
	// Geometry supplies the eye region, the cover test and the distances.
	Geometry func(board los.Board) Geometry

	places map[RuleID]int
	hooks  map[reflect.Type][]Hook
	// chart is the rules' own weapons.
	chart []army.Weapon
}

// With is the edition with more rules after its own, ready to be played.
func (e Edition) With(rules ...Rule) *Edition {
	e.places, e.hooks = map[RuleID]int{}, map[reflect.Type][]Hook{}
	all := slices.Concat(e.Rules, rules)
	e.Rules, e.chart = nil, nil
	for _, rule := range all {
		if _, listed := e.places[rule.ID]; listed {
			continue
		}
		e.places[rule.ID], e.Rules = len(e.Rules), append(e.Rules, rule)
		e.chart = append(e.chart, rule.Weapons...)
		for _, hook := range rule.Hooks {
			step := reflect.TypeOf(hook)
			e.hooks[step] = append(e.hooks[step], hook)
		}
	}
	return &e
}

// Rule finds one of the edition's rules.
func (e *Edition) Rule(id RuleID) (Rule, bool) {
	if i, listed := e.places[id]; listed {
		return e.Rules[i], true
	}
	return Rule{}, false
}

// Skill is the declarable part of a rule, if it has one.
func (e *Edition) Skill(id RuleID) *Skill {
	rule, _ := e.Rule(id)
	return rule.Skill
}
