package desk

import (
	"cmp"
	"fmt"

	"firelane/app/words"
	"firelane/input"
	"firelane/los"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// Widgets describes the desk.
func (s *Screen) Widgets() ui.Widget {
	s.board.Subject = ""
	if len(s.chosen) > 0 {
		s.board.Subject = s.chosen[s.viewer]
	}
	body := ui.Scroll("desk", s.rulingCards()).Gap(10)
	for i, id := range s.chosen {
		body.Add(s.figureCard(s.figure(id), i))
	}
	play := ui.Button{Label: "Play on this table", Icon: theme.IconPlay, OnClick: s.actions.Play}
	panel := ui.Sidebar(s.header(), body.Add(s.mapCard(), ui.Small(s.hint())).Grow(), ui.If(play.OnClick != nil, play))
	return ui.Row(ui.Stack(s.board.Widget(s.picture()), s.sightMap.banner()), panel.Width(360)).Gap(0)
}

func (s *Screen) header() ui.Widget {
	return ui.Row(
		ui.Column(ui.Title("Line of fire"), ui.Small(cmp.Or(s.name, "Unnamed table")).OneLine()).Gap(0).Grow(),
		ui.Button{Icon: theme.IconOpen, Tip: "Open a file", Key: input.Open, Style: ui.Quiet, OnClick: s.actions.OpenFile},
		ui.Button{Label: "Menu", Icon: theme.IconMenu, Style: ui.Quiet, OnClick: s.actions.Menu},
	).Gap(2)
}

func (s *Screen) hint() string {
	if len(s.chosen) < 2 {
		return "Drag a figure to move it, on to a floor or a roof if you like."
	}
	return "Drag a figure to move it, or the ring in front of it to turn it. Click another figure to rule on that one."
}

func (s *Screen) rulingCards() ui.Widget {
	switch {
	case len(s.chosen) == 0:
		return ui.Text("Click the figure that is looking.")
	case len(s.chosen) == 1:
		return ui.Text("Now click its target.")
	case s.ruling == nil:
		return ui.Muted("Working out the ruling…")
	}
	verdict := s.ruling.evidence[0].Verdict
	zone := "Outside ZoC"
	if verdict.ZoC {
		zone = "Inside ZoC"
	}
	facts := ui.Row(
		ui.Chip{Icon: theme.IconTape, Text: words.Length(verdict.Distance) + " apart", Colour: theme.Text, Tip: "Between the nearest points of the silhouettes"},
		ui.Chip{Icon: theme.IconZone, Text: zone, Colour: theme.Text},
		ui.Spacer(),
		ui.Button{Label: "Close in", Style: ui.Quiet, Tip: "Bring the camera close to both figures", OnClick: s.closeIn},
	).Gap(4)
	return ui.Column(s.verdictCard(0), s.verdictCard(1), facts)
}

func (s *Screen) closeIn() {
	s.board.Rig.Frame(s.ruling.pair[0].Bounds().Union(s.ruling.pair[1].Bounds()).Grown(2 * scene.Inch))
}

func (s *Screen) verdictCard(i int) ui.Widget {
	verdict, viewer, target := s.ruling.evidence[i].Verdict, string(s.ruling.pair[i].ID), string(s.ruling.pair[1-i].ID)
	outcome := ui.Chip{Icon: theme.IconEyeOff, Text: "No LoF", Colour: theme.Danger, Solid: true}
	if verdict.LoF {
		outcome = ui.Chip{Icon: theme.IconEye, Text: "LoF", Colour: theme.Good, Solid: true}
	}
	cover := ui.Chip{Icon: theme.IconShield, Text: "Cover", Colour: theme.Warning}
	return ui.Card(
		ui.Row(
			ui.Grow(ui.Text(viewer+" to "+target).Bold().OneLine()),
			ui.If(verdict.LoF && verdict.Cover == los.PartialCover, cover), outcome,
		).Gap(4),
		ui.Text(words.Verdict(verdict, viewer, target, s.table)).Size(13),
		ui.If(verdict.LoF && len(s.table.Zones) > 0, ui.Text(words.Crossing(s.ruling.crossings[i])).Size(13)),
		ui.If(verdict.Obscured, ui.Text("In the way: "+words.Zones(s.ruling.evidence[i].Blockers.Zones)+".").Size(13)),
		ui.If(verdict.InArc, ui.Small(words.LargestSquare(s.ruling.evidence[i]))),
	).Selected(i == s.viewer).OnClick(func() { s.viewer = i })
}

func (s *Screen) figureCard(figure scene.Figure, i int) ui.Widget {
	edit := func(change func(*scene.Figure)) func() {
		return func() {
			change(&figure)
			s.change(figure)
		}
	}
	name := string(figure.ID)
	size := silhouetteStepper(name, figure.Silhouette, func(to scene.Silhouette) { edit(func(f *scene.Figure) { f.Silhouette = to })() })
	actions := ui.Row(
		ui.Button{Label: "Prone", Icon: theme.IconProne, Selected: figure.Prone, OnClick: edit(func(f *scene.Figure) { f.Prone = !f.Prone })},
	).Gap(6)
	if len(s.chosen) == 2 {
		other := s.figure(s.chosen[1-i])
		face := edit(func(f *scene.Figure) { f.Facing = scene.Heading(other.At.Sub(f.At).Vec2()) })
		actions.Add(
			ui.Grow(ui.Button{Label: "Face", Icon: theme.IconRedo, Tip: fmt.Sprintf("Turn %s towards %s", name, other.ID), OnClick: face}),
			ui.Grow(ui.Button{Label: "Look", Icon: theme.IconEye, Tip: "Look from " + name, OnClick: func() { s.board.Rig.LookFrom(figure, other.Centre()) }}),
		)
	}
	title := ui.Row(ui.Grow(ui.Text(name).Bold().OneLine()), size).Gap(4)
	return ui.Card(title, actions).Gap(4).Pad(12, 8).Accent(theme.Sides[i])
}

func silhouetteStepper(name string, now scene.Silhouette, set func(scene.Silhouette)) ui.Widget {
	smaller := ui.Button{Icon: theme.IconMinus, Tip: "Make " + name + " smaller", Style: ui.Quiet, OnClick: func() { set(now - 1) }}
	larger := ui.Button{Icon: theme.IconPlus, Tip: "Make " + name + " larger", Style: ui.Quiet, OnClick: func() { set(now + 1) }}
	if now == scene.S0 {
		smaller.Disabled = "S0 is the smallest silhouette"
	}
	if now == scene.S8 {
		larger.Disabled = "S8 is the largest silhouette"
	}
	return ui.Row(smaller, ui.Text(now.String()), larger).Gap(4)
}
