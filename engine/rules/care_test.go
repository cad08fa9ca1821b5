package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
)

func allOf(changes ...change) change {
	return func(p *army.Profile) {
		for _, c := range changes {
			c(p)
		}
	}
}

func structure(n int) change {
	return func(p *army.Profile) { p.VITA, p.STR, p.Type = 0, n, army.Remote }
}

// clinic has a patient some inches from a medic, where no enemy sees them.
func clinic(t *testing.T, gap float64, medic change, patient ...change) *scenario.Script {
	t.Helper()
	return scenario.Table{
		Blue:    []scenario.Trooper{rifleman("patient", 10+scenario.Base+gap, 10, 0, patient...), rifleman("medic", 10, 10, 0, medic)},
		Orange:  []scenario.Trooper{rifleman("boss", 46, 46, 45)},
		Without: scenario.Aftermath,
	}.Start(t)
}

func tend(s *scenario.Script, skill engine.RuleID, purpose engine.OptionID) *scenario.Script {
	return s.Activate("medic").Idle().Treat(skill, "patient", purpose)
}

// rollDue is the Success Value and the number of the dice that are about to be rolled.
func rollDue(s *scenario.Script) [2]int {
	roll := scenario.Asked[engine.RollDice](s)
	return [2]int{roll.Hands[0].Attempt.Check.Value(), roll.Count}
}

var (
	doctor   = scenario.Having(rules.DoctorID)
	engineer = scenario.Having(rules.EngineerID)
	remote   = scenario.Having(rules.RemotePresenceID)
	dead     = []engine.RuleID{rules.DeadID}
)

func TestWhatATreatmentComesTo(t *testing.T) {
	having := scenario.Having
	for name, c := range map[string]struct {
		skill          engine.RuleID
		medic, patient change
		wounds, on     int
		face           dice.Face
		left           int
		states         []engine.RuleID
	}{
		"a Doctor revives":               {rules.DoctorID, doctor, vita(2), 2, 12, 12, 1, nil},
		"a Doctor's failure kills":       {rules.DoctorID, doctor, vita(2), 2, 12, 13, 2, dead},
		"Doctor (+3)":                    {rules.DoctorID, having(rules.DoctorID, "+3"), vita(1), 1, 15, 15, 0, nil},
		"Doctor (2W)":                    {rules.DoctorID, having(rules.DoctorID, "2W"), vita(3), 3, 12, 1, 1, nil},
		"an Engineer repairs the waking": {rules.EngineerID, engineer, structure(3), 2, 12, 1, 1, nil},
		"an Engineer's failure wounds":   {rules.EngineerID, engineer, structure(3), 2, 12, 13, 3, []engine.RuleID{rules.UnconsciousID}},
		"Engineer (WIP=14)":              {rules.EngineerID, having(rules.EngineerID, "WIP=14"), structure(1), 1, 14, 14, 0, nil},
		"both levels of Remote Presence": {rules.EngineerID, engineer, allOf(structure(3), remote), 4, 12, 1, 2, nil},
		"a Paramedic's MediKit":          {rules.MediKitID, having(rules.ParamedicID), vita(1), 1, 10, 10, 0, nil},
		"a MediKit's failure kills":      {rules.MediKitID, having(rules.MediKitID), vita(1), 1, 10, 11, 1, dead},
		"MediKit (PH=14)":                {rules.MediKitID, scenario.Armed("medikit"), having(rules.MediKitID, "PH=14"), 1, 14, 14, 0, nil},
		"GizmoKit (PH=11)":               {rules.GizmoKitID, having(rules.GizmoKitID), allOf(structure(1), remote, having(rules.GizmoKitID, "PH=11")), 2, 11, 11, 0, nil},
		"a GizmoKit's failure wounds":    {rules.GizmoKitID, having(rules.GizmoKitID), structure(1), 1, 10, 11, 2, dead},
		"Technorganic with STR":          {rules.DoctorID, doctor, allOf(structure(1), having(rules.TechnorganicID)), 1, 12, 1, 0, nil},
		"Technorganic with VITA":         {rules.GizmoKitID, having(rules.GizmoKitID), having(rules.TechnorganicID), 1, 10, 1, 0, nil},
	} {
		t.Run(name, func(t *testing.T) {
			s := tend(clinic(t, 0, c.medic, c.patient).Hurt("patient", c.wounds), c.skill, rules.Mend)
			assert.Equal(t, [2]int{c.on, 1}, rollDue(s))
			s.Dice(c.face)
			assert.Equal(t, c.left, s.Trooper("patient").Wounds)
			assert.Equal(t, c.states, states(s, "patient"))
			assert.Equal(t, len(c.states) > 0 && c.states[0] == rules.UnconsciousID, s.Figure("patient").Prone)
		})
	}
}

