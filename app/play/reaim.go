package play

import (
	"slices"

	"firelane/app/board"
	"firelane/app/words"
	"firelane/engine"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
)

// reaimStage has the reactive player say where on a route that has grown each shot is taken.
type reaimStage struct {
	moment
	attacks []engine.Declaration
	open    int
}

// active is the target of the open shot.
func (r *reaimStage) active() engine.Figure { return r.targetOf(r.attacks[r.open]) }

func (r *reaimStage) targetOf(attack engine.Declaration) engine.Figure {
	target, _ := r.Figure(attack.Against)
	return target
}

func (*reaimStage) title() string { return "say where to shoot" }

func (r *reaimStage) point(event board.Event, _ bool) {
	if at, onRoute := pointOn(r.Route(r.active()), r.active().Figure, event); onRoute && event.Clicked {
		r.attacks[r.open] = r.attacks[r.open].AimedAt(&at)
	}
}

func (r *reaimStage) grounds(attack engine.Declaration) engine.Grounds {
	watcher, _ := r.FigureOf(attack.Trooper)
	return engine.Grounds{Trooper: attack.Trooper, Passage: r.Passage(r.targetOf(attack), watcher)}
}

func (r *reaimStage) body() ui.Widget {
	body := ui.Column(ui.Muted("The route has grown. Pick a trooper and click the point at which it shoots; range is measured afterwards.").Size(13)).Gap(4)
	for i, attack := range r.attacks {
		where := "the nearest point, out of cover if it can be"
		if at := attack.Shots[0].At; at != nil {
			where = words.Length(*at) + " along the route"
		}
		row := ui.Row(r.name(attack.Trooper), ui.Grow(ui.Small(where)), board.Strip(r.Route(r.targetOf(attack)).Length(), r.grounds(attack).Passage))
		body.Add(ui.Card(row).Pad(10, 8).Selected(i == r.open).OnClick(func() { r.open = i }))
	}
	return body
}

func (r *reaimStage) buttons() ui.Widget {
	return confirm("Shoot there", func() {
		var answer engine.Aim
		for _, attack := range r.attacks {
			if at := attack.Shots[0].At; at != nil {
				answer.Points = append(answer.Points, engine.AimPoint{Trooper: attack.Trooper, At: *at})
			}
		}
		r.screen.give(answer)
	})
}

func (r *reaimStage) marks() render.Overlay {
	marks, attack := r.moment.marks(), r.attacks[r.open]
	marks.Add(r.watcherMarks(r.Route(r.active()), []engine.Grounds{r.grounds(attack)}))
	if at := attack.Shots[0].At; at != nil {
		marks.Add(board.Tag(r.FigureAt(r.active(), *at), "Shot here", theme.IconCrosshair, r.colour(attack.Trooper)))
	}
	return marks
}

func newReaimStage(m moment, question engine.ChooseAim) *reaimStage {
	return &reaimStage{moment: m, attacks: slices.Clone(question.Attacks)}
}
