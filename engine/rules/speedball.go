package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/scene"
)

// The names of the rules of Speedballs, and of their items. A trooper bears the mark of the item that it carries.
const (
	SupplyID         engine.RuleID = "speedballs"
	RequestID        engine.RuleID = "request-speedball"
	SpeedballChartID engine.RuleID = "speedball-chart"
	VitaPackID       engine.RuleID = "vitapack"
	AutoRepairsID    engine.RuleID = "autorepairs"
	SwitchOnID       engine.RuleID = "switch-on"
	JetpackID        engine.RuleID = "jetpack"
	OverkillID       engine.RuleID = "overkill"
	NanoShieldID     engine.RuleID = "nanoshield"
)

// SpeedballPH is what a Speedball rolls to land.
const SpeedballPH = 14

// What the bearer of an item may do with it.
const (
	UseItem  engine.OptionID = "use-item"
	KeepItem engine.OptionID = "keep-item"
)

// speedballItems is the chart, and speedballFaces the highest face of each line.
var (
	speedballItems = []engine.RuleID{VitaPackID, AutoRepairsID, SwitchOnID, JetpackID, OverkillID, NanoShieldID}
	speedballFaces = []dice.Face{3, 6, 10, 13, 16, 20}
)

// SpeedballItem is what a face of the chart gives.
func SpeedballItem(face dice.Face) engine.RuleID {
	line, _ := slices.BinarySearch(speedballFaces, min(face, dice.Sides))
	return speedballItems[line]
}

// Supply is the Logistical use of a Command Token.
var Supply = engine.Rule{
	ID: SupplyID, Name: "Two Speedballs", Section: commandSection,
	Summary: "Before the game's first Order, either player gains two Speedballs, to request in any turn of their own.",
	Hooks: []engine.Hook{
		engine.Commands{
			Rule: SupplyID, Paid: true, Tactical: true, Reactive: true,
			For: func(s *engine.Situation, player engine.Player) []engine.TrooperID {
				return nobody(firstTurn(s) && s.Staff.Given(player, SupplyID) == 0)
			},
			Use: func(p *engine.Play, player engine.Player, _ engine.TrooperID) { p.Staff.Note(player, SupplyID) },
		},
	},
}

// RequestSpeedball drops both tokens, and has them picked up.
var RequestSpeedball = engine.Rule{
	ID: RequestID, Name: "Request Speedball", Section: "Common Skills",
	Summary: "Drop both Speedballs as by Combat Jump, on 14: one with an item that you choose, one with an item rolled. An ally who touches one takes it.",
	Hooks: []engine.Hook{
		engine.Commands{
			Rule: RequestID,
			For: func(s *engine.Situation, player engine.Player) []engine.TrooperID {
				return nobody(s.Staff.Given(player, SupplyID) > s.Staff.Given(player, RequestID))
			},
			Use: requestSpeedballs,
		},
		engine.OnMoved(pickUpSpeedball),
	},
}

// SpeedballChart says what a Speedball holds.
var SpeedballChart = engine.Rule{
	ID: SpeedballChartID, Name: "Speedball Chart", Section: "Common Skills",
	Summary: "The first Speedball's item is chosen and the second's rolled. A trooper carries one item at a time, and uses it once.",
}

func requestSpeedballs(p *engine.Play, player engine.Player, _ engine.TrooperID) {
	p.Staff.Note(player, RequestID)
	first, sky := len(p.Staff.Drops), engine.Berth{Rule: RequestID, Zone: p.Whole(), FromAbove: true}
	for range 2 {
		p.Staff.Drops = append(slices.Clip(p.Staff.Drops), engine.Drop{Owner: player, At: p.AimDrop(sky)})
	}
	question := engine.ChooseOption{Rule: SpeedballChartID}
	for _, item := range speedballItems {
		question.Options = append(question.Options, engine.Option{ID: engine.OptionID(item)})
	}
	landSpeedball(p, first, engine.RuleID(p.Choose(player, question).ID))
	landSpeedball(p, first+1, SpeedballItem(p.RollOn(engine.Charted{Player: player, Rule: SpeedballChartID})))
}

func landSpeedball(p *engine.Play, place int, item engine.RuleID) {
	p.Staff.Drops = slices.Clone(p.Staff.Drops)
	p.Staff.Drops[place].Item = item
	drop := p.Staff.Drops[place]
	if p.RollOn(engine.Charted{Player: drop.Owner, Rule: RequestID}) > SpeedballPH {
		p.Staff.Drops = slices.Delete(p.Staff.Drops, place, place+1)
		drop.At = p.AimDrop(strayBerth(&p.Situation))
		p.Staff.Drops = slices.Insert(p.Staff.Drops, place, drop)
	}
	p.Emit(engine.Dropped{Drop: drop})
}

