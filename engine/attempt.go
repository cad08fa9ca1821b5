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
	// SpecialDice are thrown besides Dice, and then as many are discarded.
	SpecialDice []dice.Modifier `json:"specialDice,omitempty"`
	// Reroll is the rule, if any, that lets one die be thrown again.
	Reroll RuleID `json:"reroll,omitzero"`
	// Attack is set when a weapon is used.
	Attack *Attack `json:"attack,omitzero"`
	// Evades is set when the roll opposes every attack on the trooper but Comms Attacks.
	// EvadesComms and EvadesGuided oppose those kinds alone.
	Evades       bool `json:"evades,omitzero"`
	EvadesComms  bool `json:"evadesComms,omitzero"`
	EvadesGuided bool `json:"evadesGuided,omitzero"`

	// Faces and Outcomes are empty before the roll, and when it cannot succeed.
	Faces    []dice.Face    `json:"faces,omitempty"`
	Outcomes []dice.Outcome `json:"outcomes,omitempty"`
	// Discarded are the faces given up for Special Dice, and Rerolled the one that was thrown again.
	Discarded []dice.Face `json:"discarded,omitempty"`
	Rerolled  dice.Face   `json:"rerolled,omitzero"`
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
	// Comms is set for a Comms Attack, and Relay is the Repeater, if any, that carries it.
	Comms bool      `json:"comms,omitzero"`
	Relay TrooperID `json:"relay,omitzero"`
	// Guided is set for a shot that homes on its target's signal.
	Guided bool `json:"guided,omitzero"`
	// Aid is set for a shot that helps the ally whom it hits.
	Aid bool `json:"aid,omitzero"`
	// Aimed is set when the roll depends on LoF, and so on what the sight line meets.
	Aimed bool      `json:"aimed,omitzero"`
	Cover los.Cover `json:"cover,omitzero"`
	// Shelter is the rule of any protection that takes the place of Cover.
	Shelter    RuleID           `json:"shelter,omitzero"`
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

// Special is the number of Special Dice.
func (a Attempt) Special() (n int) {
	for _, mod := range a.SpecialDice {
		n += mod.Value
	}
	return n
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
	a.Dice = min(a.Dice, dice.BurstCap)
	return a
}

// attempts tests and measures the Order's declarations.
func (s *Situation) attempts() (all []Attempt, wasted []Wasted) {
	for _, d := range s.Order.Declarations {
		skill := s.Edition.Skill(d.Skill)
		if skill.Attempts == nil {
			continue
		}
		attempts, lost := s.tested(d)
		favoured := s.favouredShare(d, attempts)
		for i, a := range attempts {
			if a.Secondary() {
				main := all[len(all)-1]
				a.Check, a.Dice, a.BurstMODs, a.SpecialDice, a.Reroll = main.Check, main.Dice, main.BurstMODs, main.SpecialDice, main.Reroll
			} else if a = s.Modified(a); i != favoured {
				a.SpecialDice, a.Reroll = nil, ""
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

// tested is a declaration's attempts, less any share of its Burst that a rule objects to by now.
func (s *Situation) tested(d Declaration) (attempts []Attempt, lost []*Refusal) {
	if refusal := s.unprovoked(d); refusal != nil {
		return nil, []*Refusal{refusal}
	}
	standing := d
	standing.Shots = slices.DeleteFunc(slices.Clone(d.Shots), func(shot Shot) bool {
		alone := d
		alone.Shots = []Shot{shot}
		refusal := s.Objects(alone)
		if refusal != nil {
			lost = append(lost, refusal)
		}
		return refusal != nil
	})
	if len(lost) > 0 && len(standing.Shots) == 0 {
		return nil, lost
	}
	attempts, more := s.Edition.Skill(d.Skill).Attempts(s, standing)
	return attempts, append(lost, more...)
}

// SpecialShot is the share of the Burst that takes any Special Dice and reroll.
func (d Declaration) SpecialShot() int {
	return max(0, slices.IndexFunc(d.Shots, func(shot Shot) bool { return shot.Special }))
}

// favouredShare finds the attempt of a declaration's SpecialShot. It is -1 if that shot is lost.
func (s *Situation) favouredShare(d Declaration, attempts []Attempt) int {
	if len(d.Shots) < 2 {
		return 0
	}
	target, _ := s.Figure(d.Shots[d.SpecialShot()].Target)
	return slices.IndexFunc(attempts, func(a Attempt) bool { return !a.Secondary() && a.Attack.Target == target.Trooper })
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
