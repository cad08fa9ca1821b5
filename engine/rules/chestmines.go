package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
)

// ContactBlastID names the trait of Chest Mines in close combat.
const ContactBlastID engine.RuleID = "contact-blast"

// ContactBlast hits all round its user.
var ContactBlast = engine.Rule{
	ID: ContactBlastID, Name: "Contact blast", Section: "Weaponry",
	Summary: "A blow that lands hits every enemy touching its user. It cannot be used while an ally touches the user.",
	Hooks: []engine.Hook{
		engine.OnResolved(func(p *engine.Play) {
			for _, blow := range p.Order.Attempts {
				if blow.Succeeded() && weaponOf(&p.Situation, blow).Has(ContactBlastID) {
					p.Order.Attempts = append(p.Order.Attempts, bystanders(&p.Situation, blow)...)
				}
			}
		}),
	},
}

// bystanders is a plain hit on each other figure that touches the user of a blow.
func bystanders(s *engine.Situation, blow engine.Attempt) (hits []engine.Attempt) {
	for _, other := range touching(s, s.Figures, engine.Figure{Figure: blow.Attack.From}) {
		if other.Trooper != blow.Attack.Target {
			hit, attack := blow, *blow.Attack
			attack.Target, attack.At, attack.Secondary = other.Trooper, other.Figure, true
			hit.Attack, hit.Outcomes = &attack, []dice.Outcome{dice.Success}
			hits = append(hits, hit)
		}
	}
	return hits
}

// mayStrikeWith reports whether a trooper could use a weapon in a CC Attack now.
func mayStrikeWith(s *engine.Situation, trooper engine.TrooperID, weapon army.Weapon) bool {
	own, _ := s.FigureOf(trooper)
	allied := func(f engine.Figure) bool { return s.Side(f) == s.Side(own) }
	endangers := weapon.Has(ContactBlastID) && slices.ContainsFunc(touching(s, s.Figures, own), allied)
	return weapon.Has(CCID) && !Empty(s, trooper, weapon) && !endangers
}
