package play

import (
	"cmp"
	"context"
	"strings"

	"github.com/go-json-experiment/json"

	"firelane/app/shell"
	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// glances keeps the odds of the options at one prompt, since each takes a forecast of the Order.
type glances struct {
	// drafts is keyed by a declaration's stored form.
	drafts   map[string]ui.Widget
	weapons  map[weaponUse]ui.Widget
	expected map[engine.TrooperID][]engine.Declaration
}

type weaponUse struct {
	trooper engine.TrooperID
	skill   engine.RuleID
	weapon  army.WeaponID
	target  scene.FigureID
}

func kept[K comparable, V any](known *map[K]V, key K, work func() V) V {
	value, ok := (*known)[key]
	if !ok {
		if value = work(); *known == nil {
			*known = map[K]V{}
		}
		(*known)[key] = value
	}
	return value
}

// glance is the odds to set beside an option, or nil if players may not know them. A draft with no Skill does nothing.
func (m moment) glance(draft engine.Declaration) ui.Widget {
	if !m.MayMeasureRange() {
		return nil
	}
	key, _ := json.Marshal(draft) // every declaration can be stored
	return kept(&m.glances.drafts, string(key), func() ui.Widget {
		return m.prospectRow(m.prospectOf(draft, m.expected(draft.Trooper)))
	})
}

func (m moment) prospectOf(draft engine.Declaration, expected []engine.Declaration) engine.Prospect {
	if draft.Skill == "" {
		return m.Prospect(draft.Trooper, expected...)
	}
	return m.Prospect(draft.Trooper, append([]engine.Declaration{draft}, expected...)...)
}

// expected is the attack, if any, that a trooper must reckon with though it has not been declared yet.
func (m moment) expected(trooper engine.TrooperID) []engine.Declaration {
	return kept(&m.glances.expected, trooper, func() []engine.Declaration { return rules.LikelyReply(&m.Situation, trooper) })
}

// weaponGlance is the odds of a draft if it were made with a weapon. Placing
// another weapon's template can be slow, so it is nil until that is done off the frame.
func (m moment) weaponGlance(draft engine.Declaration, weapon army.Weapon) ui.Widget {
	switch {
	case !m.MayMeasureRange(), len(draft.Shots) == 0:
		return nil
	case weapon.ID == draft.Weapon:
		return m.glance(draft)
	}
	use := weaponUse{draft.Trooper, draft.Skill, weapon.ID, cmp.Or(draft.Against, draft.Shots[0].Target)}
	return kept(&m.glances.weapons, use, func() ui.Widget {
		expected := m.expected(draft.Trooper)
		shell.Go(m.screen.Shell, "", func(context.Context) (engine.Prospect, error) {
			if other, possible := m.redrafted(draft, weapon, use.target); possible {
				return m.prospectOf(other, expected), nil
			}
			return engine.Prospect{}, nil
		}, func(prospect engine.Prospect, _ error) { m.glances.weapons[use] = m.prospectRow(prospect) })
		return nil
	})
}

// redrafted is the whole Burst of another weapon at a draft's target.
func (m moment) redrafted(draft engine.Declaration, weapon army.Weapon, target scene.FigureID) (engine.Declaration, bool) {
	if weapon.Has(rules.CCID) {
		for _, way := range m.Drafts(draft.Trooper, draft.Skill, draft.Against) {
			if way.Weapon == weapon.ID && way.Shots[0].Target == target {
				return way, true
			}
		}
		return draft, false
	}
	if target == "" && !weapon.Has(rules.TargetlessID) {
		return draft, false
	}
	return rules.AtTarget(&m.Situation, draft.Trooper, draft.Skill, weapon, target), true
}

func (m moment) prospectRow(prospect engine.Prospect) ui.Widget {
	row, tips := ui.Row().Gap(6).Justify(ui.Middle), []string(nil)
	add := func(c *engine.Chance, icon theme.Icon, chance float64) {
		colour := theme.Mix(m.colour(c.Attempt.Trooper), theme.Text, 0.25)
		row.Add(ui.Row(ui.Icon(icon, 12, colour), ui.Small(words.Chance(chance)).Bold().Colour(colour).OneLine()).Gap(2))
		tips = append(tips, m.say.Chance(*c))
	}
	if own := prospect.Own; own != nil && own.Attempt.Harmful() {
		add(own, theme.IconCrosshair, own.Harms())
	} else if own != nil {
		add(own, theme.IconTick, own.Wins())
	}
	if threat := prospect.Threat; threat != nil {
		add(threat, theme.IconWound, threat.Harms())
	}
	return ui.If(len(tips) > 0, row.Tip(strings.Join(tips, "\n")))
}

// captioned is an option with its odds beneath it, to stand in a row of them.
func captioned(name string, odds ui.Widget, selected bool, choose func()) *ui.Box {
	return ui.Card(ui.Text(name).Size(12).Bold().Align(ui.Middle).OneLine(), odds).Gap(0).Pad(8, 3).Selected(selected).OnClick(choose)
}

// foresee works out every trooper's odds while the stage is being prepared, off the frame.
func (r *reactionStage) foresee() {
	for i := range r.choices {
		r.comparison(i)
	}
}

// comparison sets out the odds of each ARO that comes to a roll, and of none.
func (r *reactionStage) comparison(i int) ui.Widget {
	if !r.MayMeasureRange() {
		return nil
	}
	choice, chosen := r.choices[i], r.drafts[i]
	options := ui.Flow().Gap(4)
	add := func(name string, draft engine.Declaration) {
		if draft.Skill == chosen.Skill {
			draft = chosen
		}
		odds := r.glance(draft)
		options.Add(ui.If(odds != nil, captioned(name, odds, draft.Skill == chosen.Skill, func() { r.set(i, draft) })))
	}
	for _, draft := range kept(&r.likely, choice.Trooper, func() []engine.Declaration { return r.rollingDrafts(choice) }) {
		add(r.say.Rule(draft.Skill), draft)
	}
	add("Nothing", engine.Declaration{Trooper: choice.Trooper})
	var supposing string
	for _, attack := range r.expected(choice.Trooper) {
		supposing = "Odds if " + r.say.Trooper(attack.Trooper) + " answers with " + r.say.Weapon(attack.Trooper, attack.Weapon) + ":"
	}
	return ui.Column(ui.Small(supposing), options).Gap(2)
}

func (r *reactionStage) rollingDrafts(choice engine.Choice) (drafts []engine.Declaration) {
	for _, offer := range choice.Offers {
		if offer.Useful() && r.Edition.Skill(offer.Skill).Attempts != nil {
			drafts = append(drafts, rules.LikelyDraft(&r.Situation, choice, offer.Skill))
		}
	}
	return drafts
}
