package engine

import (
	"slices"

	"firelane/engine/dice"
)

// RollDice takes Dice. It shows the contests or the saves that the dice are for.
type RollDice struct {
	Count    int
	Contests []Contest
	// Hands says whose the dice of the contests are, in the order in which they are answered.
	Hands []Hand
	Saves []Save
	// Chart is set for a die that belongs to no attempt.
	Chart *Charted
}

// Hand is the dice that are due for an attempt. If that has faces already, they are for a reroll.
type Hand struct {
	Attempt Attempt
	Count   int
}

func (RollDice) question() {}

// Dice is chance's answer: the faces, in the order in which the prompt lists its rolls.
type Dice struct {
	Faces []dice.Face `json:"faces"`
	// Typed is set for real dice, whose faces a player gave.
	Typed bool `json:"typed,omitzero"`
}

var rollAnswers = []Answer{Dice{}}

func (Dice) answerName() string { return "dice" }

// Rolled is a Normal or a Face to Face Roll.
type Rolled struct {
	Contest
}

// Thrown is dice on the table, of which some may yet be rerolled or discarded.
type Thrown struct {
	Contests []Contest `json:"contests"`
}

// DiceTyped is the faces of the next roll coming from the players.
type DiceTyped struct {
	Faces []dice.Face `json:"faces"`
}

var rollEvents = []Event{Rolled{}, Thrown{}, DiceTyped{}}

func (Rolled) eventName() string    { return "rolled" }
func (Thrown) eventName() string    { return "thrown" }
func (DiceTyped) eventName() string { return "dice-typed" }

func (Rolled) tells(Setup) bool { return true }
func (Thrown) tells(Setup) bool { return true }

// roll asks chance for the dice of a question. With none to roll, nobody is asked.
func (p *Play) roll(question RollDice) []dice.Face {
	if question.Count == 0 {
		return nil
	}
	answer := ask(p, Prompt{Player: p.Turn.Active, Question: question}, func(a Dice) *Refusal {
		if len(a.Faces) != question.Count || slices.ContainsFunc(a.Faces, func(f dice.Face) bool { return !f.Valid() }) {
			return &Refusal{Cause: WrongDice, Allowed: float64(question.Count)}
		}
		return nil
	})
	if answer.Typed {
		p.Emit(DiceTyped{answer.Faces})
	}
	return answer.Faces
}

// Throw rolls attempts together, each against those that oppose it, and returns
// them with the dice that stood in every one of their contests. It needs no
// Order, and adds only the MODs that come of being opposed: see Modified.
func (p *Play) Throw(attempts ...Attempt) []Attempt {
	t := throw{p, slices.Clone(attempts)}
	t.cast()
	for _, i := range t.activeFirst() {
		t.reroll(i)
	}
	for _, i := range t.activeFirst() {
		t.discard(i)
	}
	contests, settled := p.settle(t.attempts)
	for _, contest := range contests {
		p.Emit(Rolled{contest})
	}
	return settled
}
