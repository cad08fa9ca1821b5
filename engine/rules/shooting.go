package rules

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/los"
	"firelane/scene"
)

// The names of the shooting rules.
const (
	BSAttackID     engine.RuleID = "bs-attack"
	RangeID        engine.RuleID = "range"
	PartialCoverID engine.RuleID = "partial-cover"
	MimetismID     engine.RuleID = "mimetism"
	SurvivalID     engine.RuleID = "possibility-of-survival"
)

// BSAttack fires one weapon from one point of the trooper's route.
var BSAttack = engine.Rule{
	ID: BSAttackID, Name: "BS Attack", Section: "Combat",
	Summary: "Fire a weapon's whole Burst from one point of the route, split among targets at will; one die in ARO.",
	Skill: &engine.Skill{
		Length: engine.Short, Reaction: true,
		Futile: nothingToShoot, Check: checkShots, Attempts: shoot,
	},
}

// Range is the MOD of the weapon's band.
var Range = engine.Rule{
	ID: RangeID, Name: "Range", Section: "Combat",
	Summary: "The weapon's band for the gap between the two silhouettes; beyond the last band the attack fails.",
	ModifyRoll: func(s *engine.Situation, a *engine.Attempt) {
		if a.Attack == nil || a.Attack.Distance == nil {
			return
		}
		weapon, _ := s.Weapon(a.Trooper, a.Attack.Weapon)
		band, _ := weapon.BandAt(*a.Attack.Distance)
		a.Check.Modify(RangeID, band.MOD)
	},
}

// PartialCover helps a target that touches the scenery that partly hides it.
var PartialCover = engine.Rule{
	ID: PartialCoverID, Name: "Cover", Section: "Combat",
	Summary: "A target touching scenery that hides part of it is at -3 to be hit and +3 to save.",
	ModifyRoll: func(_ *engine.Situation, a *engine.Attempt) {
		if a.Attack != nil && a.Attack.Cover == los.PartialCover {
			a.Check.Modify(PartialCoverID, -3)
		}
	},
	ModifySave: func(_ *engine.Situation, a engine.Attempt, save *dice.Check) {
		if a.Attack.Cover == los.PartialCover {
			save.Modify(PartialCoverID, +3)
		}
	},
}

// Mimetism makes its user harder to hit, by its bracketed value.
var Mimetism = engine.Rule{
	ID: MimetismID, Name: "Mimetism", Section: "Special Skills",
	Summary: "BS Attacks against this trooper take the MOD in brackets.",
	ModifyRoll: func(s *engine.Situation, a *engine.Attempt) {
		if a.Attack == nil || s.Null(a.Attack.Target) {
			return
		}
		if rule, has := s.Profile(a.Attack.Target).Rule(MimetismID); has {
			a.Check.Modify(MimetismID, rule.Value)
		}
	},
}

// Survival adds the weapon's PS to the Saving Roll.
var Survival = engine.Rule{
	ID: SurvivalID, Name: "PS", Section: "Combat",
	Summary: "Each hit forces a Saving Roll on ARM plus the weapon's PS, and each Critical one more.",
	ModifySave: func(s *engine.Situation, a engine.Attempt, save *dice.Check) {
		weapon, _ := s.Weapon(a.Trooper, a.Attack.Weapon)
		save.Modifiers = append(save.Modifiers, dice.Modifier{Source: SurvivalID, Value: weapon.PS, Uncapped: true})
	},
}

// Burst is the number of dice that a trooper must share out when it fires a weapon.
func Burst(s *engine.Situation, trooper engine.TrooperID, weapon army.Weapon) int {
	if s.Order.Activates(trooper) {
		return weapon.Burst
	}
	return 1
}

// Target is an enemy figure, and where there is LoF to it: along the shooter's
// route for an active trooper, along the target's for a reactive one.
type Target struct {
	Figure engine.Figure
	LoF    []scene.Stretch
}

// Targets lists the figures to which a trooper has LoF in this Order.
func Targets(s *engine.Situation, trooper engine.TrooperID) (targets []Target) {
	own, _ := s.FigureOf(trooper)
	for _, enemy := range s.FiguresOf(s.Side(own).Opponent()) {
		target := Target{Figure: enemy}
		if s.Order.Activates(trooper) {
			target.LoF = s.Passage(own, enemy).Sees
		} else if s.Order.Activates(enemy.Trooper) {
			target.LoF = s.Passage(enemy, own).Seen
		}
		if len(target.LoF) > 0 {
			targets = append(targets, target)
		}
	}
	return targets
}

