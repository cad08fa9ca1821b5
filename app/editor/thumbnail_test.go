package editor

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEachStockIsPortrayedOnce(t *testing.T) {
	b := open(t, yard)
	p, ok := b.screen.toolbox.Tools[0].(*palette)
	require.True(t, ok)
	for _, s := range p.stocks {
		assert.NotNil(t, p.thumbnails[&s.pieces[0]], s.name)
	}
	p.Panel()
	assert.False(t, b.Shell.Busy())
}
