package rules

import (
	"regexp"
	"slices"
	"strconv"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
)

// The names of the skill of changing profile, and of the mark of a trooper who had no room to.
const (
	TransmutationID engine.RuleID = "transmutation"
	WedgedID        engine.RuleID = "wedged"
)

// The options of a trooper who may change its profile. The Number of each is a profile.
const (
	KeepForm   engine.OptionID = "keep-form"
	ChangeForm engine.OptionID = "change-form"
)

// Transmutation changes a trooper's profile. An edition lists it after Guts.
var Transmutation = engine.Rule{
	ID: TransmutationID, Name: "Transmutation", Section: "Special Skills", WhileNull: true,
	Summary: "Changes profile, keeping its Wounds and states: at so many Wounds, as it moves (Auto, Hatching), or for one turn by a WIP Roll.",
	Hooks:   slices.Concat(byWounds, byMoving, byWill),
}

// trigger is what a trooper has in brackets after Transmutation. A later profile need not repeat it.
func trigger(s *engine.Situation, id engine.TrooperID) army.Brackets {
	if profiles := s.Entry(id).Profiles; len(profiles) > 1 {
		return profiles[0].Brackets(TransmutationID)
	}
	return nil
}

var (
	escapeSystem = regexp.MustCompile(`(?i)^Escape System ?-? ?(\d)$`)
	willedChange = regexp.MustCompile(`(?i)^WIP ?([+-]\d)?$`)
)

// matching finds a bracket of a form, and the number in it.
func matching(brackets army.Brackets, form *regexp.Regexp) (number int, found bool) {
	for _, b := range brackets {
		if match := form.FindStringSubmatch(b.Word); b.Kind == army.Word && match != nil {
			number, _ = strconv.Atoi(match[1]) // none is zero
			return number, true
		}
	}
	return 0, false
}

var byWounds = []engine.Hook{
	engine.OnConclusion(func(p *engine.Play) {
		for _, trooper := range p.Troopers {
			shed(p, trooper.ID)
		}
	}),
	engine.OnWounded(func(p *engine.Play, id engine.TrooperID) {
		if p.Order == nil {
			shed(p, id)
		}
	}),
}

// shed gives a trooper its second profile once it has the Wounds that call for it.
func shed(p *engine.Play, id engine.TrooperID) {
	trooper := p.Trooper(id)
	if _, onTable := p.FigureOf(id); !onTable || trooper.Profile != 0 || trooper.Wounds == 0 {
		return
	}
	brackets := trigger(&p.Situation, id)
	wounds, escapes := matching(brackets, escapeSystem)
	if wounds += brackets.Sum(army.Number); wounds == 0 || trooper.Wounds < wounds {
		return
	}
	transmute(p, id, 1)
	if trooper.Marked(UnconsciousID) {
		layDown(p, id)
	}
	if figure, _ := p.FigureOf(id); escapes {
		cloud := engine.Cloud{Focus: figure.At, Reflective: true}
		p.Turn.Clouds = append(p.Turn.Clouds, cloud)
		p.Emit(engine.SmokeLaid{Trooper: id, Cloud: cloud})
	}
}

// transmute makes a change that cannot be put off, which pins a trooper for whom there is no room.
func transmute(p *engine.Play, id engine.TrooperID, profile int) {
	_, room := p.Replacement(id, profile)
	if p.Transform(id, profile, TransmutationID); !room {
		p.Mark(id, engine.Mark{Rule: WedgedID})
		p.Mark(id, engine.Mark{Rule: ImmobilizedAID})
	}
	engage(p)
}

// Wedged holds a trooper until there is room for it. An edition lists it after all that ends Immobilized-A.
var Wedged = engine.Rule{
	ID: WedgedID, Name: "Wedged", Section: "States", State: true,
	Summary: "Its new Silhouette does not fit, so it is Immobilized-A until there is room. Nothing else frees it.",
	Hooks:   []engine.Hook{engine.OnResolved(unwedge), engine.OnConclusion(unwedge), engine.OnTurnStart(unwedge)},
}

func unwedge(p *engine.Play) {
	for _, trooper := range p.Troopers {
		if !trooper.Marked(WedgedID) {
			continue
		}
		if figure, room := p.Replacement(trooper.ID, trooper.Profile); room {
			p.Place(figure)
			CancelStates(p, trooper.ID, WedgedID, ImmobilizedAID)
		} else {
			p.Mark(trooper.ID, engine.Mark{Rule: ImmobilizedAID})
		}
	}
}

