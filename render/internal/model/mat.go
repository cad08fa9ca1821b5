package model

import "firelane/scene"

// band is a strip printed on the mat round every building.
type band struct {
	width  float64
	finish scene.Finish
}

// look is a mat's ground and its bands, the widest first.
type look struct {
	ground scene.Finish
	bands  []band
}

var (
	asphalt = finish(0x60666f, Asphalt)
	deck    = finish(0x59646c, Tread)

	kerb, pavement = band{30, finish(0xb3b1aa, scene.Concrete)}, band{27, finish(0x99948a, Paving)}
	streetBands    = []band{{39, finish(0xb9a565, RoadPaint)}, {37.2, asphalt}, kerb, pavement}
)

var looks = [...]look{
	scene.AsphaltMat:  {asphalt, streetBands},
	scene.ConcreteMat: {finish(0x85847f, Asphalt), []band{kerb, pavement}},
	scene.DeckMat:     {deck, []band{{22, finish(0xc2a23c, RoadPaint)}, {18, deck}}},
	scene.SandMat:     {ground: finish(0xb39a70, Drifts)},
	scene.GrassMat:    {ground: finish(0x5c7445, Turf)},
	scene.SnowMat:     {ground: finish(0xa9b4c4, Drifts)},
}

func lookOf(table *scene.Table) look {
	if table.Photo != nil {
		return look{ground: finish(0xffffff, Photo)}
	}
	return looks[table.Mat]
}