func pickUpSpeedball(p *engine.Play, move engine.Moved) {
	own, _ := p.Figure(move.Figure)
	i := slices.IndexFunc(p.Staff.Drops, func(d engine.Drop) bool { return d.Owner == p.Side(own) && passes(own, move.Route, d.Figure()) })
	if i < 0 || !p.Fighting(move.Trooper) || !p.Touchable(own.ID) || slices.ContainsFunc(speedballItems, p.Trooper(move.Trooper).Marked) {
		return
	}
	item := p.Staff.Drops[i].Item
	p.Staff.Drops = slices.Concat(p.Staff.Drops[:i], p.Staff.Drops[i+1:])
	Expose(p, move.Trooper)
	p.Mark(move.Trooper, engine.Mark{Rule: item})
}

// The items that are applied to an ally.
var (
	VitaPack = remedy(VitaPackID, "VitaPack", "A Short Skill in contact: an Unconscious ally with VITA loses one Wound, and gets up.",
		func(s *engine.Situation, t engine.Trooper) bool {
			return t.Marked(UnconsciousID) && s.Profile(t.ID).VITA > 0
		},
		func(p *engine.Play, id engine.TrooperID) { bringRound(p, id, VitaPackID) })
	AutoRepairs = remedy(AutoRepairsID, "AutoRepairS", "A Short Skill in contact: an Unconscious ally with STR loses the one or two Wounds that keep it down.",
		func(s *engine.Situation, t engine.Trooper) bool {
			return t.Marked(UnconsciousID) && s.Profile(t.ID).STR > 0
		},
		func(p *engine.Play, id engine.TrooperID) { bringRound(p, id, AutoRepairsID) })
	SwitchOn = remedy(SwitchOnID, "Switch On", "A Short Skill in contact: an ally is no longer Immobilized, Isolated or Stunned.",
		func(_ *engine.Situation, t engine.Trooper) bool { return slices.ContainsFunc(switchedOff, t.Marked) },
		func(p *engine.Play, id engine.TrooperID) {
			for _, state := range switchedOff {
				p.Recover(id, state)
			}
		})
)

var switchedOff = []engine.RuleID{ImmobilizedAID, ImmobilizedBID, IsolatedID, StunnedID}

func bringRound(p *engine.Play, id engine.TrooperID, by engine.RuleID) {
	p.RemoveWounds(id, p.Trooper(id).Wounds-p.Profile(id).Endurance()+1, by)
	revive(p, id)
}

// remedy is an item that needs no roll. It helps before the Order's harm is dealt.
func remedy(id engine.RuleID, name, summary string, needs func(*engine.Situation, engine.Trooper) bool, cure func(*engine.Play, engine.TrooperID)) engine.Rule {
	drafts := func(s *engine.Situation, bearer engine.TrooperID, _ scene.FigureID) (drafts []engine.Declaration) {
		own, _ := s.FigureOf(bearer)
		for _, ally := range s.FiguresOf(s.Side(own)) {
			if ally.Trooper != bearer && needs(s, s.Trooper(ally.Trooper)) && passes(own, s.Route(own), ally.Figure) {
				drafts = append(drafts, engine.Declaration{Trooper: bearer, Skill: id, Allies: []engine.TrooperID{ally.Trooper}})
			}
		}
		return drafts
	}
	return engine.Rule{
		ID: id, Name: name, Section: "Common Skills", Summary: summary,
		Skill: &engine.Skill{
			Length: engine.Short, Drafts: drafts,
			Offered: func(s *engine.Situation, bearer engine.TrooperID) bool { return s.Trooper(bearer).Marked(id) },
			Check: func(s *engine.Situation, d engine.Declaration) *engine.Refusal {
				if !slices.ContainsFunc(drafts(s, d.Trooper, ""), func(o engine.Declaration) bool { return slices.Equal(o.Allies, d.Allies) }) {
					return &engine.Refusal{Cause: engine.NothingToActOn, Trooper: d.Trooper, Rule: id}
				}
				return nil
			},
		},
		Hooks: []engine.Hook{
			engine.OnResolved(func(p *engine.Play) {
				for _, d := range p.Order.Declarations {
					if d.Skill == id && needs(&p.Situation, p.Trooper(d.Allies[0])) {
						cure(p, d.Allies[0])
						p.Recover(d.Trooper, id)
					}
				}
			}),
		},
	}
}

