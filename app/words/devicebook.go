package words

import (
	"fmt"

	"firelane/engine"
)

type deviceBook struct{ silent }

func (deviceBook) event(g Game, event engine.Event) Line {
	if e, ok := event.(engine.Installed); ok {
		return Line{Text: fmt.Sprintf("%s places %s.", g.Trooper(e.By), g.Trooper(e.Device))}
	}
	return Line{}
}
