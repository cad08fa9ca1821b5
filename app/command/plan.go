package command

import (
	"fmt"
	"path/filepath"
	"strings"

	"firelane/app/plan"
)

// Plan prints what is needed to set out a real table.
type Plan struct {
	File   string `arg:"" help:"A table file."`
	Output string `short:"o" required:"" placeholder:"OUT.pdf" help:"Where to save the plan."`
}

// Run saves the plan.
func (p Plan) Run() error {
	if !strings.EqualFold(filepath.Ext(p.Output), ".pdf") {
		return fmt.Errorf("the plan is a PDF, so its name must end in .pdf, unlike %q", p.Output)
	}
	file, table, err := loadTable(p.File)
	if err != nil {
		return err
	}
	return plan.Write(p.Output, file, table)
}
