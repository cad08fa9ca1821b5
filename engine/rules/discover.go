package rules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/scene"
)

// The names of the rules of finding what is hidden, and of being caught out by it.
const (
	DiscoverID       engine.RuleID = "discover"
	SensorID         engine.RuleID = "sensor"
	BiometricVisorID engine.RuleID = "biometric-visor"
	SurpriseAttackID engine.RuleID = "surprise-attack"
)

// DiscoveredTwice refuses a second Discover of one figure in one Order.
const DiscoveredTwice engine.Cause = "discovered-twice"

// Discover sees through a disguise. It is rolled ahead of the Order's other skills, which may depend on it.
var Discover = engine.Rule{
	ID: DiscoverID, Name: "Discover", Section: "Common Skills",
	Summary: "Roll WIP, with a shot's MODs, to reveal a Marker in LoF; the same Order may then attack it. One failure a Marker a turn.",
	Skill: &engine.Skill{
		Length: engine.BasicShort, Reaction: true, Drafts: draftDiscover, Check: checkDiscover,
		Attempts: func(s *engine.Situation, d engine.Declaration) ([]engine.Attempt, []*engine.Refusal) {
			if s.Order.Step >= engine.Resolution || !s.MayMeasureRange() || needless(s, d) {
				return nil, nil
			}
			attempt, refusal := search(s, d)
			if refusal != nil {
				return nil, []*engine.Refusal{refusal}
			}
			return []engine.Attempt{attempt}, nil
		},
	},
	Hooks: []engine.Hook{engine.BeforeResolution(rollDiscovers)},
}

// gaze is Discover as a weapon, for the rules that change range bands.
var gaze = army.Weapon{ID: army.WeaponID(DiscoverID), Bands: []army.Band{{UpTo: 8, MOD: 3}, {UpTo: 32}, {UpTo: 48, MOD: -3}, {UpTo: 96, MOD: -6}}}

func markersInSight(s *engine.Situation, trooper engine.TrooperID) []Target {
	return slices.DeleteFunc(inSight(s, trooper), func(t Target) bool { return !suspicious(s, t.Figure) })
}

// suspicious reports whether a figure is plainly a disguise.
func suspicious(s *engine.Situation, f engine.Figure) bool {
	return (f.Marker || s.Trooper(f.Trooper).Guise.Masked) && !s.Null(f.Trooper)
}

// draftDiscover names each Marker or image in sight, the nearest first. In its own turn a trooper may also suspect any Model of a HoloMask.
func draftDiscover(s *engine.Situation, trooper engine.TrooperID, against scene.FigureID) (drafts []engine.Declaration) {
	own, _ := s.FigureOf(trooper)
	targets := markersInSight(s, trooper)
	slices.SortStableFunc(targets, func(a, b Target) int {
		return cmp.Compare(a.Figure.At.Sub(own.At).Len(), b.Figure.At.Sub(own.At).Len())
	})
	for _, target := range inSight(s, trooper) {
		if id := target.Figure.Trooper; against == "" && !suspicious(s, target.Figure) && s.Fighting(id) && !declaredAny(s, id) {
			targets = append(targets, target)
		}
	}
	for _, target := range targets {
		d := engine.Declaration{Trooper: trooper, Skill: DiscoverID, Shots: []engine.Shot{{Target: target.Figure.ID}}}
		if against != "" {
			d.Against = target.Figure.ID
		}
		if checkDiscover(s, d) == nil {
			drafts = append(drafts, d)
		}
	}
	return drafts
}

func checkDiscover(s *engine.Situation, d engine.Declaration) *engine.Refusal {
	if len(d.Shots) != 1 {
		return &engine.Refusal{Cause: engine.NothingToActOn, Trooper: d.Trooper, Rule: DiscoverID}
	}
	target, onTable := s.Figure(d.Shots[0].Target)
	refusal := &engine.Refusal{Trooper: d.Trooper, Figure: d.Shots[0].Target}
	switch {
	case !onTable || s.Side(target) == s.Trooper(d.Trooper).Controller:
		refusal.Cause = engine.NotAnEnemy
	case d.Reaction() && target.ID != d.Against:
		refusal.Cause = engine.WrongAROTarget
	case slices.Contains(s.Turn.Failures, engine.Failure{Skill: DiscoverID, Trooper: d.Trooper, Target: target.Trooper}):
		refusal.Cause = engine.AlreadyFailed
	case slices.ContainsFunc(s.Order.Declarations, func(o engine.Declaration) bool {
		return o.Trooper == d.Trooper && o.Skill == DiscoverID && o.Shots[0].Target == target.ID
	}):
		refusal.Cause = DiscoveredTwice
	default:
		return nil
	}
	return refusal
}

// needless reports whether the target of a Discover has revealed itself.
func needless(s *engine.Situation, d engine.Declaration) bool {
	target, onTable := s.Figure(d.Shots[0].Target)
	return !onTable || s.Order.Exposed(target.Trooper)
}

