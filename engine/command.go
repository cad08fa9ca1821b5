package engine

import "slices"

// Command invokes a rule between Orders. Some are for the player whose turn it is not.
type Command struct {
	Player  Player    `json:"player"`
	Rule    RuleID    `json:"rule"`
	Trooper TrooperID `json:"trooper,omitzero"`
}

func (Command) answerName() string { return "command" }

// Commands is the hook of a rule that a player may invoke in place of an Order. Nobody is ever asked
// whether to, so it costs no click when it is not wanted, and a view lists only what its audience may know of.
type Commands struct {
	Rule RuleID
	// Paid takes a Command Token.
	Paid bool
	// Tactical belongs to the Tactical Phase, which is open until the turn is Underway.
	Tactical bool
	// Deploying is invoked while its player deploys, and not between Orders.
	Deploying bool
	// Reactive may be invoked in the opponent's turn too.
	Reactive bool
	// For lists whom the rule could be used on now. One that names nobody lists the empty name.
	For func(s *Situation, player Player) []TrooperID
	Use func(p *Play, player Player, trooper TrooperID)
}

func (Commands) hook() {}

// Staff is what the players have done with their Command Tokens. Copies of the state share its slices, so they are replaced, never written to.
type Staff struct {
	// Extra are the tokens that each player has beyond the usual number.
	Extra [2]int `json:"extra,omitzero"`
	// Once are the commands that have been given and may not be repeated.
	Once  []Command `json:"once,omitempty"`
	Drops []Drop    `json:"drops,omitempty"`
}

// Given counts the times that a player has used any of some rules that are recorded in Once.
func (s Staff) Given(player Player, rules ...RuleID) (times int) {
	for _, c := range s.Once {
		if c.Player == player && slices.Contains(rules, c.Rule) {
			times++
		}
	}
	return times
}

// Note records a command in Once.
func (s *Staff) Note(player Player, rule RuleID) {
	s.Once = append(slices.Clip(s.Once), Command{Player: player, Rule: rule})
}

// The events of commands.
type (
	// OrdersLost is a rule taking Orders out of the turn's count.
	OrdersLost struct {
		Player Player       `json:"player"`
		Rule   RuleID       `json:"rule"`
		Orders []OrderToken `json:"orders"`
	}
	// OrderExchanged is a rule turning an Order into one of another kind.
	OrderExchanged struct {
		Rule RuleID     `json:"rule"`
		From OrderKind  `json:"from"`
		To   OrderToken `json:"to"`
	}
	// Regrouped is a trooper changing its Combat Group. It names no trooper that the opponent has not seen.
	Regrouped struct {
		Player  Player    `json:"player"`
		Rule    RuleID    `json:"rule"`
		Trooper TrooperID `json:"trooper,omitzero"`
		Group   int       `json:"group"`
	}
)

var staffEvents = []Event{OrdersLost{}, OrderExchanged{}, Regrouped{}, Charted{}, Dropped{}, Succeeded{}}

func (OrdersLost) eventName() string     { return "orders-lost" }
func (OrderExchanged) eventName() string { return "order-exchanged" }
func (Regrouped) eventName() string      { return "regrouped" }

func (OrdersLost) tells(s Setup) bool { return !s.OpenLists }

// Commands lists all that a player could invoke now.
func (s *Situation) Commands(player Player) (all []Command) {
	for hook := range HooksOf[Commands](s) {
		timely := hook.Deploying == (s.Turn.Phase == DeploymentPhase) && (!hook.Tactical || !s.Turn.Underway) && (hook.Reactive || player == s.Turn.Active)
		if !timely || s.Landing != nil || hook.Paid && s.CheckCommand(player, hook.Rule) != nil {
			continue
		}
		for _, id := range hook.For(s, player) {
			all = append(all, Command{Player: player, Rule: hook.Rule, Trooper: id})
		}
	}
	return all
}

// Commanding finds the hook by which a rule is invoked.
func (s *Situation) Commanding(rule RuleID) Commands {
	hook, _ := find(slices.Collect(HooksOf[Commands](s)), func(c Commands) bool { return c.Rule == rule })
	return hook
}

// NotNow refuses a Command, and says no more, since any reason could tell.
const NotNow Cause = "not-now"

func (c Command) check(s *Situation) *Refusal {
	if !slices.Contains(s.Commands(c.Player), c) {
		return &Refusal{Cause: NotNow, Rule: c.Rule}
	}
	return nil
}

func (c Command) carryOut(p *Play) {
	hook := p.Commanding(c.Rule)
	if hook.Paid {
		p.SpendCommandToken(c.Player, c.Rule)
	}
	p.Turn.Underway = p.Turn.Underway || !hook.Tactical && !hook.Deploying
	hook.Use(p, c.Player, c.Trooper)
}

// Exchange turns one of the turn's Orders into another.
func (p *Play) Exchange(place int, to OrderToken, by RuleID) {
	p.Emit(OrderExchanged{Rule: by, From: p.Turn.Orders[place].Kind, To: to})
	p.Turn.Orders[place] = to
}

// Regroup moves a trooper, with all who count as one with it, to another Combat Group.
func (p *Play) Regroup(id TrooperID, group int, by RuleID) {
	event := Regrouped{Player: p.Trooper(id).Owner, Rule: by, Trooper: id, Group: group}
	if _, onTable := p.FigureOf(id); !onTable {
		event.Trooper = ""
	}
	p.Emit(event)
	for _, kin := range p.Kin(id) {
		p.edit(kin).Group = group
		p.LeaveTeam(kin, by)
	}
}

// Succeeded is a rule passing something of one trooper's on to another.
type Succeeded struct {
	Trooper TrooperID `json:"trooper"`
	Heir    TrooperID `json:"heir"`
	Rule    RuleID    `json:"rule"`
}

func (Succeeded) eventName() string { return "succeeded" }

// Hears takes a Command if it is the next answer, whatever the game has gone on to wait for. No prompt asks for it.
func (p *Play) Hears(command Command) bool {
	heard := p.used < len(p.answers) && p.answers[p.used].Answer == Answer(command)
	if heard {
		p.used++
		p.hearRulings()
	}
	return heard
}
