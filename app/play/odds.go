package play

import (
	"image/color"
	"math"
	"slices"
	"strings"

	"firelane/app/words"
	"firelane/engine"
	"firelane/render/theme"
	"firelane/render/ui"
)

// chartWidth is the inside of a card in the sidebar, beside its scroll bar.
const chartWidth = sidebarInside - scrollBar - 20

// share is one thing that a roll may come to.
type share struct {
	chance    float64
	label     string
	fill, ink color.RGBA
}

// shares is a side's part of a chart, the gravest and brightest first.
func (m moment) shares(c engine.Chance) []share {
	shade := func(chance float64, label string, strength float64) share {
		ink := theme.Backdrop
		if strength < 0.6 {
			ink = theme.Text
		}
		return share{chance, label, theme.Mix(theme.Panel, m.colour(c.Attempt.Trooper), strength), ink}
	}
	if !c.Attempt.Harmful() {
		return []share{shade(c.Wins(), m.say.Means(c.Attempt), 0.5)}
	}
	return []share{
		shade(c.AtLeast(3), "3+", 1), shade(c.AtLeast(2)-c.AtLeast(3), "2", 0.78), shade(c.AtLeast(1)-c.AtLeast(2), "1", 0.55),
		shade(c.State, "state", 0.38),
	}
}

// oddsChart is a bar that runs from the first side's best, through nothing, to the other's, and the figures beneath it.
func (m moment) oddsChart(chances []engine.Chance) ui.Widget {
	if len(chances) == 0 {
		return nil
	}
	var sides [2][]share
	nothing, figures := 1.0, ui.Column().Gap(0)
	for i, chance := range chances {
		sides[i] = m.shares(chance)
		for _, part := range sides[i] {
			nothing -= part.chance
		}
		name := m.name(chance.Attempt.Trooper).Size(12).OneLine()
		figures.Add(ui.Row(ui.Grow(name), ui.Small(words.Odds(chance)).Colour(theme.Text).OneLine()).Gap(6))
	}
	slices.Reverse(sides[1])
	neither := share{nothing, "nothing " + words.Chance(nothing), theme.Backdrop, theme.Muted}
	tip := "Exact odds, Saving Rolls included. The bar is split by the Wounds that each side inflicts. Nothing comes of it: " + words.FineChance(nothing) + "."
	return ui.Column(bar(slices.Concat(sides[0], []share{neither}, sides[1])), figures).Gap(3).Tip(tip)
}

// bar labels the shares that have room.
func bar(shares []share) ui.Widget {
	const letter = 6.5
	row, total := ui.Row().Gap(0), 0.0
	for _, part := range shares {
		from := math.Round(total * chartWidth)
		total += part.chance
		width := math.Round(total*chartWidth) - from
		label := part.label
		for label != "" && float64(len(label))*letter+2 > width {
			_, label, _ = strings.Cut(label, " ")
		}
		text := ui.Text(label).Size(11).Bold().Colour(part.ink).OneLine()
		row.Add(ui.If(width >= 1, ui.Row(text).Justify(ui.Middle).Width(width).Height(16).Fill(part.fill)))
	}
	return row
}
