package rules

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/los"
	"firelane/scene"
	"firelane/scene/walk"
)

// Why a thing may not go to a spot at which there is room for it.
const (
	OutOfArmsReach engine.Cause = "out-of-arms-reach"
	BeyondZoC      engine.Cause = "beyond-zoc"
	// StrayedTooFar is a thrown device put farther than Allowed from where it was aimed.
	StrayedTooFar engine.Cause = "strayed-too-far"
	NoWayThere    engine.Cause = "no-way-there"
	// MarkerInReach and EnemyInReach are Figure being in the Trigger Area.
	MarkerInReach engine.Cause = "marker-in-reach"
	EnemyInReach  engine.Cause = "enemy-in-reach"
)

// leeway is how far from its spot a thrown device may be put, when someone stands there.
const leeway = 2 * scene.Inch

// line is the weapon of a placing, as its owner's chart has it.
func line(s *engine.Situation, placing engine.Placing) army.Weapon {
	weapon, _ := s.Setup.Seats[s.Trooper(placing.By).Owner].Army.Weapon(placing.Weapon)
	return weapon
}

// Span is how wide a gap there may be between a thing and whoever places it. It is zero for one that must touch.
func Span(s *engine.Situation, placing engine.Placing) float64 {
	switch weapon := line(s, placing); {
	case placing.Rule == MinelayerID:
		return los.ZoneOfControl
	case weapon.Has(TargetlessID):
		return leeway
	case weapon.Has(PerimeterID):
		return los.ZoneOfControl - 2*placing.Thing.Radius()
	}
	return 0
}

func checkReach(s *engine.Situation, placing engine.Placing) *engine.Refusal {
	weapon, placer, thing := line(s, placing), placing.Placer(), placing.Thing
	refusal := &engine.Refusal{Trooper: placing.By}
	switch {
	case placing.Rule == MinelayerID:
		return nil
	case weapon.Has(TargetlessID):
		if los.Distance(placer, thing) > leeway {
			refusal.Cause, refusal.Allowed = StrayedTooFar, leeway
		}
	case !weapon.Has(PerimeterID):
		if los.Distance(placer, thing) > scene.Contact {
			refusal.Cause = OutOfArmsReach
		}
	case !whollyInZoC(placer, thing):
		refusal.Cause = BeyondZoC
	case !passable(s, thing.Posed(scene.Pose{At: placer.At}), thing.At):
		refusal.Cause = NoWayThere
	}
	if refusal.Cause != "" {
		return refusal
	}
	return checkMarkers(s, placing)
}

func whollyInZoC(owner, thing scene.Figure) bool {
	const reach = los.ZoneOfControl + scene.Grain
	offset := thing.At.Sub(owner.At)
	return offset.Vec2().Len()+thing.Radius()-owner.Radius() <= reach && -offset.Z() <= reach && offset.Z()+thing.Height()-owner.Height() <= reach
}

// passable reports whether a device could get to a spot: over anything of finite height, or round it by gaps that it fits through.
func passable(s *engine.Situation, device scene.Figure, to mgl64.Vec3) bool {
	return s.Joined(device, to, func() bool { return findPath(s, device, to) })
}

func findPath(s *engine.Situation, device scene.Figure, to mgl64.Vec3) bool {
	const highest, longest = 100 * scene.Inch, 3 * los.ZoneOfControl
	ground := s.BareGround(device)
	if ground.Fits(to) != nil || ground.Fits(device.At) != nil {
		// One end is on a wall or in the air, where no route can end.
		return s.Board().CanLob(device, to.Add(mgl64.Vec3{0, 0, scene.ProneHeight}))
	}
	if _, leaps := ground.Jump(to, highest); leaps || to == device.At {
		return true
	}
	_, walks := ground.Reach(longest).Path(to)
	return walks
}

// camouflaged tells a Camouflage Marker from any other figure.
func camouflaged(s *engine.Situation) func(engine.Figure) bool {
	return func(f engine.Figure) bool { return s.Trooper(f.Trooper).Marked(CamouflagedID) }
}

