package engine

import "slices"

// Turned reports whether a trooper is in a Turncoat state. The rulebook counts those
// as Null States, but the trooper still fights, for the other side.
func (s *Situation) Turned(id TrooperID) bool {
	return slices.ContainsFunc(s.Trooper(id).Marks, func(m Mark) bool {
		rule, _ := s.Edition.Rule(m.Rule)
		return rule.Turncoat
	})
}

// Lost reports whether a trooper is in any of the rulebook's Null States, and so gives no Order and scores nothing.
func (s *Situation) Lost(id TrooperID) bool { return s.Null(id) || s.Turned(id) }

// Loyalists lists the Fighters that a player has not merely taken over.
func (s *Situation) Loyalists(player Player) []Trooper {
	return slices.DeleteFunc(s.Fighters(player), func(t Trooper) bool { return s.Turned(t.ID) })
}

// defect hands a trooper to its enemy, in the Combat Group of whoever brought the
// state about. The mark that it returns remembers the group that was left.
func (p *Play) defect(trooper *Trooper, mark Mark) Mark {
	if rule, _ := p.Edition.Rule(mark.Rule); !rule.Turncoat {
		return mark
	}
	mark.By, mark.Value = p.inflicter(trooper.ID, mark.Rule), trooper.Group
	trooper.Controller, trooper.Group = trooper.Controller.Opponent(), max(1, p.Trooper(mark.By).Group)
	return mark
}

// inflicter is whose attack has just put a trooper in a state. It is nobody's if the referee did.
func (s *Situation) inflicter(id TrooperID, state RuleID) TrooperID {
	if s.Order == nil {
		return ""
	}
	save, _ := find(s.Order.Saves, func(save Save) bool {
		return save.Trooper == id && save.Failures() > 0 && slices.ContainsFunc(save.States, func(i Infliction) bool { return i.State == state })
	})
	return save.Attacker
}

// comeBack undoes defect, for a trooper that is leaving a state.
func (p *Play) comeBack(trooper *Trooper, state RuleID) {
	mark, marked := find(trooper.Marks, func(m Mark) bool { return m.Rule == state })
	if rule, _ := p.Edition.Rule(state); marked && rule.Turncoat {
		trooper.Controller, trooper.Group = trooper.Controller.Opponent(), mark.Value
	}
}
