package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/dice"
	"firelane/los"
	"firelane/scene"
)

// The names of Deployable Cover and of its variants.
const (
	DeployableCoverID engine.RuleID = "deployable-cover"
	CuttingFoamID     engine.RuleID = "cutting-foam"
	VitroferroID      engine.RuleID = "vitroferro"
)

// What a target behind both Vitroferro and other scenery may claim.
const (
	ClaimCover      engine.OptionID = "claim-cover"
	ClaimVitroferro engine.OptionID = "claim-vitroferro"
)

// OnDeployableCover is a move that would end on top of it.
const OnDeployableCover engine.Cause = "on-deployable-cover"

// DeployableCover is a device that is scenery. An edition lists it before PartialCover.
var DeployableCover = engine.Rule{
	ID: DeployableCoverID, Name: "Deployable Cover", Section: "Equipment",
	Summary: "Scenery of Silhouette 3, on which nothing may stop. Only a Deactivator removes it.",
	Hooks: []engine.Hook{
		engine.ChecksDeclaration(func(s *engine.Situation, d engine.Declaration) *engine.Refusal {
			for _, shot := range d.Shots {
				if target, _ := s.Figure(shot.Target); s.Trooper(target.Trooper).Device.Scenery && d.Skill != DeactivatorID {
					return &engine.Refusal{Cause: engine.NotAnEnemy, Trooper: d.Trooper, Figure: target.ID}
				}
			}
			return nil
		}),
		engine.ChecksRoute(func(s *engine.Situation, question engine.ChooseRoute, route scene.Route) *engine.Refusal {
			if mover, _ := s.Figure(question.Figure); route.Length() > 0 && s.OnBarrier(mover.Posed(route.End())) {
				return &engine.Refusal{Cause: OnDeployableCover, Trooper: mover.Trooper}
			}
			return nil
		}),
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if !aimed(a) || a.Attack.Cover != los.PartialCover || s.Table == s.BareTable() {
				return
			}
			attack := *a.Attack
			switch plain, vitroferro := shelter(s, attack); {
			case vitroferro && (!plain || s.Trooper(attack.Target).Marked(VitroferroID)):
				attack.Cover, attack.Shelter = los.NoCover, VitroferroID
			case !plain:
				attack.Cover = los.NoCover
			}
			a.Attack = &attack
		}),
	},
}

// shelter tells apart what gives a target its Partial Cover.
func shelter(s *engine.Situation, attack engine.Attack) (plain, vitroferro bool) {
	covers := func(table *scene.Table) bool {
		return s.Edition.Geometry(los.Board{Table: table}).Judge(attack.From, attack.At).Cover == los.PartialCover
	}
	touched := slices.DeleteFunc(s.Barriers(), func(f engine.Figure) bool { return los.Distance(f.Figure, attack.At) > scene.Contact })
	for _, barrier := range touched {
		switch {
		case !covers(scene.NewTable(s.Table.Size, []scene.Piece{s.Barrier(barrier)})):
		case s.Uses(barrier.Trooper, VitroferroID):
			vitroferro = true
		case s.Side(barrier) == s.Trooper(attack.Target).Controller:
			plain = true
		}
	}
	return plain || len(touched) == 0 || covers(s.BareTable()), vitroferro
}

// CuttingFoam has no hooks: it is Deployable Cover that is not Vitroferro.
var CuttingFoam = engine.Rule{
	ID: CuttingFoamID, Name: "Cutting Foam", Section: "Equipment",
	Summary: "Gives Partial Cover to its own side only.",
}

// Vitroferro is Deployable Cover that stops shots rather than spoiling aim.
var Vitroferro = engine.Rule{
	ID: VitroferroID, Name: "Vitroferro", Section: "Equipment",
	Summary: "Whoever it covers is no harder to hit, but saves at +6, to at most 12 before PS. With other cover too, the target chooses one.",
	Hooks: []engine.Hook{
		engine.BeforeResolution(chooseShelter),
		engine.ModifySave(func(_ *engine.Situation, a engine.Attempt, save *dice.Check) {
			const bonus, most = 6, 12
			if a.Attack.Shelter != VitroferroID || a.Attack.Template != nil {
				return
			}
			total := save.Base
			for _, m := range save.Modifiers {
				if m.Source != SurvivalID {
					total += m.Value
				}
			}
			save.Modify(VitroferroID, min(bonus, most-total))
		}),
		engine.OnConclusion(func(p *engine.Play) {
			for _, trooper := range p.Troopers {
				p.Unmark(trooper.ID, VitroferroID)
			}
		}),
	},
}

// chooseShelter asks each target that has both kinds of cover, once an Order.
func chooseShelter(p *engine.Play) {
	if p.Table == p.BareTable() {
		return
	}
	var asked []engine.TrooperID
	contests, _ := p.Forecast()
	for _, contest := range contests {
		for _, a := range contest.Attempts {
			if !aimed(&a) || a.Attack.Cover != los.PartialCover || slices.Contains(asked, a.Attack.Target) {
				continue
			}
			if _, vitroferro := shelter(&p.Situation, *a.Attack); vitroferro {
				asked = append(asked, a.Attack.Target)
			}
		}
	}
	for _, id := range asked {
		question := engine.ChooseOption{Rule: VitroferroID, Trooper: id, Options: []engine.Option{{ID: ClaimCover}, {ID: ClaimVitroferro}}}
		if p.Choose(p.Trooper(id).Controller, question).ID == ClaimVitroferro {
			p.Mark(id, engine.Mark{Rule: VitroferroID})
		}
	}
}
