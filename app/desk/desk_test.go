package desk

import (
	"errors"
	"os"
	"strconv"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/app/files"
	"firelane/app/windowtest"
	"firelane/input"
	"firelane/los"
	"firelane/maps"
	"firelane/scene"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

// yard has a low wall that Bo touches, a tower that hides Cy from Al, and a roof with a parapet.
const yard = `{"name": "Yard", "size": [800, 800],
"pieces": [
 {"name": "the wall", "kind": "box", "at": [150,495,0], "size": [200,10,25]},
 {"name": "the tower", "kind": "box", "at": [400,200,0], "size": [100,200,90]},
 {"name": "the shed", "at": [0,0,0], "solids": [
  {"footprint": [[500,500],[700,500],[700,700],[500,700]], "bottom": 70, "top": 74},
  {"footprint": [[500,500],[505,500],[505,700],[500,700]], "bottom": 74, "top": 90}]}],
"solids": [{"footprint": [[300,600],[380,600],[380,680],[300,680]], "top": 30}],
"figures": [
 {"id": "Al", "silhouette": "S2", "at": [150,200,0], "facing": 60},
 {"id": "Bo", "silhouette": "S2", "at": [150,512.5,0], "facing": -90},
 {"id": "Cy", "silhouette": "S2", "at": [650,200,0], "facing": 180}]}`

// session is a desk on the screen.
type session struct {
	*windowtest.Driver
	screen *Screen
}

// open shows a table file from above, so that all of it can be clicked.
func open(t *testing.T, contents string, changes ...func(*Host)) session {
	t.Helper()
	file, err := maps.Parse([]byte(contents))
	require.NoError(t, err)
	s := show(t, file, changes...)
	s.Press(input.ResetView)
	return s
}

func show(t *testing.T, file *maps.File, changes ...func(*Host)) session {
	t.Helper()
	w := windowtest.Open(t)
	table, err := file.Build()
	require.NoError(t, err)
	host := Host{Shell: w.Shell, Files: files.NewChooser(w.Shell), Sizes: los.DefaultTemplateSizes()}
	for _, change := range changes {
		change(&host)
	}
	s := session{w, New(host, file, table)}
	w.Show(s.screen)
	w.Settle()
	return s
}

// pictures draws the window, and at the larger usual size too if someone is keeping the pictures.
func (s session) pictures(name string) {
	if os.Getenv("FIRELANE_SCREENSHOTS") != "" {
		s.Resize(1920, 1080, 1)
		s.Screenshot(name + "-1080")
		s.Resize(1280, 720, 1)
	}
	s.Screenshot(name + "-720")
}

func (s session) fill(field, text string) {
	s.Click(field)
	s.Type(text)
}

func (s session) verdict(role int) los.Verdict {
	return s.screen.judge.ruling.Directions[role].Evidence.Verdict
}

func TestADisputeIsBuiltFromAnEmptyTableInAFewActions(t *testing.T) {
	s := open(t, `{}`)
	actions := []func(){
		func() { s.Click("Figure") },
		func() { s.ClickPoint(mgl64.Vec3{600, 300, 0}) },
		func() { s.Click("Figure") },
		func() { s.ClickPoint(mgl64.Vec3{600, 700, 0}) },
		func() { s.Click("Gap to Blue") },
		func() { s.Type("20") },
		func() { s.Click("Wall") },
		func() { s.Click("Height") },
		func() { s.Type("35") },
		func() { s.ClickFigure("Orange") },
	}
	require.LessOrEqual(t, len(actions), 15)
	for _, act := range actions {
		act()
	}
	s.Screenshot("desk-built")

	assert.InDelta(t, 20*scene.Inch, s.verdict(viewer).Distance, 0.01)
	assert.InDelta(t, 35, s.screen.doc.table.Pieces[0].Bounds().Max.Z(), 1e-9)
	assert.Equal(t, los.PartialCover, s.verdict(viewer).Cover)
	assert.Equal(t, los.NoCover, s.verdict(target).Cover)
	for _, words := range []string{"Blue has LoF to Orange", "Orange has LoF to Blue", "Partial Cover from the wall", `20"`} {
		assert.Contains(t, s.Text(), words)
	}

	s.fill("Height", "3,8 cm")
	assert.Contains(t, s.Text(), "only 2.0 mm")
	assert.Contains(t, s.Text(), "reciprocity")
	s.fill("Length", "4 in")
	s.fill("Height", "41")
	assert.Contains(t, s.Text(), "Blue has no LoF to Orange")
}

func TestAnyTwoFiguresCanBeRuledOn(t *testing.T) {
	s := open(t, yard)
	assert.Contains(t, s.Text(), "Al has LoF to Bo")
	s.ClickFigure("Cy")
	s.Click("Target")
	assert.Contains(t, s.Text(), "Al has no LoF to Cy")
	assert.Contains(t, s.Text(), "the tower")
	s.Click("Viewer")
	assert.Equal(t, [2]scene.FigureID{"Cy", "Al"}, s.screen.doc.file.Ask[0])
}

func TestLyingDownAndTurningAwayLoseSight(t *testing.T) {
	s := open(t, yard)
	s.ClickFigure("Bo")
	s.Click("Prone")
	assert.Contains(t, s.Text(), "Al has no LoF to Bo")
	s.Click("Undo")

	bo := s.Figure("Bo").At
	knob, _ := s.screen.knob()
	s.Drag(s.Pixel(knob), s.Pixel(bo.Add(mgl64.Vec3{0, 100, 0})))
	assert.InDelta(t, 90, float64(s.Figure("Bo").Facing), 2)
	assert.Contains(t, s.Text(), "Bo has no LoF to Al")
	s.Click("Marker")
	assert.Contains(t, s.Text(), "Bo has LoF to Al")
}

func TestADraggedFigureStandsOnWhatIsPointedAt(t *testing.T) {
	s := open(t, yard)
	drag := func(to, lands mgl64.Vec3, why string) {
		s.Drag(s.Pixel(s.Figure("Cy").Centre()), s.Pixel(to))
		assert.InDelta(t, 0, s.Figure("Cy").At.Sub(lands).Len(), 0.01, why)
	}
	drag(mgl64.Vec3{400, 200, 90}, mgl64.Vec3{400, 200, 90}, "on the tower")
	drag(mgl64.Vec3{400, 100, 40}, mgl64.Vec3{400, 87.5, 0}, "at the foot of its wall")
	drag(mgl64.Vec3{512, 600, 74}, mgl64.Vec3{517.5, 600, 74}, "against the parapet")
	drag(mgl64.Vec3{160, 200, 0}, mgl64.Vec3{175, 200, 0}, "beside another figure")
	s.Press(input.Roofs)
	drag(mgl64.Vec3{600, 600, 0}, mgl64.Vec3{600, 600, 0}, "under the roof")
}

func TestNudgesAndTypedGapsAreExact(t *testing.T) {
	s := open(t, yard)
	s.ClickFigure("Bo")
	s.Strike(ebiten.KeyArrowUp)
	assert.Equal(t, los.NoCover, s.verdict(viewer).Cover, "1 mm from the wall is not contact")
	s.Strike(ebiten.KeyShiftLeft, ebiten.KeyArrowRight)
	s.Click("1 mm")
	s.Click("Raise")
	assert.Equal(t, mgl64.Vec3{150.1, 513.5, 0.1}, s.Figure("Bo").At)

	s.fill("Gap to the wall", `1/2"`)
	assert.InDelta(t, 500+12.7+12.5, s.Figure("Bo").At.Y(), 0.002)
	s.fill("Across", "63mm")
	assert.InDelta(t, 63, s.Figure("Bo").At.X(), 1e-9)
	s.Type("x")
	assert.Contains(t, s.Text(), "not a unit")
	assert.InDelta(t, 150.1, s.Figure("Bo").At.X(), 1e-9, "a refused text leaves the figure where it was")
}

func TestAChosenPieceIsDraggedIntoContactAndUndoneInOneStep(t *testing.T) {
	s := open(t, yard)
	top := mgl64.Vec3{340, 640, 30}
	s.ClickPoint(top)
	s.Drag(s.Pixel(top), s.Pixel(mgl64.Vec3{650, 254.5, 30}))
	near, found := s.screen.nearestFigure(1)
	require.True(t, found)
	assert.Equal(t, scene.FigureID("Cy"), near.figure)
	assert.InDelta(t, 0, near.Gap, 0.002)

	s.Click("Undo")
	assert.Len(t, s.screen.doc.file.Solids, 1)
	assert.Zero(t, s.screen.hand.chosen, "a loose solid changes its number as it becomes a piece")
	s.Click("Redo")
	s.ClickPoint(mgl64.Vec3{650, 254.5, 30})
	s.Press(input.Remove)
	assert.Len(t, s.screen.doc.table.Pieces, 3)
}

func TestAnOpeningLetsSightThroughAndMustFitItsWall(t *testing.T) {
	s := open(t, yard)
	s.Click("Opening")
	s.ClickPoint(mgl64.Vec3{150, 350, 0})
	assert.True(t, s.verdict(viewer).LoF)
	s.fill("Sill's height", "60")
	assert.Contains(t, s.Text(), "the piece is 70 mm high")
	s.fill("Off centre by", "-40")
	assert.False(t, s.verdict(viewer).LoF)
}

func TestAWeaponsBandIsGiven(t *testing.T) {
	s := open(t, yard)
	s.Click("Choose a weapon for its range")
	s.Click("Combi Rifle")
	assert.Contains(t, s.Text(), "+3")
}

func TestRulingsNameTheZonesOnTheLine(t *testing.T) {
	s := open(t, `{"size": [800, 800], "zones": [
		{"name": "Woods", "footprint": [[50,300],[280,320],[260,430],[60,400]], "visibility": "low", "saturation": true},
		{"name": "Fog", "footprint": [[350,100],[450,100],[450,300],[350,300]], "visibility": "zero"}],
	"figures": [
		{"id": "Al", "silhouette": "S2", "at": [150,200,0], "facing": 60},
		{"id": "Bo", "silhouette": "S2", "at": [150,600,0], "facing": -90},
		{"id": "Cy", "silhouette": "S2", "at": [650,200,0], "facing": 180}]}`)
	assert.Contains(t, s.Text(), "Woods (Low Visibility, Saturation)")
	s.ClickFigure("Cy")
	s.Click("Target")
	assert.Contains(t, s.Text(), "Al has no LoF to Cy")
	assert.Contains(t, s.Text(), "Fog")
}

func TestTheSituationAndItsCardAreSaved(t *testing.T) {
	t.Chdir(t.TempDir())
	s := open(t, yard)
	s.ClickFigure("Bo")
	s.Click("Prone")
	s.Click("Save as a table file")
	s.Press(input.Submit)
	saved, err := maps.Load("dispute.json")
	require.NoError(t, err)
	assert.Equal(t, s.screen.doc.file.Figures, saved.Figures)

	s.Click("Ruling card")
	s.Press(input.Submit)
	assert.FileExists(t, "ruling.png")
}

func TestLeavingAsksIfTheSituationCannotBeKept(t *testing.T) {
	left := false
	s := open(t, yard, func(h *Host) {
		h.Menu, h.Autosave = func() { left = true }, func(*maps.File) error { return errors.New("the disk is full") }
	})
	s.ClickFigure("Bo")
	s.Click("Prone")
	s.Click("Menu")
	assert.Contains(t, s.Text(), "the disk is full")
	assert.False(t, left)
}

func TestTheGalleryShowsWhatItsNotesPromise(t *testing.T) {
	type outcome struct {
		there, back bool
		cover       los.Cover
	}
	want := map[string]outcome{
		"The corner":                {true, true, los.PartialCover},
		"The parapet, from below":   {false, false, los.TotalCover},
		"Window through window":     {true, true, los.NoCover},
		"Prone on a roof":           {true, true, los.PartialCover},
		"Past a friend's shoulder":  {true, true, los.NoCover},
		"The back half, from above": {true, false, los.NoCover},
		"A grenade behind a wall":   {true, true, los.NoCover},
		"Smoke under a balcony":     {true, true, los.PartialCover},
	}
	require.Len(t, maps.Disputes(), len(want))
	for i, file := range maps.Disputes() {
		t.Run(file.Name, func(t *testing.T) {
			s := show(t, file)
			assert.Equal(t, want[file.Name], outcome{s.verdict(viewer).LoF, s.verdict(target).LoF, s.verdict(viewer).Cover})
			s.pictures("gallery-" + strconv.Itoa(i+1))
		})
	}
}
