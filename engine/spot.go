package engine

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine/army"
	"firelane/los"
	"firelane/scene"
)

// The hooks of putting something down.
type (
	// ChecksSpot says why a thing may not go where it is, though there is room for it.
	ChecksSpot func(s *Situation, placing Placing) *Refusal
	// Stows lists the troopers that one has with it off the table, and may put down as it would a device.
	Stows func(s *Situation, trooper TrooperID) []TrooperID
)

func (ChecksSpot) hook() {}
func (Stows) hook()      {}

// Why there is no room for a thing. Figure is what is in the way.
const (
	NoFooting   Cause = "no-footing"
	SpotTaken   Cause = "spot-taken"
	SpotTouches Cause = "spot-touches"
)

// Placing is something that a trooper is putting on the table: the device of a Weapon, or else a Stowed trooper.
type Placing struct {
	Rule   RuleID
	By     TrooperID
	Weapon army.WeaponID
	Stowed TrooperID
	// Thing is the room that it takes, and where.
	Thing scene.Figure
	// From is the trooper's figure and Route its route, kept since the trooper may fall before the thing is down.
	From  scene.Figure
	Route scene.Route
}

// At is the same placing at another spot.
func (p Placing) At(spot mgl64.Vec3) Placing {
	p.Thing.At = spot
	return p
}

// Placer is the trooper's figure where its route comes nearest to the thing.
func (p Placing) Placer() scene.Figure { return p.From.Posed(p.Route.At(p.Route.Nearest(p.Thing.At))) }

// ChooseSpot takes TakeSpot. Giving the thing up is always a legal answer.
type ChooseSpot struct {
	Placing
	// Taken is set when the spot that was declared is no longer free.
	Taken bool
}

// TakeSpot says where a thing goes, or with nil that it goes nowhere.
type TakeSpot struct {
	At *mgl64.Vec3 `json:"at,omitzero"`
}

var spotAnswers = []Answer{TakeSpot{}}

func (ChooseSpot) question()        {}
func (TakeSpot) answerName() string { return "spot" }

// Locate has a player say where a thing goes, and reports whether it goes anywhere.
func (p *Play) Locate(audience Audience, question ChooseSpot) (Placing, bool) {
	prompt := Prompt{Player: p.Trooper(question.By).Controller, Audience: audience, Question: question}
	answer := ask(p, prompt, func(a TakeSpot) *Refusal {
		if a.At == nil {
			return nil
		}
		return p.CheckSpot(question.At(*a.At))
	})
	if answer.At == nil {
		return question.Placing, false
	}
	return question.At(*answer.At), true
}

// CheckSpot says why a thing may not go where it is.
func (s *Situation) CheckSpot(placing Placing) *Refusal {
	if refusal := s.CheckRoom(placing); refusal != nil {
		return refusal
	}
	for check := range HooksOf[ChecksSpot](s) {
		if refusal := check(s, placing); refusal != nil {
			return refusal
		}
	}
	return nil
}

// CheckRoom holds a thing to the rules of deployment: wholly supported, on nobody, and touching no enemy, neutral or objective.
func (s *Situation) CheckRoom(placing Placing) *Refusal {
	thing, ground := placing.Thing, s.Ground(Figure{placing.Thing, placing.By})
	if !s.Supports(thing) {
		return &Refusal{Cause: NoFooting, Trooper: placing.By}
	}
	if obstruction := ground.Fits(thing.At); obstruction != nil {
		return &Refusal{Cause: SpotTaken, Trooper: placing.By, Figure: obstruction.Figure}
	}
	if other, touches := find(slices.Concat(ground.Enemies, s.Fixtures()), func(f scene.Figure) bool { return los.Distance(thing, f) <= scene.Contact }); touches {
		return &Refusal{Cause: SpotTouches, Trooper: placing.By, Figure: other.ID}
	}
	return nil
}

// Supports reports whether the scenery would let a thing stand where it is.
func (s *Situation) Supports(thing scene.Figure) bool {
	ground := s.BareGround(thing)
	return thing.At.Len() <= farthest && ground.Fits(thing.At) == nil && !ground.OnLadder(thing.At) && !s.OnBarrier(thing)
}

// Overhang is how far a thing sticks out of where a trooper may deploy.
func (s *Situation) Overhang(trooper TrooperID, thing scene.Figure) float64 {
	return overhang(s.ZoneFor(trooper), thing.Bounds())
}
