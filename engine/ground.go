package engine

import (
	"slices"

	"firelane/los"
	"firelane/scene"
	"firelane/scene/walk"
)

// Ground is the table as one figure must move over it.
func (s *Situation) Ground(walker Figure) walk.Ground {
	ground := walk.Ground{Table: s.Table, Walker: walker.Figure}
	for _, f := range s.Figures {
		switch {
		case f.ID == walker.ID:
		case s.Side(f) == s.Side(walker):
			ground.Allies = append(ground.Allies, f.Figure)
		default:
			ground.Enemies = append(ground.Enemies, f.Figure)
		}
	}
	return ground
}

// groundFor lets a route leave the enemies that it starts against and, if it may engage, end against one.
func (s *Situation) groundFor(question ChooseRoute, walker Figure, route scene.Route) walk.Ground {
	ground := s.Ground(walker)
	ground.Enemies = slices.DeleteFunc(ground.Enemies, func(enemy scene.Figure) bool {
		touches := func(pose scene.Pose) bool { return los.Distance(walker.Posed(pose), enemy) <= scene.Contact }
		touched := touches(route.Start) || question.Engages && touches(route.End())
		if touched {
			ground.Allies = append(ground.Allies, enemy)
		}
		return touched
	})
	return ground
}
