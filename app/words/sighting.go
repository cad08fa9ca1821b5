package words

import (
	"cmp"
	"fmt"

	"firelane/engine/army"
	"firelane/los"
	"firelane/scene"
)

// Sighting words one figure's line of fire to another, for someone who doubts it.
type Sighting struct {
	Viewer, Target scene.Figure
	Table          *scene.Table
	Evidence       los.Evidence
	// Crossing is nil on a table with no zones.
	Crossing  *los.Crossing
	Exception Exception
}

// Exception is what a game's rules, or its referee, put in place of the geometry.
type Exception struct {
	// Why is a sentence that grants or denies LoF, as LoF says. If it is empty the geometry stands.
	Why string
	LoF bool
	// Cover, unless it is empty, is what the target has.
	Cover string
}

// The kinds of Exception.Cover.
const (
	RuledCover   = "Partial Cover, by the referee's ruling"
	RuledNoCover = "no cover, by the referee's ruling"
	Airborne     = "no cover while it jumps, climbs or holds on to a wall"
	NeverCovered = "no cover, since its profile denies it any"
)

// RuledSight is why the referee's LoF replaces the geometry's.
const RuledSight = "The referee has ruled so, for this Order."

// EngagedSight is why a trooper in close combat sees nobody outside it.
const EngagedSight = "An Engaged trooper has no LoF out of its close combat."

// Headline is the verdict in a phrase, as in "A has LoF to B".
func (s Sighting) Headline() string {
	if s.excepted() && s.Exception.LoF || !s.excepted() && s.Evidence.Verdict.LoF {
		return fmt.Sprintf("%s has LoF to %s", name(s.Viewer.ID), name(s.Target.ID))
	}
	return fmt.Sprintf("%s has no LoF to %s", name(s.Viewer.ID), name(s.Target.ID))
}

// excepted reports whether an exception changes the verdict. None gives sight outside the front arc.
func (s Sighting) excepted() bool {
	return s.Exception.Why != "" && s.Evidence.Verdict.InArc && s.Exception.LoF != s.Evidence.Verdict.LoF
}

// Reasons are the sentences that the headline rests on, followed by cover and zones if there is LoF.
func (s Sighting) Reasons() []string {
	switch v := s.Evidence.Verdict; {
	case s.excepted() && s.Exception.LoF && s.Exception.Cover != "":
		return []string{s.Exception.Why, s.cover()}
	case s.excepted():
		return []string{s.Exception.Why}
	case v.LoF:
		return s.grounds()
	case !v.InArc:
		return []string{fmt.Sprintf("%s is wholly behind %s, outside its front arc.", name(s.Target.ID), name(s.Viewer.ID))}
	case v.Obscured:
		return []string{fmt.Sprintf("LoF cannot go into, through or out of %s.", Zones(s.Evidence.Blockers.Zones))}
	}
	return s.obstacles()
}

func (s Sighting) grounds() []string {
	v := s.Evidence.Verdict
	reasons := []string{s.view()}
	switch narrow := s.Evidence.Outlook.Square.Side <= los.SquareSide+los.TapeError && len(s.Evidence.Outlook.Hidden) > 0; {
	case v.Sight.Seen && narrow && v.Reverse.Seen && los.InArc(s.Target, s.Viewer):
		reasons = append(reasons, fmt.Sprintf("%s also sees %s, which alone is enough (reciprocity).", name(s.Target.ID), name(s.Viewer.ID)))
	case !v.Sight.Seen:
		reasons = append(reasons, fmt.Sprintf("But %s sees %s, and LoF works both ways (reciprocity).", name(s.Target.ID), name(s.Viewer.ID)))
	}
	reasons = append(reasons, s.cover())
	if s.Crossing != nil {
		reasons = append(reasons, Crossing(*s.Crossing))
	}
	return reasons
}

func (s Sighting) cover() string {
	return fmt.Sprintf("%s has %s.", name(s.Target.ID), cmp.Or(s.Exception.Cover, cover(s.Evidence.Verdict, s.Table)))
}

func (s Sighting) obstacles() []string {
	v := s.Evidence.Verdict
	reasons := []string{s.view()}
	if names := s.blockers(); len(names) > 0 {
		reasons = append(reasons, "Blocked by "+few(names)+".")
	}
	if v.Reverse.Seen {
		reasons = append(reasons, fmt.Sprintf("%s could see %s but faces away, so reciprocity does not help.", name(s.Target.ID), name(s.Viewer.ID)))
	}
	return reasons
}

// view says how much of the target the viewer itself has in sight.
func (s Sighting) view() string {
	switch e := s.Evidence; {
	case e.Verdict.Sight.Seen && len(e.Outlook.Hidden) == 0:
		return fmt.Sprintf("%s sees all of %s.", name(s.Viewer.ID), name(s.Target.ID))
	case e.Outlook.Visible.Area == 0 && !e.Unsettled:
		return fmt.Sprintf("%s sees nothing of %s.", name(s.Viewer.ID), name(s.Target.ID))
	default:
		return LargestSquare(e) + " LoF needs 3 × 3 mm."
	}
}

// blockers starts with the Models when scenery alone would leave sight.
func (s Sighting) blockers() []string {
	all := s.Evidence.Blockers
	if s.Evidence.Verdict.Cover == los.TotalCover {
		return blockerNames(s.Table, all)
	}
	models := blockerNames(s.Table, los.Blockers{Figures: all.Figures})
	all.Figures = nil
	return append(models, blockerNames(s.Table, all)...)
}

func blockerNames(table *scene.Table, blockers los.Blockers) []string {
	names := append(pieceNames(table, blockers.Pieces), zoneNames(blockers.Zones)...)
	for _, id := range blockers.Figures {
		names = append(names, name(id))
	}
	return names
}

// name is a figure's id, cut short enough that a sentence with two of them still reaches its verdict.
func name(id scene.FigureID) string {
	const most = 24
	if letters := []rune(id); len(letters) > most {
		return string(letters[:most-6]) + "…" + string(letters[len(letters)-5:])
	}
	return string(id)
}

// few lists the first items of a list, and counts the rest.
func few(items []string) string {
	const most = 3
	if len(items) <= most {
		return List(items)
	}
	return List(append(items[:most-1:most-1], fmt.Sprintf("%d more", len(items)-most+1)))
}

// Apart gives the distance between two figures.
func Apart(mm float64) string {
	return fmt.Sprintf("They are %s (%.1f mm) apart.", Distance(mm), mm)
}

// ZoneOfControl says whether two figures are in each other's Zone of Control.
func ZoneOfControl(inside bool) string {
	if inside {
		return "They are inside each other's Zone of Control."
	}
	return "They are outside each other's Zone of Control."
}

// Range gives a weapon's band and MOD at a distance.
func Range(weapon army.Weapon, mm float64) string {
	var from army.Inches
	found, inRange := weapon.BandAt(mm)
	for _, band := range weapon.Bands {
		if inRange && band == found {
			return fmt.Sprintf(`%s: range MOD %s, in its %g–%g" band.`, weapon.Name, Signed(band.MOD), from, band.UpTo)
		}
		from = band.UpTo
	}
	if len(weapon.Bands) == 0 {
		return weapon.Name + " has no range bands."
	}
	return fmt.Sprintf(`%s: out of range, which ends at %g".`, weapon.Name, from)
}
