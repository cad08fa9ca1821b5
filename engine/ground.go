package engine

import (
	"math"
	"slices"

	"firelane/scene"
	"firelane/scene/walk"
)

// ModifyGround changes what hinders a figure as it moves.
type ModifyGround func(s *Situation, walker Figure, ground *walk.Ground)

func (ModifyGround) hook() {}

// Ground is the table as one figure must move over it.
func (s *Situation) Ground(walker Figure) walk.Ground {
	ground, side := walk.Ground{Table: s.Table, Walker: walker.Figure, Allies: s.Fixtures()}, s.Side(walker)
	for _, f := range s.Figures {
		switch {
		case f.ID == walker.ID, s.Trooper(f.Trooper).Device.Scenery:
		case s.Side(f) == side:
			ground.Allies = append(ground.Allies, f.Figure)
		default:
			ground.Enemies = append(ground.Enemies, f.Figure)
		}
	}
	for modify := range HooksOf[ModifyGround](s) {
		modify(s, walker, &ground)
	}
	return ground
}

// GroundFor is the Ground on which the routes that answer a question are found.
func (s *Situation) GroundFor(question ChooseRoute, walker Figure) walk.Ground {
	ground := s.Ground(walker)
	ground.Scales = question.Scales && !walker.Prone
	return ground
}

// BareGround is the table with nobody on it.
func (s *Situation) BareGround(walker scene.Figure) walk.Ground {
	return walk.Ground{Table: s.Table, Walker: walker}
}

// ByAWall reports whether a figure is at the foot or the top of a wall that it could not vault.
// It tries only the first stretch of a climb, so that it measures nothing.
func (s *Situation) ByAWall(figure Figure) bool {
	walker := scene.Figure{Silhouette: figure.Silhouette, Pose: scene.Pose{At: figure.At}}
	ground, level, height := s.BareGround(walker), walker.At.Z(), walker.Height()
	leads := func(z float64) bool {
		legs := ground.Climb(walker.At.Vec2().Vec3(z), 2*height+4*walker.Radius())
		return slices.ContainsFunc(legs, func(l scene.Leg) bool { return math.Abs(l.At.Z()-level) > height })
	}
	return s.memo.walls.get(walker, func() bool { return level > 0 && leads(0) || leads(level+2*height) })
}
