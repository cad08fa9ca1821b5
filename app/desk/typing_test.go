package desk

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/input"
	"firelane/scene"
)

// spell clicks a field and types into it one key at a time.
func (s session) spell(field, text string) {
	s.Click(field)
	for _, letter := range text {
		s.Type(string(letter))
	}
}

func TestEnterEndsAnEntryWhichIsOneStepOfUndo(t *testing.T) {
	s := open(t, yard)
	s.ClickFigure("Bo")
	was := s.Figure("Bo").At
	for _, text := range []string{"20", "22"} {
		s.spell("Gap to Al", text)
		s.Press(input.Submit)
	}
	assert.InDelta(t, 22*scene.Inch, s.verdict(viewer).Distance, 0.01)
	s.Press(input.Undo)
	assert.InDelta(t, 20*scene.Inch, s.verdict(viewer).Distance, 0.01)
	s.Press(input.Undo)
	assert.Equal(t, was, s.Figure("Bo").At)
	assert.Empty(t, s.screen.doc.Past)
}

func TestTabGoesFromSizeToSize(t *testing.T) {
	s := open(t, yard)
	s.ClickPoint(mgl64.Vec3{400, 200, 90})
	s.spell("Length", "80")
	s.Strike(ebiten.KeyTab)
	s.Type("15")
	s.Strike(ebiten.KeyTab)
	s.Type("1 1/2")
	s.Strike(ebiten.KeyShiftLeft, ebiten.KeyTab)
	s.Type("12")
	assert.InDeltaSlice(t, []float64{80, 12, 38.1}, s.screen.doc.file.Pieces[1].Size[:], 1e-9)
	assert.Len(t, s.screen.doc.Past, 4)
}

func TestARefusedOrCancelledEntryLeavesNoTrace(t *testing.T) {
	s := open(t, yard)
	s.ClickFigure("Bo")
	s.Click("Prone")
	s.Click("Undo")
	was := s.screen.doc
	untouched := func(why string) {
		assert.Same(t, was.file, s.screen.doc.file, why)
		assert.Empty(t, s.screen.doc.Past, why)
		assert.Len(t, s.screen.doc.Future, 1, why)
	}
	for _, text := range []string{"1,200", "2024", "12x"} {
		s.spell("Along", text)
		untouched(text)
		s.Press(input.Submit)
		untouched(text)
		assert.Contains(t, s.Text(), "Along is unchanged")
	}
	s.spell("Along", "12")
	require.InDelta(t, 12*scene.Inch, s.Figure("Bo").At.Y(), 1e-9)
	s.Press(input.Back)
	untouched("Esc")
	assert.NotContains(t, s.Text(), "unchanged")
	assert.Equal(t, thing{figure: "Bo"}, s.screen.hand.chosen, "Esc only leaves the field")
}

func TestAPrefixHasNoSideEffects(t *testing.T) {
	s := open(t, yard)
	s.ClickFigure("Bo")
	s.spell("Gap to the wall", "2000")
	s.Strike(ebiten.KeyBackspace)
	s.Strike(ebiten.KeyBackspace)
	assert.InDelta(t, 0, s.Figure("Bo").At.Sub(mgl64.Vec3{150, 532.5, 0}).Len(), 0.002)
}

func TestALooseSolidIsTypedIntoPlace(t *testing.T) {
	s := open(t, yard)
	s.ClickPoint(mgl64.Vec3{340, 640, 30})
	s.spell("Across", "15")
	assert.InDelta(t, 15*scene.Inch, s.screen.doc.table.Pieces[3].Bounds().Centre().X(), 0.002)
	s.Press(input.Back)
	assert.Len(t, s.screen.doc.file.Solids, 1)
}

func TestArrowKeysInAFieldNudgeNothing(t *testing.T) {
	s := open(t, yard)
	s.ClickFigure("Bo")
	s.Click("Along")
	s.Strike(ebiten.KeyArrowLeft)
	assert.Empty(t, s.screen.doc.Past)
}

func TestEntriesOutsideTheDocumentAreTakenBackToo(t *testing.T) {
	s := open(t, yard)
	s.Click("Opening")
	s.spell("Sill's height", "300")
	s.Press(input.Submit)
	assert.Contains(t, s.Text(), "22 mm")

	pie := s.screen.toolbox.Tools[len(s.screen.toolbox.Tools)-1].(*slicer)
	s.Click(pie.Tab())
	was := pie.terms.reach
	s.spell("Reach", "3")
	require.NotEqual(t, was, pie.terms.reach)
	s.Press(input.Back)
	assert.InDelta(t, was, pie.terms.reach, 0)
}
