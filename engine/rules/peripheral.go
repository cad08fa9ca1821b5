package rules

import (
	"slices"

	"firelane/engine"
)

// The names of the rules of Peripherals.
const (
	PeripheralID   engine.RuleID = "peripheral"
	DisconnectedID engine.RuleID = "disconnected"
	SpearheadID    engine.RuleID = "spearhead"
)

// PeripheralKind is the word in brackets after the Peripheral skill.
type PeripheralKind string

// The kinds of Peripheral.
const (
	Servant      PeripheralKind = "Servant"
	Synchronized PeripheralKind = "Synchronized"
	Control      PeripheralKind = "Control"
	Ancillary    PeripheralKind = "Ancillary"
	Plugged      PeripheralKind = "Cyberplug"
)

// Why the AROs of a Controller and its Peripherals are refused.
const (
	NotTheSameARO engine.Cause = "not-the-same-aro"
	OneServant    engine.Cause = "one-servant"
)

// KindOf is the kind of Peripheral that a trooper is. It is empty for any other trooper.
func KindOf(s *engine.Situation, id engine.TrooperID) PeripheralKind {
	entry := s.Entry(id)
	if entry.Principal == "" {
		return ""
	}
	for _, kind := range []PeripheralKind{Servant, Synchronized, Control, Ancillary, Plugged} {
		if entry.Profiles[0].Brackets(PeripheralID).Says(string(kind)) {
			return kind
		}
	}
	return ""
}

// peripherals lists those of some kinds that share a trooper's Controller, or have it as theirs.
func peripherals(s *engine.Situation, id engine.TrooperID, kinds ...PeripheralKind) []engine.TrooperID {
	return keeping(s.Kin(id), func(kin engine.TrooperID) bool { return slices.Contains(kinds, KindOf(s, kin)) })
}

// Peripheral is a machine that acts on its Controller's Orders.
var Peripheral = engine.Rule{
	ID: PeripheralID, Name: "Peripheral", Section: "Special Skills", WhileNull: true,
	Summary: "Brings no Order: it acts on its Controller's, with the same skills and AROs, and is Disconnected while that one is down or Isolated.",
	Hooks: []engine.Hook{
		engine.ModifyToken(func(s *engine.Situation, id engine.TrooperID, token *engine.OrderToken) {
			if KindOf(s, id) != "" {
				token.Kind = ""
			}
		}),
		engine.OnTurnStart(func(p *engine.Play) {
			p.Turn.Orders = slices.DeleteFunc(p.Turn.Orders, func(o engine.OrderToken) bool {
				return o.Kind == engine.ImpetuousOrder && KindOf(&p.Situation, o.From) != ""
			})
		}),
		engine.OnMuster(musterPeripherals),
		engine.BarsTeam(linkedToPeripheral),
		engine.ChecksTogether(samePeripheralAROs),
		engine.LendsHands(func(s *engine.Situation, id engine.TrooperID) []engine.TrooperID {
			return keeping(peripherals(s, id, Servant, Plugged), func(hand engine.TrooperID) bool {
				return s.Principal(hand) == id && s.Order != nil && s.Order.Activates(hand)
			})
		}),
		engine.Stows(func(s *engine.Situation, id engine.TrooperID) []engine.TrooperID {
			return keeping(peripherals(s, id, Ancillary), func(stowed engine.TrooperID) bool {
				_, placed := s.FigureOf(stowed)
				return s.Principal(stowed) == id && !placed && !s.Null(stowed) && !s.Trooper(stowed).Marked(EvacuatedID)
			})
		}),
		engine.OnTurnStart(declareAncillaries),
		engine.OnMuster(declareAncillaries),
		// A Controller that is kept back takes its Peripherals with it.
		engine.ExcusesDeployment(func(s *engine.Situation, id engine.TrooperID) bool {
			_, placed := s.FigureOf(s.Principal(id))
			return KindOf(s, id) == Ancillary || KindOf(s, id) != "" && !placed && !s.Excused(s.Principal(id))
		}),
		engine.ModifyReserves(func(s *engine.Situation, player engine.Player, reserves *int) {
			if slices.ContainsFunc(s.Troopers, func(t engine.Trooper) bool { return t.Owner == player && parted(s, t.ID) }) {
				*reserves = 0
			}
		}),
		engine.ChecksDeployment(func(s *engine.Situation, figure engine.Figure) *engine.Refusal {
			return allowing(figure.Trooper, PeripheralID, KindOf(s, figure.Trooper) != Ancillary)
		}),
	},
}

