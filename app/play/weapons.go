package play

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/render/theme"
	"firelane/render/ui"
)

// rack offers a trooper's weapons and their modes for a draft.
type rack struct {
	moment
	weapons []army.Weapon
	draft   engine.Declaration
	// distance is the draft's range, where players may know it.
	distance *float64
	choose   func(army.WeaponID)
}

// rack is the weapons for one of the AROs.
func (r *reactionStage) rack(i int) rack {
	draft := r.drafts[i]
	weapons := rules.Arsenal(&r.Situation, draft.Trooper, draft.Skill)
	return rack{r.moment, weapons, draft, rangeOf(draft.Trooper, r.contests, r.wasted), func(id army.WeaponID) {
		weapon, _ := r.Weapon(draft.Trooper, id)
		r.set(i, rules.AtTarget(&r.Situation, draft.Trooper, draft.Skill, weapon, draft.Against))
	}}
}

// rangeOf finds in a forecast how far a trooper's first shot goes.
func rangeOf(trooper engine.TrooperID, contests []engine.Contest, wasted []engine.Wasted) *float64 {
	for _, a := range attemptsOf(contests) {
		if a.Trooper == trooper && a.Attack != nil {
			return a.Attack.Distance
		}
	}
	for _, w := range wasted {
		if w.Trooper == trooper && w.Reason.Cause == engine.OutOfRange {
			return &w.Reason.Given
		}
	}
	return nil
}

func (r rack) body() ui.Widget {
	chosen, list := r.weaponOf(r.draft), ui.Column().Gap(2)
	var modes []army.Weapon
	for _, weapon := range byWeapon(r.weapons) {
		shown := weapon[0]
		if shown.Same(chosen) {
			shown, modes = chosen, weapon
		}
		list.Add(r.row(shown))
	}
	// The room for the odds is kept from the start, so that nothing moves when they come.
	mode, height := ui.Row().Gap(3), 28.0
	if r.MayMeasureRange() {
		height = 40
	}
	for _, weapon := range modes {
		mode.Add(captioned(weapon.Mode, r.weaponGlance(r.draft, weapon), weapon.ID == chosen.ID, func() { r.choose(weapon.ID) }).Even().Height(height).Justify(ui.Middle))
	}
	breaks := r.Trooper(r.draft.Trooper).Marked(rules.SuppressiveFireID) && !rules.Suppressing(&r.Situation, r.draft.Trooper, chosen)
	return ui.Column(
		list, ui.If(breaks, hint(theme.IconWarning, theme.Warning, "Using this ends Suppressive Fire.")),
		ui.If(len(modes) > 1, mode), r.profile(chosen),
	).Gap(4)
}

// byWeapon gathers the modes of each weapon.
func byWeapon(lines []army.Weapon) (weapons [][]army.Weapon) {
	for _, line := range lines {
		if i := slices.IndexFunc(weapons, func(modes []army.Weapon) bool { return line.Same(modes[0]) }); i >= 0 {
			weapons[i] = append(weapons[i], line)
		} else {
			weapons = append(weapons, []army.Weapon{line})
		}
	}
	return weapons
}

func (r rack) row(weapon army.Weapon) ui.Widget {
	row := ui.Row(ui.Grow(ui.Text(weapon.Name).Size(13).OneLine()), ui.Small(r.prospect(weapon)).OneLine(), r.weaponGlance(r.draft, weapon)).Gap(6)
	return ui.Card(row).Pad(10, 0).Height(22).Justify(ui.Middle).Selected(weapon.ID == r.draft.Weapon).
		Tip(joined(r.say.Modes(weapon), cmp.Or(words.Bands(weapon), words.Reach(weapon)))).OnClick(func() { r.choose(weapon.ID) })
}

