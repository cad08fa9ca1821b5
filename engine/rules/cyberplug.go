package rules

import (
	"slices"

	"firelane/engine"
)

// The names of the Cyberplug, and of the state of the one Peripheral that it is working.
const (
	CyberplugID engine.RuleID = "cyberplug"
	ConnectedID engine.RuleID = "connected"
)

// ActAlone is the option of a Cyberplug's user who acts itself.
const ActAlone engine.OptionID = "act-alone"

// The places of a Peripheral (Cyberplug)'s profiles in its entry.
const (
	connectedProfile  = 0
	autonomousProfile = 1
)

// Cyberplug lets its user act through one of two Peripherals.
var Cyberplug = engine.Rule{
	ID: CyberplugID, Name: "Cyberplug", Section: "Equipment",
	Summary: "Its user may stay Idle and act through one Connected Peripheral. Any other is Autonomous, with its own profile, and takes Orders from the pool.",
	Hooks: []engine.Hook{
		engine.OnGameStart(func(p *engine.Play) {
			for _, user := range plugUsers(&p.Situation) {
				connect(p, user, append(workingPlugs(&p.Situation, user), "")[0])
			}
		}),
		engine.OnConclusion(func(p *engine.Play) {
			for _, user := range plugUsers(&p.Situation) {
				if len(workingPlugs(&p.Situation, user)) == 0 {
					connect(p, user, "")
				}
			}
		}),
		engine.OnMuster(musterPlug),
		engine.OnReacted(plugForReactions),
		engine.BarsSkill(func(s *engine.Situation, id engine.TrooperID, skill engine.Rule) *engine.Refusal {
			plugged := s.Order != nil && len(s.Order.Troopers) > 1 && KindOf(s, id) == "" && slices.ContainsFunc(peripherals(s, id, Plugged), s.Order.Activates)
			return allowing(id, CyberplugID, !plugged || slices.Contains([]engine.RuleID{IdleID, DoctorID, EngineerID}, skill.ID))
		}),
		engine.BarsOrder(func(s *engine.Situation, id engine.TrooperID, order engine.OrderKind) *engine.Refusal {
			return allowing(id, CyberplugID, KindOf(s, id) != Plugged || order == engine.RegularOrder || inCommand(s, s.Principal(id)))
		}),
	},
}

// Connected marks the Peripheral that a Cyberplug is working.
var Connected = engine.Rule{
	ID: ConnectedID, Name: "Connected", Section: "Equipment",
	Summary: "It has its better profile, and acts on its Controller's Order or ARO while that one is Idle.",
}

// connect plugs a Controller into one of its Peripherals or, given none, into none.
func connect(p *engine.Play, controller, chosen engine.TrooperID) {
	for _, id := range peripherals(&p.Situation, controller, Plugged) {
		profile := min(autonomousProfile, len(p.Entry(id).Profiles)-1)
		if id == chosen {
			profile = connectedProfile
			p.Mark(id, engine.Mark{Rule: ConnectedID})
		} else {
			p.Recover(id, ConnectedID)
		}
		if p.Trooper(id).Profile != profile {
			p.Transform(id, profile, CyberplugID)
		}
	}
}

func workingPlugs(s *engine.Situation, controller engine.TrooperID) []engine.TrooperID {
	return keeping(peripherals(s, controller, Plugged), func(id engine.TrooperID) bool { return inCommand(s, id) && inCommand(s, controller) })
}

func plugUsers(s *engine.Situation) (ids []engine.TrooperID) {
	for _, t := range s.Troopers {
		if user := s.Principal(t.ID); KindOf(s, t.ID) == Plugged && !slices.Contains(ids, user) {
			ids = append(ids, user)
		}
	}
	return ids
}

// musterPlug lets an Autonomous Peripheral take a Regular Order alone. Any other Order is its Controller's.
func musterPlug(p *engine.Play) {
	s, named := &p.Situation, p.Order.Troopers[0]
	user := p.Principal(named)
	switch working := workingPlugs(s, user); {
	case len(working) == 0:
	case named == user:
		options := append([]engine.Option{{ID: ActAlone}}, trooperOptions(working)...)
		chosen := p.Choose(p.Turn.Active, engine.ChooseOption{Rule: CyberplugID, Trooper: user, Options: options}).Trooper
		if connect(p, user, chosen); chosen != "" {
			p.Order.Troopers = append([]engine.TrooperID{chosen}, p.Order.Troopers...)
		}
	case KindOf(s, named) == Plugged && (p.Trooper(named).Marked(ConnectedID) || p.Order.Token.Kind != engine.RegularOrder):
		connect(p, user, named)
		p.Order.Enlist(user)
	}
}

// plugForReactions connects one of the Peripherals that have just reacted, unless their Controller has an ARO of its own.
func plugForReactions(p *engine.Play) {
	for _, user := range plugUsers(&p.Situation) {
		reacts := func(id engine.TrooperID) bool {
			return len(reactionsBy(p.Order.Declarations, []engine.TrooperID{id})) > 0
		}
		reacting := keeping(workingPlugs(&p.Situation, user), reacts)
		if reacts(user) {
			connect(p, user, "")
		} else if len(reacting) > 0 {
			question := engine.ChooseOption{Rule: CyberplugID, Trooper: user, Options: trooperOptions(reacting)}
			connect(p, user, p.Choose(p.Trooper(user).Owner, question).Trooper)
		}
	}
}
