package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/scene"
)

// The names of the skills that treat an ally, and of what bears on them.
const (
	DoctorID        engine.RuleID = "doctor"
	EngineerID      engine.RuleID = "engineer"
	TechnorganicID  engine.RuleID = "technorganic"
	TechRecoveryID  engine.RuleID = "tech-recovery"
	CommandRerollID engine.RuleID = "command-reroll"
)

// The purposes of a treatment, and what a player may do when its roll fails.
const (
	Mend          engine.OptionID = "mend"
	Relieve       engine.OptionID = "relieve"
	RollAgain     engine.OptionID = "roll-again"
	AcceptFailure engine.OptionID = "accept-failure"
)

// NoPatient is a treatment for someone who is out of reach, or has no need of it.
const NoPatient engine.Cause = "no-patient"

// care is a skill that treats allies: the living or machines, on its user's WIP or, as a kit, on the patient's PH.
type care struct {
	skill         engine.RuleID
	machines, kit bool
}

var (
	doctoring   = care{skill: DoctorID}
	engineering = care{skill: EngineerID, machines: true}
	dosing      = care{skill: MediKitID, kit: true}
	patching    = care{skill: GizmoKitID, machines: true, kit: true}

	cares = []care{doctoring, engineering, dosing, patching}
)

// Doctor revives the living.
var Doctor = doctoring.rule(engine.Rule{
	Name: "Doctor", Section: "Special Skills",
	Summary: "In contact, roll WIP to revive an Unconscious ally with VITA, who dies if the roll fails, or to end its Stunned at no risk.",
})

// Engineer repairs machines, and frees anyone's systems.
var Engineer = engineering.rule(engine.Rule{
	Name: "Engineer", Section: "Special Skills",
	Summary: "In contact, roll WIP to take a Wound from an ally with STR, who gains one if the roll fails, or to end states such as Immobilized at no risk.",
})

// These have no hooks: the skills that treat an ally read them.
var (
	Technorganic = engine.Rule{
		ID: TechnorganicID, Name: "Technorganic", Section: "Special Skills", WhileNull: true,
		Summary: "While it is Unconscious, a Doctor, an Engineer, a MediKit or a GizmoKit can each revive it.",
	}
	TechRecovery = engine.Rule{
		ID: TechRecoveryID, Name: "Tech-Recovery", Section: "Special Skills",
		Summary: "An ally's GizmoKit lets it roll PH, at no risk, to end every state that an Engineer could, except Unconscious.",
	}
	CommandReroll = engine.Rule{
		ID: CommandRerollID, Name: "Reroll", Section: "Command",
		Summary: "A Command Token repeats a Doctor's failed roll for a patient with a Cube, or an Engineer's for one with Remote Presence.",
	}
)

func (c care) rule(rule engine.Rule) engine.Rule {
	rule.ID = c.skill
	rule.Skill = &engine.Skill{Length: engine.Short, Offered: c.offered, Drafts: c.drafts, Check: c.check, Attempts: c.attempts}
	// Help comes before the Order's harm.
	rule.Hooks = append(rule.Hooks, engine.OnResolved(c.resolve))
	return rule
}

func (c care) offered(s *engine.Situation, id engine.TrooperID) bool {
	if c.kit {
		_, carries := s.Weapon(id, army.WeaponID(c.skill))
		return carries
	}
	return s.Uses(id, c.skill)
}

// needs lists what the skill could do for a trooper.
func (c care) needs(s *engine.Situation, id engine.TrooperID) (purposes []engine.OptionID) {
	if figure, _ := s.FigureOf(id); figure.Marker {
		return nil
	}
	if Healable(s, id) {
		machine, down := s.Profile(id).STR > 0, Fallen(s, id)
		if machine == c.machines && (machine || down) || down && s.Uses(id, TechnorganicID) {
			purposes = append(purposes, Mend)
		}
	}
	if len(c.relieves(s, id)) > 0 {
		purposes = append(purposes, Relieve)
	}
	return purposes
}

// relieves lists the states, other than Unconscious, that the skill would end.
func (c care) relieves(s *engine.Situation, id engine.TrooperID) []engine.RuleID {
	switch {
	case len(s.Trooper(id).Marks) == 0:
	case c.machines && (!c.kit || s.Uses(id, TechRecoveryID)):
		return Repairable(s, id)
	case !c.machines && !c.kit && s.Trooper(id).Marked(StunnedID) && s.Profile(id).VITA > 0:
		return []engine.RuleID{StunnedID}
	}
	return nil
}

