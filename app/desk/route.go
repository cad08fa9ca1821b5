package desk

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/app/words"
	"firelane/app/worktop"
	"firelane/input"
	"firelane/los"
	"firelane/maps"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
	"firelane/scene/walk"
)

// router is the tab that draws a move by hand, and says who sees it.
type router struct {
	*Screen
	inquiry worktop.Inquiry[*maps.File, journey]
	// held counts from 1 to the waypoint that is being dragged.
	held int
	// next is where a click would add a waypoint, if it would.
	next *mgl64.Vec3
	// pointed is the enemy whose card is under the cursor.
	pointed scene.FigureID
}

// journey is all that is known of the document's route.
type journey struct {
	mover scene.Figure
	route scene.Route
	// stop is the first thing that forbids the route, and objection says so.
	stop      *walk.Obstruction
	objection string
	watches   []watch
	// dangers says which templates and mines catch the mover, and where.
	dangers []string
}

type watch struct {
	board.Watch
	sentences []string
}

func (*router) Tab() string { return "Route" }

func (r *router) Use(_ bool, e board.Event, f *input.Frame) bool {
	used := (f.Eventful() || e.Changed) && r.steer(e, f)
	var question *maps.File
	if r.doc.file.Route != nil {
		question = r.doc.file
	}
	r.inquiry.Follow(r.Shell, question, r.prepare)
	return used
}

// course is the figure whose route it is, or would be, and the waypoints on its level.
func (r *router) course() (mover scene.Figure, waypoints []mgl64.Vec3, ok bool) {
	route := cmp.Or(r.doc.file.Route, &maps.Route{})
	mover, ok = r.figureOrSubject(route.Figure)
	for _, at := range route.Through {
		waypoints = append(waypoints, at.Vec2().Vec3(mover.At.Z()))
	}
	return mover, waypoints, ok
}

// steer adds a waypoint at a click and drags one. It leaves the figures to the hand.
func (r *router) steer(e board.Event, f *input.Frame) (used bool) {
	r.next = nil
	if !e.OnTable && r.held == 0 {
		return false
	}
	mover, waypoints, ok := r.course()
	spot := r.waypointAt(mover, e.Pick)
	under := slices.IndexFunc(waypoints, func(at mgl64.Vec3) bool { return r.onHandle(at, f.Cursor) })
	switch {
	case r.held > 0:
		if e.Dragging && e.Changed && e.OnTable && r.held <= len(waypoints) {
			waypoints[r.held-1] = spot
			r.set("waypoint", mover.ID, waypoints)
		}
		if !f.Left.Held {
			r.held, r.doc.Gesture = 0, ""
		}
	case !ok || e.Figure != "" || e.Dragging:
		return false
	case under >= 0 && e.Pressed:
		r.held = under + 1
		r.board.Claim()
	case under < 0 && e.Clicked:
		r.set("", mover.ID, append(waypoints, spot))
	case under < 0:
		r.next = &spot
		return false
	}
	return true
}

// waypointAt is the cursor's spot on the mover's level, snug against any scenery that is close by.
func (r *router) waypointAt(mover scene.Figure, pick input.Pick) mgl64.Vec3 {
	wish := pick.Point.Add(pick.Normal.Vec2().Mul(mover.Radius()).Vec3(0)).Vec2().Vec3(mover.At.Z())
	if spot, fits := walk.SetDown(r.doc.table, mover, nil, wish); fits && spot.Z() == wish.Z() {
		return spot
	}
	return scene.Round(wish)
}

func (r *router) set(gesture string, mover scene.FigureID, waypoints []mgl64.Vec3) {
	r.edit(gesture, func(file *maps.File) {
		if file.Route = nil; len(waypoints) > 0 {
			file.Route = &maps.Route{Figure: mover, Through: waypoints}
		}
	})
}

func (r *router) prepare() worktop.Labour[journey] {
	mover, waypoints, _ := r.course()
	mover.AllRound = true
	s, enemies := r.doc.situation, r.doc.enemiesOf(mover)
	boards := make([]los.Board, len(enemies))
	for i, enemy := range enemies {
		boards[i] = r.boardFor(enemy.ID)
	}
	return func(ctx context.Context, progress func(done, of int)) (journey, error) {
		j := s.walk(mover, waypoints)
		dangers := laidIn(s.file)
		for i := range len(enemies) + len(dangers) {
			if err := ctx.Err(); err != nil {
				return journey{}, err
			}
			if i < len(enemies) {
				j.addWatch(boards[i], enemies[i])
			} else {
				j.addDanger(los.Board{Table: s.table}, dangers[i-len(enemies)])
			}
			progress(i+1, len(enemies)+len(dangers))
		}
		slices.SortStableFunc(j.watches, func(a, b watch) int { return b.threat() - a.threat() })
		return j, nil
	}
}

// walk vaults what it can, and finds the first thing that forbids the route.
func (s situation) walk(mover scene.Figure, waypoints []mgl64.Vec3) journey {
	j := journey{mover: mover}
	ground := los.Board{Table: s.table, Figures: s.file.Figures}.Ground(mover, s.alliesOf(mover))
	j.route = ground.Over(waypoints)
	if j.stop = ground.Check(j.route); j.stop != nil {
		j.objection = words.Mishap(*j.stop, j.route, s.table)
	}
	return j
}

