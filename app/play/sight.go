package play

import (
	"firelane/app/board"
	"firelane/app/words"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// sightCheck is the LoF between the stage's subject and the enemy under the
// cursor, which players may check at any time.
type sightCheck struct {
	subject, other scene.Figure
	sentences      []string
	marks          render.Overlay
}

func (s *Screen) checkSight() {
	own, _ := s.view.Figure(s.stage.subject().ID)
	other, _ := s.view.FigureOf(s.inspected())
	if own.ID == "" || other.ID == "" || s.view.Side(own) == s.view.Side(other) {
		s.sight = sightCheck{}
		return
	}
	subject := s.stage.vantage(other)
	s.lastEnemy = other.Trooper
	if s.sight.subject == subject && s.sight.other == other.Figure {
		return
	}
	game := s.shown()
	there := s.view.Geometry(own.Trooper, other.Trooper).Judge(subject, other.Figure)
	back := s.view.Geometry(other.Trooper, own.Trooper).Judge(other.Figure, subject)
	name, otherName := game.Trooper(own.Trooper), game.Trooper(other.Trooper)
	s.sight = sightCheck{
		subject: subject, other: other.Figure,
		sentences: []string{words.Verdict(there, name, otherName, s.view.Table), words.Verdict(back, otherName, name, s.view.Table)},
		marks:     board.Evidence(s.view.BoardFor(own.Trooper, other.Trooper), subject, other.Figure, there),
	}
	if subject.At != own.At {
		s.sight.sentences = append([]string{"With " + name + " at the marked point of its route:"}, s.sight.sentences...)
		s.sight.marks.Add(board.Tag(subject, "Judged here", theme.IconEye, theme.Text))
	}
	if s.view.MayMeasureFreely() {
		s.sight.sentences = append(s.sight.sentences, "They are "+words.Length(there.Distance)+" apart.")
	}
}

func (c sightCheck) lines() ui.Widget {
	column := ui.Column(ui.Divider()).Gap(3)
	for _, sentence := range c.sentences {
		column.Add(ui.Text(sentence).Size(12).Colour(theme.Text))
	}
	return ui.If(c.sentences != nil, column)
}
