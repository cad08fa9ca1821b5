package desk

import "slices"

// bookmark begins a step of undo, and gives the way back to all that the builder's
// fields can change. The history goes back too, so no step is left behind.
func (b *builder) bookmark() (rewind func()) {
	b.doc.Gesture = ""
	doc, chosen, stocks := b.doc, b.hand.chosen, slices.Clone(b.stocks)
	return func() {
		b.doc, b.hand.chosen = doc, chosen
		copy(b.stocks, stocks)
		b.details() // a field acts on the situation that it was last built from
	}
}
