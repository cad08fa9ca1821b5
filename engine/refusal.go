package engine

import (
	"firelane/los"
	"firelane/scene"
	"firelane/scene/walk"
)

// Cause is the kind of a Refusal.
type Cause string

// Why an answer is refused, or a declared skill comes to nothing.
const (
	OutOfSequence  Cause = "out-of-sequence"
	GameIsOver     Cause = "game-is-over"
	NoRoomToDeploy Cause = "no-room-to-deploy"
	WrongDice      Cause = "wrong-dice"

	NotAChoice     Cause = "not-a-choice"
	NotYourTrooper Cause = "not-your-trooper"
	CannotAct      Cause = "cannot-act"
	NoSuchOrder    Cause = "no-such-order"
	OneTrooper     Cause = "one-trooper"

	OneSkillEach   Cause = "one-skill-each"
	NotASkill      Cause = "not-a-skill"
	NotFirstSkill  Cause = "not-first-skill"
	NotSecondSkill Cause = "not-second-skill"
	NotAReaction   Cause = "not-a-reaction"
	// Forbidden is a skill or an Order that Rule, usually a state, denies the trooper.
	Forbidden      Cause = "forbidden"
	MayNotReact    Cause = "may-not-react"
	WrongAROTarget Cause = "wrong-aro-target"

	TooFar        Cause = "too-far"
	Obstructed    Cause = "obstructed"
	StanceMidway  Cause = "stance-midway"
	CannotLieDown Cause = "cannot-lie-down"
	BadRoute      Cause = "bad-route"

	NoSuchWeapon Cause = "no-such-weapon"
	WrongBurst   Cause = "wrong-burst"
	NotAnEnemy   Cause = "not-an-enemy"
	OffRoute     Cause = "off-route"
	NoLoF        Cause = "no-lof"
	OutOfRange   Cause = "out-of-range"

	BadTemplate      Cause = "bad-template"
	NotOnASurface    Cause = "not-on-a-surface"
	MainTargetMissed Cause = "main-target-missed"
	AllyInTemplate   Cause = "ally-in-template"
	NoLoFToSpot      Cause = "no-lof-to-spot"
	NoTrajectory     Cause = "no-trajectory"
	NotObscured      Cause = "not-obscured"
	AlreadyFailed    Cause = "already-failed"
)

// Refusal is a reason as data. Its Cause says which of the other fields are set.
type Refusal struct {
	Cause    Cause          `json:"cause"`
	Audience Audience       `json:"audience,omitzero"`
	Trooper  TrooperID      `json:"trooper,omitzero"`
	Figure   scene.FigureID `json:"figure,omitzero"`
	Rule     RuleID         `json:"rule,omitzero"`
	Order    OrderKind      `json:"order,omitzero"`
	// Given and Allowed are dice or millimetres.
	Given   float64 `json:"given,omitzero"`
	Allowed float64 `json:"allowed,omitzero"`

	// Template is one that came to nothing, and Shields what kept it from its Main Target.
	Template *los.Template   `json:"template,omitzero"`
	Shields  []scene.PieceID `json:"shields,omitempty"`

	// Waiting is the question that an answer out of sequence did not answer.
	Waiting     Question          `json:"-"`
	Obstruction *walk.Obstruction `json:"-"`
}

func (r *Refusal) Error() string { return "refused: " + string(r.Cause) }
