package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
)

// The names of the uses of a Command Token, and of the skill that blunts some.
const (
	CommandTokensID       engine.RuleID = "command-tokens"
	ExtraReserveID        engine.RuleID = "extra-reserve"
	CutOrdersID           engine.RuleID = "cut-orders"
	JamCommandID          engine.RuleID = "jam-command"
	StandToID             engine.RuleID = "stand-to"
	CounterintelligenceID engine.RuleID = "counterintelligence"
	TransferID            engine.RuleID = "change-group"
	DisciplineID          engine.RuleID = "regular-order"
	RallyID               engine.RuleID = "rally"
	SteelID               engine.RuleID = "command-guts"
)

const commandSection = "Command"

// procedural are the Strategic Uses of which a player may make one.
var procedural = []engine.RuleID{ExtraReserveID, CutOrdersID, JamCommandID, StandToID}

var strategic = append(slices.Clip(procedural), SupplyID)

// CommandTokens says when tokens may be spent.
var CommandTokens = engine.Rule{
	ID: CommandTokensID, Name: "Command Tokens", Section: commandSection,
	Summary: "Each player has four for the game. Strategic Use aside, they are spent only in their owner's turn.",
	Hooks: []engine.Hook{
		engine.OnActivation(func(p *engine.Play) { p.Turn.Underway = true }),
		engine.BarsCommand(func(s *engine.Situation, player engine.Player, on engine.RuleID) *engine.Refusal {
			if player != s.Turn.Active && !slices.Contains(strategic, on) {
				return &engine.Refusal{Cause: engine.NotNow, Rule: on}
			}
			return nil
		}),
	},
}

// nobody is what a command that names no trooper is for, when it may be given.
func nobody(may bool) []engine.TrooperID {
	if may {
		return []engine.TrooperID{""}
	}
	return nil
}

func firstTurn(s *engine.Situation) bool {
	return s.Turn.Round == 1 && s.Turn.Active == s.Opening.First
}

// ExtraReserve is the first player's Procedural use.
var ExtraReserve = engine.Rule{
	ID: ExtraReserveID, Name: "Keep one more back", Section: commandSection,
	Summary: "Whoever takes the first turn keeps one more trooper back, to deploy after the opponent.",
	Hooks: []engine.Hook{
		engine.Commands{
			Rule: ExtraReserveID, Paid: true, Deploying: true,
			For: func(s *engine.Situation, player engine.Player) []engine.TrooperID {
				return nobody(player == s.Opening.First && s.Opening.Steps < len(engine.Players) && s.Staff.Given(player, procedural...) == 0)
			},
			Use: func(p *engine.Play, player engine.Player, _ engine.TrooperID) { p.Staff.Note(player, ExtraReserveID) },
		},
		engine.ModifyReserves(func(s *engine.Situation, player engine.Player, reserves *int) {
			*reserves += s.Staff.Given(player, ExtraReserveID)
		}),
	},
}

// forestalling is one of the second player's Procedural uses, which come before the game's first Order.
func forestalling(rule engine.RuleID, subjects func(*engine.Situation) []engine.TrooperID, use func(*engine.Play, engine.TrooperID)) engine.Commands {
	return engine.Commands{
		Rule: rule, Paid: true, Tactical: true, Reactive: true,
		For: func(s *engine.Situation, player engine.Player) []engine.TrooperID {
			if !firstTurn(s) || player == s.Turn.Active || s.Staff.Given(player, procedural...) > 0 {
				return nil
			}
			return subjects(s)
		},
		Use: func(p *engine.Play, player engine.Player, id engine.TrooperID) {
			p.Staff.Note(player, rule)
			use(p, id)
		},
	}
}

// CutOrders takes Orders from a large army.
var CutOrders = engine.Rule{
	ID: CutOrdersID, Name: "Remove two Orders", Section: commandSection,
	Summary: "An opponent who has more than ten Orders for the game's first turn loses two Regular ones, from the groups that you choose.",
	Hooks: []engine.Hook{
		forestalling(CutOrdersID, func(s *engine.Situation) []engine.TrooperID {
			const spared = 10
			counted := slices.DeleteFunc(slices.Clone(s.Turn.Orders), func(o engine.OrderToken) bool {
				return o.Kind == engine.LieutenantOrder || o.Kind == engine.ImpetuousOrder
			})
			return nobody(len(counted) > spared && len(pools(s)) > 0)
		}, cutOrders),
	},
}

// pooled is the place of a Regular Order of a Combat Group, or -1.
func pooled(s *engine.Situation, group int) int {
	return slices.IndexFunc(s.Turn.Orders, func(o engine.OrderToken) bool { return o.Kind == engine.RegularOrder && o.Group == group })
}

// AGroup is the option of a Combat Group, which is its Number.
const AGroup engine.OptionID = "group"

func pools(s *engine.Situation) (groups []engine.Option) {
	for _, token := range s.Turn.Orders {
		if group := (engine.Option{ID: AGroup, Number: token.Group}); token.Kind == engine.RegularOrder && !slices.Contains(groups, group) {
			groups = append(groups, group)
		}
	}
	return groups
}

