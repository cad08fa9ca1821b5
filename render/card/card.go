package card

import (
	"image"
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/los"
)

// Card is a ruling, ready to draw.
type Card struct {
	Title string
	// Verdicts has the first figure's line of fire to the second, and then the reverse.
	Verdicts [2]Verdict
	// Facts and CloseCalls are paragraphs about more than one direction.
	Facts      []string
	CloseCalls string
	Situation  Situation
	// Outlook is drawn on a millimetre grid, under its caption.
	Outlook        los.Outlook
	OutlookCaption string
	// SquareFits is whether the outlook's square is large enough for LoF.
	SquareFits bool
	Footer     []string
}

// Verdict is the ruling in one direction.
type Verdict struct {
	LoF                 bool
	Headline            string
	Reasons, CloseCalls []string
}

// A card is taller than this only if its words would crowd its pictures.
const (
	cardWidth, cardHeight = 1200, 800
	leastPictureHeight    = 400

	border, gutter, padding = 20, 12, 16
	titleHeight             = 48
	outlookWidth            = 350
	verdictWidth            = (cardWidth - 2*border - gutter) / 2
	badgeHeight             = 44
	captionHeight           = 34
)

var (
	titleText     = lettering{size: 21, colour: ink, bold: true}
	bodyText      = lettering{size: 17, colour: ink}
	closeCallText = lettering{size: 16, colour: warning}
	captionText   = lettering{size: 15, colour: ink, bold: true}
	smallText     = lettering{size: 13, colour: pencil}
)

// Draw lays out the card: the verdicts side by side, the facts, and then the pictures.
func (c Card) Draw() *image.RGBA {
	const inner = cardWidth - 2*border
	var facts, footer passage
	facts.add(bodyText, inner, c.Facts...)
	facts.add(closeCallText, inner, c.CloseCalls)
	footer.add(smallText, inner, c.Footer...)
	reasons := [2]passage{c.Verdicts[0].passage(), c.Verdicts[1].passage()}
	verdictsEnd := titleHeight + badgeHeight + max(reasons[0].height, reasons[1].height) + 2*padding
	picturesBegin := verdictsEnd + gutter + facts.height
	picturesEnd := max(cardHeight-footer.height-gutter, picturesBegin+leastPictureHeight)

	s := sheet{image.NewRGBA(image.Rect(0, 0, cardWidth, picturesEnd+footer.height+gutter))}
	s.clear()
	s.write(titleText, mgl64.Vec2{border, 33}, titleText.clipped(c.Title, inner))
	for i, verdict := range c.Verdicts {
		left := border + i*(verdictWidth+gutter)
		s.drawVerdict(image.Rect(left, titleHeight, left+verdictWidth, verdictsEnd), verdict, c.Situation.pairColour(i), c.Situation.pairColour(1-i), reasons[i])
	}
	s.writePassage(facts, image.Pt(border, verdictsEnd+gutter*3/4))
	split := cardWidth - border - outlookWidth
	c.Situation.draw(s, image.Rect(border, picturesBegin, split-gutter, picturesEnd))
	c.drawOutlook(s, image.Rect(split, picturesBegin, cardWidth-border, picturesEnd))
	s.writePassage(footer, image.Pt(border, picturesEnd+gutter*2/3))
	return s.RGBA
}

func (v Verdict) passage() (p passage) {
	p.add(bodyText, verdictWidth-2*padding, v.Reasons...)
	p.add(closeCallText, verdictWidth-2*padding, v.CloseCalls...)
	return p
}

