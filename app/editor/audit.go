package editor

import (
	"context"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/app/words"
	"firelane/app/worktop"
	"firelane/input"
	"firelane/maps"
	"firelane/maps/audit"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// auditor is the tab that judges the table, and goes on doing so as it is edited.
type auditor struct {
	*Screen
	inquiry worktop.Inquiry[*maps.File, audited]
	// shown stays on the table while other tabs are used to mend it. It is zero for none.
	shown topic
}

// audited is an audit made ready to show.
type audited struct {
	verdict               string
	findings, information []remark
}

// remark is an item of an audit with its words and its marks.
type remark struct {
	words.AuditItem
	item    audit.Item
	finding bool
	marks   render.Overlay
}

// topic is what an item is about, by which it is known again in the next audit.
type topic struct {
	kind   audit.Kind
	side   scene.Side
	base   float64
	pieces [2]scene.PieceID
}

func (r remark) topic() topic {
	t := topic{kind: r.item.Kind, base: r.item.Base}
	switch t.kind {
	case audit.Shelter:
		t.side = r.item.Side
	case audit.Overlap, audit.Gap, audit.Sniper:
		copy(t.pieces[:], r.item.Pieces)
	default:
	}
	return t
}

func (*auditor) Tab() string { return "Audit" }

func (a *auditor) Use(open bool, _ board.Event, _ *input.Frame) bool {
	if _, stands := a.remarkShown(); !stands {
		a.shown = topic{}
	}
	var file *maps.File
	if open || a.shown != (topic{}) {
		file = a.doc.File
	}
	a.inquiry.Follow(a.Shell, file, a.prepare)
	return false
}

func (a *auditor) prepare() worktop.Labour[audited] {
	file, table := a.doc.File, a.doc.Table
	remarks := func(items []audit.Item, finding bool) (remarks []remark) {
		for _, item := range items {
			remarks = append(remarks, remark{words.Audited(item, finding, table), item, finding, auditMarks(item, finding)})
		}
		return remarks
	}
	return func(ctx context.Context, progress func(done, of int)) (audited, error) {
		report, err := audit.Run(ctx, file, table, progress)
		return audited{words.AuditVerdict(report), remarks(report.Findings, true), remarks(report.Information, false)}, err
	}
}

func (a *auditor) remarkShown() (remark, bool) {
	for _, r := range slices.Concat(a.inquiry.Answer.findings, a.inquiry.Answer.information) {
		if r.topic() == a.shown {
			return r, true
		}
	}
	return remark{}, false
}

func (a *auditor) Marks(bool) render.Overlay {
	r, _ := a.remarkShown()
	if a.inquiry.Answered != a.doc.File {
		r.marks.Lit = nil // an edit may have renumbered the pieces
	}
	return r.marks
}

// toggle shows a remark and turns the camera to it, or hides the one that is shown.
func (a *auditor) toggle(r remark) {
	if a.shown == r.topic() {
		a.shown = topic{}
		return
	}
	a.shown = r.topic()
	box, somewhere := r.item.Bounds()
	if !somewhere {
		a.board.Rig.Reset()
		return
	}
	// A steep view shows the ground behind scenery.
	const margin, pitch = 7 * scene.Inch, 72
	box = box.Grown(margin)
	box.Min[2], box.Max[2] = 0, box.Max.Z()-margin
	a.board.Rig.GlideTo(render.Framing(box, a.board.Rig.Camera().Yaw, mgl64.DegToRad(pitch), a.board.Rig.Viewport()))
}

func (a *auditor) Panel() ui.Widget {
	answer := a.inquiry.Answer
	if answer.verdict == "" {
		return ui.Column(ui.If(a.inquiry.Problem == nil, ui.Small("Auditing the table…")), a.inquiry.Status()).Gap(6)
	}
	verdict := ui.Text(answer.verdict).Bold()
	if a.inquiry.Answered != a.doc.File {
		verdict = ui.Text("Auditing the changes…").Bold().Colour(theme.Muted)
	}
	panel := ui.Column(verdict, a.inquiry.Status()).Gap(4)
	for _, r := range answer.findings {
		panel.Add(a.card(r))
	}
	panel.Add(ui.Heading("Information"))
	for _, r := range answer.information {
		panel.Add(a.card(r))
	}
	return panel
}

func (a *auditor) card(r remark) ui.Widget {
	title := ui.Row(ui.If(r.finding, ui.Icon(theme.IconWarning, 15, theme.Warning)), ui.Grow(ui.Text(r.Title).Size(13).Bold())).Gap(6)
	return ui.Card(title, ui.Small(r.Text)).Gap(2).Pad(8, 6).Selected(a.shown == r.topic()).OnClick(func() { a.toggle(r) })
}
