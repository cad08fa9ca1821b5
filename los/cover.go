package los

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Cover is how far scenery protects a target.
type Cover uint8

// The kinds of cover.
const (
	NoCover Cover = iota
	PartialCover
	TotalCover
)

var coverNames = []string{"none", "partial", "total"}

func (c Cover) String() string { return coverNames[c] }

// MarshalText writes "none", "partial" or "total".
func (c Cover) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads "none", "partial" or "total".
func (c *Cover) UnmarshalText(text []byte) error {
	i := slices.Index(coverNames, string(text))
	if i < 0 {
		return fmt.Errorf("%q is not a kind of cover: use none, partial or total", text)
	}
	*c = Cover(i)
	return nil
}

// Scenery must cut this far into an outline to hide part of it, so that grazing is not cover.
// Between the two depths either answer stands, which is what makes the search end.
const (
	grazingDepth = 0.02
	hidingDepth  = 0.08
)

// shelter is whether the scenery that a target touches hides part of it from every eye, with the evidence.
type shelter struct {
	sheltered bool
	// by is what hides the target from the first patch of eyes, and alone is whether it does from all.
	by    obstacle
	alone bool
	// clearEye sees past all that the target touches, when it is not sheltered.
	clearEye mgl64.Vec3
}

func (sh shelter) cover() (Cover, scene.PieceID) {
	if sh.sheltered {
		return PartialCover, sh.by.piece()
	}
	return NoCover, 0
}

// shelter is the test for partial cover. The eyes from which one convex obstacle
// hides part of a target form a convex set, so a patch's corners answer for it.
func (s *search) shelter(viewer, target cylinder) shelter {
	s.eyes = newEyes(viewer, &target)
	found := shelter{clearEye: s.eyes.foremost()}
	s.touch(&viewer, &target)
	if s.hiderOf(target.shrunk(hidingDepth), found.clearEye) == nil {
		return found
	}
	s.patches = s.eyes.appendPatches(s.patches[:0], &target)
	for i := 0; i < min(len(s.patches), mostCells); i++ {
		p := s.patches[i]
		s.screen.corners = s.eyes.appendCorners(s.screen.corners[:0], p)
		if by := s.hiderOf(target.shrunk(grazingDepth), s.screen.corners...); by != nil {
			if !found.sheltered {
				found = shelter{sheltered: true, by: *by, alone: true}
			}
			found.alone = found.alone && *by == found.by
			continue
		}
		var memory [4]point
		for _, corner := range p.appendCorners(memory[:0]) {
			if eye := s.eyes.at(p.on, corner); s.hiderOf(target.shrunk(hidingDepth), eye) == nil {
				return shelter{clearEye: eye}
			}
		}
		if _, longer := s.eyes.extent(p); longer > grazingDepth {
			first, second := s.eyes.halves(p, mgl64.Vec3{})
			s.patches = append(s.patches, first, second)
		}
	}
	return found
}

// touch lists the scenery that the target touches, less what plainly hides nothing from the viewer.
func (s *search) touch(viewer, target *cylinder) {
	s.touched = s.touched[:0]
	body := convex{cylinders: []cylinder{*target}}
	consider := func(o obstacle) {
		o.divide = o.divideFrom(target)
		nearest, _ := target.span(&o.divide.Normal)
		least, _ := viewer.span(&o.divide.Normal)
		if nearest > o.divide.Offset+scene.Contact || least >= o.divide.Offset-give {
			return
		}
		if _, isApart := o.apart(&body, scene.Contact); !isApart {
			s.touched = append(s.touched, o)
		}
	}
	reach := target.bounds().Grown(scene.Contact)
	for solid := range s.board.Table.Near(reach) {
		consider(obstacle{solid: solid})
	}
	for triangle := range s.board.Table.TrianglesIn(scene.Shaft{From: reach, To: reach}) {
		consider(obstacle{triangle: triangle})
	}
}

// hiderOf finds touched scenery that hides part of the target from all of the eyes.
func (s *search) hiderOf(target cylinder, eyes ...mgl64.Vec3) *obstacle {
	for i := range s.touched {
		o := &s.touched[i]
		seesPast := func(eye mgl64.Vec3) bool {
			if o.divide.Distance(eye) >= 0 {
				return true
			}
			_, isApart := o.apart(&convex{[]mgl64.Vec3{eye}, []cylinder{target}}, 0)
			return isApart
		}
		if !slices.ContainsFunc(eyes, seesPast) {
			return o
		}
	}
	return nil
}
