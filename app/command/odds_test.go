package command

import (
	"io"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func runOdds(t *testing.T, line string) (string, error) {
	t.Helper()
	var out strings.Builder
	chosen, err := kong.Must(&Odds{}, kong.BindTo(&out, (*io.Writer)(nil))).Parse(strings.Fields(line))
	require.NoError(t, err)
	err = chosen.Run()
	return out.String(), err
}

func TestOddsForPeople(t *testing.T) {
	out, err := runOdds(t, "--template --ps 9 --vs-arm 1 --vs-sv 12 --vs-dodge")
	require.NoError(t, err)
	assert.Equal(t, `Direct Template
Active: 1 template, PS 9 N against ARM 1
Target: 1 die on 12 to Dodge

            Wins the roll   1+ Wounds   2+ Wounds   3+ Wounds
   Active           40.0%       20.0%        0.0%        0.0%
   Target           60.0%        0.0%        0.0%        0.0%

Nobody is wounded: 80.0%
`, out)
}

func TestOddsAsJSONAndInABatchAgree(t *testing.T) {
	out, err := runOdds(t, "--sv 10 --ps 10 --ammo t2 --json")
	require.NoError(t, err)
	var chances map[string][]float64
	require.NoError(t, json.Unmarshal([]byte(out), &chances))
	assert.InDeltaSlice(t, []float64{0.2375, 0.0125, 0.2375, 0.0125}, chances["active"], 1e-12)

	var batch strings.Builder
	line := `{"kind": "normal_roll", "active": {"sv": 10, "burst": 1, "ps": 10, "ammo": "T2"}, "reactive": {"ammo": "N"}}` + "\n"
	err = OddsBatch(strings.NewReader(line+"\n"+strings.Replace(line, `"burst": 1`, `"burst": 7`, 1)), &batch)
	assert.EqualError(t, err, "input line 3: the active side's Burst must be from 0 to 6, not 7")
	assert.Equal(t, out, batch.String())
}

func TestOddsSayWhatIsWrong(t *testing.T) {
	for line, want := range map[string]string{
		"":                       "Success Value, as in --sv",
		"--sv 10 --ammo shock":   `must be one of [N DA EXP T2 PLASMA DODGE], not "SHOCK"`,
		"--sv 10 --vs-dodge":     "add --vs-sv",
		"--sv 10 --vs-arm=-1":    "reactive side's ARM must be from 0 to 60",
		"--template --sv 10":     "no roll",
		"--template --vs-sv 10":  "add --vs-dodge",
		"--batch --vs-burst 2":   "takes no --vs-burst",
		"--sv 10 --sd 100000000": "Special Dice must be from 0 to 6",
	} {
		_, err := runOdds(t, line)
		assert.ErrorContains(t, err, want, line)
	}
	for line, want := range map[string]string{`{"kind": "duel"}`: "the kind must be", `{"active": {"bust": 1}}`: "bust", `{`: "input line 1"} {
		assert.ErrorContains(t, OddsBatch(strings.NewReader(line), io.Discard), want)
	}
}