func TestWhoCannotBeTreated(t *testing.T) {
	for name, s := range map[string]*scenario.Script{
		"out of contact": clinic(t, 0.5, doctor).Hurt("patient", 1),
		"awake":          clinic(t, 0, doctor, vita(2)).Hurt("patient", 1),
		"a machine":      clinic(t, 0, doctor, machine).Hurt("patient", 1),
		"Dogged":         clinic(t, 0, doctor, scenario.Having(rules.DoggedID)).Hurt("patient", 1).Picks(rules.Endure),
	} {
		s.Activate("medic").Idle()
		assert.Empty(t, s.Treatments(rules.DoctorID, "patient"), name)
		d := engine.Declaration{Trooper: s.ID("medic"), Skill: rules.DoctorID, Allies: []engine.TrooperID{s.ID("patient")}, Purpose: rules.Mend}
		s.Refused(rules.NoPatient, engine.Declare{Declarations: []engine.Declaration{d}})
	}
}

func TestAPatientsPHInBracketsIsNoKitAndAKitIsNoGun(t *testing.T) {
	s := clinic(t, 0, scenario.Having(rules.ParamedicID), scenario.Having(rules.MediKitID, "PH=14")).Activate("medic")
	_, carries := s.Open().Weapon(s.ID("patient"), "medikit")
	assert.False(t, carries)
	assert.Len(t, rules.Arsenal(&s.Open().Situation, s.ID("medic"), rules.BSAttackID), 2)

	list := army.List{Troopers: []army.Entry{rifleman("medic", 0, 0, 0, scenario.Having(rules.ParamedicID)).Entry}}
	_, charted := list.Charted().Weapon("medikit")
	assert.True(t, charted)
}

func TestAKitAtRangeRollsBSAndThenOnePHForEachHit(t *testing.T) {
	s := tend(clinic(t, 10, scenario.Having(rules.MediKitID, "+1B"), vita(2)).Hurt("patient", 2), rules.MediKitID, rules.Mend)
	assert.Equal(t, [2]int{12, 2}, rollDue(s))
	assert.Equal(t, [2]int{10, 2}, rollDue(s.Dice(12, 3)))
	s.Dice(20, 1)
	assert.Equal(t, 1, s.Trooper("patient").Wounds)
	assert.Empty(t, states(s, "patient"))

	s = tend(clinic(t, 5, scenario.Having(rules.MediKitID)).Hurt("patient", 1), rules.MediKitID, rules.Mend)
	assert.Equal(t, [2]int{15, 1}, rollDue(s))
	assert.Equal(t, []engine.RuleID{rules.UnconsciousID}, states(s.Dice(16), "patient"), "a miss does nothing")
}

