package words

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine/army"
	"firelane/los"
	"firelane/scene"
)

// CloseCall labels a sentence that tells of one.
func CloseCall(sentence string) string { return "Close call: " + sentence }

func doubt(format string, args ...any) string {
	return fmt.Sprintf(format, args...) + " An error in measuring could turn it."
}

// SightMargin says what would give or take away LoF.
func (s Sighting) SightMargin(m los.Margin) string {
	return doubt("%s would %s LoF if %s.", name(s.Viewer.ID), loseOrGain(s.Evidence.Verdict.LoF), s.displacement(m))
}

// SquareMargin says how near the largest square is to the size needed.
func (s Sighting) SquareMargin() string {
	return doubt("The square in sight is within %s of the 3 mm needed.", tenths(max(math.Abs(s.Evidence.Outlook.Square.Side-los.SquareSide), 0.1)))
}

// CoverMargin says what would give or take away cover.
func (s Sighting) CoverMargin(m los.Margin) string {
	return doubt("%s would %s cover if %s.", name(s.Target.ID), loseOrGain(s.Evidence.Verdict.Cover == los.PartialCover), s.displacement(m))
}

// Gap says how nearly the target touches a piece that would give it cover.
func (s Sighting) Gap(m los.Margin) string {
	return doubt("%s is %s short of touching %s, which would give it cover.", name(s.Target.ID), tenths(m.By), Piece(s.Table, m.Piece))
}

// ArcMargin says how near the target is to the edge of the viewer's arc.
func (s Sighting) ArcMargin(inside float64) string {
	return doubt("%s's base is %s %s's front arc.", name(s.Target.ID), byAHair(inside, s.Evidence.Verdict.InArc), name(s.Viewer.ID))
}

// ZoCMargin says how near two figures are to the edge of their Zones of Control.
func ZoCMargin(inside float64) string {
	return doubt("They are %s Zone of Control.", byAHair(inside, inside >= 0))
}

// RangeMargin says how near a distance is to the end of one of a weapon's bands, and what lies across it.
func RangeMargin(weapon army.Weapon, band int, mm float64) string {
	end := weapon.Bands[band]
	found, _ := weapon.BandAt(mm)
	across := "the MOD is " + Signed(end.MOD)
	switch {
	case found == end && band+1 == len(weapon.Bands):
		across = "it is out of range"
	case found == end:
		across = "the MOD is " + Signed(weapon.Bands[band+1].MOD)
	}
	side := "within"
	if found == end {
		side = "beyond"
	}
	return doubt(`The range is %s %g", %s which %s.`, byAHair(end.UpTo.Millimetres()-mm, found == end), end.UpTo, side, across)
}

func (s Sighting) displacement(m los.Margin) string {
	what := name(m.Figure)
	if what == "" {
		what = "the edge of " + Piece(s.Table, m.Piece)
	}
	return fmt.Sprintf("%s were %s %s", what, tenths(m.By), s.way(m.Way))
}

func (s Sighting) way(way mgl64.Vec3) string {
	ahead := s.Target.At.Sub(s.Viewer.At)
	switch steep := math.Abs(way.Z()) >= way.Vec2().Len(); {
	case steep && way.Z() > 0:
		return "higher"
	case steep:
		return "lower"
	case ahead.Vec2().Len() < scene.Contact:
		return "to one side"
	case ahead.Cross(way).Z() > 0:
		return fmt.Sprintf("further left, as %s sees it", name(s.Viewer.ID))
	}
	return fmt.Sprintf("further right, as %s sees it", name(s.Viewer.ID))
}

func loseOrGain(has bool) string {
	if has {
		return "lose"
	}
	return "gain"
}

func byAHair(mm float64, inside bool) string {
	if inside {
		return tenths(mm) + " inside"
	}
	return tenths(mm) + " outside"
}

// tenths is a small length of either sign, which is never rounded to nothing.
func tenths(mm float64) string {
	if math.Abs(mm) < 0.05 {
		return "under 0.1 mm"
	}
	return fmt.Sprintf("%.1f mm", math.Abs(mm))
}
