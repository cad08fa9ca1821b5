package app_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"

	"firelane/app/windowtest"
	"firelane/input"
	"firelane/render/ui"
)

var (
	randomSeed     = flag.Uint64("seed", 1, "the seed of the random input")
	randomGestures = flag.Int("gestures", 250, "how many random gestures to make on each screen")
)

// stumble makes one gesture at random. It stays on its screen and out of the file system.
func stumble(w *windowtest.Driver, random *rand.Rand) {
	onTable := func() mgl64.Vec2 { return mgl64.Vec2{310 + 580*random.Float64(), 60 + 640*random.Float64()} }
	switch n := random.IntN(20); {
	case n < 8:
		controls := slices.DeleteFunc(w.Shell.Surface().Controls(), func(c ui.Control) bool {
			return !c.Enabled || c.Area.Empty() || slices.ContainsFunc([]string{"enu", "Save", "Open a file", "card", "Play"}, func(part string) bool {
				return strings.Contains(c.Name, part)
			})
		})
		area := controls[random.IntN(len(controls))].Area
		w.ClickAt(mgl64.Vec2{float64(area.Min.X+area.Max.X) / 2, float64(area.Min.Y+area.Max.Y) / 2})
	case n < 12:
		w.ClickAt(onTable())
	case n < 13:
		w.Drag(onTable(), onTable())
	case n < 14:
		w.Type([]string{"0", "3", "25", "-4", "1/2", "999", "x", "0.05"}[random.IntN(8)])
	default:
		keys := []input.Action{input.Confirm, input.Confirm, input.Confirm, input.Confirm, input.Next, input.Back, input.Undo, input.Redo, input.Remove, input.ResetView}
		w.Press(keys[random.IntN(len(keys))])
	}
}

func TestRandomInputBreaksNothing(t *testing.T) {
	for name, opening := range map[string][]string{
		"a game with the Coach": {"Quick game"},
		"a game without it":     {"New game", "150", "Skip the opening", "Start"},
		"the opening":           {"New game", "Open lists", "Chess clock", "Start"},
		"the desk":              {"Classic disputes", "A grenade behind a wall"},
	} {
		t.Run(name, func(t *testing.T) {
			w, random := start(t), rand.New(rand.NewPCG(*randomSeed, 0))
			for _, label := range opening {
				w.Click(label)
			}
			for range *randomGestures {
				stumble(w, random)
				assert.NotRegexp(t, `refused:|%!|NaN|Not saved|That cannot be done$`, w.Text())
			}
		})
	}
}
