package los

import (
	"math"

	"firelane/scene"
)

// Evidence is a verdict with all that it rests on.
type Evidence struct {
	// Verdict is Judge's. It names the piece that gives cover.
	Verdict  Verdict  `json:"verdict"`
	Blockers Blockers `json:"blockers"`
	// Outlook is from the viewer's best eye, so its square is the largest in sight. The side
	// is at least 2.95 mm if the viewer sees the target, and under 3 mm if it does not.
	Outlook Outlook `json:"outlook"`
	// Unsettled says that the scenery was too intricate to rule out a better eye. The verdict stands.
	Unsettled bool `json:"unsettled,omitzero"`
}

// Evidence rules on the viewer's line of fire to the target, and finds the eye that sees the largest square.
// No eye sees one that is larger by 0.05 mm plus 4% of its difference from 3 mm, unless it is
// already about as wide as the target's base, when no better eye is looked for.
func (b Board) Evidence(viewer, target scene.Figure) Evidence {
	e := Evidence{Verdict: b.Judge(viewer, target), Blockers: b.Blockers(viewer, target)}
	s := newSearch(b, viewer.ID, target.ID)
	defer s.release()
	from, to := cylinderOf(viewer), cylinderOf(target)

	front := newEyes(from.shrunk(give), &to)
	best, limit := glimpse{eye: front.place(point{front.radius, 0}, front.height)}, wantedSquare
	if sight := e.Verdict.Sight; sight.Seen {
		best, limit = glimpse{sight.Eye, provenSquare, sight.Square}, math.Inf(1)
	}
	if s.gather(from, to) {
		var complete bool
		best, complete = s.bestEye(from, to, best, min(limit, 2*to.radius))
		e.Unsettled = !complete
	}
	e.Outlook = s.outlook(best, from, to, limit)
	return e
}
