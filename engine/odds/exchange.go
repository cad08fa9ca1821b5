package odds

import (
	"cmp"
	"fmt"
	"slices"

	"firelane/engine/dice"
)

// Kind is how the two sides of an Exchange meet.
type Kind string

// The kinds of exchange.
const (
	// NormalRoll opposes neither side to the other.
	NormalRoll Kind = "normal_roll"
	FaceToFace Kind = "face_to_face"
	// TemplateAgainstDodge has the active side hit with no roll, unless the other dodges.
	TemplateAgainstDodge Kind = "direct_template_vs_dodge"
)

// Ammo is what a side's hits do.
type Ammo string

// The kinds of ammunition. Dodge does no harm.
const (
	Normal       Ammo = "N"
	DoubleAction Ammo = "DA"
	Explosive    Ammo = "EXP"
	T2           Ammo = "T2"
	Plasma       Ammo = "PLASMA"
	Dodge        Ammo = "DODGE"
)

// The limits of an Exchange.
const (
	MostSpecialDice = 6
	// MostValue bounds a Success Value in both directions, and PS, ARM and BTS from above.
	MostValue = 60
)

// Side is one trooper of an Exchange, as an attacker and as a target.
type Side struct {
	// SV is the final Success Value.
	SV          int  `json:"sv"`
	Burst       int  `json:"burst"`
	SpecialDice int  `json:"special_dice"`
	Reroll      bool `json:"reroll"`
	PS          int  `json:"ps"`
	Ammo        Ammo `json:"ammo"`
	AP          bool `json:"ap"`
	Continuous  bool `json:"continuous"`

	ARM        int  `json:"arm"`
	BTS        int  `json:"bts"`
	Cover      bool `json:"cover"`
	CritImmune bool `json:"crit_immune"`
}

// Exchange is two troopers' rolls in N5, given as bare numbers.
type Exchange struct {
	Kind     Kind `json:"kind"`
	Active   Side `json:"active"`
	Reactive Side `json:"reactive"`
}

// Check says what is wrong with an exchange, if anything.
func (e Exchange) Check() error {
	if err := cmp.Or(
		oneOf("the kind", e.Kind, NormalRoll, FaceToFace, TemplateAgainstDodge),
		e.Active.check("the active side's "), e.Reactive.check("the reactive side's "),
	); err != nil {
		return err
	}
	if e.Kind == TemplateAgainstDodge && e.Reactive.Burst > 0 && e.Reactive.Ammo != Dodge {
		return fmt.Errorf("only a Dodge opposes a Direct Template, so the reactive side's ammunition must be %s, not %s", Dodge, e.Reactive.Ammo)
	}
	return nil
}

func (s Side) check(whose string) error {
	within := func(name string, value, least, most int) error {
		if value < least || value > most {
			return fmt.Errorf("%s%s must be from %d to %d, not %d", whose, name, least, most, value)
		}
		return nil
	}
	return cmp.Or(
		within("Success Value", s.SV, -MostValue, MostValue),
		within("Burst", s.Burst, 0, dice.BurstCap),
		within("Special Dice", s.SpecialDice, 0, MostSpecialDice),
		within("PS", s.PS, 0, MostValue), within("ARM", s.ARM, 0, MostValue), within("BTS", s.BTS, 0, MostValue),
		oneOf(whose+"ammunition", s.Ammo, Normal, DoubleAction, Explosive, T2, Plasma, Dodge),
	)
}

func oneOf[T ~string](name string, value T, allowed ...T) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	return fmt.Errorf("%s must be one of %v, not %q", name, allowed, value)
}

// Tolls gives what each side of an exchange that passes Check may do to the other.
func (e Exchange) Tolls() (active, reactive Toll) {
	a, r := e.Active.roll(), e.Reactive.roll()
	a.Automatic = e.Kind == TemplateAgainstDodge
	facingA, facingR := r, a
	if e.Kind == NormalRoll {
		facingA, facingR = Roll{}, Roll{}
	}
	return a.Against(facingA).Toll(e.Active.harm(e.Reactive)), r.Against(facingR).Toll(e.Reactive.harm(e.Active))
}

func (s Side) roll() Roll {
	return Roll{Value: s.SV, Dice: s.Burst, Special: s.SpecialDice, Reroll: s.Reroll}
}

// harm gives a Critical one plain ARM save more, to which neither T2 nor Continuous Damage applies.
func (s Side) harm(target Side) (harm Harm) {
	plain := s.save(target.ARM, target.Cover)
	hit := Save{Value: plain.Value, Wounds: 1, Continuous: s.Continuous}
	switch s.Ammo {
	case Dodge:
		return Harm{}
	case Normal:
		harm.Hit = []Save{hit}
	case DoubleAction:
		harm.Hit = []Save{hit, hit}
	case Explosive:
		harm.Hit = []Save{hit, hit, hit}
	case T2:
		hit.Wounds = 2
		harm.Hit = []Save{hit}
	case Plasma:
		harm.Hit = []Save{hit, s.save(target.BTS, target.Cover)}
	}
	if !target.CritImmune {
		harm.Critical = []Save{plain}
	}
	return harm
}

func (s Side) save(armour int, cover bool) Save {
	if s.AP {
		armour = (armour + 1) / 2
	}
	if cover {
		armour += 3
	}
	return Save{Value: s.PS + armour, Wounds: 1}
}
