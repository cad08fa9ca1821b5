package mission

import "slices"

// Count is what a scoring line goes by.
type Count string

// What can be counted for a player.
const (
	DominatedAreas       Count = "dominated-areas"
	HackedConsoles       Count = "hacked-consoles"
	ControlledBoxes      Count = "controlled-boxes"
	SurvivingPoints      Count = "surviving-points"
	KilledPoints         Count = "killed-points"
	SurvivingSpecialists Count = "surviving-specialists"
	KilledSpecialists    Count = "killed-specialists"
	KilledLieutenants    Count = "killed-lieutenants"
	// ByHand is whatever the players say.
	ByHand Count = "by-hand"
)

var counts = []Count{
	DominatedAreas, HackedConsoles, ControlledBoxes, SurvivingPoints, KilledPoints, SurvivingSpecialists, KilledSpecialists, KilledLieutenants, ByHand,
}

// Secret reports whether a count depends on costs or on who leads.
func (c Count) Secret() bool {
	return slices.Contains([]Count{DominatedAreas, SurvivingPoints, KilledPoints, KilledLieutenants}, c)
}

// Condition is what a count must be for a line to score.
type Condition string

// The conditions. With none, a line scores for each thing counted.
const (
	More Condition = "more"
	// Equal needs at least one.
	Equal Condition = "equal"
	All   Condition = "all"
)

// Line is one way to earn Objective Points.
type Line struct {
	Text string `json:"text"`
	// EachRound scores as each round ends, and not as the game does.
	EachRound bool  `json:"eachRound,omitzero"`
	Count     Count `json:"count"`
	// Of narrows the count to some of the areas or objectives.
	Of     []Name    `json:"of,omitempty"`
	If     Condition `json:"if,omitzero"`
	Points int       `json:"points,omitzero"`
	// Bands take the place of Points: the best that the count reaches is scored.
	Bands []Band `json:"bands,omitempty"`
	// Most bounds each scoring, unless it is zero.
	Most int `json:"most,omitzero"`
}

// Band is the points for a count of at least From.
type Band struct {
	From   Sized[int] `json:"from"`
	Points int        `json:"points"`
}

// Subjects lists the areas or objectives that a line counts among.
func (f *File) Subjects(line Line) (names []Name) {
	if line.Count == DominatedAreas {
		for _, area := range f.Areas {
			names = append(names, area.Name)
		}
	}
	for _, o := range f.Objectives {
		if line.Count == HackedConsoles && o.Kind == Console || line.Count == ControlledBoxes && o.Kind == Box {
			names = append(names, o.Name)
		}
	}
	return slices.DeleteFunc(names, func(name Name) bool { return len(line.Of) > 0 && !slices.Contains(line.Of, name) })
}

// Worth is what a line gives a player, from their own count and the enemy's.
func (l *Layout) Worth(line Line, own, enemy int) (points int) {
	switch {
	case line.If == "":
		points = own * line.Points
	case line.If == More && own > enemy, line.If == Equal && own == enemy && own > 0, line.If == All && own == len(l.Subjects(line)):
		points = line.Points
	}
	for _, band := range line.Bands {
		if own >= band.From.For(l.Points) {
			points = max(points, band.Points)
		}
	}
	if line.Most > 0 {
		return min(points, line.Most)
	}
	return points
}
