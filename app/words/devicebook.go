package words

import (
	"cmp"
	"fmt"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
)

type deviceBook struct{}

func (deviceBook) event(g Game, event engine.Event) Line {
	switch e := event.(type) {
	case engine.Installed:
		return Line{Text: fmt.Sprintf("%s puts down %s.", g.Trooper(e.By), g.device(e.Device))}
	case engine.Declared:
		if e.Skill == rules.MineID || e.Skill == rules.BoostID {
			return Line{Text: fmt.Sprintf("%s sets off %s.", g.Figure(e.Shots[0].Target), g.device(e.Trooper)), Weight: Notable}
		}
	case engine.Marked:
		if e.Rule == rules.DeadID && g.View.Trooper(e.Trooper).IsDevice() {
			return Line{Text: fmt.Sprintf("The %s is destroyed.", g.Trooper(e.Trooper)), Weight: Notable}
		} else if e.Rule == rules.VitroferroID {
			return Line{Text: g.Trooper(e.Trooper) + " will save behind Vitroferro."}
		}
	}
	return Line{}
}

// device is "the Shock Mine", or else the name of a trooper or a Marker.
func (g Game) device(id engine.TrooperID) string {
	if g.View.Trooper(id).IsDevice() && !id.IsAlias() {
		return "the " + g.Trooper(id)
	}
	return g.Trooper(id)
}

func (deviceBook) refusal(g Game, r *engine.Refusal) string {
	who, whom := g.Trooper(r.Trooper), g.Figure(r.Figure)
	return map[engine.Cause]string{
		engine.NoFooting:        "It needs a level spot with room for its whole base, and not on Deployable Cover.",
		engine.SpotTaken:        cmp.Or(whom, "Someone") + " is in the way.",
		engine.SpotTouches:      fmt.Sprintf("It may not touch %s.", whom),
		rules.OutOfArmsReach:    fmt.Sprintf("It must touch %s, or some point of its route.", who),
		rules.BeyondZoC:         fmt.Sprintf("It must lie inside %s's Zone of Control.", who),
		rules.StrayedTooFar:     fmt.Sprintf("It must lie within %s of where it was aimed.", Length(r.Allowed)),
		rules.NoWayThere:        fmt.Sprintf("There is no way from %s to that spot that it would fit through.", who),
		rules.MarkerInReach:     fmt.Sprintf("%s would be in its Trigger Area, with no enemy in the open to aim it at. That takes an Intuitive Attack.", whom),
		rules.EnemyInReach:      fmt.Sprintf("A Minelayer may not place it with %s in its Trigger Area.", whom),
		rules.NotHelpless:       fmt.Sprintf("A charge can be stuck only on an Immobilized or fallen enemy in contact, which %s is not.", whom),
		rules.NoMarkers:         "No enemy Camouflage Marker is on the table, so Place Deployable will do.",
		rules.GivenUp:           who + " puts nothing down, and the use is lost.",
		rules.NotADevice:        fmt.Sprintf("%s cannot be used on that.", g.Rule(r.Rule)),
		rules.NeitherLoFNorZoC:  fmt.Sprintf("%s has neither LoF nor ZoC to the %s.", who, whom),
		rules.OnDeployableCover: "Nobody may stop on Deployable Cover.",
	}[r.Cause]
}

func (deviceBook) option(g Game, rule engine.RuleID, option engine.Option) Option {
	switch {
	case rule == rules.MinelayerID:
		return Option{Label: g.Weapon(option.Trooper, army.WeaponID(option.ID))}
	case option.ID == rules.ClaimCover:
		return Option{Label: "Partial Cover", Detail: "−3 to be hit, and +3 to save."}
	case option.ID == rules.ClaimVitroferro:
		return Option{Label: "Vitroferro", Detail: "No harder to hit, and +6 to save."}
	}
	return Option{}
}

// Thing is what a trooper is putting down.
func (g Game) Thing(placing engine.Placing) string {
	if weapon, _ := g.View.Setup.Seats[g.View.Trooper(placing.By).Owner].Army.Weapon(placing.Weapon); weapon.Device != nil {
		return weapon.Device.Name
	}
	return g.Trooper(placing.Stowed)
}

// Whereabouts says where a thing may go.
func (g Game) Whereabouts(question engine.ChooseSpot) string {
	who := g.Trooper(question.By)
	where := fmt.Sprintf("It goes in contact with %s, or with any point of its route.", who)
	switch span := rules.Span(&g.View.Situation, question.Placing); {
	case question.Rule == rules.MinelayerID:
		return fmt.Sprintf("It goes anywhere in %s's Zone of Control where %s could deploy.", who, who)
	case question.Rule == rules.BSAttackID || question.Rule == rules.SpeculativeAttackID:
		where = fmt.Sprintf("It goes within %s of where it was aimed.", Length(span))
	case span > 0:
		where = fmt.Sprintf("It goes anywhere wholly inside %s's Zone of Control that it has a way to.", who)
	}
	if question.Taken {
		return "Its spot has been taken. " + where
	}
	return where + " It arrives as the Order ends."
}