// search is the roll of a Discover from, or at, the best point of the route, with the MODs that a shot would have.
func search(s *engine.Situation, d engine.Declaration) (found engine.Attempt, lost *engine.Refusal) {
	own, _ := s.FigureOf(d.Trooper)
	target, _ := s.Figure(d.Shots[0].Target)
	mover, still, stretches := own, target, s.Passage(own, target).Sees
	if d.Reaction() {
		mover, still, stretches = target, own, s.Passage(target, own).Seen
	}
	lost = &engine.Refusal{Cause: engine.NoLoF, Trooper: d.Trooper, Figure: target.ID}
	for _, at := range points(s.Route(mover), still.At, stretches) {
		attack := engine.Attack{Weapon: gaze.ID, Target: target.Trooper, From: s.FigureAt(own, at), At: s.FigureAt(target, at)}
		if attempt, possible := look(gunOf(s, d, true), attack); possible && (lost != nil || attempt.Check.Value() > found.Check.Value()) {
			found, lost = attempt, nil
		}
	}
	return found, lost
}

// look is a Discover along one sight line, before the MODs that any roll takes. It is no attack, so nothing opposes it.
func look(g gun, attack engine.Attack) (engine.Attempt, bool) {
	weapon := gaze
	for modify := range engine.HooksOf[engine.ModifyWeapon](g.Situation) {
		modify(g.Situation, g.d.Trooper, new(g.Profile(g.d.Trooper)), &weapon)
	}
	verdict := g.Geometry(g.d.Trooper, attack.Target).Judge(attack.From, attack.At)
	band, reaches := weapon.BandAt(verdict.Distance)
	if !verdict.LoF || !reaches {
		return engine.Attempt{}, false
	}
	attack.Aimed, attack.Cover = true, verdict.Cover
	g.lookThroughZones(&attack)
	attack.Saturated, attack.Through = false, nil

	bare := engine.Attempt{Trooper: g.d.Trooper, Skill: DiscoverID, Check: dice.Check{Attribute: dice.WIP, Base: g.Profile(g.d.Trooper).WIP}, Dice: 1}
	if seesThrough(g.Situation, g.d.Trooper, g.Trooper(attack.Target)) {
		return engine.Attempt{Trooper: g.d.Trooper, Skill: DiscoverID}, true
	}
	shot, general := bare, g.Modified(bare).Check.Modifiers
	shot.Attack = &attack
	shot.Check.Modify(RangeID, band.MOD)
	if g.Trooper(attack.Target).Marked(ImpersonationOneID) {
		shot.Check.Modify(ImpersonationOneID, -3)
	}
	bare.Check.Modifiers = slices.DeleteFunc(g.Modified(shot).Check.Modifiers, func(m dice.Modifier) bool { return slices.Contains(general, m) })
	return bare, true
}

// rollDiscovers rolls together, so that two successes against one Marker count as one.
func rollDiscovers(p *engine.Play) {
	var attempts []engine.Attempt
	var targets []engine.TrooperID
	for _, d := range p.Order.Declarations {
		if d.Skill != DiscoverID || needless(&p.Situation, d) {
			continue
		}
		target, _ := p.Figure(d.Shots[0].Target)
		if attempt, lost := search(&p.Situation, d); lost != nil {
			p.Emit(engine.Wasted{Trooper: d.Trooper, Skill: DiscoverID, Reason: *lost, Idle: true})
		} else if attempt.Automatic() {
			p.Emit(engine.Applied{Trooper: d.Trooper, Rule: VisorThreeID, On: []engine.TrooperID{target.Trooper}})
			Expose(p, target.Trooper)
		} else {
			attempts, targets = append(attempts, p.Modified(attempt)), append(targets, target.Trooper)
		}
	}
	if len(attempts) == 0 {
		return
	}
	var suspected []engine.TrooperID
	for i, a := range p.Throw(attempts...) {
		switch target := targets[i]; {
		case !a.Succeeded():
			p.Turn.Failures = append(p.Turn.Failures, engine.Failure{Skill: DiscoverID, Trooper: a.Trooper, Target: target})
		case p.Trooper(target).Marked(ImpersonationOneID) && !p.Uses(a.Trooper, BiometricVisorID):
			suspected = append(suspected, target)
		default:
			Expose(p, target)
		}
	}
	for _, target := range suspected {
		if p.Trooper(target).Marked(ImpersonationOneID) {
			p.Unmark(target, ImpersonationOneID)
			p.Mark(target, engine.Mark{Rule: ImpersonationTwoID})
		}
	}
}

