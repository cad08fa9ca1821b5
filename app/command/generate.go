package command

import (
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/words"
	"firelane/maps/generate"
	"firelane/scene"
)

// Generate writes a random table that passes the audit.
type Generate struct {
	Seed     uint64            `default:"1" help:"The same seed and options give the same table."`
	Size     TableSize         `default:"48x48" help:"Inches along a player's edge, then between the players."`
	Density  generate.Density  `default:"normal" help:"How much scenery: sparse, normal or dense."`
	Symmetry generate.Symmetry `default:"half-turn" help:"How the halves match: none, mirror or half-turn."`
	Output   string            `short:"o" required:"" placeholder:"FILE" help:"The table file to write."`
}

// Run saves the table and says what it made.
func (g Generate) Run(out io.Writer) error {
	file, err := generate.Table(context.Background(), generate.Options{Seed: g.Seed, Size: mgl64.Vec2(g.Size), Density: g.Density, Symmetry: g.Symmetry})
	if err != nil {
		return err
	}
	if err := file.Save(g.Output); err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "%s: %s, %s\n", g.Output, file.Name, words.Count(len(file.Pieces), "piece"))
	return err
}

// TableSize is written in inches, like "32x48", and held in millimetres.
type TableSize mgl64.Vec2

// UnmarshalText reads a size like "32x48".
func (s *TableSize) UnmarshalText(text []byte) error {
	x, y, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", `"`, "", " ", "").Replace(string(text)), "x")
	for i, side := range []string{x, y} {
		inches, err := strconv.ParseFloat(side, 64)
		if err != nil || inches <= 0 {
			return fmt.Errorf("%.40q is not a size: write it in inches, like 32x48", text)
		}
		// Dividing last gives 1219.2 for 48 inches, and not a hair less.
		s[i] = inches * (10 * scene.Inch) / 10
	}
	return nil
}
