package engine

import (
	"encoding/binary"
	"math"
	"sync"

	"firelane/los"
	"firelane/scene"
)

// memo spares an Order that is re-run at each prompt from repeating its
// geometry. It is keyed by content, so undo and forks cannot confuse it.
type memo struct {
	passages cache[string, los.Passage]
	searches cache[string, ChooseRoute]
	walls    cache[scene.Figure, bool]
	columns  cache[Cloud, *scene.Zone]
}

type cache[K comparable, V any] struct {
	mutex sync.Mutex
	known map[K]V
}

const cacheSize = 1024

func (c *cache[K, V]) get(key K, compute func() V) V {
	c.mutex.Lock()
	value, ok := c.known[key]
	c.mutex.Unlock()
	if ok {
		return value
	}
	value = compute()
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.known == nil || len(c.known) >= cacheSize {
		c.known = map[K]V{}
	}
	c.known[key] = value
	return value
}

func (s *Situation) passageKey(viewer, target TrooperID, mover scene.Figure, route scene.Route, watcher scene.Figure) string {
	key := appendFigure(appendFigure(nil, mover), watcher)
	key = appendPose(binary.AppendUvarint(key, uint64(len(route.Legs))), route.Start)
	for _, leg := range route.Legs {
		key = appendText(appendPose(key, leg.Pose), string(leg.Mode))
	}
	key = binary.AppendUvarint(key, uint64(len(s.Turn.Clouds)))
	for _, cloud := range s.Turn.Clouds {
		key = appendPose(key, scene.Pose{At: cloud.Focus})
	}
	for _, zone := range s.Zones() {
		key = append(key, byte(s.Visibility(viewer, target, zone)))
	}
	for _, f := range s.Board().Figures {
		key = appendFigure(key, f)
	}
	return string(key)
}

func appendFigure(key []byte, f scene.Figure) []byte {
	key = append(appendText(key, string(f.ID)), byte(f.Silhouette), bit(f.Marker), bit(f.AllRound))
	return appendPose(key, f.Pose)
}

func appendPose(key []byte, p scene.Pose) []byte {
	for _, v := range [...]float64{p.At[0], p.At[1], p.At[2], float64(p.Facing)} {
		key = binary.LittleEndian.AppendUint64(key, math.Float64bits(v))
	}
	return append(key, bit(p.Prone))
}

func appendText(key []byte, text string) []byte {
	return append(binary.AppendUvarint(key, uint64(len(text))), text...)
}

func bit(set bool) byte {
	if set {
		return 1
	}
	return 0
}
