package engine

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/los"
	"firelane/scene"
)

// Attempt is the dice that one declaration rolls against one check.
type Attempt struct {
	Trooper TrooperID  `json:"trooper"`
	Skill   RuleID     `json:"skill"`
	Check   dice.Check `json:"check"`
	Dice    int        `json:"dice"`
	// Attack is set when successes hit a target.
	Attack *Attack `json:"attack,omitzero"`
	// Evades is set when the roll opposes every attack on the trooper.
	Evades bool `json:"evades,omitzero"`

	// Faces and Outcomes are empty before the roll, and when it cannot succeed.
	Faces    []dice.Face    `json:"faces,omitempty"`
	Outcomes []dice.Outcome `json:"outcomes,omitempty"`
}

// Attack is a shot as it was judged, with the evidence.
type Attack struct {
	Target TrooperID     `json:"target"`
	Weapon army.WeaponID `json:"weapon"`
	// From and At are the attacker and the target at the points of their routes that count.
	From scene.Figure `json:"from"`
	At   scene.Figure `json:"at"`
	// Line runs from the attacker's silhouette to the target's.
	Line  [2]mgl64.Vec3 `json:"line"`
	Cover los.Cover     `json:"cover"`
	// Distance is nil until players may measure.
	Distance *float64 `json:"distance,omitzero"`
}

// Succeeded reports whether any die stands.
func (a Attempt) Succeeded() bool { return slices.ContainsFunc(a.Outcomes, dice.Outcome.Stands) }

// Unmeasured reports whether the check still lacks its range.
func (a Attempt) Unmeasured() bool { return a.Attack != nil && a.Attack.Distance == nil }

// thrown is the number of dice to roll: none when the Success Value is below 1.
func (a Attempt) thrown() int {
	if a.Check.Value() < 1 {
		return 0
	}
	return a.Dice
}

func (a Attempt) roll() dice.Roll { return dice.Roll{Value: a.Check.Value(), Faces: a.Faces} }

func (a Attempt) hits(b Attempt) bool { return a.Attack != nil && a.Attack.Target == b.Trooper }

// opposes reports whether each of two attempts bears on the other.
func (a Attempt) opposes(b Attempt) bool {
	return a.hits(b) && (b.hits(a) || b.Evades) || a.Evades && b.hits(a)
}

// Contest is a Normal Roll, of one attempt, or a Face to Face Roll, of two. An
// attempt that faces several others takes part in a contest with each, on the same dice.
type Contest struct {
	Attempts []Attempt `json:"attempts"`
}

// pairing is a contest as places in an Order's list of attempts.
type pairing []int

func pairUp(attempts []Attempt) (pairings []pairing) {
	for i, a := range attempts {
		if !slices.ContainsFunc(attempts, a.opposes) {
			pairings = append(pairings, pairing{i})
		}
		for j := i + 1; j < len(attempts); j++ {
			if a.opposes(attempts[j]) {
				pairings = append(pairings, pairing{i, j})
			}
		}
	}
	return pairings
}

// contests pairs the attempts and gives each die that has been rolled its outcome.
func (s *Situation) contests(attempts []Attempt) (contests []Contest) {
	for _, pair := range pairUp(attempts) {
		var contest Contest
		for side, i := range pair {
			attempt, against := attempts[i], dice.Roll{}
			if len(pair) == 2 {
				against = attempts[pair[1-side]].roll()
			}
			if len(attempt.Faces) > 0 {
				attempt.Outcomes = s.Edition.Compare(attempt.roll(), against)
			}
			contest.Attempts = append(contest.Attempts, attempt)
		}
		contests = append(contests, contest)
	}
	return contests
}

// Modified is the attempt with every rule's MODs applied.
func (s *Situation) Modified(a Attempt) Attempt {
	for _, rule := range s.Edition.Rules {
		if rule.ModifyRoll != nil {
			rule.ModifyRoll(s, &a)
		}
	}
	return a
}

// attempts tests and measures declarations.
func (s *Situation) attempts(declarations []Declaration) (all []Attempt, wasted []Wasted) {
	for _, d := range declarations {
		skill := s.Edition.skill(d.Skill)
		if skill.Attempts == nil {
			continue
		}
		attempts, lost := skill.Attempts(s, d)
		for _, a := range attempts {
			all = append(all, s.Modified(a))
		}
		for i, reason := range lost {
			idle := len(attempts) == 0 && i == len(lost)-1
			wasted = append(wasted, Wasted{Trooper: d.Trooper, Skill: d.Skill, Reason: *reason, Idle: idle})
		}
	}
	return all, wasted
}

// Forecast is the rolls that the Order would come to, as far as players may
// know, if these legal declarations were its last.
func (s *Situation) Forecast(more ...Declaration) ([]Contest, []Wasted) {
	attempts, wasted := s.attempts(slices.Concat(s.Order.Declarations, more))
	return s.contests(attempts), wasted
}
