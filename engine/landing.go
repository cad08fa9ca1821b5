package engine

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/los"
	"firelane/scene"
	"firelane/scene/walk"
)

// Why a spot is refused to what arrives by a rule, which is the refusal's Rule.
const (
	OffTheEdge Cause = "off-the-edge"
	UnderARoof Cause = "under-a-roof"
	// TouchesSomething is a token in contact with anything else.
	TouchesSomething Cause = "touches-something"
)

// Berth is where a rule lets something be put on the table.
type Berth struct {
	Rule RuleID
	Zone scene.Box
	// AtEdge demands contact with the table's edge, and FromAbove open sky.
	AtEdge, FromAbove bool
}

// Landing is troopers being placed other than in a step of deployment. ChooseDeployment asks for it.
type Landing struct {
	Berth
	Troopers []TrooperID
}

// Whole is the whole table, as a zone.
func (s *Situation) Whole() scene.Box { return scene.Box{Max: s.Table.Size.Vec3(0)} }

// Nearest is the spot in a berth that is closest to a wish, for a base of some radius.
func (s *Situation) Nearest(berth Berth, radius float64, wish mgl64.Vec3) mgl64.Vec3 {
	inner := berth.Zone.Grown(-radius)
	for axis := range 2 {
		wish[axis] = mgl64.Clamp(wish[axis], inner.Min[axis], inner.Max[axis])
	}
	var spots []mgl64.Vec3
	for axis := range 2 {
		for _, edge := range []float64{radius, s.Table.Size[axis] - radius} {
			if spot := wish; berth.AtEdge && edge >= inner.Min[axis]-scene.Grain && edge <= inner.Max[axis]+scene.Grain {
				spot[axis] = edge
				spots = append(spots, spot)
			}
		}
	}
	if len(spots) == 0 {
		return wish
	}
	return slices.MinFunc(spots, func(a, b mgl64.Vec3) int { return cmp.Compare(a.Sub(wish).Len(), b.Sub(wish).Len()) })
}

func (s *Situation) checkBerth(berth Berth, figure scene.Figure) *Refusal {
	switch {
	case !(overhang(berth.Zone, figure.Bounds()) <= scene.Grain):
		return &Refusal{Cause: OutsideZone, Rule: berth.Rule}
	case berth.AtEdge && overhang(s.Whole(), figure.Bounds()) < -scene.Contact:
		return &Refusal{Cause: OffTheEdge, Rule: berth.Rule}
	case berth.FromAbove && s.indoors(figure):
		return &Refusal{Cause: UnderARoof, Rule: berth.Rule}
	}
	return nil
}

// indoors reports whether a figure has scenery overhead or, as in a roofless room, one piece nearly all round its head.
func (s *Situation) indoors(figure scene.Figure) bool {
	const bearings, enclosing = 16, 13
	head := figure.At.Add(mgl64.Vec3{0, 0, scene.S2.Height() - scene.Contact})
	if _, roofed := s.Table.Cast(head, mgl64.Vec3{0, 0, 1}, math.MaxFloat32); roofed {
		return true
	}
	walls := map[scene.PieceID]int{}
	for i := range bearings {
		if hit, met := s.Table.Cast(head, scene.Degrees(360*float64(i)/bearings).Vector().Vec3(0), math.MaxFloat32); met {
			if walls[hit.Piece]++; walls[hit.Piece] == enclosing {
				return true
			}
		}
	}
	return false
}

// BerthFor is where a trooper may be placed now.
func (s *Situation) BerthFor(id TrooperID) Berth {
	if s.Landing != nil {
		return s.Landing.Berth
	}
	return Berth{Zone: s.ZoneFor(id)}
}

// Land has the active player place troopers afresh, in private if the opponent has yet to see them.
func (p *Play) Land(landing Landing) {
	for _, id := range landing.Troopers {
		p.Remove(id)
	}
	p.Landing = &landing
	for p.arrange() {
	}
	p.Landing = nil
}

// Arrive has troopers Land, and deploys them.
func (p *Play) Arrive(landing Landing) {
	p.Land(landing)
	p.Landing = &Landing{Berth: landing.Berth}
	p.show(p.Turn.Active, landing.Troopers)
	p.Landing = nil
}

// Withhold keeps a trooper that is not on the table from the opponent's knowledge.
func (p *Play) Withhold(id TrooperID) { p.Opening.Unseen = append(slices.Clip(p.Opening.Unseen), id) }

// Spend plays an Order that a rule begins. If the activation is not legal, the answer that led to it is refused.
func (p *Play) Spend(a Activate) {
	if refusal := p.CheckActivation(a); refusal != nil {
		panic(&halt{refusal: refusal})
	}
	p.activate(a)
	p.finishOrder()
}

// Drop is a token of a player's that lies on the table and hinders nobody. Item is what it holds, once that is known.
type Drop struct {
	Owner Player     `json:"owner"`
	At    mgl64.Vec3 `json:"at"`
	Item  RuleID     `json:"item,omitzero"`
}

// Figure is the room that the token takes up.
func (d Drop) Figure() scene.Figure {
	return scene.Figure{ID: "drop", Silhouette: scene.S4, Pose: scene.Pose{At: d.At}, Marker: true}
}

// Dropped is a token having come to rest.
type Dropped struct {
	Drop
}

func (Dropped) eventName() string { return "dropped" }

// ChooseDrop takes DropAt. It asks where a Drop is to lie.
type ChooseDrop struct {
	Berth
}

func (ChooseDrop) question() {}

// DropAt names a spot.
type DropAt struct {
	At mgl64.Vec3 `json:"at"`
}

func (DropAt) answerName() string { return "drop-at" }

var staffAnswers = []Answer{Command{}, DropAt{}}

// AimDrop has the active player say where a Drop is to lie.
func (p *Play) AimDrop(berth Berth) mgl64.Vec3 {
	question := ChooseDrop{berth}
	return scene.Round(ask(p, Prompt{Player: p.Turn.Active, Question: question}, func(a DropAt) *Refusal { return p.CheckDrop(question, a) }).At)
}

// CheckDrop says why a Drop may not lie somewhere.
func (s *Situation) CheckDrop(question ChooseDrop, a DropAt) *Refusal {
	token := Drop{At: scene.Round(a.At)}.Figure()
	if !(token.At.Len() <= farthest) {
		return &Refusal{Cause: OutsideZone, Rule: question.Rule}
	}
	if refusal := s.checkBerth(question.Berth, token); refusal != nil {
		return refusal
	}
	others := s.Fixtures()
	for _, f := range s.Figures {
		others = append(others, f.Figure)
	}
	for _, drop := range s.Staff.Drops {
		others = append(others, drop.Figure())
	}
	if slices.ContainsFunc(others, func(f scene.Figure) bool { return los.Distance(token, f) <= scene.Contact }) {
		return &Refusal{Cause: TouchesSomething, Rule: question.Rule}
	}
	if obstruction := (walk.Ground{Table: s.Table, Walker: token}).Fits(token.At); obstruction != nil {
		return &Refusal{Cause: NoRoomForBase, Obstruction: obstruction}
	}
	for _, zone := range s.Mission.Excluded {
		if zone.Share(token) > 0 {
			return &Refusal{Cause: OutsideZone, Rule: question.Rule}
		}
	}
	return nil
}
