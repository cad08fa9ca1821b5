package engine

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/los"
	"firelane/scene"
)

// The hooks of a roll.
type (
	// ModifyRoll adds to the check or the dice of any attempt.
	ModifyRoll func(s *Situation, a *Attempt)
	// ModifyOpposed adds to an attempt's check for one contest only.
	ModifyOpposed func(s *Situation, a *Attempt, against Attempt)
	// ModifyBurst changes the Burst that a trooper shares out when it declares an attack.
	ModifyBurst func(s *Situation, trooper TrooperID, skill RuleID, weapon army.Weapon, burst *int)
)

func (ModifyRoll) hook()    {}
func (ModifyOpposed) hook() {}
func (ModifyBurst) hook()   {}

// Attempt is the dice that one declaration rolls against one check.
type Attempt struct {
	Trooper TrooperID  `json:"trooper"`
	Skill   RuleID     `json:"skill"`
	Check   dice.Check `json:"check"`
	// Dice is zero for an attack that hits without a roll.
	Dice int `json:"dice"`
	// BurstMODs have already been applied to Dice.
	BurstMODs []dice.Modifier `json:"burstMods,omitempty"`
	// Attack is set when a weapon is used.
	Attack *Attack `json:"attack,omitzero"`
	// Evades is set when the roll opposes every attack on the trooper.
	Evades bool `json:"evades,omitzero"`

	// Faces and Outcomes are empty before the roll, and when it cannot succeed.
	Faces    []dice.Face    `json:"faces,omitempty"`
	Outcomes []dice.Outcome `json:"outcomes,omitempty"`
}

// Attack is a shot as it was judged, with the evidence.
type Attack struct {
	// Target is empty when the weapon is aimed at a spot and harms nobody.
	Target TrooperID     `json:"target,omitzero"`
	Weapon army.WeaponID `json:"weapon"`
	// From and At are the attacker and the target at the points of their routes that count.
	From scene.Figure `json:"from"`
	At   scene.Figure `json:"at,omitzero"`
	// Line runs from the attacker's silhouette to what it aims at.
	Line [2]mgl64.Vec3 `json:"line"`

	// Melee is set for a blow in close combat.
	Melee bool `json:"melee,omitzero"`
	// Aimed is set when the roll depends on LoF, and so on what the sight line meets.
	Aimed      bool             `json:"aimed,omitzero"`
	Cover      los.Cover        `json:"cover,omitzero"`
	Visibility scene.Visibility `json:"visibility,omitzero"`
	Saturated  bool             `json:"saturated,omitzero"`
	// Through lists the troopers whose smoke, declared in this Order, the sight line cannot avoid.
	Through []TrooperID `json:"through,omitempty"`

	// Ranged is set when the roll depends on Distance, which is nil until players may measure.
	Ranged   bool     `json:"ranged,omitzero"`
	Distance *float64 `json:"distance,omitzero"`

	Template *los.Template `json:"template,omitzero"`
	// Secondary is set for a trooper that a template catches besides its Main
	// Target. The attempt follows that target's, and has the same check and dice.
	Secondary bool `json:"secondary,omitzero"`
}

// Succeeded reports whether any die stands.
func (a Attempt) Succeeded() bool { return slices.ContainsFunc(a.Outcomes, dice.Outcome.Stands) }

// Automatic reports whether the attempt needs no roll.
func (a Attempt) Automatic() bool { return a.Dice == 0 }

// Secondary reports whether the attempt is a template's against someone other than its Main Target.
func (a Attempt) Secondary() bool { return a.Attack != nil && a.Attack.Secondary }

// Unmeasured reports whether the check still lacks its range.
func (a Attempt) Unmeasured() bool {
	return a.Attack != nil && a.Attack.Ranged && a.Attack.Distance == nil
}

// thrown is the number of new dice to roll: none when the Success Value is below 1.
func (a Attempt) thrown() int {
	if a.Check.Value() < 1 || a.Secondary() {
		return 0
	}
	return a.Dice
}

func (a Attempt) roll() dice.Roll {
	return dice.Roll{Value: a.Check.Value(), Faces: a.Faces, NoCriticals: a.Secondary()}
}

// Modified is the attempt with every rule's MODs applied.
func (s *Situation) Modified(a Attempt) Attempt {
	for modify := range HooksOf[ModifyRoll](s) {
		if !a.Automatic() {
			modify(s, &a)
		}
	}
	return a
}

// attempts tests and measures the Order's declarations.
func (s *Situation) attempts() (all []Attempt, wasted []Wasted) {
	for _, d := range s.Order.Declarations {
		skill := s.Edition.Skill(d.Skill)
		if skill.Attempts == nil {
			continue
		}
		attempts, lost := skill.Attempts(s, d)
		for _, a := range attempts {
			if a.Secondary() {
				main := all[len(all)-1]
				a.Check, a.Dice, a.BurstMODs = main.Check, main.Dice, main.BurstMODs
			} else {
				a = s.Modified(a)
			}
			all = append(all, a)
		}
		for i, reason := range lost {
			idle := len(attempts) == 0 && i == len(lost)-1
			wasted = append(wasted, Wasted{Trooper: d.Trooper, Skill: d.Skill, Reason: *reason, Idle: idle})
		}
	}
	return all, wasted
}

// Supposing is the situation with legal declarations added that have not been made yet.
func (s *Situation) Supposing(drafts ...Declaration) *Situation {
	trial, order := *s, *s.Order
	order.Declarations, order.drafts = slices.Concat(order.Declarations, drafts), order.drafts+len(drafts)
	trial.Order = &order
	return &trial
}

// Forecast is the rolls that the Order would come to, as far as players may
// know, if these legal declarations were its last.
func (s *Situation) Forecast(drafts ...Declaration) ([]Contest, []Wasted) {
	trial := s.Supposing(drafts...)
	attempts, wasted := trial.attempts()
	return trial.contests(attempts), wasted
}