// nothingToShoot spares a first ARO, since the second skill may yet bring its target into sight.
func nothingToShoot(s *engine.Situation, trooper engine.TrooperID) *engine.Refusal {
	switch {
	case len(s.Weapons(trooper)) == 0:
		return &engine.Refusal{Cause: engine.NoSuchWeapon, Trooper: trooper}
	case s.Order.Step != engine.FirstReactions && len(Targets(s, trooper)) == 0:
		return &engine.Refusal{Cause: engine.NoLoF, Trooper: trooper}
	}
	return nil
}

// checkShots looks only at the form of the declaration: LoF and range wait for Resolution.
func checkShots(s *engine.Situation, d engine.Declaration) *engine.Refusal {
	own, _ := s.FigureOf(d.Trooper)
	weapon, carried := s.Weapon(d.Trooper, d.Weapon)
	if !carried {
		return &engine.Refusal{Cause: engine.NoSuchWeapon, Trooper: d.Trooper}
	}
	if !onRoute(s, own, d.From) {
		return &engine.Refusal{Cause: engine.OffRoute, Trooper: d.Trooper, Figure: own.ID}
	}
	burst, shared := Burst(s, d.Trooper, weapon), 0
	for i, shot := range d.Shots {
		repeated := slices.ContainsFunc(d.Shots[:i], func(o engine.Shot) bool { return o.Target == shot.Target })
		if shot.Dice < 1 || shot.Dice > burst || repeated {
			return &engine.Refusal{Cause: engine.WrongBurst, Trooper: d.Trooper, Given: float64(shot.Dice), Allowed: float64(burst)}
		}
		if cause := misaimed(s, d, shot); cause != "" {
			return &engine.Refusal{Cause: cause, Trooper: d.Trooper, Figure: shot.Target}
		}
		shared += shot.Dice
	}
	if shared != burst {
		return &engine.Refusal{Cause: engine.WrongBurst, Trooper: d.Trooper, Given: float64(shared), Allowed: float64(burst)}
	}
	return nil
}

func misaimed(s *engine.Situation, d engine.Declaration, shot engine.Shot) engine.Cause {
	target, onTable := s.Figure(shot.Target)
	switch {
	case !onTable || s.Side(target) == s.Trooper(d.Trooper).Controller:
		return engine.NotAnEnemy
	case d.Reaction() && shot.Target != d.Against:
		return engine.WrongAROTarget
	case shot.At != nil && !onRoute(s, target, *shot.At):
		return engine.OffRoute
	}
	return ""
}

func onRoute(s *engine.Situation, f engine.Figure, distance float64) bool {
	return distance >= 0 && distance <= s.Route(f).Length()+scene.Grain
}

func shoot(s *engine.Situation, d engine.Declaration) (attempts []engine.Attempt, lost []*engine.Refusal) {
	for _, shot := range d.Shots {
		if shot.At == nil {
			shot.At = new(bestMoment(s, d, shot))
		}
		if attempt, refusal := fire(s, d, shot, s.MayMeasureRange()); refusal != nil {
			lost = append(lost, refusal)
		} else {
			attempts = append(attempts, attempt)
		}
	}
	return attempts, lost
}

// fire judges one shot, whose points on both routes are fixed.
func fire(s *engine.Situation, d engine.Declaration, shot engine.Shot, measure bool) (engine.Attempt, *engine.Refusal) {
	own, _ := s.FigureOf(d.Trooper)
	target, _ := s.Figure(shot.Target)
	attack := engine.Attack{Target: target.Trooper, Weapon: d.Weapon, From: s.FigureAt(own, d.From), At: s.FigureAt(target, *shot.At)}
	verdict := s.Geometry().Judge(attack.From, attack.At)
	if !verdict.LoF {
		return engine.Attempt{}, &engine.Refusal{Cause: engine.NoLoF, Trooper: d.Trooper, Figure: target.ID}
	}
	line := verdict.Line()
	attack.Cover, attack.Line = verdict.Cover, [2]mgl64.Vec3{scene.Round(line[0]), scene.Round(line[1])}
	if measure {
		weapon, _ := s.Weapon(d.Trooper, d.Weapon)
		if _, reaches := weapon.BandAt(verdict.Distance); !reaches {
			return engine.Attempt{}, &engine.Refusal{Cause: engine.OutOfRange, Trooper: d.Trooper, Figure: target.ID, Given: verdict.Distance}
		}
		attack.Distance = &verdict.Distance
	}
	check := dice.Check{Attribute: dice.BS, Base: s.Profile(d.Trooper).BS}
	return engine.Attempt{Trooper: d.Trooper, Skill: BSAttackID, Check: check, Dice: shot.Dice, Attack: &attack}, nil
}
