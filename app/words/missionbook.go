package words

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/mission"
	"firelane/engine/rules"
	"firelane/scene"
)

type missionBook struct{ silent }

func (missionBook) event(g Game, event engine.Event) Line {
	switch e := event.(type) {
	case engine.Claimed:
		if _, isObjective := g.View.Objective(e.Of); isObjective {
			return Line{Text: fmt.Sprintf("%s hacks %s.", g.Player(e.Player), e.Of), Weight: Notable}
		}
		return Line{Text: fmt.Sprintf("%s dominates %s.", g.Player(e.Player), e.Of)}
	case engine.Unclaimed:
		return Line{Text: fmt.Sprintf("Nobody dominates %s.", e.Of)}
	case engine.Carried:
		if e.Carrier == "" {
			return Line{Text: fmt.Sprintf("%s is left on the table.", e.Of), Weight: Notable}
		}
		return Line{Text: fmt.Sprintf("%s picks up %s.", g.Trooper(e.Carrier), e.Of), Weight: Notable}
	case engine.Displaced:
		return Line{Text: Displaced(e.Objective, e.Shift), Weight: Notable}
	case engine.Scored:
		return Line{Text: e.Text + ": " + g.each(e.Points) + ".", Weight: Notable}
	case engine.GameEnded:
		return Line{Text: g.Result(e.Result), Details: g.finalScore(e.Result), Weight: Heading}
	}
	return Line{}
}

func (missionBook) refusal(g Game, r *engine.Refusal) string {
	switch who := g.Trooper(r.Trooper); r.Cause {
	case rules.TouchesObjective:
		return fmt.Sprintf("%s may not be put in contact with %s, neither to deploy nor by a Guts Roll.", who, r.Figure)
	case rules.InExclusionZone:
		return fmt.Sprintf("%s's base would be in %s, where nobody may deploy.", who, r.Figure)
	case rules.HandsFull:
		return who + " already carries a box."
	case rules.NoObjectiveNear:
		if r.Rule == rules.HackConsoleID {
			return who + " touches no Console that is still to be hacked."
		}
		return who + " touches no box that can be taken."
	case engine.WrongScore:
		return fmt.Sprintf("This line gives each player from 0 to %g points.", r.Allowed)
	default:
		return ""
	}
}

func (g Game) each(n [2]int) string {
	return fmt.Sprintf("%s %d, %s %d", g.Player(engine.PlayerOne), n[0], g.Player(engine.PlayerTwo), n[1])
}

func (g Game) finalScore(result engine.Result) (details []string) {
	lines, _ := g.View.Scoreboard()
	for _, line := range lines {
		details = append(details, line.Text+": "+g.each(line.Earned))
	}
	return append(details, "Victory Points: "+g.each(result.Victory))
}

// Counted says what a line went by.
func Counted(counts [2]int) string { return fmt.Sprintf("Count %d to %d.", counts[0], counts[1]) }

// Result says who won.
func (g Game) Result(result engine.Result) string {
	winner, won := result.Winner()
	if !won {
		return "A tie, " + g.Margin(result)
	}
	return g.Player(winner) + " wins " + g.Margin(result)
}

// Margin says what decided the game.
func (g Game) Margin(result engine.Result) string {
	winner, won := result.Winner()
	loser, points, victory := winner.Opponent(), result.Points, result.Victory
	level := ""
	if len(g.View.Mission.Scoring) > 0 {
		level = ", with " + Count(points[0], "Objective Point") + " each"
	}
	switch {
	case result.Conceded != nil:
		return "as " + g.Player(loser) + " concedes"
	case points[0] != points[1]:
		return fmt.Sprintf("by %s to %d", Count(points[winner], "Objective Point"), points[loser])
	case won:
		return fmt.Sprintf("by %d Victory Points to %d%s", victory[winner], victory[loser], level)
	}
	return fmt.Sprintf("on %d Victory Points each%s", victory[0], level)
}

// Displaced says where an objective went for want of room.
func Displaced(name mission.Name, shift mgl64.Vec3) string {
	return fmt.Sprintf("%s has no room at its spot, and stands %s.", name, Shift(shift))
}

// Shift is the way from a spot, as in `1" to the east`.
func Shift(shift mgl64.Vec3) string {
	inches := func(mm float64) string { return fmt.Sprintf(`%g"`, math.Round(100*mm/scene.Inch)/100) }
	if shift.Vec2().Len() <= scene.Grain {
		return "on the scenery, " + inches(shift.Z()) + " up"
	}
	ways := [...]string{"east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east"}
	return inches(shift.Vec2().Len()) + " to the " + ways[int(math.Round(float64(scene.Heading(shift.Vec2())+360)/45))%len(ways)]
}

// Terms says what a scoring line is worth, and when.
func Terms(line mission.Line, gamePoints int) string {
	worth := Count(line.Points, "point")
	switch {
	case line.Count == mission.ByHand:
		worth = "Up to " + Count(line.Most, "point") + ", scored by hand"
	case len(line.Bands) > 0:
		var bands []string
		for _, band := range line.Bands {
			bands = append(bands, fmt.Sprintf("%d from %d", band.Points, band.From.For(gamePoints)))
		}
		worth = "Scores " + List(bands)
	case line.If == mission.Equal:
		worth += ", with at least one"
	case line.If == "" && line.Most > line.Points:
		worth += fmt.Sprintf(" each, up to %d", line.Most)
	case line.If == "" && line.Most == 0:
		worth += " each"
	}
	if line.EachRound {
		return worth + ", as each round ends."
	}
	return worth + ", at the end."
}

// Ending says when a mission ends, and who wins it.
func Ending(layout *mission.Layout) string {
	var ways []string
	if layout.LastTurn.InRetreat {
		ways = append(ways, "in Retreat")
	}
	if least := layout.LastTurn.BelowPoints.For(layout.Points); least > 0 {
		ways = append(ways, fmt.Sprintf("with under %d Victory Points", least))
	}
	how := cmp.Or(strings.Join(ways, " or "), "with nobody left")
	winner := "More Objective Points win, and Victory Points break a tie."
	if len(layout.Scoring) == 0 {
		winner = "More Victory Points win: the cost of the troopers still fighting."
	}
	return fmt.Sprintf("The game ends after %s, or with a turn that a player begins %s. %s", Count(layout.Rounds, "round"), how, winner)
}
