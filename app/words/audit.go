package words

import (
	"fmt"

	"firelane/maps/audit"
	"firelane/scene"
)

// AuditItem is a headline and a sentence or two on one item of an audit.
type AuditItem struct {
	Title string `json:"title"`
	Text  string `json:"text"`
}

// AuditVerdict sums up an audit.
func AuditVerdict(r audit.Report) string {
	if len(r.Findings) == 0 {
		return "No findings: nothing to mend."
	}
	return Count(len(r.Findings), "finding") + " to mend."
}

// Audited words an item. A finding also says how to mend it.
func Audited(i audit.Item, finding bool, table *scene.Table) AuditItem {
	title, fact, remedy := auditSentences(i, table)
	if finding {
		fact += " " + remedy
	}
	return AuditItem{title, fact}
}

func auditSentences(i audit.Item, table *scene.Table) (title, fact, remedy string) {
	share, limit, pieces := Percentage(i.Share), Percentage(i.Limit), auditedPieces(table, i.Pieces)
	switch i.Kind {
	case audit.Scarce:
		return "Too little scenery", fmt.Sprintf("The table has %s and %s.", Count(i.Count, "big piece"), Count(i.Of, "small one")),
			fmt.Sprintf("It needs at least %d big and %d small.", audit.LeastBig, audit.LeastSmall)
	case audit.Overlap:
		return "Pieces overlap", "These run into each other: " + pieces + ".", "Move one of them."
	case audit.OffTable:
		return "Off the table", fmt.Sprintf("Up to %s past the edge: %s.", Distance(i.Length), pieces), "Move each on to the table, or delete it."
	case audit.SeeThrough:
		return "Pieces that block no sight", "As agreed, and so not counted as scenery to hide behind: " + pieces + ".", ""
	case audit.NoEntry:
		return "Pieces with no entry", "As agreed, and so not counted as roofs or sniper spots: " + pieces + ".", ""
	case audit.Terrain:
		return "Special terrain", fmt.Sprintf("A trooper touches it on %s of the ground, in %s.", share, Count(i.Count, "zone")), ""
	case audit.Difficult:
		return "Difficult terrain", fmt.Sprintf("It slows a trooper on %s of the ground, in %s.", share, Count(i.Count, "zone")), ""
	case audit.Gap:
		return "A gap of " + Length(i.Length), "No big piece bridges the gap between " + pieces + ".",
			"Bring it within " + Length(i.Limit) + ", or put a big piece in it."
	case audit.BareGround:
		return "Bare ground", "Some ground is " + Distance(i.Length) + " from the nearest scenery.", "Put some cover within " + Length(i.Limit) + " of it."
	case audit.Lanes:
		if i.Lines == nil {
			return "No long fire lane", "No lane on the ground is as long as " + Length(i.Limit) + ".", "Open one, so that long-range weapons have a use."
		}
		return "Longest fire lanes", "The longest on the ground is " + Distance(i.Length) + ".", ""
	case audit.CrossLanes:
		fact = "No place on the ground in one deployment zone has LoF to the ground of the other."
		if i.Lines != nil {
			fact = fmt.Sprintf("From a place on the ground in one deployment zone, %s of the other is in LoF on average. The longest lane is %s.", share, Distance(i.Length))
		}
		return "Lanes from zone to zone", fact, "Break up the middle with big pieces, to bring that within " + limit + "."
	case audit.Shelter:
		return "Shelter in " + sideName(i.Side) + "'s zone",
			fmt.Sprintf("A prone trooper is hidden from all of the other zone in %s of it, and a standing one in %s.", share, Percentage(i.Standing)),
			"Add scenery to hide behind, until at least " + limit + " hides a prone one."
	case audit.Sniper:
		return "Sniper spot on " + pieces, fmt.Sprintf("It is %s up%s, and has LoF to %s of the ground.", Distance(i.Spots[0].Z()), inZone(i.Side), share),
			"Lower it or screen it, to bring that within " + limit + "."
	case audit.ClosedRoofs:
		if i.Count == 0 {
			return "Access to roofs", "Every roof has a way up.", ""
		}
		return "Roofs without access", fmt.Sprintf("There is no way up to %d of %s: %s.", i.Count, Count(i.Of, "roof"), pieces),
			"Give at least half of the roofs a ladder, stairs or a ramp."
	case audit.NoWayAcross:
		return fmt.Sprintf("No way across for %.0f mm bases", i.Base), "They cannot get from one deployment zone to the other without climbing.", "Widen a street or a gate."
	case audit.Narrows:
		fact = "They can get to all of the ground that a 25 mm base can."
		if len(i.Spots) > 0 {
			fact = fmt.Sprintf("They are shut out of %s of the ground that a 25 mm base can get to.", share)
		}
		return fmt.Sprintf("Room for %.0f mm bases", i.Base), fact, "Widen streets and doors, to bring that within " + limit + "."
	default:
		return "Balance of the sides", balance(i), ""
	}
}

// auditedPieces adds a piece's number, as the printed plan gives it, where another has the same name.
func auditedPieces(table *scene.Table, ids []scene.PieceID) string {
	bearers := map[string]int{}
	for _, piece := range table.Pieces {
		bearers[piece.Name]++
	}
	names := make([]string, len(ids))
	for i, id := range ids {
		if names[i] = Piece(table, id); bearers[names[i]] > 1 {
			names[i] += fmt.Sprintf(" (piece %d)", id+1)
		}
	}
	return few(names)
}

func sideName(side scene.Side) string {
	if side == 1 {
		return "Blue"
	}
	return "Orange"
}

func inZone(side scene.Side) string {
	if side == 0 {
		return ""
	}
	return " in " + sideName(side) + "'s zone"
}

func balance(i audit.Item) string {
	text := "The sides are about even."
	if i.Side != 0 {
		text = sideName(i.Side) + " has the better side, which makes the choice of side matter."
	}
	for n, half := range i.Halves {
		height := "no high ground"
		if half.Highest > 0 {
			height = "ground up to " + Distance(half.Highest) + " high"
		}
		text += fmt.Sprintf(" %s has %d big and %s, and a zone that is %s hidden, with %s.",
			sideName(scene.Side(n+1)), half.Big, Count(half.Small, "small piece"), Percentage(half.Hidden), height)
	}
	return text
}
