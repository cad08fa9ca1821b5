package input

import (
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
)

// script is a source that plays back states, a tenth of a second apart.
type script struct {
	next State
	now  time.Time
}

func (s *script) Poll() State {
	s.now = s.now.Add(100 * time.Millisecond)
	s.next.Now = s.now
	return s.next
}

func newReader() func(State) *Frame {
	source := &script{}
	reader := Reader{Source: source}
	return func(s State) *Frame {
		source.next = s
		f := reader.Next(1)
		return &f
	}
}

func TestAClickAndATapWithinOneTickAreNotLost(t *testing.T) {
	read := newReader()
	f := read(State{Left: ButtonState{Struck: true}, Struck: Confirm.Chord()})
	assert.True(t, f.Left.Pressed)
	assert.True(t, f.Left.Clicked())
	assert.True(t, f.Take(Confirm))
	assert.False(t, f.Take(Confirm), "a stroke does one thing")
	assert.False(t, read(State{}).Left.Released)
	assert.False(t, read(State{}).Eventful())
}

func TestASlipIsAClickButADragThatReturnsIsNot(t *testing.T) {
	clicked := func(stray float64) bool {
		read := newReader()
		read(State{Left: ButtonState{Held: true, Struck: true}})
		read(State{Left: ButtonState{Held: true}, Cursor: mgl64.Vec2{stray, 0}})
		return read(State{}).Left.Clicked()
	}
	assert.True(t, clicked(3))
	assert.False(t, clicked(30))
}

func TestTheCommandKeyTellsSavingFromPanning(t *testing.T) {
	read := newReader()
	chord := read(State{Held: Save.Chord(), Struck: Save.Chord()})
	assert.False(t, chord.Held(PanBack))
	assert.True(t, chord.Take(Save))
	plain := read(State{Struck: []ebiten.Key{ebiten.KeyS}})
	assert.True(t, plain.Held(PanBack))
	assert.False(t, plain.Take(Save))
}

func TestAHeldKeyRepeatsForTypingOnly(t *testing.T) {
	read := newReader()
	read(State{Held: Confirm.Chord(), Struck: Confirm.Chord()})
	var repeats []bool
	for range 6 {
		f := read(State{Held: Confirm.Chord()})
		repeats = append(repeats, len(f.Typed) > 0)
		assert.False(t, f.Take(Confirm))
	}
	assert.Equal(t, []bool{false, false, false, false, true, true}, repeats)
}
