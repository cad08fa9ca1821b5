package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/los"
	"firelane/scene"
)

// The names of the skills of disguise, and of their states.
const (
	CamouflageID       engine.RuleID = "camouflage"
	CamouflagedID      engine.RuleID = "camouflaged"
	ImpersonationID    engine.RuleID = "impersonation"
	ImpersonationOneID engine.RuleID = "impersonation-1"
	ImpersonationTwoID engine.RuleID = "impersonation-2"
	HiddenDeploymentID engine.RuleID = "hidden-deployment"
)

// Why a trooper cannot take up its disguise again.
const (
	// Observed is Figure having LoF to it or, if Rule is set, sensing it by that rule.
	Observed engine.Cause = "observed"
	// DisguiseSpent is a disguise of one use.
	DisguiseSpent engine.Cause = "disguise-spent"
	// TooLaden is a trooper who carries a scenario's item.
	TooLaden engine.Cause = "too-laden"
)

// Camouflage makes its user a Marker.
var Camouflage = engine.Rule{
	ID: CamouflageID, Name: "Camouflage", Section: "Special Skills",
	Summary: "Deploys as a Marker, and becomes one again with a whole Order out of every enemy's LoF. With (1 Use), only once in all.",
	Skill:   resuming(CamouflageID),
	Hooks: []engine.Hook{
		engine.Disguises(func(p *engine.Play, id engine.TrooperID) {
			if wears(&p.Situation, id, CamouflageID) && !wears(&p.Situation, id, ImpersonationID) {
				Conceal(p, id, CamouflagedID)
				useCamouflage(p, id)
			}
		}),
		resume(CamouflageID, func(p *engine.Play, id engine.TrooperID) {
			p.Mark(id, engine.Mark{Rule: CamouflagedID})
			useCamouflage(p, id)
		}),
	},
}

// Camouflaged is the state of a Camouflage Marker.
var Camouflaged = engine.Rule{
	ID: CamouflagedID, Name: "Camouflaged", Section: "States", State: true,
	Summary: "A Marker that shows only its size and its Mimetism. Discover it, or catch it with an Intuitive Attack or a template.",
	Hooks: []engine.Hook{
		engine.ShowsThrough(func(s *engine.Situation, trooper engine.Trooper, shown *army.Entry) {
			if trooper.Marked(CamouflagedID) {
				disclose(s, trooper.ID, shown, MimetismID)
			}
		}),
	},
}

// useCamouflage counts a use as that of a Disposable weapon is counted.
func useCamouflage(p *engine.Play, id engine.TrooperID) {
	if p.Profile(id).Brackets(CamouflageID).Says("1 Use") {
		p.Expend(id, army.WeaponID(CamouflageID), 1)
	}
}

// Disguises lists the rules that a trooper may choose to deploy with or without.
func Disguises(s *engine.Situation, id engine.TrooperID) []engine.RuleID {
	all := []engine.RuleID{HiddenDeploymentID, ImpersonationID, CamouflageID, HoloMaskID, HoloprojectorID, DecoyID}
	return slices.DeleteFunc(all, func(rule engine.RuleID) bool {
		return !s.Uses(id, rule) || s.Uses(id, ImpetuousID) || !s.Trooper(id).IsSoldier() ||
			s.Landing != nil && (rule == HiddenDeploymentID || s.Landing.Rule == StrayedID)
	})
}

// wears reports whether a trooper deploys with a disguise.
func wears(s *engine.Situation, id engine.TrooperID, rule engine.RuleID) bool {
	return slices.Contains(Disguises(s, id), rule) && !slices.Contains(s.Trooper(id).Guise.Outfit.Forgone, rule)
}

