package rules

import (
	"slices"
	"strings"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/scene"
)

// SuppressiveFireID names a skill, the trait that allows it, and the state that it leads to.
const SuppressiveFireID engine.RuleID = "suppressive-fire"

// The SF Mode profile.
const suppressiveBurst = 3

var suppressiveBands = []army.Band{{UpTo: 16, MOD: 0}, {UpTo: 24, MOD: -3}}

// SuppressiveFire trades range for a full Burst in ARO. An edition lists it after Loss of Lieutenant.
var SuppressiveFire = engine.Rule{
	ID: SuppressiveFireID, Name: "Suppressive Fire", Section: "Common Skills", State: true,
	Summary: `A whole Order: the weapon reacts with Burst 3 up to 24", and those who face it roll at -3. Any Order or other ARO ends it.`,
	Skill: &engine.Skill{
		Length: engine.Long, Labels: []engine.Label{engine.AttackLabel}, Offered: armedFor(SuppressiveFireID),
		Check: func(s *engine.Situation, d engine.Declaration) *engine.Refusal {
			if !mayUse(s, d) || len(d.Shots) > 0 {
				return &engine.Refusal{Cause: engine.NoSuchWeapon, Trooper: d.Trooper}
			}
			return nil
		},
		Drafts: func(s *engine.Situation, trooper engine.TrooperID, _ scene.FigureID) (drafts []engine.Declaration) {
			for _, weapon := range slices.CompactFunc(Arsenal(s, trooper, SuppressiveFireID), army.Weapon.Same) {
				drafts = append(drafts, engine.Declaration{Trooper: trooper, Skill: SuppressiveFireID, Weapon: weapon.ID})
			}
			return drafts
		},
	},
	Hooks: append(suppressiveEffects, suppressiveCancellations...),
}

// InSFMode is a weapon with the Burst and the range bands of Suppressive Fire.
func InSFMode(weapon army.Weapon) army.Weapon {
	weapon.Burst, weapon.Bands, weapon.Mode = suppressiveBurst, suppressiveBands, strings.TrimSpace(weapon.Mode+" SF")
	return weapon
}

// Suppressing reports whether a trooper would fire a weapon in its SF Mode. The referee's mark names no weapon, and covers any.
func Suppressing(s *engine.Situation, trooper engine.TrooperID, weapon army.Weapon) bool {
	return weapon.Has(SuppressiveFireID) && slices.ContainsFunc(s.Trooper(trooper).Marks, func(m engine.Mark) bool {
		return m.Rule == SuppressiveFireID && (m.Weapon == "" || m.Weapon == weapon.ID.Base())
	})
}

var suppressiveEffects = []engine.Hook{
	engine.OnResolved(func(p *engine.Play) {
		for _, d := range p.Order.Declarations {
			if d.Skill == SuppressiveFireID {
				p.Mark(d.Trooper, engine.Mark{Rule: SuppressiveFireID, Weapon: d.Weapon.Base()})
			}
		}
	}),
	engine.ModifyWeapon(func(s *engine.Situation, trooper engine.TrooperID, _ *army.Profile, weapon *army.Weapon) {
		if Suppressing(s, trooper, *weapon) {
			*weapon = InSFMode(*weapon)
		}
	}),
	engine.ModifyBurst(func(s *engine.Situation, trooper engine.TrooperID, _ engine.RuleID, weapon army.Weapon, burst *int) {
		if Suppressing(s, trooper, weapon) {
			*burst = suppressiveBurst
		}
	}),
	// A shot in SF Mode faces a roll only within its 24".
	engine.ModifyOpposed(func(s *engine.Situation, a *engine.Attempt, against engine.Attempt) {
		if Suppressing(s, against.Trooper, weaponOf(s, against)) {
			a.Check.Modify(SuppressiveFireID, -3)
		}
	}),
}

var suppressiveCancellations = []engine.Hook{
	engine.OnActivation(func(p *engine.Play) {
		for _, trooper := range p.Order.Troopers {
			p.Recover(trooper, SuppressiveFireID)
		}
	}),
	engine.OnDeclared(func(p *engine.Play, d engine.Declaration) {
		if weapon, _ := p.Weapon(d.Trooper, d.Weapon); !Suppressing(&p.Situation, d.Trooper, weapon) {
			p.Recover(d.Trooper, SuppressiveFireID)
		}
	}),
	engine.OnMarked(func(p *engine.Play, trooper engine.TrooperID, state engine.RuleID) {
		if p.Lost(trooper) || slices.Contains([]engine.RuleID{IsolatedID, ImmobilizedAID, ImmobilizedBID, RetreatingID}, state) {
			p.Recover(trooper, SuppressiveFireID)
		}
	}),
	// An Order happens all at once, so the approach that Engages a trooper is still met in SF Mode.
	engine.OnResolved(silenceTheEngaged),
	engine.OnMarked(func(p *engine.Play, _ engine.TrooperID, _ engine.RuleID) {
		if p.Order == nil || p.Order.Step > engine.Resolution {
			silenceTheEngaged(p)
		}
	}),
	engine.OnTurnStart(func(p *engine.Play) {
		for _, trooper := range p.Fighters(p.Turn.Active) {
			if leaderless(&p.Situation, trooper.ID) {
				p.Recover(trooper.ID, SuppressiveFireID)
			}
		}
	}),
}

func silenceTheEngaged(p *engine.Play) {
	for _, trooper := range p.Troopers {
		if trooper.Marked(EngagedID) {
			p.Recover(trooper.ID, SuppressiveFireID)
		}
	}
}
