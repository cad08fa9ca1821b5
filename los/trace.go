package los

import (
	"cmp"
	"slices"

	"firelane/scene"
)

// resolution is how closely a change along a route is pinned down.
const resolution = 0.1

// trace holds samples of something that changes along a route, taken so that between
// any two neighbours it is either known to be steady or there is no room to speak of.
type trace[T any] struct {
	probe   func(distance float64) T
	steady  func(a, b *T, length float64) bool
	samples []sample[T]
}

type sample[T any] struct {
	distance float64
	value    T
	doubted  bool // whether it is from an earlier probe than the trace's own
}

// newTrace samples parts of a route, in order. Steadiness is only asked about within a part.
func newTrace[T any](parts []scene.Stretch, probe func(float64) T, steady func(a, b *T, length float64) bool) *trace[T] {
	t := &trace[T]{probe: probe, steady: steady}
	for _, part := range parts {
		if len(t.samples) == 0 || t.last().distance < part.From {
			t.samples = append(t.samples, t.sampleAt(part.From))
		}
		if t.last().distance < part.To {
			t.extend(t.sampleAt(part.To))
		}
	}
	return t
}

func (t *trace[T]) last() *sample[T] { return &t.samples[len(t.samples)-1] }

func (t *trace[T]) sampleAt(distance float64) sample[T] {
	return sample[T]{distance: distance, value: t.probe(distance)}
}

// extend adds a sample at the end, after as many as are needed on the way to it.
func (t *trace[T]) extend(to sample[T]) {
	t.samples = append(t.samples, to)
	end := len(t.samples) - 1
	length := to.distance - t.samples[end-1].distance
	if length > resolution && !t.steady(&t.samples[end-1].value, &t.samples[end].value, length) {
		t.samples = t.samples[:end]
		t.extend(t.sampleAt(to.distance - length/2))
		t.extend(to)
	}
}

// stretches joins up the samples for which something holds.
func (t *trace[T]) stretches(holds func(T) bool) (found []scene.Stretch) {
	for i, s := range t.samples {
		switch {
		case !holds(s.value):
		case i > 0 && holds(t.samples[i-1].value):
			found[len(found)-1].To = s.distance
		default:
			found = append(found, scene.Stretch{From: s.distance, To: s.distance})
		}
	}
	return found
}

// doubt changes to a surer probe, against which mend will check the samples taken so far.
func (t *trace[T]) doubt(surer func(distance float64) T) {
	t.probe = surer
	for i := range t.samples {
		t.samples[i].doubted = true
	}
}

// mend breaks a stretch whose ends or middle do not hold, as can happen where the
// square is within its tolerance of the threshold. It reports whether it found one.
func (t *trace[T]) mend(holds func(T) bool) bool {
	for _, stretch := range t.stretches(holds) {
		for _, distance := range [...]float64{stretch.From, stretch.To, stretch.Middle()} {
			if !t.bearsOut(distance, holds) {
				return true
			}
		}
	}
	return false
}

// bearsOut reports whether something holds at a distance. If it does not, the trace is taken again on either side.
func (t *trace[T]) bearsOut(distance float64, holds func(T) bool) bool {
	i, known := slices.BinarySearchFunc(t.samples, distance, func(s sample[T], d float64) int { return cmp.Compare(s.distance, d) })
	if known && !t.samples[i].doubted {
		return true
	}
	if !known {
		t.samples = slices.Insert(t.samples, i, sample[T]{})
	}
	if t.samples[i] = t.sampleAt(distance); holds(t.samples[i].value) {
		return true
	}
	rest := slices.Clone(t.samples[i:])
	t.samples = t.samples[:i]
	for k, next := range rest {
		if k < 2 && i+k > 0 && (holds(t.last().value) || holds(next.value)) {
			t.extend(next)
		} else {
			t.samples = append(t.samples, next)
		}
	}
	return false
}