// usedUp takes an item from each bearer who has used it in the Order.
func usedUp(item engine.RuleID, used func(*engine.Play, engine.Trooper) bool) engine.OnConclusion {
	return func(p *engine.Play) {
		for _, trooper := range p.Soldiers() {
			if trooper.Marked(item) && used(p, trooper) {
				p.Recover(trooper.ID, item)
			}
		}
	}
}

// Jetpack is spent by the Order in which its bearer jumps.
var Jetpack = engine.Rule{
	ID: JetpackID, Name: "Jetpack", Section: "Common Skills",
	Summary: "A bearer of Silhouette 2 has Super-Jump (Jet Propulsion) for one Order: the next in which it jumps.",
	Hooks: []engine.Hook{
		engine.ModifyProfile(func(_ *engine.Situation, trooper engine.Trooper, profile army.Profile) army.Profile {
			if trooper.Marked(JetpackID) && profile.Silhouette == scene.S2 {
				profile.Rules = slices.Concat(profile.Rules, granted(SuperJumpID, "Jet Propulsion"))
			}
			return profile
		}),
		usedUp(JetpackID, func(p *engine.Play, bearer engine.Trooper) bool {
			return p.Profile(bearer.ID).Silhouette == scene.S2 && slices.ContainsFunc(p.Order.Declarations, func(d engine.Declaration) bool {
				return d.Trooper == bearer.ID && p.Edition.CountsAs(d.Skill) == JumpID
			})
		}),
	},
}

// armedOverkill is the item's mark for the Order in which it strengthens a shot.
var armedOverkill = engine.Mark{Rule: OverkillID, Value: 1}

// Overkill strengthens one Order's shots, or reloads.
var Overkill = engine.Rule{
	ID: OverkillID, Name: "Overkill", Section: "Common Skills",
	Summary: "Gives BS Attack (SR−1) for one Order, or else, as an Order ends, gives back every use of the bearer's Disposable weapons.",
	Hooks: []engine.Hook{
		engine.OnDeclared(func(p *engine.Play, d engine.Declaration) {
			weapon, _ := p.Weapon(d.Trooper, d.Weapon)
			if p.Trooper(d.Trooper).Marked(OverkillID) && weapon.PS > 0 && len(d.Shots) > 0 && d.Skill != CCAttackID && usesOverkill(p, d.Trooper, 0) {
				p.Unmark(d.Trooper, OverkillID)
				p.Mark(d.Trooper, armedOverkill)
			}
		}),
		engine.ModifyProfile(func(_ *engine.Situation, trooper engine.Trooper, profile army.Profile) army.Profile {
			if slices.Contains(trooper.Marks, armedOverkill) && !profile.Brackets(BSAttackID).Has(army.SaveMOD) {
				profile.Rules = slices.Concat(profile.Rules, granted(BSAttackID, "SR-1"))
			}
			return profile
		}),
		usedUp(OverkillID, func(p *engine.Play, bearer engine.Trooper) bool {
			if slices.Contains(bearer.Marks, armedOverkill) {
				return true
			}
			acted := slices.ContainsFunc(p.Order.Declarations, func(d engine.Declaration) bool { return d.Trooper == bearer.ID })
			if !acted || !depleted(&p.Situation, bearer.ID) || !usesOverkill(p, bearer.ID, len(bearer.Spent)) {
				return false
			}
			Resupply(p, bearer.ID)
			return true
		}),
	},
}

// usesOverkill asks about reloading so many uses or, with none, about strengthening a shot.
func usesOverkill(p *engine.Play, id engine.TrooperID, uses int) bool {
	options := []engine.Option{{ID: UseItem, Number: uses}, {ID: KeepItem}}
	return p.Choose(p.Trooper(id).Controller, engine.ChooseOption{Rule: OverkillID, Trooper: id, Options: options}).ID == UseItem
}

// NanoShield is spent by the first Order in which its bearer must save.
var NanoShield = engine.Rule{
	ID: NanoShieldID, Name: "NanoShield", Section: "Common Skills",
	Summary: "Gives +2 to every Saving Roll of the next Order in which its bearer makes any.",
	Hooks: []engine.Hook{
		engine.ModifySave(func(s *engine.Situation, a engine.Attempt, save *dice.Check) {
			if s.Trooper(a.Attack.Target).Marked(NanoShieldID) {
				save.Modify(NanoShieldID, +2)
			}
		}),
		usedUp(NanoShieldID, func(p *engine.Play, bearer engine.Trooper) bool {
			return slices.ContainsFunc(p.Order.Saves, func(save engine.Save) bool { return save.Trooper == bearer.ID })
		}),
	},
}
