package engine

import (
	"slices"

	"firelane/engine/dice"
)

// The options of a player whose dice are on the table. The Number of the first two is a face.
const (
	DiscardDie OptionID = "discard-die"
	RerollDie  OptionID = "reroll-die"
	KeepDice   OptionID = "keep-dice"
)

// throw is attempts that are being rolled together.
type throw struct {
	*Play
	attempts []Attempt
}

// sharing is the end of the run of attempts that use the dice of attempt i: its own, and a template's secondary ones.
func (t throw) sharing(i int) (end int) {
	for end = i + 1; end < len(t.attempts) && t.attempts[end].Secondary(); {
		end++
	}
	return end
}

// uses lists attempt i as it is in each contest in which its dice count.
func (t throw) uses(contests []Contest, i int) (uses []Attempt) {
	for c, pair := range pairUp(t.attempts) {
		for side, j := range pair {
			if j >= i && j < t.sharing(i) {
				uses = append(uses, contests[c].Attempts[side])
			}
		}
	}
	return uses
}

func (t throw) change(i int, change func(*Attempt)) {
	for j := i; j < t.sharing(i); j++ {
		change(&t.attempts[j])
	}
}

// cast rolls every attempt that could succeed in any of its contests.
func (t throw) cast() {
	question := RollDice{Contests: t.contests(t.attempts)}
	var rolling []int
	for i, a := range t.attempts {
		uses := t.uses(question.Contests, i)
		if !a.Automatic() && !a.Secondary() && slices.ContainsFunc(uses, func(a Attempt) bool { return a.Check.Value() >= 1 }) {
			hand := Hand{uses[0], a.Dice + a.Special()}
			rolling, question.Hands, question.Count = append(rolling, i), append(question.Hands, hand), question.Count+hand.Count
		}
	}
	faces := t.roll(question)
	for h, i := range rolling {
		n := question.Hands[h].Count
		t.change(i, func(a *Attempt) { a.Faces = faces[:n:n] })
		faces = faces[n:]
	}
}

// activeFirst lists the attempts that have dice of their own.
func (t throw) activeFirst() (places []int) {
	for _, player := range []Player{t.Turn.Active, t.Turn.Active.Opponent()} {
		for i, a := range t.attempts {
			if len(a.Faces) > 0 && !a.Secondary() && t.Trooper(a.Trooper).Controller == player {
				places = append(places, i)
			}
		}
	}
	return places
}

// reroll throws a failed die again unasked, since that can lose nothing, and otherwise offers a cancelled one.
func (t throw) reroll(i int) {
	a := t.attempts[i]
	if a.Reroll == "" {
		return
	}
	contests, _ := t.settle(t.attempts)
	uses := t.uses(contests, i)
	var failed, cancelled []dice.Face
	for die, face := range a.Faces {
		if !slices.ContainsFunc(uses, func(a Attempt) bool { return a.Outcomes[die] != dice.Failure }) {
			failed = append(failed, face)
		} else if slices.ContainsFunc(uses, func(a Attempt) bool { return !a.Outcomes[die].Stands() }) {
			cancelled = append(cancelled, face)
		}
	}
	if len(failed)+len(cancelled) == 0 {
		return
	}
	t.Emit(Thrown{contests})
	options := append(faceOptions(RerollDie, cancelled), Option{ID: KeepDice})
	if len(failed) > 0 {
		options = faceOptions(RerollDie, failed[:1])
	}
	chosen := t.offer(a, a.Reroll, options)
	if chosen.ID == KeepDice {
		return
	}
	old, faces := dice.Face(chosen.Number), slices.Clone(a.Faces)
	uses[0].Rerolled = old
	faces[slices.Index(faces, old)] = t.roll(RollDice{Count: 1, Hands: []Hand{{uses[0], 1}}})[0]
	t.change(i, func(a *Attempt) { a.Faces, a.Rerolled = faces, old })
}

// discard gives up a die for each Special Die. It asks only if no die is the worst in all of its contests.
func (t throw) discard(i int) {
	for range t.attempts[i].Special() {
		a := t.attempts[i]
		contests, _ := t.settle(t.attempts)
		options := faceOptions(DiscardDie, t.worstDice(a.Faces, t.uses(contests, i)))
		if len(options) > 1 {
			t.Emit(Thrown{contests})
		}
		face := dice.Face(t.offer(a, a.SpecialDice[0].Source, options).Number)
		die := slices.Index(a.Faces, face)
		kept, discarded := slices.Concat(a.Faces[:die], a.Faces[die+1:]), append(slices.Clip(a.Discarded), face)
		t.change(i, func(a *Attempt) { a.Faces, a.Discarded = kept, discarded })
	}
}

// worstDice lists the dice than which no other is plainly worse, and only one of any that are as bad as each other.
func (t throw) worstDice(faces []dice.Face, uses []Attempt) (worst []dice.Face) {
	beats := func(a, b dice.Face) bool {
		return slices.ContainsFunc(uses, func(use Attempt) bool {
			own, other := use.roll(), use.roll()
			own.Faces, other.Faces = []dice.Face{a}, []dice.Face{b}
			return t.Edition.Compare(own, other)[0].Stands()
		})
	}
	for _, face := range faces {
		if !slices.ContainsFunc(worst, func(other dice.Face) bool { return !beats(other, face) }) {
			worst = append(slices.DeleteFunc(worst, func(other dice.Face) bool { return !beats(face, other) }), face)
		}
	}
	return worst
}

func faceOptions(id OptionID, faces []dice.Face) (options []Option) {
	for _, face := range slices.Compact(slices.Sorted(slices.Values(faces))) {
		options = append(options, Option{ID: id, Number: int(face)})
	}
	return options
}

func (t throw) offer(a Attempt, rule RuleID, options []Option) Option {
	return t.Choose(t.Trooper(a.Trooper).Controller, ChooseOption{Rule: rule, Trooper: a.Trooper, Options: options})
}
