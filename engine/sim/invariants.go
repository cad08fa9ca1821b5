package sim

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"

	"firelane/engine"
	"firelane/engine/rules"
)

// uncachedChecks is how rarely an Order is run again with its geometry worked out afresh, which tests the cache too.
const uncachedChecks = 10

// inspector holds a game to the engine's invariants, chapter by chapter.
type inspector struct {
	// stored is the history so far, as it came back from its stored form.
	stored []engine.Chapter
	// orders is how many the active player should have left, going by the log.
	orders int
}

// inspect checks the chapters that have been finished since it was last called.
func (in *inspector) inspect(game *engine.Game) error {
	record, checked := game.Record(), len(in.stored)
	if len(record.History) < checked { // a hidden trooper has taken the last Order up again
		checked = len(record.History)
		in.stored, in.orders = in.stored[:checked], len(in.stored[checked-1].Change.Turn.Orders)
	}
	if len(record.History) == checked {
		return nil
	}
	fresh, err := throughFile(engine.Record{Setup: record.Setup, History: record.History[checked:], Answers: record.Answers})
	if err != nil {
		return err
	}
	in.stored = append(in.stored, fresh.History...)
	view := game.View(engine.Public)
	resume := func(history []engine.Chapter, answers []engine.Recorded) (*engine.Game, error) {
		record := engine.Record{Setup: fresh.Setup, History: slices.Clip(history), Answers: answers}
		if checked%uncachedChecks == 0 {
			return engine.Resume(view.Edition, view.BareTable(), record)
		}
		return game.Retold(record)
	}

	loaded, err := resume(in.stored, fresh.Answers)
	if err != nil {
		return fmt.Errorf("loading: %w", err)
	}
	var answers []engine.Recorded
	for _, chapter := range fresh.History {
		answers = append(answers, chapter.Answers...)
	}
	rerun, err := resume(in.stored[:checked], append(answers, fresh.Answers...))
	if err != nil {
		return fmt.Errorf("running the Order again: %w", err)
	}
	return errors.Join(
		checkTable(view), in.checkOrders(fresh.History), sameMoment("saving and loading", loaded, game),
		same("running the Order again", rerun.Record().History[checked:], record.History[checked:]),
	)
}

// checkTable holds that every figure stands where it could legally stand, or holds on to a wall.
func checkTable(view *engine.View) error {
	for _, figure := range view.Figures {
		if view.Trooper(figure.Trooper).Device.Scenery {
			continue
		}
		ground := view.Ground(figure)
		if obstruction := ground.Fits(figure.At); obstruction != nil && !ground.Holding(figure.At) {
			return fmt.Errorf("%s stands where it does not fit, at %v: %+v", figure.ID, figure.At, *obstruction)
		}
		if !bearsItsWounds(view, figure) {
			return fmt.Errorf("%s is not in the state that its Wounds call for", figure.ID)
		}
	}
	return nil
}

// bearsItsWounds reports whether a figure is alive by right, and in some form of Unconscious just when it should be.
// A disguise hides the profile by which to judge.
func bearsItsWounds(view *engine.View, figure engine.Figure) bool {
	id, trooper := figure.Trooper, view.Trooper(figure.Trooper)
	down := trooper.Wounds >= view.Profile(id).Endurance()
	return trooper.Guise.Masked || trooper.Wounds <= view.WoundLimit(id) && down == rules.Fallen(&view.Situation, id)
}

// checkOrders holds that each Order that was counted is spent, given up or still there.
func (in *inspector) checkOrders(chapters []engine.Chapter) error {
	for _, chapter := range chapters {
		for _, entry := range chapter.Events {
			switch e := entry.Event.(type) {
			case engine.OrdersCounted:
				in.orders += len(e.Orders)
			case engine.OrderSpent:
				in.orders--
			case engine.OrdersLost:
				in.orders -= len(e.Orders)
			case engine.Proceeded:
				in.orders -= e.Unspent
			case engine.TurnEnded:
				in.orders -= e.Unspent
			}
		}
		if turn := chapter.Change.Turn; len(turn.Orders) != in.orders && turn.Phase != engine.GameOver {
			return fmt.Errorf("%d Orders are left, and the log accounts for %d", len(turn.Orders), in.orders)
		}
	}
	return nil
}

func checkUndo(fork engine.Game, before *engine.Game) error {
	if _, err := fork.Undo(); err != nil {
		return fmt.Errorf("undo: %w", err)
	}
	return sameMoment("undo", &fork, before)
}

func throughFile(record engine.Record) (read engine.Record, err error) {
	data, err := json.Marshal(record)
	if err != nil {
		return read, fmt.Errorf("saving: %w", err)
	}
	if err := json.Unmarshal(data, &read, json.RejectUnknownMembers(true)); err != nil {
		return read, fmt.Errorf("loading: %w", err)
	}
	return read, nil
}

// sameMoment holds that two games look alike to each player.
func sameMoment(after string, got, want *engine.Game) error {
	type moment struct {
		State    engine.State
		Player   engine.Player
		Question string
	}
	seen := func(game *engine.Game) (moments []moment) {
		for _, player := range engine.Players {
			view := game.View(player.Private())
			moments = append(moments, moment{view.State, view.Prompt.Player, fmt.Sprintf("%T", view.Prompt.Question)})
		}
		return moments
	}
	return same(after, seen(got), seen(want))
}

// same compares stored forms, in which an empty list equals none.
func same[T any](after string, got, want T) error {
	a, errA := json.Marshal(got)
	b, errB := json.Marshal(want)
	if err := errors.Join(errA, errB); err != nil || bytes.Equal(a, b) {
		return err
	}
	const context = 120
	at := 0
	for at < min(len(a), len(b)) && a[at] == b[at] {
		at++
	}
	from := max(0, at-context)
	return fmt.Errorf("%s gives ...%s, not ...%s", after, a[from:min(len(a), at+context)], b[from:min(len(b), at+context)])
}
