package rules

import (
	"slices"
	"strings"

	"firelane/engine"
	"firelane/scene"
	"firelane/scene/walk"
)

// The names of the skills and items that change how a trooper moves.
const (
	AerialID       engine.RuleID = "aerial"
	ClimbingPlusID engine.RuleID = "climbing-plus"
	SuperJumpID    engine.RuleID = "super-jump"
	TerrainID      engine.RuleID = "terrain"
	MotorcycleID   engine.RuleID = "motorcycle"
)

// Aerial keeps its user off the ground. An edition lists it after PartialCover.
var Aerial = engine.Rule{
	ID: AerialID, Name: "Aerial", Section: "Special Skills", Labels: []engine.Label{engine.UprightLabel, engine.UntouchableLabel},
	Summary: "Never Prone, never Engaged, and never in contact with anything, so no cover and no Climb. No Cautious Movement.",
	Hooks: append(forgoingCover(AerialID),
		forbids(AerialID, CautiousMovementID, ClimbID),
		engine.ModifyGround(func(s *engine.Situation, walker engine.Figure, ground *walk.Ground) {
			var solid []scene.Figure
			flies := !s.Touchable(walker.ID)
			for _, enemy := range ground.Enemies {
				if flies || !s.Touchable(enemy.ID) {
					ground.Allies = append(slices.Clip(ground.Allies), enemy)
				} else {
					solid = append(solid, enemy)
				}
			}
			ground.Enemies = solid
		}),
	),
}

// Motorcycle trades agility for speed.
var Motorcycle = engine.Rule{
	ID: MotorcycleID, Name: "Motorcycle", Section: "Equipment", Labels: []engine.Label{engine.UprightLabel}, WhileNull: true,
	Summary: "The rider cannot be Prone, Climb, use ladders, Jump upwards or move cautiously.",
	Hooks: []engine.Hook{
		forbids(MotorcycleID, CautiousMovementID, ClimbID),
		engine.ModifyGround(func(s *engine.Situation, walker engine.Figure, ground *walk.Ground) {
			if s.Uses(walker.Trooper, MotorcycleID) {
				ground.NoLadders, ground.NoRise = true, true
			}
		}),
	},
}

// forbids denies the users of a rule some skills, and all that count as those.
func forbids(rule engine.RuleID, skills ...engine.RuleID) engine.BarsSkill {
	return func(s *engine.Situation, trooper engine.TrooperID, skill engine.Rule) *engine.Refusal {
		if slices.Contains(skills, s.Edition.CountsAs(skill.ID)) && s.Uses(trooper, rule) {
			return &engine.Refusal{Cause: engine.Forbidden, Trooper: trooper, Rule: rule}
		}
		return nil
	}
}

// hastened is a Long Skill that the users of a rule may declare as the first, Basic Short, skill of an Order.
func hastened(rule engine.RuleID, long engine.Rule) *engine.Skill {
	skill := *long.Skill
	skill.Length, skill.As = engine.BasicShort, long.ID
	skill.Offered = func(s *engine.Situation, trooper engine.TrooperID) bool {
		return s.Order.Step == engine.FirstSkill && s.Uses(trooper, rule)
	}
	return &skill
}

// SuperJump is a Jump that leaves time for another skill.
var SuperJump = engine.Rule{
	ID: SuperJumpID, Name: "Super-Jump", Section: "Special Skills",
	Summary: `A Jump as the first half of an Order, or one of +4" as the whole of it. With Jet Propulsion it may change course in the air.`,
	Skill:   hastened(SuperJumpID, Jump),
	Hooks: []engine.Hook{
		engine.LimitsMove(func(s *engine.Situation, question *engine.ChooseRoute) {
			figure, _ := s.Figure(question.Figure)
			if profile := s.Profile(figure.Trooper); question.Rule == JumpID && question.Allowance > 0 && s.Uses(figure.Trooper, SuperJumpID) {
				bonus := max(4*scene.Inch, bonusDistance(profile, SuperJumpID, JumpID))
				question.Limit(SuperJumpID, question.Allowance-bonusDistance(profile, JumpID)+bonus)
			}
		}),
		engine.ModifyGround(func(s *engine.Situation, walker engine.Figure, ground *walk.Ground) {
			rule, _ := s.Using(walker.Trooper, SuperJumpID)
			ground.Steers = rule.Brackets.Says("Jet Propulsion")
		}),
	},
}

