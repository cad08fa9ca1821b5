package engine

import "firelane/scene/walk"

// ModifyGround changes what hinders a figure as it moves.
type ModifyGround func(s *Situation, walker Figure, ground *walk.Ground)

func (ModifyGround) hook() {}

// Ground is the table as one figure must move over it.
func (s *Situation) Ground(walker Figure) walk.Ground {
	ground, side := walk.Ground{Table: s.Table, Walker: walker.Figure}, s.Side(walker)
	for _, f := range s.Figures {
		switch {
		case f.ID == walker.ID:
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