func cutOrders(p *engine.Play, _ engine.TrooperID) {
	lost, most := engine.OrdersLost{Player: p.Turn.Active, Rule: CutOrdersID}, 2
	if countered(p) {
		most = 1
	}
	for len(lost.Orders) < most && len(pools(&p.Situation)) > 0 {
		i := pooled(&p.Situation, p.Choose(p.Turn.Active.Opponent(), engine.ChooseOption{Rule: CutOrdersID, Options: pools(&p.Situation)}).Number)
		lost.Orders = append(lost.Orders, p.Turn.Orders[i])
		p.Turn.Orders = slices.Delete(p.Turn.Orders, i, i+1)
	}
	p.Emit(lost)
}

// JamCommand limits the opponent's tokens.
var JamCommand = engine.Rule{
	ID: JamCommandID, Name: "Limit Command Tokens", Section: commandSection,
	Summary: "Only one Command Token may be spent in the game's first turn.",
	Hooks: []engine.Hook{
		forestalling(JamCommandID, func(*engine.Situation) []engine.TrooperID { return nobody(true) }, func(p *engine.Play, _ engine.TrooperID) {
			affectArmy(p, JamCommandID)
			countered(p)
		}),
		engine.BarsCommand(func(s *engine.Situation, player engine.Player, on engine.RuleID) *engine.Refusal {
			allowed := 1
			if s.Turn.Under(CounterintelligenceID) {
				allowed = 2
			}
			if s.Turn.Under(JamCommandID) && !slices.Contains(strategic, on) && s.CommandSpent[player]-s.Staff.Given(player, strategic...) >= allowed {
				return &engine.Refusal{Cause: engine.NotNow, Rule: on}
			}
			return nil
		}),
	},
}

// Counterintelligence works from anywhere, even off the table.
var Counterintelligence = engine.Rule{
	ID: CounterintelligenceID, Name: "Counterintelligence", Section: "Special Skills", Private: true,
	Summary: "The opponent's Strategic Use removes one Order and not two, or limits the army to two Command Tokens and not one.",
}

// countered makes it known if the active army has Counterintelligence, but not who has it.
func countered(p *engine.Play) bool {
	has := len(troopersOf(&p.Situation, p.Turn.Active, func(t engine.Trooper) bool { return p.Uses(t.ID, CounterintelligenceID) })) > 0
	if has {
		affectArmy(p, CounterintelligenceID)
	}
	return has
}

// AWeapon is the option of a trooper's weapon, whose place among its SuppressiveWeapons is the Number.
const AWeapon engine.OptionID = "weapon"

// StandTo meets the first turn with Suppressive Fire.
var StandTo = engine.Rule{
	ID: StandToID, Name: "Start in Suppressive Fire", Section: commandSection,
	Summary: "One of the second player's troopers, with its Peripherals, meets the game's first turn in Suppressive Fire.",
	Hooks: []engine.Hook{
		forestalling(StandToID, func(s *engine.Situation) []engine.TrooperID {
			return troopersOf(s, s.Turn.Active.Opponent(), func(t engine.Trooper) bool { return len(SuppressiveWeapons(s, t.ID)) > 0 })
		}, func(p *engine.Play, id engine.TrooperID) {
			for _, kin := range p.Kin(id) {
				question, weapons := engine.ChooseOption{Rule: StandToID, Trooper: kin}, SuppressiveWeapons(&p.Situation, kin)
				for i := range weapons {
					question.Options = append(question.Options, engine.Option{ID: AWeapon, Trooper: kin, Number: i})
				}
				if len(weapons) > 0 && (kin == id || p.Principal(kin) == id) {
					p.Mark(kin, engine.Mark{Rule: SuppressiveFireID, Weapon: weapons[p.Choose(p.Trooper(id).Owner, question).Number].ID.Base()})
				}
			}
		}),
	},
}

// SuppressiveWeapons lists the weapons with which a Model on the table could enter Suppressive Fire.
func SuppressiveWeapons(s *engine.Situation, id engine.TrooperID) []army.Weapon {
	if figure, _ := s.FigureOf(id); !s.Fighting(id) || disguised(s.Trooper(id), figure) {
		return nil
	}
	return slices.CompactFunc(slices.DeleteFunc(s.Weapons(id), func(w army.Weapon) bool { return !w.Has(SuppressiveFireID) }), army.Weapon.Same)
}

// Transfer is the Executive Use.
var Transfer = engine.Rule{
	ID: TransferID, Name: "Change Combat Group", Section: commandSection,
	Summary: "Before the turn's first Order, a trooper moves for good to another group of up to ten, with its Peripherals and its Order.",
	Hooks: []engine.Hook{
		engine.Commands{
			Rule: TransferID, Paid: true, Tactical: true, For: transferable,
			Use: func(p *engine.Play, _ engine.Player, id engine.TrooperID) { transfer(p, id, TransferID) },
		},
	},
}

