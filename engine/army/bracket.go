package army

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"firelane/engine/dice"
)

// BracketKind is what a bracket changes.
type BracketKind uint8

// The kinds of bracket, each with an example.
const (
	Word       BracketKind = iota // Shock
	MOD                           // +3, -3
	BurstMOD                      // +1B
	SpecialDie                    // +1SD
	ReRoll                        // ReRoll, ReRoll -3
	Setting                       // PH=10, PS=6
	SaveMOD                       // SR-1
	ExtraReach                    // +2"
	Reach                         // 3"
	Number                        // 2
	ReRollAt                      // ReRoll WIP=14
)

// PS is a weapon's Possibility of Survival, which a bracket can set like an attribute.
const PS dice.Attribute = "PS"

// Bracket is one thing in round brackets after a skill, an item or a weapon.
type Bracket struct {
	Kind  BracketKind
	Value int
	// Word is the text of a Word, and the attribute of a Setting.
	Word string
}

// notation is how a kind of bracket is read, and written from its value and its word.
type notation struct {
	pattern *regexp.Regexp
	format  string
}

var notations = map[BracketKind]notation{
	MOD:        {whole(`()([+-]\d\d?)`), "%[2]s%+[1]d"},
	BurstMOD:   {whole(`()(\+\d) ?B`), "%[2]s%+[1]dB"},
	SpecialDie: {whole(`()(\+\d) ?SD`), "%[2]s%+[1]dSD"},
	ReRoll:     {whole(`ReRoll()(?: (-\d))?`), "%[2]sReRoll %+[1]d"},
	ReRollAt:   {whole(`ReRoll (PH|WIP) ?= ?(\d\d?)`), "ReRoll %[2]s=%[1]d"},
	Setting:    {whole(`(CC|BS|PH|WIP|ARM|BTS|PS) ?= ?(\d\d?)`), "%[2]s=%[1]d"},
	SaveMOD:    {whole(`SR ?()(-\d)`), "%[2]sSR%+[1]d"},
	ExtraReach: {whole(`()(\+\d\d?)"`), `%[2]s%+[1]d"`},
	Reach:      {whole(`()(\d\d?)"`), `%[2]s%[1]d"`},
	Number:     {whole(`()(\d\d?)`), "%[2]s%[1]d"},
}

func whole(pattern string) *regexp.Regexp { return regexp.MustCompile(`(?i)^` + pattern + `$`) }

// ParseBracket reads a bracket as players write it. What fits no other kind is a Word.
func ParseBracket(text string) Bracket {
	text = strings.TrimSpace(text)
	for kind, n := range notations {
		if match := n.pattern.FindStringSubmatch(text); match != nil {
			value, _ := strconv.Atoi(cmp.Or(match[2], "0"))
			return Bracket{Kind: kind, Value: value, Word: strings.ToUpper(match[1])}
		}
	}
	return Bracket{Word: text}
}

func (b Bracket) String() string {
	switch {
	case b.Kind == Word:
		return b.Word
	case b == Bracket{Kind: ReRoll}:
		return "ReRoll"
	}
	return fmt.Sprintf(notations[b.Kind].format, b.Value, b.Word)
}

// MarshalText writes the bracket as players do.
func (b Bracket) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads the bracket as players write it.
func (b *Bracket) UnmarshalText(text []byte) error {
	*b = ParseBracket(string(text))
	return nil
}

// Brackets is everything in brackets after one skill, item or weapon.
type Brackets []Bracket

// ParseBrackets reads each text as a bracket.
func ParseBrackets(texts ...string) (brackets Brackets) {
	for _, text := range texts {
		brackets = append(brackets, ParseBracket(text))
	}
	return brackets
}

func (bs Brackets) String() string {
	texts := make([]string, len(bs))
	for i, b := range bs {
		texts[i] = b.String()
	}
	return strings.Join(texts, ", ")
}

// Sum adds up the brackets of one kind.
func (bs Brackets) Sum(kind BracketKind) int {
	return bs.sum(func(b Bracket) bool { return b.Kind == kind })
}

// Bonus is the positive MODs, which are for the user.
func (bs Brackets) Bonus() int {
	return bs.sum(func(b Bracket) bool { return b.Kind == MOD && b.Value > 0 })
}

// Penalty is the negative MODs, which are for the user's enemies.
func (bs Brackets) Penalty() int { return bs.Sum(MOD) - bs.Bonus() }

func (bs Brackets) sum(counts func(Bracket) bool) (total int) {
	for _, b := range bs {
		if counts(b) {
			total += b.Value
		}
	}
	return total
}

// Has reports whether any bracket is of a kind.
func (bs Brackets) Has(kind BracketKind) bool {
	return slices.ContainsFunc(bs, func(b Bracket) bool { return b.Kind == kind })
}

// Says reports whether a word is among the brackets, in either case.
func (bs Brackets) Says(word string) bool {
	return slices.ContainsFunc(bs, func(b Bracket) bool { return b.Kind == Word && strings.EqualFold(b.Word, word) })
}

// Sets finds the value that the brackets put in place of an attribute.
func (bs Brackets) Sets(attribute dice.Attribute) (int, bool) {
	for _, b := range bs {
		if b.Kind == Setting && b.Word == string(attribute) {
			return b.Value, true
		}
	}
	return 0, false
}

// Listed is a rule or a weapon with its brackets, written like "combi-rifle (+1B, PS=6)".
type Listed[ID ~string] struct {
	ID       ID
	Brackets Brackets
}

// Rule is a skill or item on a profile, or a trait of a weapon.
type Rule = Listed[RuleID]

// Carried is a weapon on a profile, in all of its modes.
type Carried = Listed[WeaponID]

// MarshalText writes the name, and then any brackets.
func (l Listed[ID]) MarshalText() ([]byte, error) {
	if len(l.Brackets) == 0 {
		return []byte(l.ID), nil
	}
	return fmt.Appendf(nil, "%s (%s)", l.ID, l.Brackets), nil
}

// UnmarshalText reads a name, and then any brackets.
func (l *Listed[ID]) UnmarshalText(text []byte) error {
	id, rest, bracketed := strings.Cut(string(text), "(")
	if *l = (Listed[ID]{ID: ID(strings.TrimSpace(id))}); !bracketed {
		return nil
	}
	inside, closed := strings.CutSuffix(strings.TrimSpace(rest), ")")
	if !closed {
		return fmt.Errorf("%q lacks its closing bracket", text)
	}
	l.Brackets = ParseBrackets(strings.Split(inside, ",")...)
	return nil
}

// gather is one name with the brackets of every time that it is listed.
func gather[ID ~string](all []Listed[ID], id ID) (merged Listed[ID], listed bool) {
	for _, l := range all {
		if l.ID != id {
			continue
		}
		if listed {
			l.Brackets = slices.Concat(merged.Brackets, l.Brackets)
		}
		merged, listed = l, true
	}
	return merged, listed
}
