package scenario

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/engine/rules"
	"firelane/scene"
)

// Script is a game that fails its test on any answer that is refused.
type Script struct {
	*engine.Game
	t *testing.T
}

// Open is the shared screen's view.
func (s *Script) Open() *engine.View { return s.View(engine.Public) }

// ID is the trooper of that name, or its alias while it is masked.
func (s *Script) ID(name string) engine.TrooperID {
	s.t.Helper()
	for _, player := range engine.Players {
		for _, trooper := range s.View(player.Private()).Troopers {
			if trooper.Entry == army.EntryID(name) {
				return trooper.ID
			}
		}
	}
	require.Fail(s.t, "no trooper is called "+name)
	return ""
}

// FigureID is the figure of the trooper of that name.
func (s *Script) FigureID(name string) scene.FigureID { return scene.FigureID(s.ID(name)) }

// Figure is where the trooper of that name stands.
func (s *Script) Figure(name string) engine.Figure {
	figure, _ := s.Open().Figure(s.FigureID(name))
	return figure
}

// Trooper is the trooper of that name, as everyone knows it.
func (s *Script) Trooper(name string) engine.Trooper { return s.Open().Trooper(s.ID(name)) }

// Give answers the prompt.
func (s *Script) Give(answer engine.Answer) *Script {
	s.t.Helper()
	require.NoError(s.t, s.Answer(answer), "%+v to %T", answer, s.Open().Prompt.Question)
	return s
}

// Refused gives an answer that must be refused for the cause, and must change nothing.
func (s *Script) Refused(cause engine.Cause, answer engine.Answer) engine.Refusal {
	s.t.Helper()
	record, view := s.Record(), s.Open()
	var refusal *engine.Refusal
	require.ErrorAs(s.t, s.Answer(answer), &refusal)
	require.Equal(s.t, cause, refusal.Cause)
	require.Equal(s.t, record, s.Record())
	require.Equal(s.t, view.State, s.Open().State)
	require.Equal(s.t, view.Prompt, s.Open().Prompt)
	require.Equal(s.t, view.Log, s.Open().Log)
	return *refusal
}

// Order is the answer that spends an Order of a kind on a trooper.
func (s *Script) Order(name string, kind engine.OrderKind) engine.Activate {
	return engine.Activate{Troopers: []engine.TrooperID{s.ID(name)}, Order: kind}
}

// Activate spends a Regular Order.
func (s *Script) Activate(name string) *Script {
	s.t.Helper()
	return s.Give(s.Order(name, engine.RegularOrder))
}

// active is the first trooper who may declare a skill, or else the first of those activated.
func (s *Script) active() engine.TrooperID {
	view := s.Open()
	if question, asked := view.Prompt.Question.(engine.ChooseSkill); asked {
		return question.Choices[0].Trooper
	}
	return view.Order.Troopers[0]
}

// Skill is the answer by which the active trooper declares a skill that has no details.
func (s *Script) Skill(skill engine.RuleID) engine.Declare {
	return engine.Declare{Declarations: []engine.Declaration{{Trooper: s.active(), Skill: skill}}}
}

// Idle has the active trooper declare Idle.
func (s *Script) Idle() *Script {
	s.t.Helper()
	return s.Give(s.Skill(rules.IdleID))
}

// Route is the answer that walks the figure that is asked for a route through the waypoints.
func (s *Script) Route(waypoints ...mgl64.Vec3) engine.TakeRoute {
	figure, _ := s.Open().Figure(Asked[engine.ChooseRoute](s).Figure)
	return engine.TakeRoute{Legs: scene.Walking(figure.Pose, waypoints)}
}

// Move has the active trooper declare Move and walk through the waypoints.
func (s *Script) Move(waypoints ...mgl64.Vec3) *Script {
	s.t.Helper()
	s.Give(s.Skill(rules.MoveID))
	return s.Give(s.Route(waypoints...))
}

// Shot is a share of a Burst.
func (s *Script) Shot(target string, dice int) engine.Shot {
	return engine.Shot{Target: s.FigureID(target), Dice: dice}
}

// Attack is the answer by which the active trooper fires from a distance along its route.
func (s *Script) Attack(weapon army.WeaponID, from float64, shots ...engine.Shot) engine.Declare {
	d := engine.Declaration{Trooper: s.active(), Skill: rules.BSAttackID, Weapon: weapon, From: from * scene.Inch, Shots: shots}
	return engine.Declare{Declarations: []engine.Declaration{d}}
}

// Fire has the active trooper fire its Combi Rifle from where it started.
func (s *Script) Fire(shots ...engine.Shot) *Script {
	s.t.Helper()
	return s.Give(s.Attack("combi-rifle", 0, shots...))
}

// Shoots is the ARO of a trooper who fires its Combi Rifle.
func (s *Script) Shoots(name string) engine.Declaration {
	active := scene.FigureID(s.active())
	return engine.Declaration{
		Trooper: s.ID(name), Skill: rules.BSAttackID, Against: active,
		Weapon: "combi-rifle", Shots: []engine.Shot{{Target: active, Dice: 1}},
	}
}

// Dodges is the ARO of a trooper who dodges.
func (s *Script) Dodges(name string) engine.Declaration {
	return engine.Declaration{Trooper: s.ID(name), Skill: rules.DodgeID, Against: scene.FigureID(s.active())}
}

// React gives the AROs.
func (s *Script) React(reactions ...engine.Declaration) *Script {
	s.t.Helper()
	return s.Give(engine.React{Declarations: reactions})
}

// Dice gives the faces: for attempts, or for the saves against them, in the order declared.
func (s *Script) Dice(faces ...dice.Face) *Script {
	s.t.Helper()
	return s.Give(engine.Dice{Faces: faces})
}

// Pick takes an option.
func (s *Script) Pick(option engine.Option) *Script {
	s.t.Helper()
	return s.Give(engine.Pick{Option: option})
}

// Reactors names the troopers who are being offered an ARO.
func (s *Script) Reactors() (names []string) {
	s.t.Helper()
	for _, choice := range Asked[engine.ChooseReactions](s).Choices {
		names = append(names, s.Open().Entry(choice.Trooper).Name)
	}
	return names
}

// Asked is the open question, which must be of that type.
func Asked[Q engine.Question](s *Script) Q {
	s.t.Helper()
	question, ok := s.Open().Prompt.Question.(Q)
	require.True(s.t, ok, "the prompt is %T, not %T", s.Open().Prompt.Question, question)
	return question
}

// Logged lists the public events of a type.
func Logged[E engine.Event](s *Script) (events []E) {
	for _, event := range s.Open().Log {
		if e, ok := event.(E); ok {
			events = append(events, e)
		}
	}
	return events
}
