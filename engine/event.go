package engine

import "firelane/scene"

// Event is something that happened, as data: one of the types below.
type Event interface {
	tagged
	event()
}

// Entry is an event in the log, with who may read it.
type Entry struct {
	Audience Audience
	Event    Event
}

// Deployed is an army taking its places.
type Deployed struct {
	Player Player `json:"player"`
}

// TurnBegan opens a Player Turn.
type TurnBegan struct {
	Round  int    `json:"round"`
	Player Player `json:"player"`
}

// ArmyAffected is a rule taking hold of a whole army for the turn.
type ArmyAffected struct {
	Player Player `json:"player"`
	Rule   RuleID `json:"rule"`
}

// OrdersCounted closes the Tactical Phase.
type OrdersCounted struct {
	Player Player      `json:"player"`
	Orders []OrderKind `json:"orders"`
}

// OrderSpent opens an Order.
type OrderSpent struct {
	Troopers []TrooperID `json:"troopers"`
	Order    OrderKind   `json:"order"`
}

// Declared is a skill or an ARO being declared.
type Declared struct {
	Declaration
}

// Declined is a trooper forfeiting its ARO.
type Declined struct {
	Trooper TrooperID `json:"trooper"`
}

// Aimed is the reactive player settling where on a route its shots are taken.
type Aimed struct {
	Points []AimPoint `json:"points"`
}

// Moved is a figure following a route.
type Moved struct {
	Figure  scene.FigureID `json:"figure"`
	Trooper TrooperID      `json:"trooper"`
	Rule    RuleID         `json:"rule"`
	Route   scene.Route    `json:"route"`
}

// Wasted is a declared skill, or a part of one, failing its requirements.
type Wasted struct {
	Trooper TrooperID `json:"trooper"`
	Skill   RuleID    `json:"skill"`
	Reason  Refusal   `json:"reason"`
	// Idle is set when nothing of the skill is left.
	Idle bool `json:"idle,omitzero"`
}

// Rolled is a Normal or a Face to Face Roll.
type Rolled struct {
	Contest
}

// Saved is a trooper's Saving Rolls against one attack.
type Saved struct {
	Save
}

// Wounded is a trooper taking Wounds.
type Wounded struct {
	Trooper TrooperID `json:"trooper"`
	Wounds  int       `json:"wounds"`
	Total   int       `json:"total"`
}

// SmokeLaid is a cloud staying on the table.
type SmokeLaid struct {
	Trooper TrooperID `json:"trooper"`
	Cloud   Cloud     `json:"cloud"`
}

// SmokeCleared is every cloud leaving the table.
type SmokeCleared struct{}

// Marked is a trooper entering a state or taking on a role.
type Marked struct {
	Trooper TrooperID `json:"trooper"`
	Rule    RuleID    `json:"rule"`
}

// Revealed is a secret mark becoming Open Information.
type Revealed struct {
	Trooper TrooperID `json:"trooper"`
	Rule    RuleID    `json:"rule"`
}

// TurnEnded closes the Orders Phase.
type TurnEnded struct {
	Player  Player `json:"player"`
	Unspent int    `json:"unspent,omitzero"`
}

// GameEnded gives the result.
type GameEnded struct {
	Result
}

// Undone records that players took back something that they cannot unlearn.
type Undone struct {
	Entry Entry `json:"entry"`
}

// Restarted records that the unfinished Order of a saved game no longer ran, and began again.
type Restarted struct{}

var eventKinds = []Event{
	Deployed{}, TurnBegan{}, ArmyAffected{}, OrdersCounted{}, OrderSpent{}, Declared{}, Declined{}, Aimed{}, Moved{},
	Wasted{}, Rolled{}, Saved{}, Wounded{}, SmokeLaid{}, SmokeCleared{}, Marked{},
	Revealed{}, TurnEnded{}, GameEnded{}, Undone{}, Restarted{},
}

func (Deployed) tag() string      { return "deployed" }
func (TurnBegan) tag() string     { return "turn-began" }
func (ArmyAffected) tag() string  { return "army-affected" }
func (OrdersCounted) tag() string { return "orders-counted" }
func (OrderSpent) tag() string    { return "order-spent" }
func (Declared) tag() string      { return "declared" }
func (Declined) tag() string      { return "declined" }
func (Aimed) tag() string         { return "aimed" }
func (Moved) tag() string         { return "moved" }
func (Wasted) tag() string        { return "wasted" }
func (Rolled) tag() string        { return "rolled" }
func (Saved) tag() string         { return "saved" }
func (Wounded) tag() string       { return "wounded" }
func (SmokeLaid) tag() string     { return "smoke-laid" }
func (SmokeCleared) tag() string  { return "smoke-cleared" }
func (Marked) tag() string        { return "marked" }
func (Revealed) tag() string      { return "revealed" }
func (TurnEnded) tag() string     { return "turn-ended" }
func (GameEnded) tag() string     { return "game-ended" }
func (Undone) tag() string        { return "undone" }
func (Restarted) tag() string     { return "restarted" }

func (Deployed) event()      {}
func (TurnBegan) event()     {}
func (ArmyAffected) event()  {}
func (OrdersCounted) event() {}
func (OrderSpent) event()    {}
func (Declared) event()      {}
func (Declined) event()      {}
func (Aimed) event()         {}
func (Moved) event()         {}
func (Wasted) event()        {}
func (Rolled) event()        {}
func (Saved) event()         {}
func (Wounded) event()       {}
func (SmokeLaid) event()     {}
func (SmokeCleared) event()  {}
func (Marked) event()        {}
func (Revealed) event()      {}
func (TurnEnded) event()     {}
func (GameEnded) event()     {}
func (Undone) event()        {}
func (Restarted) event()     {}
