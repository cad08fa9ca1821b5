package words

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/engine/rules"
)

// Weapon is the name of a weapon in a trooper's list, with its mode.
func (g Game) Weapon(trooper engine.TrooperID, id army.WeaponID) string {
	weapon, _ := g.View.Line(trooper, id)
	return noted(cmp.Or(weapon.Name, string(id)), weapon.Mode)
}

// WeaponName is a weapon as a profile lists it, whatever its mode.
func WeaponName(weapon army.Weapon) string { return noted(weapon.Name, weapon.Brackets.String()) }

// Band is a range band's limit and its MOD.
func Band(band army.Band) string { return fmt.Sprintf(`%g" %s`, band.UpTo, Signed(band.MOD)) }

// Bands is all of a weapon's range bands.
func Bands(weapon army.Weapon) string {
	var bands []string
	for _, band := range weapon.Bands {
		bands = append(bands, Band(band))
	}
	return strings.Join(bands, " · ")
}

// Reach is how a weapon without range bands finds its target.
func Reach(weapon army.Weapon) string {
	if weapon.Has(rules.CCID) {
		return "close combat"
	}
	if weapon.Has(rules.DeployableID) || weapon.Has(rules.DemolitionID) {
		return "placed"
	}
	if weapon.Has(rules.NoLoFID) {
		return "ZoC, no LoF"
	}
	return strings.ReplaceAll(string(weapon.Template), "-", " ")
}

// shortTraits are the traits that bear on which weapon to use, in few letters.
var shortTraits = map[engine.RuleID]string{
	rules.ARMZeroID: "ARM=0", rules.BioWeaponID: "Bio", rules.ContinuousDamageID: "Cont.", rules.ImpactTemplateID: "blast",
	rules.StateDead.ID: "kills", rules.StateTargeted.ID: "marks", rules.StateIsolated.ID: "isolates", rules.SepsitorID: "turns", rules.ReflectiveID: "Eclipse",
}

// Payload is what a weapon's hits do, in few letters, as in "PS7 AP+DA".
func (g Game) Payload(weapon army.Weapon) string {
	var parts, ammunition []string
	if weapon.PS > 0 {
		parts = append(parts, fmt.Sprintf("PS%d", weapon.PS))
	}
	for _, id := range weapon.Ammunition {
		if id != rules.NormalID || weapon.Has(rules.EMID) {
			ammunition = append(ammunition, g.Rule(id))
		}
	}
	parts = append(parts, strings.Join(ammunition, "+"))
	if slices.Contains(weapon.Saves, dice.BTS) {
		parts = append(parts, savedOn(weapon))
	}
	for _, trait := range weapon.Traits {
		parts = append(parts, shortTraits[trait.ID])
	}
	payload := strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
	switch {
	case payload == "" && weapon.Device != nil:
		return weapon.Device.Name
	case weapon.Has(rules.DeactivatorID):
		return "removes a device"
	}
	return payload
}

// Modes is a weapon's Burst and Payload, and then how each of its other modes differs, as in "B3 PS7 AP / Shock / B1 DA".
func (g Game) Modes(modes ...army.Weapon) string {
	terms := func(w army.Weapon) []string {
		if w.Has(rules.CCID) != modes[0].Has(rules.CCID) {
			return strings.Fields("CC " + g.Payload(w))
		}
		return strings.Fields(fmt.Sprintf("B%d %s", w.Burst, g.Payload(w)))
	}
	first := terms(modes[0])
	lines := []string{strings.Join(first, " ")}
	for _, mode := range modes[1:] {
		differences := slices.DeleteFunc(terms(mode), func(term string) bool { return slices.Contains(first, term) })
		if mode.Has(rules.DirectTemplateID) && !modes[0].Has(rules.DirectTemplateID) {
			differences = append(differences, "template")
		}
		lines = append(lines, cmp.Or(strings.Join(differences, " "), mode.Mode))
	}
	return strings.Join(lines, " / ")
}

// savedOn is the attributes that save against a weapon, as in "ARM+BTS".
func savedOn(weapon army.Weapon) string {
	var attributes []string
	for _, attribute := range weapon.SavedOn() {
		attributes = append(attributes, string(attribute))
	}
	return strings.Join(attributes, "+")
}

// Uses is how much a trooper has left of a Disposable weapon, and nothing for any other.
func (g Game) Uses(trooper engine.TrooperID, weapon army.Weapon) string {
	left, full, limited := rules.Uses(&g.View.Situation, trooper, weapon)
	if !limited {
		return ""
	}
	return fmt.Sprintf("%d/%d left", left, full)
}
