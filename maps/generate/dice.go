package generate

import (
	"math/rand/v2"

	"firelane/scene"
)

// dice gives whole millimetres and degrees, which keeps a table easy to copy and to edit.
type dice struct{ *rand.Rand }

func (d dice) between(least, most float64) float64 {
	return float64(int(least) + d.IntN(int(most)-int(least)+1))
}

// askew is an angle of at most so many degrees, either way.
func (d dice) askew(most float64) scene.Degrees { return scene.Degrees(d.between(-most, most)) }

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

func pick[T any](d dice, from ...T) T { return from[d.IntN(len(from))] }
