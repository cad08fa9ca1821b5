package editor

import (
	"context"
	"image"

	"firelane/app/shell"
	"firelane/maps"
	"firelane/render/thumbnail"
	"firelane/render/ui"
)

// A thumbnail has twice as many pixels each way as this, to be sharp on a dense display.
const thumbnailWidth, thumbnailHeight = 68, 46

// thumbnails holds the picture of each stock, by its first piece. One that is not ready is nil.
type thumbnails map[*maps.Piece]*ui.Bitmap

// of shows a stock. It is drawn off the frame, when first asked for.
func (t thumbnails) of(sh *shell.Shell, s stock) ui.Widget {
	key := &s.pieces[0]
	if _, asked := t[key]; !asked {
		t[key] = nil
		// A stock that cannot be built stays blank, and says why when it is clicked.
		shell.Go(sh, "", s.portray, func(picture *ui.Bitmap, _ error) { t[key] = picture })
	}
	return ui.Row(ui.Image(t[key], thumbnailWidth, thumbnailHeight)).Justify(ui.Middle)
}

func (s stock) portray(context.Context) (*ui.Bitmap, error) {
	table, err := (&maps.File{Pieces: s.pieces}).Build()
	if err != nil {
		return nil, err
	}
	return ui.NewBitmap(thumbnail.Draw(table.Pieces, image.Pt(thumbnailWidth, thumbnailHeight).Mul(2))), nil
}
