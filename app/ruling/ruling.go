// Package ruling settles a dispute between two figures: in words, with its close
// calls, and as a card. It needs no window.
package ruling

import (
	"slices"
	"strings"

	"firelane/app/words"
	"firelane/engine/army"
	"firelane/los"
	"firelane/scene"
)

// Question is two figures and all that bears on their sight of each other.
type Question struct {
	// Title and Remark head the card.
	Title, Remark string
	// Board's opaque zones are ignored: each viewer's are worked out from Zones.
	Board los.Board
	// Zones are terrain and smoke.
	Zones []*scene.Zone
	// Visibility is how thick a zone is to a viewer, who may have a visor. If it is nil, zones are as they say.
	Visibility func(viewer, target scene.FigureID, zone *scene.Zone) scene.Visibility
	Pair       [2]scene.Figure
	// Exceptions overrule the geometry, in the order of a Ruling's Directions.
	Exceptions [2]words.Exception
	// Weapon, which may be nil, has its range band given.
	Weapon *army.Weapon
	// Unmeasured leaves out distance, ZoC, range, scale and templates, for a game that forbids measuring.
	Unmeasured bool
	// Templates are drawn on the card's plan, and it says whom they catch.
	Templates []los.Template
}

// Direction is the ruling on one figure's line of fire to the other.
type Direction struct {
	// Board has the zones that are opaque to this viewer.
	Board    los.Board
	Evidence los.Evidence
	// Crossing is zero when the question has no zones.
	Crossing los.Crossing
	Margins  los.Margins
	// Headline is a phrase such as "A has LoF to B". Reasons and CloseCalls are sentences.
	Headline   string
	Reasons    []string
	CloseCalls []string
}

// Ruling answers a question.
type Ruling struct {
	Question
	// Directions has the first figure's line of fire to the second, and then the reverse.
	Directions [2]Direction
	// Facts are the distance, the range band and ZoC, and CloseCalls are those of the last two.
	Facts      []string
	CloseCalls []string
	// Struck says whom each template catches.
	Struck []string
	// Givens say how each figure was taken to stand, and Doubts where that cannot be.
	Givens, Doubts []string
}

// Rule answers a question.
func Rule(q Question) Ruling {
	r := Ruling{Question: q}
	for i, viewer := range q.Pair {
		r.Directions[i] = q.direction(viewer, q.Pair[1-i])
	}
	r.findMargins()
	for i := range r.Directions {
		d, s := &r.Directions[i], r.sighting(i)
		d.Headline, d.Reasons, d.CloseCalls = s.Headline(), s.Reasons(), closeCalls(s, r.sighting(1-i), d.Margins)
	}
	if !q.Unmeasured {
		r.measure()
		r.checkGivens()
		r.Struck = q.struck()
	}
	return r
}

// String is the ruling as lines of text that are safe to print on a terminal.
func (r Ruling) String() string {
	var text strings.Builder
	write := func(indent string, sentences ...string) {
		for _, sentence := range sentences {
			text.WriteString(indent + words.Printable(sentence) + "\n")
		}
	}
	for _, d := range r.Directions {
		write("", d.Headline)
		write("  ", slices.Concat(d.Reasons, labelled(d.CloseCalls))...)
	}
	write("", slices.Concat(r.Facts, labelled(r.CloseCalls), r.Struck, r.Doubts)...)
	return text.String()
}

// struck leaves out the figure that sprays a template.
func (q Question) struck() (sentences []string) {
	for _, t := range q.Templates {
		figures := slices.DeleteFunc(slices.Clone(q.Board.Figures), func(f scene.Figure) bool { return t.Length > 0 && t.PlacedBy(f) })
		fates := make([]los.Fate, len(figures))
		for i, f := range figures {
			fates[i] = q.Board.TemplateFate(t, f)
		}
		sentences = append(sentences, words.Struck(q.Board.Table, figures, fates))
	}
	return sentences
}

func (q Question) direction(viewer, target scene.Figure) Direction {
	zones := q.zonesSeenBy(viewer.ID, target.ID)
	d := Direction{Board: q.Board}
	d.Board.Opaque = nil
	for _, zone := range zones {
		if zone.Visibility == scene.Zero {
			d.Board.Opaque = append(d.Board.Opaque, zone)
		}
	}
	d.Evidence = d.Board.Evidence(viewer, target)
	if q.Unmeasured {
		d.Evidence.Verdict.Distance, d.Evidence.Verdict.ZoC = 0, false
	}
	if len(zones) > 0 {
		d.Crossing = d.Board.Crossing(viewer, target, zones)
	}
	return d
}

func (r Ruling) sighting(viewer int) words.Sighting {
	d := r.Directions[viewer]
	s := words.Sighting{Viewer: r.Pair[viewer], Target: r.Pair[1-viewer], Table: r.Board.Table, Evidence: d.Evidence, Exception: r.Exceptions[viewer]}
	if len(r.Zones) > 0 {
		s.Crossing = &d.Crossing
	}
	return s
}

// zonesSeenBy lists the zones, with a copy in place of each that is thinner or thicker to this viewer.
func (q Question) zonesSeenBy(viewer, target scene.FigureID) []*scene.Zone {
	if q.Visibility == nil {
		return q.Zones
	}
	zones := make([]*scene.Zone, len(q.Zones))
	for i, zone := range q.Zones {
		zones[i] = zone
		if visibility := q.Visibility(viewer, target, zone); visibility != zone.Visibility {
			zones[i] = new(*zone)
			zones[i].Visibility = visibility
		}
	}
	return zones
}

func (r *Ruling) measure() {
	verdict := r.Directions[0].Evidence.Verdict
	r.Facts = []string{words.Apart(verdict.Distance)}
	if r.Weapon != nil {
		r.Facts = append(r.Facts, words.Range(*r.Weapon, verdict.Distance))
	}
	r.Facts = append(r.Facts, words.ZoneOfControl(verdict.ZoC))
	r.CloseCalls = r.closeMeasurements(verdict.Distance)
}
