package rules

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/los"
	"firelane/scene"
)

// The names of the rules of close combat.
const (
	CCAttackID    engine.RuleID = "cc-attack"
	SupportID     engine.RuleID = "allies-in-contact"
	CoupDeGraceID engine.RuleID = "coup-de-grace"
)

// Why a CC Attack comes to nothing.
const (
	NotInContact engine.Cause = "not-in-contact"
	// AllyStrikes is a CC Attack in ARO that leaves the blow to Figure.
	AllyStrikes engine.Cause = "ally-strikes"
)

// CCAttack strikes enemies in Silhouette contact.
var CCAttack = engine.Rule{
	ID: CCAttackID, Name: "CC Attack", Section: "Combat",
	Summary: "Strike an enemy in contact, on CC. As an ARO it may be declared before contact is made, and is Idle if none is.",
	Skill: &engine.Skill{
		Length: engine.Short, Reaction: true, Labels: []engine.Label{engine.AttackLabel, engine.CloseCombatLabel},
		Offered: func(s *engine.Situation, trooper engine.TrooperID) bool {
			return s.Profile(trooper).CC > 0 && len(blades(s, trooper)) > 0
		},
		Futile: nobodyToStrike, Check: checkBlows, Drafts: draftBlows, Attempts: strike,
	},
}

// Support adds a die for each ally who helps.
var Support = engine.Rule{
	ID: SupportID, Name: "Allies in contact", Section: "Combat",
	Summary: "A CC Attack gains a die for each ally who touches its target, unless that ally is down, Immobilized or dodging.",
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if !melee(*a) {
				return
			}
			helpers := slices.DeleteFunc(touching(s, s.Figures, engine.Figure{Figure: a.Attack.At}), func(f engine.Figure) bool {
				return f.Trooper == a.Trooper || s.Side(f) != s.Trooper(a.Trooper).Controller || !able(s, f.Trooper) || lookingAfterItself(s, f.Trooper)
			})
			extra, weapon := len(helpers), weaponOf(s, *a)
			if left, _, limited := Uses(s, a.Trooper, weapon); limited {
				extra = min(extra, left-Burst(s, a.Trooper, a.Skill, weapon))
			}
			if extra > 0 {
				a.Dice += extra
				a.BurstMODs = append(a.BurstMODs, dice.Modifier{Source: SupportID, Value: extra})
			}
		}),
	},
}

// lookingAfterItself reports whether a trooper's ARO is a Dodge, that of a Look Out! included, or a Reset.
func lookingAfterItself(s *engine.Situation, trooper engine.TrooperID) bool {
	return warned(s, trooper) || s.Order.Declared(trooper, DodgeID)+s.Order.Declared(trooper, ResetID) > 0
}

// CoupDeGrace finishes off the fallen. An edition lists it after whatever else changes harm.
var CoupDeGrace = engine.Rule{
	ID: CoupDeGraceID, Name: "Coup de Grâce", Section: "Combat",
	Summary: "A CC Attack kills an Unconscious enemy, with no roll and no save.",
	Hooks: []engine.Hook{
		engine.ModifyHarm(func(s *engine.Situation, a engine.Attempt, harm *engine.Harm) {
			if a.Attack.Melee && a.Automatic() && s.Trooper(a.Attack.Target).Marked(UnconsciousID) {
				*harm = engine.Harm{Weapon: harm.Weapon}
				harm.Inflict(DeadID, CoupDeGraceID)
			}
		}),
	},
}

// meeting is two figures where they touch in this Order, if they do: at the end of a route, or at its start.
// A rule may let the first reach the second without touching it.
func meeting(s *engine.Situation, a, b engine.Figure) (own, other scene.Figure, touch bool) {
	if s.InContact(a.Figure, b.Figure) {
		return a.Figure, b.Figure, true
	}
	own, other = a.Posed(s.Route(a).Start), b.Posed(s.Route(b).Start)
	touch = s.InContact(own, other)
	for extends := range engine.HooksOf[engine.ExtendsReach](s) {
		if !touch {
			own, other, touch = extends(s, a, b)
		}
	}
	return own, other, touch
}

// withinReach lists the enemies whom a trooper could strike, those still fighting first.
func withinReach(s *engine.Situation, trooper engine.TrooperID) []engine.Figure {
	own, _ := s.FigureOf(trooper)
	enemies := slices.DeleteFunc(s.FiguresOf(s.Side(own).Opponent()), func(enemy engine.Figure) bool {
		_, _, touch := meeting(s, own, enemy)
		return !touch || !s.Order.Activates(trooper) && !s.Order.Activates(enemy.Trooper)
	})
	slices.SortStableFunc(enemies, func(a, b engine.Figure) int { return cmp.Compare(urgency(s, b.Trooper), urgency(s, a.Trooper)) })
	return enemies
}

// nobodyToStrike spares a first ARO against an enemy within ZoC, which its second skill may yet bring into contact.
func nobodyToStrike(s *engine.Situation, trooper engine.TrooperID) *engine.Refusal {
	own, _ := s.FigureOf(trooper)
	mayCome := func(f engine.Figure) bool { return s.Order.Activates(f.Trooper) && los.InZoC(own.Figure, f.Figure) }
	if len(withinReach(s, trooper)) > 0 || s.Order.Step == engine.FirstReactions && slices.ContainsFunc(s.Figures, mayCome) {
		return nil
	}
	return &engine.Refusal{Cause: NotInContact, Trooper: trooper}
}

