package command

import (
	"context"
	"fmt"
	"io"
	"strings"

	"firelane/app/words"
	"firelane/maps/audit"
	"firelane/maps/jsonfile"
	"firelane/scene"
)

// Audit is the command that judges a table.
type Audit struct {
	File string `arg:"" help:"A table file."`
	JSON bool   `help:"Print the findings and the information as JSON, with their geometry in millimetres."`
}

// auditReport is an audit.Report with its words.
type auditReport struct {
	Findings    []auditEntry `json:"findings"`
	Information []auditEntry `json:"information"`
}

type auditEntry struct {
	words.AuditItem
	audit.Item
}

// Run prints the audit. Findings are an answer, not an error.
func (c Audit) Run(out io.Writer) error {
	file, table, err := loadTable(c.File)
	if err != nil {
		return err
	}
	found, err := audit.Run(context.Background(), file, table, nil)
	if err != nil {
		return err
	}
	report := auditReport{auditEntries(found.Findings, true, table), auditEntries(found.Information, false, table)}
	text := []byte(words.AuditVerdict(found) + "\n" + listed(report.Findings) + "\nInformation\n" + listed(report.Information))
	if c.JSON {
		if text, err = jsonfile.Encode(report); err != nil {
			return err
		}
	}
	_, err = out.Write(text)
	return err
}

func auditEntries(items []audit.Item, finding bool, table *scene.Table) (entries []auditEntry) {
	for _, item := range items {
		entries = append(entries, auditEntry{words.Audited(item, finding, table), item})
	}
	return entries
}

func listed(entries []auditEntry) string {
	var text strings.Builder
	for _, e := range entries {
		fmt.Fprintf(&text, "  %s\n    %s\n", words.Printable(e.Title), words.Printable(e.Text))
	}
	return text.String()
}
