package engine

import (
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/los"
	"firelane/scene"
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
	// Null marks a state that takes its trooper out of the fight.
	Null bool
	// Skill is set when the rule can be declared.
	Skill *Skill

	OnGameStart func(p *Play)
	OnTurnStart func(p *Play)
	OnTurnEnd   func(p *Play)
	// OnActivation runs when the Order's token has been spent.
	OnActivation func(p *Play)
	// ModifyRoll adds to the check of any attempt that a skill makes.
	ModifyRoll func(s *Situation, a *Attempt)
	// ModifyOpposed adds to an attempt's check for one contest only.
	ModifyOpposed func(s *Situation, a *Attempt, against Attempt)
	// ModifyVisibility changes how thick a zone is to one trooper looking at another, who may be nobody.
	ModifyVisibility func(s *Situation, viewer, target TrooperID, zone *scene.Zone, visibility *scene.Visibility)
	// ModifySave adds to the Saving Roll against an attack.
	ModifySave func(s *Situation, attack Attempt, save *dice.Check)
	OnWounded  func(p *Play, trooper TrooperID)
}

// Length is how much of an Order a skill takes.
type Length string

// The lengths of skill.
const (
	BasicShort Length = "basic-short"
	Short      Length = "short"
	Long       Length = "long"
)

// Skill is the part of a rule that a trooper can declare. Every hook is optional.
type Skill struct {
	Length Length
	// Reaction allows the skill as an ARO.
	Reaction bool

	// Offered reports whether a trooper has the skill at all.
	Offered func(s *Situation, trooper TrooperID) bool
	// Futile says why Open Information already shows that the skill would come to nothing.
	Futile func(s *Situation, trooper TrooperID) *Refusal
	// Check refuses a declaration whose details are incomplete or illegal.
	Check func(s *Situation, d Declaration) *Refusal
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

// Geometry answers an edition's questions of sight, cover and distance on one board.
type Geometry interface {
	Judge(viewer, target scene.Figure) los.Verdict
	Along(mover scene.Figure, route scene.Route, watcher scene.Figure) los.Passage
}

// EditionID is the stable name of an edition.
type EditionID string

// Edition is a ruleset: its rules, and the few procedures that editions do differently.
type Edition struct {
	ID       EditionID
	Name     string
	Rules    []Rule
	Missions []Mission

	// SpendOrder is the Order Expenditure Sequence, from the first skill on.
	SpendOrder func(p *Play)
	// Compare gives the outcome of each die of a roll against an opposing one, which may be empty.
	Compare func(roll, against dice.Roll) []dice.Outcome
	// Geometry supplies the eye region, the cover test and the distances.
	Geometry func(board los.Board) Geometry
}

// Rule finds one of the edition's rules.
func (e *Edition) Rule(id RuleID) (Rule, bool) {
	return find(e.Rules, func(r Rule) bool { return r.ID == id })
}

// Mission finds one of the edition's missions.
func (e *Edition) Mission(id MissionID) (Mission, bool) {
	return find(e.Missions, func(m Mission) bool { return m.ID == id })
}

func (e *Edition) skill(id RuleID) *Skill {
	rule, _ := e.Rule(id)
	return rule.Skill
}

// MissionID is the stable name of a mission.
type MissionID string

// Mission is how a game starts, how long it lasts and who wins it.
type Mission struct {
	ID     MissionID
	Name   string
	Rounds int
	// Zone is a player's Deployment Zone.
	Zone func(table *scene.Table, player Player) scene.Box
	// Deploy puts the armies on the table, or says why they do not fit.
	Deploy func(p *Play) *Refusal
	// Decided reports whether the game ends before its last round.
	Decided func(s *Situation) bool
	Score   func(s *Situation, player Player) int
}
