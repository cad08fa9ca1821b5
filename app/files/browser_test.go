package files_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/app/files"
	"firelane/app/windowtest"
	"firelane/input"
	"firelane/render/ui"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

type emptyScreen struct{}

func (emptyScreen) Update(*input.Frame) {}
func (emptyScreen) Widgets() ui.Widget  { return nil }

type fixture struct {
	*windowtest.Driver
	chooser *files.Chooser
	// chosen lists the paths chosen, relative to the working folder.
	chosen []string
	choose func(path string)
}

func open(t *testing.T) *fixture {
	f, dir := &fixture{Driver: windowtest.Open(t)}, t.TempDir()
	t.Chdir(dir)
	require.NoError(t, os.Mkdir("games", 0o750))
	for _, name := range []string{"table.json", "notes.txt", "games/final.json"} {
		require.NoError(t, os.WriteFile(name, nil, 0o600))
	}
	f.chooser = files.NewChooser(f.Shell)
	f.choose = func(path string) {
		relative, err := filepath.Rel(dir, path)
		require.NoError(t, err)
		f.chosen = append(f.chosen, filepath.ToSlash(relative))
	}
	f.Show(emptyScreen{})
	return f
}

func TestOpeningBrowsesFoldersAndRemembersTheLast(t *testing.T) {
	f := open(t)
	f.chooser.Open("Open a table", f.choose)
	f.Settle()
	assert.Contains(t, f.Text(), "games table.json")
	assert.NotContains(t, f.Text(), "notes.txt")
	f.Screenshot("files-open")
	f.Click("games")
	f.Click("final.json")
	f.Click("Open")
	assert.Equal(t, []string{"games/final.json"}, f.chosen)
	assert.Empty(t, f.Text())

	f.chooser.Open("Open a table", f.choose)
	f.Settle()
	assert.Contains(t, f.Text(), "final.json")
	f.Click("Up")
	assert.Contains(t, f.Text(), "table.json")
}

func TestOpeningRefusesAMissingFile(t *testing.T) {
	f := open(t)
	f.chooser.Open("Open a table", f.choose)
	f.Type("absent.json")
	f.Press(input.Submit)
	assert.Contains(t, f.Text(), "There is no file")
	f.Press(input.Back)
	assert.Empty(t, f.chosen)
	assert.Empty(t, f.Text())
}

func TestSavingAsksBeforeReplacing(t *testing.T) {
	f := open(t)
	f.chooser.Save("Save the game", "game", f.choose)
	f.Type("table")
	f.Strike(ebiten.KeySpace)
	assert.NotContains(t, f.Text(), "exists already", "Space types")
	f.Press(input.Submit)
	assert.Contains(t, f.Text(), "table.json exists already")
	f.Click("Cancel")
	assert.Empty(t, f.chosen)
	f.Click("Save")
	f.Click("Replace")
	assert.Empty(t, f.Text())

	f.chooser.Save("Save the game", "game", f.choose)
	f.Press(input.Submit)
	assert.Equal(t, []string{"table.json", "game.json"}, f.chosen)
}

func TestAFileIsSavedWithTheExtensionOfItsKind(t *testing.T) {
	f := open(t)
	for _, c := range []struct{ suggested, typed, want string }{
		{"ruling.png", "table", "table.png"},
		{"ruling.png", "table.json", "table.json.png"},
		{"ruling.png", "Card.PNG", "Card.PNG"},
		{"plan.pdf", "table", "table.pdf"},
		{"dispute.json", "card.png", "card.png.json"},
		{"dispute.json", "round 1.5", "round 1.5.json"},
	} {
		f.chosen = nil
		f.chooser.Save("Save", c.suggested, f.choose)
		f.Type(c.typed)
		f.Press(input.Submit)
		assert.Equal(t, []string{c.want}, f.chosen)
	}
}

func TestSavingAPictureListsPictures(t *testing.T) {
	f := open(t)
	require.NoError(t, os.WriteFile("old.png", nil, 0o600))
	f.chooser.Save("Save the card", "ruling.png", f.choose)
	f.Settle()
	assert.Contains(t, f.Text(), "old.png")
	assert.NotContains(t, f.Text(), "table.json")
}
