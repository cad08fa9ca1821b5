package engine

import "firelane/scene/walk"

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
