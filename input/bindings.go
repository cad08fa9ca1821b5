package input

import (
	"runtime"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Action is something that a key asks for. It serves as a button's ui.Shortcut.
type Action uint8

// The actions, in the order in which help lists them.
const (
	Confirm Action = iota
	// Submit confirms where Space would type.
	Submit
	Back
	Decline
	Next
	Skill1
	Skill2
	Skill3
	Skill4
	Peek
	Undo
	Redo
	Save
	Open
	Copy
	Paste
	Duplicate
	ChooseAll
	Remove
	Help
	Tape
	TopView
	Roofs
	Focus
	LookFrom
	ResetView
	PanForward
	PanLeft
	PanBack
	PanRight
	OrbitLeft
	OrbitRight
	ZoomIn
	ZoomOut
)

// Skills are the keys of the first skills on offer.
var Skills = [...]Action{Skill1, Skill2, Skill3, Skill4}

type keys = []ebiten.Key

var bindings = [...]struct {
	keys keys
	// command keys are struck with Ctrl, or Cmd on macOS.
	command bool
	// does is empty for an action that help lists with the one before.
	does string
}{
	Confirm:    {keys{ebiten.KeySpace, ebiten.KeyEnter, ebiten.KeyNumpadEnter}, false, "Confirm"},
	Submit:     {keys{ebiten.KeyEnter, ebiten.KeyNumpadEnter}, false, ""},
	Back:       {keys{ebiten.KeyEscape}, false, "Step back"},
	Decline:    {keys{ebiten.KeyN}, false, "Decline to react"},
	Next:       {keys{ebiten.KeyTab}, false, "Next trooper or target"},
	Skill1:     {keys{ebiten.KeyDigit1}, false, "Choose a skill"},
	Skill2:     {keys{ebiten.KeyDigit2}, false, ""},
	Skill3:     {keys{ebiten.KeyDigit3}, false, ""},
	Skill4:     {keys{ebiten.KeyDigit4}, false, ""},
	Peek:       {keys{ebiten.KeyP}, false, "Hold to see your secrets"},
	Undo:       {keys{ebiten.KeyZ}, true, "Undo"},
	Redo:       {keys{ebiten.KeyY}, true, "Redo, when building"},
	Save:       {keys{ebiten.KeyS}, true, "Save"},
	Open:       {keys{ebiten.KeyO}, true, "Open a file"},
	Copy:       {keys{ebiten.KeyC}, true, "Copy and paste pieces"},
	Paste:      {keys{ebiten.KeyV}, true, ""},
	Duplicate:  {keys{ebiten.KeyD}, true, "Duplicate pieces"},
	ChooseAll:  {keys{ebiten.KeyA}, true, "Choose every piece"},
	Remove:     {keys{ebiten.KeyDelete, ebiten.KeyBackspace}, false, "Remove, when building"},
	Help:       {keys{ebiten.KeyF1}, false, "Show the controls"},
	Tape:       {keys{ebiten.KeyT}, false, "Tape measure"},
	TopView:    {keys{ebiten.KeyV}, false, "Top view"},
	Roofs:      {keys{ebiten.KeyR}, false, "Cut away roofs"},
	Focus:      {keys{ebiten.KeyF}, false, "Focus on a figure"},
	LookFrom:   {keys{ebiten.KeyL}, false, "Look from a figure"},
	ResetView:  {keys{ebiten.KeyH, ebiten.KeyHome}, false, "Reset the view"},
	PanForward: {keys{ebiten.KeyW, ebiten.KeyArrowUp}, false, "Pan (arrows nudge or pan)"},
	PanLeft:    {keys{ebiten.KeyA, ebiten.KeyArrowLeft}, false, ""},
	PanBack:    {keys{ebiten.KeyS, ebiten.KeyArrowDown}, false, ""},
	PanRight:   {keys{ebiten.KeyD, ebiten.KeyArrowRight}, false, ""},
	OrbitLeft:  {keys{ebiten.KeyQ}, false, "Orbit"},
	OrbitRight: {keys{ebiten.KeyE}, false, ""},
	ZoomIn:     {keys{ebiten.KeyEqual, ebiten.KeyNumpadAdd}, false, "Zoom"},
	ZoomOut:    {keys{ebiten.KeyMinus, ebiten.KeyNumpadSubtract}, false, ""},
}

var keyNames = strings.NewReplacer("Digit", "", "Escape", "Esc", "Equal", "+", "Minus", "-")

func commandKeys() (left, right ebiten.Key) {
	if runtime.GOOS == "darwin" {
		return ebiten.KeyMetaLeft, ebiten.KeyMetaRight
	}
	return ebiten.KeyControlLeft, ebiten.KeyControlRight
}

// Chord is the keys to strike together for the action.
func (a Action) Chord() []ebiten.Key {
	if command, _ := commandKeys(); bindings[a].command {
		return keys{command, bindings[a].keys[0]}
	}
	return keys{bindings[a].keys[0]}
}

// Hint is the name of the action's first key.
func (a Action) Hint() string {
	name := keyNames.Replace(bindings[a].keys[0].String())
	switch {
	case !bindings[a].command:
		return name
	case runtime.GOOS == "darwin":
		return "Cmd+" + name
	default:
		return "Ctrl+" + name
	}
}

// Control is one line of help: what to press, and what that does.
type Control struct {
	Inputs []string
	Does   string
}

// KeyControls lists the key bindings.
func KeyControls() (controls []Control) {
	for a, binding := range bindings {
		if binding.does != "" {
			controls = append(controls, Control{Does: binding.does})
		}
		last := &controls[len(controls)-1]
		last.Inputs = append(last.Inputs, Action(a).Hint())
	}
	return controls
}

// MouseControls lists what the mouse does on the table.
func MouseControls() []Control {
	return []Control{
		{[]string{"Click"}, "Choose a figure or a point"},
		{[]string{"Drag", "Middle drag", "Shift+right drag"}, "Pan"},
		{[]string{"Right drag", "Alt+drag"}, "Orbit"},
		{[]string{"Wheel", "Two fingers"}, "Zoom to the cursor"},
	}
}
