package engine

import (
	"math"
	"slices"

	"firelane/los"
	"firelane/scene"
)

// Transformed is a trooper taking another of its profiles.
type Transformed struct {
	Trooper TrooperID `json:"trooper"`
	Profile int       `json:"profile"`
	By      RuleID    `json:"by"`
}

func (Transformed) eventName() string { return "transformed" }

// OnTransformed runs when a trooper has taken another profile.
type OnTransformed func(p *Play, change Transformed)

func (OnTransformed) hook() {}

// transformation is a change of profile during an Order.
type transformation struct {
	trooper TrooperID
	step    Step
}

// JustTransformed reports whether a trooper has changed its profile in the step that the Order is at.
func (o *Order) JustTransformed(id TrooperID) bool {
	return o != nil && slices.Contains(o.transformations, transformation{id, o.Step})
}

// Transform gives a trooper another of its entry's profiles. Its Wounds and states stay, and
// its figure becomes its Replacement or, with no room for that, keeps the old silhouette.
func (p *Play) Transform(id TrooperID, profile int, by RuleID) {
	figure, fits := p.Replacement(id, profile)
	p.edit(id).Profile = profile
	if fits {
		p.Place(figure)
	}
	if p.Order != nil {
		p.Order.transformations = append(p.Order.transformations, transformation{id, p.Order.Step})
	}
	change, audience := Transformed{Trooper: id, Profile: profile, By: by}, Public
	if slices.Contains(p.Opening.Unseen, id) {
		audience = p.Trooper(id).Owner.Private()
	}
	p.Tell(audience, change)
	for transformed := range HooksOf[OnTransformed](&p.Situation) {
		transformed(p, change)
	}
}

// InProfile is the situation as it would be if a trooper had another of its profiles, its figure aside.
func (s *Situation) InProfile(id TrooperID, profile int) *Situation {
	trial := Play{Situation: *s}
	trial.Troopers = slices.Clone(s.Troopers)
	trial.edit(id).Profile = profile
	return &trial.Situation
}

// Replacement is a trooper's figure as it would stand in another profile: on the same centre or, to
// find room or keep touching an enemy, with the edges of the two bases matched. It reports whether there is room.
func (s *Situation) Replacement(id TrooperID, profile int) (Figure, bool) {
	old, onTable := s.FigureOf(id)
	if !onTable {
		return old, false
	}
	figure, trial := old, s.InProfile(id, profile)
	figure.Silhouette, figure.Prone = trial.Profile(id).Silhouette, old.Prone && trial.CanLieDown(id)
	if figure == old {
		return old, true
	}
	touched := slices.DeleteFunc(s.FiguresOf(s.Side(old).Opponent()), func(f Figure) bool { return los.Distance(old.Figure, f.Figure) > scene.Contact })
	ground := s.Ground(figure)
	places := slices.DeleteFunc(matchings(old, figure, touched), func(f Figure) bool { return ground.Fits(f.At) != nil && !ground.Holding(f.At) })
	if len(places) == 0 {
		return old, false
	}
	keeps := slices.IndexFunc(places, func(f Figure) bool {
		return !slices.ContainsFunc(touched, func(enemy Figure) bool { return los.Distance(f.Figure, enemy.Figure) > scene.Contact })
	})
	return places[max(0, keeps)], true
}

// matchings lists a new figure on an old one's centre, then on its edge along the line to each of some others, and then all round.
func matchings(old, figure Figure, others []Figure) []Figure {
	const pitch = 15
	var ways []scene.Degrees
	for _, other := range others {
		way := scene.Heading(other.At.Sub(old.At).Vec2())
		ways = append(ways, way, way+180)
	}
	for way := scene.Degrees(0); way < 360; way += pitch {
		ways = append(ways, way)
	}
	all, shift := []Figure{figure}, math.Abs(old.Radius()-figure.Radius())
	for _, way := range ways {
		figure.At = scene.Round(old.At.Add(way.Vector().Mul(shift).Vec3(0)))
		all = append(all, figure)
	}
	return all
}
