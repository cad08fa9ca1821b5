package scenario

import (
	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
)

// Using is the answer by which the active trooper declares a skill with a weapon.
func (s *Script) Using(skill engine.RuleID, weapon army.WeaponID, shots ...engine.Shot) engine.Declare {
	return engine.Declare{Declarations: []engine.Declaration{{Trooper: s.active(), Skill: skill, Weapon: weapon, Shots: shots}}}
}

// Spot is the answer that puts a thing at a point.
func Spot(at mgl64.Vec3) engine.TakeSpot { return engine.TakeSpot{At: &at} }

// Lay has the active trooper declare Place Deployable, and name the spot.
func (s *Script) Lay(weapon army.WeaponID, at mgl64.Vec3) *Script {
	s.t.Helper()
	return s.Give(s.Using(rules.PlaceDeployableID, weapon)).Give(Spot(at))
}

// Devices lists the devices on the table as their owners know them, Blue's first.
func (s *Script) Devices() (figures []engine.Figure) {
	for _, player := range engine.Players {
		own := s.View(player.Private())
		for _, figure := range own.Devices() {
			if own.Side(figure) == player {
				figures = append(figures, figure)
			}
		}
	}
	return figures
}