// A route is planned with its skill, so a change that goes with a move is asked for first, and then binds the trooper to move.
var byMoving = []engine.Hook{
	engine.OnDeployed(func(p *engine.Play, id engine.TrooperID) {
		if question := forms(&p.Situation, id, nil); automatic(&p.Situation, id) && len(question.Options) > 1 {
			takeForm(p, id, p.ChooseInSecret(p.Trooper(id).Owner, question))
		}
	}),
	engine.BeforeDeclaring(func(p *engine.Play, id engine.TrooperID) {
		hatches := seed(&p.Situation, id) && p.Order.Step == engine.FirstSkill
		if p.Order.Activates(id) && (hatches || automatic(&p.Situation, id)) && !masked(&p.Situation, id) {
			takeForm(p, id, p.Choose(p.Turn.Active, forms(&p.Situation, id, mayMoveOn)))
		}
	}),
	engine.BarsSkill(func(s *engine.Situation, id engine.TrooperID, skill engine.Rule) *engine.Refusal {
		if s.Order.JustTransformed(id) && !skill.Skill.Has(engine.MovementLabel) && (automatic(s, id) || trigger(s, id).Says(hatching)) {
			return &engine.Refusal{Cause: engine.Forbidden, Trooper: id, Rule: TransmutationID}
		}
		return nil
	}),
	engine.OnDeclared(func(p *engine.Play, d engine.Declaration) {
		switch id := d.Trooper; {
		case !p.Edition.Skill(d.Skill).Has(engine.MovementLabel), p.Order.JustTransformed(id):
		case seed(&p.Situation, id) && p.Order.Step == engine.FirstSkill:
			Expose(p, id)
			transmute(p, id, 1)
		case automatic(&p.Situation, id) && d.Skill == DodgeID:
			takeForm(p, id, p.Choose(p.Trooper(id).Controller, forms(&p.Situation, id, nil)))
		}
	}),
	engine.OnResolved(func(p *engine.Play) {
		for _, a := range p.Order.Attempts {
			if a.Skill == DodgeID && a.Succeeded() && !p.Order.Activates(a.Trooper) && seed(&p.Situation, a.Trooper) {
				transmute(p, a.Trooper, 1)
			}
		}
	}),
	// A question would give a Marker away, so it declares its move as any other does, and hatches then.
	engine.ModifyProfile(func(s *engine.Situation, t engine.Trooper, profile army.Profile) army.Profile {
		if profile.MOV == [2]army.Inches{} && s.Order != nil && s.Order.Step <= engine.FirstSkill && seed(s, t.ID) && masked(s, t.ID) {
			profile.MOV = s.Entry(t.ID).Profiles[1].MOV
		}
		return profile
	}),
}

const hatching = "Hatching"

func automatic(s *engine.Situation, id engine.TrooperID) bool { return trigger(s, id).Says("Auto") }

// seed reports whether a trooper is a Seed-Embryo still.
func seed(s *engine.Situation, id engine.TrooperID) bool {
	return s.Trooper(id).Profile == 0 && trigger(s, id).Says(hatching)
}

// masked reports whether a Marker or a false appearance stands for a trooper.
func masked(s *engine.Situation, id engine.TrooperID) bool {
	figure, _ := s.FigureOf(id)
	return figure.Marker || s.Trooper(id).Guise.Masked
}

func mayMoveOn(s *engine.Situation, id engine.TrooperID) bool {
	move, _ := s.Edition.Rule(MoveID)
	return s.Bars(id, move) == nil
}

// forms asks which profile a trooper takes, of those for which it has room and in which it meets any condition. A seed most likely hatches.
func forms(s *engine.Situation, id engine.TrooperID, meets func(*engine.Situation, engine.TrooperID) bool) engine.ChooseOption {
	now := s.Trooper(id).Profile
	options := []engine.Option{{ID: KeepForm, Trooper: id, Number: now}}
	for profile := range s.Entry(id).Profiles {
		if _, room := s.Replacement(id, profile); profile != now && room && !s.Spared(id, TransmutationID) && (meets == nil || meets(s.InProfile(id, profile), id)) {
			options = append(options, engine.Option{ID: ChangeForm, Trooper: id, Number: profile})
		}
	}
	if seed(s, id) {
		slices.Reverse(options)
	}
	return engine.ChooseOption{Rule: TransmutationID, Trooper: id, Options: options}
}

func takeForm(p *engine.Play, id engine.TrooperID, form engine.Option) {
	if form.ID == ChangeForm {
		transmute(p, id, form.Number)
	}
}

var byWill = []engine.Hook{
	engine.BeforeDeclaring(func(p *engine.Play, id engine.TrooperID) {
		brackets := trigger(&p.Situation, id)
		mod, willed := matching(brackets, willedChange)
		if !willed || p.Trooper(id).Profile != 0 || p.Order.Step == engine.SecondSkill || masked(&p.Situation, id) {
			return
		}
		if _, room := p.Replacement(id, 1); !room || !tries(p, id, TransmutationID) {
			return
		}
		roll := engine.Attempt{Trooper: id, Skill: TransmutationID, Check: dice.Check{Attribute: dice.WIP, Base: p.Profile(id).WIP}, Dice: 1}
		if mod += brackets.Penalty(); mod != 0 {
			roll.Check.Modify(TransmutationID, mod)
		}
		if p.Throw(p.Modified(roll))[0].Succeeded() {
			transmute(p, id, 1)
		}
	}),
	engine.OnStatesPhase(func(p *engine.Play) {
		for _, figure := range slices.Clone(p.Figures) {
			if _, willed := matching(trigger(&p.Situation, figure.Trooper), willedChange); willed && p.Trooper(figure.Trooper).Profile != 0 {
				transmute(p, figure.Trooper, 0)
			}
		}
	}),
}
