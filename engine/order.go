package engine

import (
	"slices"

	"firelane/engine/army"
	"firelane/los"
	"firelane/scene"
)

// Step is a step of the Order Expenditure Sequence.
type Step uint8

// The steps, in order.
const (
	Activation Step = iota
	FirstSkill
	FirstReactions
	SecondSkill
	SecondReactions
	Resolution
	Effects
	Conclusion
)

// Order is an Order being spent.
type Order struct {
	Token OrderToken
	// Troopers are all who are activated, those that the player named first.
	Troopers []TrooperID
	// Finished are those of them who have declared a Long Skill.
	Finished []TrooperID
	// Spearhead is set in a Coordinated Order.
	Spearhead TrooperID
	Step      Step
	// Declarations holds the skills and AROs so far, in the order declared.
	Declarations []Declaration
	// opened is how many of those were made before the latest step for skills.
	opened int
	// drafts is how many of the last declarations are only being tried out.
	drafts int
	// Trails holds the whole route of each figure that has declared a move.
	Trails []Trail
	// Asked holds the troopers that have had their one chance to react.
	Asked []TrooperID
	// Delayed holds the AROs that wait to see whether their target loses its disguise.
	Delayed   []Declaration
	Exposures []Exposure
	// Placings are what will be put on the table as the Order ends.
	Placings []Placing
	// Attempts is what Resolution came to, and Saves what Effects did.
	Attempts []Attempt
	Saves    []Save

	transformations []transformation
}

// Trail is the route that a figure takes during an Order, both moves joined.
type Trail struct {
	Figure scene.FigureID
	Route  scene.Route
}

// Declaration is a skill or an ARO with all of its details.
type Declaration struct {
	Trooper TrooperID `json:"trooper"`
	Skill   RuleID    `json:"skill"`
	// Against is the activated figure that an ARO answers.
	Against scene.FigureID `json:"against,omitzero"`
	Weapon  army.WeaponID  `json:"weapon,omitzero"`
	// From is the distance along the trooper's own route at which it acts.
	From  float64 `json:"from,omitzero"`
	Shots []Shot  `json:"shots,omitempty"`
	// Allies are the other troopers that the skill is for.
	Allies    []TrooperID `json:"allies,omitempty"`
	Objective ObjectiveID `json:"objective,omitzero"`
	// Purpose tells apart the uses of a skill that has several.
	Purpose OptionID `json:"purpose,omitzero"`
}

// Reaction reports whether the declaration is an ARO.
func (d Declaration) Reaction() bool { return d.Against != "" }

// Shot is the part of a Burst that goes to one target.
type Shot struct {
	// Target is the Main Target of a template, and is empty for a weapon that needs none.
	Target scene.FigureID `json:"target,omitzero"`
	Dice   int            `json:"dice"`
	// Special is set on the share that takes the Special Dice. With none set, the first does.
	Special bool `json:"special,omitzero"`
	// At is the distance along the target's route at which it is shot. Nil leaves
	// the choice to Resolution, when the whole route is known.
	At *float64 `json:"at,omitzero"`
	// Template is set when the player places it, rather than its landing on the target.
	Template *los.Template `json:"template,omitzero"`
}

// ActiveFirst is the players in the order in which they act when both have something to do.
func (s *Situation) ActiveFirst() [2]Player {
	return [2]Player{s.Turn.Active, s.Turn.Active.Opponent()}
}

// Activates reports whether the trooper is one of those that the Order activates.
func (o *Order) Activates(id TrooperID) bool { return slices.Contains(o.Troopers, id) }

// Declared counts the times that a trooper has declared a skill in this Order.
func (o *Order) Declared(id TrooperID, skill RuleID) (times int) {
	for _, d := range o.Declarations {
		if d.Trooper == id && d.Skill == skill {
			times++
		}
	}
	return times
}

func (o *Order) trail(id scene.FigureID) (Trail, bool) {
	if o == nil {
		return Trail{}, false
	}
	return find(o.Trails, func(t Trail) bool { return t.Figure == id })
}

// extend adds a move to a figure's trail.
func (o *Order) extend(id scene.FigureID, move scene.Route) {
	if before, moved := o.trail(id); moved {
		move = before.Route.Then(move.Legs...)
	}
	o.Trails = put(slices.Clone(o.Trails), Trail{id, move}, func(t Trail) bool { return t.Figure == id })
}
