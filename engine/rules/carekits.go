package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
)

// The names of the kits, each of which is also a line of the weapon chart, and of what goes with them.
const (
	MediKitID    engine.RuleID = "medikit"
	GizmoKitID   engine.RuleID = "gizmokit"
	ParamedicID  engine.RuleID = "paramedic"
	SpecialUseID engine.RuleID = "special-use"
)

// MediKit revives the living. On a profile with a PH in brackets it is no kit, but the PH that its trooper rolls.
var MediKit = dosing.rule(engine.Rule{
	Name: "MediKit", Section: "Equipment", Hooks: []engine.Hook{issuing(MediKitID, MediKitID)},
	Summary: "By touch or with a BS Roll, lets an Unconscious ally with VITA roll PH: it revives, or else dies. A PH in brackets is the patient's own.",
})

// GizmoKit repairs machines, and its brackets are read as a MediKit's are.
var GizmoKit = patching.rule(engine.Rule{
	Name: "GizmoKit", Section: "Equipment", Hooks: []engine.Hook{issuing(GizmoKitID, GizmoKitID)},
	Summary: "By touch or with a BS Roll, lets an ally with STR roll PH: it loses a Wound, or else gains one. A PH in brackets is the patient's own.",
})

// Paramedic carries a MediKit.
var Paramedic = engine.Rule{
	ID: ParamedicID, Name: "Paramedic", Section: "Special Skills", Hooks: []engine.Hook{issuing(ParamedicID, MediKitID)},
	Summary: "Carries a MediKit, and is a Specialist Troop.",
}

// SpecialUse has no hooks: the Arsenal reads it.
var SpecialUse = engine.Rule{
	ID: SpecialUseID, Name: "Special use", Section: "Traits",
	Summary: "Is used by the rule of its own name, and never for a BS Attack on an enemy.",
}

// issuing gives whoever has a rule the weapon that it works through.
func issuing(rule, weapon engine.RuleID) engine.ModifyProfile {
	return func(_ *engine.Situation, _ engine.Trooper, profile army.Profile) army.Profile {
		for _, listed := range profile.Rules {
			if listed.ID == rule && !listed.Brackets.Has(army.Setting) {
				profile.Weapons = append(slices.Clip(profile.Weapons), army.Carried{ID: army.WeaponID(weapon), Brackets: listed.Brackets})
			}
		}
		return profile
	}
}

// barsShooting says why a trooper may not fire a kit, which is then a BS Weapon like any other.
func barsShooting(s *engine.Situation, id engine.TrooperID) *engine.Refusal {
	attack, _ := s.Edition.Rule(BSAttackID)
	return s.Bars(id, attack)
}

func (c care) burst(s *engine.Situation, id engine.TrooperID) int {
	kit, _ := s.Weapon(id, army.WeaponID(c.skill))
	return Burst(s, id, BSAttackID, kit)
}

// atRange lists a kit's shots at the patients in sight: the whole Burst at each, and then one die spared for a second.
func (c care) atRange(s *engine.Situation, id engine.TrooperID) (drafts []engine.Declaration) {
	if barsShooting(s, id) != nil {
		return nil
	}
	own, _ := s.FigureOf(id)
	burst := c.burst(s, id)
	for _, purpose := range []engine.OptionID{Mend, Relieve} {
		add := func(shots ...engine.Shot) {
			d := c.declaration(id, purpose)
			d.Shots = shots
			d.From = BestFiringPoint(s, d)
			drafts = append(drafts, d)
		}
		seen := slices.DeleteFunc(s.FiguresOf(s.Side(own)), func(f engine.Figure) bool {
			return f.ID == own.ID || !slices.Contains(c.needs(s, f.Trooper), purpose) || len(s.Passage(own, f).Sees) == 0
		})
		for _, patient := range seen {
			add(engine.Shot{Target: patient.ID, Dice: burst})
		}
		for i := 0; i < len(seen) && burst > 1; i++ {
			for _, second := range seen[i+1:] {
				add(engine.Shot{Target: seen[i].ID, Dice: burst - 1}, engine.Shot{Target: second.ID, Dice: 1})
			}
		}
	}
	return drafts
}

// checkShots leaves LoF and range for Resolution.
func (c care) checkShots(s *engine.Situation, d engine.Declaration) *engine.Refusal {
	own, _ := s.FigureOf(d.Trooper)
	if barred := barsShooting(s, d.Trooper); barred != nil {
		return barred
	}
	if !onRoute(s, own, d.From) {
		return &engine.Refusal{Cause: engine.OffRoute, Trooper: d.Trooper, Figure: own.ID}
	}
	burst, shared := c.burst(s, d.Trooper), 0
	for i, shot := range d.Shots {
		patient, onTable := s.Figure(shot.Target)
		fresh := !slices.ContainsFunc(d.Shots[:i], func(o engine.Shot) bool { return o.Target == shot.Target })
		plain := d.Weapon == army.WeaponID(c.skill) && shot.Dice >= 1 && shot.Dice <= burst && shot.At == nil && shot.Template == nil
		ally := onTable && patient.ID != own.ID && s.Side(patient) == s.Side(own)
		if !fresh || !plain || !ally || !slices.Contains(c.needs(s, patient.Trooper), d.Purpose) {
			return c.refuse(d)
		}
		shared += shot.Dice
	}
	if shared != burst {
		return &engine.Refusal{Cause: engine.WrongBurst, Trooper: d.Trooper, Given: float64(shared), Allowed: float64(burst)}
	}
	return nil
}
