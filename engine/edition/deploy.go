package edition

import (
	"cmp"
	"math"
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/scene"
)

func leads(s *engine.Situation, id engine.TrooperID) bool {
	_, leads := s.Profile(id).Rule(rules.LieutenantID)
	return leads
}

// deployAutomatically places both armies, less those who would rather arrive later, for a game that skips its opening.
func deployAutomatically(p *engine.Play) *engine.Refusal {
	ways := exits{}
	for _, player := range engine.Players {
		var troopers []engine.TrooperID
		for _, trooper := range p.Troopers {
			switch principal := p.Principal(trooper.ID); {
			case trooper.Owner != player, rules.KindOf(&p.Situation, trooper.ID) == rules.Ancillary:
			case rules.Airborne(&p.Situation, principal) && !leads(&p.Situation, principal):
				p.Withhold(trooper.ID)
			default:
				troopers = append(troopers, trooper.ID)
			}
		}
		placements, refusal := ways.suggest(&p.Situation, troopers)
		if refusal != nil {
			return refusal
		}
		for _, placement := range placements {
			p.Place(p.Standing(placement))
		}
		p.Emit(engine.Deployed{Player: player, Troopers: p.Conceal(troopers, func(engine.TrooperID) {})})
	}
	return nil
}

// SuggestDeployment finds places for some of one player's troopers: long guns
// where they have cover and a view, and the rest out of sight. It reads only
// what the opponent will see of them, so it says nothing of who leads.
func SuggestDeployment(s *engine.Situation, troopers []engine.TrooperID) ([]engine.Placement, *engine.Refusal) {
	return exits{}.suggest(s, troopers)
}

// LikelyReserves picks the n troopers who gain most from deploying last: the
// ones with the most firepower. Like SuggestDeployment, it reads no secret.
func LikelyReserves(s *engine.Situation, troopers []engine.TrooperID, n int) []engine.TrooperID {
	firepower := func(id engine.TrooperID) (most int) {
		for _, weapon := range s.Weapons(id) {
			most = max(most, weapon.Burst*s.Profile(id).BS)
		}
		return most
	}
	ranked := slices.SortedStableFunc(slices.Values(troopers), func(a, b engine.TrooperID) int { return firepower(b) - firepower(a) })
	return ranked[:min(n, len(ranked))]
}

func (ways exits) suggest(s *engine.Situation, troopers []engine.TrooperID) (placements []engine.Placement, _ *engine.Refusal) {
	if len(troopers) == 0 {
		return nil, nil
	}
	troopers = withPeripherals(s, troopers)
	s = s.Lifting(troopers...)
	d, surveys := deployer{Situation: s, exits: ways, parties: parties(s, troopers)}, map[engine.Berth]*survey{}
	// The largest have the fewest places, so they choose first.
	order := slices.SortedStableFunc(slices.Values(troopers), func(a, b engine.TrooperID) int {
		one, other := s.Profile(a).Silhouette, s.Profile(b).Silhouette
		return cmp.Or(cmp.Compare(other.Radius(), one.Radius()), cmp.Compare(other.Height(), one.Height()))
	})
	for _, id := range order {
		berth := engine.Berth{Zone: rules.SureZone(s, id)}
		if s.Landing != nil {
			berth = s.BerthFor(id)
		}
		if surveys[berth] == nil {
			surveys[berth] = newSurvey(s, s.Trooper(id).Owner, berth)
		}
		d.survey = surveys[berth]
		figure, found := d.place(id, lane(slices.Index(troopers, id), len(troopers)))
		if !found {
			return nil, &engine.Refusal{Cause: engine.NoRoomToDeploy, Trooper: id}
		}
		s.Figures = append(s.Figures, figure)
	}
	for _, id := range troopers {
		figure, _ := s.FigureOf(id)
		placements = append(placements, engine.Placement{Trooper: id, Pose: figure.Pose})
	}
	return placements, nil
}

// lane is a trooper's share of the way across the table: the first in the
// middle, the rest to its left and right in turn.
func lane(i, of int) float64 {
	offset := (i + 1) / 2
	if i%2 == 1 {
		offset = -offset
	}
	return (float64(of/2+offset) + 0.5) / float64(of)
}

// deployer places one player's troopers, one after another.
type deployer struct {
	*engine.Situation
	survey  *survey
	exits   exits
	parties [][]engine.TrooperID
}

// What a good spot is worth, as the detour that a player would make for it.
const (
	coverWorth  = 8 * scene.Inch
	hidingWorth = 24 * scene.Inch
	viewWorth   = 20 * scene.Inch
	roofWorth   = 6 * scene.Inch
	// elbowRoom keeps two troopers from under one template.
	elbowRoom = 3 * scene.Inch
)

// place prefers any spot that the trooper can walk out of to one that it cannot.
func (d deployer) place(id engine.TrooperID, lane float64) (engine.Figure, bool) {
	figure := d.Standing(engine.Placement{Trooper: id, Pose: scene.Pose{Facing: d.survey.forward}})
	watches, ideal, allies := d.overwatches(id), d.survey.front(lane), d.FiguresOf(d.Side(figure))
	anchor, huddles := d.anchor(id)
	if huddles {
		ideal = anchor.At
	}
	type rated struct {
		post
		cost float64
	}
	var posts []rated
	for _, p := range d.survey.posts(figure.Silhouette) {
		cost := p.at.Sub(ideal).Vec2().Len() - p.worth(watches, figure.Silhouette)
		if huddles {
			cost += 20 * max(0, p.at.Sub(anchor.At).Len()-huddle)
		}
		for _, ally := range allies {
			cost += 8 * max(0, elbowRoom+figure.Radius()+ally.Radius()-p.at.Sub(ally.At).Len())
		}
		if !math.IsInf(cost, 1) {
			posts = append(posts, rated{p, cost})
		}
	}
	slices.SortStableFunc(posts, func(a, b rated) int { return cmp.Compare(a.cost, b.cost) })
	for _, mayBeShutIn := range []bool{false, true} {
		for _, p := range posts {
			figure.At = p.at
			if (mayBeShutIn || p.raised() || d.exits.from(d.Table, figure.Figure)) && d.CheckDeployment(figure) == nil {
				return figure, true
			}
		}
	}
	return figure, false
}

// overwatches reports whether a trooper has a gun that is at its best across the table, and does not run out.
func (d deployer) overwatches(id engine.TrooperID) bool {
	return slices.ContainsFunc(d.Weapons(id), func(w army.Weapon) bool {
		band, reaches := w.BandAt(28 * scene.Inch)
		return reaches && band.MOD > 0 && !w.Has(rules.DisposableID)
	})
}

// worth rates a post for one who keeps watch, or for one who hides. Only a watcher on a small base goes up on a roof.
func (p post) worth(watches bool, silhouette scene.Silhouette) (worth float64) {
	if p.covered {
		worth = coverWorth
	}
	switch {
	case p.raised() && (!watches || silhouette > scene.S2):
		return math.Inf(-1)
	case !watches:
		return worth + hidingWorth*(1-p.exposure)
	case p.exposure == 0:
		return 0
	case p.raised() && p.covered:
		worth += roofWorth
	case p.raised():
		worth = coverWorth / 2 // the roof's edge covers it from below
	}
	// Seeing half of the table is enough: more only draws more fire.
	return 2*worth + viewWorth*min(p.exposure, 0.5)
}
