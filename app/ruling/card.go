package ruling

//go:generate go test -run TestTheManualsCard -manual ../../docs/images/ruling-card.png

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/words"
	"firelane/los"
	"firelane/maps/jsonfile"
	"firelane/render/card"
	"firelane/scene"
)

// Card draws the ruling as one picture, fit to post in a chat.
func (r Ruling) Card() *image.RGBA { return r.card().Draw() }

// WriteCard saves the card as a PNG, whole or not at all.
func (r Ruling) WriteCard(path string) error { return jsonfile.WritePNG(path, r.Card()) }

func (r Ruling) card() card.Card {
	if r.Unmeasured {
		r.Templates = nil
	}
	viewer := r.featured()
	evidence := r.Directions[viewer].Evidence
	c := card.Card{
		Title:          cmp.Or(r.Title, "Line of fire"),
		Facts:          []string{r.Remark, strings.Join(r.Facts, " "), strings.Join(r.Givens, " "), strings.Join(r.Struck, " ")},
		CloseCalls:     strings.Join(slices.Concat(r.Doubts, labelled(r.CloseCalls)), " "),
		Situation:      r.situation(viewer),
		Outlook:        evidence.Outlook,
		OutlookCaption: r.sighting(viewer).BestView(),
		SquareFits:     evidence.Verdict.Sight.Seen,
		Footer:         []string{r.sizes(), words.Credit},
	}
	for i, d := range r.Directions {
		c.Verdicts[i] = card.Verdict{LoF: d.Evidence.Verdict.LoF, Headline: d.Headline, Reasons: d.Reasons, CloseCalls: labelled(d.CloseCalls)}
	}
	return c
}

func labelled(closeCalls []string) (sentences []string) {
	for _, call := range closeCalls {
		sentences = append(sentences, words.CloseCall(call))
	}
	return sentences
}

// featured is the viewer whose proof is drawn: the first, unless it faces away or only the second sees.
func (r Ruling) featured() int {
	there, back := r.Directions[0].Evidence.Verdict, r.Directions[1].Evidence.Verdict
	if back.InArc && !there.InArc || back.LoF && !there.Sight.Seen {
		return 1
	}
	return 0
}

func (r Ruling) situation(viewer int) card.Situation {
	d := r.Directions[viewer]
	sit := card.Situation{
		Board: r.Board, Pair: r.Pair, Unmeasured: r.Unmeasured,
		Line: r.line(viewer), Clear: d.Evidence.Verdict.LoF,
		Blockers: r.blockers(d.Evidence), Cover: r.cover(),
	}
	for i, f := range r.Pair {
		sit.ArcEdges[i] = los.ArcMargin(f, r.Pair[1-i]) <= los.TapeError
	}
	around := r.Pair[0].Bounds().Union(r.Pair[1].Bounds()).Grown(2 * scene.Inch)
	for _, zone := range r.Zones {
		shown := card.Zone{Zone: zone}
		if slices.ContainsFunc(zone.Solids, func(s scene.Solid) bool { return s.Bounds.Overlaps(around) }) {
			shown.Key = words.Zone(zone)
		}
		sit.Zones = append(sit.Zones, shown)
	}
	for _, t := range r.Templates {
		sit.Templates = append(sit.Templates, card.Template{Focus: t.Focus, Surface: r.Board.Reaches(t), Reach: max(t.Length, t.Width/2)})
	}
	sit.Section = math.Abs(r.Pair[0].At.Z()-r.Pair[1].At.Z()) > scene.Contact || r.heightMatters(viewer)
	return sit
}

// line is the sight line or, without LoF, the line to the largest square or else from centre to centre.
func (r Ruling) line(viewer int) [2]mgl64.Vec3 {
	d := r.Directions[viewer]
	switch o := d.Evidence.Outlook; {
	case d.Evidence.Verdict.LoF && len(r.Zones) > 0:
		return d.Evidence.Verdict.By(d.Crossing).Line()
	case o.Square.Side > 0:
		return [2]mgl64.Vec3{o.Eye, o.OnTable(o.Square.Centre)}
	}
	return [2]mgl64.Vec3{r.Pair[viewer].Centre(), r.Pair[1-viewer].Centre()}
}

// blockers are all that is in the way or, if the target is seen, what hides part of it from the best eye.
func (r Ruling) blockers(e los.Evidence) card.Picked {
	picked := card.Picked{Pieces: e.Blockers.Pieces, Figures: e.Blockers.Figures}
	if e.Verdict.Sight.Seen {
		picked = card.Picked{}
		for _, part := range e.Outlook.Hidden {
			if part.By.Figure != "" {
				picked.Figures = append(picked.Figures, part.By.Figure)
			} else if part.By.Zone == nil && part.By.Piece >= 0 && !slices.Contains(r.cover().Pieces, part.By.Piece) {
				picked.Pieces = append(picked.Pieces, part.By.Piece)
			}
		}
	}
	picked.Key = words.InTheWay(r.Board.Table, los.Blockers{Pieces: picked.Pieces, Figures: picked.Figures})
	return picked
}

func (r Ruling) cover() (picked card.Picked) {
	for _, d := range r.Directions {
		if v := d.Evidence.Verdict; v.LoF && v.Cover == los.PartialCover && !slices.Contains(picked.Pieces, v.CoverPiece) {
			picked.Pieces = append(picked.Pieces, v.CoverPiece)
		}
	}
	picked.Key = words.GivesCover(r.Board.Table, picked.Pieces)
	return picked
}

// heightMatters reports whether something in the way has a level edge among the lines between the figures.
func (r Ruling) heightMatters(viewer int) bool {
	both := r.Pair[0].Bounds().Union(r.Pair[1].Bounds())
	low, high := both.Min.Z()+scene.Contact, both.Max.Z()+los.TapeError
	among := func(z float64) bool { return z > low && z < high }
	hasEdge := func(s scene.Solid) bool { return among(s.Bounds.Min.Z()) || among(s.Bounds.Max.Z()) }
	blockers := r.Directions[viewer].Evidence.Blockers
	for _, id := range blockers.Pieces {
		if piece := r.Board.Table.Pieces[id]; len(piece.Meshes) > 0 || slices.ContainsFunc(piece.Solids, hasEdge) {
			return true
		}
	}
	return slices.ContainsFunc(r.Board.Figures, func(f scene.Figure) bool {
		return slices.Contains(blockers.Figures, f.ID) && f.Bounds().Max.Z() < both.Max.Z()
	})
}

// sizes owns up to the template sizes behind the plan.
func (r Ruling) sizes() string {
	shown := slices.Clone(r.Templates)
	for _, zone := range r.Zones {
		if zone.Smoke {
			shown = append(shown, los.Template{Width: zone.Diameter})
		}
	}
	switch {
	case len(shown) == 0:
		return ""
	case r.Unmeasured:
		return words.TemplateSizes(nil)
	}
	return words.TemplateSizes(shown)
}
