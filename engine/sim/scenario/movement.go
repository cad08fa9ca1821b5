package scenario

import (
	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/scene"
	"firelane/scene/walk"
)

// Up is a point above the table top, its height in millimetres.
func Up(x, y, height float64) mgl64.Vec3 { return At(x, y).Vec2().Vec3(height) }

// On is the trooper standing at a height.
func (t Trooper) On(height float64) Trooper {
	t.At[2] = height
	return t
}

// Ground is the table as the figure that is asked for a route finds it.
func (s *Script) Ground() walk.Ground {
	figure, _ := s.Open().Figure(Asked[engine.ChooseRoute](s).Figure)
	return s.Open().Ground(figure)
}

// Over is the answer that goes straight through the waypoints, up and down whatever can be vaulted.
func (s *Script) Over(waypoints ...mgl64.Vec3) engine.TakeRoute {
	return engine.TakeRoute{Legs: s.Ground().Over(waypoints).Legs}
}

// Through is the answer that goes straight from point to point in one mode, upright.
func (s *Script) Through(mode scene.Mode, points ...mgl64.Vec3) (route engine.TakeRoute) {
	for _, at := range points {
		route.Legs = append(route.Legs, scene.Leg{Pose: scene.Pose{At: at}, Mode: mode})
	}
	return route
}

// Leap is the answer that takes the shortest jump to a spot, however long that is.
func (s *Script) Leap(to mgl64.Vec3) engine.TakeRoute {
	s.t.Helper()
	ground := s.Ground()
	ground.Walker.Prone = false
	legs, found := ground.Jump(to, 48*scene.Inch)
	if !found {
		s.t.Fatalf("there is no jump to %v", to)
	}
	return engine.TakeRoute{Legs: legs}
}

// Scale is the answer that climbs as far towards a point as is allowed.
func (s *Script) Scale(goal mgl64.Vec3) engine.TakeRoute {
	return engine.TakeRoute{Legs: s.Ground().Climb(goal, Asked[engine.ChooseRoute](s).Allowance)}
}

// Begin spends a Regular Order on a trooper, and declares a skill that has no details.
func (s *Script) Begin(name string, skill engine.RuleID) *Script {
	s.t.Helper()
	s.Activate(name)
	return s.Give(s.Skill(skill))
}
