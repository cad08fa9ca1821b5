package command_test

import (
	"bytes"
	"io"
	"slices"
	"strconv"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/require"

	"firelane/app/command"
	"firelane/maps"
	"firelane/maps/kit"
	"firelane/scene"
	"firelane/scene/walk"
)

// BenchmarkLoSBatch asks about every pair of 30 figures among the shipped table's prisms, written out one by one.
func BenchmarkLoSBatch(b *testing.B) {
	table, err := maps.Shipped()[0].Build()
	require.NoError(b, err)
	var file maps.File
	for _, solid := range table.Solids {
		if solid.IsPrism() {
			free := kit.Solid{Bottom: solid.Bounds.Min.Z(), Top: new(solid.Bounds.Max.Z())}
			for _, corner := range solid.Vertices[:len(solid.Vertices)/2] {
				free.Footprint = append(free.Footprint, scene.Round(corner).Vec2())
			}
			file.Solids = append(file.Solids, free)
		}
	}
	figure := scene.Figure{Silhouette: scene.S2}
	places := slices.Collect(walk.Places(table, figure, scene.Inch))
	for i := range 30 {
		figure.ID, figure.At = scene.FigureID(strconv.Itoa(i)), places[i*len(places)/30].At
		for _, other := range file.Figures {
			file.Ask = append(file.Ask, [2]scene.FigureID{figure.ID, other.ID}, [2]scene.FigureID{other.ID, figure.ID})
		}
		file.Figures = append(file.Figures, figure)
	}
	line, err := json.Marshal(file)
	require.NoError(b, err)
	for b.Loop() {
		require.NoError(b, command.LoSBatch(bytes.NewReader(line), io.Discard))
	}
}
