package rules

import (
	"slices"

	"firelane/engine"
	"firelane/los"
	"firelane/scene"
)

// HackingAreaID names the rule of a Hacker's reach.
const HackingAreaID engine.RuleID = "hacking-area"

// Why a Comms Attack or a program does not reach Figure.
const (
	OutsideHackingArea engine.Cause = "outside-hacking-area"
	OutsideZoC         engine.Cause = "outside-zoc"
)

// HackingArea lets a Hacker answer an enemy whom it can neither see nor sense. An edition lists it before the rules that deny AROs.
var HackingArea = engine.Rule{
	ID: HackingAreaID, Name: "Hacking Area", Section: "Hacking",
	Summary: "A Hacker may react to anyone who acts in the ZoC of an allied Repeater and, from the ZoC of an enemy one, to any Hacker.",
	Hooks: []engine.Hook{
		engine.ModifyGrounds(func(s *engine.Situation, grounds *engine.Grounds) {
			if !IsHacker(s, grounds.Trooper) {
				return
			}
			own, _ := s.FigureOf(grounds.Trooper)
			active, _ := s.Figure(grounds.Against)
			for _, repeater := range Repeaters(s, s.Side(own)) {
				grounds.HackingArea = append(grounds.HackingArea, zocAlong(s, active, repeater.Figure)...)
			}
			// A Marker may yet turn out to be a Hacker.
			if _, tapped := enemyRepeater(s, own); tapped && (active.Marker || IsHacker(s, active.Trooper)) {
				grounds.HackingArea = []scene.Stretch{{To: s.Route(active).Length()}}
			}
		}),
	},
}

// Relays reports whether a trooper is a working Repeater. One that a disguise hides is not, since using it would tell.
func Relays(s *engine.Situation, id engine.TrooperID) bool {
	figure, onTable := s.FigureOf(id)
	return onTable && !figure.Marker && !s.Trooper(id).Guise.Masked && s.Uses(id, RepeaterID) && !s.Turned(id)
}

// Repeaters lists a side's working Repeaters.
func Repeaters(s *engine.Situation, side engine.Player) []engine.Figure {
	return slices.DeleteFunc(s.FiguresOf(side), func(f engine.Figure) bool { return !Relays(s, f.Trooper) })
}

// Transmitters lists the figures whose Zones of Control make up a Hacker's Hacking Area, its own first.
func Transmitters(s *engine.Situation, hacker engine.Figure) []engine.Figure {
	return append([]engine.Figure{hacker}, slices.DeleteFunc(Repeaters(s, s.Side(hacker)), is(hacker.ID))...)
}

// enemyRepeater finds an enemy Repeater that has a posed Hacker in its ZoC at some point of this Order.
func enemyRepeater(s *engine.Situation, hacker engine.Figure) (engine.Figure, bool) {
	for _, repeater := range Repeaters(s, s.Side(hacker).Opponent()) {
		if at, near := passing(s, repeater, hacker.Figure); near {
			repeater.Figure = at
			return repeater, true
		}
	}
	return engine.Figure{}, false
}

func zocAlong(s *engine.Situation, mover engine.Figure, other scene.Figure) []scene.Stretch {
	return los.ZoCAlong(mover.Figure, s.Route(mover), other)
}

// passing is a figure at a point of its route that is in another's ZoC, or else as it now stands.
func passing(s *engine.Situation, mover engine.Figure, other scene.Figure) (at scene.Figure, near bool) {
	if near = los.InZoC(mover.Figure, other); near || s.Route(mover).Length() == 0 {
		return mover.Figure, near
	}
	if stretches := zocAlong(s, mover, other); len(stretches) > 0 {
		return s.FigureAt(mover, stretches[0].Middle()), true
	}
	return mover.Figure, false
}

// link is how a signal gets to its target.
type link struct {
	// relay is the Repeater that carries it, if one does.
	relay engine.Figure
	at    scene.Figure
	// tapped is set when the Repeater is the enemy's.
	tapped bool
}

// sender is a trooper transmitting from one point of its route.
type sender struct {
	*engine.Situation
	from engine.Figure
	// relayed is set for a program, which Repeaters carry.
	relayed bool
}

// reach finds the best link to a target: direct, then by an allied Repeater, then by an enemy's.
func (g sender) reach(target engine.Figure) (link, bool) {
	if at, near := passing(g.Situation, target, g.from.Figure); near || !g.relayed {
		return link{at: at}, near
	}
	for _, relay := range Transmitters(g.Situation, g.from)[1:] {
		if at, near := passing(g.Situation, target, relay.Figure); near {
			return link{relay: relay, at: at}, true
		}
		if at, near := passing(g.Situation, relay, target.Figure); near {
			relay.Figure = at
			return link{relay: relay, at: target.Figure}, true
		}
	}
	if relay, near := enemyRepeater(g.Situation, g.from); near && IsHacker(g.Situation, target.Trooper) {
		return link{relay: relay, at: target.Figure, tapped: true}, true
	}
	return link{at: target.Figure}, false
}

// bestSender is at the one point of a trooper's route at which most of its dice get through, and with the fewest Firewalls.
func bestSender(s *engine.Situation, trooper engine.TrooperID, relayed bool, shots ...engine.Shot) sender {
	own, _ := s.FigureOf(trooper)
	options, others := []sender{{s, own, relayed}}, Repeaters(s, s.Side(own).Opponent())
	if s.Route(own).Length() == 0 {
		return options[0]
	}
	for _, shot := range shots {
		target, _ := s.Figure(shot.Target)
		others = append(others, target)
	}
	for _, other := range others {
		for _, stretch := range zocAlong(s, own, other.Figure) {
			for _, at := range []float64{stretch.Middle(), stretch.From, stretch.To} {
				options = append(options, sender{s, engine.Figure{Figure: s.FigureAt(own, at), Trooper: trooper}, relayed})
			}
		}
	}
	chosen, _ := best(options, func(g sender) (m merit) {
		for _, shot := range shots {
			target, _ := s.Figure(shot.Target)
			if link, reaches := g.reach(target); reaches {
				if m.value += max(1, shot.Dice); !link.tapped {
					m.exposed++
				}
			}
		}
		return m
	})
	return chosen
}

// mayMeasureArea reports whether players may know whom a trooper's signal reaches. The ARO Check measures that for a reactive one.
func mayMeasureArea(s *engine.Situation, trooper engine.TrooperID) bool {
	return s.MayMeasureRange() || !s.Order.Activates(trooper)
}

// spoilsSneaking reports whether a Hackable Model starts or ends its route in a watcher's Hacking Area.
func spoilsSneaking(s *engine.Situation, mover engine.Figure, grounds engine.Grounds) bool {
	return !mover.Marker && Hackable(s, mover.Trooper) && Notices(los.Passage{ZoC: grounds.HackingArea}, s.Route(mover))
}

// commsSources lists the figures whose Zones of Control a Comms Attack's target would have to leave.
// Its own Repeater reaches it anywhere, so then it is among them itself.
func commsSources(s *engine.Situation, a engine.Attempt) []engine.Figure {
	attacker, _ := s.FigureOf(a.Trooper)
	target, _ := s.FigureOf(a.Attack.Target)
	switch {
	case !weaponOf(s, a).Has(ProgramID):
		return []engine.Figure{attacker}
	case a.Attack.Relay != "" && s.Trooper(a.Attack.Relay).Controller != s.Side(attacker):
		return []engine.Figure{target}
	}
	return Transmitters(s, attacker)
}
