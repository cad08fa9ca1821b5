package engine

import (
	"slices"

	"firelane/scene"
)

// Length is how much of an Order a skill takes.
type Length string

// The lengths of skill.
const (
	BasicShort Length = "basic-short"
	Short      Length = "short"
	Long       Length = "long"
)

// Label is a class of skills that other rules refer to.
type Label string

// The labels.
const (
	// CommsLabel is on Comms Equipment, which Isolation disables.
	CommsLabel Label = "comms"
	// CommsAttackLabel is on a skill that a Reset opposes. Isolation disables it too.
	CommsAttackLabel Label = "comms-attack"
	// NFBLabel is Negative Feedback: a trooper uses one such rule at a time.
	NFBLabel      Label = "nfb"
	AttackLabel   Label = "attack"
	MovementLabel Label = "movement"
	// CloseCombatLabel marks a skill that an Engaged trooper may declare.
	CloseCombatLabel Label = "close-combat"
)

// Skill is the part of a rule that a trooper can declare. Every hook is optional.
type Skill struct {
	// Length is empty for a skill that is only ever an ARO.
	Length Length
	// Reaction allows the skill as an ARO.
	Reaction bool
	Labels   []Label
	// Delays makes it an ARO that only keeps the trooper's chance to react, should its target be Exposed.
	Delays bool
	// As is the Common Skill of which this is a special form, if it is one.
	As RuleID

	// Offered reports whether a trooper has the skill at all.
	Offered func(s *Situation, trooper TrooperID) bool
	// Futile says why Open Information already shows that the skill would come to nothing.
	Futile func(s *Situation, trooper TrooperID) *Refusal
	// Check refuses a declaration whose details are incomplete or illegal.
	Check func(s *Situation, d Declaration) *Refusal
	// Drafts lists sensible ways to declare a skill that has details, the likely
	// one first. against is the figure that an ARO would answer. Unless the skill
	// has a Futile of its own, it is futile while it has no draft.
	Drafts func(s *Situation, trooper TrooperID, against scene.FigureID) []Declaration
	// Allies lists the troopers, any number of whom a declaration may name.
	Allies func(s *Situation, trooper TrooperID) []TrooperID
	// OnDeclare runs as soon as the skill is declared.
	OnDeclare func(p *Play, d Declaration)
	// Threatens lists the figures that get an ARO for being in the skill's way, whatever they can see.
	Threatens func(s *Situation, d Declaration) []scene.FigureID
	// Attempts tests the requirements and measures, at Resolution. It returns the
	// rolls to make, and why any part of the declaration is lost.
	Attempts func(s *Situation, d Declaration) ([]Attempt, []*Refusal)
	// OnRolled runs in the Effects step for each attempt, whose dice stand only if they stood in every contest.
	OnRolled func(p *Play, a Attempt)
}

// CountsAs is the skill of which one is a special form, or else itself.
func (e *Edition) CountsAs(id RuleID) RuleID {
	if skill := e.Skill(id); skill != nil && skill.As != "" {
		return skill.As
	}
	return id
}

// Has reports whether the skill bears a label.
func (s *Skill) Has(label Label) bool { return slices.Contains(s.Labels, label) }

// Drafts lists sensible ways for a trooper to declare a skill, the likely one first.
func (s *Situation) Drafts(trooper TrooperID, skill RuleID, against scene.FigureID) []Declaration {
	if drafts := s.Edition.Skill(skill).Drafts; drafts != nil {
		return slices.DeleteFunc(drafts(s, trooper, against), func(d Declaration) bool { return s.Objects(d) != nil })
	}
	return []Declaration{{Trooper: trooper, Skill: skill, Against: against}}
}
