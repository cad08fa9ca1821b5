package command

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"firelane/app/plan"
	"firelane/app/words"
	"firelane/render/printout"
)

// Plan prints what is needed to set out a real table.
type Plan struct {
	File   string         `arg:"" help:"A table file."`
	Paper  printout.Paper `default:"A4" help:"The size of page: A4 or Letter."`
	Output string         `short:"o" required:"" placeholder:"OUT.pdf" help:"Where to save the plan."`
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
	warning, err := plan.Write(p.Output, file, table, p.Paper)
	if err == nil && warning != "" {
		_, err = fmt.Fprintln(out, words.Printable(warning))
	}
	return err
}
