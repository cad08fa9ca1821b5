package play

import (
	"cmp"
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
	m       moment
	choice  engine.Choice
	chosen  engine.RuleID
	editors map[engine.RuleID]editor
	// kinds is the Orders that could have been spent instead, once it has been worked out.
	kinds []engine.OrderKind
}

func newSkillStage(m moment, choice engine.Choice) *skillStage {
	s := &skillStage{m: m, choice: choice, editors: map[engine.RuleID]editor{}}
	for _, offer := range choice.Offers {
		plain := editor(plainSkill{m, engine.Declaration{Trooper: choice.Trooper, Skill: offer.Skill}})
		s.editors[offer.Skill] = cmp.Or(moveEditor(m, choice, offer.Skill), attackEditor(m, choice, offer.Skill), plain)
	}
	s.choose(rules.LikelySkill(&m.Situation, choice))
	return s
}

func declaring(d engine.Declaration) engine.Declare {
	return engine.Declare{Declarations: []engine.Declaration{d}}
}

func (s *skillStage) choose(skill engine.RuleID) { s.chosen, s.editor = skill, s.editors[skill] }

func (s *skillStage) title() string {
	return s.m.say.Trooper(s.choice.Trooper) + "'s " + strings.ToLower(words.Step(s.m.Order.Step))
}

func (s *skillStage) body() ui.Widget {
	skills := ui.Flow().Gap(4)
	for i, offer := range s.choice.Offers {
		// A Long Skill is worth greying only at the step where it could be declared.
		if offer.Barred == nil || offer.Barred.Cause != engine.NotSecondSkill {
			skills.Add(ui.Stack(s.skillButton(i)).Width((sidebarInside - 4 - scrollBar) / 2))
		}
	}
	return ui.Column(s.orderChoice(), skills, s.editor.body())
}

var skillIcons = map[engine.RuleID]theme.Icon{
	rules.MoveID: theme.IconMove, rules.IdleID: theme.IconIdle, rules.BSAttackID: theme.IconCrosshair, rules.DodgeID: theme.IconDodge,
}

func (s *skillStage) skillButton(i int) ui.Button {
	offer := s.choice.Offers[i]
	button := s.m.offerButton(offer, offer.Skill == s.chosen, func() { s.choose(offer.Skill) })
	if i < len(input.Skills) {
		button.Key = input.Skills[i]
	}
	return button
}

// offerButton is greyed, with the reason, when Open Information rules its skill out.
func (m moment) offerButton(offer engine.Offer, selected bool, click func()) ui.Button {
	rule, _ := m.Edition.Rule(offer.Skill)
	button := ui.Button{Label: rule.Name, Icon: skillIcons[rule.ID], Tip: rule.Summary, Selected: selected, OnClick: click}
	if !offer.Useful() {
		button.Disabled = m.say.Refusal(cmp.Or(offer.Barred, offer.Futile))
	}
	return button
}

// orderChoice lets the player pay with another kind of Order, until a skill is declared.
func (s *skillStage) orderChoice() ui.Widget {
	if s.kinds == nil {
		s.kinds = []engine.OrderKind{s.m.Order.Token.Kind}
		if before, free := s.m.screen.beforeActivation(); free {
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

// point takes a click on an ally to mean "this trooper instead", and one on an enemy "shoot it".
func (s *skillStage) point(event board.Event, shift bool) {
	figure, onFigure := s.m.Figure(event.Figure)
	_, aiming := s.editor.(*aim)
	switch {
	case aiming, !event.Clicked, !onFigure, figure.Trooper == s.choice.Trooper:
	case s.m.Side(figure) == s.m.Turn.Active:
		s.m.screen.activate(figure.Trooper)
		return
	default:
		if offer := s.choice.Offer(rules.BSAttackID); !offer.Useful() {
			s.m.screen.refuse(cmp.Or(offer.Barred, offer.Futile))
			return
		}
		s.choose(rules.BSAttackID)
	}
	s.editor.point(event, shift)
}

// plainSkill is a skill that is declared with no details.
type plainSkill struct {
	moment
	declaration engine.Declaration
}

func (p plainSkill) body() ui.Widget {
	rule, _ := p.Edition.Rule(p.declaration.Skill)
	body := ui.Column(ui.Muted(rule.Summary))
	if rule.ID == rules.MoveID {
		return body.Add(hint(theme.IconTape, theme.Muted, "The route is laid, and measured, once the Move is declared."))
	}
	if p.Order.Step == engine.FirstSkill {
		return body.Add(p.watcherList(scene.Route{}, p.Watchers(p.active(), nil), true))
	}
	return body.Add(p.forecast(p.Forecast(p.declaration)))
}

func (p plainSkill) buttons() ui.Widget {
	return confirm("Declare "+p.say.Rule(p.declaration.Skill), func() { p.screen.give(declaring(p.declaration)) })
}
