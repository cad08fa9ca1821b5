package play

import (
	"image/color"

	"firelane/app/board"
	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/los"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// spotStage has a player put a thing down. Its ghost follows the cursor, and a click leaves it there.
type spotStage struct {
	moment
	question engine.ChooseSpot
	draft    engine.Placing
	// refusal is why the draft may not stay where it is.
	refusal *engine.Refusal
	ghost   render.Overlay
}

func newSpotStage(m moment, question engine.ChooseSpot) *spotStage {
	s := &spotStage{moment: m, question: question}
	likely, _ := rules.LikelySpot(&m.Situation, question.Placing)
	s.set(likely, m.CheckSpot(likely))
	return s
}

func (s *spotStage) set(draft engine.Placing, refusal *engine.Refusal) {
	colour := s.colour(draft.By)
	if refusal != nil {
		colour = theme.Danger
	}
	s.draft, s.refusal, s.ghost = draft, refusal, s.placingMarks(draft, colour)
}

func (s *spotStage) title() string { return "place the " + s.say.Thing(s.draft) }

func (s *spotStage) subject() scene.Figure { return s.question.From }

func (s *spotStage) vantage(engine.Figure) scene.Figure { return s.subject() }

func (s *spotStage) point(event board.Event, _ bool) {
	if !event.OnTable || !event.Changed && !event.Clicked {
		return
	}
	if s.set(rules.NearestSpot(&s.Situation, s.question.At(event.Point))); event.Clicked {
		s.putDown()
	}
}

func (s *spotStage) putDown() {
	if s.refusal != nil {
		s.screen.refuse(s.refusal)
		return
	}
	s.screen.give(engine.TakeSpot{At: new(s.draft.Thing.At)})
}

func (s *spotStage) body() ui.Widget {
	body := ui.Column(ui.Muted(s.say.Whereabouts(s.question)).Size(13), ui.Small("Click the table to put it down.")).Gap(6)
	if s.refusal != nil {
		body.Add(hint(theme.IconWarning, theme.Danger, s.say.Refusal(s.refusal)))
	}
	if !s.MayMeasureFreely() && rules.ReachOf(&s.Situation, s.Trooper(s.draft.By).Owner, s.draft.Weapon) != rules.NoReach {
		body.Add(hint(theme.IconLock, theme.Muted, "Its Trigger Area is measured only when an enemy acts."))
	}
	return body
}

func (s *spotStage) buttons() ui.Widget {
	forgo := ui.Button{Label: "Give it up", Tip: "Put nothing down. The use is spent all the same.", OnClick: func() { s.screen.give(engine.TakeSpot{}) }}
	if s.question.Rule == rules.MinelayerID {
		forgo.Label, forgo.Tip = "Keep it", "Lay nothing now, and keep the use."
	}
	return ui.Row(forgo, confirm("Put it here", s.putDown)).Gap(6).Grow()
}

func (s *spotStage) marks() render.Overlay {
	marks, placer := s.moment.marks(), s.draft.Placer()
	limit := placer.Radius() + 2*s.draft.Thing.Radius() + rules.Span(&s.Situation, s.draft)
	marks.Rings = append(marks.Rings, render.Ring{At: placer.At, Radius: limit, Colour: render.Tint(theme.Accent, 0.9), Width: 1.5, Dashed: true})
	marks.Add(s.ghost)
	return marks
}

// placingMarks is the ghost of a thing that is not down yet.
func (m moment) placingMarks(placing engine.Placing, colour color.RGBA) render.Overlay {
	thing := placing.Thing
	thing.Marker = true
	marks := m.reachMarks(m.Trooper(placing.By).Owner, placing.Weapon, thing, colour)
	marks.Ghosts = append(marks.Ghosts, render.Figure{Figure: thing, Colour: render.Tint(colour, 1), Side: int(m.Trooper(placing.By).Controller)})
	marks.Rings = append(marks.Rings, ring(thing, colour, 2.5))
	return marks
}

// reachMarks is the Trigger Area of a weapon's device, where players may measure it.
func (m moment) reachMarks(owner engine.Player, weapon army.WeaponID, thing scene.Figure, colour color.RGBA) (marks render.Overlay) {
	switch reach := rules.ReachOf(&m.Situation, owner, weapon); {
	case !m.MayMeasureFreely():
	case reach == rules.TeardropReach:
		marks.Volumes = []render.Volume{{Triangles: m.Board().TriggerArea(los.MineAt(thing.At), m.Setup.Templates.Small), Colour: render.Tint(colour, 0.18)}}
	case reach == rules.ZoCReach:
		marks.Rings = []render.Ring{{At: thing.At, Radius: thing.Radius() + los.ZoneOfControl, Colour: render.Tint(colour, 0.9), Width: 2, Dashed: true}}
	}
	return marks
}

// deviceMarks shows what is on its way to the table, and the Trigger Areas of the devices that this view knows for what they are.
func (m moment) deviceMarks() (marks render.Overlay) {
	for _, figure := range m.Devices() {
		device := m.Trooper(figure.Trooper)
		if m.Order == nil || m.Order.Declared(device.ID, rules.MineID) == 0 {
			marks.Add(m.reachMarks(device.Owner, device.Device.Weapon, figure.Figure, m.colour(device.ID)))
		}
	}
	if m.Order != nil {
		for _, placing := range m.Order.Placings {
			marks.Add(m.placingMarks(placing, m.colour(placing.By)))
		}
	}
	return marks
}

// landingMarks is where an attack would leave its devices.
func (m moment) landingMarks(d engine.Declaration, colour color.RGBA) (marks render.Overlay) {
	if rules.Lost(&m.Situation, d) {
		colour = theme.Danger
	}
	for _, shot := range d.Shots {
		marks.Add(m.placingMarks(rules.Flung(&m.Situation, d.Trooper, d.Skill, m.weaponOf(d), shot.Template.Focus), colour))
	}
	return marks
}
