package desk

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"firelane/app/board"
	"firelane/app/words"
	"firelane/app/worktop"
	"firelane/input"
	"firelane/los"
	"firelane/maps"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// slicer is the tab that finds where a figure can see one enemy and stay hidden from others.
type slicer struct {
	*Screen
	terms   pieTerms
	typing  worktop.Typing[thing]
	inquiry worktop.Inquiry[pieQuestion, pieAnswer]
	// tried is the document as trying a spot left it. It asks nothing new, so the other spots stay on offer.
	tried *maps.File
	// pointed counts from 1 to the spot whose card is under the cursor.
	pointed int
	wasOpen bool
}

type pieTerms struct {
	mover, target scene.FigureID
	reach         float64
	// ignored enemies may see the mover. The list is replaced, never altered, so that terms can be compared.
	ignored *[]scene.FigureID
}

type pieQuestion struct {
	file *maps.File
	pieTerms
}

type pieAnswer struct {
	los.Pie
	slices []los.Slice
}

func newSlicer(s *Screen) *slicer {
	return &slicer{Screen: s, terms: pieTerms{reach: 4 * scene.Inch, ignored: new([]scene.FigureID)}}
}

func (*slicer) Tab() string { return "Pie" }

func (p *slicer) Use(open bool, e board.Event, _ *input.Frame) (used bool) {
	if open && !p.wasOpen && p.hand.chosen.figure != "" && p.doc.file != p.tried {
		p.terms.mover = p.hand.chosen.figure
	}
	var question pieQuestion
	if p.wasOpen = open; open {
		used = p.point(e)
	}
	switch asked := p.inquiry.Asked; {
	case p.doc.file == p.tried && p.terms == asked.pieTerms:
		question = asked
	case open && p.fillRoles():
		question = pieQuestion{p.doc.file, p.terms}
	}
	p.inquiry.Follow(p.Shell, question, p.prepare)
	return used
}

// point tries a spot that is clicked. A click on a figure makes it the mover or, if it is an enemy, the one to see.
func (p *slicer) point(e board.Event) (used bool) {
	if !e.Clicked {
		return false
	}
	mover, _ := p.doc.figure(p.terms.mover)
	figure, onFigure := p.doc.figure(e.Figure)
	inRing := func(s los.Slice) bool { return e.OnTable && e.Point.Sub(s.Route.End().At).Len() < mover.Radius() }
	switch i := slices.IndexFunc(p.spots(), inRing); {
	case i >= 0:
		p.try(p.spots()[i])
		return true
	case onFigure && mover.Opposes(figure):
		p.terms.target = figure.ID
	case onFigure:
		p.terms.mover = figure.ID
	}
	return false
}

// fillRoles finds a mover and an enemy where the chosen ones will not do, and reports whether there are both.
func (p *slicer) fillRoles() bool {
	mover, ok := p.figureOrSubject(p.terms.mover)
	p.terms.mover = mover.ID
	pair, _ := p.doc.pair()
	for _, id := range []scene.FigureID{p.terms.target, pair[target].ID, pair[viewer].ID} {
		if enemy, exists := p.doc.figure(id); exists && mover.Opposes(enemy) {
			p.terms.target = id
			return true
		}
	}
	p.terms.target = ""
	if enemies := p.doc.enemiesOf(mover); ok && len(enemies) > 0 {
		p.terms.target = enemies[0].ID
	}
	return p.terms.target != ""
}

// otherEnemies are those that the mover may want to stay hidden from.
func (p *slicer) otherEnemies(mover scene.Figure) []scene.Figure {
	return slices.DeleteFunc(p.doc.enemiesOf(mover), func(f scene.Figure) bool { return f.ID == p.terms.target })
}

func (p *slicer) ignores(f scene.Figure) bool { return slices.Contains(*p.terms.ignored, f.ID) }

