package walk

// queue is a binary heap that gives out the nearest first. Unlike container/heap, it does not allocate for each entry.
type queue[T any] []queued[T]

type queued[T any] struct {
	item     T
	distance float64
}

func (q *queue[T]) push(item T, distance float64) {
	heap := append(*q, queued[T]{item, distance})
	for i := len(heap) - 1; i > 0 && heap[(i-1)/2].distance > distance; i = (i - 1) / 2 {
		heap[i], heap[(i-1)/2] = heap[(i-1)/2], heap[i]
	}
	*q = heap
}

func (q *queue[T]) pop() (item T, distance float64) {
	heap, first := (*q)[:len(*q)-1], (*q)[0]
	(*q)[0] = (*q)[len(heap)]
	for i, child := 0, 1; child < len(heap); i, child = child, 2*child+1 {
		if child+1 < len(heap) && heap[child+1].distance < heap[child].distance {
			child++
		}
		if heap[i].distance <= heap[child].distance {
			break
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
	*q = heap
	return first.item, first.distance
}
