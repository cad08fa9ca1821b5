package engine

import (
	"slices"

	"firelane/los"
	"firelane/scene"
)

// Route is where a figure goes in this Order; for one that stays put it has no legs.
func (s *Situation) Route(f Figure) scene.Route {
	if trail, moves := s.Order.trail(f.ID); moves {
		return trail.Route
	}
	return scene.Route{Start: f.Pose}
}

// FigureAt is a figure at a distance along its route. One that moves sees all round.
func (s *Situation) FigureAt(f Figure, distance float64) scene.Figure {
	posed := s.Looking(f, "").Posed(s.Route(f).At(distance))
	if _, moves := s.Order.trail(f.ID); moves {
		posed.AllRound = true
	}
	return posed
}

// Board is the table with the figures that block sight: devices and those that move in this Order do not.
func (s *Situation) Board() los.Board {
	board := los.Board{Table: s.Table, Figures: slices.Grow(s.Neutrals(), len(s.Figures))}
	for _, f := range s.Figures {
		if _, moves := s.Order.trail(f.ID); !moves && !s.Trooper(f.Trooper).IsDevice() {
			board.Figures = append(board.Figures, f.Figure)
		}
	}
	return board
}

// Zones lists the table's zones, then the smoke, and then those of devices.
func (s *Situation) Zones() []*scene.Zone {
	zones := slices.Clone(s.Table.Zones)
	for _, cloud := range s.Turn.Clouds {
		zones = append(zones, s.Column(cloud))
	}
	for _, device := range s.Devices() {
		for spreads := range HooksOf[SpreadsZone](s) {
			if zone := spreads(s, device); zone != nil {
				zones = append(zones, zone)
			}
		}
	}
	return zones
}

// Column is the zone that a cloud makes on this table.
func (s *Situation) Column(cloud Cloud) *scene.Zone {
	return s.memo.columns.get(cloud, func() *scene.Zone {
		if cloud.WhiteNoise {
			column := scene.NewTable(s.Table.Size, nil).SmokeColumn(cloud.Focus.Vec2().Vec3(0), s.Setup.Templates.Circular)
			return &scene.Zone{Name: "Template", WhiteNoise: true, Solids: column.Solids}
		}
		column := s.Table.SmokeColumn(cloud.Focus, s.Setup.Templates.Circular)
		column.Reflective = cloud.Reflective
		return column
	})
}

// ModifyVisibility changes how thick a zone is to one trooper looking at another, who may be nobody.
type ModifyVisibility func(s *Situation, viewer, target TrooperID, zone *scene.Zone, visibility *scene.Visibility)

func (ModifyVisibility) hook() {}

// Visibility is how thick a zone is to one trooper looking at another.
func (s *Situation) Visibility(viewer, target TrooperID, zone *scene.Zone) scene.Visibility {
	visibility := zone.Visibility
	for modify := range HooksOf[ModifyVisibility](s) {
		modify(s, viewer, target, zone, &visibility)
	}
	return visibility
}

// BoardFor is the Board with the zones that one trooper cannot see another through.
func (s *Situation) BoardFor(viewer, target TrooperID) los.Board {
	board := s.Board()
	board.Opaque = slices.DeleteFunc(s.Zones(), func(z *scene.Zone) bool { return s.Visibility(viewer, target, z) != scene.Zero })
	return board
}

// Geometry rules on one trooper's sight of another.
func (s *Situation) Geometry(viewer, target TrooperID) Geometry {
	geometry := s.remembering(s.BoardFor(viewer, target))
	if ruling, ruled := s.RulingOn(LoFMatter, viewer, target); ruled {
		return overruled{geometry, s.Edition.Geometry(los.Board{Table: scene.NewTable(s.Table.Size, nil)}), ruling.Granted}
	}
	return geometry
}

// Passage is what passes between a figure, all along its route, and one that
// stands still. Each looks through zones with its own eyes.
func (s *Situation) Passage(mover, watcher Figure) los.Passage {
	mover.Figure, watcher.Figure = s.Looking(mover, watcher.Trooper), s.Looking(watcher, mover.Trooper)
	start, route := s.FigureAt(mover, 0), s.Route(mover)
	passage := s.Geometry(watcher.Trooper, mover.Trooper).Along(start, route, watcher.Figure)
	if len(s.Table.Zones)+len(s.Turn.Clouds) > 0 {
		passage.Sees = s.Geometry(mover.Trooper, watcher.Trooper).Along(start, route, watcher.Figure).Sees
	}
	return passage
}
