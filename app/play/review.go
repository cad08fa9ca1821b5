package play

import (
	"fmt"

	"firelane/app/words"
	"firelane/engine"
	"firelane/input"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
)

// review steps through what has been played. It changes nothing.
type review struct {
	moment
	stops []engine.Stop
	at    int
	// happened is the events that led to this stop from the one before.
	happened []engine.Event
}

func (s *Screen) newReview() *review {
	stops := s.match.Stops(engine.Public)
	r := &review{moment: moment{screen: s}, stops: stops, at: len(stops) - 1}
	if s.live.view.Turn.Result != nil {
		r.at = 0
	}
	return r
}

func (r *review) over(live position) position {
	view := live.match.Past(engine.Public, r.stops[r.at])
	r.moment, r.happened = momentOf(view, r.screen), view.Log
	r.declared = r.orderMarks()
	if r.at > 0 {
		before := live.match.Past(engine.Public, r.stops[r.at-1])
		r.happened, r.screen.animation = newEvents(before, view), animate(before, view)
	}
	return position{live.match, view, r}
}

func (r *review) goTo(stop int) {
	r.at = min(max(stop, 0), len(r.stops)-1)
	r.screen.setAside(r)
}

func (r *review) title() string { return fmt.Sprintf("looking back: %d of %d", r.at+1, len(r.stops)) }

func (r *review) back() bool {
	r.screen.closeAside()
	return true
}

func (r *review) next() bool {
	r.goTo(r.at + 1)
	return true
}

func (r *review) body() ui.Widget {
	lines := ui.Column().Gap(2)
	for _, event := range r.happened {
		line := r.say.Event(event)
		line.Details = nil
		switch event.(type) {
		case engine.Rolled, engine.Saved, engine.Wounded, engine.Wasted: // the cards below show these
		default:
			lines.Add(logLine(line))
		}
	}
	_, order := r.happened[0].(engine.OrderSpent)
	return ui.Column(r.timeline(), lines, ui.If(order, r.outcome())).Gap(8)
}

// timeline has a notch for each stop, in the colour of whoever spent its Order.
func (r *review) timeline() ui.Widget {
	row := ui.Row().Gap(0).Height(26)
	for i, stop := range r.stops {
		line, notch := r.say.Event(stop.Opening), ui.Column().Grow().Height(26).Fill(theme.Border)
		if line.Weight == words.Opening {
			notch.Fill(theme.Mix(theme.Sides[line.Side], theme.Border, 0.2+0.25*float64(i%2)))
		}
		if i == r.at {
			notch.Fill(theme.Text)
		}
		row.Add(notch.Tip(line.Text).OnClick(func() { r.goTo(i) }))
	}
	return row
}

func (r *review) buttons() ui.Widget {
	earlier := ui.Button{Label: "Earlier", Icon: theme.IconLeft, OnClick: func() { r.goTo(r.at - 1) }}
	later := ui.Button{Label: "Later", Style: ui.Primary, Key: input.Confirm, OnClick: func() { r.next() }}
	if r.at == 0 {
		earlier.Disabled = "This is the start of the game"
	}
	if r.at == len(r.stops)-1 {
		later.Disabled = "This is the last thing that was played"
	}
	return ui.Row(ui.Button{Label: "Close", OnClick: r.screen.closeAside}, earlier, ui.Grow(later)).Gap(6).Grow()
}

func (r *review) marks() render.Overlay {
	marks := r.moment.marks()
	for _, event := range r.happened {
		switch e := event.(type) {
		case engine.Moved:
			marks.Add(routeMarks(e.Route))
		case engine.Rolled:
			marks.Add(r.shotMarks([]engine.Contest{e.Contest}))
		}
	}
	return marks
}