// Sensor finds whatever hides near its user.
var Sensor = engine.Rule{
	ID: SensorID, Name: "Sensor", Section: "Special Skills",
	Summary: "Roll WIP+6 to reveal every Camouflaged or hidden enemy in ZoC, where none can regain Camouflage. Discover against Camouflage is at +6.",
	Skill: &engine.Skill{
		Length: engine.Short, Labels: []engine.Label{engine.AttackLabel},
		Offered: func(s *engine.Situation, id engine.TrooperID) bool { return s.Uses(id, SensorID) },
		Attempts: func(s *engine.Situation, d engine.Declaration) ([]engine.Attempt, []*engine.Refusal) {
			check := dice.Check{Attribute: dice.WIP, Base: s.Profile(d.Trooper).WIP}
			check.Modify(SensorID, +6)
			return []engine.Attempt{{Trooper: d.Trooper, Skill: SensorID, Check: check, Dice: 1}}, nil
		},
	},
	Hooks: []engine.Hook{
		engine.OnResolved(func(p *engine.Play) {
			for _, a := range p.Order.Attempts {
				if a.Skill == SensorID && a.Succeeded() {
					sweep(p, a.Trooper)
				}
			}
		}),
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if a.Skill == DiscoverID && a.Attack != nil && s.Trooper(a.Attack.Target).Marked(CamouflagedID) && s.Uses(a.Trooper, SensorID) {
				a.Check.Modify(SensorID, +6)
			}
		}),
	},
}

// sweep reveals what comes within a trooper's ZoC at any point of its route.
func sweep(p *engine.Play, id engine.TrooperID) {
	own, _ := p.FigureOf(id)
	for _, enemy := range p.Troopers {
		figure, _ := p.FigureOf(enemy.ID)
		if enemy.Guise.Hidden {
			figure = p.Lurking(enemy.ID)
		}
		if enemy.Controller != p.Side(own) && (enemy.Guise.Hidden || enemy.Marked(CamouflagedID)) && len(p.Passage(own, figure).ZoC) > 0 {
			Expose(p, enemy.ID)
		}
	}
}

// BiometricVisor sees through impersonators.
var BiometricVisor = engine.Rule{
	ID: BiometricVisorID, Name: "Biometric Visor", Section: "Equipment",
	Summary: "Discovers Impersonation-1 outright and with no MOD, and is not surprised by an impersonator or a Holoecho that it sees or fights.",
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			fooled := slices.ContainsFunc(a.Check.Modifiers, func(m dice.Modifier) bool { return m.Source == ImpersonationOneID })
			if fooled && a.Attack != nil && s.Uses(a.Trooper, BiometricVisorID) {
				a.Check.Modify(BiometricVisorID, +3)
			}
		}),
	},
}

// SurpriseAttack hampers those whom its user attacks out of a disguise.
var SurpriseAttack = engine.Rule{
	ID: SurpriseAttackID, Name: "Surprise Attack", Section: "Special Skills", Labels: []engine.Label{ImposedLabel},
	Summary: "When it attacks in an Order that it began as a Marker or hidden, its targets take the MOD in brackets in their Face to Face Rolls.",
	Hooks: []engine.Hook{
		engine.ModifyOpposed(func(s *engine.Situation, a *engine.Attempt, against engine.Attempt) {
			attacker := against.Trooper
			if !unexpected(s, attacker) || !s.Order.Activates(attacker) || a.Automatic() || against.Automatic() || !against.Harmful() || against.Attack.Target != a.Trooper {
				return
			}
			if rule, uses := s.Using(attacker, SurpriseAttackID); uses && !unsurprised(s, a.Trooper, against) {
				if mod := surprise(rule.Brackets, a.Check.Attribute); mod != 0 {
					a.Check.Modify(SurpriseAttackID, mod)
				}
			}
		}),
	},
}

// unexpected reports whether a trooper began the Order as a Marker, among its images, or hidden, for which the core names no state.
func unexpected(s *engine.Situation, id engine.TrooperID) bool {
	return s.Order.Exposed(id, disguisedStates...) || s.Order.Exposed(id, "")
}

// surprise is the worst of the MODs in brackets that bear on an attribute: the plain ones, and those like "CC-6".
func surprise(brackets army.Brackets, attribute dice.Attribute) (worst int) {
	for _, b := range brackets {
		if text, named := strings.CutPrefix(b.Word, string(attribute)); b.Kind == army.Word && named {
			b.Value, _ = strconv.Atoi(strings.TrimSpace(text))
		}
		worst = min(worst, b.Value)
	}
	return worst
}

func unsurprised(s *engine.Situation, target engine.TrooperID, attack engine.Attempt) bool {
	if !s.Uses(target, BiometricVisorID) || !s.Order.Exposed(attack.Trooper, ImpersonationOneID, ImpersonationTwoID, HoloechoID) {
		return false
	}
	own, _ := s.FigureOf(target)
	attacker, _ := s.FigureOf(attack.Trooper)
	return attack.Attack.Melee || len(s.Passage(attacker, own).Seen) > 0
}