// parted reports whether only one of a Peripheral and its Controller has a place, when they must deploy together.
func parted(s *engine.Situation, id engine.TrooperID) bool {
	_, placed := s.FigureOf(id)
	_, led := s.FigureOf(s.Principal(id))
	return KindOf(s, id) != "" && (led && !placed && !s.Excused(id) || placed && !led && !s.Excused(s.Principal(id)))
}

// withItsPeripherals lists a trooper and those of its Peripherals that work.
func withItsPeripherals(s *engine.Situation, id engine.TrooperID) []engine.TrooperID {
	return keeping(s.Kin(id), func(kin engine.TrooperID) bool {
		return kin == id || KindOf(s, kin) != "" && s.Principal(kin) == id && s.Fighting(kin)
	})
}

// Entourage lists the Peripherals that deploy with a Controller.
func Entourage(s *engine.Situation, id engine.TrooperID) []engine.TrooperID {
	return keeping(peripherals(s, id, Servant, Synchronized, Control, Plugged), func(other engine.TrooperID) bool { return s.Principal(other) == id })
}

// declareAncillaries makes known what Controllers carry, once they are known themselves.
func declareAncillaries(p *engine.Play) {
	for _, id := range p.Opening.Unseen {
		if controller := p.Principal(id); KindOf(&p.Situation, id) == Ancillary && p.Fighting(controller) && !p.Trooper(controller).Guise.Masked {
			p.Opening.Unseen = keeping(p.Opening.Unseen, func(other engine.TrooperID) bool { return other != id })
		}
	}
}

// linkedToPeripheral bars Peripherals and their Controllers from other groups. An Ancillary counts only while it is at work.
func linkedToPeripheral(s *engine.Situation, id engine.TrooperID) engine.RuleID {
	if KindOf(s, id) != "" || len(peripherals(s, id, Servant, Synchronized, Control, Plugged)) > 0 || slices.ContainsFunc(peripherals(s, id, Ancillary), s.Fighting) {
		return PeripheralID
	}
	return ""
}

// musterPeripherals activates a Controller and its Peripherals, whichever of them was named.
func musterPeripherals(p *engine.Play) {
	s, named := &p.Situation, p.Order.Troopers[0]
	if kind := KindOf(s, named); kind == Plugged {
		return
	} else if kind != "" {
		p.Order.Enlist(p.Principal(named))
	}
	p.Order.Enlist(keeping(peripherals(s, named, Synchronized, Control, Ancillary), p.Fighting)...)
	question := engine.ChooseOption{Rule: PeripheralID, Trooper: named, Options: trooperOptions(keeping(peripherals(s, named, Servant), p.Fighting))}
	if KindOf(s, named) != Servant && len(question.Options) > 0 {
		p.Order.Enlist(p.Choose(p.Turn.Active, question).Trooper)
	}
}

func trooperOptions(ids []engine.TrooperID) (options []engine.Option) {
	for _, id := range ids {
		options = append(options, engine.Option{Trooper: id})
	}
	return options
}

func samePeripheralAROs(s *engine.Situation, declarations []engine.Declaration) *engine.Refusal {
	for i, d := range declarations {
		if kind := KindOf(s, d.Trooper); !d.Reaction() || kind == Plugged {
			continue
		}
		for _, other := range reactionsBy(declarations[:i], s.Kin(d.Trooper)) {
			own, others := KindOf(s, d.Trooper), KindOf(s, other.Trooper)
			switch {
			case others == Plugged, own == "" && others == "":
			case own == Servant && others == Servant:
				return &engine.Refusal{Cause: OneServant, Trooper: d.Trooper}
			case d.Skill != other.Skill:
				return &engine.Refusal{Cause: NotTheSameARO, Trooper: d.Trooper, Rule: other.Skill}
			}
		}
	}
	return nil
}

