package engine

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine/mission"
	"firelane/scene"
)

// ObjectiveID names something that a mission puts on the table.
type ObjectiveID = mission.Name

// Mission is a mission on its table, with the edition's way of playing it.
type Mission struct {
	*mission.Layout
	// Rules are in force besides the edition's.
	Rules []Rule
	// Decided reports, as a turn ends, whether the game does so before its last round.
	Decided func(s *Situation) bool
	// Count is how many a player has of what a line goes by.
	Count func(s *Situation, line mission.Line, player Player) int
}

// Tally is how the mission stands. Copies of the state share its slices, so they are replaced, never written to.
type Tally struct {
	Claims []Claim `json:"claims,omitempty"`
	Loads  []Load  `json:"loads,omitempty"`
	Scores []Score `json:"scores,omitempty"`
}

// Claim is a player's hold on an objective or an area.
type Claim struct {
	Of     ObjectiveID `json:"of"`
	Player Player      `json:"player"`
}

// Load is an objective that has been picked up. With no Carrier, it lies where it was dropped.
type Load struct {
	Of      ObjectiveID `json:"of"`
	Carrier TrooperID   `json:"carrier,omitzero"`
	At      mgl64.Vec3  `json:"at,omitzero"`
}

// Claimed is a player taking an objective or an area.
type Claimed struct {
	Claim
}

// Unclaimed is an area that nobody holds.
type Unclaimed struct {
	Of ObjectiveID `json:"of"`
}

// Carried is an objective being picked up or, with no Carrier, dropped.
type Carried struct {
	Load
}

// Displaced is an objective that found no room at its spot.
type Displaced struct {
	Objective ObjectiveID `json:"objective"`
	Shift     mgl64.Vec3  `json:"shift"`
}

var missionEvents = []Event{Claimed{}, Unclaimed{}, Carried{}, Displaced{}, Scored{}, GameEnded{}}

func (Claimed) eventName() string   { return "claimed" }
func (Unclaimed) eventName() string { return "unclaimed" }
func (Carried) eventName() string   { return "carried" }
func (Displaced) eventName() string { return "displaced" }

// Objective is one of the mission's fixtures, where it now is.
type Objective struct {
	mission.Fixture
	Carrier TrooperID
}

// ObjectivesOf lists a mission's fixtures as they now are.
func (s State) ObjectivesOf(layout *mission.Layout) (all []Objective) {
	for _, fixture := range layout.Fixtures {
		o := Objective{Fixture: fixture}
		if load, moved := find(s.Tally.Loads, func(l Load) bool { return l.Of == fixture.Name }); moved {
			o.At = load.At
			if carrier, onTable := s.FigureOf(load.Carrier); onTable {
				o.Carrier, o.At = load.Carrier, carrier.At
			}
		}
		all = append(all, o)
	}
	return all
}

// Objectives lists the game's objectives.
func (s *Situation) Objectives() []Objective { return s.ObjectivesOf(s.Mission.Layout) }

// Objective finds one of them.
func (s *Situation) Objective(id ObjectiveID) (Objective, bool) {
	return find(s.Objectives(), func(o Objective) bool { return o.Name == id })
}

// Fixtures lists the objectives that nobody carries. A base may cross them, but not stop on one.
func (s *Situation) Fixtures() (figures []scene.Figure) {
	for _, o := range s.Objectives() {
		if o.Carrier == "" {
			figures = append(figures, o.Figure)
		}
	}
	return figures
}

// Neutrals lists the figures that are on neither side.
func (s *Situation) Neutrals() []scene.Figure {
	return slices.DeleteFunc(s.Fixtures(), func(f scene.Figure) bool { return f.Marker })
}

// Holder is the player who has claimed an objective or an area.
func (t Tally) Holder(id ObjectiveID) (Player, bool) {
	claim, held := find(t.Claims, func(c Claim) bool { return c.Of == id })
	return claim.Player, held
}

// Claim gives an objective or an area to a player.
func (p *Play) Claim(claim Claim) {
	p.Tally.Claims = put(slices.Clone(p.Tally.Claims), claim, func(c Claim) bool { return c.Of == claim.Of })
	p.Emit(Claimed{claim})
}

// Unclaim leaves an area to nobody.
func (p *Play) Unclaim(id ObjectiveID) {
	p.Tally.Claims = without(slices.Clone(p.Tally.Claims), func(c Claim) bool { return c.Of == id })
	p.Emit(Unclaimed{id})
}

// Carry hands an objective to a trooper, or puts it down.
func (p *Play) Carry(load Load) {
	p.Tally.Loads = put(slices.Clone(p.Tally.Loads), load, func(l Load) bool { return l.Of == load.Of })
	p.Emit(Carried{load})
}

// dropLoads leaves what a trooper carries where it stands.
func (p *Play) dropLoads(id TrooperID) {
	for _, o := range p.Objectives() {
		if o.Carrier == id {
			p.Carry(Load{Of: o.Name, At: o.At})
		}
	}
}