// drawVerdict makes the headline large and its ground tinted, so that a thumbnail tells the verdict.
func (s sheet) drawVerdict(area image.Rectangle, v Verdict, viewer, target color.NRGBA, reasons passage) {
	colour := danger
	if v.LoF {
		colour = good
	}
	s.fill(mix(panel, colour, 0.13), rounded(area, 10))
	middle := pixel(area.Min).Add(mgl64.Vec2{padding + badgeHeight/2 - 2, gutter + badgeHeight/2})
	s.drawBadge(middle, colour, v.LoF)

	from := mgl64.Vec2{float64(area.Max.X) - padding - 52, middle.Y()}
	to := from.Add(mgl64.Vec2{44, 0})
	s.fill(viewer, disc(from, 8))
	s.fill(target, disc(to, 8))
	s.line(pencil, 2, from.Add(mgl64.Vec2{12, 0}), to.Sub(mgl64.Vec2{17, 0}))
	s.arrowhead(pencil, 9, from, to.Sub(mgl64.Vec2{11, 0}))

	left := middle.X() + badgeHeight/2 + 10
	room, style := from.X()-padding-left, lettering{size: 36, colour: colour, bold: true}
	for style.size > bodyText.size && style.width(v.Headline) > room-style.size {
		style.size--
	}
	lines := style.wrap(v.Headline, room, 2)
	for i, line := range lines {
		s.write(style, mgl64.Vec2{left, middle.Y() + 0.36*style.size + float64((2*i+1-len(lines))*style.leading())/2}, line)
	}
	s.writePassage(reasons, area.Min.Add(image.Pt(padding, gutter+badgeHeight+10)))
}

// drawBadge is a tick or a cross, so that no meaning rests on colour.
func (s sheet) drawBadge(centre mgl64.Vec2, colour color.NRGBA, yes bool) {
	at := func(x, y float64) mgl64.Vec2 { return centre.Add(mgl64.Vec2{x, y}) }
	s.fill(colour, disc(centre, badgeHeight/2-2))
	if yes {
		s.line(paper, 4.5, at(-9, 1), at(-3, 7), at(9, -7))
		return
	}
	s.line(paper, 4.5, at(-7, -7), at(7, 7))
	s.line(paper, 4.5, at(-7, 7), at(7, -7))
}

// key explains one colour in a picture.
type key struct {
	colour color.NRGBA
	text   string
	hollow bool
}

// frame draws a panel with a caption above and keys below, and gives the sheet between them.
func (s sheet) frame(area image.Rectangle, caption string, keys []key) sheet {
	const swatch, rowHeight, mostRows = 12, 20, 3
	s.fill(panel, rounded(area, 10))
	room := float64(area.Dx() - 2*padding)
	s.write(captionText, pixel(area.Min.Add(image.Pt(padding, 23))), captionText.clipped(caption, room))

	var places []mgl64.Vec2
	var next mgl64.Vec2
	bottom := area.Max.Y - 8
	for i := range keys {
		keys[i].text = smallText.clipped(keys[i].text, room-2*swatch)
		width := smallText.width(keys[i].text) + 1.5*swatch
		if next.X()+width > room {
			next = mgl64.Vec2{0, next.Y() + rowHeight}
		}
		if next.Y() == mostRows*rowHeight {
			break
		}
		places, bottom = append(places, next), area.Max.Y-gutter-rowHeight-int(next.Y())
		next[0] += width + padding
	}
	for i, place := range places {
		corner := place.Add(pixel(image.Pt(area.Min.X+padding, bottom+9)))
		if square := rectangle(corner, corner.Add(mgl64.Vec2{swatch, swatch})); keys[i].hollow {
			s.edge(keys[i].colour, 2, square)
		} else {
			s.fill(keys[i].colour, square)
		}
		s.write(smallText, corner.Add(mgl64.Vec2{1.5 * swatch, swatch - 1}), keys[i].text)
	}
	picture := s.part(image.Rect(area.Min.X+8, area.Min.Y+captionHeight, area.Max.X-8, bottom))
	picture.clear()
	return picture
}

// drawOutlook adds the square that is needed: pale inside the largest if it fits, and round it if it does not.
func (c Card) drawOutlook(s sheet, area image.Rectangle) {
	keys := []key{{colour: inSight, text: "In sight"}, {colour: stone, text: "Hidden"}}
	largest, needed := c.Outlook.Square, c.Outlook.Square
	needed.Side = los.SquareSide
	if largest.Side > 0 {
		keys = append(keys, key{proof, "Largest square", true}, key{danger, "The 3 × 3 mm needed", true})
	}
	if c.SquareFits && largest.Side > 0 {
		keys[3].colour, keys[3].hollow = mix(inSight, proof, 0.5), false
	}
	picture := s.frame(area, c.OutlookCaption, keys)
	square := projection(DrawOutlook(picture.RGBA, c.Outlook).Pixel).shapes(needed.Polygon())[0]
	if c.SquareFits {
		picture.fill(faded(proof, 0.5), square)
	} else if largest.Side > 0 {
		picture.edge(danger, 2, square)
	}
}
