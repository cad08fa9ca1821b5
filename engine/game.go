// Package engine is the core of the game: its state, the prompts and answers
// that move it on, its history, and what each player may see of it. The rules
// that it walks are values, supplied by an edition.
package engine

import (
	"errors"
	"fmt"
	"slices"

	"firelane/engine/dice"
	"firelane/scene"
)

// Record is all that is needed to take a game up again.
type Record struct {
	Setup   Setup     `json:"setup"`
	History []Chapter `json:"history"`
	// Answers belong to the unfinished chapter, the only one that is ever re-run.
	Answers []Recorded `json:"answers,omitempty"`
	// KeptDice were rolled for a chapter that had to restart, and come up again first.
	KeptDice []dice.Face `json:"keptDice,omitempty"`
}

// Chapter is a finished Order, a deployment, or the start or end of a turn.
// One with no Change is a note, which undo never removes.
type Chapter struct {
	Events []Entry `json:"events"`
	// Answers are kept so that undo can reopen the chapter.
	Answers []Recorded `json:"answers,omitempty"`
	Change  *Change    `json:"change,omitzero"`
	// After is how many events of the next chapter came before a note.
	After int `json:"after,omitzero"`
}

// Game is a game in progress, paused at a prompt. What it points to is never
// changed, so a copy of it is an independent fork.
type Game struct {
	record Record
	// snapshot is the situation that the history leads to.
	snapshot Situation
	paused   *Play
	prompt   Prompt
}

// New starts a game and plays it to its first prompt.
func New(edition *Edition, table *scene.Table, setup Setup) (*Game, error) {
	return Resume(edition, table, Record{Setup: setup})
}

// Resume takes up a recorded game. If its unfinished Order no longer runs, that
// Order restarts, keeping its dice, and the log says so.
func Resume(edition *Edition, table *scene.Table, record Record) (*Game, error) {
	if record.Setup.Mission == nil {
		return nil, errors.New("the game has no mission")
	}
	if err := record.Setup.Mission.Check(); err != nil {
		return nil, fmt.Errorf("its mission: %w", err)
	}
	mission := edition.Mission(record.Setup.Mission.On(table, record.Setup.Points))
	edition = edition.With(mission.Rules...)
	if err := record.Setup.check(edition); err != nil {
		return nil, err
	}
	g := &Game{
		record:   record,
		snapshot: Situation{Edition: edition, Mission: mission, Setup: record.Setup, bare: setting{table, &memo{}}},
	}
	g.snapshot.furnish()
	if err := g.reopen(); err != nil {
		return nil, err
	}
	return g, nil
}

// Retold is another record of this same game, taken up with the geometry that has been worked out so far.
func (g *Game) Retold(record Record) (*Game, error) {
	retold := &Game{record: record, snapshot: g.snapshot}
	retold.snapshot.Setup = record.Setup
	return retold, retold.reopen()
}

// reopen reads the history and re-runs the unfinished chapter.
func (g *Game) reopen() error {
	if err := g.readHistory(); err != nil {
		return err
	}
	refusal := g.advance()
	if refusal != nil && len(g.record.Answers) > 0 {
		g.restart()
		refusal = g.advance()
	}
	if refusal != nil {
		return refusal
	}
	return nil
}

func (g *Game) readHistory() error {
	state := g.record.Setup.opening()
	for i, chapter := range g.record.History {
		if chapter.Change == nil {
			continue
		}
		state = state.changed(chapter.Change)
		if err := state.check(g.record.Setup); err != nil {
			return fmt.Errorf("history, part %d: %w", i+1, err)
		}
	}
	g.snapshot.State = state
	return nil
}

func (g *Game) restart() {
	var rolled []dice.Face
	for _, recorded := range g.record.Answers {
		if roll, ok := recorded.Answer.(Dice); ok {
			rolled = append(rolled, roll.Faces...)
		}
	}
	g.record.Answers, g.record.KeptDice = nil, slices.Concat(rolled, g.record.KeptDice)
	g.write(Chapter{Events: []Entry{{Event: Restarted{}}}})
}

// advance runs chapters from the snapshot until one needs an answer that has not been given.
func (g *Game) advance() *Refusal {
	for {
		play := &Play{Situation: g.snapshot, answers: g.record.Answers}
		play.State = play.clone()
		play.furnish()
		if stop := play.run(); stop != nil {
			g.paused, g.prompt = play, stop.prompt
			return stop.refusal
		}
		play.numberAliases(g.snapshot.State)
		g.write(Chapter{Events: play.events, Answers: play.answers[:play.used], Change: changeBetween(g.snapshot.State, play.State)})
		g.snapshot.State = play.State
		g.record.Answers, g.record.KeptDice = play.answers[play.used:], nil
	}
}

func (g *Game) write(chapter Chapter) {
	g.record.History = append(slices.Clip(g.record.History), chapter)
}

// Answer gives the answer to the prompt. One that is refused changes nothing,
// and the error is a *Refusal.
func (g *Game) Answer(answer Answer) error {
	if g.snapshot.Turn.Phase == GameOver {
		return &Refusal{Cause: GameIsOver}
	}
	next, names := *g, g.paused.aliases()
	answer = swapped(names, answer)
	if err := next.reopenFor(answer); err != nil {
		return err
	}
	next.record.Answers = append(slices.Clip(next.record.Answers), Recorded{answer})
	if refusal := next.advance(); refusal != nil {
		return swapped(names, refusal)
	}
	*g = next
	return nil
}

// Roll answers a RollDice prompt. intN gives a random number below its argument;
// the game holds no seed, so nothing in a saved file foretells a die.
func (g *Game) Roll(intN func(int) int) error {
	question, _ := g.prompt.Question.(RollDice)
	kept := min(question.Count, len(g.record.KeptDice))
	faces := slices.Clone(g.record.KeptDice[:kept])
	for len(faces) < question.Count {
		faces = append(faces, dice.Face(intN(dice.Sides)+1))
	}
	next := *g
	next.record.KeptDice = g.record.KeptDice[kept:]
	if err := next.Answer(Dice{Faces: faces}); err != nil {
		return err
	}
	*g = next
	return nil
}

// Deciding is the player whom the game is waiting for.
func (g *Game) Deciding() Player { return g.prompt.Player }

// Record is the game as it is stored. It holds both players' secrets.
func (g *Game) Record() Record { return g.record }

// log is every event so far.
func (g *Game) log() []Entry { return logOf(g.record.History, g.paused.events) }

// logOf is the events of some chapters and of the unfinished one, with each note at the point where it was made.
func logOf(history []Chapter, unfinished []Entry) (entries []Entry) {
	var notes []Chapter
	add := func(events []Entry) {
		done := 0
		for _, note := range notes {
			upTo := min(max(note.After, done), len(events))
			entries, done = append(append(entries, events[done:upTo]...), note.Events...), upTo
		}
		entries, notes = append(entries, events[done:]...), nil
	}
	for _, chapter := range history {
		if chapter.Change == nil {
			notes = append(notes, chapter)
		} else {
			add(chapter.Events)
		}
	}
	add(unfinished)
	return entries
}
