package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"firelane/app/board"
	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/rules"
	"firelane/input"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// editor fills in the details of one skill.
type editor interface {
	body() ui.Widget
	buttons() ui.Widget
	marks() render.Overlay
	subject() scene.Figure
	vantage(enemy engine.Figure) scene.Figure
	point(event board.Event, shift bool)
	back() bool
}

// skillStage has the active trooper pick a skill, and hands over to that skill's editor.
type skillStage struct {
	editor
	m moment
	// choice is the open one of choices, which has every activated trooper that could declare next.
	choice         engine.Choice
	choices        []engine.Choice
	likely, chosen engine.RuleID
	unfolded       bool
	editors        map[engine.RuleID]editor
	// kinds is the Orders that could have been spent instead, once it has been worked out.
	kinds []engine.OrderKind
}

func newSkillStage(m moment, choice engine.Choice, choices []engine.Choice) *skillStage {
	m.acting = choice.Trooper
	s := &skillStage{m: m, choice: choice, choices: choices, likely: rules.LikelySkill(&m.Situation, choice), editors: map[engine.RuleID]editor{}}
	for _, offer := range choice.Offers {
		if offer.Useful() || offer.Skill == s.likely {
			s.editors[offer.Skill] = editorFor(m, choice, offer.Skill)
		}
	}
	s.choose(s.likely)
	return s
}

// editorFor is a skill's own editor, if it has one, and otherwise a choice among its drafts.
func editorFor(m moment, choice engine.Choice, skill engine.RuleID) editor {
	if own := cmp.Or(moveEditor(m, choice, skill), attackEditor(m, choice, skill)); own != nil {
		return own
	}
	return newDrafter(m, choice, skill)
}

func declaring(d engine.Declaration) engine.Declare {
	return engine.Declare{Declarations: []engine.Declaration{d}}
}

func (s *skillStage) choose(skill engine.RuleID) { s.chosen, s.editor = skill, s.editors[skill] }

func (s *skillStage) title() string {
	return s.m.say.Trooper(s.choice.Trooper) + "'s " + strings.ToLower(words.Step(s.m.Order.Step))
}

func (s *skillStage) body() ui.Widget {
	return ui.Column(s.orderChoice(), s.m.revealButton(s.choice.Trooper, "Reveal, to attack or roll"), s.groupNote(), s.skillButtons(), s.editor.body())
}

// mostSmall is how many skills show in small type until the rest are asked for.
const mostSmall = 6

// longestLarge is how many letters fit on a large button.
const longestLarge = 13

// skillButtons gives the everyday skills a large button and a key, the other useful ones a small one, and folds the rest away.
func (s *skillStage) skillButtons() ui.Widget {
	var large, small, folded []ui.Widget
	for _, offer := range s.choice.Offers {
		button := s.m.offerButton(offer, offer.Skill == s.chosen, func() { s.choose(offer.Skill) })
		switch {
		case offer.Useful() && s.m.Edition.Skill(offer.Skill).Length != engine.Long && len(large) < len(input.Skills) && len(button.Label) <= longestLarge:
			button.Key = input.Skills[len(large)]
			large = append(large, ui.Stack(button).Width((sidebarInside-4-scrollBar)/2))
		case offer.Skill == s.likely, offer.Useful() && len(small) < mostSmall:
			small = append(small, compact(button))
		// A Long Skill is worth greying only at the step where it could be declared.
		case offer.Barred == nil || offer.Barred.Cause != engine.NotSecondSkill:
			folded = append(folded, compact(button))
		}
	}
	fold := ui.Small(fmt.Sprintf("%d more", len(folded)))
	if s.unfolded {
		small, fold = append(small, folded...), ui.Small("Fewer")
	}
	if len(folded) > 0 {
		tip := "The other skills. A greyed one says why it cannot be used."
		small = append(small, ui.Row(fold.Colour(theme.Accent)).Pad(6, 4).Tip(tip).OnClick(func() { s.unfolded = !s.unfolded }))
	}
	return ui.Column(ui.Flow(large...).Gap(4), ui.If(len(small) > 0, ui.Flow(small...).Gap(4))).Gap(4)
}

// compact is a button in small type, of which several fit on a line.
func compact(b ui.Button) ui.Widget {
	ink := theme.Text
	if b.Disabled != "" {
		ink = theme.Mix(theme.Muted, theme.Panel, 0.3)
	}
	tile := ui.Card(ui.Row(ui.Icon(b.Icon, 13, ink), ui.Small(b.Label).Colour(ink).OneLine()).Gap(4)).Pad(7, 4).Selected(b.Selected)
	if b.Disabled != "" {
		return tile.Fill(theme.Panel).Tip(b.Disabled)
	}
	return tile.Tip(b.Tip).OnClick(b.OnClick)
}

