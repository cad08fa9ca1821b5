package sim

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"

	"github.com/go-json-experiment/json"

	"firelane/engine"
	"firelane/engine/edition"
	"firelane/engine/save"
	"firelane/maps"
)

// maxAnswers is far more than any game takes, and catches one that does not end.
const maxAnswers = 20_000

// Play plays the starter squads against each other to the end. The same seed
// gives the same game. An error is a fault in the engine.
func Play(layout *maps.File, seed uint64) (save.Match, error) {
	random := rand.New(rand.NewPCG(seed, 0))
	setup := edition.QuickSetup(random.IntN)
	setup.Coach, setup.First = random.IntN(2) == 0, pick(random, engine.Players[:])
	match, err := save.Start(layout, setup)
	for range maxAnswers {
		if err != nil || match.View(engine.Public).Turn.Phase == engine.GameOver {
			return match, err
		}
		err = step(&match.Game, random)
	}
	return match, errors.New("the game does not end")
}

// step gives one answer and checks what follows from it.
func step(game *engine.Game, random *rand.Rand) error {
	before := *game
	view := game.View(game.View(engine.Public).Prompt.Player.Private())
	if _, rolls := view.Prompt.Question.(engine.RollDice); rolls {
		if err := game.Roll(random.IntN); err != nil {
			return err
		}
	} else {
		answer := player{view, random}.answer()
		if err := game.Answer(answer); err != nil {
			return fmt.Errorf("%+v: %w", answer, err)
		}
	}
	if random.IntN(20) == 0 {
		return errors.Join(checkTable(game), checkUndo(*game, &before), checkResume(game))
	}
	return checkTable(game)
}

// checkTable holds that every figure stands where it could legally stand.
func checkTable(game *engine.Game) error {
	view := game.View(engine.Public)
	for _, figure := range view.Figures {
		if obstruction := view.Ground(figure).Fits(figure.At); obstruction != nil {
			return fmt.Errorf("%s stands where it does not fit: %+v", figure.ID, *obstruction)
		}
		if out := view.Trooper(figure.Trooper).Wounds >= view.Profile(figure.Trooper).Endurance(); out != view.Null(figure.Trooper) {
			return fmt.Errorf("the state of %s does not match its Wounds", figure.ID)
		}
	}
	return nil
}

func checkUndo(fork engine.Game, before *engine.Game) error {
	if _, err := fork.Undo(); err != nil {
		return err
	}
	return sameMoment("undo", &fork, before)
}

func checkResume(game *engine.Game) error {
	data, err := json.Marshal(game.Record())
	if err != nil {
		return err
	}
	var record engine.Record
	if err := json.Unmarshal(data, &record); err != nil {
		return err
	}
	view := game.View(engine.Public)
	resumed, err := engine.Resume(view.Edition, view.Table, record)
	if err != nil {
		return err
	}
	return sameMoment("saving and loading", resumed, game)
}

// sameMoment compares games by their stored form, in which an empty list equals none.
func sameMoment(after string, got, want *engine.Game) error {
	for _, player := range engine.Players {
		a, b := got.View(player.Private()), want.View(player.Private())
		stateA, errA := json.Marshal(a.State)
		stateB, errB := json.Marshal(b.State)
		if err := errors.Join(errA, errB); err != nil {
			return err
		}
		if string(stateA) != string(stateB) || reflect.TypeOf(a.Prompt.Question) != reflect.TypeOf(b.Prompt.Question) {
			return fmt.Errorf("%s gives another position: %s, not %s", after, stateA, stateB)
		}
	}
	return nil
}