// resuming is the Long Skill by which a Model takes up a disguise again. Its requirements wait for
// Resolution, since a hidden enemy may yet step out to spoil it.
func resuming(rule engine.RuleID) *engine.Skill {
	return &engine.Skill{
		Length: engine.Long,
		Offered: func(s *engine.Situation, id engine.TrooperID) bool {
			return s.Uses(id, rule) && !IsMarker(s.Trooper(id)) && !s.Trooper(id).Guise.Masked
		},
		Futile: func(s *engine.Situation, id engine.TrooperID) *engine.Refusal { return CannotDisguise(s, id, rule) },
		Attempts: func(s *engine.Situation, d engine.Declaration) ([]engine.Attempt, []*engine.Refusal) {
			if refusal := CannotDisguise(s, d.Trooper, rule); refusal != nil {
				return nil, []*engine.Refusal{refusal}
			}
			return nil, nil
		},
	}
}

// resume is the effect of a skill made by resuming.
func resume(rule engine.RuleID, disguise func(*engine.Play, engine.TrooperID)) engine.OnResolved {
	return func(p *engine.Play) {
		for _, d := range p.Order.Declarations {
			if d.Skill == rule && CannotDisguise(&p.Situation, d.Trooper, rule) == nil {
				disguise(p, d.Trooper)
			}
		}
	}
}

// CannotDisguise says why a Model cannot now take up the disguise that a rule gives.
func CannotDisguise(s *engine.Situation, id engine.TrooperID, rule engine.RuleID) *engine.Refusal {
	own, _ := s.FigureOf(id)
	switch {
	case slices.Contains(s.Trooper(id).Spent, army.WeaponID(rule)):
		return &engine.Refusal{Cause: DisguiseSpent, Trooper: id, Rule: rule}
	case laden(s, id):
		return &engine.Refusal{Cause: TooLaden, Trooper: id}
	case s.Uses(id, ImpetuousID):
		return &engine.Refusal{Cause: engine.Forbidden, Trooper: id, Rule: ImpetuousID}
	}
	seen := s.Outward()
	for _, enemy := range seen.Fighters(s.Side(own).Opponent()) {
		watcher, _ := s.FigureOf(enemy.ID)
		if seen.Geometry(enemy.ID, id).Judge(watcher.Figure, own.Figure).LoF {
			return &engine.Refusal{Cause: Observed, Trooper: id, Figure: watcher.ID}
		}
		if rule == CamouflageID && s.MayMeasureRange() && seen.Uses(enemy.ID, SensorID) && los.InZoC(watcher.Figure, own.Figure) {
			return &engine.Refusal{Cause: Observed, Trooper: id, Figure: watcher.ID, Rule: SensorID}
		}
	}
	return nil
}

// Impersonation passes its user off as one of the enemy.
var Impersonation = engine.Rule{
	ID: ImpersonationID, Name: "Impersonation", Section: "Special Skills", Labels: []engine.Label{engine.NFBLabel},
	Summary: "Deploys as a Marker anywhere, with a WIP Roll inside the enemy's zone, and becomes one again with a whole Order out of every enemy's LoF.",
	Skill:   resuming(ImpersonationID),
	Hooks: []engine.Hook{
		engine.ModifyDeploymentZone(func(s *engine.Situation, id engine.TrooperID, zone *scene.Box) {
			if wears(s, id, ImpersonationID) {
				zone.Min[0], zone.Min[1], zone.Max[0], zone.Max[1] = 0, 0, s.Table.Size.X(), s.Table.Size.Y()
			}
		}),
		engine.Disguises(func(p *engine.Play, id engine.TrooperID) {
			if wears(&p.Situation, id, ImpersonationID) {
				Conceal(p, id, impersonates(&p.Situation, id))
			}
		}),
		engine.OnDeployed(slipIn),
		resume(ImpersonationID, func(p *engine.Play, id engine.TrooperID) {
			p.Mark(id, engine.Mark{Rule: impersonates(&p.Situation, id)})
		}),
		engine.Disables(func(s *engine.Situation, id engine.TrooperID, rule engine.Rule) bool {
			return slices.Contains(rule.Labels, engine.NFBLabel) && rule.ID != ImpersonationID && impersonating(s.Trooper(id))
		}),
	},
}

