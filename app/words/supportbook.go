package words

import (
	"fmt"

	"firelane/engine"
)

type supportBook struct{ silent }

func (supportBook) event(g Game, event engine.Event) Line {
	switch e := event.(type) {
	case engine.Healed:
		return Line{Text: fmt.Sprintf("%s: %s is healed of %s.", g.Rule(e.By), g.Trooper(e.Trooper), Count(e.Wounds, "Wound")), Weight: Notable}
	case engine.Resisted:
		return Line{Text: fmt.Sprintf("%s: %s is not %s.", g.Rule(e.By), g.Trooper(e.Trooper), g.Rule(e.From)), Weight: Notable}
	case engine.Transformed:
		return Line{Text: fmt.Sprintf("%s: %s becomes %s.", g.Rule(e.By), g.Trooper(e.Trooper), g.form(e.Trooper, e.Profile)), Weight: Notable}
	}
	return Line{}
}

// form names one of a trooper's profiles.
func (g Game) form(id engine.TrooperID, profile int) string {
	if profiles := g.View.Entry(id).Profiles; profile < len(profiles) && profiles[profile].Name != "" {
		return profiles[profile].Name
	}
	return fmt.Sprintf("its profile %d", profile+1)
}
