package editor

import (
	"errors"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/app/worktop"
	"firelane/input"
	"firelane/maps"
)

func TestEveryWayOutAsksFirstIfTheTableCannotBeKept(t *testing.T) {
	for _, clicks := range [][]string{{"Menu"}, {"Play"}, {"Check sight"}, {"Start from…", "An empty table"}, {"Start from…", maps.Shipped()[0].Name}, {"Generate a table"}, nil} {
		b, left := open(t, yard), false
		leave := func(*maps.File) { left = true }
		b.screen.Show, b.screen.Play, b.screen.Check, b.screen.Menu = leave, leave, leave, func() { left = true }
		b.screen.keeper = worktop.NewKeeper(b.Shell, b.screen.doc.File, func(*maps.File) error { return errors.New("the disk is full") })
		b.ClickPoint(mgl64.Vec3{550, 250, 40})
		b.Press(input.Remove)
		for _, name := range clicks {
			b.Click(name)
		}
		if clicks == nil {
			require.False(t, b.screen.Closing())
			b.Settle()
		}
		assert.Contains(t, b.Text(), "Leave without saving?", clicks)
		assert.False(t, left, clicks)
		assert.Len(t, b.pieces(), 2, clicks)
	}
}