// prospect is what tells weapons apart at a glance: the Burst, the MOD at this range, and the uses left.
func (r rack) prospect(weapon army.Weapon) string {
	var burst, reach string
	if len(r.draft.Shots) > 0 && !weapon.Has(rules.CCID) {
		burst = fmt.Sprintf("B%d", rules.Burst(&r.Situation, r.draft.Trooper, r.draft.Skill, weapon))
	}
	if r.distance != nil && len(weapon.Bands) > 0 && weapon.Has(rules.TargetlessID) == r.weaponOf(r.draft).Has(rules.TargetlessID) {
		reach = "too far"
		if band, reaches := weapon.BandAt(*r.distance); reaches {
			reach = words.Signed(band.MOD)
		}
	}
	if weapon.Has(rules.DirectTemplateID) {
		reach = "template"
	}
	return cmp.Or(joined(burst, reach, r.say.Uses(r.draft.Trooper, weapon)), r.say.Payload(weapon))
}

// profile is the chosen weapon's line of the chart, with the band of the shot lit.
func (r rack) profile(weapon army.Weapon) ui.Widget {
	if r.draft.Skill == rules.SuppressiveFireID {
		weapon = rules.InSFMode(weapon)
	}
	var rulebook []string
	for _, id := range weapon.Rules() {
		rule, _ := r.Edition.Rule(id)
		rulebook = append(rulebook, rule.Name+": "+rule.Summary)
	}
	payload := r.say.Payload(weapon)
	line := ui.Flow(ui.If(payload != "", ui.Chip{Text: payload, Colour: theme.Text, Tip: strings.Join(rulebook, "\n")})).Gap(3)
	var lit army.Band
	if r.distance != nil {
		lit, _ = weapon.BandAt(*r.distance)
	}
	for _, band := range weapon.Bands {
		chip := ui.Chip{Text: words.Band(band)}
		if band == lit {
			chip.Colour, chip.Solid = bandColour(band), true
		}
		line.Add(chip)
	}
	return line
}

func bandColour(band army.Band) color.RGBA {
	switch {
	case band.MOD > 0:
		return theme.Good
	case band.MOD == 0:
		return theme.Text
	case band.MOD > -6:
		return theme.Warning
	}
	return theme.Danger
}

// joined runs together the parts that say anything.
func joined(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// chartRanges are the columns of the weapon chart.
var chartRanges = []army.Inches{8, 16, 24, 32, 40, 48, 96}

const chartCell = 21

// weaponChart has a line for each of a trooper's weapons.
func weaponChart(game words.Game, trooper engine.TrooperID) ui.Widget {
	weapons := game.View.Weapons(trooper)
	head := ui.Row(ui.Spacer()).Gap(0)
	for _, limit := range chartRanges {
		head.Add(chartText(ui.Small(fmt.Sprintf(`%g"`, limit)).Size(10), 1))
	}
	chart := ui.Column(head).Gap(0)
	for _, modes := range byWeapon(weapons) {
		name := ui.Text(joined(words.WeaponName(modes[0]), game.Uses(trooper, modes[0]))).Size(12).OneLine()
		if rules.Empty(&game.View.Situation, trooper, modes[0]) {
			name.Colour(theme.Muted)
		}
		chart.Add(ui.Row(ui.Grow(name), ui.Row(ui.Small(game.Modes(modes...)).OneLine()).Width(172), chartBands(modes[0])).Gap(4))
	}
	return ui.If(len(weapons) > 0, chart)
}

func chartBands(weapon army.Weapon) ui.Widget {
	if len(weapon.Bands) == 0 {
		return chartText(ui.Small(words.Reach(weapon)), len(chartRanges))
	}
	row := ui.Row().Gap(0).Width(float64(chartCell * len(chartRanges)))
	for _, limit := range chartRanges {
		if band, reaches := weapon.BandAt(limit.Millimetres()); reaches {
			row.Add(chartText(ui.Small(words.Signed(band.MOD)).Colour(bandColour(band)), 1))
		}
	}
	return row
}

func chartText(text *ui.Label, cells int) ui.Widget {
	return ui.Column(text.OneLine().Align(ui.Middle)).Width(float64(chartCell * cells))
}
