package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"firelane/engine/army"
	"firelane/scene"
)

// Guise is how a trooper passes for something else. The rules know every trooper by its
// own name; while one is Masked, all that leaves the game knows it only by its Alias.
type Guise struct {
	// Alias is made from the spot where the trooper was masked, so neither it nor its order says who that is.
	Alias TrooperID `json:"alias,omitzero"`
	// Number tells aliases apart for players. It is given as the chapter ends, in the order of the aliases.
	Number int `json:"number,omitzero"`
	// Masked puts a stand-in in the trooper's place in the opponent's view.
	Masked bool `json:"masked,omitzero"`
	// Hidden leaves the trooper out of that view altogether. It is off the table, and Spot is its noted place.
	Hidden bool       `json:"hidden,omitzero"`
	Spot   scene.Pose `json:"spot,omitzero"`
	// Forgone are the rules of disguise that its player has chosen not to deploy with. The slice is replaced, never written to.
	Forgone []RuleID `json:"forgone,omitempty"`
}

// The hooks of a guise.
type (
	// Disguises runs for each trooper that is being deployed, before anything is said of it.
	Disguises func(p *Play, trooper TrooperID)
	// ShowsThrough adds to a stand-in's blank entry whatever is Open Information about a masked trooper.
	ShowsThrough func(s *Situation, trooper Trooper, shown *army.Entry)
)

func (Disguises) hook()    {}
func (ShowsThrough) hook() {}

// Unmasked is everyone learning who went by an alias.
type Unmasked struct {
	Trooper TrooperID `json:"trooper"`
	Alias   TrooperID `json:"alias"`
}

var guiseEvents = []Event{Unmasked{}, Emerged{}}

func (Unmasked) eventName() string  { return "unmasked" }
func (Unmasked) tells(s Setup) bool { return !s.OpenLists }

const aliasPrefix = "?"

// IsAlias reports whether a name is one that a masked trooper goes by, or once did.
func (id TrooperID) IsAlias() bool { return strings.HasPrefix(string(id), aliasPrefix) }

// Behind finds a trooper by its name or, as the log may have it, by the alias that it last went by.
func (s State) Behind(id TrooperID) Trooper {
	trooper, _ := find(s.Troopers, func(t Trooper) bool { return t.ID == id || id != "" && t.Guise.Alias == id })
	return trooper
}

// Mask makes a trooper on the table anonymous. It enters the states in silence, since the order of such news would tell.
func (p *Play) Mask(id TrooperID, states ...RuleID) {
	figure, _ := p.FigureOf(id)
	trooper := p.edit(id)
	for _, state := range states {
		trooper.Marks = append(trooper.Marks, Mark{Rule: state})
	}
	alias := TrooperID(fmt.Sprintf("%s%d/%04.0f,%04.0f,%.0f", aliasPrefix, trooper.Owner+1, figure.At.X(), figure.At.Y(), figure.At.Z()))
	for p.Behind(alias).ID != "" {
		alias += "'"
	}
	trooper.Guise.Alias, trooper.Guise.Number, trooper.Guise.Masked = alias, 0, true
	p.sortAliases()
}

// Unmask makes known who a trooper is, if that is a secret.
func (p *Play) Unmask(id TrooperID) {
	if guise := &p.edit(id).Guise; guise.Masked {
		guise.Masked = false
		p.Emit(Unmasked{Trooper: id, Alias: guise.Alias})
	}
}

// Hide says whether a trooper that is being deployed is to be taken off the table again, with its place noted.
func (p *Play) Hide(id TrooperID, hidden bool) { p.edit(id).Guise.Hidden = hidden }

// Conceal gives troopers that have just been placed their disguises, lets the rules have their say of
// each, and lifts those who hide. It returns the others, with whatever they brought, in an order that betrays nothing.
func (p *Play) Conceal(troopers []TrooperID, then func(TrooperID)) (shown []TrooperID) {
	before := p.State
	placed := func() (ids []TrooperID) {
		for _, t := range p.Troopers {
			if _, onTable := p.FigureOf(t.ID); onTable && (slices.Contains(troopers, t.ID) || before.Trooper(t.ID).ID == "") {
				ids = append(ids, t.ID)
			}
		}
		return ids
	}
	for _, id := range placed() {
		for disguise := range HooksOf[Disguises](&p.Situation) {
			disguise(p, id)
		}
	}
	for _, id := range placed() {
		then(id)
	}
	for _, id := range placed() {
		if figure, _ := p.FigureOf(id); p.Trooper(id).Guise.Hidden {
			guise := &p.edit(id).Guise
			*guise = Guise{Hidden: true, Spot: figure.Pose, Forgone: guise.Forgone}
			p.Remove(id)
		}
	}
	return placed()
}

// sortAliases puts whoever has had an alias after the others, so that no list says where it stood in its Army List.
func (s *State) sortAliases() {
	if !slices.ContainsFunc(s.Troopers, func(t Trooper) bool { return t.Guise.Alias != "" }) {
		return
	}
	s.Troopers, s.Figures = slices.Clone(s.Troopers), slices.Clone(s.Figures) // a rule may be going through them
	slices.SortStableFunc(s.Troopers, func(a, b Trooper) int { return a.Guise.compare(b.Guise) })
	slices.SortStableFunc(s.Figures, func(a, b Figure) int { return s.Trooper(a.Trooper).Guise.compare(s.Trooper(b.Trooper).Guise) })
}

