package editor

import (
	"context"
	"math/rand/v2"

	"firelane/app/shell"
	"firelane/app/worktop"
	"firelane/maps/arrange"
	"firelane/maps/generate"
	"firelane/render/theme"
	"firelane/render/ui"
)

var (
	densities  = []generate.Density{generate.Sparse, generate.Normal, generate.Dense}
	symmetries = []generate.Symmetry{arrange.None: generate.None, arrange.Mirror: generate.Mirror, arrange.HalfTurn: generate.HalfTurn}
)

func (s *Screen) generateButton() ui.Widget {
	return ui.Button{Label: "Generate a table", Icon: theme.IconDie, Tip: "By the choices in the Table tab. Undo brings this one back", OnClick: s.generate}
}

// generate replaces the layout with a random one of its size, as one step of undo.
func (s *Screen) generate() {
	const seeds = 1_000_000
	options := generate.Options{Seed: rand.Uint64N(seeds), Size: s.doc.Table.Size, Density: densities[s.density], Symmetry: symmetries[s.symmetry]}
	work := func(ctx context.Context) (arrange.Layout, error) {
		file, err := generate.Table(ctx, options)
		if err != nil {
			return arrange.Layout{}, err
		}
		table, err := file.Build()
		return arrange.Open(file, table), err
	}
	shell.Go(s.Shell, "Laying out a table", work, func(made arrange.Layout, err error) {
		if !s.Shell.Fail("No table was made", err) {
			s.Guard(func() { s.adopt(made) })
		}
	})
}

// adopt takes a generated layout. If that replaces the user's own work, it is autosaved apart from it.
func (s *Screen) adopt(made arrange.Layout) {
	if s.NewAutosave != nil && s.doc.File != s.generated {
		s.keeper = worktop.NewKeeper(s.Shell, s.doc.File, s.NewAutosave())
	}
	s.choose()
	s.warn(s.commit("")(made, nil))
	s.generated = s.doc.File
}
