package words

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"firelane/scene"
)

// Unit is a unit of length, as the millimetres in one.
type Unit float64

// The units that people measure tables in.
const (
	Millimetres Unit = 1
	Inches      Unit = scene.Inch
)

var unitNames = map[string]Unit{
	"mm": Millimetres, "cm": 10,
	`"`: Inches, "''": Inches, "″": Inches, "”": Inches, "“": Inches, "in": Inches, "inch": Inches, "inches": Inches,
}

var (
	// A sign, then a decimal, a fraction or a whole number and a fraction, then a unit.
	lengthForm = regexp.MustCompile(`^([-+]?)\s*(?:(\d*[.,]?\d+|\d+[.,])|(?:(\d+)[\s-]+)?(\d+)\s*/\s*(\d+))\s*([^\d\s.,/]*)\.?$`)
	// grouped could be a decimal or a number with a thousands separator.
	grouped = regexp.MustCompile(`^[1-9]\d{0,2},\d{3}$`)
	spelt   = strings.NewReplacer("½", " 1/2", "¼", " 1/4", "¾", " 3/4", "⅛", " 1/8", "⅜", " 3/8", "⅝", " 5/8", "⅞", " 7/8", "−", "-", "\u00a0", " ")
)

// ParseLength reads a length as people type it, such as 2.5", 2,5 in, 2 1/2,
// 63mm or 6.3 cm, and gives millimetres. A bare number is in the usual unit,
// but a bare fraction is in inches, since nobody writes millimetres so.
func ParseLength(text string, usual Unit) (float64, error) {
	text = strings.TrimSpace(text)
	parts := lengthForm.FindStringSubmatch(strings.TrimSpace(spelt.Replace(strings.ToLower(text))))
	if parts == nil {
		return 0, fmt.Errorf(`%.20q is not a length: type one such as 2.5", 2 1/2 in or 63 mm`, text)
	}
	sign, decimal, whole, over, under, unitName := parts[1], parts[2], parts[3], parts[4], parts[5], parts[6]
	unit, known := unitNames[unitName]
	switch {
	case unitName == "" && over != "":
		unit = Inches
	case unitName == "":
		unit = usual
	case !known:
		return 0, fmt.Errorf("%.20q is not a unit: use in, mm or cm", unitName)
	}
	if grouped.MatchString(decimal) {
		return 0, fmt.Errorf("%q could be %s or %s: type one of those", decimal, strings.Replace(decimal, ",", ".", 1), strings.Replace(decimal, ",", "", 1))
	}
	value := number(decimal) + number(whole)
	if over != "" {
		value += number(over) / number(under)
	}
	const longest = 10_000
	if value *= float64(unit); !(value <= longest) {
		return 0, fmt.Errorf("%.20q is beyond the limit of 10 m", text)
	}
	if sign == "-" {
		value = -value
	}
	return value, nil
}

// number reads digits that lengthForm has matched; none are zero.
func number(digits string) float64 {
	value, _ := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64)
	return value
}

// Typed is a length as a field shows it, in a form that ParseLength reads.
func Typed(mm float64, unit Unit) string {
	digits := strconv.FormatFloat(float64(int64(math.Round(mm/float64(unit)*100)))/100, 'f', -1, 64)
	if unit == Inches {
		return digits + `"`
	}
	return digits + " mm"
}
