package engine

// OrderKind is a type of Order.
type OrderKind string

// The types of Order.
const (
	RegularOrder    OrderKind = "regular"
	IrregularOrder  OrderKind = "irregular"
	LieutenantOrder OrderKind = "lieutenant"
	TacticalOrder   OrderKind = "tactical"
	// ImpetuousOrder is the free activation of the Impetuous Phase, the only Order spent there.
	ImpetuousOrder OrderKind = "impetuous"
)

// OrderKinds lists the types of Order.
var OrderKinds = []OrderKind{RegularOrder, IrregularOrder, LieutenantOrder, TacticalOrder, ImpetuousOrder}

// OrderToken is one unspent Order. A Regular Order belongs to its Combat
// Group's pool; any other is for the trooper who brought it.
type OrderToken struct {
	Kind  OrderKind `json:"kind"`
	Group int       `json:"group,omitzero"`
	From  TrooperID `json:"from,omitzero"`
	// Secret hides From from the opponent. The token itself is Open Information.
	Secret bool `json:"secret,omitzero"`
}

// Pays reports whether the token can activate the trooper.
func (o OrderToken) Pays(t Trooper) bool {
	if o.Kind == RegularOrder {
		return o.Group == t.Group
	}
	return o.From == t.ID
}

// ModifyToken changes the Order that a trooper brings at the Order Count. With no Kind, it brings none.
type ModifyToken func(s *Situation, trooper TrooperID, token *OrderToken)

func (ModifyToken) hook() {}

// Bring adds a trooper's Order to the count, once the rules have had their say.
func (p *Play) Bring(trooper TrooperID, token OrderToken) {
	for modify := range HooksOf[ModifyToken](&p.Situation) {
		modify(&p.Situation, trooper, &token)
	}
	if token.Kind != "" {
		p.Turn.Orders = append(p.Turn.Orders, token)
	}
}
