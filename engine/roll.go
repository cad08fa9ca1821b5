package engine

import (
	"slices"

	"firelane/engine/dice"
)

// RollDice takes Dice. It shows the contests or the saves that the dice are for.
type RollDice struct {
	Count    int
	Contests []Contest
	Saves    []Save
}

func (RollDice) question() {}

// Dice is chance's answer: the faces, in the order in which the prompt lists its rolls.
type Dice struct {
	Faces []dice.Face `json:"faces"`
}

var rollAnswers = []Answer{Dice{}}

func (Dice) answerName() string { return "dice" }

// Rolled is a Normal or a Face to Face Roll.
type Rolled struct {
	Contest
}

var rollEvents = []Event{Rolled{}}

func (Rolled) eventName() string { return "rolled" }

func (Rolled) tells(Setup) bool { return true }

// roll asks chance for the dice of a question. With none to roll, nobody is asked.
func (p *Play) roll(question RollDice) []dice.Face {
	if question.Count == 0 {
		return nil
	}
	return ask(p, Prompt{Player: p.Turn.Active, Question: question}, func(a Dice) *Refusal {
		if len(a.Faces) != question.Count || slices.ContainsFunc(a.Faces, func(f dice.Face) bool { return !f.Valid() }) {
			return &Refusal{Cause: WrongDice, Allowed: float64(question.Count)}
		}
		return nil
	}).Faces
}

// Throw rolls attempts together, each against those that oppose it, and returns
// them with the dice that stood in every one of their contests.
func (p *Play) Throw(attempts ...Attempt) []Attempt {
	question := RollDice{Contests: p.contests(attempts)}
	for _, a := range attempts {
		question.Count += a.thrown()
	}
	faces := p.roll(question)
	for i := range attempts {
		if n := attempts[i].thrown(); attempts[i].Secondary() {
			attempts[i].Faces = attempts[i-1].Faces
		} else {
			attempts[i].Faces, faces = faces[:n:n], faces[n:]
		}
	}
	contests, settled := p.settle(attempts)
	for _, contest := range contests {
		p.Emit(Rolled{contest})
	}
	return settled
}
