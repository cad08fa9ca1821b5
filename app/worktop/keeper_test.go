package worktop

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/app/windowtest"
	"firelane/input"
	"firelane/maps"
)

func TestLeavingInTheMiddleOfAWriteKeepsTheLatestFile(t *testing.T) {
	w := &waiting{Driver: windowtest.Open(t)}
	w.Show(w)
	original, edited := &maps.File{Name: "original"}, &maps.File{Name: "edited"}
	var written, whenLeft []*maps.File
	keeper := NewKeeper(w.Shell, original, func(file *maps.File) error {
		written = append(written, file)
		return nil
	})
	keeper.Keep(&input.Frame{}, edited)
	keeper.Guard(original, func() { whenLeft = written }) // the edit has been undone
	w.Settle()
	assert.Equal(t, []*maps.File{edited, original}, whenLeft)
}
