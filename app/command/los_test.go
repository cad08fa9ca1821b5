package command

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/los"
)

// street has b behind a barrier from a, and c behind a wall from both.
const street = `{"solids": [{"footprint": [[680,450],[687.5,450],[687.5,550],[680,550]], "top": 20},` +
	`{"footprint": [[0,700],[900,700],[900,703],[0,703]], "top": 90}],` +
	`"figures": [{"id": "a", "at": [100,500,0], "silhouette": "S2", "facing": 0},` +
	`{"id": "b", "at": [700,500,0], "silhouette": "S2", "facing": 0}, {"id": "c", "at": [100,720,0], "silhouette": "S2", "facing": 270}],` +
	`"ask": [["a","b"], ["b","a"], ["c","a"], ["a","b"]]}`

func TestLoSBatchAnswersEachLine(t *testing.T) {
	var out bytes.Buffer
	require.NoError(t, LoSBatch(strings.NewReader(street+"\r\n\n{}"), &out))
	first, second, _ := strings.Cut(out.String(), "\n")
	assert.Equal(t, `{"answers":[]}`+"\n", second)

	var reply batchReply
	require.NoError(t, json.Unmarshal([]byte(first), &reply))
	require.Len(t, reply.Answers, 4)
	there, back := reply.Answers[0], reply.Answers[1]
	assert.Equal(t, batchAnswer{Sees: true, Eye: there.Eye, Aim: there.Aim, LoF: true, Cover: "partial", Distance: 575}, there)
	assert.InDelta(t, 100, there.Eye.X(), 12.5)
	assert.InDelta(t, 700, there.Aim.X(), 1)
	assert.True(t, back.Sees && !back.LoF, "b is facing away")
	assert.Equal(t, batchAnswer{Cover: "total", Distance: 195, ZoC: true}, reply.Answers[2])
	assert.Equal(t, there, reply.Answers[3])
}

func TestLoSBatchNamesTheBadLineAndKeepsTheAnswersBefore(t *testing.T) {
	for bad, want := range map[string]string{
		`{"ask": [["a","z"]]}`: `input line 2: item 1 of "ask" names "a", but no figure has that id`,
		`{"figurez": []}`:      `input line 2: unknown key "figurez" in the file`,
	} {
		var out bytes.Buffer
		require.EqualError(t, LoSBatch(strings.NewReader(street+"\n"+bad), &out), want)
		assert.Equal(t, 1, strings.Count(out.String(), "\n"))
	}
}

func savedStreet(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "street.json")
	require.NoError(t, os.WriteFile(path, []byte(street), 0o600))
	return path
}

func TestLoSRulesBothWays(t *testing.T) {
	path := savedStreet(t)
	var out bytes.Buffer
	require.NoError(t, LineOfFire{File: path, A: "a", B: "b"}.Run(&out))
	require.NoError(t, LineOfFire{File: path, A: "c", B: "a"}.Run(&out))
	for _, want := range []string{"Partial Cover from solid 1", "The largest square in sight is 20.", "c sees nothing of a", "b has no LoF to a", `22.6" (575.0 mm) apart`, "Blocked by solid 2."} {
		assert.Contains(t, out.String(), want)
	}

	out.Reset()
	require.NoError(t, LineOfFire{File: path, A: "a", B: "b", JSON: true}.Run(&out))
	var rulings []report
	require.NoError(t, json.Unmarshal(out.Bytes(), &rulings))
	require.Len(t, rulings, 2)
	assert.Equal(t, los.PartialCover, rulings[0].Verdict.Cover)
	assert.InDelta(t, 20.5, rulings[0].Outlook.Square.Side, 0.5)
	assert.InDelta(t, 25*20, rulings[0].Outlook.Visible.Area, 25)
	assert.Equal(t, rulings[0].Verdict.Sight, rulings[1].Verdict.Reverse)
}

// thicket has woods between a and b, a marsh under b, and fog between a and c.
const thicket = `{"zones": [{"name": "Woods", "footprint": [[300,300],[400,300],[400,700],[300,700]], "visibility": "low"},` +
	`{"name": "Marsh", "footprint": [[650,450],[750,450],[750,550],[650,550]], "top": 5, "saturation": true},` +
	`{"name": "Fog", "footprint": [[0,600],[200,600],[200,650],[0,650]], "visibility": "zero"}],` +
	`"figures": [{"id": "a", "at": [100,500,0], "silhouette": "S2", "facing": 45},` +
	`{"id": "b", "at": [700,500,0], "silhouette": "S2", "facing": 180}, {"id": "c", "at": [100,720,0], "silhouette": "S2", "facing": 270}],` +
	`"ask": [["a","b"], ["a","c"]]}`

func TestLoSHeedsZones(t *testing.T) {
	var out bytes.Buffer
	require.NoError(t, LoSBatch(strings.NewReader(thicket), &out))
	assert.Contains(t, out.String(), `"zoc":false,"visibility":"low","saturated":true,"zones":["Marsh","Woods"]}`)
	assert.Contains(t, out.String(), `{"sees":false,"lof":false,"cover":"none","distance":195,"zoc":true,"obscured":true}`)

	path := filepath.Join(t.TempDir(), "thicket.json")
	require.NoError(t, os.WriteFile(path, []byte(thicket), 0o600))
	require.NoError(t, LineOfFire{File: path, A: "a", B: "b"}.Run(&out))
	require.NoError(t, LineOfFire{File: path, A: "a", B: "c"}.Run(&out))
	require.NoError(t, LineOfFire{File: path, A: "a", B: "b", JSON: true}.Run(&out))
	for _, want := range []string{
		"The best line starts or ends in Marsh (Saturation), and crosses Woods (Low Visibility).",
		"a has no LoF to c\n  LoF cannot go into, through or out of Fog (Zero Visibility).", `"crossing"`,
	} {
		assert.Contains(t, out.String(), want)
	}
}

func TestLoSGivesARangeBandAndACard(t *testing.T) {
	c := LineOfFire{File: savedStreet(t), A: "a", B: "b", Weapon: " COMBI-rifle", Card: filepath.Join(t.TempDir(), "card.png")}
	var out bytes.Buffer
	require.NoError(t, c.Run(&out))
	assert.Contains(t, out.String(), `Combi Rifle: range MOD −3, in its 16–32" band.`)
	saved, err := os.ReadFile(c.Card)
	require.NoError(t, err)
	picture, err := png.Decode(bytes.NewReader(saved))
	require.NoError(t, err)
	assert.Equal(t, image.Rect(0, 0, 1200, 800), picture.Bounds())

	c.Card = filepath.Join(t.TempDir(), "missing", "card.png")
	require.ErrorContains(t, c.Run(&out), c.Card)
}

func TestLoSExplainsMisuse(t *testing.T) {
	path := savedStreet(t)
	for want, c := range map[string]LineOfFire{
		`the ids are ["a" "b" "c"]`: {File: path, A: "a", B: "z"},
		"two different figures":     {File: path, A: "a", B: "a"},
		"the ids of two figures":    {File: path},
		"takes no file":             {File: path, Batch: true},
		"the weapons are Adhesive":  {File: path, A: "a", B: "b", Weapon: "spoon"},
		"must end in .png":          {File: path, A: "a", B: "b", Card: path},
		"missing.json":              {File: "missing.json", A: "a", B: "b"},
	} {
		var out bytes.Buffer
		require.ErrorContains(t, c.Run(&out), want)
		assert.Empty(t, out.String())
	}
}
