package input

import (
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
)

const (
	// dragThreshold is how far, in logical pixels, the cursor may slip during a click.
	dragThreshold = 5

	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 35 * time.Millisecond
)

// Frame is the input of one tick.
type Frame struct {
	Now     time.Time
	Elapsed time.Duration
	// Cursor and Moved are in the window's pixels.
	Cursor, Moved       mgl64.Vec2
	Left, Middle, Right Button
	Wheel               float64
	// Covered says that a widget lies between the cursor and the table.
	Covered bool
	// Command is Ctrl, or Cmd on macOS.
	Shift, Alt, Command bool
	// Text is what was typed, and Typed the keys that were struck or have repeated.
	Text    []rune
	Typed   []ebiten.Key
	Dropped []string
	Closing bool

	held, struck []ebiten.Key
	eventful     bool
}

// Button is what a mouse button did in one tick.
type Button struct {
	// Pressed and Released may both be true of a quick click.
	Pressed, Held, Released bool
	// Dragged is true once the cursor has strayed from where the button went
	// down, up to and including the tick of its release.
	Dragged bool
	From    mgl64.Vec2
}

// Clicked reports a release that ends no drag.
func (b Button) Clicked() bool { return b.Released && !b.Dragged }

func (b Button) next(state ButtonState, cursor mgl64.Vec2, scale float64) Button {
	next := Button{Pressed: state.Struck || state.Held && !b.Held, Held: state.Held, From: cursor}
	next.Released = !state.Held && (b.Held || next.Pressed)
	if b.Held && !next.Pressed {
		next.From, next.Dragged = b.From, b.Dragged || cursor.Sub(b.From).Len() > dragThreshold*scale
	}
	return next
}

// Eventful reports whether the user did anything at all.
func (f *Frame) Eventful() bool { return f.eventful }

// Take reports whether the action's key was struck, and uses the stroke up so that it does one thing only.
func (f *Frame) Take(a Action) bool {
	i := slices.IndexFunc(f.struck, func(key ebiten.Key) bool { return f.means(key, a) })
	if i >= 0 {
		f.struck = slices.Concat(f.struck[:i], f.struck[i+1:])
	}
	return i >= 0
}

// Held reports whether the action's key is down, or was at some time in the tick.
func (f *Frame) Held(a Action) bool {
	return slices.ContainsFunc(f.held, func(key ebiten.Key) bool { return f.means(key, a) })
}

func (f *Frame) means(key ebiten.Key, a Action) bool {
	return bindings[a].command == f.Command && slices.Contains(bindings[a].keys, key)
}

// KeepKeys discards every key but those given.
func (f *Frame) KeepKeys(keep ...ebiten.Key) {
	unwanted := func(key ebiten.Key) bool { return !slices.Contains(keep, key) }
	f.held, f.struck = slices.DeleteFunc(slices.Clone(f.held), unwanted), slices.DeleteFunc(slices.Clone(f.struck), unwanted)
	f.Typed = slices.DeleteFunc(slices.Clone(f.Typed), unwanted)
}

// Reader makes frames from a source.
type Reader struct {
	Source Source

	last Frame
	// repeating is the key last struck, which repeats at repeatAt if it is still held.
	repeating ebiten.Key
	repeatAt  time.Time
}

// Next polls the source. Scale is the number of pixels to a logical pixel.
func (r *Reader) Next(scale float64) Frame {
	s, last := r.Source.Poll(), r.last
	if last.Now.IsZero() {
		last.Now, last.Cursor = s.Now, s.Cursor
	}
	held := slices.Concat(s.Held, s.Struck)
	either := func(left, right ebiten.Key) bool { return slices.Contains(held, left) || slices.Contains(held, right) }
	f := Frame{
		Now: s.Now, Elapsed: s.Now.Sub(last.Now),
		Cursor: s.Cursor, Moved: s.Cursor.Sub(last.Cursor), Wheel: s.Wheel,
		Left:    last.Left.next(s.Left, s.Cursor, scale),
		Middle:  last.Middle.next(s.Middle, s.Cursor, scale),
		Right:   last.Right.next(s.Right, s.Cursor, scale),
		Shift:   either(ebiten.KeyShiftLeft, ebiten.KeyShiftRight),
		Alt:     either(ebiten.KeyAltLeft, ebiten.KeyAltRight),
		Command: either(commandKeys()),
		Text:    s.Text, Typed: r.typed(s), Dropped: s.Dropped, Closing: s.Closing,
		held: held, struck: s.Struck,
	}
	edge := func(b Button) bool { return b.Pressed || b.Released }
	f.eventful = f.Moved != mgl64.Vec2{} || f.Wheel != 0 || edge(f.Left) || edge(f.Middle) || edge(f.Right) ||
		len(held)+len(last.held)+len(f.Text)+len(f.Dropped) > 0 || f.Closing
	r.last = f
	return f
}

func (r *Reader) typed(s State) []ebiten.Key {
	switch {
	case len(s.Struck) > 0:
		r.repeating, r.repeatAt = s.Struck[len(s.Struck)-1], s.Now.Add(repeatDelay)
	case slices.Contains(s.Held, r.repeating) && s.Now.After(r.repeatAt):
		r.repeatAt = s.Now.Add(repeatInterval)
		return []ebiten.Key{r.repeating}
	}
	return s.Struck
}