func (j *journey) addWatch(table los.Board, enemy scene.Figure) {
	passage := table.Along(j.mover, j.route, enemy)
	sentences := words.Passage(passage, j.route.Length())
	if passage.Seen == nil {
		sentences = slices.Insert(sentences, 0, words.Blindness(table.Blindness(j.mover, j.route, enemy), table.Table))
	}
	j.watches = append(j.watches, watch{board.Watch{Watcher: enemy, Passage: passage}, sentences})
}

func (j *journey) addDanger(table los.Board, danger laid) {
	var stretches []scene.Stretch
	switch d := danger.(type) {
	case laidMine:
		stretches = table.TriggersAlong(los.MineAt(d.At), d.Size, j.mover, j.route)
	case laidTemplate:
		if d.By != j.mover.ID {
			stretches = table.StrikeAlong(d.Template, j.mover, j.route)
		}
	}
	if stretches != nil {
		j.dangers = append(j.dangers, fmt.Sprintf("%s: caught %s.", danger.name(), words.Stretches(stretches, j.route.Length())))
	}
}

// threat orders watchers from those who have nothing of the mover to those who see it in the open.
func (w watch) threat() (level int) {
	for i, stretches := range [][]scene.Stretch{w.ZoC, w.Seen, w.Exposed} {
		if stretches != nil {
			level = i + 1
		}
	}
	return level
}

func (r *router) Marks(open bool) (marks render.Overlay) {
	j := r.inquiry.Answer
	if j.route.Legs != nil {
		marks.Lines = board.StretchLines(j.route, []scene.Stretch{{To: j.route.Length()}}, theme.Text, 2.5)
		marks.Ghosts = []render.Figure{r.livery(j.mover.Posed(j.route.End()))}
		marks.Add(r.watchMarks(j, open))
	}
	if !open {
		return marks
	}
	mover, waypoints, _ := r.course()
	from := mover.At
	for _, from = range waypoints {
		marks.Rings = append(marks.Rings, handleRing(from))
	}
	if r.next != nil {
		faint := render.Tint(theme.Text, 0.8)
		marks.Lines = append(marks.Lines, render.Line{Points: []mgl64.Vec3{from, *r.next}, Colour: faint, Width: 1.5, Dashed: true})
		marks.Rings = append(marks.Rings, render.Ring{At: *r.next, Radius: mover.Radius(), Colour: faint, Width: 1.5})
	}
	return marks
}

func (r *router) watchMarks(j journey, open bool) (marks render.Overlay) {
	var watches []board.Watch
	for _, w := range j.watches {
		if w.threat() > 0 && (r.pointed == "" || r.pointed == w.Watcher.ID) {
			watches = append(watches, w.Watch)
		}
	}
	if open {
		marks = board.WatchMarks(j.route, watches)
	}
	if j.stop != nil {
		marks.Add(board.Tag(j.mover.Posed(scene.Pose{At: j.stop.At, Prone: true}), "Stopped", theme.IconCross, theme.Danger))
	}
	return marks
}

func (r *router) Panel() ui.Widget {
	mover, waypoints, ok := r.course()
	if !ok {
		return ui.Small("Put a figure on the table to draw its route.")
	}
	panel := ui.Column(r.rolePicker("Mover", mover, r.doc.file.Figures, func(id scene.FigureID) {
		if r.choose(thing{figure: id}); id != mover.ID && waypoints != nil {
			r.set("", id, nil)
		}
	})).Gap(6)
	if waypoints == nil {
		return panel.Add(ui.Small("Click the table for each turn of its route. It goes straight, and vaults what is no taller than itself."))
	}
	j := r.inquiry.Answer
	length := words.Length(j.route.Length()) + " long"
	if slices.ContainsFunc(j.route.Legs, func(leg scene.Leg) bool { return leg.Mode == scene.Vault }) {
		length += ", vaulting"
	}
	panel.Add(ui.Row(
		ui.Grow(ui.Row(ui.Text(length).Bold()).Tip("As the centre of the base travels, up and down included")),
		ui.Button{Icon: theme.IconUndo, Tip: "Remove the last waypoint", Style: ui.Quiet, OnClick: func() { r.set("", mover.ID, waypoints[:len(waypoints)-1]) }},
		ui.Button{Label: "Clear", Style: ui.Quiet, OnClick: func() { r.set("", mover.ID, nil) }},
	).Gap(0), ui.If(j.stop != nil, worktop.Warnings([]string{j.objection})), worktop.Warnings(j.dangers), r.inquiry.Status())
	for _, w := range j.watches {
		panel.Add(r.watchCard(w, j.route.Length()))
	}
	return panel
}

func (r *router) watchCard(w watch, length float64) ui.Widget {
	chip := ui.Widget(ui.Chip{Text: "Unseen", Icon: theme.IconEyeOff, Colour: theme.Good})
	if w.threat() > 0 {
		chip = board.ExposureChip(w.Passage)
	}
	card := ui.Card(ui.Row(r.nameOf(w.Watcher), ui.If(w.Seen != nil, board.Strip(length, w.Passage)), chip).Gap(6)).Gap(2).Pad(10, 6)
	for _, sentence := range w.sentences {
		card.Add(ui.Small(sentence))
	}
	return card.OnHover(func(over bool) {
		if r.pointed = ""; over {
			r.pointed = w.Watcher.ID
		}
	})
}
