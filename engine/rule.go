package engine

import (
	"iter"
	"reflect"
	"slices"

	"firelane/engine/army"
)

// RuleID is the stable name of a rule.
type RuleID = army.RuleID

// Rule is one skill, item, state or general rule. The core calls the hooks of
// every rule of the edition, in the edition's order, and names none of them.
type Rule struct {
	ID   RuleID
	Name string
	// Summary says in a sentence what the rule does.
	Summary string
	// Section is the rulebook's chapter.
	Section string

	// Private hides the rule, on a profile, from the opponent.
	Private bool
	// State marks a condition that a trooper enters and leaves, and that the referee may set.
	State bool
	// Null marks a state that takes its trooper out of the fight.
	Null bool
	// Turncoat marks a state in which a trooper fights for the other side.
	Turncoat bool
	// WhileNull keeps a skill or an item working when its user is in a Null State.
	WhileNull bool
	// Labels class a skill or an item that is not declared, for other rules to refer to.
	Labels []Label
	// Skill is set when the rule can be declared.
	Skill *Skill
	// Weapons are lines that the rule adds to every list's chart. One with the rule's own name need not be carried.
	Weapons []army.Weapon
	// Hooks are the steps of the game at which the rule has its say.
	Hooks []Hook
}

// Has reports whether the rule, or its skill, bears a label.
func (r Rule) Has(label Label) bool {
	return slices.Contains(r.Labels, label) || r.Skill != nil && r.Skill.Has(label)
}

// Hook is a function that a rule gives for one step. Its type names the step,
// and is declared beside the code that takes that step.
type Hook interface{ hook() }

// HooksOf yields the hooks of one type, in the order of the edition's rules.
func HooksOf[H Hook](s *Situation) iter.Seq[H] {
	return func(yield func(H) bool) {
		for _, hook := range s.Edition.hooks[reflect.TypeFor[H]()] {
			if !yield(hook.(H)) {
				return
			}
		}
	}
}

// notify calls every hook of a type that takes only the Play.
func notify[H interface {
	Hook
	~func(*Play)
}](p *Play) {
	for hook := range HooksOf[H](&p.Situation) {
		hook(p)
	}
}
