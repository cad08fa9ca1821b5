package sim

import (
	"slices"

	"firelane/engine"
	"firelane/scene"
)

// conclusion answers what is asked at an Order's end.
func (p player) conclusion() engine.Answer {
	question, turns := p.Prompt.Question.(engine.ChooseFacings)
	if !turns {
		return nil
	}
	facings := slices.Clone(question.Likely)
	if p.oneIn(4) {
		facings[0].Towards = scene.Degrees(p.random.IntN(360))
	}
	return engine.Face{Facings: facings}
}
