package jsonfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode reads one JSON document as a T. A key that T lacks is a mistake, and
// mistakes are reported with their line.
func Decode[T any](data []byte) (*T, error) {
	text, err := asText(data)
	if err != nil {
		return nil, err
	}
	options := json.RejectUnknownMembers(true)
	if bytes.Contains(text, []byte("null")) {
		// Scripts write null for a number that went wrong, and it must not pass as zero.
		options = json.JoinOptions(options, json.WithUnmarshalers(json.JoinUnmarshalers(notNull[T](), notNull[float64](), notNull[int32]())))
	}
	value := new(T)
	if err := json.Unmarshal(text, value, options); err != nil {
		return nil, explain(text, err)
	}
	return value, nil
}

func notNull[T any]() *json.Unmarshalers {
	return json.UnmarshalFromFunc(func(dec *jsontext.Decoder, _ *T) error {
		if dec.PeekKind() != 'n' {
			return errors.ErrUnsupported
		}
		return cmp.Or(dec.SkipValue(), errors.New("null"))
	})
}

// Header reads only the "format" and "version" of a document, which are zero where it has none.
func Header(data []byte) (format string, version int, err error) {
	var header struct {
		Format  string `json:"format"`
		Version int    `json:"version"`
	}
	text, err := asText(data)
	if err != nil {
		return "", 0, err
	}
	if err := json.Unmarshal(text, &header); err != nil {
		return "", 0, explain(text, err)
	}
	return header.Format, header.Version, nil
}

// CheckVersion refuses a version that is newer than the latest known. Zero stands for none given.
func CheckVersion(version, latest int) error {
	switch {
	case version < 0:
		return fmt.Errorf("there is no format version %d", version)
	case version > latest:
		return fmt.Errorf("this file is from a newer Firelane: it has format version %d, and this program reads up to version %d", version, latest)
	}
	return nil
}

// List reads an array item by item and gives up with tooMany past the limit, so
// that an absurd list costs neither time nor memory.
func List[T any](dec *jsontext.Decoder, limit int, tooMany error) ([]T, error) {
	var items []T
	if dec.PeekKind() != '[' {
		err := json.UnmarshalDecode(dec, &items)
		return items, err
	}
	_, err := dec.ReadToken()
	for err == nil && dec.PeekKind() != ']' {
		if len(items) == limit {
			return nil, tooMany
		}
		items = append(items, *new(T))
		err = json.UnmarshalDecode(dec, &items[len(items)-1])
	}
	if err == nil {
		_, err = dec.ReadToken()
	}
	return items, err
}

func asText(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text, err
}