// transferable lists nobody once the opponent has acted on the Order Count, which a transfer comes before.
func transferable(s *engine.Situation, player engine.Player) []engine.TrooperID {
	if firstTurn(s) && s.Staff.Given(player.Opponent(), CutOrdersID) > 0 {
		return nil
	}
	return troopersOf(s, player, func(t engine.Trooper) bool {
		return s.Principal(t.ID) == t.ID && !t.Marked(DeadID) && !t.Marked(EvacuatedID)
	})
}

// transfer offers each other group that has room, and a new one.
func transfer(p *engine.Play, id engine.TrooperID, by engine.RuleID) {
	const full = 10
	moved, members, last := p.Trooper(id), map[int]int{}, 0
	for _, other := range troopersOf(&p.Situation, moved.Owner, func(t engine.Trooper) bool { return !t.Marked(DeadID) && p.Principal(t.ID) == t.ID }) {
		members[p.Trooper(other).Group]++
		last = max(last, p.Trooper(other).Group)
	}
	question := engine.ChooseOption{Rule: by}
	for group := 1; group <= last+1; group++ {
		if group != moved.Group && members[group] < full && (members[group] > 0 || len(question.Options) == 0) {
			question.Options = append(question.Options, engine.Option{ID: AGroup, Number: group})
		}
	}
	group := p.Choose(moved.Owner, question).Number
	irregular := slices.ContainsFunc(p.Turn.Orders, func(o engine.OrderToken) bool { return o.Kind == engine.IrregularOrder && o.From == id })
	if i := pooled(&p.Situation, moved.Group); i >= 0 && p.Fighting(id) && !irregular {
		p.Turn.Orders[i].Group = group
	}
	for i, token := range p.Turn.Orders {
		if token.From == id && token.Group != 0 {
			p.Turn.Orders[i].Group = group
		}
	}
	p.Regroup(id, group, by)
}

// Discipline pools an Irregular Order.
var Discipline = engine.Rule{
	ID: DisciplineID, Name: "Make an Order Regular", Section: commandSection,
	Summary: "A trooper's Irregular Order joins its Combat Group's pool as a Regular one, for this turn.",
	Hooks: []engine.Hook{
		engine.Commands{
			Rule: DisciplineID, Paid: true,
			For: func(s *engine.Situation, player engine.Player) []engine.TrooperID {
				return troopersOf(s, player, func(t engine.Trooper) bool { return irregularOrder(s, t.ID) >= 0 && !t.Marked(IsolatedID) })
			},
			Use: func(p *engine.Play, _ engine.Player, id engine.TrooperID) {
				p.Exchange(irregularOrder(&p.Situation, id), engine.OrderToken{Kind: engine.RegularOrder, Group: p.Trooper(id).Group}, DisciplineID)
			},
		},
	},
}

func irregularOrder(s *engine.Situation, id engine.TrooperID) int {
	return slices.IndexFunc(s.Turn.Orders, func(o engine.OrderToken) bool { return o.Kind == engine.IrregularOrder && o.From == id })
}

// Rally takes one trooper out of a Retreat! for good.
var Rally = engine.Rule{
	ID: RallyID, Name: "Ignore Retreat!", Section: commandSection,
	Summary: "One trooper leaves the Retreat! State, and does not enter it again.",
	Hooks: []engine.Hook{
		engine.Commands{
			Rule: RallyID, Paid: true,
			For: func(s *engine.Situation, player engine.Player) []engine.TrooperID {
				return troopersOf(s, player, func(t engine.Trooper) bool { return t.Marked(RetreatingID) })
			},
			Use: func(p *engine.Play, _ engine.Player, id engine.TrooperID) {
				p.Mark(id, engine.Mark{Rule: RallyID})
				p.Recover(id, RetreatingID)
			},
		},
		engine.Resists(func(s *engine.Situation, id engine.TrooperID, state engine.RuleID) engine.RuleID {
			if state == RetreatingID && s.Trooper(id).Marked(RallyID) {
				return RallyID
			}
			return ""
		}),
	},
}

// Steel is heard in place of the move that a failed Guts Roll compels, so that it is no question of its own.
var Steel = engine.Rule{
	ID: SteelID, Name: "Settle a Guts Roll", Section: commandSection,
	Summary: "In its own turn a trooper passes or fails a Guts Roll as you like, whatever its die and its skills say.",
}

// Steeling is the command that would undo a trooper's failed Guts Roll, and whether its player may give it.
func Steeling(s *engine.Situation, id engine.TrooperID) (engine.Command, bool) {
	player := s.Trooper(id).Controller
	return engine.Command{Player: player, Rule: SteelID, Trooper: id}, s.CheckCommand(player, SteelID) == nil
}

func steeled(p *engine.Play, id engine.TrooperID) bool {
	command, may := Steeling(&p.Situation, id)
	if !may || !p.Hears(command) {
		return false
	}
	p.SpendCommandToken(command.Player, SteelID)
	return true
}

// orderedBack offers the token to a player whose trooper has tried to give ground, and cannot.
func orderedBack(p *engine.Play, id engine.TrooperID) bool {
	command, may := Steeling(&p.Situation, id)
	if !may || wouldStand(p, id, SteelID) {
		return false
	}
	p.SpendCommandToken(command.Player, SteelID)
	return true
}
