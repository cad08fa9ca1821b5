package engine

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// State is everything that changes in a game. It is plain data.
type State struct {
	Opening  Opening
	Turn     Turn
	Tally    Tally
	Troopers []Trooper
	Figures  []Figure
	// CommandSpent is how many Command Tokens each player has spent.
	CommandSpent [2]int
	Staff        Staff
	// Teams is shared by copies of the state, so it is replaced, never written to.
	Teams []Team
}

// Phase is a part of the game between whole Orders.
type Phase string

// The phases of a Player Turn, in the order in which they come.
const (
	TacticalPhase  Phase = "tactical"
	ImpetuousPhase Phase = "impetuous"
	OrdersPhase    Phase = "orders"
	EndPhase       Phase = "end"
	GameOver       Phase = "over"
)

var turnPhases = []Phase{TacticalPhase, ImpetuousPhase, OrdersPhase, EndPhase, GameOver}

// Turn is how far the game has come, and what the active player has left to spend.
type Turn struct {
	Round  int          `json:"round"`
	Active Player       `json:"active"`
	Phase  Phase        `json:"phase"`
	Orders []OrderToken `json:"orders,omitempty"`
	// Underway is set once the active player has done anything that comes after the Tactical Phase.
	Underway bool `json:"underway,omitzero"`
	// Conditions are rules that hold for the active player's whole army until the turn ends.
	Conditions []RuleID `json:"conditions,omitempty"`
	// Clouds lie over the scenery, which never changes, until the turn ends.
	Clouds []Cloud `json:"clouds,omitempty"`
	// Failures are what may not be tried again in this turn.
	Failures []Failure `json:"failures,omitempty"`
	// Used names a skill that is limited in a turn once for each use.
	Used   []RuleID `json:"used,omitempty"`
	Result *Result  `json:"result,omitzero"`
}

// Under reports whether a rule holds for the active player's whole army.
func (t Turn) Under(rule RuleID) bool { return slices.Contains(t.Conditions, rule) }

// Cloud is a column of smoke.
type Cloud struct {
	Focus mgl64.Vec3 `json:"focus"`
	// Reflective smoke blinds visors too.
	Reflective bool `json:"reflective,omitzero"`
	// WhiteNoise is no smoke: it blinds only visors, and no scenery stops it.
	WhiteNoise bool `json:"whiteNoise,omitzero"`
}

// Failure is a skill that a trooper failed against a target.
type Failure struct {
	Skill   RuleID    `json:"skill"`
	Trooper TrooperID `json:"trooper"`
	Target  TrooperID `json:"target"`
}

// Figure is something that stands on the table for a trooper.
type Figure struct {
	scene.Figure
	Trooper TrooperID `json:"trooper"`
}

// Trooper finds a trooper. An unknown name gives the zero Trooper.
func (s *State) Trooper(id TrooperID) Trooper { return *s.trooper(id) }

var nobody Trooper

// trooper is for reading only. Rules look troopers up so often that copying each one passed over would be most of their time.
func (s *State) trooper(id TrooperID) *Trooper {
	for i := range s.Troopers {
		if s.Troopers[i].ID == id {
			return &s.Troopers[i]
		}
	}
	return &nobody
}

// Figure finds a figure on the table.
func (s *State) Figure(id scene.FigureID) (Figure, bool) {
	for i := range s.Figures {
		if s.Figures[i].ID == id {
			return s.Figures[i], true
		}
	}
	return Figure{}, false
}

// FigureOf finds the figure that stands for a trooper.
func (s *State) FigureOf(id TrooperID) (Figure, bool) {
	for i := range s.Figures {
		if s.Figures[i].Trooper == id {
			return s.Figures[i], true
		}
	}
	return Figure{}, false
}

// Side is the player who controls a figure's trooper.
func (s *State) Side(f Figure) Player { return s.trooper(f.Trooper).Controller }

func (s State) clone() State {
	s.Turn.Orders = slices.Clone(s.Turn.Orders)
	s.Turn.Conditions = slices.Clone(s.Turn.Conditions)
	s.Turn.Clouds = slices.Clone(s.Turn.Clouds)
	s.Turn.Failures = slices.Clone(s.Turn.Failures)
	s.Turn.Used = slices.Clone(s.Turn.Used)
	s.Figures = slices.Clone(s.Figures)
	s.Troopers = slices.Clone(s.Troopers)
	for i := range s.Troopers {
		s.Troopers[i] = s.Troopers[i].clone()
	}
	return s
}

func find[T any](items []T, match func(T) bool) (found T, ok bool) {
	if i := slices.IndexFunc(items, match); i >= 0 {
		return items[i], true
	}
	return found, false
}
