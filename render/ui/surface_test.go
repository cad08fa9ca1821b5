package ui

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	_ "firelane/scene/seeded"
)

// bench shows widgets afresh after every input, as the shell does.
type bench struct {
	*Surface
	t       *testing.T
	widgets func() Widget
}

func newBench(t *testing.T, widgets func() Widget) bench {
	b := bench{NewSurface(), t, widgets}
	b.do(Input{})
	return b
}

func (b bench) do(in Input) {
	b.Handle(in)
	b.Show(b.widgets(), image.Pt(800, 600), 1)
}

func (b bench) area(name string) image.Rectangle {
	for _, c := range b.Controls() {
		if c.Name == name {
			return c.Area
		}
	}
	require.Fail(b.t, "no such control", name)
	return image.Rectangle{}
}

func (b bench) middle(name string) mgl64.Vec2 {
	area := b.area(name)
	return mgl64.Vec2{float64(area.Min.X+area.Max.X) / 2, float64(area.Min.Y+area.Max.Y) / 2}
}

func (b bench) click(name string) { b.do(Input{Cursor: b.middle(name), Pressed: true, Released: true}) }

func TestAClickSurvivesARebuildThatMovesTheButtonInTheTree(t *testing.T) {
	clicks, extra := 0, false
	b := newBench(t, func() Widget {
		return At(BottomLeft, Column(If(extra, Button{Label: "New", OnClick: func() {}}), Button{Label: "Go", OnClick: func() { clicks++ }}))
	})
	extra = true
	b.do(Input{Cursor: b.middle("Go"), Pressed: true})
	b.do(Input{Cursor: b.middle("Go"), Released: true})
	assert.Equal(t, 1, clicks)

	b.do(Input{Cursor: b.middle("New"), Pressed: true})
	b.do(Input{Cursor: b.middle("Go"), Released: true})
	assert.Equal(t, 1, clicks, "a press on one button and a release on another is no click")
}

func TestADisabledButtonGivesItsReasonAndSwallowsTheClick(t *testing.T) {
	clicked := false
	click := func() { clicked = true }
	b := newBench(t, func() Widget {
		return At(Top, Card(Text("Card"), Button{Label: "Fire", Disabled: "No LoF", OnClick: click}).OnClick(click))
	})
	assert.NotContains(t, b.Texts(), "No LoF")
	b.click("Fire")
	assert.Contains(t, b.Texts(), "No LoF")
	assert.False(t, clicked)
}

func TestHoverIsReportedOnceEachWay(t *testing.T) {
	var heard []string
	button := func(name string) Widget {
		return Button{Label: name, OnHover: func(over bool) { heard = append(heard, fmt.Sprint(name, over)) }}
	}
	b := newBench(t, func() Widget { return At(Centre, Row(button("a"), button("b"))) })
	for _, cursor := range []mgl64.Vec2{b.middle("a"), b.middle("a"), b.middle("b"), {}} {
		b.do(Input{Cursor: cursor})
	}
	assert.Equal(t, []string{"atrue", "afalse", "btrue", "bfalse"}, heard)
}

type key string

func (k key) Hint() string { return string(k) }

func TestADialogShutsOutTheMouseAndKeys(t *testing.T) {
	var pressed []string
	button := func(name string) Widget {
		return Button{Label: name, Key: key("K"), OnClick: func() { pressed = append(pressed, name) }}
	}
	open := false
	b := newBench(t, func() Widget {
		return Stack(At(TopLeft, button("under")), If(open, Dialog("Sure?", 300, Text("Really"), button("over"))))
	})
	under := b.middle("under")
	open = true
	b.do(Input{})
	b.do(Input{Cursor: under, Pressed: true, Released: true})
	b.Trigger(func(Shortcut) bool { return true })
	assert.Equal(t, []string{"over"}, pressed)
}

func logOf(lines *int) func() Widget {
	return func() Widget {
		log := Log("log")
		for i := range *lines {
			log.Add(Text(fmt.Sprint("line ", i)))
		}
		return Sidebar(Title("Log"), log, Button{Label: "Below"})
	}
}

