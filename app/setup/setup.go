// Package setup is the screen on which players agree on a new game.
package setup

import (
	"cmp"
	"image"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/app/shell"
	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/edition"
	"firelane/engine/rules"
	"firelane/input"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// longestName keeps a player's name within the headings that show it.
const longestName = 16

// Host is what the screen needs from the rest of the program.
type Host struct {
	Shell *shell.Shell
	// IntN gives a random number below its argument.
	IntN        func(int) int
	Start       func(engine.Setup)
	ChooseTable func()
	Leave       func()
}

// Screen is the choices for a new game, beside a view of its table.
type Screen struct {
	Host
	tableName string
	table     *scene.Table
	still     *board.Still

	setup  engine.Setup
	names  [2]string
	squads [2]army.List
	// leaders is empty for a player whose Lieutenant is to be drawn at random.
	leaders [2]army.EntryID
}

// New starts from the rulebook's measuring and secrets, and the starter squads.
func New(host Host, tableName string, table *scene.Table) *Screen {
	s := &Screen{Host: host, setup: edition.QuickSetup(host.IntN), squads: [2]army.List(army.Starters())}
	s.setup.Coach = false
	for player, seat := range s.setup.Seats {
		s.names[player] = seat.Name
	}
	s.SetTable(tableName, table)
	return s
}

// SetTable changes the table and keeps the other choices.
func (s *Screen) SetTable(name string, table *scene.Table) {
	s.tableName, s.table = name, table
	s.still = board.NewStill(func(viewport image.Rectangle) render.Camera {
		return render.Framing(scene.Box{Max: table.Size.Vec3(0)}.Grown(2*scene.Inch), 0, mgl64.DegToRad(58), viewport)
	})
}

// Update does nothing: the screen is all widgets.
func (*Screen) Update(*input.Frame) {}

func (s *Screen) name(player engine.Player) string {
	return cmp.Or(strings.TrimSpace(s.names[player]), s.setup.Seats[player].Name)
}

func (s *Screen) start() {
	setup := s.setup
	for _, player := range engine.Players {
		list := rules.Led(s.squads[player], s.IntN)
		if leader := s.leaders[player]; leader != "" {
			list = s.squads[player].Granting(leader, army.Rule{ID: rules.LieutenantID})
		}
		setup.Seats[player] = engine.Seat{Name: s.name(player), Army: list}
	}
	s.Start(setup)
}

// Widgets describes the screen.
func (s *Screen) Widgets() ui.Widget {
	choices := ui.Scroll("setup",
		ui.Row(ui.Heading("Table"), ui.Grow(ui.Text(s.tableName).OneLine()), ui.Button{Label: "Another table…", OnClick: s.ChooseTable}),
		s.seat(engine.PlayerOne), s.seat(engine.PlayerTwo),
		ui.Row(
			ui.Heading("First turn"),
			ui.Grow(ui.Choice{
				Options: []string{s.name(engine.PlayerOne), s.name(engine.PlayerTwo)},
				Chosen:  int(s.setup.First), OnChange: func(i int) { s.setup.First = engine.Players[i] },
			}),
			ui.Button{Label: "Swap squads", OnClick: func() { s.squads, s.leaders = [2]army.List{s.squads[1], s.squads[0]}, [2]army.EntryID{} }},
		),
		ui.Switch{Label: "Coach", Detail: "Measure and see every MOD before you declare", On: s.setup.Coach, OnChange: func(on bool) { s.setup.Coach = on }},
		ui.Switch{Label: "Open lists", Detail: "Lieutenants and costs are not secret", On: s.setup.OpenLists, OnChange: func(on bool) { s.setup.OpenLists = on }},
	).Gap(12).Grow()
	panel := ui.Sidebar(
		ui.Title("New game"), ui.Muted("A Standard Game of three rounds. The squads deploy by themselves."), choices,
		ui.Row(
			ui.Button{Label: "Back", Key: input.Back, OnClick: s.Leave},
			ui.Grow(ui.Button{Label: "Start", Style: ui.Primary, Key: input.Submit, OnClick: s.start}),
		),
	)
	picture := render.Picture{Table: s.table, Zones: board.DeploymentZones(edition.Standard(), s.table), Overlay: board.ZoneMarks(s.table.Zones)}
	return ui.Row(panel.Pad(24, 20).Width(460), s.still.Widget(picture)).Gap(0)
}

func (s *Screen) seat(player engine.Player) ui.Widget {
	leader := "Lieutenant: drawn at random"
	if s.leaders[player] != "" {
		leader = "Lieutenant: chosen"
	}
	name := ui.Field{Name: s.setup.Seats[player].Name + "'s name", Value: s.names[player], OnChange: func(name string) {
		letters := []rune(name)
		s.names[player] = string(letters[:min(len(letters), longestName)])
	}}
	return ui.Card(
		ui.Row(ui.Grow(name), ui.Text(s.squads[player].Name).Bold().Colour(theme.Sides[player])).Gap(12),
		ui.Row(ui.Grow(ui.Muted(leader)), ui.Button{Label: "Choose in secret…", Icon: theme.IconLock, OnClick: func() { s.chooseLeader(player) }}),
	).Accent(theme.Sides[player])
}

func (s *Screen) chooseLeader(player engine.Player) {
	able := rules.Leaders(s.squads[player])
	var options []shell.Option
	for _, entry := range able {
		options = append(options, shell.Option{Label: entry.Name, Detail: entry.Profiles[0].Name})
	}
	s.Shell.PickInSecret(s.name(player)+"'s Lieutenant", s.name(player.Opponent())+", please look away.", options, func(i int) {
		s.leaders[player] = able[i].ID
	})
}
