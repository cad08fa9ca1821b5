package play

import (
	"context"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/app/shell"
	"firelane/engine"
	"firelane/engine/edition"
	"firelane/engine/save"
	"firelane/input"
	"firelane/los"
	"firelane/scene"
	"firelane/scene/walk"
)

// deploying is what the screen remembers from one placement to the next.
type deploying struct {
	// audience is the player to whom the screen has been handed. It changes only while no answer is with the engine.
	audience engine.Audience
	chosen   engine.TrooperID
	// heldBack are the troopers that the player has asked to keep in reserve, the latest first.
	heldBack []engine.TrooperID
}

// deployStage lets a player arrange troopers until they confirm. Each placement goes to the engine, and so to disk.
type deployStage struct {
	moment
	question engine.ChooseDeployment

	// draft is the chosen trooper where the mouse would put it, and refusal why it may not stand there.
	draft    engine.Figure
	drafting bool
	refusal  *engine.Refusal
	// grabbed is set from a press in the tray until the board takes the drag, and turning while the arrow is dragged.
	grabbed, turning bool

	watched  watchedSpot
	watching bool
}

// watchedSpot is a figure and the deployed enemies who see it.
type watchedSpot struct {
	figure scene.Figure
	// Those who see it in Partial Cover are apart from those who see it in the open.
	inCover, inOpen []engine.TrooperID
}

func newDeployStage(m moment, question engine.ChooseDeployment) *deployStage {
	return &deployStage{moment: m, question: question}
}

func (d *deployStage) placed(id engine.TrooperID) bool {
	_, onTable := d.FigureOf(id)
	return onTable
}

// reserves are the waiting troopers that stay off the table: those asked for, and then the likely ones.
func (d *deployStage) reserves() []engine.TrooperID {
	asked := slices.DeleteFunc(slices.Clone(d.screen.deploying.heldBack), func(id engine.TrooperID) bool { return !slices.Contains(d.question.Waiting, id) })
	all := slices.Concat(asked, edition.LikelyReserves(&d.Situation, except(d.question.Waiting, asked), d.question.Reserves))
	return all[:min(len(all), d.question.Reserves)]
}

// due are the troopers still to be placed.
func (d *deployStage) due() []engine.TrooperID { return except(d.question.Waiting, d.reserves()) }

func except(ids, others []engine.TrooperID) []engine.TrooperID {
	return slices.DeleteFunc(slices.Clone(ids), func(id engine.TrooperID) bool { return slices.Contains(others, id) })
}

// chosen is the trooper last picked, or else the next one due. It is empty if there is neither.
func (d *deployStage) chosen() engine.TrooperID {
	if id := d.screen.deploying.chosen; slices.Contains(d.question.Troopers, id) {
		return id
	}
	return append(d.due(), "")[0]
}

func (d *deployStage) choose(id engine.TrooperID) {
	if slices.Contains(d.question.Troopers, id) {
		d.screen.deploying.chosen, d.drafting = id, false
	}
}

func (d *deployStage) next() bool {
	if troopers := d.question.Troopers; len(troopers) > 0 {
		d.choose(troopers[(slices.Index(troopers, d.chosen())+1)%len(troopers)])
	}
	return true
}

func (d *deployStage) back() bool {
	if d.Landing != nil {
		d.screen.undo()
	}
	d.screen.deploying.chosen, d.drafting = "", false
	return true
}

// figure is the chosen trooper as it stands or, if it is off the table, as it would be put down.
func (d *deployStage) figure() engine.Figure {
	id := d.chosen()
	if figure, onTable := d.FigureOf(id); onTable || id == "" {
		return figure
	}
	return d.Standing(engine.Placement{Trooper: id, Pose: scene.Pose{Facing: d.Forward(d.Prompt.Player)}})
}

func (d *deployStage) subject() scene.Figure {
	switch {
	case d.drafting:
		return d.draft.Figure
	case d.placed(d.chosen()):
		return d.figure().Figure
	}
	return scene.Figure{}
}

func (d *deployStage) vantage(engine.Figure) scene.Figure { return d.subject() }

func (d *deployStage) point(event board.Event, _ bool) {
	pointed, _ := d.Figure(event.Figure)
	movable := slices.Contains(d.question.Troopers, pointed.Trooper)
	switch {
	case d.grabbed:
		d.grabbed, d.turning = false, false
		d.screen.board.Claim()
	case event.Pressed && (d.onArrow(event.Pick) || movable):
		if d.turning = d.onArrow(event.Pick); !d.turning {
			d.choose(pointed.Trooper)
		}
		d.screen.board.Claim()
	case event.Dragging && d.turning:
		d.aim(event.Pick)
	case event.Dragging:
		d.carry(event.Pick)
	case !event.Changed && !event.Clicked:
	case d.chosen() != "" && !d.placed(d.chosen()) && event.Figure == "":
		d.carry(event.Pick)
	default:
		d.drafting = false
	}
	if d.drafting && (event.Dropped || event.Clicked) {
		d.putDown(d.draft)
	}
}

// knob is the end of the arrow that turns a figure. It keeps its size on the screen, and so stays clear of the figure's label.
func (s *Screen) knob(f scene.Figure) (at mgl64.Vec3, radius float64) {
	away := s.board.Rig.Camera().Eye().Sub(f.At).Len()
	return f.At.Add(f.Facing.Vector().Mul(f.Radius() + max(45, 0.055*away)).Vec3(0)), 0.006 * away
}