func TestALogFollowsItsEndUntilScrolledBack(t *testing.T) {
	lines := 100
	b, inside := newBench(t, logOf(&lines)), mgl64.Vec2{100, 300}
	lines++
	b.do(Input{})
	assert.Subset(t, b.Texts(), []string{"Log", "line 100", "Below"})
	assert.NotContains(t, b.Texts(), "line 0")

	b.do(Input{Cursor: inside, Wheel: 10})
	scrolled := b.Texts()
	assert.NotContains(t, scrolled, "line 100")
	lines++
	b.do(Input{Cursor: inside})
	assert.Equal(t, scrolled, b.Texts())

	thumb := b.scrolls["log"].thumb().at.Add(mgl64.Vec2{5, 5})
	b.do(Input{Cursor: thumb, Pressed: true})
	b.do(Input{Released: true})
	assert.Contains(t, b.Texts(), "line 0", "dragging the thumb to the top")
}

func TestAFieldEditsByRunes(t *testing.T) {
	value := "old"
	b := newBench(t, func() Widget {
		return At(Top, Field{Name: "Name", Value: value, OnChange: func(v string) { value = v }})
	})
	b.do(Input{Text: []rune("ignored")})
	assert.Equal(t, "old", value)
	b.click("Name")
	b.do(Input{Text: []rune("Жañ!")})
	b.do(Input{Keys: []ebiten.Key{ebiten.KeyArrowLeft, ebiten.KeyBackspace, ebiten.KeyHome, ebiten.KeyDelete}, Text: []rune("é")})
	assert.Equal(t, "éa!", value)
	b.do(Input{Pressed: true})
	assert.False(t, b.Typing())
}

func (b bench) strike(key ebiten.Key) { b.do(Input{Keys: []ebiten.Key{key}}) }

func TestKeysEndAnEntryOrMoveToAnotherField(t *testing.T) {
	values := make([]string, 40)
	b := newBench(t, func() Widget {
		list := Scroll("fields")
		for i := range values {
			list.Add(Field{Name: fmt.Sprint(i), Value: values[i], OnChange: func(v string) { values[i] = v }})
		}
		return Sidebar(list)
	})
	b.click("0")
	b.do(Input{Text: []rune("a"), Keys: []ebiten.Key{ebiten.KeyTab}})
	b.do(Input{Text: []rune("b")})
	b.do(Input{Keys: []ebiten.Key{ebiten.KeyTab}, Shift: true})
	b.do(Input{Text: []rune("c")})
	b.strike(ebiten.KeyEnter)
	assert.Equal(t, []string{"c", "b"}, values[:2])
	assert.False(t, b.Typing())

	b.click("0")
	b.do(Input{Text: []rune("d")})
	b.do(Input{Text: []rune("e")})
	b.strike(ebiten.KeyEscape)
	assert.Equal(t, "c", values[0])
	assert.False(t, b.Typing())

	b.click("0")
	require.True(t, b.area("39").Empty())
	b.do(Input{Keys: []ebiten.Key{ebiten.KeyTab}, Shift: true})
	assert.Equal(t, controlHeight, b.area("39").Dy(), "the last field is scrolled into view")
}

func TestARowWrapsTextAndKeepsButtonsWhole(t *testing.T) {
	words := "[b]Long[/b] " + strings.Repeat("words and more ", 12) + "end"
	row := func(width float64) func() Widget {
		return func() Widget { return At(TopLeft, Row(Text(words), Button{Label: "Confirm", Tip: "t"}).Width(width)) }
	}
	wide, narrow := newBench(t, row(760)), newBench(t, row(260))
	assert.InDelta(t, wide.area("Confirm").Dx(), narrow.area("Confirm").Dx(), 1)
	assert.LessOrEqual(t, narrow.area("Confirm").Max.X, Margin+260)
	assert.Equal(t, words+" Confirm", strings.Join(narrow.Texts(), " "))
}

func TestWrappingLosesNothingAndFits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setter := typesetter{scale: rapid.SampledFrom([]float64{0.75, 1, 2}).Draw(t, "scale")}
		text, width := rapid.StringMatching(`[a-zЖW .]{0,80}`).Draw(t, "text"), rapid.Float64Range(20, 400).Draw(t, "width")
		joined := ""
		for _, line := range setter.lines(paragraph{text: text, font: fieldFont}, width) {
			joined += line.text
			assert.LessOrEqual(t, line.width, width+slack)
		}
		assert.Equal(t, strings.ReplaceAll(text, " ", ""), strings.ReplaceAll(joined, " ", ""))
	})
}

func BenchmarkShowALogOf1000Lines(b *testing.B) {
	lines := 1000
	s, widgets := NewSurface(), logOf(&lines)
	for b.Loop() {
		s.Show(widgets(), image.Pt(400, 720), 1)
	}
}
