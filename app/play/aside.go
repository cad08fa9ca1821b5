package play

// aside is something that takes the place of the prompt for a while, and leaves the game waiting.
type aside interface {
	// over is what to show instead of the game's own position.
	over(live position) position
}

// setAside opens an aside, or with nil goes back to the prompt.
func (s *Screen) setAside(a aside) {
	s.aside, s.position, s.peek, s.sight, s.animation = a, s.live, nil, &sightCheck{}, animation{}
	if a != nil {
		s.position = a.over(s.live)
	}
}

func (s *Screen) closeAside() { s.setAside(nil) }

// toggle is the click of a button that opens an aside of one type, and closes it again.
func toggle[A aside](s *Screen, open func() A) (selected bool, click func()) {
	if _, selected = s.aside.(A); selected {
		return true, s.closeAside
	}
	return false, func() { s.setAside(open()) }
}
