package command

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"firelane/app/plan"
	"firelane/app/words"
	"firelane/engine/edition"
	"firelane/engine/mission"
	"firelane/render/printout"
)

// Plan prints what is needed to set out a real table.
type Plan struct {
	File    string         `arg:"" help:"A table file."`
	Paper   printout.Paper `default:"A4" help:"The size of page: A4 or Letter."`
	Mission string         `help:"The mission to show: Annihilation, Domination, Supplies, Firefight, or a mission file."`
	Points  uint           `help:"The size of its game. By default, one that suits the table."`
	Output  string         `short:"o" required:"" placeholder:"OUT.pdf" help:"Where to save the plan."`
}

// Run saves the plan, and says if any of its text could not be printed.
func (p Plan) Run(out io.Writer) error {
	if !strings.EqualFold(filepath.Ext(p.Output), ".pdf") {
		return fmt.Errorf("the plan is a PDF, so its name must end in .pdf, unlike %q", p.Output)
	}
	file, table, err := loadTable(p.File)
	if err != nil {
		return err
	}
	shown, err := mission.Find(cmp.Or(p.Mission, mission.Standard().Name))
	if err != nil {
		return err
	}
	layout := shown.On(table, cmp.Or(int(p.Points), edition.PointsFor(table)))
	warning, err := plan.Write(p.Output, file, table, layout, p.Paper)
	if err == nil && warning != "" {
		_, err = fmt.Fprintln(out, words.Printable(warning))
	}
	return err
}
