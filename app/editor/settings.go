package editor

import (
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/app/words"
	"firelane/app/worktop"
	"firelane/engine/mission"
	"firelane/input"
	"firelane/maps"
	"firelane/maps/arrange"
	"firelane/render"
	"firelane/render/ui"
	"firelane/scene"
)

// settings is the tab for the table as a whole, and for how edits behave.
type settings struct{ *Screen }

var (
	usualSizes = []mgl64.Vec2{{24 * scene.Inch, 32 * scene.Inch}, {32 * scene.Inch, 48 * scene.Inch}, {48 * scene.Inch, 48 * scene.Inch}}
	pitches    = []float64{0, scene.Inch / 2, scene.Inch}
)

func (*settings) Tab() string                              { return "Table" }
func (*settings) Marks(bool) render.Overlay                { return render.Overlay{} }
func (*settings) Use(bool, board.Event, *input.Frame) bool { return false }

func (s *settings) Panel() ui.Widget {
	size := s.doc.Table.Size
	resize := func(gesture string, to mgl64.Vec2) error {
		if to.Sub(size).Len() < scene.Grain {
			return nil
		}
		return s.commit(gesture)(s.doc.Edited(func(file *maps.File) { file.Size = to }))
	}
	side := func(axis int, name string) *ui.Box {
		return s.typing.Length(name, size[axis], words.Inches, func(mm float64) error {
			to := size
			to[axis] = mm
			return resize(name, to)
		})
	}
	usual := slices.IndexFunc(usualSizes, func(u mgl64.Vec2) bool { return u.Sub(size).Len() < scene.Contact })
	return ui.Column(
		s.typing.Entry("Table's name", s.doc.File.Name, func(name string) error {
			return s.commit("Table's name")(s.doc.Edited(func(file *maps.File) { file.Name = strings.TrimSpace(name) }))
		}),
		ui.Heading("Size"),
		ui.Choice{Options: []string{"24×32", "32×48", "48×48"}, Chosen: usual, OnChange: func(i int) { s.warn(resize("", usualSizes[i])) }},
		worktop.Fields(side(0, "Width"), side(1, "Between the players")),
		ui.Heading("Mission shown"),
		ui.Button{Label: s.mission.Name + "…", Tip: "Show a mission's zones and objectives, here and on the plan", OnClick: func() {
			worktop.OfferMissions(s.Shell, s.Files, s.mission, func(chosen *mission.File) { s.mission = chosen })
		}},
		ui.Heading("Mat"),
		s.matChoices(),
		ui.Heading("Symmetry"),
		ui.Choice{Options: []string{"None", "Mirror", "Half turn"}, Chosen: int(s.symmetry), OnChange: func(i int) { s.symmetry = arrange.Symmetry(i) }},
		ui.If(s.symmetry != arrange.None, ui.Small("What you add, change or remove in one half is repeated in the other.")),
		ui.Heading("Snap to"),
		ui.Choice{Options: []string{"Pieces", `½" grid`, `1" grid`}, Chosen: slices.Index(pitches, s.pitch), OnChange: func(i int) { s.pitch = pitches[i] }},
		ui.Small("Angles snap to 15°. Hold Ctrl, or Cmd on macOS, to drag freely."),
		ui.Heading("Density of a generated table"),
		ui.Choice{Options: []string{"Sparse", "Normal", "Dense"}, Chosen: s.density, OnChange: func(i int) { s.density = i }},
	).Gap(6)
}
