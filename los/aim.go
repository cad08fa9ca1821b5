package los

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// AimSpray finds a legal placement of the user's teardrop that affects the target, if there is one.
// It tries the plain aim, an eye from which the user sees the target, and then a grid of tips.
func (b Board) AimSpray(user scene.Figure, size Teardrop, target scene.Figure) (Template, bool) {
	b = b.bare()
	if Distance(user, target) > size.Length {
		return Template{}, false
	}
	if plain := Spray(user, size, user.Height()/2, target.Centre()); b.Strike(plain, target).Affected {
		return plain, true
	}
	for _, tip := range b.tipsToTry(cylinderOf(user), cylinderOf(target)) {
		focus := sprayFrom(user, size, tip, target.Centre()).Focus
		if anyAim := b.Strike(Blast(focus, 2*size.Length), target); anyAim.Affected {
			if t := sprayFrom(user, size, tip, anyAim.Line[1]); b.Strike(t, target).Affected {
				return t, true
			}
		}
	}
	return Template{}, false
}

// tipsToTry gives none to a user who cannot see the target. The grid matters
// when the eye that sees is too far from what it sees, and among dense meshes.
func (b Board) tipsToTry(user, target cylinder) []mgl64.Vec3 {
	s := newSearch(b, "", "")
	defer s.release()
	if !s.gather(user, target) {
		return nil
	}
	if s.isDense() {
		return appendTips(nil, user, target, 2, 20)
	}
	if sight := s.look(user, target); sight.Seen {
		return appendTips([]mgl64.Vec3{sight.Eye}, user, target, 6, 5)
	}
	return nil
}

// isDense reports whether so much has been gathered that a search of all eyes would hold up the mouse.
func (s *search) isDense() bool { return len(s.between) > 500 }

// appendTips appends the point of the user that is nearest to the target, and a grid over the side that faces it:
// so many columns to each side of the middle, and rows at most a pitch apart.
func appendTips(tips []mgl64.Vec3, user, target cylinder, columns, pitch float64) []mgl64.Vec3 {
	e, rows := newEyes(user, &target), math.Ceil(user.height/pitch)
	tips = append(tips, e.at(side, point{0, mgl64.Clamp(target.centre()[2]-user.base[2], 0, user.height)}))
	for row := rows; row >= 0; row-- {
		for column := -columns; column <= columns; column++ {
			tips = append(tips, e.at(side, point{math.Pi / 2 * column / columns, user.height * row / rows}))
		}
	}
	return tips
}

// baseOf is a figure's base alone.
func baseOf(f scene.Figure) scene.Figure {
	f.Prone = true
	return f
}

// Triggers reports whether a figure is in a mine's Trigger Area: some placement from the mine's base would affect it.
func (b Board) Triggers(mine scene.Figure, size Teardrop, figure scene.Figure) bool {
	_, found := b.AimSpray(baseOf(mine), size, figure)
	return found
}

// TriggersAlong finds where on its route a mover is in a mine's Trigger Area.
func (b Board) TriggersAlong(mine scene.Figure, size Teardrop, mover scene.Figure, route scene.Route) []scene.Stretch {
	mine = baseOf(mine)
	s := newSearch(b.bare(), "", "")
	defer s.release()
	return dangerAlong(mover, route, func(f scene.Figure) (bool, float64) {
		return b.Triggers(mine, size, f), max(Distance(mine, f)-size.Length, 0)
	}, func(swept cylinder) bool { return s.staysUntriggered(cylinderOf(mine), swept) })
}

// staysUntriggered is for a sweep whose ends do not trigger the mine. It proves that the mine sees none of it,
// or takes a short sweep on trust where only the grid of tips can tell: in sight but out of reach, or among dense meshes.
func (s *search) staysUntriggered(mine, swept cylinder) bool {
	const (
		short = 2
		cells = 64 // past which halving the sweep is the cheaper way
	)
	seenAt := func(at mgl64.Vec3) bool {
		return s.look(mine, cylinder{base: at, radius: swept.radius, height: swept.height}).Seen
	}
	switch isShort := swept.drift.Len() < short; {
	case !s.gather(mine, swept):
		return true
	case s.isDense():
		return isShort
	default:
		return isShort && seenAt(swept.base) && seenAt(swept.base.Add(swept.drift)) || s.blind(mine, swept, cells)
	}
}
