package engine

import (
	"errors"
	"fmt"
	"reflect"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// tagged values are stored under a stable name: {"name": {...}}.
type tagged interface{ tag() string }

func marshalTagged[T tagged](enc *jsontext.Encoder, value T) error {
	return json.MarshalEncode(enc, map[string]T{value.tag(): value})
}

func unmarshalTagged[T tagged](dec *jsontext.Decoder, kinds []T) (value T, err error) {
	if dec.PeekKind() != '{' {
		return value, errors.New("expected an object with one key")
	}
	if _, err = dec.ReadToken(); err != nil {
		return value, err
	}
	name, err := dec.ReadToken()
	if err != nil {
		return value, err
	}
	kind, known := find(kinds, func(k T) bool { return k.tag() == name.String() })
	if !known {
		return value, fmt.Errorf("%q is not known here", name.String())
	}
	target := reflect.New(reflect.TypeOf(kind))
	if err = json.UnmarshalDecode(dec, target.Interface()); err != nil {
		return value, err
	}
	if dec.PeekKind() != '}' {
		return value, fmt.Errorf("%q must be the only key of its object", kind.tag())
	}
	_, err = dec.ReadToken()
	value, _ = reflect.TypeAssert[T](target.Elem())
	return value, err
}

// Recorded is an answer as a record stores it.
type Recorded struct{ Answer }

// MarshalJSONTo writes the answer under its name.
func (r Recorded) MarshalJSONTo(enc *jsontext.Encoder) error { return marshalTagged(enc, r.Answer) }

// UnmarshalJSONFrom reads what MarshalJSONTo wrote.
func (r *Recorded) UnmarshalJSONFrom(dec *jsontext.Decoder) (err error) {
	r.Answer, err = unmarshalTagged(dec, answerKinds)
	return err
}

// secret wraps, in a file, an event that only one player may read.
type secret struct {
	Audience Player `json:"for"`
	Entry    Entry  `json:"entry"`
}

func (secret) tag() string { return "secret" }
func (secret) event()      {}

// MarshalJSONTo writes the event under its name.
func (e Entry) MarshalJSONTo(enc *jsontext.Encoder) error {
	for _, player := range Players {
		if e.Audience == player.Private() {
			return marshalTagged(enc, secret{player, Entry{Event: e.Event}})
		}
	}
	return marshalTagged(enc, e.Event)
}

// UnmarshalJSONFrom reads what MarshalJSONTo wrote.
func (e *Entry) UnmarshalJSONFrom(dec *jsontext.Decoder) (err error) {
	e.Event, err = unmarshalTagged(dec, append([]Event{secret{}}, eventKinds...))
	if wrapped, ok := e.Event.(secret); ok {
		e.Audience, e.Event = wrapped.Audience.Private(), wrapped.Entry.Event
	}
	return err
}
