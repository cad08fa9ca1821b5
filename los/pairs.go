package los

import (
	"context"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// InSight stands one figure at the first end of each pair and the other at the second, and finds whether
// they have LoF when they face each other. The work is spread over all cores.
func (b Board) InSight(ctx context.Context, one, other scene.Figure, pairs [][2]mgl64.Vec3) ([]bool, error) {
	seen := make([]bool, len(pairs))
	inParallel(ctx, len(pairs), nil, func(i int) {
		s := newSearch(b, one.ID, other.ID)
		defer s.release()
		first, second := one, other
		first.At, second.At = pairs[i][0], pairs[i][1]
		from, to := cylinderOf(first), cylinderOf(second)
		seen[i] = s.gather(from, to) && (s.look(from, to).Seen || s.look(to, from).Seen)
	})
	return seen, ctx.Err()
}
