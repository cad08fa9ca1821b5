package engine

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine/army"
	"firelane/scene"
)

// State is everything that changes in a game. It is plain data.
type State struct {
	Turn     Turn
	Troopers []Trooper
	Figures  []Figure
}

// Phase is a part of the game between whole Orders.
type Phase string

// The phases, in the order in which they come.
const (
	DeploymentPhase Phase = "deployment"
	TacticalPhase   Phase = "tactical"
	OrdersPhase     Phase = "orders"
	EndPhase        Phase = "end"
	GameOver        Phase = "over"
)

// Turn is how far the game has come, and what the active player has left to spend.
type Turn struct {
	Round  int          `json:"round"`
	Active Player       `json:"active"`
	Phase  Phase        `json:"phase"`
	Orders []OrderToken `json:"orders,omitempty"`
	// Conditions are rules that hold for the active player's whole army until the turn ends.
	Conditions []RuleID `json:"conditions,omitempty"`
	// Clouds lie over the scenery, which never changes, until the turn ends.
	Clouds []Cloud `json:"clouds,omitempty"`
	// Failures are what may not be tried again in this turn.
	Failures []Failure `json:"failures,omitempty"`
	Result   *Result   `json:"result,omitzero"`
}

// Cloud is a column of smoke.
type Cloud struct {
	Focus mgl64.Vec3 `json:"focus"`
	// Reflective smoke blinds visors too.
	Reflective bool `json:"reflective,omitzero"`
}

// Failure is a skill that a trooper failed against a target.
type Failure struct {
	Skill   RuleID    `json:"skill"`
	Trooper TrooperID `json:"trooper"`
	Target  TrooperID `json:"target"`
}

// Result is each player's final score.
type Result struct {
	Points [2]int `json:"points"`
}

// Winner is the player with more points; there is none in a tie.
func (r Result) Winner() (Player, bool) {
	if r.Points[PlayerTwo] > r.Points[PlayerOne] {
		return PlayerTwo, true
	}
	return PlayerOne, r.Points[PlayerOne] > r.Points[PlayerTwo]
}

// OrderKind is a type of Order.
type OrderKind string

// The types of Order.
const (
	RegularOrder    OrderKind = "regular"
	IrregularOrder  OrderKind = "irregular"
	LieutenantOrder OrderKind = "lieutenant"
)

// OrderKinds lists the types of Order.
var OrderKinds = []OrderKind{RegularOrder, IrregularOrder, LieutenantOrder}

// OrderToken is one unspent Order. A Regular Order belongs to its Combat
// Group's pool; any other is for the trooper who brought it.
type OrderToken struct {
	Kind  OrderKind `json:"kind"`
	Group int       `json:"group,omitzero"`
	From  TrooperID `json:"from,omitzero"`
	// Secret hides From from the opponent. The token itself is Open Information.
	Secret bool `json:"secret,omitzero"`
}

// Pays reports whether the token can activate the trooper.
func (o OrderToken) Pays(t Trooper) bool {
	if o.Kind == RegularOrder {
		return o.Group == t.Group
	}
	return o.From == t.ID
}

// TrooperID names a trooper for the whole game.
type TrooperID string

// Trooper is a soldier of an Army List, on the table or not.
type Trooper struct {
	ID         TrooperID    `json:"id"`
	Entry      army.EntryID `json:"entry"`
	Owner      Player       `json:"owner"`
	Controller Player       `json:"controller"`
	Group      int          `json:"group"`
	// Profile is which of its entry's profiles is in force.
	Profile int    `json:"profile,omitzero"`
	Wounds  int    `json:"wounds,omitzero"`
	Marks   []Mark `json:"marks,omitempty"`
}

// Mark is a state or a role that a trooper has taken on during the game.
type Mark struct {
	Rule   RuleID `json:"rule"`
	Secret bool   `json:"secret,omitzero"`
}

// Marked reports whether the trooper is in the state, or holds the role.
func (t Trooper) Marked(rule RuleID) bool {
	return slices.ContainsFunc(t.Marks, func(m Mark) bool { return m.Rule == rule })
}

// Figure is something that stands on the table for a trooper.
type Figure struct {
	scene.Figure
	Trooper TrooperID `json:"trooper"`
}

// Trooper finds a trooper. An unknown name gives the zero Trooper.
func (s State) Trooper(id TrooperID) Trooper {
	trooper, _ := find(s.Troopers, func(t Trooper) bool { return t.ID == id })
	return trooper
}

// Figure finds a figure on the table.
func (s State) Figure(id scene.FigureID) (Figure, bool) {
	return find(s.Figures, func(f Figure) bool { return f.ID == id })
}

// FigureOf finds the figure that stands for a trooper.
func (s State) FigureOf(id TrooperID) (Figure, bool) {
	return find(s.Figures, func(f Figure) bool { return f.Trooper == id })
}

// Side is the player who controls a figure's trooper.
func (s State) Side(f Figure) Player { return s.Trooper(f.Trooper).Controller }

func (s State) clone() State {
	s.Turn.Orders = slices.Clone(s.Turn.Orders)
	s.Turn.Conditions = slices.Clone(s.Turn.Conditions)
	s.Turn.Clouds = slices.Clone(s.Turn.Clouds)
	s.Turn.Failures = slices.Clone(s.Turn.Failures)
	s.Figures = slices.Clone(s.Figures)
	s.Troopers = slices.Clone(s.Troopers)
	for i := range s.Troopers {
		s.Troopers[i].Marks = slices.Clone(s.Troopers[i].Marks)
	}
	return s
}

func find[T any](items []T, match func(T) bool) (found T, ok bool) {
	if i := slices.IndexFunc(items, match); i >= 0 {
		return items[i], true
	}
	return found, false
}
