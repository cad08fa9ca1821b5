package editor

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"

	"firelane/input"
	"firelane/render/ui"
)

var (
	randomSeed     = flag.Uint64("seed", 1, "the seed of the random input")
	randomGestures = flag.Int("gestures", 400, "how many random gestures to make")
)

// wildYard has a drawn piece and a zone as well as the pieces of yard.
var wildYard = strings.Replace(yard, `"pieces": [`, `"zones": [{"footprint": [[350,350],[750,350],[750,750],[350,750]], "saturation": true}],
 "pieces": [{"at": [100,100,0], "solids": [{"footprint": [[0,0],[100,0],[50,80]], "top": 40}]},`, 1)

// dragAround drags with the left button, and does something half way.
func (b bench) dragAround(from, to mgl64.Vec2, meanwhile func()) {
	b.MoveTo(from)
	b.Inject(func(s *input.State) { s.Left = input.ButtonState{Held: true, Struck: true} })
	b.MoveTo(from.Add(to).Mul(0.5))
	meanwhile()
	b.MoveTo(to)
	b.Inject(func(s *input.State) { s.Left.Held = false })
	b.Settle()
}

// stumbler makes gestures at random. It stays in the editor and out of the file system.
type stumbler struct {
	bench
	*rand.Rand
}

func oneOf[T any](s stumbler, options ...T) T { return options[s.IntN(len(options))] }

// spot is a pixel of the board, and most often one of a handle or a piece.
func (s stumbler) spot() mgl64.Vec2 {
	var points []mgl64.Vec3
	for _, handle := range s.screen.handles() {
		points = append(points, handle.at)
	}
	for _, id := range append(slices.Repeat(s.screen.hand.chosen, 4), all(s.screen.doc.File)...) {
		points = append(points, s.screen.doc.Table.Pieces[id].Bounds().Centre())
	}
	if len(points) > 0 && s.IntN(3) > 0 {
		if pixel, ok := s.screen.board.Pixel(oneOf(s, points...)); ok {
			return pixel
		}
	}
	return mgl64.Vec2{310 + 580*s.Float64(), 60 + 640*s.Float64()}
}

func (s stumbler) key() {
	if s.IntN(5) == 0 {
		s.Strike(oneOf(s, ebiten.KeyArrowUp, ebiten.KeyArrowLeft, ebiten.KeyPageUp, ebiten.KeyPageDown, ebiten.KeyR))
		return
	}
	s.Press(oneOf(s, input.Back, input.Undo, input.Undo, input.Redo, input.Remove, input.ResetView, input.Copy, input.Paste, input.Duplicate, input.ChooseAll, input.Next))
}

func (s stumbler) control() {
	controls := slices.DeleteFunc(s.Shell.Surface().Controls(), func(c ui.Control) bool {
		return !c.Enabled || c.Area.Empty() || slices.ContainsFunc([]string{"Menu", "Save", "Open a", "Play", "Check", "Start from", " as P", "Import", "Generate", "Audit", "photo"}, func(part string) bool {
			return strings.Contains(c.Name, part)
		})
	})
	area := oneOf(s, controls...).Area
	s.ClickAt(mgl64.Vec2{float64(area.Min.X+area.Max.X) / 2, float64(area.Min.Y+area.Max.Y) / 2})
	if s.Shell.Surface().Typing() {
		s.Type(oneOf(s, "0", "3", "25", "-4", "1/2", "999", "x", "0.05", "90"))
	}
}

func (s stumbler) stumble() {
	switch n := s.IntN(20); {
	case n < 6:
		s.control()
	case n < 11:
		s.ClickAt(s.spot())
	case n < 13:
		s.Drag(s.spot(), s.spot())
	case n < 14:
		s.withShift(func() { s.Drag(s.spot(), s.spot()) })
	case n < 17:
		s.dragAround(s.spot(), s.spot(), s.key)
	default:
		s.key()
	}
}

func TestRandomInputBreaksNothingAndIsUndone(t *testing.T) {
	s := stumbler{open(t, wildYard), rand.New(rand.NewPCG(*randomSeed, 0))}
	first := s.screen.doc.File
	for range *randomGestures {
		s.stumble()
		require.NotRegexp(t, `%!|NaN|pieces\[`, s.Text())
	}
	_, err := s.screen.doc.File.Build()
	require.NoError(t, err)
	require.NotEmpty(t, s.screen.doc.Past)
	require.Same(t, first, s.screen.doc.Past[0].File)
}
