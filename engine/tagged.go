package engine

import (
	"errors"
	"fmt"
	"reflect"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// marshalTagged stores a value under its stable name: {"name": {...}}.
func marshalTagged[T any](enc *jsontext.Encoder, value T, nameOf func(T) string) error {
	return json.MarshalEncode(enc, map[string]T{nameOf(value): value})
}

func unmarshalTagged[T any](dec *jsontext.Decoder, kinds []T, nameOf func(T) string) (value T, err error) {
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
	kind, known := find(kinds, func(k T) bool { return nameOf(k) == name.String() })
	if !known {
		return value, fmt.Errorf("%q is not known here", name.String())
	}
	target := reflect.New(reflect.TypeOf(kind))
	if err = json.UnmarshalDecode(dec, target.Interface()); err != nil {
		return value, err
	}
	if dec.PeekKind() != '}' {
		return value, fmt.Errorf("%q must be the only key of its object", nameOf(kind))
	}
	_, err = dec.ReadToken()
	value, _ = reflect.TypeAssert[T](target.Elem())
	return value, err
}

// Recorded is an answer as a record stores it.
type Recorded struct{ Answer }

// MarshalJSONTo writes the answer under its name.
func (r Recorded) MarshalJSONTo(enc *jsontext.Encoder) error {
	return marshalTagged(enc, r.Answer, Answer.answerName)
}

// UnmarshalJSONFrom reads what MarshalJSONTo wrote.
func (r *Recorded) UnmarshalJSONFrom(dec *jsontext.Decoder) (err error) {
	r.Answer, err = unmarshalTagged(dec, answerKinds, Answer.answerName)
	return err
}

// secret wraps, in a file, an event that only one player may read.
type secret struct {
	Audience Player `json:"for"`
	Entry    Entry  `json:"entry"`
}

func (secret) eventName() string { return "secret" }

// MarshalJSONTo writes the event under its name.
func (e Entry) MarshalJSONTo(enc *jsontext.Encoder) error {
	for _, player := range Players {
		if e.Audience == player.Private() {
			return marshalTagged[Event](enc, secret{player, Entry{Event: e.Event}}, Event.eventName)
		}
	}
	return marshalTagged(enc, e.Event, Event.eventName)
}

// UnmarshalJSONFrom reads what MarshalJSONTo wrote.
func (e *Entry) UnmarshalJSONFrom(dec *jsontext.Decoder) (err error) {
	e.Event, err = unmarshalTagged(dec, append([]Event{secret{}}, EventKinds...), Event.eventName)
	if wrapped, ok := e.Event.(secret); ok {
		e.Audience, e.Event = wrapped.Audience.Private(), wrapped.Entry.Event
	}
	return err
}
