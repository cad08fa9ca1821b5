package editor

import (
	"errors"
	"slices"
	"strings"

	"firelane/app/words"
	"firelane/app/worktop"
	"firelane/maps"
	"firelane/maps/arrange"
	"firelane/render/ui"
	"firelane/scene"
)

var (
	terrainLabels = []string{
		scene.NoTerrain: "None", scene.Aquatic: "Aquatic", scene.Desert: "Desert",
		scene.Mountain: "Mountain", scene.Jungle: "Jungle", scene.ZeroG: "Zero-G",
	}
	visibilityLabels = []string{scene.Clear: "Clear", scene.Low: "Low", scene.Poor: "Poor", scene.Zero: "Zero"}
)

// zoneInspector edits the chosen zone.
func (s *Screen) zoneInspector() ui.Widget {
	zone, foot := s.chosenZone(), arrange.ZoneFoot(s.chosenZone())
	name := s.typing.Entry("Name", zone.Name, func(name string) error {
		return s.changeZone("Name", func(z *maps.Zone) { z.Name = strings.TrimSpace(name) })
	})
	turn := s.typing.Angle("Turn by", 0, func(by scene.Degrees) { s.warn(s.move("Turn by", arrange.Motion{Pivot: foot, Turn: by})) })
	examples := ui.Button{Label: "Make it like…", Tip: "One of the rulebook's examples", OnClick: func() { s.offerExamples(s.imitate) }}
	twin := ui.Button{Label: "Repeat in the other half", OnClick: func() { s.warn(s.commit("")(s.doc.ZoneTwinned(s.hand.zone, s.symmetry))) }}
	return ui.Column(
		ui.Text(capitalised(s.doc.Table.Zones[s.hand.zone].Name)).Bold().OneLine(),
		s.copyButtons(), ui.If(s.doc.LacksTwin(s.hand.zone, s.symmetry), twin), ui.Divider(),
		ui.Row(name.Grow(), examples).Align(ui.End).Gap(4),
		s.traits(zone), s.whereabouts(foot, turn), s.zoneHeight(zone), s.removeButton(),
		ui.Small("Drag a corner to reshape it, or the middle of a side to add one. A right click takes one away."),
	).Gap(6)
}

func (s *Screen) traits(zone maps.Zone) ui.Widget {
	set := func(change func(*maps.Zone)) { s.warn(s.changeZone("", change)) }
	toggle := func(label, meaning string, field func(*maps.Zone) *bool) ui.Widget {
		return explained(label, meaning, *field(&zone), func(on bool) { set(func(z *maps.Zone) { *field(z) = on }) })
	}
	terrain := choiceRows(terrainLabels, int(zone.Terrain), func(i int) { set(func(z *maps.Zone) { z.Terrain = scene.Terrain(i) }) })
	visibility := ui.Choice{Options: visibilityLabels, Chosen: int(zone.Visibility), OnChange: func(i int) {
		set(func(z *maps.Zone) { z.Visibility = scene.Visibility(i) })
	}}
	return ui.Column(
		ui.Small("Type of terrain").Size(11), terrain.Gap(2),
		ui.Column(ui.Small("Visibility").Size(11), visibility).Gap(2).Tip("Low is −3 and Poor is −6 to what needs sight through it. Zero allows no line of fire"),
		toggle("Difficult", `Touching it ends a move, and moving on through it costs 1" of each MOV value`, func(z *maps.Zone) *bool { return &z.Difficult }),
		toggle("Saturation", "−1 Burst to a BS Attack from, into or through it", func(z *maps.Zone) *bool { return &z.Saturation }),
		toggle("White Noise", "Zero Visibility, but only for Multispectral Visors and Marksmanship", func(z *maps.Zone) *bool { return &z.WhiteNoise }),
	).Gap(2)
}

func (s *Screen) zoneHeight(zone maps.Zone) ui.Widget {
	const usual = 100
	limit := func(gesture string, mm float64) error {
		if mm <= 0 {
			return errors.New("the height must be above zero")
		}
		return s.changeZone(gesture, func(z *maps.Zone) { z.Top = new(z.Bottom + mm) })
	}
	unlimited := ui.Switch{Label: "Unlimited height", On: zone.Top == nil, OnChange: func(on bool) {
		if on {
			s.warn(s.changeZone("", func(z *maps.Zone) { z.Top = nil }))
		} else {
			s.warn(limit("", usual))
		}
	}}
	if zone.Top == nil {
		return unlimited
	}
	return ui.Column(unlimited, s.typing.Length("Height", *zone.Top-zone.Bottom, words.Millimetres, func(mm float64) error { return limit("Height", mm) })).Gap(2)
}

// imitate gives the chosen zone the traits of an example, and its name unless the zone has one of the user's own.
func (s *Screen) imitate(example maps.Zone) {
	s.warn(s.changeZone("", func(z *maps.Zone) {
		like := example
		if z.Name != "" && !slices.ContainsFunc(maps.Examples(), func(e maps.Zone) bool { return e.Name == z.Name }) {
			like.Name = z.Name
		}
		like.Footprint, like.Bottom, like.Top = z.Footprint, z.Bottom, z.Top
		*z = like
	}))
}

// offerExamples asks which of the rulebook's examples of special terrain to use.
func (s *Screen) offerExamples(use func(maps.Zone)) {
	const width = 238
	cards := ui.Flow().Gap(4)
	for _, example := range maps.Examples() {
		cards.Add(worktop.Choice(example.Name, summary(example), func() {
			s.Shell.Dismiss()
			use(example)
		}).Width(width).Height(72))
	}
	s.Shell.Open(func() ui.Widget {
		return ui.Dialog("Special terrain", worktop.ChoicesWidth, cards, s.Shell.DismissButton("Cancel"))
	})
}

func summary(zone maps.Zone) string {
	var traits []string
	add := func(has bool, trait string) {
		if has {
			traits = append(traits, trait)
		}
	}
	add(zone.Terrain != scene.NoTerrain, terrainLabels[zone.Terrain]+" Terrain")
	add(zone.Difficult, "Difficult")
	add(zone.Visibility != scene.Clear, visibilityLabels[zone.Visibility]+" Visibility")
	add(zone.Saturation, "Saturation")
	add(zone.WhiteNoise, "White Noise")
	return strings.Join(traits, ", ")
}
