package arrange

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/maps"
	"firelane/scene"
)

// ZoneFoot is the mean of a zone's corners, which stays put as the zone turns about it.
func ZoneFoot(z maps.Zone) mgl64.Vec3 {
	var sum mgl64.Vec2
	for _, corner := range z.Footprint {
		sum = sum.Add(corner)
	}
	return scene.Round(sum.Mul(1 / float64(len(z.Footprint))).Vec3(z.Bottom))
}

// Encloses reports whether a point is within a zone's footprint.
func Encloses(z maps.Zone, at mgl64.Vec2) (inside bool) {
	for i, a := range z.Footprint {
		b := z.Footprint[(i+1)%len(z.Footprint)]
		if (a.Y() > at.Y()) != (b.Y() > at.Y()) && at.X() < a.X()+(at.Y()-a.Y())*(b.X()-a.X())/(b.Y()-a.Y()) {
			inside = !inside
		}
	}
	return inside
}

// MoveZone moves a zone, but no lower than the table top.
func (m Motion) MoveZone(z *maps.Zone) {
	if m.Shift.Vec2() != (mgl64.Vec2{}) || m.Turn != 0 {
		z.Footprint = changed(z.Footprint, func(corner *mgl64.Vec2) {
			at := corner.Vec3(0)
			m.Carry(&at, new(scene.Degrees))
			*corner = at.Vec2()
		})
	}
	rise := max(m.Shift.Z(), min(-z.Bottom, 0))
	if z.Bottom += rise; z.Top != nil {
		z.Top = new(*z.Top + rise)
	}
}

// ZoneImage is a zone's twin on a table of the given size. With no symmetry it is the zone itself.
func (s Symmetry) ZoneImage(z maps.Zone, size mgl64.Vec2) maps.Zone {
	z.Footprint = changed(z.Footprint, func(corner *mgl64.Vec2) { *corner = s.Image(maps.Piece{At: corner.Vec3(0)}, size).At.Vec2() })
	return z
}

// zoneTwin finds the other zone whose corners are where those of a zone's image would be.
func (l Layout) zoneTwin(zone int, symmetry Symmetry) (twin int, found bool) {
	image := symmetry.ZoneImage(l.File.Zones[zone], l.Table.Size)
	twin = slices.IndexFunc(l.File.Zones, func(z maps.Zone) bool {
		return len(z.Footprint) == len(image.Footprint) && !slices.ContainsFunc(z.Footprint, func(corner mgl64.Vec2) bool {
			return !slices.ContainsFunc(image.Footprint, func(other mgl64.Vec2) bool { return corner.Sub(other).Len() < scene.Contact })
		})
	})
	return twin, symmetry != None && twin >= 0 && twin != zone
}

// LacksTwin reports whether a zone could have a twin and has none. One that covers its image's middle needs none.
func (l Layout) LacksTwin(zone int, symmetry Symmetry) bool {
	_, found := l.zoneTwin(zone, symmetry)
	z := l.File.Zones[zone]
	return symmetry != None && !found && !Encloses(z, ZoneFoot(symmetry.ZoneImage(z, l.Table.Size)).Vec2())
}

// ZoneAdded puts a zone at the end of the list, and after it its twin.
func (l Layout) ZoneAdded(zone maps.Zone, symmetry Symmetry) (Layout, error) {
	next, err := l.Edited(func(file *maps.File) { file.Zones = append(file.Zones, zone) })
	if err != nil {
		return next, err
	}
	return next.ZoneTwinned(len(l.File.Zones), symmetry)
}

// ZoneTwinned gives a zone a twin, if it lacks one.
func (l Layout) ZoneTwinned(zone int, symmetry Symmetry) (Layout, error) {
	if !l.LacksTwin(zone, symmetry) {
		return l, nil
	}
	return l.Edited(func(file *maps.File) {
		file.Zones = append(file.Zones, symmetry.ZoneImage(file.Zones[zone], l.Table.Size))
	})
}

// ZoneChanged changes a zone, and its twin to match. The change must replace the footprint rather than write to it.
func (l Layout) ZoneChanged(zone int, symmetry Symmetry, change func(*maps.Zone)) (Layout, error) {
	return l.Edited(func(file *maps.File) {
		change(&file.Zones[zone])
		if twin, found := l.zoneTwin(zone, symmetry); found {
			image, old := symmetry.ZoneImage(file.Zones[zone], l.Table.Size), file.Zones[twin]
			if old.Name != l.File.Zones[zone].Name {
				image.Name = old.Name
			}
			if slices.Equal(file.Zones[zone].Footprint, l.File.Zones[zone].Footprint) {
				image.Footprint = old.Footprint
			}
			file.Zones[twin] = image
		}
	})
}

// ZoneRemoved takes away a zone and its twin.
func (l Layout) ZoneRemoved(zone int, symmetry Symmetry) (Layout, error) {
	twin, found := l.zoneTwin(zone, symmetry)
	return l.Edited(func(file *maps.File) {
		file.Zones = nil
		for i, z := range l.File.Zones {
			if i != zone && (!found || i != twin) {
				file.Zones = append(file.Zones, z)
			}
		}
	})
}
