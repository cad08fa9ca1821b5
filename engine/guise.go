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
	// Double makes the stand-in a Model with a profile, and not a blank.
	Double bool `json:"double,omitzero"`
	// As is the entry whose profile the opponent is shown, if not the trooper's own. It needs no mask.
	As     army.EntryID `json:"as,omitzero"`
	Outfit Outfit       `json:"outfit,omitzero"`
}

// Outfit is a player's choice of a trooper's disguises.
type Outfit struct {
	// Forgone are the rules that it does not deploy with. The slice is replaced, never written to.
	Forgone []RuleID `json:"forgone,omitempty"`
	// Imitates is whom it would rather pass for.
	Imitates army.EntryID `json:"imitates,omitzero"`
}

// Disguised reports whether the opponent is being kept from knowing something about the trooper.
func (g Guise) Disguised() bool { return g.Masked || g.Hidden || g.As != "" }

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
	// Alias is empty for one that only passed for another.
	Alias TrooperID `json:"alias,omitzero"`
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
	// The count keeps the alias apart from any that was made on the same spot in an earlier chapter.
	at := figure.At
	trooper.Guise.Alias = TrooperID(fmt.Sprintf("%s%d/%04.0f,%04.0f,%.0f/%d", aliasPrefix, trooper.Owner+1, at.X(), at.Y(), at.Z(), p.Opening.Aliases))
	trooper.Guise.Number, trooper.Guise.Masked = 0, true
	p.sortAliases()
}

// Unmask makes known who a trooper is, if that is a secret.
func (p *Play) Unmask(id TrooperID) {
	guise := &p.edit(id).Guise
	was := *guise
	switch guise.Masked, guise.As = false, ""; {
	case was.Masked:
		p.Emit(Unmasked{Trooper: id, Alias: was.Alias})
	case was.As != "":
		p.Emit(Unmasked{Trooper: id})
	}
}

// Imitate has the opponent take a trooper for another entry of its list.
func (p *Play) Imitate(id TrooperID, as army.EntryID) { p.edit(id).Guise.As = as }

// Hide says whether a trooper that is being deployed is to be taken off the table again, with its place noted.
func (p *Play) Hide(id TrooperID, hidden bool) { p.edit(id).Guise.Hidden = hidden }

// Conceal gives troopers that have just been placed their disguises, lets the rules have their say of
// each, and lifts those who hide. It returns the others, with whatever they brought, in an order that betrays nothing.
func (p *Play) Conceal(troopers []TrooperID, then func(TrooperID)) (shown []TrooperID) {
	before := p.State
	placed := func() (ids []TrooperID) {
		for _, t := range p.Troopers {
			if _, onTable := p.FigureOf(t.ID); onTable && (slices.Contains(troopers, cmp.Or(t.Replica.Of, t.ID)) || slices.Contains(troopers, t.ID) || before.Trooper(t.ID).ID == "") {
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
		if !p.Trooper(id).IsReplica() {
			then(id)
		}
	}
	for _, id := range placed() {
		if figure, _ := p.FigureOf(id); p.Trooper(id).Guise.Hidden {
			guise := &p.edit(id).Guise
			*guise = Guise{Hidden: true, Spot: figure.Pose, As: guise.As, Outfit: guise.Outfit}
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
	for i := range s.Troopers {
		if guise := &s.Troopers[i].Guise; guise.Alias != "" && guise.Number == 0 {
			s.Opening.Aliases++
			guise.Number = s.Opening.Aliases
		}
	}
}

// Dress is a trooper's choice of disguises, in place of any earlier one.
type Dress struct {
	Trooper TrooperID `json:"trooper"`
	Outfit
}

func (s *Situation) dress(deploying []TrooperID, choices []Dress) *Refusal {
	s.Troopers = slices.Clone(s.Troopers)
	for _, choice := range choices {
		i := slices.IndexFunc(s.Troopers, func(t Trooper) bool { return t.ID == choice.Trooper })
		if !slices.Contains(deploying, choice.Trooper) || slices.ContainsFunc(choice.Forgone, func(id RuleID) bool { return !s.Uses(choice.Trooper, id) }) {
			return &Refusal{Cause: NotAChoice, Trooper: choice.Trooper}
		}
		s.Troopers[i].Guise.Outfit = Outfit{Forgone: append([]RuleID(nil), choice.Forgone...), Imitates: choice.Imitates}
	}
	return nil
}
