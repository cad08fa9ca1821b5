package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
)

// Healable reports whether a trooper has a Wound that could be removed.
func Healable(s *engine.Situation, id engine.TrooperID) bool {
	t := s.Trooper(id)
	return t.Wounds > 0 && !t.Marked(DeadID) && !markedAs(s, id, BeyondHelpLabel)
}

// Heal removes Wounds from a trooper that is Healable. That may revive it.
func Heal(p *engine.Play, id engine.TrooperID, wounds int, by engine.RuleID) {
	if Healable(&p.Situation, id) {
		p.RemoveWounds(id, wounds, by)
	}
}

// Repairable lists those of a trooper's states, other than Unconscious, that an Engineer can end.
func Repairable(s *engine.Situation, id engine.TrooperID) []engine.RuleID {
	states := []engine.RuleID{ImmobilizedAID, ImmobilizedBID, IsolatedID, TargetedID}
	if s.Profile(id).STR > 0 {
		states = append(states, StunnedID)
	}
	// One that has lost its link is past an Engineer's help: its mark names the Controller.
	if slices.Contains(s.Trooper(id).Marks, engine.Mark{Rule: DisconnectedID}) {
		states = append(states, DisconnectedID)
	}
	return slices.DeleteFunc(states, func(state engine.RuleID) bool { return !s.Trooper(id).Marked(state) })
}

// CancelStates takes a trooper out of some states.
func CancelStates(p *engine.Play, id engine.TrooperID, states ...engine.RuleID) {
	for _, state := range states {
		p.Recover(id, state)
	}
}

// visit is all that one skill does for one patient in an Order. One success is enough, and more add nothing.
type visit struct {
	patient engine.TrooperID
	purpose engine.OptionID
}

func visitsOf(s *engine.Situation, d engine.Declaration) (visits []visit) {
	for _, ally := range d.Allies {
		visits = append(visits, visit{ally, d.Purpose})
	}
	for _, shot := range d.Shots {
		target, _ := s.Figure(shot.Target)
		visits = append(visits, visit{target.Trooper, d.Purpose})
	}
	return visits
}

func (c care) resolve(p *engine.Play) {
	var visits []visit
	carers := map[visit][]engine.TrooperID{}
	for _, d := range p.Order.Declarations {
		if d.Skill != c.skill {
			continue
		}
		for _, v := range visitsOf(&p.Situation, d) {
			if carers[v] = append(carers[v], d.Trooper); len(carers[v]) == 1 {
				visits = append(visits, v)
			}
		}
	}
	for _, v := range visits {
		if !slices.Contains(c.needs(&p.Situation, v.patient), v.purpose) {
			continue
		}
		if c.kit {
			c.conclude(p, v, c.patientRolls(p, v.patient))
		} else {
			c.conclude(p, v, c.skillRolls(p, v.patient, carers[v]))
		}
	}
}

// skillRolls is what some troopers rolled for a patient and, until one succeeds, their rerolls.
func (c care) skillRolls(p *engine.Play, patient engine.TrooperID, carers []engine.TrooperID) []engine.Attempt {
	rolls := slices.DeleteFunc(slices.Clone(p.Order.Attempts), func(a engine.Attempt) bool {
		return a.Skill != c.skill || !slices.Contains(carers, a.Trooper)
	})
	failed := func() bool { return len(rolls) > 0 && !slices.ContainsFunc(rolls, engine.Attempt.Succeeded) }
	for _, first := range rolls {
		if again, allowed := c.ownReroll(&p.Situation, first.Trooper); allowed && failed() {
			p.Emit(engine.Applied{Trooper: first.Trooper, Rule: RerollID})
			rolls = append(rolls, p.Throw(again)...)
		}
	}
	for failed() && c.commandsReroll(p, carers[0], patient) {
		rolls = append(rolls, p.Throw(p.Modified(c.skillRoll(&p.Situation, carers[0])))...)
	}
	return rolls
}

// ownReroll is the second try that a skill's brackets give. It can lose nothing, so it is never asked about.
func (c care) ownReroll(s *engine.Situation, id engine.TrooperID) (engine.Attempt, bool) {
	again, brackets := s.Modified(c.skillRoll(s, id)), s.Profile(id).Brackets(c.skill)
	if brackets.Has(army.ReRollAt) {
		again.Check.Base = brackets.Sum(army.ReRollAt)
		return again, true
	}
	mod := brackets.Sum(army.ReRoll)
	again.Check.Modify(RerollID, mod)
	return again, mod != 0
}

func (c care) commandsReroll(p *engine.Play, carer, patient engine.TrooperID) bool {
	player, backups := p.Trooper(carer).Controller, []engine.RuleID{CubeID, CubeTwoID}
	if c.machines {
		backups = []engine.RuleID{RemotePresenceID}
	}
	backedUp := slices.ContainsFunc(backups, func(rule engine.RuleID) bool { return p.Uses(patient, rule) })
	question := engine.ChooseOption{Rule: CommandRerollID, Trooper: carer, Options: []engine.Option{{ID: RollAgain}, {ID: AcceptFailure}}}
	if !backedUp || p.CheckCommand(player, CommandRerollID) != nil || p.Choose(player, question).ID == AcceptFailure {
		return false
	}
	p.SpendCommandToken(player, CommandRerollID)
	return true
}

func (c care) patientRoll(s *engine.Situation, patient engine.TrooperID, uses int) engine.Attempt {
	return engine.Attempt{Trooper: patient, Skill: c.skill, Check: dice.Check{Attribute: dice.PH, Base: s.Profile(patient).PH}, Dice: uses}
}

// patientRolls is a patient's PH Rolls: those made already for a kit's touch, and now one for each hit.
func (c care) patientRolls(p *engine.Play, patient engine.TrooperID) (rolls []engine.Attempt) {
	hits := 0
	for _, a := range p.Order.Attempts {
		switch {
		case a.Skill == c.skill && a.Trooper == patient:
			rolls = append(rolls, a)
		case a.Attack != nil && a.Attack.Target == patient && a.Attack.Weapon == army.WeaponID(c.skill):
			hits += dice.Tally(a.Outcomes, dice.Success) + dice.Tally(a.Outcomes, dice.Critical)
		}
	}
	if hits > 0 {
		rolls = append(rolls, p.Throw(p.Modified(c.patientRoll(&p.Situation, patient, hits)))...)
	}
	return rolls
}

func (c care) conclude(p *engine.Play, v visit, rolls []engine.Attempt) {
	passed := slices.IndexFunc(rolls, engine.Attempt.Succeeded)
	switch {
	case passed >= 0 && v.purpose == Relieve:
		if c.kit {
			p.Emit(engine.Applied{Trooper: v.patient, Rule: TechRecoveryID})
		}
		CancelStates(p, v.patient, c.relieves(&p.Situation, v.patient)...)
	case passed >= 0:
		Heal(p, v.patient, c.dose(&p.Situation, rolls[passed].Trooper, v.patient), c.skill)
	case len(rolls) == 0, v.purpose == Relieve:
	case c.machines:
		p.Wound(v.patient, 1, c.skill)
	default:
		p.Mark(v.patient, engine.Mark{Rule: DeadID})
	}
}

// dose is how many Wounds a success removes: always enough to end Unconscious, at either of its levels.
func (c care) dose(s *engine.Situation, roller, patient engine.TrooperID) int {
	wounds := 1
	if s.Profile(roller).Brackets(c.skill).Says("2W") {
		wounds = 2
	}
	return max(wounds, s.Trooper(patient).Wounds-s.Profile(patient).Endurance()+1)
}
