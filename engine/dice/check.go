// Package dice is the arithmetic of d20 rolls: Success Values, Criticals and
// the comparison of two rolls. It knows nothing of troopers or tables.
package dice

import "slices"

// Source is the stable name of the rule behind a Modifier.
type Source string

// Attribute is the line of a profile that a roll tests.
type Attribute string

// The attributes that are rolled against.
const (
	CC  Attribute = "CC"
	BTS Attribute = "BTS"
	BS  Attribute = "BS"
	PH  Attribute = "PH"
	WIP Attribute = "WIP"
	ARM Attribute = "ARM"
)

// ModifierCap bounds the sum of a roll's MODs in both directions.
const ModifierCap = 12

// Modifier is one MOD, with its reason.
type Modifier struct {
	Source Source `json:"source"`
	Value  int    `json:"value"`
	// Uncapped marks an addition that is not a MOD, such as a weapon's PS.
	Uncapped bool `json:"uncapped,omitzero"`
	// Waived marks a MOD that a later one takes back, and that later one.
	Waived bool `json:"waived,omitzero"`
}

// Check is what a roll must meet. The one list feeds the roll, the preview and the log.
type Check struct {
	Attribute Attribute  `json:"attribute"`
	Base      int        `json:"base"`
	Modifiers []Modifier `json:"modifiers,omitempty"`
}

// Modify adds a MOD.
func (c *Check) Modify(source Source, value int) {
	c.Modifiers = append(c.Modifiers, Modifier{Source: source, Value: value})
}

// Waive has a rule take back the MODs that match, but for any that have been taken back already.
func (c *Check) Waive(by Source, matches func(Modifier) bool) {
	mods, total := slices.Clone(c.Modifiers), 0
	for i, m := range mods {
		if !m.Waived && !m.Uncapped && matches(m) {
			mods[i].Waived, total = true, total+m.Value
		}
	}
	if total != 0 {
		c.Modifiers = slices.Concat(mods, []Modifier{{Source: by, Value: -total, Waived: true}})
	}
}

// From is the sum of a rule's MODs that have not been taken back.
func (c Check) From(source Source) (total int) {
	for _, m := range c.Modifiers {
		if m.Source == source && !m.Waived {
			total += m.Value
		}
	}
	return total
}

// Value is the Success Value: the highest face that succeeds.
func (c Check) Value() int {
	mods, additions := c.sums()
	return c.Base + additions + min(max(mods, -ModifierCap), ModifierCap)
}

// Capped reports whether the cap cut the MODs short.
func (c Check) Capped() bool {
	mods, _ := c.sums()
	return mods < -ModifierCap || mods > ModifierCap
}

func (c Check) sums() (mods, additions int) {
	for _, m := range c.Modifiers {
		if m.Uncapped {
			additions += m.Value
		} else {
			mods += m.Value
		}
	}
	return mods, additions
}
