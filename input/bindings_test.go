package input

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestNoKeyHasTwoMeanings(t *testing.T) {
	meanings := map[string]Action{}
	for a, binding := range bindings {
		if Action(a) == Submit {
			continue // a part of Confirm
		}
		for _, key := range binding.keys {
			chord := fmt.Sprint(binding.command, key)
			assert.NotContains(t, meanings, chord)
			meanings[chord] = Action(a)
		}
	}
}

func TestTheManualListsEveryControl(t *testing.T) {
	manual, err := os.ReadFile("../docs/controls.md")
	require.NoError(t, err)
	for _, c := range append(KeyControls(), MouseControls()...) {
		inputs := strings.ReplaceAll(strings.Join(c.Inputs, ", "), "Cmd+", "Ctrl+")
		assert.Contains(t, string(manual), "| "+inputs+" | "+c.Does)
	}
}
