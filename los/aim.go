package los

import (
	"iter"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// AimSpray finds a legal placement of the user's teardrop that affects the target, if there is one.
func (b Board) AimSpray(user scene.Figure, size Teardrop, target scene.Figure) (Template, bool) {
	b.Figures = nil
	if Distance(user, target) > size.Length {
		return Template{}, false
	}
	if plain := Spray(user, size, user.Height()/2, target.Centre()); b.Strike(plain, target).Affected {
		return plain, true
	}
	sight := b.Sees(user, target)
	if !sight.Seen {
		return Template{}, false
	}
	for tip := range tipsFacing(cylinderOf(user), cylinderOf(target), sight.Eye) {
		t := sprayFrom(user, size, tip, NearestPoint(target, tip))
		anyAim := b.Strike(Blast(t.Focus, 2*size.Length), target)
		if !anyAim.Affected {
			continue
		}
		if t = sprayFrom(user, size, tip, anyAim.Line[1]); b.Strike(t, target).Affected {
			return t, true
		}
	}
	return Template{}, false
}

// tipsFacing yields places for a tip: an eye that sees the target, the point nearest to the target, and
// then a grid over the side that faces it, which matters only if the first is too far and the second is blind.
func tipsFacing(user, target cylinder, eye mgl64.Vec3) iter.Seq[mgl64.Vec3] {
	const columns, pitch = 6, 5 // to each side; millimetres between rows
	return func(yield func(mgl64.Vec3) bool) {
		e := newEyes(user, &target)
		nearest := mgl64.Clamp(target.centre()[2]-user.base[2], 0, user.height)
		if !yield(eye) || !yield(e.at(side, point{0, nearest})) {
			return
		}
		rows := math.Ceil(user.height / pitch)
		for column := range 2*columns + 1 {
			angle := math.Pi / 2 / columns * float64((column+1)/2*(column%2*2-1))
			for row := rows; row >= 0; row-- {
				if !yield(e.at(side, point{angle, user.height * row / rows})) {
					return
				}
			}
		}
	}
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
	const (
		cells = 64 // past which halving the sweep is the cheaper way
		pitch = 2  // of the samples where the mine sees the mover, but only parts that are out of reach
	)
	mine, b.Figures = baseOf(mine), nil
	s := newSearch(b, mine.ID, mover.ID)
	defer s.release()
	return dangerAlong(mover, route, func(f scene.Figure) (bool, float64) {
		return b.Triggers(mine, size, f), max(Distance(mine, f)-size.Length, 0)
	}, func(swept cylinder) bool {
		base := cylinderOf(mine)
		seenAt := func(at mgl64.Vec3) bool {
			return s.look(base, cylinder{base: at, radius: swept.radius, height: swept.height}).Seen
		}
		return !s.gather(base, swept) ||
			swept.drift.Len() < pitch && seenAt(swept.base) && seenAt(swept.base.Add(swept.drift)) ||
			s.blind(base, swept, cells)
	})
}