// Spearhead is the member of a Control Unit on whom the others depend.
var Spearhead = engine.Rule{
	ID: SpearheadID, Name: "Spearhead", Section: "Special Skills",
	Summary: "The rest of its Control Unit keeps Coherency with it, and is Idle when it uses a skill that has a target.",
	Hooks: []engine.Hook{
		engine.OnMuster(func(p *engine.Play) {
			if named := p.Order.Troopers[0]; KindOf(&p.Situation, named) == Control {
				passToken(p, SpearheadID, named)
			}
		}),
		engine.BarsSkill(func(s *engine.Situation, id engine.TrooperID, skill engine.Rule) *engine.Refusal {
			follows := KindOf(s, id) == Control && s.Order != nil && s.Order.Activates(id) && !s.Trooper(id).Marked(SpearheadID)
			return allowing(id, SpearheadID, !follows || Shared(skill) || skill.Skill.Drafts == nil || skill.ID == SuppressiveFireID)
		}),
	},
}

// passToken gives a mark to one trooper, and takes it from its kin.
func passToken(p *engine.Play, token engine.RuleID, to engine.TrooperID) {
	for _, id := range p.Kin(to) {
		if id != to {
			p.Unmark(id, token)
		}
	}
	p.Mark(to, engine.Mark{Rule: token})
}

func spearheadOf(s *engine.Situation, id engine.TrooperID) engine.TrooperID {
	marked := keeping(peripherals(s, id, Control), func(member engine.TrooperID) bool { return s.Trooper(member).Marked(SpearheadID) })
	return append(marked, "")[0]
}

// Disconnected is a Peripheral's state without its link. An edition lists it after whatever moves troopers at the end of an Order.
var Disconnected = engine.Rule{
	ID: DisconnectedID, Name: "Disconnected", Section: "States", State: true, Null: true,
	Summary: "A Peripheral that is Isolated, out of Coherency or without its Controller does nothing and is worth no points, until that is put right.",
	Hooks: []engine.Hook{
		engine.OnGameStart(checkLinks),
		engine.OnTurnStart(checkLinks),
		engine.OnConclusion(checkLinks),
		engine.OnCorrected(func(p *engine.Play, _ engine.Correction) { checkLinks(p) }),
		engine.OnCommitted(func(p *engine.Play) {
			checkLinks(p)
			for _, id := range p.Order.Troopers {
				if p.Trooper(id).Marked(DisconnectedID) {
					p.Order.Dismiss(id)
				}
			}
		}),
	},
}

// unlinked is the state as the loss of a link causes it, which nothing but the link's return ends.
func unlinked(s *engine.Situation, id engine.TrooperID) engine.Mark {
	return engine.Mark{Rule: DisconnectedID, By: s.Principal(id)}
}

// sound reports whether a Peripheral is on the table and would work, given its link.
func sound(s *engine.Situation, id engine.TrooperID) bool {
	_, onTable := s.FigureOf(id)
	return onTable && !slices.ContainsFunc(s.Trooper(id).Marks, func(m engine.Mark) bool {
		rule, _ := s.Edition.Rule(m.Rule)
		return rule.Null && m != unlinked(s, id)
	})
}

// inCommand reports whether a Controller can work its Peripherals.
func inCommand(s *engine.Situation, id engine.TrooperID) bool {
	return s.Fighting(id) && downOrIsolated(s, id) == ""
}

func checkLinks(p *engine.Play) {
	s := &p.Situation
	for _, trooper := range slices.Clone(p.Troopers) {
		id, kind := trooper.ID, KindOf(s, trooper.ID)
		if kind == "" || !sound(s, id) {
			continue
		}
		if kind == Control {
			keepSpearhead(p, id)
		}
		tether, tethered := TetherOf(s, id)
		if trooper.Marked(IsolatedID) || kind != Plugged && !inCommand(s, p.Principal(id)) || tethered && !p.Coherent(id, tether) {
			p.Mark(id, unlinked(s, id))
		} else {
			p.Recover(id, DisconnectedID)
		}
	}
}

// keepSpearhead gives a member's Control Unit a new Spearhead if it needs one. Between Orders that is the first who is fit.
func keepSpearhead(p *engine.Play, member engine.TrooperID) {
	s := &p.Situation
	fit := keeping(peripherals(s, member, Control), func(id engine.TrooperID) bool { return sound(s, id) && !p.Trooper(id).Marked(IsolatedID) })
	if len(fit) == 0 || slices.Contains(fit, spearheadOf(s, member)) {
		return
	}
	if p.Order == nil {
		fit = fit[:1]
	}
	passToken(p, SpearheadID, p.Choose(p.Trooper(member).Owner, engine.ChooseOption{Rule: SpearheadID, Options: trooperOptions(fit)}).Trooper)
}
