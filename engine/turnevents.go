package engine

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
	// Late is set for the Order of a trooper who was off the table at the count.
	Late TrooperID `json:"late,omitzero"`
}

// OrderSpent opens an Order.
type OrderSpent struct {
	Troopers []TrooperID `json:"troopers"`
	Order    OrderKind   `json:"order"`
}

// SmokeLaid is a cloud staying on the table.
type SmokeLaid struct {
	Trooper TrooperID `json:"trooper"`
	Cloud   Cloud     `json:"cloud"`
}

// SmokeCleared is every cloud leaving the table.
type SmokeCleared struct{}

// Proceeded closes the Impetuous Phase early.
type Proceeded struct {
	Player  Player `json:"player"`
	Unspent int    `json:"unspent"`
}

// TurnEnded closes the Orders Phase.
type TurnEnded struct {
	Player  Player `json:"player"`
	Unspent int    `json:"unspent,omitzero"`
}

var turnEvents = []Event{TurnBegan{}, ArmyAffected{}, OrdersCounted{}, OrderSpent{}, SmokeLaid{}, SmokeCleared{}, Proceeded{}, TurnEnded{}}

func (TurnBegan) eventName() string     { return "turn-began" }
func (ArmyAffected) eventName() string  { return "army-affected" }
func (OrdersCounted) eventName() string { return "orders-counted" }
func (OrderSpent) eventName() string    { return "order-spent" }
func (SmokeLaid) eventName() string     { return "smoke-laid" }
func (SmokeCleared) eventName() string  { return "smoke-cleared" }
func (Proceeded) eventName() string     { return "proceeded" }
func (TurnEnded) eventName() string     { return "turn-ended" }

// The count tells whether the Lieutenant still stands.
func (ArmyAffected) tells(s Setup) bool  { return !s.OpenLists }
func (OrdersCounted) tells(s Setup) bool { return !s.OpenLists }
