package editor

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAMissionIsShownOnTheTable(t *testing.T) {
	b := open(t, `{}`)
	b.Click("Table")
	b.Click("Standard Game…")
	b.Click("Supplies")
	b.Screenshot("editor-mission")
	assert.Len(t, b.screen.picture().Volumes, 3)
}
