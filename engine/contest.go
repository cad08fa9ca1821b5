package engine

import (
	"slices"

	"firelane/engine/dice"
)

// Contest is one attempt, or two that bear on each other. An attempt that faces
// several others takes part in a contest with each, on the same dice.
type Contest struct {
	Attempts []Attempt `json:"attempts"`
}

// FaceToFace reports whether two rolls are compared.
func (c Contest) FaceToFace() bool {
	return len(c.Attempts) == 2 && !slices.ContainsFunc(c.Attempts, Attempt.Automatic)
}

func (a Attempt) hits(b Attempt) bool { return a.Attack != nil && a.Attack.Target == b.Trooper }

func (a Attempt) evasive() bool { return a.Evades || a.EvadesComms || a.EvadesGuided }

func (a Attempt) evades(attack *Attack) bool {
	if attack.Comms {
		return a.EvadesComms
	}
	return a.Evades || attack.Guided && a.EvadesGuided
}

// stops reports whether a's success would keep b's attack from landing.
func (a Attempt) stops(b Attempt) bool {
	switch {
	case a.evasive():
		return b.hits(a) && a.evades(b.Attack)
	case a.Attack == nil || b.Attack == nil || a.Automatic() || b.Automatic():
		return false
	case a.Attack.Target == "":
		return slices.Contains(b.Attack.Through, a.Trooper)
	}
	return a.hits(b) && b.hits(a)
}

func (a Attempt) opposes(b Attempt) bool { return a.stops(b) || b.stops(a) }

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

// contests pairs the attempts, each with any MOD that it takes against that opponent alone.
func (s *Situation) contests(attempts []Attempt) (contests []Contest) {
	for _, pair := range pairUp(attempts) {
		var contest Contest
		for side, i := range pair {
			attempt := attempts[i]
			attempt.Check.Modifiers = slices.Clip(attempt.Check.Modifiers)
			for modify := range HooksOf[ModifyOpposed](s) {
				if len(pair) == 2 {
					modify(s, &attempt, attempts[pair[1-side]])
				}
			}
			contest.Attempts = append(contest.Attempts, attempt)
		}
		contests = append(contests, contest)
	}
	return contests
}

// settle gives each die its outcome in each contest, and returns the attempts
// with the worst outcome that each of their dice had anywhere. An attack shows
// that worst outcome in all of its contests; an evasion is judged in each alone.
func (s *Situation) settle(attempts []Attempt) (contests []Contest, settled []Attempt) {
	contests, settled = s.contests(attempts), slices.Clone(attempts)
	pairings := pairUp(attempts)
	for c, pair := range pairings {
		for side, i := range pair {
			outcomes := s.outcomes(contests[c], side)
			contests[c].Attempts[side].Outcomes = outcomes
			settled[i].Outcomes = worst(settled[i].Outcomes, outcomes)
		}
	}
	for c, pair := range pairings {
		for side, i := range pair {
			if !settled[i].evasive() {
				contests[c].Attempts[side].Outcomes = settled[i].Outcomes
			}
		}
	}
	return contests, settled
}

func (s *Situation) outcomes(contest Contest, side int) []dice.Outcome {
	own, against := contest.Attempts[side], dice.Roll{}
	if len(contest.Attempts) == 2 {
		against = contest.Attempts[1-side].roll()
	}
	if !own.Automatic() {
		return s.Edition.Compare(own.roll(), against)
	}
	if slices.ContainsFunc(s.Edition.Compare(against, dice.Roll{}), dice.Outcome.Stands) {
		return []dice.Outcome{dice.Cancelled}
	}
	return []dice.Outcome{dice.Success}
}

func worst(soFar, outcomes []dice.Outcome) []dice.Outcome {
	merged := slices.Clone(outcomes)
	for i, outcome := range soFar {
		if !outcome.Stands() {
			merged[i] = outcome
		}
	}
	return merged
}