func (g Guise) compare(o Guise) int {
	const unnumbered = 1 << 30
	rank := func(g Guise) int {
		if g.Alias != "" && g.Number == 0 {
			return unnumbered
		}
		return g.Number
	}
	return cmp.Or(cmp.Compare(rank(g), rank(o)), cmp.Compare(g.Alias, o.Alias))
}

// shuffleOrders sorts the Orders by kind and group, so that their order does not match them to masked troopers.
func (s *State) shuffleOrders() {
	if len(s.aliases()) > 0 {
		slices.SortStableFunc(s.Turn.Orders, func(a, b OrderToken) int {
			return cmp.Or(slices.Index(OrderKinds, a.Kind)-slices.Index(OrderKinds, b.Kind), a.Group-b.Group)
		})
	}
}

// numberAliases ends a chapter. A trooper that has lost its alias again goes back to its place, as it would in a loaded game.
func (s *State) numberAliases(before State) {
	place := func(t Trooper) uint { // which is last for a new one
		return uint(slices.IndexFunc(before.Troopers, func(o Trooper) bool { return o.ID == t.ID }))
	}
	slices.SortStableFunc(s.Troopers, func(a, b Trooper) int { return cmp.Compare(place(a), place(b)) })
	s.sortAliases()
	last := 0
	for i := range s.Troopers {
		if guise := &s.Troopers[i].Guise; guise.Alias != "" {
			guise.Number = cmp.Or(guise.Number, last+1)
			last = guise.Number
		}
	}
}

// Outward is the situation with every masked trooper as the opponent sees it, though under its own name.
// What is worked out from it, such as who is asked to react, cannot depend on what those troopers are.
func (s *Situation) Outward() *Situation { return s.standingIn(Players[:]...) }

// standingIn is the situation with some players' masked troopers replaced by stand-ins.
func (s *Situation) standingIn(players ...Player) *Situation {
	masked := func(t Trooper) bool { return t.Guise.Masked && slices.Contains(players, t.Owner) }
	if !slices.ContainsFunc(s.Troopers, masked) {
		return s
	}
	outward := *s
	outward.Troopers = slices.Clone(s.Troopers)
	var real [2][]army.EntryID
	for i, t := range s.Troopers {
		if !masked(t) {
			continue
		}
		entry, list := s.likeness(t), &outward.Setup.Seats[t.Owner].Army
		list.Troopers, real[t.Owner] = append(slices.Clip(list.Troopers), entry), append(real[t.Owner], t.Entry)
		outward.Troopers[i] = Trooper{
			ID: t.ID, Entry: entry.ID, Owner: t.Owner, Controller: t.Controller, Group: t.Group,
			Marks: without(slices.Clone(t.Marks), func(m Mark) bool { return m.Secret }),
			Guise: Guise{Alias: t.Guise.Alias, Number: t.Guise.Number, Masked: true},
		}
	}
	for _, t := range s.Troopers {
		if masked(t) {
			outward.unload(t.Device)
		}
	}
	for player, entries := range real {
		if list := &outward.Setup.Seats[player].Army; len(entries) > 0 {
			*list = list.Without(entries, outward.deviceLines(Player(player))...)
		}
	}
	return &outward
}

// likeness is a stand-in's line in the Army List.
func (s *Situation) likeness(t Trooper) army.Entry {
	figure, _ := s.FigureOf(t.ID)
	entry := army.Entry{Profiles: []army.Profile{{MOV: [2]army.Inches{4, 4}, VITA: 1, Silhouette: figure.Silhouette}}}
	for show := range HooksOf[ShowsThrough](s) {
		show(s, t, &entry)
	}
	entry.ID, entry.Group = army.EntryID(t.Guise.Alias), t.Group
	return entry
}

// seeing is the situation from which a trooper's choices are worked out.
func (s *Situation) seeing(id TrooperID) *Situation {
	if s.Trooper(id).Guise.Masked {
		return s.Outward()
	}
	return s
}

// Dress is a trooper's choice of disguises, in place of any earlier one.
type Dress struct {
	Trooper TrooperID `json:"trooper"`
	Forgone []RuleID  `json:"forgone,omitempty"`
}

func (s *Situation) dress(deploying []TrooperID, choices []Dress) *Refusal {
	s.Troopers = slices.Clone(s.Troopers)
	for _, choice := range choices {
		i := slices.IndexFunc(s.Troopers, func(t Trooper) bool { return t.ID == choice.Trooper })
		if !slices.Contains(deploying, choice.Trooper) || slices.ContainsFunc(choice.Forgone, func(id RuleID) bool { return !s.Uses(choice.Trooper, id) }) {
			return &Refusal{Cause: NotAChoice, Trooper: choice.Trooper}
		}
		s.Troopers[i].Guise.Forgone = without(slices.Clone(choice.Forgone), func(RuleID) bool { return false })
	}
	return nil
}