func (p *slicer) prepare() worktop.Labour[pieAnswer] {
	p.tried = nil
	pie := los.Pie{Reach: p.terms.reach}
	pie.Mover, _ = p.doc.figure(p.terms.mover)
	pie.Target, _ = p.doc.figure(p.terms.target)
	pie.HiddenFrom, pie.Allies = slices.DeleteFunc(p.otherEnemies(pie.Mover), p.ignores), p.doc.alliesOf(pie.Mover)
	table := p.boardFor(pie.Mover.ID)
	pie.Opaque = map[scene.FigureID][]*scene.Zone{}
	for _, watcher := range pie.HiddenFrom {
		pie.Opaque[watcher.ID] = p.boardFor(watcher.ID).Opaque
	}
	return func(ctx context.Context, progress func(done, of int)) (pieAnswer, error) {
		found, err := los.SlicePie(ctx, table, pie, progress)
		return pieAnswer{pie, found}, err
	}
}

// settled reports whether the answer is to the question as it stands. An old one could offer a spot that no longer works.
func (p *slicer) settled() bool {
	answered := p.inquiry.Answered
	return p.inquiry.Problem == nil && answered.pieTerms == p.terms && (answered.file == p.doc.file || p.tried == p.doc.file)
}

func (p *slicer) spots() []los.Slice {
	if !p.settled() {
		return nil
	}
	return p.inquiry.Answer.slices
}

// try stands the mover on a spot and makes it the viewer of the dispute, so that the verdict proves the spot.
func (p *slicer) try(slice los.Slice) {
	pie := p.inquiry.Answer.Pie
	if p.doc.file != p.tried {
		p.doc.Gesture = ""
	}
	if p.edit("pie", func(file *maps.File) {
		file.Figures[indexOf(file.Figures, pie.Mover.ID)].Pose = slice.Route.End()
		file.AskFirst(pie.Mover.ID, pie.Target.ID)
	}) {
		p.tried = p.doc.file
	}
}

// standsOn reports whether the mover has been put on a spot.
func (p *slicer) standsOn(slice los.Slice) bool {
	mover, _ := p.doc.figure(p.terms.mover)
	return p.doc.file == p.tried && mover.At == slice.Route.End().At
}

func (p *slicer) Marks(open bool) (marks render.Overlay) {
	if !open || !p.settled() {
		return marks
	}
	pie := p.inquiry.Answer.Pie
	marks.Rings = []render.Ring{{At: pie.Mover.At, Radius: pie.Reach, Colour: render.Tint(theme.Text, 0.6), Width: 1.5, Dashed: true}}
	marks.Add(board.Tag(pie.Target, string(pie.Target.ID), theme.IconCrosshair, theme.Danger))
	for _, watcher := range pie.HiddenFrom {
		marks.Add(board.Tag(watcher, string(watcher.ID), theme.IconEyeOff, theme.Good))
	}
	if p.doc.file == p.tried {
		marks.Ghosts = []render.Figure{p.livery(pie.Mover)}
	}
	for i, slice := range p.spots() {
		marks.Add(sliceMarks(pie, slice, i+1, p.standsOn(slice) || p.pointed == i+1))
	}
	return marks
}

// sliceMarks puts the number beside the ring, since spots tend to lie in a row along the line of fire.
func sliceMarks(pie los.Pie, slice los.Slice, number int, noticed bool) render.Overlay {
	at, colour := slice.Route.End().At, render.Tint(theme.Accent, 1)
	radius, aside := pie.Mover.Radius(), (slice.Route.End().Facing - 90).Vector().Vec3(0)
	if aside.Dot(at.Sub(pie.Mover.At)) < 0 {
		aside = aside.Mul(-1)
	}
	label := render.Label{At: at.Add(aside.Mul(2.5 * radius)), Text: strconv.Itoa(number), Strong: true}
	if slice.Cover {
		colour, label.Icons = render.Tint(theme.Warning, 1), []theme.Icon{theme.IconShield}
	}
	label.Colour = colour
	marks := render.Overlay{
		Rings:  []render.Ring{{At: at, Radius: radius, Colour: colour, Width: 2}},
		Lines:  []render.Line{{Points: slice.Sliver, Colour: colour, Width: 3}},
		Labels: []render.Label{label},
	}
	if noticed {
		marks.Rings[0].Width = 4
		marks.Lines = append(marks.Lines, board.StretchLines(slice.Route, []scene.Stretch{{To: slice.Route.Length()}}, theme.Text, 2.5)...)
	}
	return marks
}

