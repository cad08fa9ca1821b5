// Package proof shows the evidence for a verdict in three linked views: the eye on the
// viewer's silhouette, what that eye sees, and the target's outline on a millimetre grid.
// The user may drag the eye, to see for themselves that no other does better.
package proof

import (
	"context"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/app/shell"
	"firelane/input"
	"firelane/los"
	"firelane/render"
	"firelane/render/ui"
)

// Views is the proof of one figure's sight of another.
type Views struct {
	shell *shell.Shell
	// dispute is nil when there is nothing to prove.
	*dispute
	// outlook is from the eye in use: the best one, unless the user is trying their own.
	outlook *los.Outlook
	// wanted is the eye that the user last asked for, and looking says that an outlook is on its way.
	wanted  *mgl64.Vec3
	looking bool

	zoom zoom
	// pointed is the hidden part under the cursor, if there is one.
	pointed *los.HiddenPart
	// held says that a drag began on one of the views, and rough that any drag is going on.
	held, rough bool

	silhouette, eyeView, outline pane
}

// dispute is what Show was told. It never changes, so work off the frame may read it.
type dispute struct {
	board          los.Board
	viewer, target render.Figure
	others         []render.Figure
	smoke          render.Overlay
	evidence       los.Evidence
}

// New makes views that show nothing.
func New(sh *shell.Shell) *Views {
	v := &Views{shell: sh}
	v.silhouette.draw, v.eyeView.draw, v.outline.draw = v.drawSilhouette, v.drawEyeView, v.drawOutline
	return v
}

// Show proves a new ruling, from its best eye. The zoom is kept for as long as the two figures are the same.
func (v *Views) Show(board los.Board, viewer, target render.Figure, others []render.Figure, smoke render.Overlay, evidence los.Evidence) {
	if v.dispute == nil || v.viewer.ID != viewer.ID || v.target.ID != target.ID {
		v.zoom = zoom{}
	}
	v.dispute = &dispute{board, viewer, target, others, smoke, evidence}
	v.useBestEye()
	v.shell.Refresh()
}

// Clear leaves the views with nothing to prove.
func (v *Views) Clear() {
	v.dispute, v.outlook, v.wanted, v.pointed, v.held = nil, nil, nil, nil, false
	v.shell.Refresh()
}

// Update notes whether anything is being dragged, which is drawn roughly. The views take their own mouse, as widgets do.
func (v *Views) Update(f *input.Frame) { v.rough = v.held || f.Left.Dragged && f.Left.Held }

func (v *Views) useBestEye() { v.outlook, v.wanted, v.pointed = &v.evidence.Outlook, nil, nil }

func (v *Views) trying() bool { return v.outlook != &v.evidence.Outlook }

// try looks from an eye. Eyes asked for in the meantime are skipped, but for the last.
func (v *Views) try(eye *mgl64.Vec3) {
	if v.wanted = eye; v.looking || eye == nil {
		return
	}
	v.looking = true
	d := v.dispute
	shell.Go(v.shell, "", func(context.Context) (los.Outlook, error) {
		return d.board.Outlook(*eye, d.viewer.ID, d.target.Figure), nil
	}, func(o los.Outlook, _ error) {
		v.looking = false
		if v.dispute == d && v.wanted != nil {
			v.outlook, v.pointed = &o, nil
		}
		if v.wanted != eye {
			v.try(v.wanted)
		}
	})
}

func (v *Views) dragEye(m ui.Mouse) {
	if v.held = m.Held; !m.Held || v.dispute == nil {
		return
	}
	if eye := v.portrait().eyeAt(v.silhouette.local(m.Cursor)); v.wanted == nil || eye != *v.wanted {
		v.try(&eye)
	}
}

// enough reports whether the eye in use gives sight. It never disagrees with the verdict.
func (v *Views) enough() bool {
	return v.evidence.Verdict.Sight.Seen && (!v.trying() || v.outlook.Square.Side >= leastSquare)
}

// Marks is the proof on the table: the line from the eye in use, its square, and what hides or covers the target.
func (v *Views) Marks() render.Overlay {
	if v.dispute == nil {
		return render.Overlay{}
	}
	verdict, o := v.evidence.Verdict, v.outlook
	marks := board.VerdictMarks(v.viewer.Figure, verdict)
	marks.Add(board.SightMarks(los.Sight{Seen: v.enough() && verdict.LoF, Eye: o.Eye, Aim: o.OnTable(o.Square.Centre), Square: o.Square.Corners}))
	switch {
	case v.pointed != nil:
		marks.Lit = nil
		marks.Add(board.BlockerMarks(v.board, blockersOf(*v.pointed)))
	case !verdict.Sight.Seen && !v.trying():
		marks.Add(board.BlockerMarks(v.board, v.evidence.Blockers))
	case !v.enough():
		marks.Add(board.BlockerMarks(v.board, blockersOf(o.Hidden...)))
	}
	if verdict.LoF && !verdict.Sight.Seen {
		marks.Add(board.SightMarks(verdict.Reverse))
	}
	marks.Lit = slices.Compact(slices.Sorted(slices.Values(marks.Lit)))
	return marks
}

func blockersOf(parts ...los.HiddenPart) (blockers los.Blockers) {
	for _, part := range parts {
		switch by := part.By; {
		case by.Figure != "":
			blockers.Figures = append(blockers.Figures, by.Figure)
		case by.Zone == nil:
			blockers.Pieces = append(blockers.Pieces, by.Piece)
		}
	}
	return blockers
}
