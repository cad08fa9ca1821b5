package play

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/rules"
	"firelane/los"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

func (m moment) runsProgram(d engine.Declaration) bool {
	rule, _ := m.Edition.Rule(d.Skill)
	return rule.Has(rules.ProgramLabel)
}

// hackingArea outlines a Hacker's Hacking Area, where players may measure it, and dashes that of each enemy Repeater.
func (m moment) hackingArea(trooper engine.TrooperID) (marks render.Overlay) {
	hacker, onTable := m.FigureOf(trooper)
	if !onTable || !m.MayMeasureFreely() || !rules.IsHacker(&m.Situation, trooper) {
		return marks
	}
	for _, source := range slices.Concat(rules.Transmitters(&m.Situation, hacker), rules.Repeaters(&m.Situation, m.Side(hacker).Opponent())) {
		colour, radius, hostile := m.colour(source.Trooper), source.Radius()+los.ZoneOfControl, m.Side(source) != m.Side(hacker)
		marks.Rings = append(marks.Rings, render.Ring{At: source.At, Radius: radius, Colour: render.Tint(colour, 0.9), Width: 2, Dashed: hostile})
		if !hostile {
			marks.Volumes = append(marks.Volumes, render.Volume{Triangles: render.Cylinder(source.At, radius, scene.Inch/4), Colour: render.Tint(colour, 0.16)})
		}
	}
	return marks
}

// signalMarks shows how far a drafted program reaches, and the way that any Comms Attack takes.
func (m moment) signalMarks(draft engine.Declaration, contests []engine.Contest) (marks render.Overlay) {
	if m.runsProgram(draft) {
		marks = m.hackingArea(draft.Trooper)
	}
	for _, a := range attemptsOf(contests) {
		if a.Skill == rules.WhiteNoiseID && m.MayMeasureRange() {
			marks.Rings = append(marks.Rings, render.Ring{At: a.Attack.Template.Focus, Radius: m.Setup.Templates.Circular / 2, Colour: render.Tint(theme.Warning, 1), Width: 2.5})
		}
	}
	return marks
}

// signalLine is a dashed link from a trooper to what carries or receives its program.
func (m moment) signalLine(trooper engine.TrooperID, from, to mgl64.Vec3) render.Line {
	return render.Line{Points: []mgl64.Vec3{from, to}, Colour: render.Tint(m.colour(trooper), 0.9), Width: 2, Dashed: true}
}

// supportwareLinks joins each Hacker to the REM that its program helps.
func (m moment) supportwareLinks() (marks render.Overlay) {
	for _, figure := range m.Figures {
		for _, mark := range m.Trooper(figure.Trooper).Marks {
			rule, _ := m.Edition.Rule(mark.Rule)
			if hacker, onTable := m.FigureOf(mark.By); onTable && hacker.ID != figure.ID && rule.Has(rules.SupportwareLabel) {
				marks.Lines = append(marks.Lines, m.signalLine(mark.By, hacker.Centre(), figure.Centre()))
			}
		}
	}
	return marks
}

// splitButton gives one die of an active trooper's Comms Attack to the target of another way of declaring it.
func (m moment) splitButton(chosen, way engine.Declaration, set func(engine.Declaration)) ui.Widget {
	if !m.Edition.Skill(way.Skill).Has(engine.CommsAttackLabel) || len(way.Shots) != 1 || way.Shots[0].Dice < 2 || way.Reaction() {
		return nil
	}
	target := way.Shots[0].Target
	button := ui.Button{Icon: theme.IconPlus, Style: ui.Quiet, Tip: "One more die at " + m.say.Figure(target), OnClick: func() { set(shiftingDie(chosen, target)) }}
	if diceAt(chosen, target) == way.Shots[0].Dice {
		button.Disabled = "It has the whole Burst"
	}
	return button
}
