package engine

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/los"
	"firelane/scene"
)

// MayMeasureFreely reports whether players may measure whatever they like.
func (s *Situation) MayMeasureFreely() bool { return s.Setup.Coach || s.Turn.Phase == GameOver }

// MayMeasureRange reports whether the range of the Order's attacks may be known yet.
func (s *Situation) MayMeasureRange() bool {
	return s.MayMeasureFreely() || s.Order != nil && s.Order.Step >= Resolution
}

// MayPlaceTemplate reports whether players may know whom a declaration's
// templates cover. Placing one is a measurement, so it waits for the declaration.
func (s *Situation) MayPlaceTemplate(d Declaration) bool {
	firm := s.Order.Declarations[:len(s.Order.Declarations)-s.Order.drafts]
	return s.MayMeasureFreely() || slices.ContainsFunc(firm, func(o Declaration) bool { return o.Trooper == d.Trooper && o.Skill == d.Skill })
}

// MayShowZoC reports whether players may see a trooper's Zone of Control laid out.
func (v *View) MayShowZoC(trooper TrooperID) bool {
	_, checking := v.Prompt.Question.(ChooseReactions)
	return v.MayMeasureFreely() || checking && v.Order.Activates(trooper)
}

// TapeEnd is on a figure or, where that is empty, on a point.
type TapeEnd struct {
	Figure scene.FigureID
	At     mgl64.Vec3
}

// MayTape reports whether players may now lay a tape of this length between two ends.
func (v *View) MayTape(a, b TapeEnd, length float64) bool {
	if v.MayMeasureFreely() {
		return true
	}
	from := func(id scene.FigureID) bool {
		figure, _ := v.Figure(id)
		return v.onTrail(figure, a) || v.onTrail(figure, b)
	}
	switch question := v.Prompt.Question.(type) {
	case ChooseRoute:
		return (a.Figure == question.Figure || b.Figure == question.Figure) && length <= question.Allowance
	case ChooseReactions:
		checked := func(g Grounds) bool { return from(g.Against) }
		return length <= los.ZoneOfControl && slices.ContainsFunc(question.Choices[0].Grounds, checked)
	case RollDice:
		return slices.ContainsFunc(question.Contests, func(c Contest) bool {
			return slices.ContainsFunc(c.Attempts, func(attempt Attempt) bool { return v.spans(attempt, a, b) || v.spans(attempt, b, a) })
		})
	}
	return false
}

// onTrail reports whether an end is on a figure, or under its base somewhere on its route.
func (v *View) onTrail(f Figure, end TapeEnd) bool {
	route := v.Route(f)
	return end.Figure == f.ID || end.Figure == "" && route.At(route.Nearest(end.At)).At.Sub(end.At).Len() <= f.Radius()
}

// spans reports whether a tape from one end to the other would repeat an attack's own range.
func (v *View) spans(a Attempt, from, to TapeEnd) bool {
	on := func(end TapeEnd, then scene.Figure) bool {
		now, _ := v.Figure(then.ID)
		return end.Figure == then.ID && now.At == then.At || end.Figure == "" && end.At.Sub(then.At).Len() <= then.Radius()
	}
	return a.Attack != nil && a.Attack.Ranged && on(from, a.Attack.From) && on(to, a.Attack.At)
}
