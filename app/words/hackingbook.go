package words

import (
	"firelane/engine"
	"firelane/engine/rules"
)

type hackingBook struct{ silent }

func (hackingBook) refusal(g Game, r *engine.Refusal) string {
	return map[engine.Cause]string{
		rules.NoCommsThreat: "No Comms Attack threatens " + g.Trooper(r.Trooper) + ".",
	}[r.Cause]
}
