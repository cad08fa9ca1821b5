package engine

import (
	"slices"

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

// MayTape reports whether players may now lay a tape of this length. Its ends
// are on the figures named, or on the table where a name is empty.
func (v *View) MayTape(ends [2]scene.FigureID, length float64) bool {
	if v.MayMeasureFreely() {
		return true
	}
	from := func(trooper TrooperID) bool {
		figure, onTable := v.FigureOf(trooper)
		return onTable && slices.Contains(ends[:], figure.ID)
	}
	switch question := v.Prompt.Question.(type) {
	case ChooseRoute:
		return slices.Contains(ends[:], question.Figure) && length <= question.Allowance
	case ChooseReactions:
		return slices.ContainsFunc(v.Order.Troopers, from) && length <= los.ZoneOfControl
	case RollDice:
		return slices.ContainsFunc(v.Order.Declarations, func(d Declaration) bool {
			return from(d.Trooper) && slices.ContainsFunc(d.Shots, func(s Shot) bool { return slices.Contains(ends[:], s.Target) })
		})
	}
	return false
}
