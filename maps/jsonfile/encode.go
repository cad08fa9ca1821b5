package jsonfile

import (
	"bytes"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

const lineWidth = 120

// Encode lays a value out for people to read: whatever is short, and any array
// of numbers, stays on one line. Equal values give equal bytes.
func Encode(value any) ([]byte, error) {
	flat, err := json.Marshal(value, json.Deterministic(true), jsontext.SpaceAfterColon(true), jsontext.SpaceAfterComma(true))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	if err := layOut(&out, flat, "\n"); err != nil {
		return nil, err
	}
	out.WriteByte('\n')
	return out.Bytes(), nil
}

// layOut copies a value, giving each member of a long one a line of its own.
func layOut(out *bytes.Buffer, value jsontext.Value, margin string) error {
	if len(margin)+len(value) <= lineWidth || value.Kind() == '"' || !bytes.ContainsAny(value, `{"`) {
		out.Write(value)
		return nil
	}
	members := jsontext.NewDecoder(bytes.NewBuffer(value))
	if _, err := members.ReadToken(); err != nil {
		return err
	}
	out.WriteByte(value[0])
	inner := margin + "  "
	for i := 0; members.PeekKind() != '}' && members.PeekKind() != ']'; i++ {
		switch {
		case i == 0:
			out.WriteString(inner)
		case value.Kind() == '{' && i%2 == 1:
			out.WriteString(": ")
		default:
			out.WriteString("," + inner)
		}
		member, err := members.ReadValue()
		if err != nil {
			return err
		}
		if err := layOut(out, member, inner); err != nil {
			return err
		}
	}
	out.WriteString(margin)
	return out.WriteByte(value[len(value)-1])
}
