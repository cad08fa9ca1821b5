package ui

import (
	"sort"
	"strings"

	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"firelane/render/theme"
)

const (
	// longestLine is more runes than any line can show. It bounds the work done on each line.
	longestLine = 600
	// mostRemembered bounds a typesetter's memory.
	mostRemembered = 1 << 16
)

type font struct {
	size   float64
	weight theme.Weight
}

func (f font) face(scale float64) text.Face { return theme.Face(f.size*scale, f.weight) }

type paragraph struct {
	text    string
	font    font
	oneLine bool
}

type textLine struct {
	text  string
	width float64
}

type setting struct {
	paragraph
	width float64
}

// typesetter breaks text into lines at one scale, and remembers the results.
type typesetter struct {
	scale float64
	known map[setting][]textLine
}

func (t *typesetter) width(s string, f font) float64 {
	return text.AdvanceAt(s, len(s), f.face(t.scale)) / t.scale
}

func (t *typesetter) lines(p paragraph, width float64) []textLine {
	key := setting{p, width}
	if lines, ok := t.known[key]; ok {
		return lines
	}
	if t.known == nil || len(t.known) > mostRemembered {
		t.known = map[setting][]textLine{}
	}
	var lines []textLine
	if p.oneLine {
		lines = append(lines, t.shorten([]rune(strings.Join(strings.Fields(p.text), " ")), p.font, width))
	} else {
		for part := range strings.SplitSeq(p.text, "\n") {
			lines = append(lines, t.wrap([]rune(part), p.font, width)...)
		}
	}
	t.known[key] = lines
	return lines
}

func (t *typesetter) line(runes []rune, f font) textLine {
	return textLine{string(runes), t.width(string(runes), f)}
}

// fitting is how many of the runes fit the width.
func (t *typesetter) fitting(runes []rune, f font, width float64) int {
	runes = runes[:min(len(runes), longestLine)]
	fits := func(count int) bool { return t.width(string(runes[:count]), f) <= width+slack }
	if fits(len(runes)) {
		return len(runes)
	}
	return sort.Search(len(runes), func(i int) bool { return !fits(i + 1) })
}

func (t *typesetter) shorten(runes []rune, f font, width float64) textLine {
	if t.fitting(runes, f, width) < len(runes) {
		runes = append(runes[:t.fitting(runes, f, width-t.width("…", f))], '…')
	}
	return t.line(runes, f)
}

// wrap breaks at spaces, and within a word only if it is wider than a line.
func (t *typesetter) wrap(runes []rune, f font, width float64) (lines []textLine) {
	for {
		end := max(t.fitting(runes, f, width), 1)
		if end >= len(runes) {
			return append(lines, t.line(runes, f))
		}
		next := end
		for i := end; i > 0; i-- {
			if runes[i] == ' ' {
				end, next = i, i+1
				break
			}
		}
		lines, runes = append(lines, t.line(runes[:end], f)), runes[next:]
	}
}