func (p *slicer) Panel() ui.Widget {
	p.typing.Follow(p.Shell.Surface().Typing(), p.hand.chosen)
	mover, ok := p.doc.figure(p.terms.mover)
	if !ok {
		return ui.Small("Put a figure and its enemies on the table, to find where it sees one and is hidden from the rest.")
	}
	panel := ui.Column(p.rolePicker("Mover", mover, p.doc.file.Figures, func(id scene.FigureID) { p.terms.mover = id })).Gap(6)
	enemy, ok := p.doc.figure(p.terms.target)
	if !ok {
		return panel.Add(ui.Small("It has no enemy on the table."))
	}
	reach := p.typing.Length("Reach", p.terms.reach, words.Inches, func(mm float64) error {
		err := los.CheckReach(mm)
		if err == nil {
			p.terms.reach = mm
		}
		return err
	})
	return panel.Add(
		p.rolePicker("To see", enemy, p.doc.enemiesOf(mover), func(id scene.FigureID) { p.terms.target = id }),
		ui.Row(p.hiddenFrom(mover).Grow(), reach.Width(64)).Align(ui.Start), p.typing.Complaint(),
		ui.Divider(), p.inquiry.Status(), p.results(),
	)
}

// hiddenFrom has a button for each other enemy or, where there are many, one that opens them all.
func (p *slicer) hiddenFrom(mover scene.Figure) *ui.Box {
	const mostShown = 4
	enemies := p.otherEnemies(mover)
	toggles := func() ui.Widget {
		flow := ui.Flow().Gap(3)
		for _, enemy := range enemies {
			flow.Add(p.toggle(enemy))
		}
		return flow
	}
	box := ui.Column(ui.Small("Hidden from").Size(11)).Gap(1)
	switch {
	case len(enemies) == 0:
		return box.Add(ui.Muted("No other enemy").Size(13))
	case len(enemies) <= mostShown:
		return box.Add(toggles())
	}
	label := fmt.Sprintf("%d of %d others…", len(slices.DeleteFunc(slices.Clone(enemies), p.ignores)), len(enemies))
	return box.Add(ui.Button{Label: label, OnClick: func() {
		p.Shell.Open(func() ui.Widget { return ui.Dialog("Stay hidden from", 520, toggles(), p.Shell.DismissButton("Done")) })
	}})
}

func (p *slicer) toggle(enemy scene.Figure) ui.Widget {
	button := ui.Button{Label: string(enemy.ID), Icon: theme.IconEyeOff, Selected: true, Tip: "Must have no LoF. Click to let it see."}
	ignored := append(slices.Clone(*p.terms.ignored), enemy.ID)
	if p.ignores(enemy) {
		button.Icon, button.Selected, button.Tip = theme.IconEye, false, "May have LoF. Click to stay hidden from it."
		ignored = slices.DeleteFunc(ignored, func(id scene.FigureID) bool { return id == enemy.ID })
	}
	button.OnClick = func() { p.terms.ignored = &ignored }
	return button
}

func (p *slicer) results() ui.Widget {
	if !p.settled() {
		return nil
	}
	pie := p.inquiry.Answer.Pie
	list := ui.Column(ui.Text(words.Pie(pie, len(p.spots()))).Size(13)).Gap(4)
	for i, slice := range p.spots() {
		chip := ui.Chip{Text: "No cover", Icon: theme.IconEye}
		if slice.Cover {
			chip = ui.Chip{Text: "Cover", Icon: theme.IconShield, Colour: theme.Warning, Tip: fmt.Sprintf("Partial Cover against %s", pie.Target.ID)}
		}
		card := ui.Card(
			ui.Row(ui.Text(fmt.Sprintf("Spot %d", i+1)).Bold(), ui.Grow(ui.Muted(words.Length(slice.Route.Length())+" away").Size(13)), chip),
			ui.Small(words.Slack(slice)), ui.If(len(pie.HiddenFrom) > 0, ui.Small(words.WayThere(slice))),
		)
		list.Add(card.Gap(1).Pad(10, 6).Selected(p.standsOn(slice)).OnClick(func() { p.try(slice) }).OnHover(func(over bool) {
			if p.pointed = 0; over {
				p.pointed = i + 1
			}
		}))
	}
	return list.Add(ui.If(p.doc.file == p.tried, ui.Button{Label: "Search again from here", Style: ui.Quiet, OnClick: func() { p.tried = nil }}))
}
