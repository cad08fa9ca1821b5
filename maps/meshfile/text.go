package meshfile

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl64"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// longestStatement is room for a polygon with the most corners, many times over.
const longestStatement = 1 << 20

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// eachStatement calls read with the words of every line that has any, less its
// comment. A backslash continues a line. An error is given its line's number.
func eachStatement(data []byte, read func(keyword string, values []string) error) error {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return err
	}
	var words []string
	number, length := 0, 0
	for line := range strings.Lines(lineEnds.Replace(string(text))) {
		number++
		line, _, _ = strings.Cut(line, "#")
		line, continued := strings.CutSuffix(strings.TrimSpace(line), `\`)
		if length += len(line); length > longestStatement {
			return fmt.Errorf("line %d is too long to be part of a model", number)
		}
		for word := range strings.FieldsSeq(line) {
			words = append(words, word)
		}
		if continued || len(words) == 0 {
			continue
		}
		if err := read(words[0], words[1:]); err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		words, length = words[:0], 0
	}
	if len(words) > 0 {
		return errCutShort
	}
	return nil
}

// parsePoint ignores what follows the third value, such as a colour.
func parsePoint(values []string) (p mgl64.Vec3, err error) {
	if len(values) < len(p) {
		return p, errors.New("a vertex needs three coordinates: the file may be cut short")
	}
	for i := range p {
		if p[i], err = strconv.ParseFloat(values[i], 64); errors.Is(err, strconv.ErrSyntax) {
			return p, fmt.Errorf("%.40q is not a number", values[i])
		}
	}
	if notFinite(p) {
		return p, errNotFinite
	}
	return p, nil
}
