package play

import (
	"context"
	"strings"

	"firelane/app/board"
	"firelane/app/ruling"
	"firelane/app/shell"
	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/rules"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// sightCheck is the LoF between the stage's subject and the enemy under the
// cursor, which players may check at any time.
type sightCheck struct {
	subject, other scene.Figure
	// view is the moment of the game that it holds for.
	view *engine.View
	// elsewhere is set when the subject is judged at a point of its route.
	elsewhere bool
	// ruling is nil until it has been worked out.
	ruling *ruling.Ruling
	marks  render.Overlay
}

func (s *Screen) checkSight() {
	own, _ := s.view.Figure(s.stage.subject().ID)
	other, _ := s.view.FigureOf(s.inspected())
	if own.ID == "" || other.ID == "" || s.view.Side(own) == s.view.Side(other) {
		s.sight = &sightCheck{}
		return
	}
	subject := s.stage.vantage(other)
	if s.lastEnemy = other.Trooper; s.sight.view == s.view && s.sight.subject == subject && s.sight.other == other.Figure {
		return
	}
	check := &sightCheck{subject: subject, other: other.Figure, view: s.view, elsewhere: subject.At != own.At}
	s.sight = check
	file, game := s.dispute(subject, other.ID)
	question := game.Question(file, s.view.Table, s.view.Zones())
	rule := func(context.Context) (ruling.Ruling, error) {
		question.Exceptions = [2]words.Exception{exception(check.view, own, other), exception(check.view, other, own)}
		return ruling.Rule(question), nil
	}
	shell.Go(s.Shell, "", rule, func(r ruling.Ruling, _ error) {
		there := r.Directions[0]
		check.ruling, check.marks = &r, board.Evidence(there.Board, r.Pair[0], r.Pair[1], there.Evidence.Verdict)
		if check.elsewhere {
			check.marks.Add(board.Tag(subject, "Judged here", theme.IconEye, theme.Text))
		}
	})
}

// exception is where the game departs from the geometry of one figure's sight of another.
func exception(view *engine.View, viewer, target engine.Figure) (e words.Exception) {
	if ruling, ruled := view.RulingOn(engine.LoFMatter, viewer.Trooper, target.Trooper); ruled {
		e.Why, e.LoF = words.RuledSight, ruling.Granted
	}
	if view.Trooper(viewer.Trooper).Marked(rules.EngagedID) && len(view.Passage(target, viewer).Seen) > 0 && !view.GroundsOf(viewer, target).InSight() {
		e.Why, e.LoF = words.EngagedSight, false
	}
	switch ruling, ruled := view.RulingOn(engine.CoverMatter, target.Trooper, viewer.Trooper); {
	case ruled && ruling.Granted:
		e.Cover = words.RuledCover
	case ruled:
		e.Cover = words.RuledNoCover
	case rules.Coverless(&view.Situation, target, target.Pose):
		e.Cover = words.Airborne
	case view.Uses(target.Trooper, rules.NoCoverID) || !view.Touchable(target.ID):
		e.Cover = words.NeverCovered
	}
	return e
}

func (c *sightCheck) lines() ui.Widget {
	if c.ruling == nil {
		return nil
	}
	column := ui.Column(ui.Divider(), ui.If(c.elsewhere, ui.Small("At the marked point of the route:"))).Gap(2)
	for _, direction := range c.ruling.Directions {
		column.Add(ui.Text(direction.Headline).Size(12).Bold(), ui.Small(strings.Join(direction.Reasons, " ")))
	}
	if facts := c.ruling.Facts; len(facts) > 0 {
		column.Add(ui.Text(facts[0]).Size(12))
	}
	return column
}
