package engine

import (
	"crypto/sha256"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Searched is a move whose routes take a search to find, which is not repeated
// each time that an Order is re-run. The search may depend on the figures, the
// smoke, and whatever about spells out.
func (s *Situation) Searched(figure scene.FigureID, about string, search func() ChooseRoute) ChooseRoute {
	key := appendText(appendText(nil, string(figure)), about)
	for _, f := range s.Figures {
		key = append(appendFigure(key, f.Figure), bit(s.Null(f.Trooper)))
	}
	return s.memo.searches.get(sha256.Sum256(s.appendClouds(key)), search)
}

type trip struct {
	figure scene.Figure
	to     mgl64.Vec3
}

// Joined remembers whether the scenery alone lets a figure get to a spot.
func (s *Situation) Joined(figure scene.Figure, to mgl64.Vec3, search func() bool) bool {
	return s.memo.trips.get(trip{figure, to}, search)
}
