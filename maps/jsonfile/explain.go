package jsonfile

import (
	"bytes"
	"encoding"
	"errors"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"strconv"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// explain rewords the JSON library's error for someone with the file open in an editor.
func explain(text []byte, err error) error {
	if len(bytes.TrimSpace(text)) == 0 {
		return errEmpty
	}
	if bad, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return atLine(text, bad.ByteOffset, explainSyntax(text, bad))
	}
	if bad, ok := errors.AsType[*json.SemanticError](err); ok {
		return atLine(text, bad.ByteOffset, explainValue(bad))
	}
	return err
}

func atLine(text []byte, offset int64, err error) error {
	before := text[:min(offset, int64(len(text)))]
	return fmt.Errorf("line %d: %w", 1+bytes.Count(before, []byte("\n")), err)
}

var (
	lastComma = regexp.MustCompile(`^,\s*[]}]`)
	notFinite = regexp.MustCompile(`^(NaN|Infinity)`)
)

func explainSyntax(text []byte, bad *jsontext.SyntacticError) error {
	rest := text[min(bad.ByteOffset, int64(len(text))):]
	switch {
	case !utf8.Valid(text):
		return errors.New("this is not UTF-8 text: save the file with that encoding")
	case errors.Is(bad.Err, io.ErrUnexpectedEOF):
		return errors.New("the file ends too soon: it is cut short, or a bracket or quote is not closed")
	case errors.Is(bad.Err, jsontext.ErrDuplicateName):
		return fmt.Errorf("the key %.40q is given twice", bad.JSONPointer.LastToken())
	case bad.JSONPointer == "" && bytes.HasPrefix(rest, []byte("{")) && jsontext.Value(text[:len(text)-len(rest)]).IsValid():
		return errors.New("a second document starts here, as in a .jsonl file: save the line that you want as a file of its own")
	case lastComma.Match(rest):
		return errors.New("there must be no comma before a closing bracket")
	case notFinite.Match(rest):
		return fmt.Errorf("%s must be a finite number", describe(bad.JSONPointer))
	case bytes.HasPrefix(rest, []byte("/")):
		return errors.New("JSON has no comments: remove this one")
	}
	return fmt.Errorf("this is not valid JSON: %w", bad.Err)
}

func explainValue(bad *json.SemanticError) error {
	subject, kind := describe(bad.JSONPointer), bad.GoType
	switch {
	case errors.Is(bad.Err, json.ErrUnknownName):
		return fmt.Errorf("unknown key %.40q in %s", bad.JSONPointer.LastToken(), describe(bad.JSONPointer.Parent()))
	case errors.Is(bad.Err, strconv.ErrRange):
		return fmt.Errorf("%s is out of range", subject)
	case kind == nil:
		return bad.Err
	case bad.Err != nil && (implements[encoding.TextUnmarshaler](kind) && bad.JSONKind == '"' || implements[json.UnmarshalerFrom](kind)):
		return bad.Err // the type's own words
	}
	if bad.JSONKind == '"' {
		return fmt.Errorf("%s must be %s, not text in quotes", subject, expected(kind))
	}
	return fmt.Errorf("%s must be %s", subject, expected(kind))
}

// describe names a place in a document by its innermost key, as in `item 2 of "at"`.
func describe(place jsontext.Pointer) string {
	if place == "" {
		return "the file"
	}
	if index, err := strconv.Atoi(place.LastToken()); err == nil {
		return fmt.Sprintf("item %d of %s", index+1, describe(place.Parent()))
	}
	return fmt.Sprintf("%.40q", place.LastToken())
}

func expected(t reflect.Type) string {
	switch kind := t.Kind(); {
	case kind == reflect.String || implements[encoding.TextUnmarshaler](t):
		return "text in double quotes"
	case kind == reflect.Pointer:
		return expected(t.Elem())
	case kind == reflect.Bool:
		return "true or false"
	case kind == reflect.Float32 || kind == reflect.Float64:
		return "a number"
	case reflect.Int <= kind && kind <= reflect.Uint64:
		return "a whole number with no decimal point"
	case kind == reflect.Array:
		return fmt.Sprintf("a list of %d values in [ ]", t.Len())
	case kind == reflect.Slice:
		return "a list in [ ]"
	}
	return "keys and values in { }"
}

func implements[I any](t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[I]())
}
