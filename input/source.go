// Package input turns the mouse and keys into intents: actions, clicks and
// drags, movements of the camera, things picked on the table and measurements.
package input

import (
	"io/fs"
	"time"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Source is where all input comes from, the time included. It is polled once a tick.
type Source interface{ Poll() State }

// State is what a source knows at one tick.
type State struct {
	Now time.Time
	// Cursor is in the window's pixels.
	Cursor mgl64.Vec2
	// Wheel is in notches, positive away from the user. Trackpads give fractions.
	Wheel               float64
	Left, Middle, Right ButtonState
	// Held keys are down now. Struck keys went down since the last tick, and may be up again.
	Held, Struck []ebiten.Key
	Text         []rune
	// Dropped lists the paths of files dropped on the window.
	Dropped []string
	// Closing is the user asking to close the window.
	Closing bool
}

// ButtonState is a mouse button at one tick.
type ButtonState struct {
	// Struck buttons went down since the last tick, and may be up again.
	Held, Struck bool
}

// Window is the source that reads the real window.
type Window struct{}

// Poll must be called from the game's Update.
func (Window) Poll() State {
	x, y := ebiten.CursorPositionF()
	_, wheel := ebiten.Wheel()
	return State{
		Now: time.Now(), Cursor: mgl64.Vec2{x, y}, Wheel: wheel,
		Left:    pollButton(ebiten.MouseButtonLeft),
		Middle:  pollButton(ebiten.MouseButtonMiddle),
		Right:   pollButton(ebiten.MouseButtonRight),
		Held:    asPrinted(inpututil.AppendPressedKeys(nil)),
		Struck:  asPrinted(inpututil.AppendJustPressedKeys(nil)),
		Text:    ebiten.AppendInputChars(nil),
		Dropped: droppedPaths(),
		Closing: ebiten.IsWindowBeingClosed(),
	}
}

func pollButton(b ebiten.MouseButton) ButtonState {
	return ButtonState{Held: inpututil.MouseButtonPressDuration(b) > 0, Struck: inpututil.IsMouseButtonJustPressed(b)}
}

// asPrinted renames keys by the letters on them, so that Ctrl+Z undoes on a French or German keyboard too.
func asPrinted(keys []ebiten.Key) []ebiten.Key {
	for i, key := range keys {
		if name := ebiten.KeyName(key); len(name) == 1 && name[0] >= 'a' && name[0] <= 'z' {
			keys[i] = ebiten.KeyA + ebiten.Key(name[0]-'a')
		}
	}
	return keys
}

func droppedPaths() (paths []string) {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return nil
	}
	entries, _ := fs.ReadDir(dropped, ".") // what cannot be listed was not dropped
	for _, entry := range entries {
		if file, ok := entry.(ebiten.AbsPather); ok {
			paths = append(paths, file.AbsPath())
		}
	}
	return paths
}