// suspects lists the Camouflage Markers in a thing's Trigger Area, unless an enemy in the open excuses them.
func suspects(s *engine.Situation, placing engine.Placing) []engine.Figure {
	if line(s, placing).Has(IndiscriminateID) {
		return nil
	}
	enemies := ReachOf(s, s.Trooper(placing.By).Owner, placing.Weapon).within(s, placing)
	if slices.ContainsFunc(enemies, func(f engine.Figure) bool { return !f.Marker && s.Fighting(f.Trooper) }) {
		return nil
	}
	return slices.DeleteFunc(enemies, func(f engine.Figure) bool { return !camouflaged(s)(f) })
}

func checkMarkers(s *engine.Situation, placing engine.Placing) *engine.Refusal {
	for _, marker := range suspects(s, placing) {
		switch {
		case placing.Rule != IntuitivePlacingID:
			return &engine.Refusal{Cause: MarkerInReach, Trooper: placing.By, Figure: marker.ID}
		case slices.Contains(s.Turn.Failures, engine.Failure{Skill: IntuitiveAttackID, Trooper: placing.By, Target: marker.Trooper}):
			return &engine.Refusal{Cause: engine.AlreadyFailed, Trooper: placing.By, Figure: marker.ID}
		}
	}
	return nil
}

// everyone is all that takes up room on the table, scenery aside.
func everyone(s *engine.Situation) []scene.Figure {
	figures := s.Fixtures()
	for _, f := range s.Figures {
		figures = append(figures, f.Figure)
	}
	return figures
}

// setDown is a thing at the nearest free spot, if there is one close by.
func setDown(s *engine.Situation, thing scene.Figure, others []scene.Figure) scene.Figure {
	if spot, found := walk.SetDown(s.Table, thing, others, thing.At); found {
		thing.At = spot
	}
	thing.At = scene.Round(thing.At)
	return thing
}

// NearestSpot brings a thing within reach of whoever places it, and slides it off whatever is a little in its way.
// If that leaves it at an illegal spot, it says why.
func NearestSpot(s *engine.Situation, wish engine.Placing) (engine.Placing, *engine.Refusal) {
	const slack = scene.Contact / 5
	placer, span := wish.Placer(), Span(s, wish)
	offset, touch := wish.Thing.At.Sub(placer.At).Vec2(), placer.Radius()+wish.Thing.Radius()+slack
	towards := func(turn scene.Degrees, distance, height float64) engine.Placing {
		return wish.At(scene.Round(placer.At.Vec2().Add((scene.Heading(offset) + turn).Vector().Mul(distance)).Vec3(height)))
	}
	var tries []engine.Placing
	if span > 0 {
		tries = append(tries, towards(0, min(offset.Len(), touch+span-2*slack), wish.Thing.At.Z()))
	} else {
		for _, turn := range []scene.Degrees{0, 10, -10, 20, -20, 30, -30} {
			tries = append(tries, towards(turn, touch, placer.At.Z()))
		}
		if offset.Len() < touch {
			tries = slices.Insert(tries, 0, towards(0, offset.Len(), placer.At.Z()))
		}
	}
	settled := wish.At(setDown(s, tries[0].Thing, everyone(s)).At)
	for _, try := range append(tries, settled) {
		if s.CheckRoom(try) == nil {
			return try, s.CheckSpot(try)
		}
	}
	return tries[0], s.CheckSpot(tries[0])
}

// LikelySpot is a legal spot on the side of the nearest enemy, if there is a legal spot on any side.
func LikelySpot(s *engine.Situation, placing engine.Placing) (engine.Placing, bool) {
	from, side := placing.Route.End().At, s.Trooper(placing.By).Controller
	ahead := s.Forward(side)
	if enemies := s.FiguresOf(side.Opponent()); len(enemies) > 0 {
		nearest := slices.MinFunc(enemies, func(a, b engine.Figure) int { return cmp.Compare(a.At.Sub(from).Len(), b.At.Sub(from).Len()) })
		ahead = scene.Heading(nearest.At.Sub(from).Vec2())
	}
	touch := placing.From.Radius() + placing.Thing.Radius() + scene.Contact
	for _, distance := range slices.Compact([]float64{touch + Span(s, placing)/2, touch}) {
		for _, turn := range []scene.Degrees{0, 45, -45, 90, -90, 135, -135, 180} {
			if spot, refusal := NearestSpot(s, placing.At(from.Add((ahead + turn).Vector().Mul(distance).Vec3(0)))); refusal == nil {
				return spot, true
			}
		}
	}
	return placing, false
}
