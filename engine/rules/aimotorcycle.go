package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/scene"
)

// AIMotorcycleID names the AI Motorcycle.
const AIMotorcycleID engine.RuleID = "ai-motorcycle"

// AIMotorcycle is on the first profile of a rider with Transmutation (Auto), whose second is on
// foot. The machine is the rider's Peripheral (Synchronized), and is off the table while it is ridden.
var AIMotorcycle = engine.Rule{
	ID: AIMotorcycleID, Name: "AI Motorcycle", Section: "Equipment", WhileNull: true,
	Summary: "A Motorcycle that becomes a Synchronized Peripheral when its rider dismounts. To mount again, touch it while it is in working order.",
	Hooks: []engine.Hook{
		engine.ModifyProfile(func(_ *engine.Situation, _ engine.Trooper, profile army.Profile) army.Profile {
			if _, has := profile.Rule(AIMotorcycleID); has {
				profile.Rules = append(slices.Clip(profile.Rules), army.Rule{ID: MotorcycleID})
			}
			return profile
		}),
		engine.ExcusesDeployment(func(s *engine.Situation, id engine.TrooperID) bool { return mountOf(s, s.Principal(id)) == id }),
		engine.OnShown(stable),
		engine.OnGameStart(func(p *engine.Play) {
			for _, trooper := range p.Troopers {
				stable(p, trooper.ID)
			}
		}),
		engine.Spares(func(s *engine.Situation, id engine.TrooperID, rule engine.RuleID) bool {
			return rule == TransmutationID && mountOf(s, id) != "" && !mayChangeSeat(s, id)
		}),
		engine.OnTransformed(func(p *engine.Play, change engine.Transformed) {
			switch mount := mountOf(&p.Situation, change.Trooper); {
			case mount == "":
			case change.Profile == 0:
				climbOn(p, change.Trooper, mount)
			default:
				getOff(p, change.Trooper, mount)
			}
		}),
		// A Dodge moves after the dice, and so only then can its user get on or off.
		engine.OnResolved(func(p *engine.Play) {
			for _, a := range p.Order.Attempts {
				if a.Skill == DodgeID && a.Succeeded() && !p.Order.Activates(a.Trooper) && declaredAny(&p.Situation, a.Trooper) && mountOf(&p.Situation, a.Trooper) != "" {
					takeForm(p, a.Trooper, p.Choose(p.Trooper(a.Trooper).Controller, forms(&p.Situation, a.Trooper, nil)))
				}
			}
		}),
		engine.OnMarked(func(p *engine.Play, id engine.TrooperID, state engine.RuleID) {
			if mount := mountOf(&p.Situation, id); state == DeadID && mount != "" && p.Trooper(id).Profile == 0 {
				p.Mark(mount, engine.Mark{Rule: DeadID})
			}
		}),
	},
}

// mountOf is a rider's AI Motorcycle. It is empty for any other trooper.
func mountOf(s *engine.Situation, rider engine.TrooperID) engine.TrooperID {
	profiles := s.Entry(rider).Profiles
	if len(profiles) < 2 || s.Principal(rider) != rider {
		return ""
	}
	if _, rides := profiles[0].Rule(AIMotorcycleID); !rides {
		return ""
	}
	return append(peripherals(s, rider, Synchronized), "")[0]
}

// stable keeps the machine of a rider who has deployed mounted off the table.
func stable(p *engine.Play, rider engine.TrooperID) {
	if mount := mountOf(&p.Situation, rider); mount != "" && p.Trooper(rider).Profile == 0 {
		p.Remove(mount)
	}
}

// mayChangeSeat reports whether a rider could now get on, or off.
func mayChangeSeat(s *engine.Situation, rider engine.TrooperID) bool {
	if s.Order != nil && (s.Order.Step == engine.FirstReactions || s.Order.Step == engine.SecondReactions) {
		return false
	}
	mount := s.Trooper(mountOf(s, rider))
	own, _ := s.FigureOf(rider)
	machine, parked := s.FigureOf(mount.ID)
	if s.Trooper(rider).Profile == 0 {
		return parked || len(footholds(s.InProfile(rider, 1), rider, mount.ID)) > 0
	}
	// What has been declared at the machine, or by it, needs it to be there for the dice.
	busy := s.Order != nil && slices.ContainsFunc(s.Order.Declarations, func(d engine.Declaration) bool {
		return d.Against == machine.ID || attacking(s, d.Trooper, machine.ID, engine.AttackLabel) || d.Trooper == mount.ID && s.Edition.Skill(d.Skill).Attempts != nil
	})
	return parked && !busy && able(s, mount.ID) && !mount.Marked(IsolatedID) && s.InContact(own.Figure, machine.Figure)
}

// footholds has each pose in which a rider on foot would touch its machine, were that to take its place, by the turn from its facing.
func footholds(s *engine.Situation, rider, mount engine.TrooperID) map[int]scene.Pose {
	own, _ := s.FigureOf(rider)
	machine := s.Standing(engine.Placement{Trooper: mount, Pose: own.Pose})
	trial, poses := s.Lifting(rider), map[int]scene.Pose{}
	if trial.Ground(machine).Fits(machine.At) != nil {
		return nil
	}
	trial.Figures = append(trial.Figures, machine)
	for _, turn := range dismountTurns {
		afoot := s.Standing(engine.Placement{Trooper: rider, Pose: own.Pose})
		step := (own.Facing + scene.Degrees(turn)).Vector().Mul(afoot.Radius() + machine.Radius() + scene.Contact/10)
		afoot.At = scene.Round(own.At.Add(step.Vec3(0)))
		ground := trial.Ground(afoot)
		if ground.Fits(afoot.At) == nil && len(ground.Touching(afoot.At)) == 0 && (s.Order != nil || trial.CheckDeployment(afoot) == nil) {
			poses[turn] = afoot.Pose
		}
	}
	return poses
}

var dismountTurns = []int{0, 45, -45, 90, -90, 135, -135, 180}

func getOff(p *engine.Play, rider, mount engine.TrooperID) {
	poses := footholds(&p.Situation, rider, mount)
	if _, parked := p.FigureOf(mount); parked || len(poses) == 0 {
		return
	}
	question := engine.ChooseOption{Rule: AIMotorcycleID, Trooper: rider}
	for _, turn := range dismountTurns {
		if _, room := poses[turn]; room && (p.Order != nil || len(question.Options) == 0) {
			question.Options = append(question.Options, engine.Option{Number: turn})
		}
	}
	own, _ := p.FigureOf(rider)
	pose := poses[p.Choose(p.Trooper(rider).Controller, question).Number]
	p.Place(p.Standing(engine.Placement{Trooper: mount, Pose: own.Pose}))
	own.Pose = pose
	p.Place(own)
	if p.Order != nil && p.Order.Activates(rider) {
		p.Order.Enlist(mount)
	}
}

// climbOn puts the rider where its machine stood, if there is room. The machine's Supportware ends.
func climbOn(p *engine.Play, rider, mount engine.TrooperID) {
	machine, parked := p.FigureOf(mount)
	if !parked {
		return
	}
	p.Remove(mount)
	if p.Order != nil {
		p.Order.Dismiss(mount)
	}
	own, _ := p.FigureOf(rider)
	if own.At = machine.At; p.Ground(own).Fits(own.At) == nil {
		p.Place(own)
	}
	for _, mark := range slices.Clone(p.Trooper(mount).Marks) {
		if rule, _ := p.Edition.Rule(mark.Rule); rule.Has(SupportwareLabel) {
			p.Recover(mount, mark.Rule)
		}
	}
}
