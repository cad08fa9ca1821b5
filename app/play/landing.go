package play

import (
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/rules"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// landingBody is the deployment stage's body for troopers who arrive by a rule.
func (d *deployStage) landingBody() ui.Widget {
	rule, _ := d.Edition.Rule(d.Landing.Rule)
	return ui.Column(ui.Muted(rule.Summary).Size(13), ui.If(len(d.question.Troopers) > 1, d.tray()), d.tools(), ui.If(rule.ID == rules.StrayedID, d.outcome())).Gap(6)
}

// riskOf says what the subject must roll to stay where it is, if anything.
func (d *deployStage) riskOf() ui.Widget {
	figure := engine.Figure{Figure: d.subject(), Trooper: d.chosen()}
	if figure.ID == "" || d.drafting && d.refusal != nil {
		return nil
	}
	roll, needed := rules.InfiltrationRoll(&d.Situation, figure)
	if d.Landing != nil && d.Landing.Rule == rules.CombatJumpID {
		roll, needed = rules.CombatJumpRoll(&d.Situation, figure.Trooper), true
	}
	if !needed {
		return nil
	}
	return ui.Column(hint(theme.IconDie, theme.Warning, "This spot takes a roll for "+d.say.Rule(roll.Skill)+"."), sum(d.terms(roll), words.Needs(roll))).Gap(4)
}

// reachMarks shades where the chosen trooper may go, if that is not just its Deployment Zone, and in amber where that takes a roll.
func (d *deployStage) reachMarks() render.Overlay {
	id, colour := d.chosen(), theme.Sides[d.Prompt.Player]
	if id == "" || d.Landing == nil && d.ZoneFor(id) == d.DeploymentZone(d.Prompt.Player) {
		return render.Overlay{}
	}
	berth := d.BerthFor(id)
	if d.Landing != nil || !d.Uses(id, rules.InfiltrationID) {
		return d.berthMarks(berth, colour)
	}
	sure := rules.SureZone(&d.Situation, id)
	if d.Edge(d.Prompt.Player) == engine.SouthEdge {
		berth.Zone.Min[1] = sure.Max.Y()
	} else {
		berth.Zone.Max[1] = sure.Min.Y()
	}
	marks := d.berthMarks(berth, theme.Warning)
	marks.Add(d.berthMarks(engine.Berth{Zone: sure}, colour))
	return marks
}

// berthMarks shades a zone or, if a base must touch the table's edge, the strips of it where one would.
func (m moment) berthMarks(berth engine.Berth, colour color.RGBA) (marks render.Overlay) {
	const strip = 1.2 * scene.Inch
	boxes, opacity := []scene.Box{berth.Zone}, 0.18
	if berth.AtEdge {
		boxes, opacity = nil, 0.5
		for axis := range 2 {
			low, high := berth.Zone, berth.Zone
			low.Max[axis], high.Min[axis] = strip, m.Table.Size[axis]-strip
			boxes = append(boxes, low, high)
		}
	}
	for _, b := range slices.DeleteFunc(boxes, func(b scene.Box) bool { return b.Min.X() >= b.Max.X() || b.Min.Y() >= b.Max.Y() }) {
		c := []mgl64.Vec3{{b.Min.X(), b.Min.Y()}, {b.Max.X(), b.Min.Y()}, {b.Max.X(), b.Max.Y()}, {b.Min.X(), b.Max.Y()}}
		marks.Areas = append(marks.Areas, render.Area{Triangles: [][3]mgl64.Vec3{{c[0], c[1], c[2]}, {c[0], c[2], c[3]}}, Colour: render.Tint(colour, opacity)})
	}
	return marks
}

// dropStage has a player put a Speedball down with one click.
type dropStage struct {
	moment
	question engine.ChooseDrop
	draft    *engine.DropAt
	refusal  *engine.Refusal
}

func (*dropStage) title() string { return "place a Speedball" }

func (s *dropStage) body() ui.Widget {
	guide := "Click where it is to land: under open sky, touching nothing. Both are placed before any roll."
	if s.question.AtEdge {
		guide = "It is off course. Click a spot at the table's edge, in your Deployment Zone."
	}
	if s.draft == nil || s.refusal == nil {
		return ui.Muted(guide)
	}
	return ui.Column(ui.Muted(guide), hint(theme.IconWarning, theme.Danger, s.say.Refusal(s.refusal))).Gap(6)
}

func (s *dropStage) buttons() ui.Widget {
	return ui.Grow(ui.Button{Label: "Step back", Icon: theme.IconUndo, OnClick: s.screen.undo})
}

func (s *dropStage) point(event board.Event, _ bool) {
	if !event.Changed && !event.Clicked {
		return
	}
	if s.draft = nil; !event.OnTable {
		return
	}
	s.draft = &engine.DropAt{At: s.Nearest(s.question.Berth, engine.Drop{}.Figure().Radius(), event.Point)}
	if s.refusal = s.CheckDrop(s.question, *s.draft); event.Clicked {
		s.screen.give(*s.draft)
	}
}

func (s *dropStage) marks() render.Overlay {
	colour := theme.Sides[s.Prompt.Player]
	marks := s.berthMarks(s.question.Berth, colour)
	if s.refusal != nil {
		colour = theme.Danger
	}
	if s.draft != nil {
		marks.Add(board.Pod(engine.Drop{At: s.draft.At}.Figure(), colour))
	}
	return marks
}

// dropMarks shows the Speedballs that lie on the table.
func (m moment) dropMarks() (marks render.Overlay) {
	for _, drop := range m.Staff.Drops {
		label := render.Label{At: above(drop.Figure()), Text: "Speedball", Colour: render.Tint(theme.Sides[drop.Owner], 1)}
		if drop.Item != "" {
			label.Text = m.say.Rule(drop.Item)
		}
		marks.Add(board.Pod(drop.Figure(), theme.Sides[drop.Owner]))
		marks.Labels = append(marks.Labels, label)
	}
	return marks
}
