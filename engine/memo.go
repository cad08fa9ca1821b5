package engine

import (
	"crypto/sha256"
	"encoding/binary"
	"math"
	"slices"
	"sync"

	"firelane/los"
	"firelane/scene"
)

// memo spares an Order that is re-run at each prompt from repeating its
// geometry. It is keyed by content, so undo and forks cannot confuse it.
type memo struct {
	verdicts cache[sighting, los.Verdict]
	passages cache[digest, los.Passage]
	trips    cache[trip, bool]
	searches cache[digest, ChooseRoute]
	walls    cache[scene.Figure, bool]
	columns  cache[Cloud, *scene.Zone]
	settings cache[digest, setting]
	auras    cache[aura, *scene.Zone]
}

type cache[K comparable, V any] struct {
	mutex sync.Mutex
	known map[K]V
}

const cacheSize = 4096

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

// digest stands for content that is too long to be a key itself.
type digest [sha256.Size]byte

type sighting struct {
	board          digest
	viewer, target scene.Figure
}

// remembered is geometry that answers no question twice.
type remembered struct {
	Geometry
	memo  *memo
	board digest
}

// remembering is the edition's geometry on a board, whose opaque zones are among the situation's.
func (s *Situation) remembering(board los.Board) remembered {
	key := s.appendClouds(make([]byte, 0, 64*len(board.Figures)))
	for _, zone := range s.Zones() {
		key = append(key, bit(slices.Contains(board.Opaque, zone)))
	}
	for _, f := range board.Figures {
		key = appendFigure(key, f)
	}
	return remembered{s.Edition.Geometry(board), s.memo, sha256.Sum256(key)}
}

func (r remembered) Judge(viewer, target scene.Figure) los.Verdict {
	return r.memo.verdicts.get(sighting{r.board, viewer, target}, func() los.Verdict { return r.Geometry.Judge(viewer, target) })
}

func (r remembered) Along(mover scene.Figure, route scene.Route, watcher scene.Figure) los.Passage {
	key := appendPose(appendFigure(appendFigure(r.board[:], mover), watcher), route.Start)
	for _, leg := range route.Legs {
		key = appendText(appendPose(key, leg.Pose), string(leg.Mode))
	}
	return r.memo.passages.get(sha256.Sum256(key), func() los.Passage { return r.Geometry.Along(mover, route, watcher) })
}

func (s *Situation) appendClouds(key []byte) []byte {
	key = binary.AppendUvarint(key, uint64(len(s.Turn.Clouds)))
	for _, cloud := range s.Turn.Clouds {
		key = append(appendPose(key, scene.Pose{At: cloud.Focus}), bit(cloud.Reflective), bit(cloud.WhiteNoise))
	}
	return key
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
