package engine

import (
	"encoding/binary"
	"math"
	"sync"

	"firelane/los"
	"firelane/scene"
)

// Route is where a figure goes in this Order; for one that stays put it has no legs.
func (s *Situation) Route(f Figure) scene.Route {
	if trail, moves := s.Order.trail(f.ID); moves {
		return trail.Route
	}
	return scene.Route{Start: f.Pose}
}

// FigureAt is a figure at a distance along its route. One that moves sees all round.
func (s *Situation) FigureAt(f Figure, distance float64) scene.Figure {
	posed := f.Posed(s.Route(f).At(distance))
	if _, moves := s.Order.trail(f.ID); moves {
		posed.AllRound = true
	}
	return posed
}

// Board is the table with the figures that block sight: those that move in this Order do not.
func (s *Situation) Board() los.Board {
	board := los.Board{Table: s.Table, Figures: make([]scene.Figure, 0, len(s.Figures))}
	for _, f := range s.Figures {
		if _, moves := s.Order.trail(f.ID); !moves {
			board.Figures = append(board.Figures, f.Figure)
		}
	}
	return board
}

// Geometry rules on sight as the board stands.
func (s *Situation) Geometry() Geometry { return s.Edition.Geometry(s.Board()) }

// Passage is what passes between a figure, all along its route, and one that stands still.
func (s *Situation) Passage(mover, watcher Figure) los.Passage {
	board, start, route := s.Board(), s.FigureAt(mover, 0), s.Route(mover)
	return s.passages.get(passageKey(board, start, route, watcher.Figure), func() los.Passage {
		return s.Edition.Geometry(board).Along(start, route, watcher.Figure)
	})
}

// passageCache spares an Order that is re-run at each prompt from repeating its
// geometry. It is keyed by content, so undo and forks cannot confuse it.
type passageCache struct {
	mutex sync.Mutex
	known map[string]los.Passage
}

const passageCacheSize = 1024

func (c *passageCache) get(key string, compute func() los.Passage) los.Passage {
	c.mutex.Lock()
	passage, ok := c.known[key]
	c.mutex.Unlock()
	if ok {
		return passage
	}
	passage = compute()
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.known == nil || len(c.known) >= passageCacheSize {
		c.known = map[string]los.Passage{}
	}
	c.known[key] = passage
	return passage
}

func passageKey(board los.Board, mover scene.Figure, route scene.Route, watcher scene.Figure) string {
	key := appendFigure(appendFigure(nil, mover), watcher)
	key = appendPose(binary.AppendUvarint(key, uint64(len(route.Legs))), route.Start)
	for _, leg := range route.Legs {
		key = appendText(appendPose(key, leg.Pose), string(leg.Mode))
	}
	for _, f := range board.Figures {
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
