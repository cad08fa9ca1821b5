package play

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"firelane/engine"
	"firelane/engine/dice"
	"firelane/input"
)

// tray is what the screen remembers of the dice: those that are tumbling, and those being typed.
type tray struct {
	// view is the one that the rest belongs to.
	view   *engine.View
	tumble tumble
	// typing is nil while the program is to roll.
	typing *typing
}

// updateTray starts afresh at each prompt, and gives the keys to the dice being typed.
func (s *Screen) updateTray(f *input.Frame) {
	if s.tray.view != s.view {
		s.tray = tray{view: s.view, tumble: tumbleBetween(s.tray.view, s.view, f.Now)}
		if question, rolls := s.view.Prompt.Question.(engine.RollDice); rolls && s.view.Setup.TypedDice {
			s.tray.typing = newTyping(question.Count)
		}
		s.Shell.Refresh()
	}
	if s.tray.tumble.advance(f.Now) {
		s.Shell.Refresh()
	}
	typing := s.tray.typing
	if typing == nil || s.busy || s.aside != nil || s.Shell.Surface().Modal() {
		return
	}
	for _, key := range f.Text {
		typing.key(key)
	}
	if f.Take(input.Remove) {
		typing.erase()
	}
}

// tumble shows the dice of the latest events turning over before they come to rest.
type tumble struct {
	// from is the first such event's place in the log, and turn is zero once they lie still.
	from, turn int
	began      time.Time
}

const (
	tumbleTurns = 6
	tumbleTurn  = 55 * time.Millisecond
)

func tumbleBetween(before, after *engine.View, now time.Time) tumble {
	if before == nil {
		return tumble{}
	}
	from := min(len(before.Log), len(after.Log))
	// Dice that were typed, or that lay there while a player chose among them, have no tumble to make.
	for _, event := range after.Log[from:] {
		switch event := event.(type) {
		case engine.DiceTyped:
			return tumble{}
		case engine.Chose:
			if event.Option.ID == engine.KeepDice || event.Option.ID == engine.DiscardDie {
				return tumble{}
			}
		case engine.Rolled, engine.Thrown, engine.Saved, engine.InitiativeRolled:
			return tumble{from: from, turn: 1, began: now}
		}
	}
	return tumble{}
}

// advance reports whether the picture has changed.
func (t *tumble) advance(now time.Time) bool {
	was := t.turn
	if was > 0 {
		if t.turn = 1 + int(now.Sub(t.began)/tumbleTurn); t.turn > tumbleTurns {
			t.turn = 0
		}
	}
	return t.turn != was
}

// at is the turn for the dice of the event at a place in the log.
func (t tumble) at(place int) int {
	if place < t.from {
		return 0
	}
	return t.turn
}

// passing is a face for a die to show in passing. It has as many digits as the real one, so that nothing shifts.
func passing(face dice.Face, die, turn int) dice.Face {
	steps := face + dice.Face(4*(tumbleTurns+1-turn)+die)
	if face < 10 {
		return 1 + steps%9
	}
	return 10 + steps%11
}

// typing is real dice being entered, one after another.
type typing struct {
	// faces is zero for a die that has not been given.
	faces []dice.Face
	// at is the die that takes the next face. It is past the last when none does.
	at int
	// digits are typed for that die and might go on, as 1 might to 15.
	digits  string
	problem string
}

func newTyping(count int) *typing { return &typing{faces: make([]dice.Face, count)} }

func (t *typing) missing() int { return dice.Tally(t.faces, 0) }

func (t *typing) choose(die int) { t.at, t.digits, t.problem = die, "", "" }

// next moves on to the next die that has no face, if there is one.
func (t *typing) next() {
	after := min(t.at+1, len(t.faces))
	if i := slices.Index(t.faces[after:], 0); i >= 0 {
		t.choose(after + i)
	} else if i := slices.Index(t.faces, 0); i >= 0 {
		t.choose(i)
	} else {
		t.choose(len(t.faces))
	}
}

// give sets the face of the chosen die, and reports whether one was chosen.
func (t *typing) give(face dice.Face) bool {
	if t.at == len(t.faces) {
		t.problem = "Every die has its face. Click one to change it."
		return false
	}
	t.faces[t.at], t.problem = face, ""
	return true
}

// key takes a digit, or a space or a comma that ends a face of 1 or 2.
func (t *typing) key(key rune) {
	if key == ' ' || key == ',' {
		if t.digits != "" {
			t.next()
		}
		return
	}
	if key < '0' || key > '9' {
		return // it belongs to the camera
	}
	digits := t.digits + string(key)
	number, _ := strconv.Atoi(digits)
	switch face := dice.Face(number); {
	case !face.Valid():
		if t.digits != "" {
			t.erase()
		}
		t.problem = fmt.Sprintf("A die shows 1 to %d, not %s. Type it again.", dice.Sides, digits)
	case !t.give(face):
	case (10 * face).Valid():
		t.digits = digits
	default:
		t.next()
	}
}

// erase clears the chosen die or, if that is clear, the one before it.
func (t *typing) erase() {
	if t.at == len(t.faces) || t.at > 0 && t.faces[t.at] == 0 {
		t.at--
	}
	t.faces[t.at] = 0
	t.choose(t.at)
}
