package play

import (
	"slices"

	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/rules"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// face turns a reactor, and the stage with it, to one of the figures that it may answer.
func (r *reactionStage) face(i int, figure scene.FigureID) {
	if faced := r.choices[i].Answering(figure); faced.Against() != r.choices[i].Against() {
		r.choices[i] = faced
		delete(r.likely, faced.Trooper)
	}
	answered, _ := r.Figure(r.choices[i].Against())
	r.acting = answered.Trooper
}

// retargets reports whether the open reactor could answer a figure instead.
func (r *reactionStage) retargets(figure scene.FigureID) bool {
	return slices.ContainsFunc(r.choices[r.open].Grounds[1:], func(g engine.Grounds) bool { return g.Against == figure })
}

// retarget keeps a reactor's skill, and aims it at another figure.
func (r *reactionStage) retarget(i int, figure scene.FigureID) {
	r.face(i, figure)
	if skill := r.drafts[i].Skill; skill != "" {
		r.set(i, rules.LikelyDraft(&r.Situation, r.choices[i], skill))
	}
}

// targetChoice lets a reactor pick which of several activated figures it answers.
func (r *reactionStage) targetChoice(i int) ui.Widget {
	choice := r.choices[i]
	targets := ui.Flow(ui.Row(ui.Small("Against")).Pad(0, 4)).Gap(4)
	for _, figure := range r.Figures {
		if grounds := choice.Answering(figure.ID).Grounds[0]; grounds.Against == figure.ID {
			targets.Add(compact(ui.Button{
				Label: r.say.Figure(figure.ID), Icon: groundsIcon(grounds), Selected: figure.ID == choice.Against(),
				Tip: r.say.Trooper(choice.Trooper) + " " + words.Grounds(grounds), OnClick: func() { r.retarget(i, figure.ID) },
			}))
		}
	}
	return ui.If(len(choice.Grounds) > 1, targets)
}

func groundsIcon(grounds engine.Grounds) theme.Icon {
	if grounds.InSight() {
		return theme.IconEye
	}
	return theme.IconZone
}

// discord warns of AROs that cannot be declared together, or that would split a Fireteam.
func (r *reactionStage) discord() ui.Widget {
	drafts := r.answer().Declarations
	if refusal := r.CheckTogether(drafts...); refusal != nil {
		return hint(theme.IconCross, theme.Danger, r.say.Refusal(refusal))
	}
	leaving := rules.Dissenters(&r.Situation, drafts...)
	return ui.If(len(leaving) > 0, hint(theme.IconWarning, theme.Warning, r.say.Troopers(leaving)+" would leave the Fireteam, whose ARO is another skill."))
}
