// Package dice is the arithmetic of d20 rolls: Success Values, Criticals and
// the comparison of two rolls. It knows nothing of troopers or tables.
package dice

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
