package engine

import (
	"bytes"
	"errors"
	"slices"

	"github.com/go-json-experiment/json"
)

// ErrNothingToUndo is Undo's error before any answer has been given.
var ErrNothingToUndo = errors.New("there is nothing to undo")

// CanUndo reports whether any answer has been given.
func (g *Game) CanUndo() bool { return len(g.record.Answers) > 0 || g.lastAnswered() >= 0 }

func (g *Game) lastAnswered() int {
	for i, chapter := range slices.Backward(g.record.History) {
		if len(chapter.Answers) > 0 {
			return i
		}
	}
	return -1
}

// Undo takes back the last answer. If that had shown the players something that
// they cannot unlearn, such as a roll, the log keeps a note of it, and noted is true.
func (g *Game) Undo() (noted bool, err error) {
	if !g.CanUndo() {
		return false, ErrNothingToUndo
	}
	next, shown := *g, g.paused.events
	if len(g.record.Answers) == 0 {
		shown = slices.Concat(next.reopenLastAnswered(), shown)
	}
	next.record.Answers = next.record.Answers[:len(next.record.Answers)-1]
	if err := next.reopen(); err != nil {
		return false, err
	}

	next.pullNotesBack()
	note := Chapter{After: len(next.paused.events)}
	for _, entry := range lost(shown, next.paused.events) {
		if event, ok := entry.Event.(telling); ok && event.tells(g.record.Setup) {
			note.Events = append(note.Events, Entry{Audience: entry.Audience, Event: Undone{entry}})
		}
	}
	if noted = len(note.Events) > 0; noted {
		next.write(note)
	}
	*g = next
	return noted, nil
}

// lost lists the entries that were shown and are not kept. They need not be the last: a ruling comes before what it changed.
func lost(shown, kept []Entry) []Entry {
	shown = slices.Clone(shown)
	for _, entry := range kept {
		if i := slices.IndexFunc(shown, func(e Entry) bool { return sameEntry(e, entry) }); i >= 0 {
			shown = slices.Delete(shown, i, i+1)
		}
	}
	return shown
}

// sameEntry compares stored forms, since one of the two may have been read from a file.
func sameEntry(a, b Entry) bool {
	if a.Event.eventName() != b.Event.eventName() {
		return false
	}
	first, errA := json.Marshal(a)
	second, errB := json.Marshal(b)
	return errA == nil && errB == nil && bytes.Equal(first, second)
}

// reopenLastAnswered makes the last chapter that took an answer the unfinished
// one, and returns the events that leave the history.
func (g *Game) reopenLastAnswered() (dropped []Entry) {
	last := g.lastAnswered()
	history := g.record.History
	g.record.History, g.record.Answers = history[:last], history[last].Answers
	for _, chapter := range history[last:] {
		if chapter.Change == nil {
			chapter.After = len(history[last].Events)
			g.write(chapter)
		} else {
			dropped = append(dropped, chapter.Events...)
		}
	}
	return dropped
}

// pullNotesBack keeps the unfinished chapter's notes ahead of whatever happens next.
func (g *Game) pullNotesBack() {
	history := slices.Clone(g.record.History)
	for i := len(history) - 1; i >= 0 && history[i].Change == nil; i-- {
		history[i].After = min(history[i].After, len(g.paused.events))
	}
	g.record.History = history
}

// Undone records that players took back something that they cannot unlearn.
type Undone struct {
	Entry Entry `json:"entry"`
}

// Restarted records that the unfinished Order of a saved game no longer ran, and began again.
type Restarted struct{}

var recordEvents = []Event{Undone{}, Restarted{}}

func (Undone) eventName() string    { return "undone" }
func (Restarted) eventName() string { return "restarted" }
