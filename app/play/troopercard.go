package play

import (
	"fmt"
	"image/color"
	"slices"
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
	rules.BootyID: theme.IconPlus, rules.MetaChemistryID: theme.IconPulse, rules.MnemonicaID: theme.IconHistory, rules.SecondOrderID: theme.IconOrder,
	rules.VitaPackID: theme.IconPlus, rules.AutoRepairsID: theme.IconPlus, rules.SwitchOnID: theme.IconPlug,
	rules.JetpackID: theme.IconTop, rules.OverkillID: theme.IconBurst, rules.NanoShieldID: theme.IconShield,
	rules.CamouflagedID: theme.IconEyeOff, rules.ImpersonationOneID: theme.IconMask, rules.ImpersonationTwoID: theme.IconMask,
	rules.DecoyStateID: theme.IconEchoes, rules.HoloechoID: theme.IconEchoes, rules.DispelledID: theme.IconCross,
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
		chip := ui.Chip{Text: game.Mark(trooper.ID, mark), Icon: markIcon(mark.Rule), Colour: theme.Warning}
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
	if id == "" || s.pinnedCard() != nil || s.pointed != "" && s.view.Order != nil && s.view.Order.Activates(id) {
		return nil
	}
	chips := traits(game, id)
	for _, rule := range listedRules(game, id) {
		chips.Add(ui.Chip{Text: game.Bracketed(rule), Colour: theme.Accent})
	}
	card := profileCard(game, id, ui.Small("Right click for its rules").Size(10).OneLine())
	return card.Add(chips, weaponChart(game, id), s.sight.lines()).Width(520).Inert()
}

// pinnedCard is a trooper's card with a line or two on each of its rules and states.
func (s *Screen) pinnedCard() ui.Widget {
	game := s.shown()
	trooper := game.View.Behind(s.pinned)
	if trooper.ID == "" {
		return nil
	}
	lines := ui.Scroll("rules of " + string(trooper.ID)).Gap(3)
	explain := func(listed army.Rule, colour color.RGBA) {
		rule, _ := game.View.Edition.Rule(listed.ID)
		name := ui.Column(ui.Text(game.Bracketed(listed)).Size(12).Bold().Colour(colour)).Width(150)
		lines.Add(ui.Row(name, ui.Grow(ui.Small(rule.Summary).Size(11).Colour(theme.Text))).Gap(6).Align(ui.Start))
	}
	for _, mark := range trooper.Marks {
		explain(army.Rule{ID: mark.Rule}, theme.Warning)
	}
	for _, rule := range listedRules(game, trooper.ID) {
		explain(rule, theme.Accent)
	}
	card := profileCard(game, trooper.ID, ui.Button{Icon: theme.IconCross, Tip: "Close the card", Style: ui.Quiet, OnClick: func() { s.pinned = "" }})
	return card.Add(traits(game, trooper.ID), weaponChart(game, trooper.ID), ui.Divider(), lines).Width(680)
}

// profileCard heads a card with a trooper's name and its attributes, which a Marker keeps to itself.
func profileCard(game words.Game, id engine.TrooperID, corner ui.Widget) *ui.Box {
	trooper, entry, profile := game.View.Trooper(id), game.View.Entry(id), game.View.Profile(id)
	about, row := joined(profile.Name, string(profile.Type)), attributes(profile)
	if game.View.Knows(trooper.Owner.Private()) && trooper.IsSoldier() {
		about += fmt.Sprintf(" · %d pts", entry.Cost)
	}
	if trooper.IsDevice() {
		about = "Deployable"
	}
	if entry.Name == "" {
		about, row = fmt.Sprintf("%s · Group %d", profile.Silhouette, trooper.Group), ui.Small("What is under it is private until it is revealed.")
	}
	colour := theme.Sides[trooper.Controller]
	head := ui.Row(ui.Text(game.Trooper(id)).Bold().Colour(colour), ui.Grow(ui.Small(about)), corner).Gap(8)
	return ui.Panel(head, row).Gap(5).Pad(14, 10).Accent(colour)
}

// traits has a chip for each thing about a trooper that is neither an attribute nor a skill.
func traits(game words.Game, id engine.TrooperID) *ui.Box {
	trooper := game.View.Trooper(id)
	return ui.Flow(
		ui.If(game.View.Entry(id).Irregular, ui.Chip{Text: "Irregular"}), ui.If(game.View.Profile(id).Hackable, ui.Chip{Text: "Hackable"}),
		ui.If(trooper.Wounds > 0, ui.Chip{Text: words.Count(trooper.Wounds, "Wound"), Icon: theme.IconWound, Colour: theme.Danger}),
		ui.If(trooper.Guise.As != "", ui.Chip{Text: "Under a HoloMask", Icon: theme.IconMask, Colour: theme.Warning}),
		markChips(game, trooper),
	).Gap(4)
}

// listedRules leaves out the Lieutenant, who shows as a mark.
func listedRules(game words.Game, id engine.TrooperID) []army.Rule {
	return slices.DeleteFunc(slices.Clone(game.View.Profile(id).Rules), func(r army.Rule) bool { return r.ID == rules.LieutenantID })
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
	switch {
	case p.Endurance() == 0:
		add("STR", lacking)
	case p.STR > 0:
		add("STR", strconv.Itoa(p.STR))
	default:
		add("VITA", strconv.Itoa(p.VITA))
	}
	add("S", strconv.Itoa(int(p.Silhouette)))
	return row
}

// lacking stands for an attribute that a trooper does not have.
const lacking = "–"
