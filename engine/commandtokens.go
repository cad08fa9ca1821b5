package engine

// startingCommandTokens is how many Command Tokens each player has for the game.
const startingCommandTokens = 4

// NoCommandToken is a use, by Rule, of a Command Token that the player does not have.
const NoCommandToken Cause = "no-command-token"

// BarsCommand says why a player who has a Command Token may not spend it on a rule.
type BarsCommand func(s *Situation, player Player, on RuleID) *Refusal

func (BarsCommand) hook() {}

// Commanded is a player spending a Command Token on a rule.
type Commanded struct {
	Player Player `json:"player"`
	Rule   RuleID `json:"rule"`
	Left   int    `json:"left"`
}

var commandEvents = []Event{Commanded{}}

func (Commanded) eventName() string { return "commanded" }

// CommandTokens is how many a player has left.
func (s State) CommandTokens(player Player) int {
	return startingCommandTokens + s.Staff.Extra[player] - s.CommandSpent[player]
}

// CheckCommand says why a player may not spend a Command Token on a rule.
func (s *Situation) CheckCommand(player Player, on RuleID) *Refusal {
	if s.CommandTokens(player) <= 0 {
		return &Refusal{Cause: NoCommandToken, Rule: on}
	}
	for bars := range HooksOf[BarsCommand](s) {
		if refusal := bars(s, player, on); refusal != nil {
			return refusal
		}
	}
	return nil
}

// SpendCommandToken takes a token for a use that CheckCommand allows.
func (p *Play) SpendCommandToken(player Player, on RuleID) {
	p.CommandSpent[player]++
	p.Emit(Commanded{Player: player, Rule: on, Left: p.CommandTokens(player)})
}
