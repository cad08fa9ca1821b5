package scenario

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
)

// Of makes a trooper one of a Unit.
func Of(unit string) func(*army.Profile) { return func(p *army.Profile) { p.Name = unit } }

// CountingAs makes a trooper a Peripheral of another, or one more of its Proxies.
func (t Trooper) CountingAs(principal army.EntryID) Trooper {
	t.Principal = principal
	return t
}

// Linking gives both armies a chart on which some Units form any Fireteam. A Table starts with the best that it can form.
func Linking(units ...string) func(*engine.Setup) {
	kind := army.TeamKind{Name: "Line", Types: []army.TeamType{army.Duo, army.Haris, army.Core}}
	for _, unit := range units {
		kind.Lines = append(kind.Lines, army.TeamLine{Unit: unit, Max: army.MostInTeam})
	}
	return func(setup *engine.Setup) {
		for _, player := range engine.Players {
			setup.Seats[player].Army.Fireteams = army.TeamChart{Most: army.TeamLimits{Duo: 1, Haris: 1, Core: 1}, Kinds: []army.TeamKind{kind}}
		}
	}
}

// IDs is the troopers of those names.
func (s *Script) IDs(names ...string) (ids []engine.TrooperID) {
	for _, name := range names {
		ids = append(ids, s.ID(name))
	}
	return ids
}

// Names is what some troopers are called.
func (s *Script) Names(ids []engine.TrooperID) (names []string) {
	for _, id := range ids {
		names = append(names, s.Open().Entry(id).Name)
	}
	return names
}

// Teammates names the members of a trooper's Fireteam, the Leader first.
func (s *Script) Teammates(name string) []string {
	team, _ := s.Open().TeamOf(s.ID(name))
	return s.Names(team.Members)
}

// Activated names the troopers that the Order activates.
func (s *Script) Activated() []string { return s.Names(s.Open().Order.Troopers) }

// Coordination is the answer that declares a Coordinated Order, led by the first.
func (s *Script) Coordination(names ...string) engine.Activate {
	return engine.Activate{Troopers: s.IDs(names...), Order: engine.RegularOrder}
}

// March has a group declare Move, and each go straight to its spot, if it has one, or else stay.
func (s *Script) March(spots map[string]mgl64.Vec3) *Script {
	s.t.Helper()
	for s.Give(s.Skill(rules.MoveID)); ; {
		question, asked := s.Open().Prompt.Question.(engine.ChooseRoute)
		if !asked || question.Rule != rules.MoveID {
			return s
		}
		var route engine.TakeRoute
		if spot, goes := spots[s.Open().Entry(engine.TrooperID(question.Figure)).Name]; goes {
			route = s.Route(spot)
		}
		s.Give(route)
	}
}

// At is an ARO turned against another of the activated troopers.
func (s *Script) At(target string, aro engine.Declaration) engine.Declaration {
	aro.Against, aro.Shots = s.FigureID(target), slices.Clone(aro.Shots)
	for i := range aro.Shots {
		aro.Shots[i].Target = aro.Against
	}
	return aro
}
