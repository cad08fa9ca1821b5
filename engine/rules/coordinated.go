package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/scene"
)

// CoordinatedOrderID names the Coordinated Order.
const CoordinatedOrderID engine.RuleID = "coordinated-order"

// MostCoordinated is how many troopers can take part in a Coordinated Order.
const MostCoordinated = 4

// Why a Coordinated Order, or a declaration in one, is refused.
const (
	// NotCoordinable is a trooper whom Rule keeps out of any Coordinated Order.
	NotCoordinable engine.Cause = "not-coordinable"
	// WrongCoordination is too few or too many troopers, or the wrong type of Order.
	WrongCoordination engine.Cause = "wrong-coordination"
	OtherTraining     engine.Cause = "other-training"
	NotTheSameTarget  engine.Cause = "not-the-same-target"
)

// CoordinatedOrder has several troopers share an Order. An edition lists it after whatever else changes a Burst.
var CoordinatedOrder = engine.Rule{
	ID: CoordinatedOrderID, Name: "Coordinated Order", Section: "Command",
	Summary: "A Command Token and a Regular Order activate up to four troopers against one target. The Spearhead has half its Burst, the others one die.",
	Hooks: []engine.Hook{
		engine.Coordinates(checkCoordination),
		engine.OnMuster(func(p *engine.Play) {
			if p.Order.Spearhead != "" && p.Order.Token.Kind == engine.RegularOrder {
				p.SpendCommandToken(p.Turn.Active, CoordinatedOrderID)
			}
		}),
		engine.BarsSkill(func(s *engine.Situation, id engine.TrooperID, skill engine.Rule) *engine.Refusal {
			return allowing(id, CoordinatedOrderID, skill.ID != CCAttackID || !coordinating(s, id) || s.Order.Spearhead == id)
		}),
		engine.ChecksDeclaration(sameTarget),
		engine.ModifyBurst(func(s *engine.Situation, id engine.TrooperID, _ engine.RuleID, _ army.Weapon, burst *int) {
			if coordinating(s, id) && s.Order.Spearhead == id {
				*burst = (*burst + 1) / 2
			} else if coordinating(s, id) {
				*burst = 1
			}
		}),
		engine.ModifyRoll(explainCoordinatedBurst),
	},
}

func coordinating(s *engine.Situation, id engine.TrooperID) bool {
	return s.Order != nil && s.Order.Spearhead != "" && s.Order.Activates(id)
}

// CoordinationBar is the rule that keeps a trooper out of any Coordinated Order. It is empty if none does.
func CoordinationBar(s *engine.Situation, id engine.TrooperID) engine.RuleID {
	if _, member := s.TeamOf(id); member {
		return engine.FireteamID
	}
	if s.Trooper(id).Marked(IsolatedID) {
		return IsolatedID
	}
	if trooper := s.Trooper(id); trooper.Marked(DecoyStateID) || !trooper.Marked(HoloechoID) && len(images(s, id)) > 0 {
		return DecoyID
	}
	return linkedToPeripheral(s, id)
}

func checkCoordination(s *engine.Situation, a engine.Activate) *engine.Refusal {
	led := a.Order == engine.LieutenantOrder && LeadsCoordination(s) && slices.Contains(a.Troopers, lieutenantOf(s, s.Turn.Active))
	if len(a.Troopers) < 2 || len(a.Troopers) > MostCoordinated || a.Order != engine.RegularOrder && !led {
		return &engine.Refusal{Cause: WrongCoordination}
	}
	spearhead := a.Troopers[0]
	for i, id := range a.Troopers {
		refusal := &engine.Refusal{Trooper: id, Rule: CoordinationBar(s, id)}
		switch {
		case refusal.Rule != "":
			refusal.Cause = NotCoordinable
		case slices.Contains(a.Troopers[:i], id):
			refusal.Cause = WrongCoordination
		case slices.ContainsFunc(a.Troopers[:i], func(o engine.TrooperID) bool { return s.Principal(o) == s.Principal(id) }):
			refusal.Cause, refusal.Rule = NotCoordinable, JumperID
		case s.Trooper(id).Group != s.Trooper(spearhead).Group:
			refusal.Cause = engine.OtherGroup
		case s.Entry(id).Irregular != s.Entry(spearhead).Irregular && !inspired(s, s.Turn.Active):
			refusal.Cause = OtherTraining
		default:
			continue
		}
		return refusal
	}
	if led {
		return nil
	}
	return s.CheckCommand(s.Turn.Active, CoordinatedOrderID)
}

// aims lists all that a declaration is aimed at: figures, allies and an objective.
func aims(d engine.Declaration) (all []string) {
	for _, shot := range d.Shots {
		all = append(all, string(shot.Target))
	}
	for _, ally := range d.Allies {
		if d.Skill != PlaceDeployableID {
			all = append(all, string(ally))
		}
	}
	return keeping(append(all, string(d.Objective)), func(name string) bool { return name != "" })
}

func sameTarget(s *engine.Situation, d engine.Declaration) *engine.Refusal {
	if !coordinating(s, d.Trooper) {
		return nil
	}
	common := aims(d)
	for _, other := range s.Order.Round() {
		common = append(common, aims(other)...)
	}
	if len(slices.Compact(common)) > 1 {
		return &engine.Refusal{Cause: NotTheSameTarget, Trooper: d.Trooper}
	}
	return nil
}

// mayTarget reports whether a trooper is free to choose an enemy, given what others of its Order have chosen.
func mayTarget(s *engine.Situation, id engine.TrooperID, enemy scene.FigureID) bool {
	return sameTarget(s, engine.Declaration{Trooper: id, Shots: []engine.Shot{{Target: enemy}}}) == nil
}

// explainCoordinatedBurst only shows why there are so few dice, since they were shared out at the declaration.
func explainCoordinatedBurst(s *engine.Situation, a *engine.Attempt) {
	weapon := weaponOf(s, *a)
	if !coordinating(s, a.Trooper) || weapon.ID == "" {
		return
	}
	alone := s.Supposing()
	alone.Order.Spearhead = ""
	if lost := Burst(alone, a.Trooper, a.Skill, weapon) - Burst(s, a.Trooper, a.Skill, weapon); lost > 0 {
		a.BurstMODs = append(a.BurstMODs, dice.Modifier{Source: CoordinatedOrderID, Value: -lost})
	}
}