func (d *deployStage) onArrow(pick input.Pick) bool {
	figure, onTable := d.FigureOf(d.chosen())
	under, pointing := pick.Level(figure.At.Z())
	knob, radius := d.screen.knob(figure.Figure)
	return onTable && pointing && under.Sub(knob).Len() < 1.5*radius
}

func (d *deployStage) aim(pick input.Pick) {
	figure := d.figure()
	if under, pointing := pick.Level(figure.At.Z()); pointing && under != figure.At {
		figure.Facing = scene.Heading(under.Sub(figure.At).Vec2())
		d.draft, d.drafting, d.refusal = figure, true, nil
	}
}

// zoneSlack is how far past the zone's edge the cursor may be, and still mean a spot on that edge.
const zoneSlack = 1.5 * scene.Inch

// carry has the chosen trooper follow the cursor: onto the surface pointed at, or up against a wall.
func (d *deployStage) carry(pick input.Pick) {
	if d.drafting = pick.OnTable && !d.screen.Shell.Surface().Covers(); !d.drafting {
		return
	}
	figure := d.figure()
	figure.At = pick.Point.Add(pick.Normal.Vec2().Mul(figure.Radius()).Vec3(0))
	berth := d.BerthFor(figure.Trooper)
	if inside := d.Nearest(berth, figure.Radius(), figure.At); berth.AtEdge || inside.Sub(figure.At).Len() < zoneSlack {
		figure.At = inside
	}
	d.draft, d.refusal = d.settle(figure)
}

// settle is a figure snug against any scenery close by or, if that spoils a legal spot, just where it is.
// Put on top of a barricade, it steps down behind it.
func (d *deployStage) settle(wish engine.Figure) (engine.Figure, *engine.Refusal) {
	others := d.Lifting(wish.Trooper).Board().Figures
	setDown := func(at mgl64.Vec3) mgl64.Vec3 {
		if spot, found := walk.SetDown(d.Table, wish.Figure, others, at); found {
			return spot
		}
		return scene.Round(wish.At)
	}
	step := d.Forward(d.Prompt.Player).Vector().Mul(wish.Radius()).Vec3(0)
	snug, figure := setDown(wish.At), wish
	for _, figure.At = range []mgl64.Vec3{snug, scene.Round(wish.At), setDown(wish.At.Sub(step))} {
		if d.CheckDeployment(figure) == nil {
			return figure, nil
		}
	}
	figure.At = snug
	return figure, d.CheckDeployment(figure)
}

// putDown gives a placement. After a trooper's first, the next one due comes to hand.
func (d *deployStage) putDown(figure engine.Figure) {
	if refusal := d.CheckDeployment(figure); refusal != nil {
		d.drafting = false
		d.screen.refuse(refusal)
		return
	}
	d.screen.deploying.chosen = figure.Trooper
	if due := except(d.due(), []engine.TrooperID{figure.Trooper}); !d.placed(figure.Trooper) && len(due) > 0 {
		d.screen.deploying.chosen = ""
	}
	d.screen.give(engine.Arrange{Place: []engine.Placement{{Trooper: figure.Trooper, Pose: figure.Pose}}})
}

func (d *deployStage) turn(by scene.Degrees) {
	figure := d.figure()
	figure.Facing = scene.Degrees(math.Remainder(float64(figure.Facing+by), 360))
	d.putDown(figure)
}

func (d *deployStage) toggleProne() {
	figure := d.figure()
	figure.Prone = !figure.Prone
	d.putDown(figure)
}

// holdBack makes the chosen trooper a reserve, in place of another.
func (d *deployStage) holdBack() {
	id, memory := d.chosen(), &d.screen.deploying
	memory.chosen, memory.heldBack = "", slices.Concat([]engine.TrooperID{id}, except(memory.heldBack, []engine.TrooperID{id}))
	if d.drafting = false; d.placed(id) {
		d.screen.give(engine.Arrange{Withdraw: []engine.TrooperID{id}})
	}
}

// suggest places troopers automatically, as one step of undo.
func (d *deployStage) suggest(troopers []engine.TrooperID) {
	d.screen.deploying.chosen = ""
	d.screen.change(func(match *save.Match) error {
		placements, refusal := edition.SuggestDeployment(&d.Situation, troopers)
		if refusal != nil {
			return refusal
		}
		return match.Answer(engine.Arrange{Place: placements})
	})
}

// keepWatch works out who sees the subject, off the frame and one spot at a time.
func (d *deployStage) keepWatch() {
	figure, id := d.subject(), d.chosen()
	if d.watching || figure.ID == "" || figure == d.watched.figure {
		return
	}
	d.watching = true
	arrives := d.Landing != nil && d.Turn.Phase != engine.DeploymentPhase
	shell.Go(d.screen.Shell, "", func(context.Context) (watchedSpot, error) {
		watched := watchedSpot{figure: figure}
		for _, enemy := range d.FiguresOf(d.Prompt.Player.Opponent()) {
			if verdict := d.Geometry(enemy.Trooper, id).Judge(enemy.Figure, figure); verdict.LoF && verdict.Cover == los.PartialCover && !arrives {
				watched.inCover = append(watched.inCover, enemy.Trooper)
			} else if verdict.LoF {
				watched.inOpen = append(watched.inOpen, enemy.Trooper)
			}
		}
		return watched, nil
	}, func(watched watchedSpot, _ error) { d.watched, d.watching = watched, false })
}
