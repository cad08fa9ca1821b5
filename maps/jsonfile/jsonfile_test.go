package jsonfile_test

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"firelane/maps/jsonfile"
	_ "firelane/scene/seeded"
)

type note struct {
	Title   string    `json:"title"`
	Done    bool      `json:"done,omitzero"`
	Count   int       `json:"count,omitzero"`
	Numbers []float64 `json:"numbers,omitempty"`
	Notes   []note    `json:"notes,omitempty"`
}

func TestNotepadFilesReadLikeCleanOnes(t *testing.T) {
	const text = "{\r\n\"title\": \"Café\"\r\n}\r\n"
	little, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	require.NoError(t, err)
	big, err := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
	require.NoError(t, err)
	for _, saved := range []string{text, "\ufeff" + text, little, big} {
		got, err := jsonfile.Decode[note]([]byte(saved))
		require.NoError(t, err)
		assert.Equal(t, "Café", got.Title)
	}
}

func TestMistakesAreReportedByLine(t *testing.T) {
	for text, want := range map[string]string{
		" \r\n":                             "the file is empty",
		"{\r\n\"titel\": 1}":                `line 2: unknown key "titel" in the file`,
		"{\n\n\"title\": 1}":                `line 3: "title" must be text in double quotes`,
		`{"done": "yes"}`:                   `line 1: "done" must be true or false`,
		"{\"done\": true,\n}":               "line 1: there must be no comma before a closing bracket",
		`{"numbers": [NaN]}`:                `line 1: item 1 of "numbers" must be a finite number`,
		`{"numbers": [-Infinity]}`:          `line 1: item 1 of "numbers" must be a finite number`,
		"// mine\n{}":                       "line 1: JSON has no comments",
		`{"count": 1.5}`:                    `line 1: "count" must be a whole number`,
		`{"numbers": [1, "2"]}`:             `line 1: item 2 of "numbers" must be a number`,
		`{"notes": [[]]}`:                   `line 1: item 1 of "notes" must be keys and values in { }`,
		"{\"done\": true,\n\"done\": true}": `line 2: the key "done" is given twice`,
		"{\n\"notes\": [":                   "line 2: the file ends too soon",
		"{\"title\": \"Caf\xe9\"}":          "line 1: this is not UTF-8 text",
		"{\n\"done\": true\n\"count\": 1}":  "line 3: this is not valid JSON",
	} {
		_, err := jsonfile.Decode[note]([]byte(text))
		assert.ErrorContains(t, err, want)
	}
}

func TestHeaderIgnoresOtherKeys(t *testing.T) {
	format, version, err := jsonfile.Header([]byte(`{"x": [1], "format": "firelane-game", "version": 7}`))
	require.NoError(t, err)
	assert.Equal(t, "firelane-game", format)
	assert.Equal(t, 7, version)
}

func TestReadRefusesPlainly(t *testing.T) {
	dir := t.TempDir()
	_, err := jsonfile.Read(dir)
	require.EqualError(t, err, dir+": this is a folder, not a file")

	path := filepath.Join(dir, "file.json")
	_, err = jsonfile.Read(path)
	require.ErrorIs(t, err, os.ErrNotExist)

	require.NoError(t, os.WriteFile(path, nil, 0o600))
	_, err = jsonfile.Read(path)
	require.EqualError(t, err, path+": the file is empty")

	require.NoError(t, os.Truncate(path, jsonfile.MaxSize+1))
	_, err = jsonfile.Read(path)
	require.EqualError(t, err, path+": the file is over the limit of 256 MB")
}

func TestFailedWriteKeepsTheOldFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file.json")
	require.NoError(t, jsonfile.Write(path, note{Title: "kept"}))
	require.Error(t, jsonfile.Write(path, note{Numbers: []float64{math.NaN()}}))
	data, err := jsonfile.Read(path)
	require.NoError(t, err)
	assert.Equal(t, "{\"title\": \"kept\"}\n", string(data))
}

func TestNumbersStayOnOneLine(t *testing.T) {
	data, err := jsonfile.Encode(note{Title: "t", Numbers: make([]float64, 100), Notes: []note{{Title: "short"}}})
	require.NoError(t, err)
	assert.Equal(t, "{\n  \"title\": \"t\",\n  \"numbers\": ["+strings.Repeat("0, ", 99)+"0],\n  \"notes\": [{\"title\": \"short\"}]\n}\n", string(data))
}

func TestLayoutChangesNoValue(t *testing.T) {
	texts := rapid.StringOf(rapid.RuneFrom([]rune("ab{}[],:\"\\\n é")))
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.MapOf(texts, rapid.SliceOfN(texts, 1, 40)).Draw(t, "value")
		data, err := jsonfile.Encode(want)
		require.NoError(t, err)
		got, err := jsonfile.Decode[map[string][]string](data)
		require.NoError(t, err)
		assert.Equal(t, want, *got)
	})
}

func TestWritingIntoAMissingFolderSaysSo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "gone", "table.json")
	assert.EqualError(t, jsonfile.WriteBytes(path, nil), path+": its folder does not exist")
}
