package engine

import "slices"

// Stop is a point of a game that can be looked back at: the end of a chapter in which something was seen to happen.
type Stop struct {
	chapters int
	Round    int
	// Opening is the first thing that happened there.
	Opening Event
}

// Stops lists the points that an audience can look back at, the earliest first.
func (g *Game) Stops(audience Audience) (stops []Stop) {
	view := g.view(audience, g.snapshot, Prompt{}, nil)
	for i, chapter := range g.record.History {
		first := slices.IndexFunc(chapter.Events, func(e Entry) bool { return view.Knows(e.Audience) })
		if chapter.Change != nil && first >= 0 {
			stops = append(stops, Stop{chapters: i + 1, Round: chapter.Change.Turn.Round, Opening: chapter.Events[first].Event})
		}
	}
	return stops
}

// HasPast reports, cheaply, whether there are any Stops.
func (g *Game) HasPast(audience Audience) bool {
	return slices.ContainsFunc(g.record.History, func(chapter Chapter) bool {
		return chapter.Change != nil && slices.ContainsFunc(chapter.Events, func(e Entry) bool { return e.Audience == Public || e.Audience == audience })
	})
}

// Past is the game as it stood at a stop, read from its history. It asks nothing.
// What was secret then shows only if the game is now over.
func (g *Game) Past(audience Audience, stop Stop) *View {
	history, then := g.record.History[:stop.chapters], g.snapshot
	then.State = g.record.Setup.opening()
	for _, chapter := range history {
		if chapter.Change != nil {
			then.State = then.changed(chapter.Change)
		}
	}
	return g.view(audience, then, Prompt{Player: then.Turn.Active}, logOf(history, nil))
}
