package words

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"firelane/los"
	"firelane/scene"
)

// Credit is the foot of a ruling card.
const Credit = "Ruled by Firelane, an unofficial fan tool for Infinity. The ruling is only as good as the measurements given."

// BestView is the caption of an outlook.
func (s Sighting) BestView() string {
	if !s.Evidence.Verdict.InArc {
		return fmt.Sprintf("%s, if %s turned to look", name(s.Target.ID), name(s.Viewer.ID))
	}
	return fmt.Sprintf("%s, from %s's best eye", name(s.Target.ID), name(s.Viewer.ID))
}

// InTheWay is a plan's key to blockers, and empty if there are none.
func InTheWay(table *scene.Table, blockers los.Blockers) string {
	if names := blockerNames(table, blockers); len(names) > 0 {
		return "In the way: " + few(names)
	}
	return ""
}

// GivesCover is a plan's key to the pieces that give cover, and empty if there are none.
func GivesCover(table *scene.Table, pieces []scene.PieceID) string {
	if len(pieces) == 0 {
		return ""
	}
	return "Gives cover: " + Pieces(table, pieces)
}

// Struck sums up the fates of the figures in and about a template.
func Struck(table *scene.Table, figures []scene.Figure, fates []los.Fate) string {
	var caught []string
	var spared strings.Builder
	for i, fate := range fates {
		if fate.Caught {
			caught = append(caught, name(figures[i].ID))
		} else if fate.Depth >= -los.TapeError {
			fmt.Fprintf(&spared, " %s is spared. %s", name(figures[i].ID), Fate(fate, table))
		}
	}
	return "The template catches " + cmp.Or(List(caught), "no one") + "." + spared.String()
}

// TemplateSizes warns that the sizes of templates are unverified, and gives those of any listed.
func TemplateSizes(templates []los.Template) string {
	const warning = "Template sizes are unverified, since the rulebooks do not print them."
	var sizes []string
	for _, t := range templates {
		size := fmt.Sprintf("a circle %g mm across", t.Width)
		if t.Length > 0 {
			size = fmt.Sprintf("a teardrop of %g × %g mm", t.Length, t.Width)
		}
		if !slices.Contains(sizes, size) {
			sizes = append(sizes, size)
		}
	}
	if sizes == nil {
		return warning
	}
	return warning + " Used here: " + List(sizes) + "."
}
