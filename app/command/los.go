// Package command holds the commands that work without a window.
package command

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"unicode"

	"firelane/app/ruling"
	"firelane/app/words"
	"firelane/engine/army"
	"firelane/los"
	"firelane/maps/jsonfile"
	"firelane/scene"
)

// LineOfFire is the command that rules on two figures, or on a batch of questions.
type LineOfFire struct {
	File   string         `arg:"" optional:"" help:"A table file with figures on it."`
	A      scene.FigureID `arg:"" optional:"" help:"The id of one figure."`
	B      scene.FigureID `arg:"" optional:"" help:"The id of the other."`
	Weapon string         `placeholder:"NAME" help:"Also give the range band of a weapon, such as combi-rifle."`
	Card   string         `placeholder:"OUT.png" help:"Also save the ruling card: a picture of the verdict, the plan and the target's outline."`
	JSON   bool           `help:"Print the verdicts and their evidence as JSON, in millimetres."`
	Batch  bool           `help:"Read a table with its questions from each line of standard input, and print a line of answers."`
}

// batchGCPercent spares a batch most of its garbage collection, since little outlives a line.
const batchGCPercent = 300

// Run prints the ruling.
func (c LineOfFire) Run(out io.Writer) error {
	switch {
	case c.Batch && c.File+c.Weapon+c.Card != "":
		return errors.New("los --batch reads standard input, and takes no file, figures, weapon or card")
	case c.Batch:
		debug.SetGCPercent(batchGCPercent)
		return LoSBatch(os.Stdin, out)
	case c.B == "":
		return errors.New("los needs a table file and the ids of two figures, or --batch")
	case c.A == c.B:
		return fmt.Errorf("name two different figures, not %q twice", c.A)
	case c.Card != "" && !strings.EqualFold(filepath.Ext(c.Card), ".png"):
		return fmt.Errorf("the card is a PNG picture, so its name must end in .png, unlike %q", c.Card)
	}
	question, err := c.question()
	if err != nil {
		return err
	}
	r := ruling.Rule(question)
	if err := c.print(out, r); err != nil || c.Card == "" {
		return err
	}
	return r.WriteCard(c.Card)
}

func (c LineOfFire) question() (q ruling.Question, err error) {
	if c.Weapon != "" {
		if q.Weapon, err = weaponNamed(c.Weapon); err != nil {
			return q, err
		}
	}
	file, table, err := loadTable(c.File)
	if err != nil {
		return q, err
	}
	for i, id := range [...]scene.FigureID{c.A, c.B} {
		if q.Pair[i], err = figureNamed(file.Figures, id); err != nil {
			return q, fmt.Errorf("%s: %w", c.File, err)
		}
	}
	q.Title, q.Board = file.Name, los.Board{Table: table, Figures: file.Figures}
	q.Zones, q.Templates = file.AllZones(table), file.PlacedTemplates()
	return q, nil
}

// weaponNamed heeds only letters and digits, so "combi-rifle" finds the Combi Rifle.
func weaponNamed(name string) (*army.Weapon, error) {
	plain := func(text string) string {
		return strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) || unicode.IsDigit(r) {
				return unicode.ToLower(r)
			}
			return -1
		}, text)
	}
	var known []string
	for _, weapon := range army.Ranged() {
		if plain(weapon.Name) == plain(name) {
			return &weapon, nil
		}
		known = append(known, weapon.Name)
	}
	return nil, fmt.Errorf("no weapon is called %.40q: the weapons are %s", name, words.List(known))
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

func (c LineOfFire) print(out io.Writer, r ruling.Ruling) (err error) {
	text := []byte(r.String())
	if c.JSON {
		if text, err = jsonfile.Encode(reportsOf(r)); err != nil {
			return err
		}
	}
	_, err = out.Write(text)
	return err
}

// report is one direction of a ruling, for scripts.
type report struct {
	Viewer scene.FigureID `json:"viewer"`
	Target scene.FigureID `json:"target"`
	los.Evidence
	// Crossing is given when the table has zones, and Band when a weapon is named and in range.
	Crossing   *los.Crossing `json:"crossing,omitzero"`
	Band       *army.Band    `json:"band,omitzero"`
	Margins    los.Margins   `json:"margins,omitzero"`
	CloseCalls []string      `json:"closeCalls,omitempty"`
}

func reportsOf(r ruling.Ruling) (reports [2]report) {
	for i, d := range r.Directions {
		reports[i] = report{
			Viewer: r.Pair[i].ID, Target: r.Pair[1-i].ID, Evidence: d.Evidence,
			Margins: d.Margins, CloseCalls: slices.Concat(d.CloseCalls, r.CloseCalls),
		}
		if len(r.Zones) > 0 {
			reports[i].Crossing = &d.Crossing
		}
		if r.Weapon != nil {
			if band, inRange := r.Weapon.BandAt(d.Evidence.Verdict.Distance); inRange {
				reports[i].Band = &band
			}
		}
	}
	return reports
}
