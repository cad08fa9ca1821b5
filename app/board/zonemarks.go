package board

import (
	"image/color"
	"runtime"
	"slices"
	"sync"
	"weak"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/words"
	"firelane/render"
	"firelane/scene"
)

// How much of a zone's height is drawn.
const smokeHeight, terrainHeight = 240, 80

var (
	smokeColour   = color.NRGBA{0xf2, 0xf3, 0xf5, 0xd0}
	eclipseColour = color.NRGBA{0x46, 0x42, 0x5c, 0xe0}
	// terrainColours go by visibility, so a zone that leaves it clear has the first.
	terrainColours = [...]color.NRGBA{
		scene.Clear: {0xf0, 0x8c, 0xb4, 0xff}, scene.Low: {0xb5, 0xe0, 0x7a, 0xff},
		scene.Poor: {0x4f, 0xc9, 0xa4, 0xff}, scene.Zero: {0xb7, 0x9c, 0xf0, 0xff},
	}
)

// drawnZones holds the marks of each zone for as long as the zone is in use.
var drawnZones sync.Map

// ZoneMarks shows smoke as soft columns, and terrain as labelled areas under a faint volume.
// A zone's marks are worked out once, so it is cheap to call on every frame.
func ZoneMarks(zones []*scene.Zone) (marks render.Overlay) {
	for _, zone := range zones {
		key := weak.Make(zone)
		drawn, known := drawnZones.Load(key)
		if !known {
			drawn = marksOf(zone)
			drawnZones.Store(key, drawn)
			runtime.AddCleanup(zone, func(key weak.Pointer[scene.Zone]) { drawnZones.Delete(key) }, key)
		}
		overlay, _ := drawn.(render.Overlay)
		marks.Add(overlay)
	}
	return marks
}

func marksOf(zone *scene.Zone) render.Overlay {
	switch {
	case len(zone.Solids) == 0:
		return render.Overlay{}
	case zone.Reflective:
		return smokeMarks(zone, eclipseColour)
	case zone.Smoke:
		return smokeMarks(zone, smokeColour)
	}
	return terrainMarks(zone)
}

func floorOf(zone *scene.Zone) float64 { return zone.Solids[0].Bounds.Min.Z() }

// smokeMarks includes the floor, since soft smoke does not show where it ends.
func smokeMarks(zone *scene.Zone, colour color.NRGBA) render.Overlay {
	surface := zone.Surface(floorOf(zone) + smokeHeight)
	return render.Overlay{
		Areas:   groundOf(zone, surface, render.Tint(colour, 0.25)),
		Volumes: []render.Volume{{Triangles: surface, Colour: colour, Soft: true}},
		Lines:   outlineOf(zone, render.Tint(smokeColour, 0.7), 1.2),
	}
}

func terrainMarks(zone *scene.Zone) render.Overlay {
	colour, floor, top := terrainColours[zone.Visibility], floorOf(zone), zone.Solids[0].Bounds.Max.Z()
	if top == scene.Sky {
		top = floor + terrainHeight
	}
	surface := zone.Surface(top)
	return render.Overlay{
		Areas:   groundOf(zone, surface, render.Tint(colour, 0.25)),
		Volumes: []render.Volume{{Triangles: surface, Colour: render.Tint(colour, 0.07)}},
		Lines:   outlineOf(zone, colour, 2),
		Labels:  []render.Label{{At: middleOfLargest(zone), Text: words.Zone(zone), Colour: colour}},
	}
}

func groundOf(zone *scene.Zone, surface [][3]mgl64.Vec3, colour color.NRGBA) []render.Area {
	raised := func(t [3]mgl64.Vec3) bool { return max(t[0].Z(), t[1].Z(), t[2].Z()) > floorOf(zone) }
	return []render.Area{{Triangles: slices.DeleteFunc(slices.Clone(surface), raised), Colour: colour}}
}

func outlineOf(zone *scene.Zone, colour color.NRGBA, width float64) (lines []render.Line) {
	for _, loop := range zone.Outline() {
		lines = append(lines, render.Line{Points: loop, Colour: colour, Width: width})
	}
	return lines
}

// middleOfLargest is on the floor of the zone's widest part, and so inside a zone of any shape.
func middleOfLargest(zone *scene.Zone) (middle mgl64.Vec3) {
	widest := 0.0
	for _, part := range zone.Solids {
		if size := part.Bounds.Max.Sub(part.Bounds.Min); size.X()*size.Y() > widest {
			widest, middle = size.X()*size.Y(), mgl64.Vec3{}
			for _, v := range part.Vertices {
				middle = middle.Add(v.Mul(1 / float64(len(part.Vertices))))
			}
		}
	}
	return middle.Vec2().Vec3(floorOf(zone))
}
