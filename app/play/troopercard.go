package play

import (
	"fmt"
	"strconv"

	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/engine/rules"
	"firelane/render/theme"
	"firelane/render/ui"
)

var markIcons = map[engine.RuleID]theme.Icon{
	rules.DoggedID: theme.IconHourglass, rules.NWIID: theme.IconPulse, rules.EmbryoID: theme.IconEgg,
	rules.SymbioMateID: theme.IconShield, rules.RemDriverID: theme.IconPlus, rules.MorphoScanID: theme.IconEye,
	rules.UnconsciousID: theme.IconUnconscious, rules.DeadID: theme.IconDead, rules.LieutenantID: theme.IconStar,
	rules.ImmobilizedAID: theme.IconNet, rules.ImmobilizedBID: theme.IconLock, rules.IsolatedID: theme.IconCutOff, rules.StunnedID: theme.IconSpark,
	rules.TargetedID: theme.IconCrosshair, rules.SuppressiveFireID: theme.IconBurst, rules.UnloadedID: theme.IconEmpty,
	rules.DisconnectedID: theme.IconUnplugged, rules.ConnectedID: theme.IconPlug, rules.ActiveProxyID: theme.IconPlug, rules.SpearheadID: theme.IconLead,
	rules.PossessedID: theme.IconPuppet, rules.SepsitorizedID: theme.IconPuppet, rules.SymbioBombID: theme.IconSpark,
	rules.AssistedFireID: theme.IconChip, rules.EnhancedReactionID: theme.IconChip, rules.FairyDustID: theme.IconChip,
	rules.ControlledJumpID: theme.IconChip, rules.WhiteNoiseID: theme.IconChip,
	rules.EngagedID: theme.IconBlade,
	rules.FoxholeID: theme.IconShield, rules.CombatJumpID: theme.IconAway, rules.ParachutistID: theme.IconAway, rules.RallyID: theme.IconFlag,
	rules.BootyID: theme.IconDie, rules.MetaChemistryID: theme.IconDie, rules.MnemonicaID: theme.IconHistory, rules.SecondOrderID: theme.IconOrder,
	rules.VitaPackID: theme.IconPlus, rules.AutoRepairsID: theme.IconPlus, rules.SwitchOnID: theme.IconPlug,
	rules.JetpackID: theme.IconTop, rules.OverkillID: theme.IconBurst, rules.NanoShieldID: theme.IconShield,
}

func markIcon(rule engine.RuleID) theme.Icon {
	if icon, ok := markIcons[rule]; ok {
		return icon
	}
	return theme.IconWarning
}

// stateIcons sums a trooper up: its marks and, while it fights on, its Wounds and stance.
func stateIcons(view *engine.View, trooper engine.Trooper) (icons []theme.Icon) {
	for _, mark := range trooper.Marks {
		icons = append(icons, markIcon(mark.Rule))
	}
	if rules.Relays(&view.Situation, trooper.ID) {
		icons = append(icons, theme.IconSignal)
	}
	if figure, _ := view.FigureOf(trooper.ID); view.Fighting(trooper.ID) {
		for range min(trooper.Wounds, view.Profile(trooper.ID).Endurance()) {
			icons = append(icons, theme.IconWound)
		}
		if figure.Prone {
			icons = append(icons, theme.IconProne)
		}
	}
	return icons
}

func markChips(game words.Game, trooper engine.Trooper) *ui.Box {
	row := ui.Row().Gap(4)
	for _, mark := range trooper.Marks {
		chip := ui.Chip{Text: game.Rule(mark.Rule), Icon: markIcon(mark.Rule), Colour: theme.Warning}
		if rule, _ := game.View.Edition.Rule(mark.Rule); rule.Null {
			chip.Colour = theme.Danger
		}
		row.Add(chip)
	}
	return row
}

// trooperCard shows the profile of the trooper under the cursor, and how it stands to the active one.
func (s *Screen) trooperCard() ui.Widget {
	id, game := s.inspected(), s.shown()
	// The cursor rests on the active figure after a move, when its card would hide those who react.
	if id == "" || s.pointed != "" && s.view.Order != nil && s.view.Order.Activates(id) {
		return nil
	}
	trooper, entry, profile := game.View.Trooper(id), game.View.Entry(id), game.View.Profile(id)
	about := joined(profile.Name, string(profile.Type))
	if game.View.Knows(trooper.Owner.Private()) {
		about += fmt.Sprintf(" · %d pts", entry.Cost)
	}
	if trooper.IsDevice() {
		about = "Deployable"
	}
	traits := ui.Flow(ui.If(entry.Irregular, ui.Chip{Text: "Irregular"}), ui.If(profile.Hackable, ui.Chip{Text: "Hackable"})).Gap(4)
	for _, rule := range profile.Rules {
		traits.Add(ui.If(rule.ID != rules.LieutenantID, ui.Chip{Text: game.Bracketed(rule), Colour: theme.Accent}))
	}
	if trooper.Wounds > 0 {
		traits.Add(ui.Chip{Text: words.Count(trooper.Wounds, "Wound"), Icon: theme.IconWound, Colour: theme.Danger})
	}
	card := ui.Panel(
		ui.Row(ui.Text(entry.Name).Bold().Colour(theme.Sides[trooper.Controller]), ui.Grow(ui.Small(about))).Gap(8),
		attributes(profile), traits.Add(markChips(game, trooper)),
	)
	return card.Add(weaponChart(game, id), s.sight.lines()).Gap(5).Pad(14, 10).Width(520).Accent(theme.Sides[trooper.Controller]).Inert()
}

func attributes(p army.Profile) ui.Widget {
	row := ui.Row().Gap(0)
	add := func(name, value string) {
		row.Add(ui.Column(ui.Small(name).Size(10), ui.Text(value).Bold()).Gap(0).Grow())
	}
	if p.MOV == [2]army.Inches{} {
		add("MOV", lacking)
	} else {
		add("MOV", fmt.Sprintf("%g-%g", p.MOV[0], p.MOV[1]))
	}
	for _, name := range []dice.Attribute{dice.CC, dice.BS, dice.PH, dice.WIP, dice.ARM, dice.BTS} {
		if value, has := p.Attribute(name); has {
			add(string(name), strconv.Itoa(value))
		} else {
			add(string(name), lacking)
		}
	}
	if p.Endurance() == 0 {
		add("STR", lacking)
	} else if p.STR > 0 {
		add("STR", strconv.Itoa(p.STR))
	} else {
		add("VITA", strconv.Itoa(p.VITA))
	}
	add("S", strconv.Itoa(int(p.Silhouette)))
	return row
}

// lacking stands for an attribute that a trooper does not have.
const lacking = "–"
