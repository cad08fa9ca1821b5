package printout

import (
	"fmt"
	"slices"
	"strings"

	"codeberg.org/go-pdf/fpdf"
)

// Paper is a size of page.
type Paper uint8

// The sizes of page. A drawing has the same scale on both.
const (
	A4 Paper = iota
	Letter
)

var (
	paperNames = []string{A4: "A4", Letter: "Letter"}
	paperSizes = []fpdf.SizeType{A4: {Wd: 210, Ht: 297}, Letter: {Wd: 215.9, Ht: 279.4}}
)

func (p Paper) String() string { return paperNames[p] }

// UnmarshalText reads "A4" or "Letter", in any case.
func (p *Paper) UnmarshalText(text []byte) error {
	i := slices.IndexFunc(paperNames, func(name string) bool { return strings.EqualFold(name, string(text)) })
	if i < 0 {
		return fmt.Errorf("%.40q is not a size of paper: use %s", text, strings.Join(paperNames, " or "))
	}
	*p = Paper(i)
	return nil
}
