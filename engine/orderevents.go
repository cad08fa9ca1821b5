package engine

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

// Wasted is a declared skill, or a part of one, failing its requirements.
type Wasted struct {
	Trooper TrooperID `json:"trooper"`
	Skill   RuleID    `json:"skill"`
	Reason  Refusal   `json:"reason"`
	// Idle is set when nothing of the skill is left.
	Idle bool `json:"idle,omitzero"`
}

// Strayed is a trooper's failed shots hitting one of its own side.
type Strayed struct {
	Trooper TrooperID `json:"trooper"`
	Victim  TrooperID `json:"victim"`
	Hits    int       `json:"hits"`
}

// Compelled is one rule forcing on a trooper the move that another describes.
type Compelled struct {
	Trooper TrooperID `json:"trooper"`
	By      RuleID    `json:"by"`
	To      RuleID    `json:"to"`
}

var orderEvents = []Event{Compelled{}, Declared{}, Declined{}, Aimed{}, Wasted{}, Strayed{}, Turned{}}

func (Declared) eventName() string  { return "declared" }
func (Declined) eventName() string  { return "declined" }
func (Aimed) eventName() string     { return "aimed" }
func (Strayed) eventName() string   { return "strayed" }
func (Compelled) eventName() string { return "compelled" }
func (Wasted) eventName() string    { return "wasted" }

// By the rulebook's measuring, each declaration is followed by a measurement.
func (Declared) tells(s Setup) bool { return !s.Coach }
func (Declined) tells(s Setup) bool { return !s.Coach }
func (Aimed) tells(s Setup) bool    { return !s.Coach }

// Which move is compelled depends on what lies within reach.
func (Compelled) tells(s Setup) bool { return !s.Coach }
