package audit

import (
	"context"

	"firelane/maps"
	"firelane/scene"
)

// Overlaps is one step of an audit, without the questions of sight that take most of its time.
func Overlaps(ctx context.Context, file *maps.File, table *scene.Table) ([]Item, error) {
	a := &audit{exact: table, pieces: piecesOf(file, table)}
	err := a.findOverlaps(ctx)
	return a.Findings, err
}
