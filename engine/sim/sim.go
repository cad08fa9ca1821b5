package sim

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime/debug"

	"firelane/engine"
	"firelane/engine/mission"
	"firelane/engine/save"
	"firelane/maps"
)

// maxAnswers is far more than any game takes, and catches one that does not end.
const maxAnswers = 20_000

// undoChecks is how rarely an answer is also taken back, to see that it can be.
const undoChecks = 20

// Game is a game that has been played out.
type Game struct {
	save.Match
	Influence Influence
}

// Armies is what the two sides bring.
type Armies uint8

// The kinds of army.
const (
	// Starters are the starter armies as they ship.
	Starters Armies = iota
	// AllRules gives each of their troopers weapons and rules drawn from all that there are.
	AllRules
)

// Play plays two armies against each other to the end. The seed fixes
// the whole game, and running seeds take each mission on each of the tables in
// turn. An error is a fault in the engine.
func Play(tables []*maps.File, armies Armies, seed uint64) (game Game, err error) {
	random, missions := rand.New(rand.NewPCG(seed, 0)), mission.Shipped()
	layout := tables[seed%uint64(len(tables))]
	setup := anySetup(random, layout)
	setup.Mission = missions[(seed/uint64(len(tables))+seed%uint64(len(tables)))%uint64(len(missions))]
	setup.Coach, setup.First = random.IntN(2) == 0, pick(random, engine.Players[:])
	if armies == AllRules {
		rearm(&setup, random)
	}
	if game.Match, err = save.Start(layout, setup); err == nil {
		game.Influence, err = playOut(&game.Game, random)
	}
	return game, err
}

func playOut(game *engine.Game, random *rand.Rand) (influence Influence, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	influence, inspector := Influence{}, inspector{}
	for range maxAnswers {
		if err := inspector.inspect(game); err != nil {
			return nil, err
		}
		before, view := *game, game.View(game.Deciding().Private())
		if view.Turn.Phase == engine.GameOver {
			influence.readLog(view)
			return influence, nil
		}
		influence.readPrompt(view.Prompt.Question)
		if err := answer(game, view, random); err != nil {
			return nil, err
		}
		if random.IntN(undoChecks) == 0 {
			if err := checkUndo(*game, &before); err != nil {
				return nil, err
			}
		}
	}
	return nil, errors.New("the game does not end")
}

// answer holds that every prompt has a legal answer, by giving one.
func answer(game *engine.Game, view *engine.View, random *rand.Rand) error {
	if _, rolls := view.Prompt.Question.(engine.RollDice); rolls {
		return game.Roll(random.IntN)
	}
	if stepsOut(game, random) {
		return nil
	}
	answer := player{view, random}.answer()
	if answer == nil {
		return fmt.Errorf("no answer was found to %T", view.Prompt.Question)
	}
	if err := game.Answer(answer); err != nil {
		return fmt.Errorf("%T%+v: %w", answer, answer, err)
	}
	return nil
}
