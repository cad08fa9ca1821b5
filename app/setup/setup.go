// Package setup is the screen on which players agree on a new game.
package setup

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/app/files"
	"firelane/app/shell"
	"firelane/app/words"
	"firelane/app/worktop"
	"firelane/engine"
	"firelane/engine/edition"
	"firelane/engine/mission"
	"firelane/engine/rules"
	"firelane/input"
	"firelane/maps"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// Host is what the screen needs from the rest of the program.
type Host struct {
	Shell *shell.Shell
	Files *files.Chooser
	// IntN gives a random number below its argument.
	IntN  func(int) int
	Start func(*maps.File, engine.Setup)
	// OpenTable asks for a table file.
	OpenTable func(use func(Table))
	Leave     func()
}

// Screen is the choices for a new game, beside a view of its table.
type Screen struct {
	Host
	table Table
	// shipped is nil until the tables are first on offer.
	shipped []pictured
	still   *board.Still

	setup engine.Setup
	seats [2]seat
	// setOut is the mission as it was last set out, on the table setOn.
	setOut *mission.Layout
	setOn  *scene.Table
}

// New starts from the rulebook's measuring, secrets and opening, at the smallest size that suits the table.
func New(host Host, table Table) *Screen {
	s := &Screen{Host: host, setup: edition.QuickSetup(host.IntN)}
	s.setup.Coach, s.setup.Quick = false, false
	for player, seat := range s.setup.Seats {
		s.seats[player].name = seat.Name
	}
	s.setTable(table)
	s.setSize(max(0, slices.IndexFunc(edition.Sizes(), func(size edition.Size) bool { return size.Suits(table.Scenery) })))
	return s
}

func (s *Screen) setTable(table Table) {
	s.table = table
	s.still = board.NewStill(func(viewport image.Rectangle) render.Camera {
		return render.Framing(scene.Box{Max: table.Scenery.Size.Vec3(0)}.Grown(2*scene.Inch), 0, mgl64.DegToRad(58), viewport)
	})
}

func (s *Screen) sizeIndex() int {
	return slices.IndexFunc(edition.Sizes(), func(size edition.Size) bool { return size.Points == s.setup.Points })
}

func (s *Screen) size() edition.Size { return edition.Sizes()[s.sizeIndex()] }

func (s *Screen) setSize(i int) {
	size := edition.Sizes()[i]
	s.setup.Points = size.Points
	for player, list := range size.Starters() {
		if !s.seats[player].picked {
			s.seats[player].army = list
		}
	}
}

// Update does nothing: the screen is all widgets.
func (*Screen) Update(*input.Frame) {}

func (s *Screen) start() {
	setup := s.setup
	for _, player := range engine.Players {
		setup.Seats[player] = engine.Seat{Name: s.name(player), Army: s.seats[player].army}
		if setup.Quick {
			setup.Seats[player].Army = rules.Led(s.seats[player].army, s.IntN)
		}
	}
	s.Start(s.table.File, setup)
}

// Widgets describes the screen.
func (s *Screen) Widgets() ui.Widget {
	table := ui.Row(ui.Text(s.table.Name).OneLine(), ui.Small(words.TableSize(s.table.Scenery)).OneLine())
	choices := ui.Scroll("setup",
		line("Table", table, ui.Button{Label: "Another table…", OnClick: s.offerTables}),
		s.missionPicker(), s.sizes(),
		s.seat(engine.PlayerOne), s.seat(engine.PlayerTwo),
		s.options(),
	).Gap(8).Grow()
	panel := ui.Sidebar(ui.Title("New game"), choices, ui.Row(
		ui.Button{Label: "Back", Key: input.Back, OnClick: s.Leave},
		ui.Grow(ui.Button{Label: "Start", Style: ui.Primary, Key: input.Submit, OnClick: s.start}),
	))
	view := ui.Stack(s.still.Widget(s.preview()), ui.At(ui.Bottom, s.mismatches()))
	return ui.Row(panel.Pad(24, 16).Width(510), view).Gap(0)
}

// line is a choice under its heading, with any button at its end.
func line(heading string, choice, button ui.Widget) ui.Widget {
	return ui.Row(ui.Column(ui.Heading(heading)).Width(64), ui.Grow(choice), button)
}

func (s *Screen) sizes() ui.Widget {
	choice := ui.Choice{Chosen: s.sizeIndex(), OnChange: s.setSize}
	for _, size := range edition.Sizes() {
		choice.Options = append(choice.Options, strconv.Itoa(size.Points))
	}
	return ui.Column(line("Points", choice, nil), line("", ui.Small(words.GameSize(s.size())), nil)).Gap(3)
}

func (s *Screen) options() ui.Widget {
	flag := func(label, detail string, on *bool) ui.Widget {
		return ui.Switch{Label: label, Detail: detail, On: *on, OnChange: func(now bool) { *on = now }}
	}
	return ui.Column(
		flag("Coach", "Measure and see every MOD and the odds before you declare", &s.setup.Coach),
		flag("Open lists", "Lieutenants, costs and reserves are not secret", &s.setup.OpenLists),
		flag("Real dice", "Roll your own, and type in what they show", &s.setup.TypedDice),
		flag("Skip the opening", s.name(s.setup.First)+" goes first, and the armies deploy by themselves", &s.setup.Quick),
		s.clock(),
	).Gap(4)
}

// clock starts each player on half of the game's recommended length.
func (s *Screen) clock() ui.Widget {
	const step = 5
	minutes := &s.setup.ClockMinutes
	on := ui.Switch{Label: "Chess clock", Detail: "Runs for whoever has a decision to make", On: *minutes > 0, OnChange: func(on bool) {
		if *minutes = 0; on {
			*minutes = s.size().Minutes / 2
		}
	}}
	adjust := func(tip string, icon theme.Icon, by int) ui.Widget {
		return ui.Button{Icon: icon, Tip: tip, OnClick: func() { *minutes = min(max(*minutes+by, step), engine.MostClockMinutes) }}
	}
	dial := ui.Row(adjust("Less time", theme.IconMinus, -step), ui.Text(fmt.Sprintf("%d min each", *minutes)).Size(13).OneLine(), adjust("More time", theme.IconPlus, step))
	return ui.Row(ui.Grow(on), ui.If(*minutes > 0, dial.Gap(6)))
}

// mismatches says where the table, the size and the armies disagree. None of it stops the game.
func (s *Screen) mismatches() ui.Widget {
	var sentences []string
	size := s.size()
	if !size.Suits(s.table.Scenery) {
		sentences = append(sentences, words.WrongTable(size, s.table.Scenery))
	}
	for _, player := range engine.Players {
		for _, breach := range size.Breaches(s.seats[player].army) {
			sentences = append(sentences, words.Breach(s.name(player), breach))
		}
	}
	sentences = append(sentences, s.missionWarnings()...)
	return ui.If(len(sentences) > 0, ui.Panel(worktop.Warnings(sentences), ui.Small("You can play all the same.")).Gap(6).Pad(14, 10).Width(560))
}