// The two depths of an impersonator's disguise.
var (
	ImpersonationOne = engine.Rule{
		ID: ImpersonationOneID, Name: "Impersonation-1", Section: "States", State: true,
		Summary: "A Marker that the enemy takes for an ally. Discover is at -3, and only brings it down to Impersonation-2.",
	}
	ImpersonationTwo = engine.Rule{
		ID: ImpersonationTwoID, Name: "Impersonation-2", Section: "States", State: true,
		Summary: "A Marker that the enemy takes for an ally, so that it cancels their templates. Discover reveals it.",
	}
)

func impersonating(t engine.Trooper) bool {
	return t.Marked(ImpersonationOneID) || t.Marked(ImpersonationTwoID)
}

func impersonates(s *engine.Situation, id engine.TrooperID) engine.RuleID {
	if s.Profile(id).Brackets(ImpersonationID).Says("IMP-2") {
		return ImpersonationTwoID
	}
	return ImpersonationOneID
}

// slipIn rolls for an impersonator with any part of its base in the enemy's Deployment Zone.
func slipIn(p *engine.Play, id engine.TrooperID) {
	figure, _ := p.FigureOf(id)
	zone := p.DeploymentZone(p.Side(figure).Opponent())
	if !impersonating(p.Trooper(id)) || !zone.Grown(-scene.Grain).Overlaps(scene.BoxAround(figure.At.Vec2().Vec3(zone.Centre().Z())).Grown(figure.Radius())) {
		return
	}
	roll := engine.Attempt{Trooper: id, Skill: ImpersonationID, Check: dice.Check{Attribute: dice.WIP, Base: p.Profile(id).WIP}, Dice: 1}
	if !p.Throw(p.Modified(roll))[0].Succeeded() {
		goAstray(p, id)
	}
}

// HiddenDeployment keeps its user off the table, at a noted place.
var HiddenDeployment = engine.Rule{
	ID: HiddenDeploymentID, Name: "Hidden Deployment", Section: "Special Skills",
	Summary: "Starts off the table, at a place noted in secret, and appears there to take its own Order or an ARO. Until then it adds no Order to the pool.",
	Hooks: []engine.Hook{
		engine.Disguises(func(p *engine.Play, id engine.TrooperID) {
			if wears(&p.Situation, id, HiddenDeploymentID) {
				p.Hide(id, true)
				p.Mask(id) // in case it must roll for its place
			}
		}),
		engine.OnEmerging(func(p *engine.Play, id engine.TrooperID, acting bool) {
			reentering := p.Order != nil && slices.ContainsFunc(p.Order.Declarations, func(d engine.Declaration) bool {
				return slices.Contains([]engine.RuleID{CamouflageID, ImpersonationID, HoloMaskID, HoloprojectorID, CybermaskID}, d.Skill)
			})
			if IsMarker(p.Trooper(id)) && acting && (p.Order == nil || mayDelay(&p.Situation) || reentering) {
				p.Mask(id)
				setMarker(p, id, true)
				return
			}
			for _, state := range markerStates {
				p.Unmark(id, state)
			}
			if !acting {
				p.Imitate(id, "")
			}
			faceTheDanger(p, id)
		}),
		engine.OnEmerging(func(p *engine.Play, id engine.TrooperID, acting bool) {
			if acting && p.Order == nil {
				bringTacticalOrder(p, id)
			}
		}),
		engine.OnTurnStart(func(p *engine.Play) {
			for _, trooper := range p.Troopers {
				if trooper.Guise.Hidden && trooper.Owner == p.Turn.Active && p.Turn.Under(RetreatID) && !p.Resists(trooper.ID, RetreatingID) {
					Expose(p, trooper.ID)
					p.Mark(trooper.ID, engine.Mark{Rule: RetreatingID})
				}
			}
		}),
	},
}
