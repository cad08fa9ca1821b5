package command

import (
	"fmt"

	"firelane/maps"
	"firelane/scene"
)

// loadTable reads a table file and builds its scenery. Its errors start with the path.
func loadTable(path string) (*maps.File, *scene.Table, error) {
	file, err := maps.Load(path)
	if err != nil {
		return nil, nil, err
	}
	table, err := file.Build()
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return file, table, nil
}