// ClimbingPlus makes a floor of any wall.
var ClimbingPlus = engine.Rule{
	ID: ClimbingPlusID, Name: "Climbing Plus", Section: "Special Skills",
	Summary: "A Climb as the first half of an Order. The trooper also Moves and Dodges over walls, and acts and reacts on one, with no cover there.",
	Skill:   hastened(ClimbingPlusID, Climb),
	Hooks: []engine.Hook{
		sparing(ClimbingPlusID, HandsBusyID),
		engine.LimitsMove(func(s *engine.Situation, question *engine.ChooseRoute) {
			if figure, _ := s.Figure(question.Figure); question.OnFoot() && question.Rule != CautiousMovementID {
				question.Scales = s.Uses(figure.Trooper, ClimbingPlusID)
			}
		}),
	},
}

// sparing lets the users of a rule off some others.
func sparing(rule engine.RuleID, others ...engine.RuleID) engine.Spares {
	return func(s *engine.Situation, trooper engine.TrooperID, other engine.RuleID) bool {
		return slices.Contains(others, other) && s.Uses(trooper, rule)
	}
}

// Terrain is at home in one type of zone. An edition lists it after DifficultTerrain.
var Terrain = engine.Rule{
	ID: TerrainID, Name: "Terrain", Section: "Special Skills",
	Summary: `The type of terrain in brackets never hinders the trooper, and adds 1" to the first MOV value of a move begun in it.`,
	Hooks: []engine.Hook{
		engine.ModifyGround(func(s *engine.Situation, walker engine.Figure, ground *walk.Ground) {
			if len(ground.Difficult) > 0 {
				home := homeZones(s, walker.Trooper)
				ground.Difficult = slices.DeleteFunc(ground.Difficult, func(z *scene.Zone) bool { return slices.Contains(home, z) })
			}
		}),
		engine.LimitsMove(func(s *engine.Situation, question *engine.ChooseRoute) {
			figure, _ := s.Figure(question.Figure)
			home := walk.Ground{Table: s.Table, Walker: figure.Figure, Difficult: homeZones(s, figure.Trooper)}
			if question.FirstMOV && question.Allowance > 0 && len(home.Difficult) > 0 && len(home.InDifficult(figure.At)) > 0 {
				question.Limit(TerrainID, question.Allowance+scene.Inch)
			}
		}),
		engine.OnShown(chooseTerrain),
		engine.OnGameStart(func(p *engine.Play) {
			for _, figure := range p.Figures {
				chooseTerrain(p, figure.Trooper)
			}
		}),
		engine.OnDeclared(func(p *engine.Play, d engine.Declaration) { chooseTerrain(p, d.Trooper) }),
	},
}

// terrainsOf lists the types of terrain on this table that a trooper's brackets name, or the one of them that it has chosen.
func terrainsOf(s *engine.Situation, trooper engine.TrooperID) (types []scene.Terrain) {
	rule, _ := s.Using(trooper, TerrainID)
	if i := slices.IndexFunc(s.Trooper(trooper).Marks, func(m engine.Mark) bool { return m.Rule == TerrainID }); i >= 0 {
		return []scene.Terrain{scene.Terrain(s.Trooper(trooper).Marks[i].Value)}
	}
	for _, zone := range s.Zones() {
		if strings.Contains(strings.ToLower(rule.Brackets.String()), zone.Terrain.String()) && !slices.Contains(types, zone.Terrain) {
			types = append(types, zone.Terrain)
		}
	}
	return types
}

func homeZones(s *engine.Situation, trooper engine.TrooperID) (zones []*scene.Zone) {
	rule, skilled := s.Using(trooper, TerrainID)
	if !skilled {
		return nil
	}
	types := terrainsOf(s, trooper)
	for _, zone := range s.Zones() {
		special := zone.Difficult || zone.Terrain != scene.NoTerrain
		if special && rule.Brackets.Says("Total") || len(types) == 1 && types[0] == zone.Terrain {
			zones = append(zones, zone)
		}
	}
	return zones
}

// chooseTerrain asks only where the table has more than one of the types, and leaves a Marker its secret.
func chooseTerrain(p *engine.Play, id engine.TrooperID) {
	question := engine.ChooseOption{Rule: TerrainID, Trooper: id}
	for _, terrain := range terrainsOf(&p.Situation, id) {
		question.Options = append(question.Options, engine.Option{Number: int(terrain)})
	}
	if figure, onTable := p.FigureOf(id); onTable && !figure.Marker && len(question.Options) > 1 {
		p.Mark(id, engine.Mark{Rule: TerrainID, Value: p.Choose(p.Trooper(id).Controller, question).Number})
	}
}
