package editor

import (
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/input"
	"firelane/maps"
	"firelane/maps/arrange"
	"firelane/render"
	"firelane/render/theme"
	"firelane/scene"
)

func (s *Screen) chooseZone(zone int) {
	s.choose()
	s.hand.zone, s.hand.onZone = zone, true
}

func (s *Screen) chosenZone() maps.Zone { return s.doc.File.Zones[s.hand.zone] }

// pointsAt reports whether the cursor is on a zone's floor, with no scenery before it.
func pointsAt(pick input.Pick, zone maps.Zone) bool {
	at, ok := pick.Level(zone.Bottom)
	return ok && arrange.Encloses(zone, at.Vec2()) && (!pick.OnScenery || pick.Point.Z() < zone.Bottom+scene.Contact)
}

// chooseZoneAt chooses a zone under the cursor, and reports whether there is one. Clicks go round those that overlap.
func (s *Screen) chooseZoneAt(pick input.Pick) bool {
	zones, first := s.doc.File.Zones, 0
	if s.hand.onZone {
		first = s.hand.zone + 1
	}
	for i := range zones {
		if zone := (first + i) % len(zones); pointsAt(pick, zones[zone]) {
			s.chooseZone(zone)
			return true
		}
	}
	return false
}

// holdZone puts a small patch of terrain on the cursor.
func (s *Screen) holdZone(zone maps.Zone) {
	const corners, radius = 6, 3 * scene.Inch
	for i := range corners {
		zone.Footprint = append(zone.Footprint, scene.Round((360 * scene.Degrees(i) / corners).Vector().Mul(radius).Vec3(0)).Vec2())
	}
	s.holdAll(&maps.File{Zones: maps.Zones{zone}})
}

// addZone puts a zone on the table and chooses it.
func (s *Screen) addZone(zone maps.Zone) bool {
	first := len(s.doc.File.Zones)
	err := s.commit("")(s.doc.ZoneAdded(zone, s.symmetry))
	if s.warn(err); err == nil {
		s.chooseZone(first)
	}
	return err == nil
}

func (s *Screen) changeZone(gesture string, change func(*maps.Zone)) error {
	zone := s.chosenZone()
	if change(&zone); zone.Idle() {
		return errors.New("a zone needs a type of terrain or some effect")
	}
	return s.commit(gesture)(s.doc.ZoneChanged(s.hand.zone, s.symmetry, change))
}

// zoneHandles is a knob that turns the chosen zone, one on each corner, and one on each side that is long enough.
func (s *Screen) zoneHandles() []grip {
	zone, gap := s.chosenZone(), 4*s.handleRadius()
	foot, reach := arrange.ZoneFoot(zone), 0.0
	var corners, sides []grip
	for i, corner := range zone.Footprint {
		corners, reach = append(corners, grip{kind: reshaping, side: i, at: corner.Vec3(zone.Bottom)}), max(reach, corner.Sub(foot.Vec2()).Len())
		if next := zone.Footprint[(i+1)%len(zone.Footprint)]; next.Sub(corner).Len() > 1.5*gap {
			sides = append(sides, grip{kind: splitting, side: i, at: corner.Add(next).Mul(0.5).Vec3(zone.Bottom)})
		}
	}
	knob := grip{kind: turning, at: foot.Add(scene.Degrees(-45).Vector().Mul(reach + gap).Vec3(0))}
	return slices.Concat([]grip{knob}, corners, sides)
}

func (s *Screen) zoneGripAt(pick input.Pick) grip {
	handle, zone := s.handleAt(pick), s.chosenZone()
	if at, _ := pick.Level(zone.Bottom); handle.kind == noGrip && pointsAt(pick, zone) {
		return grip{kind: moving, at: at}
	}
	return handle
}

// dragZone passes over any shape that cannot be, such as one that crosses itself.
func (s *Screen) dragZone(to mgl64.Vec3, free bool) {
	h := &s.hand
	corner := scene.Round(s.onGrid(to.Vec2(), free).Vec3(0)).Vec2()
	_ = s.commit(dragGesture)(h.from.ZoneChanged(h.zone, s.symmetry, func(z *maps.Zone) {
		switch h.held.kind {
		case noGrip, resizing, lassoing:
		case moving:
			arrange.Motion{Shift: s.onGrid(to.Sub(h.held.at).Vec2(), free).Vec3(0)}.MoveZone(z)
		case turning:
			foot := arrange.ZoneFoot(*z)
			arrange.Motion{Pivot: foot, Turn: h.swing(foot, to, 0, free)}.MoveZone(z)
		case reshaping:
			z.Footprint = slices.Clone(z.Footprint)
			z.Footprint[h.held.side] = corner
		case splitting:
			z.Footprint = slices.Insert(slices.Clone(z.Footprint), h.held.side+1, corner)
		}
	}))
}

// cutCorner takes away the corner of the chosen zone that is under the cursor, if there is one.
func (s *Screen) cutCorner(pick input.Pick) {
	if handle := s.handleAt(pick); handle.kind == reshaping {
		s.warn(s.changeZone("", func(z *maps.Zone) { z.Footprint = slices.Delete(slices.Clone(z.Footprint), handle.side, handle.side+1) }))
	}
}

func (s *Screen) zoneOutline() (lines []render.Line) {
	for _, loop := range s.doc.Table.Zones[s.hand.zone].Outline() {
		lines = append(lines, render.Line{Points: loop, Colour: render.Tint(theme.Accent, 1), Width: 2})
	}
	return lines
}
