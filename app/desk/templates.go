package desk

import (
	"cmp"
	"context"
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/app/words"
	"firelane/app/worktop"
	"firelane/input"
	"firelane/los"
	"firelane/maps"
	"firelane/render"
	"firelane/render/theme"
	"firelane/scene"
)

// templater is the tab that lays templates, smoke and mines, and says whom they catch.
type templater struct {
	*Screen
	// held follows the cursor until it is put down, in place of lifted if that is set. It is nil if the hand is empty.
	held, lifted laid
	// grabbed says that it is being dragged, and not carried from one click to the next.
	grabbed bool
	// stock is the button that held came from.
	stock  string
	tip    board.Tip
	pick   input.Pick
	typing worktop.Typing[thing]

	placed worktop.Inquiry[*maps.File, []finding]
	draft  worktop.Inquiry[draft, []finding]
}

// draft is what a click would put down.
type draft struct {
	file *maps.File
	laid
}

// finding is what one laid thing does.
type finding struct {
	laid
	volume render.Overlay
	// fates are of the figures in it or near it: the caught first, and then the nearest.
	fates []fate
}

type fate struct {
	figure scene.Figure
	los.Fate
	// why is worded with the ruling, since pieces may be renumbered before the next.
	why string
}

// nearby is how far outside a volume a figure is still worth a word.
const nearby = 3 * scene.Inch

func (*templater) Tab() string { return "Templates" }

func (t *templater) Use(open bool, e board.Event, f *input.Frame) bool {
	if !open || t.held != nil && (t.orphaned() || f.Take(input.Back)) {
		t.hold("", nil)
	}
	if e.Pressed && t.held == nil {
		t.grab(e.Pick, f.Cursor)
	}
	used := t.held != nil
	if t.pick = e.Pick; used && f.Left.Released {
		t.release(e)
	}
	var all *maps.File
	if file := t.doc.file; len(file.Templates)+len(file.Smoke)+len(file.Mines) > 0 {
		all = file
	}
	t.placed.Follow(t.Shell, all, func() worktop.Labour[[]finding] { return t.doc.survey(laidIn(all), theme.Warning) })
	pointed := t.pointed()
	t.draft.Follow(t.Shell, pointed, func() worktop.Labour[[]finding] { return t.doc.survey([]laid{pointed.laid}, theme.Accent) })
	return used
}

func (t *templater) hold(stock string, held laid) {
	t.stock, t.held, t.lifted, t.grabbed = stock, held, nil, false
}

// orphaned reports whether what is held is a teardrop whose user has left the table.
func (t *templater) orphaned() bool {
	_, there := t.doc.figure(t.held.user())
	return !there && t.held.user() != ""
}

// lift takes up something that is on the table. A teardrop keeps the height of its tip.
func (t *templater) lift(placed laid) {
	t.stock, t.held, t.lifted = "", placed, placed
	if template, ok := placed.(laidTemplate); ok {
		if user, ok := t.doc.figure(template.By); ok {
			t.tip = board.TipAt(user, template.Focus.Z()-user.At.Z())
		}
	}
}

// grab starts to drag whatever has its handle under the cursor, unless a figure is.
func (t *templater) grab(pick input.Pick, cursor mgl64.Vec2) {
	for _, placed := range laidIn(t.doc.file) {
		if pick.Figure == "" && t.onHandle(placed.handle(), cursor) {
			t.lift(placed)
			t.grabbed = true
			t.board.Claim()
		}
	}
}

func (s *Screen) onHandle(handle mgl64.Vec3, cursor mgl64.Vec2) bool {
	const pixels = 14
	pixel, inView := s.board.Pixel(handle)
	return inView && pixel.Sub(cursor).Len() < pixels
}

func handleRing(at mgl64.Vec3) render.Ring {
	return render.Ring{At: at, Radius: 4, Colour: render.Tint(theme.Text, 1), Width: 3}
}

func (t *templater) pointed() draft {
	if t.held != nil {
		if aimed, ok := t.held.aimed(t.doc.situation, t.pick, t.tip); ok {
			return draft{t.doc.file, aimed}
		}
	}
	return draft{}
}

// release lays what is held at the cursor. Where it cannot go, a click leaves it in the hand and a drag puts it back.
func (t *templater) release(e board.Event) {
	aimed := t.pointed().laid
	lands := aimed != nil && (t.grabbed && !e.Clicked || !t.grabbed && e.Clicked)
	if lands {
		t.replace(t.lifted, aimed)
	}
	if lands || t.grabbed {
		t.hold("", nil)
	}
}

// replace adds something if old is not on the table, and removes old if there is nothing to put in its place.
func (t *templater) replace(old, with laid) {
	all := laidIn(t.doc.file)
	switch i := slices.Index(all, old); {
	case i < 0 && with == nil:
		return
	case i < 0:
		all = append(all, with)
	case with == nil:
		all = slices.Delete(all, i, i+1)
	default:
		all[i] = with
	}
	t.edit("", func(file *maps.File) { layIn(file, all) })
}

func (s situation) survey(all []laid, colour color.RGBA) worktop.Labour[[]finding] {
	return func(ctx context.Context, progress func(done, of int)) (findings []finding, _ error) {
		for i, each := range all {
			volume, rule := each.survey(los.Board{Table: s.table}, colour)
			found := finding{laid: each, volume: volume}
			for _, figure := range s.others(each.user()) {
				if err := ctx.Err(); err != nil {
					return nil, err
				}
				if f := rule(figure); f.Depth > -nearby {
					found.fates = append(found.fates, fate{figure, f, words.Fate(f, s.table)})
				}
			}
			slices.SortStableFunc(found.fates, func(a, b fate) int { return cmp.Compare(b.rank(), a.rank()) })
			findings = append(findings, found)
			progress(i+1, len(all))
		}
		return findings, nil
	}
}

func (f fate) rank() float64 {
	if f.Caught {
		return nearby
	}
	return f.Depth
}

// findings is what is held, and then what lies on the table.
func (t *templater) findings() []finding {
	lying := slices.DeleteFunc(slices.Clone(t.placed.Answer), func(f finding) bool { return f.laid == t.lifted && t.draft.Answer != nil })
	return slices.Concat(t.draft.Answer, lying)
}

func (t *templater) Marks(open bool) (marks render.Overlay) {
	var spared render.Overlay
	for i, found := range t.findings() {
		// Smoke that has landed is drawn with the other zones.
		if _, isSmoke := found.laid.(laidSmoke); !isSmoke || i < len(t.draft.Answer) {
			marks.Add(found.volume)
		}
		if !open {
			continue
		}
		marks.Rings = append(marks.Rings, handleRing(found.handle()))
		for _, f := range found.fates {
			if f.Caught {
				marks.Add(board.Tag(f.figure, string(f.figure.ID), theme.IconCrosshair, theme.Danger))
			} else if f.Depth >= 0 {
				spared.Add(board.Tag(f.figure, string(f.figure.ID), theme.IconShield, theme.Good))
				spared.Lit = append(spared.Lit, f.Shields...)
			}
		}
	}
	marks.Add(spared)
	return marks
}