var skillIcons = map[engine.RuleID]theme.Icon{
	rules.DoctorID:   theme.IconPulse,
	rules.EngineerID: theme.IconPulse,
	rules.MediKitID:  theme.IconPlus,
	rules.GizmoKitID: theme.IconPlus,
	rules.ReloadID:   theme.IconBurst,
	rules.MoveID:     theme.IconMove,
	rules.IdleID:     theme.IconIdle,
	rules.BSAttackID: theme.IconCrosshair,
	rules.CCAttackID: theme.IconBlade,
	rules.BerserkID:  theme.IconBlade,
	rules.LookOutID:  theme.IconShout,
	rules.DodgeID:    theme.IconDodge,
	rules.DiscoverID: theme.IconEye,
	rules.DelayID:    theme.IconPause,
	rules.ResetID:    theme.IconRedo,
}

// skillIcon is a skill's own icon, or else that of its label.
func skillIcon(rule engine.Rule) theme.Icon {
	switch icon, own := skillIcons[rule.ID]; {
	case own:
		return icon
	case rule.Has(rules.ProgramLabel), rule.Has(engine.CommsAttackLabel):
		return theme.IconSignal
	case rule.Skill.Has(engine.AttackLabel):
		return theme.IconCrosshair
	case rule.Skill.Has(engine.MovementLabel):
		return theme.IconMove
	}
	return theme.IconSkill
}

// offerButton is greyed, with the reason, when Open Information rules its skill out.
func (m moment) offerButton(offer engine.Offer, selected bool, click func()) ui.Button {
	rule, _ := m.Edition.Rule(offer.Skill)
	button := ui.Button{Label: rule.Name, Icon: skillIcon(rule), Tip: rule.Summary, Selected: selected, OnClick: click}
	if !offer.Useful() {
		button.Disabled = m.say.Refusal(cmp.Or(offer.Barred, offer.Futile))
	}
	return button
}

// orderChoice lets the player pay with another kind of Order, until a skill is declared.
func (s *skillStage) orderChoice() ui.Widget {
	if s.kinds == nil {
		s.kinds = []engine.OrderKind{s.m.Order.Token.Kind}
		if before, free := s.m.screen.beforeActivation(); free && s.m.Order.Spearhead == "" {
			s.kinds = orderKinds(before.View(engine.Public), s.choice.Trooper)
		}
	}
	choice := ui.Choice{
		Chosen:   slices.Index(s.kinds, s.m.Order.Token.Kind),
		OnChange: func(i int) { s.m.screen.activateWith(s.choice.Trooper, s.kinds[i]) },
	}
	for _, kind := range s.kinds {
		choice.Options = append(choice.Options, words.Order(kind))
	}
	return ui.If(len(s.kinds) > 1, choice)
}

func (s *skillStage) next() bool {
	editor, cycles := s.editor.(cycler)
	return cycles && editor.next()
}

// point takes a click on an ally to mean "this trooper instead", and one on an
// enemy "attack it", unless the chosen skill has a use for that figure.
func (s *skillStage) point(event board.Event, shift bool) {
	figure, onFigure := s.m.Figure(event.Figure)
	switch {
	case !event.Clicked, !onFigure, figure.Trooper == s.choice.Trooper, wants(s.editor, figure):
	case s.switchTo(figure.Trooper):
		return
	case s.m.Side(figure) == s.m.Turn.Active:
		s.m.screen.activate(figure.Trooper)
		return
	case !s.turnTo(figure):
		return
	}
	s.editor.point(event, shift)
}

// wants reports whether a click on a figure means something to an editor.
func wants(e editor, figure engine.Figure) bool {
	switch e := e.(type) {
	case *aim:
		return true
	case *convoy:
		return e.takes(figure)
	case *planner:
		return e.approaches(figure)
	case *drafter:
		_, named := e.drafts.naming(e.draft, figure)
		return named || e.placedByHand(e.draft)
	}
	return false
}

// turnTo chooses the skill that a click on an enemy means, or says why there is none.
func (s *skillStage) turnTo(enemy engine.Figure) bool {
	for _, skill := range []engine.RuleID{s.likely, rules.BSAttackID} {
		if wants(s.editors[skill], enemy) {
			s.choose(skill)
			return true
		}
	}
	if offer := s.choice.Offer(rules.BSAttackID); !offer.Useful() {
		s.m.screen.refuse(cmp.Or(offer.Barred, offer.Futile))
	}
	return false
}