// blades lists a trooper's CC weapons: the deadliest first, and last those that run out or do not wound.
func blades(s *engine.Situation, trooper engine.TrooperID) []army.Weapon {
	weapons := slices.DeleteFunc(s.Weapons(trooper), func(w army.Weapon) bool { return !mayStrikeWith(s, trooper, w) })
	drawback := func(w army.Weapon) int {
		if w.Has(DisposableID) || w.PS == 0 {
			return dice.Sides
		}
		return w.PS
	}
	slices.SortStableFunc(weapons, func(a, b army.Weapon) int { return cmp.Compare(drawback(a), drawback(b)) })
	return weapons
}

func draftBlows(s *engine.Situation, trooper engine.TrooperID, against scene.FigureID) (drafts []engine.Declaration) {
	targets := withinReach(s, trooper)
	if active, reacts := s.Figure(against); reacts {
		targets = []engine.Figure{active}
	}
	for _, weapon := range blades(s, trooper) {
		ways := shares(Burst(s, trooper, CCAttackID, weapon), targets)
		slices.SortStableFunc(ways, func(a, b []engine.Shot) int { return cmp.Compare(len(a), len(b)) })
		for _, blows := range ways {
			drafts = append(drafts, engine.Declaration{Trooper: trooper, Skill: CCAttackID, Against: against, Weapon: weapon.ID, Shots: blows})
		}
	}
	return drafts
}

// shares lists every way of dividing a Burst among targets.
func shares(burst int, targets []engine.Figure) (ways [][]engine.Shot) {
	if burst == 0 {
		return [][]engine.Shot{nil}
	}
	for i, target := range targets {
		for given := burst; given > 0; given-- {
			for _, rest := range shares(burst-given, targets[i+1:]) {
				ways = append(ways, append([]engine.Shot{{Target: target.ID, Dice: given}}, rest...))
			}
		}
	}
	return ways
}

// checkBlows looks only at the form of the declaration: contact waits for Resolution.
func checkBlows(s *engine.Situation, d engine.Declaration) *engine.Refusal {
	weapon, _ := s.Weapon(d.Trooper, d.Weapon)
	if !mayStrikeWith(s, d.Trooper, weapon) {
		return &engine.Refusal{Cause: engine.NoSuchWeapon, Trooper: d.Trooper}
	}
	burst, shared := Burst(s, d.Trooper, d.Skill, weapon), 0
	for i, blow := range d.Shots {
		refusal := &engine.Refusal{Trooper: d.Trooper, Figure: blow.Target, Given: float64(blow.Dice), Allowed: float64(burst)}
		switch target, onTable := s.Figure(blow.Target); {
		case !onTable || s.Side(target) == s.Trooper(d.Trooper).Controller:
			refusal.Cause = engine.NotAnEnemy
		case d.Reaction() && blow.Target != d.Against:
			refusal.Cause = engine.WrongAROTarget
		case blow.Template != nil:
			refusal.Cause = engine.BadTemplate
		case blow.Dice < 1 || blow.Dice > burst || slices.ContainsFunc(d.Shots[:i], func(o engine.Shot) bool { return o.Target == blow.Target }):
			refusal.Cause = engine.WrongBurst
		default:
			shared += blow.Dice
			continue
		}
		return refusal
	}
	if shared != burst {
		return &engine.Refusal{Cause: engine.WrongBurst, Trooper: d.Trooper, Given: float64(shared), Allowed: float64(burst)}
	}
	return nil
}

func strike(s *engine.Situation, d engine.Declaration) (attempts []engine.Attempt, lost []*engine.Refusal) {
	own, _ := s.FigureOf(d.Trooper)
	for _, blow := range d.Shots {
		target, _ := s.Figure(blow.Target)
		from, at, touch := meeting(s, own, target)
		if !touch {
			lost = append(lost, &engine.Refusal{Cause: NotInContact, Trooper: d.Trooper, Figure: target.ID})
			continue
		}
		if first := striker(s, d, target); first.ID != own.ID {
			lost = append(lost, &engine.Refusal{Cause: AllyStrikes, Trooper: d.Trooper, Figure: first.ID})
			continue
		}
		attempt := engine.Attempt{Trooper: d.Trooper, Skill: CCAttackID, Attack: &engine.Attack{
			Target: target.Trooper, Weapon: d.Weapon, From: from, At: at, Melee: true,
			Line: [2]mgl64.Vec3{scene.Round(from.Centre()), scene.Round(at.Centre())},
		}}
		if !s.Trooper(target.Trooper).Marked(UnconsciousID) {
			attempt.Check, attempt.Dice = dice.Check{Attribute: dice.CC, Base: s.Profile(d.Trooper).CC}, blow.Dice
		}
		attempts = append(attempts, attempt)
	}
	return attempts, lost
}

// striker is who makes a declared blow: of the AROs against one target, only the first that touches it.
func striker(s *engine.Situation, d engine.Declaration, target engine.Figure) engine.Figure {
	for _, other := range s.Order.Declarations {
		if other.Skill == CCAttackID && other.Reaction() && other.Against == d.Against {
			ally, _ := s.FigureOf(other.Trooper)
			if _, _, touch := meeting(s, ally, target); touch {
				return ally
			}
		}
	}
	own, _ := s.FigureOf(d.Trooper)
	return own
}
