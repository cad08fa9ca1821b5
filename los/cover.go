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

// shelter is whether the pieces that a target touches hide part of it from every eye, with the evidence.
type shelter struct {
	sheltered bool
	// by is what hides the target from the first patch of eyes, and alone is whether it does from all.
	by    obstacle
	alone bool
	// contact is where the target touches that piece.
	contact obstacle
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
	s.patches = s.patches[:0]
	s.touch(&viewer, &target)
	if s.hiderOf(target.shrunk(hidingDepth), found.clearEye) == nil {
		return found
	}
	s.patches = s.eyes.appendPatches(s.patches, &target)
	for i := 0; i < len(s.patches) && s.mayShelterFrom(i, &viewer, &target); i++ {
		p := s.patches[i]
		s.screen.corners = s.eyes.appendCorners(s.screen.corners[:0], p)
		if by := s.hiderOf(target.shrunk(grazingDepth), s.screen.corners...); by != nil {
			if !found.sheltered {
				found = shelter{sheltered: true, by: *by, alone: true, contact: *s.contactWith(by.piece())}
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

// mayShelterFrom reports whether the test for cover may go on to a patch, given how many it has examined.
func (s *search) mayShelterFrom(patches int, viewer, target *cylinder) bool {
	const mostWhenSunk = 32
	if patches == mostWhenSunk {
		one, other := viewer.shrunk(2*give), target.shrunk(2*give)
		return !slices.ContainsFunc(s.screens, func(o obstacle) bool { return o.overlaps(&one) || o.overlaps(&other) })
	}
	return patches*(1+len(s.screens)/crowd) < mostCells
}

// touch lists the parts of the pieces that the target touches, less what plainly hides nothing from the viewer.
func (s *search) touch(viewer, target *cylinder) {
	s.touched, s.screens = s.touched[:0], s.screens[:0]
	body, reach := convex{cylinders: []cylinder{*target}}, target.bounds().Grown(scene.Contact)
	s.eachIn(scene.Shaft{From: reach, To: reach}, func(o obstacle) {
		if _, isApart := o.apart(&body, scene.Contact); !isApart {
			s.touched = append(s.touched, o)
			s.screenWith(o, viewer, target)
		}
	})
	if !slices.ContainsFunc(s.touched, s.isOneOfSeveral) {
		return
	}
	shaft, nearest := newShaft(*viewer, *target), len(s.screens)
	s.eachIn(scene.Shaft{From: viewer.bounds(), To: target.bounds()}, func(o obstacle) {
		isListed := func(listed obstacle) bool { return listed.is(&o) }
		if s.contactWith(o.piece()) != nil && !shaft.misses(&o) && !slices.ContainsFunc(s.screens[:nearest], isListed) {
			s.screenWith(o, viewer, target)
		}
	})
}

// isOneOfSeveral reports whether there is more to an obstacle's piece.
func (s *search) isOneOfSeveral(o obstacle) bool {
	piece := &s.board.Table.Pieces[o.piece()]
	return len(piece.Solids) > 1 || len(piece.Meshes) > 0
}

// eachIn visits the solids and triangles whose bounds overlap a shaft.
func (s *search) eachIn(boxes scene.Shaft, visit func(obstacle)) {
	for solid := range s.board.Table.Opaque().SolidsIn(boxes) {
		visit(obstacle{solid: solid})
	}
	for triangle := range s.board.Table.Opaque().TrianglesIn(boxes) {
		visit(obstacle{triangle: triangle})
	}
}

// screenWith lists an obstacle if it comes before the target for some eye.
func (s *search) screenWith(o obstacle, viewer, target *cylinder) {
	o.divide = o.divideFrom(target)
	if least, _ := viewer.span(&o.divide.Normal); least < o.divide.Offset-give {
		s.screens = append(s.screens, o)
	}
}

// contactWith is a part of a piece that the target touches, or nil.
func (s *search) contactWith(piece scene.PieceID) *obstacle {
	for i := range s.touched {
		if s.touched[i].piece() == piece {
			return &s.touched[i]
		}
	}
	return nil
}

// hiderOf finds a part of a touched piece that hides part of the target from all of the eyes.
func (s *search) hiderOf(target cylinder, eyes ...mgl64.Vec3) *obstacle {
	for i := range s.screens {
		o := &s.screens[i]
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