// Patients lists the allies for whom a trooper could do something, if it reached them.
func Patients(s *engine.Situation, id engine.TrooperID) []engine.Figure {
	return slices.DeleteFunc(s.FiguresOf(s.Trooper(id).Controller), func(f engine.Figure) bool {
		return f.Trooper == id || !slices.ContainsFunc(cares, func(c care) bool {
			return len(c.needs(s, f.Trooper)) > 0 && (c.offered(s, id) || !c.kit && c.lentBy(s, id))
		})
	})
}

// lentBy reports whether a trooper treats patients for another who has the skill.
func (c care) lentBy(s *engine.Situation, id engine.TrooperID) bool {
	return slices.ContainsFunc(s.Troopers, func(t engine.Trooper) bool {
		return t.ID != id && c.offered(s, t.ID) && slices.Contains(c.hands(s, t.ID), id)
	})
}

// hands lists those whose contact with a patient serves a trooper.
func (c care) hands(s *engine.Situation, id engine.TrooperID) []engine.TrooperID {
	hands := []engine.TrooperID{id}
	for lends := range engine.HooksOf[engine.LendsHands](s) {
		if !c.kit {
			hands = append(hands, lends(s, id)...)
		}
	}
	return hands
}

func (c care) touches(s *engine.Situation, id engine.TrooperID, patient engine.Figure) bool {
	return !s.Trooper(patient.Trooper).Marked(EngagedID) && slices.ContainsFunc(c.hands(s, id), func(hand engine.TrooperID) bool {
		own, onTable := s.FigureOf(hand)
		return onTable && (own.ID == patient.ID || s.Touchable(own.ID) && s.Touchable(patient.ID) && passes(own, s.Route(own), patient.Figure))
	})
}

// inContact lists the treatments that a trooper could give by touch.
func (c care) inContact(s *engine.Situation, id engine.TrooperID) (drafts []engine.Declaration) {
	for _, patient := range s.FiguresOf(s.Trooper(id).Controller) {
		for _, purpose := range c.needs(s, patient.Trooper) {
			if d := c.declaration(id, purpose); c.touches(s, id, patient) {
				d.Allies = []engine.TrooperID{patient.Trooper}
				drafts = append(drafts, d)
			}
		}
	}
	return drafts
}

func (c care) declaration(id engine.TrooperID, purpose engine.OptionID) engine.Declaration {
	d := engine.Declaration{Trooper: id, Skill: c.skill, Purpose: purpose}
	if c.kit {
		d.Weapon = army.WeaponID(c.skill)
	}
	return d
}

func (c care) drafts(s *engine.Situation, id engine.TrooperID, _ scene.FigureID) []engine.Declaration {
	if c.kit {
		return append(c.inContact(s, id), c.atRange(s, id)...)
	}
	return c.inContact(s, id)
}

// check tests contact at once, since it is Open Information and the skill comes last.
func (c care) check(s *engine.Situation, d engine.Declaration) *engine.Refusal {
	if c.kit && len(d.Shots) > 0 && len(d.Allies) == 0 {
		return c.checkShots(s, d)
	}
	if len(d.Shots) > 0 || !slices.ContainsFunc(c.inContact(s, d.Trooper), func(way engine.Declaration) bool {
		return way.Purpose == d.Purpose && way.Weapon == d.Weapon && slices.Equal(way.Allies, d.Allies)
	}) {
		return c.refuse(d)
	}
	return nil
}

func (c care) refuse(d engine.Declaration) *engine.Refusal {
	return &engine.Refusal{Cause: NoPatient, Trooper: d.Trooper, Rule: c.skill}
}

func (c care) attempts(s *engine.Situation, d engine.Declaration) ([]engine.Attempt, []*engine.Refusal) {
	switch {
	case !c.kit:
		return []engine.Attempt{c.skillRoll(s, d.Trooper)}, nil
	case len(d.Allies) > 0:
		return []engine.Attempt{c.patientRoll(s, d.Allies[0], 1)}, nil
	}
	// Fired, a kit is a BS Weapon, and takes whatever bears on a BS Attack.
	d.Skill = BSAttackID
	attempts, lost := shoot(s, d)
	for _, a := range attempts {
		a.Attack.Aid = true
	}
	return attempts, lost
}

func (c care) skillRoll(s *engine.Situation, id engine.TrooperID) engine.Attempt {
	return engine.Attempt{Trooper: id, Skill: c.skill, Check: dice.Check{Attribute: dice.WIP, Base: s.Profile(id).WIP}, Dice: 1}
}

// likelyCare is the skill with which a trooper would treat an ally whom it touches, the surest first.
func likelyCare(s *engine.Situation, choice engine.Choice) (engine.RuleID, bool) {
	for _, c := range cares {
		another := func(d engine.Declaration) bool { return d.Allies[0] != choice.Trooper }
		if choice.Offer(c.skill).Useful() && slices.ContainsFunc(c.inContact(s, choice.Trooper), another) {
			return c.skill, true
		}
	}
	return "", false
}
