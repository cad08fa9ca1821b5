package engine

import "slices"

// View is the game as one audience may know it. Screens and bots get nothing else.
type View struct {
	Situation
	Prompt Prompt
	Log    []Event

	audience Audience
	// open is set when there are no secrets: with open lists, and once the game is over.
	open bool
}

// View is the one gate between the game and those who look at it.
func (g *Game) View(audience Audience) *View {
	return g.view(audience, g.paused.Situation, g.prompt, g.log())
}

func (g *Game) view(audience Audience, s Situation, prompt Prompt, log []Entry) *View {
	v := &View{Situation: s, Prompt: prompt, audience: audience}
	v.open = v.Setup.OpenLists || g.snapshot.Turn.Phase == GameOver
	v.State = v.clone()
	for _, player := range Players {
		if !v.Knows(player.Private()) {
			v.hideOrdersOf(player)
			v.Situation = *v.standingIn(player)
			v.hideSecretsOf(player)
			v.hideUnseen(player)
		}
	}
	v.furnish()
	if !v.Knows(v.Prompt.Audience) {
		if v.Prompt.Question = nil; v.Landing != nil {
			v.Landing = &Landing{}
		}
	}
	names := v.aliases()
	v.State, v.Order, v.Rulings, v.Prompt = swapped(names, v.State), swapped(names, v.Order), swapped(names, v.Rulings), swapped(names, v.Prompt)
	for _, entry := range log {
		if v.Knows(entry.Audience) {
			v.Log = append(v.Log, entry.Event)
		}
	}
	return v
}

// Knows reports whether the view may hold what is meant for an audience.
func (v *View) Knows(audience Audience) bool {
	return v.open || audience == Public || audience == v.audience
}

func (v *View) hideSecretsOf(player Player) {
	list := v.Setup.Seats[player].Army.Clone()
	for i, entry := range list.Troopers {
		list.Troopers[i] = v.Edition.public(entry)
	}
	v.Setup.Seats[player].Army = list

	for i, trooper := range v.Troopers {
		if trooper.Owner == player {
			v.Troopers[i].Device.By = ""
			v.Troopers[i].Guise.Outfit = Outfit{}
			v.Troopers[i].Marks = without(trooper.Marks, func(m Mark) bool { return m.Secret })
		}
	}
}

func (v *View) hideOrdersOf(player Player) {
	if v.Order != nil && v.Turn.Active == player && v.betrays(v.Order.Token) {
		order := *v.Order
		order.Token.From, v.Order = "", &order
	}
	for i, token := range v.Turn.Orders {
		switch {
		case v.Turn.Active != player:
		case token.Secret:
			v.Turn.Orders[i] = OrderToken{Kind: token.Kind, Secret: true}
		case v.betrays(token):
			v.Turn.Orders[i] = OrderToken{Kind: token.Kind, Group: token.Group, Secret: true}
		}
	}
}

// betrays reports whether knowing whose an Order is would tell what is under a Marker, or which image is real.
func (s State) betrays(token OrderToken) bool {
	return s.Trooper(token.From).Guise.Masked && (token.Kind == IrregularOrder || len(s.Replicas(token.From)) > 0)
}

// without gives nil when nothing is left, so that not even an empty list hints at what it held.
func without[T any](items []T, hidden func(T) bool) []T {
	if items = slices.DeleteFunc(items, hidden); len(items) == 0 {
		return nil
	}
	return items
}
