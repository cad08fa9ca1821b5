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

// Play plays the starter squads against each other to the end. The same seed
// gives the same game. An error is a fault in the engine.
func Play(layout *maps.File, seed uint64) (save.Match, error) {
	random := rand.New(rand.NewPCG(seed, 0))
	setup := anySetup(random)
	setup.Coach, setup.First = random.IntN(2) == 0, pick(random, engine.Players[:])
	if random.IntN(3) == 0 {
		rearm(&setup, random)
	}
	setup.Mission = mission.Shipped()[seed%uint64(len(mission.Shipped()))]
	match, err := save.Start(layout, setup)
	if err != nil {
		return match, err
	}
	return match, playOut(&match.Game, random)
}

func playOut(game *engine.Game, random *rand.Rand) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	var inspector inspector
	for range maxAnswers {
		if err := inspector.inspect(game); err != nil {
			return err
		}
		before, open := *game, game.View(engine.Public)
		if open.Turn.Phase == engine.GameOver {
			return nil
		}
		if err := answer(game, game.View(open.Prompt.Player.Private()), random); err != nil {
			return err
		}
		if random.IntN(undoChecks) == 0 {
			if err := checkUndo(*game, &before); err != nil {
				return err
			}
		}
	}
	return errors.New("the game does not end")
}

// answer holds that every prompt has a legal answer, by giving one.
func answer(game *engine.Game, view *engine.View, random *rand.Rand) error {
	if _, rolls := view.Prompt.Question.(engine.RollDice); rolls {
		return game.Roll(random.IntN)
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
