// Package command holds the commands that work without a window.
package command

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/words"
	"firelane/los"
	"firelane/maps"
	"firelane/maps/jsonfile"
	"firelane/scene"
)

// LineOfFire is the command that rules on two figures, or on a batch of questions.
type LineOfFire struct {
	File  string         `arg:"" optional:"" help:"A table file with figures on it."`
	A     scene.FigureID `arg:"" optional:"" help:"The id of one figure."`
	B     scene.FigureID `arg:"" optional:"" help:"The id of the other."`
	JSON  bool           `help:"Print the verdicts and their evidence as JSON, in millimetres."`
	Batch bool           `help:"Read a table with its questions from each line of standard input, and print a line of answers."`
}

// batchGCPercent spares a batch most of its garbage collection, since little outlives a line.
const batchGCPercent = 300

// Run prints the ruling.
func (c LineOfFire) Run(out io.Writer) error {
	switch {
	case c.Batch && c.File != "":
		return errors.New("los --batch reads standard input, and takes no file or figures")
	case c.Batch:
		debug.SetGCPercent(batchGCPercent)
		return LoSBatch(os.Stdin, out)
	case c.B == "":
		return errors.New("los needs a table file and the ids of two figures, or --batch")
	}
	return LoS(out, c.File, c.A, c.B, c.JSON)
}

// ruling is the verdict in one direction.
type ruling struct {
	Viewer scene.FigureID `json:"viewer"`
	Target scene.FigureID `json:"target"`
	los.Evidence
	// Crossing is given when the table has zones.
	Crossing *los.Crossing `json:"crossing,omitzero"`
}

// LoS rules on the line of fire between two figures of a table file, in both directions.
func LoS(out io.Writer, path string, a, b scene.FigureID, asJSON bool) error {
	if a == b {
		return fmt.Errorf("name two different figures, not %q twice", a)
	}
	file, err := maps.Load(path)
	if err != nil {
		return err
	}
	rulings, table, err := ruleBothWays(file, a, b)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	text := []byte(rulings[0].describe(table) + rulings[1].describe(table) + describeGap(rulings[0].Verdict))
	if asJSON {
		if text, err = jsonfile.Encode(rulings); err != nil {
			return err
		}
	}
	_, err = out.Write(text)
	return err
}

func ruleBothWays(file *maps.File, a, b scene.FigureID) ([]ruling, *scene.Table, error) {
	table, err := file.Build()
	if err != nil {
		return nil, nil, err
	}
	var pair [2]scene.Figure
	for i, id := range [...]scene.FigureID{a, b} {
		if pair[i], err = figureNamed(file.Figures, id); err != nil {
			return nil, nil, err
		}
	}
	board := los.NewBoard(table, file.Figures)
	return []ruling{rule(board, pair[0], pair[1]), rule(board, pair[1], pair[0])}, table, nil
}

func rule(board los.Board, viewer, target scene.Figure) ruling {
	r := ruling{Viewer: viewer.ID, Target: target.ID, Evidence: board.Evidence(viewer, target)}
	if zones := board.Table.Zones; len(zones) > 0 {
		r.Crossing = new(board.Crossing(viewer, target, zones))
	}
	return r
}

func figureNamed(figures []scene.Figure, id scene.FigureID) (scene.Figure, error) {
	if i := slices.IndexFunc(figures, func(f scene.Figure) bool { return f.ID == id }); i >= 0 {
		return figures[i], nil
	}
	var known []scene.FigureID
	for _, f := range figures {
		known = append(known, f.ID)
	}
	if known == nil {
		return scene.Figure{}, errors.New("the table has no figures on it")
	}
	return scene.Figure{}, fmt.Errorf("no figure has the id %q: the ids are %q", id, known)
}

func (r ruling) describe(table *scene.Table) string {
	text := words.Printable(words.Verdict(r.Verdict, string(r.Viewer), string(r.Target), table)) + "\n"
	if r.Crossing != nil && r.Verdict.LoF {
		text += "  " + words.Printable(words.Crossing(*r.Crossing)) + "\n"
	}
	if r.Verdict.InArc {
		text += "  " + words.LargestSquare(r.Evidence) + "\n"
	}
	if o := r.Outlook; r.Verdict.InArc && o.Square.Side > 0 {
		text += fmt.Sprintf("  From the eye at %s, that square is at %s, and %s.\n",
			describePoint(o.Eye), describePoint(o.OnTable(o.Square.Centre)), words.Printable(words.Shares(o, table)))
	}
	var names []string
	for _, zone := range r.Blockers.Zones {
		names = append(names, words.Zone(zone))
	}
	for _, id := range r.Blockers.Pieces {
		names = append(names, words.Piece(table, id))
	}
	for _, id := range r.Blockers.Figures {
		names = append(names, string(id))
	}
	if !r.Verdict.Sight.Seen && names != nil {
		text += fmt.Sprintf("  In the way: %s.\n", words.Printable(words.List(names)))
	}
	return text
}

func describePoint(p mgl64.Vec3) string {
	p = p.Mul(1 / scene.Inch)
	return fmt.Sprintf(`(%.2f", %.2f", %.2f")`, p.X(), p.Y(), p.Z())
}

func describeGap(v los.Verdict) string {
	zone := "outside"
	if v.ZoC {
		zone = "within"
	}
	return fmt.Sprintf("They are %s apart, %s Zone of Control.\n", words.Length(v.Distance), zone)
}
