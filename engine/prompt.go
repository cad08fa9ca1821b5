package engine

import "slices"

// Prompt is the decision that the game is waiting for.
type Prompt struct {
	Player   Player
	Audience Audience
	// Question is nil once the game is over, and in a view that may not know it.
	Question Question
}

// Question is what a prompt asks. Each is declared beside the code that asks it.
type Question interface{ question() }

// Answer is the reply to a Question.
type Answer interface{ answerName() string }

var answerKinds = slices.Concat(openingAnswers, turnAnswers, staffAnswers, teamAnswers, orderAnswers, movementAnswers, rollAnswers, choiceAnswers, spotAnswers, missionAnswers, refereeAnswers)