func TestEndingStates(t *testing.T) {
	all := []engine.RuleID{rules.ImmobilizedAID, rules.ImmobilizedBID, rules.IsolatedID, rules.TargetedID, rules.StunnedID}
	s := tend(clinic(t, 0, engineer).Afflict("patient", all...), rules.EngineerID, rules.Relieve).Dice(20)
	assert.Equal(t, all, states(s, "patient"), "a failure is harmless")
	assert.Equal(t, []engine.RuleID{rules.StunnedID}, states(tend(s, rules.EngineerID, rules.Relieve).Dice(1), "patient"))

	s = tend(clinic(t, 0, doctor).Afflict("patient", all...), rules.DoctorID, rules.Relieve).Dice(1)
	assert.Equal(t, all[:4], states(s, "patient"))

	s = clinic(t, 0, scenario.Having(rules.GizmoKitID), machine, scenario.Having(rules.TechRecoveryID)).Afflict("patient", all...)
	assert.Empty(t, states(tend(s, rules.GizmoKitID, rules.Relieve).Dice(1), "patient"))
}

func TestABracketedRerollComesOnceAndBeforeCommandTokens(t *testing.T) {
	for bracket, on := range map[string]int{"ReRoll -3": 9, "ReRoll WIP=14": 14} {
		s := clinic(t, 0, scenario.Having(rules.DoctorID, bracket), scenario.Having(rules.CubeID)).Hurt("patient", 1)
		assert.Equal(t, [2]int{on, 1}, rollDue(tend(s, rules.DoctorID, rules.Mend).Dice(20)))
		assert.Equal(t, [2]int{12, 1}, rollDue(s.Dice(20).Picks(rules.RollAgain)))
		assert.Empty(t, states(s.Dice(12), "patient"))
	}
}

func TestExampleOfCommandTokensRerolling(t *testing.T) {
	s := tend(clinic(t, 0, doctor, scenario.Having(rules.CubeID)).Hurt("patient", 1), rules.DoctorID, rules.Mend).Dice(20)
	for range s.Open().CommandTokens(engine.PlayerOne) {
		s.Picks(rules.RollAgain).Dice(20)
	}
	assert.Zero(t, s.Open().CommandTokens(engine.PlayerOne))
	assert.Equal(t, dead, states(s, "patient"))

	s = tend(clinic(t, 0, engineer, machine, remote).Hurt("patient", 1), rules.EngineerID, rules.Mend).Dice(20).Picks(rules.AcceptFailure)
	assert.Equal(t, 2, s.Trooper("patient").Wounds)
	assert.Equal(t, []engine.RuleID{rules.UnconsciousID}, states(s, "patient"))
}

func TestHelpComesBeforeHarm(t *testing.T) {
	s := firingRange(t, vita(1), doctor, scenario.Having(rules.NWIID)).Hurt("mark", 1).Picks(rules.Endure).EndTurn()
	s.Activate("mark").Idle().React(s.Shoots("gunner")).Treat(rules.DoctorID, "mark", rules.Mend).Dice(1, 1).Dice(20).Picks(rules.Endure)
	assert.Equal(t, []engine.RuleID{rules.NWIID}, states(s, "mark"), "it healed itself, and so survives the new Wound")
}

func TestADoctorRollsForAPatientWhomItsServantTouches(t *testing.T) {
	servant := rifleman("servant", 10, 10, 0, machine, scenario.Having(rules.PeripheralID, string(rules.Servant)))
	servant.Principal = "medic"
	s := scenario.Table{
		Blue:   []scenario.Trooper{rifleman("patient", 10+scenario.Base, 10, 0), servant, rifleman("medic", 30, 4, 0, doctor)},
		Orange: []scenario.Trooper{rifleman("boss", 46, 46, 45)},
	}.Start(t).Hurt("patient", 1).Activate("medic")
	assert.Len(t, rules.Patients(&s.Open().Situation, s.ID("servant")), 1)
	for len(scenario.Logged[engine.Declared](s)) < 2 {
		choice := scenario.Asked[engine.ChooseSkill](s).Choices[0]
		s.Give(engine.Declare{Declarations: []engine.Declaration{{Trooper: choice.Trooper, Skill: rules.IdleID}}})
	}
	assert.Empty(t, states(s.Treat(rules.DoctorID, "patient", rules.Mend).Dice(12), "patient"))
}
