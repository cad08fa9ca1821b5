package generate

import (
	"firelane/maps/kit"
	"firelane/scene"
)

// theme is a kind of place. A maker that is listed twice is chosen twice as often.
type theme struct {
	note              string
	places, buildings []string
	landmark          maker
	// anchors stand in midfield, homes in the deployment zones and blocks anywhere. Screens hide a trooper, and cover is low.
	anchors, homes, blocks, screens, cover, ornaments []maker
	material                                          scene.Material
	mat                                               scene.Mat
	// grounds name the examples of special terrain that suit the place.
	grounds []string
	// walls and trims are for masonry, paints for metal, and leaves for trees.
	walls, trims, paints, leaves []kit.Colour
}

var placeNames = []string{
	"Amber", "Basalt", "Candle", "Cobalt", "Copper", "Curlew", "Ember", "Fennel", "Garnet", "Halcyon", "Heron", "Juniper",
	"Kelp", "Lantern", "Marrow", "Meridian", "Osprey", "Quince", "Saffron", "Sorrel", "Tamarind", "Tern", "Vesper", "Willow",
}

var greens = palette(0x5f8a58, 0x6d9154, 0x8ba05a)

var themes = []theme{
	{
		note:      "An old town of painted houses and market stalls, round a monument.",
		places:    []string{"Market", "Square", "Quarter", "Cross"},
		buildings: []string{"Bakery", "Guildhall", "Tea House", "Apothecary", "Tailor's", "Inn", "Post Office", "Bookshop", "Bathhouse", "Bank", "Dairy", "Printworks"},
		landmark:  monument,
		anchors:   []maker{bridged, tenement},
		homes:     []maker{house},
		blocks:    []maker{house, house, tenement, tower},
		screens:   []maker{van, van, highWall, corner, container},
		cover:     []maker{planter, planter, crates, lowWall, barrier},
		ornaments: []maker{stall, stall, tree, tree},
		mat:       scene.AsphaltMat,
		material:  scene.Plaster,
		walls:     palette(0xdfd3b6, 0xa9b99b, 0xcfa59c, 0xdcdad0, 0xd3c98f, 0xb3a5b8),
		trims:     palette(0x8c4349, 0x4b5350, 0x654a68, 0x3f6355),
		paints:    palette(0x9a5252, 0x5f8572, 0xcfc9b4, 0xa85f78, 0xc9c07f),
		leaves:    palette(0x5f8a58, 0x8ba05a, 0xc993a6),
	},
	{
		note:      "A freight yard of sheds, ramps and stacked containers.",
		places:    []string{"Docks", "Wharf", "Sidings", "Freight Yard"},
		buildings: []string{"Bonded Store", "Weigh House", "Dispatch", "Cold Store", "Canteen", "Tally Office", "Rope Shed", "Repair Shop", "Gatehouse", "Sail Loft"},
		landmark:  greatTank,
		anchors:   []maker{bridged, tenement},
		homes:     []maker{house, house, stack},
		blocks:    []maker{stack, stack, stack, dock, house},
		screens:   []maker{container, container, container, van},
		cover:     []maker{crate, crates, drums, barrier},
		ornaments: []maker{pile, pile, billboard},
		mat:       scene.ConcreteMat,
		material:  scene.Corrugated,
		walls:     palette(0xb9bdb3, 0x9fb0a8, 0xc9c2a8, 0xb59a92),
		trims:     palette(0x3c4543, 0x7d3f42, 0x3f6355),
		paints:    palette(0x9a5252, 0x5f8572, 0x846a86, 0xcfc9b4, 0xb5ab6a, 0x4f7775),
		leaves:    greens,
	},
	{
		note:      "A chemical works of silos, vats and catwalks.",
		places:    []string{"Refinery", "Works", "Distillery", "Pumping Station"},
		buildings: []string{"Control Room", "Boiler House", "Pump House", "Laboratory", "Switch Room", "Filter House", "Workshop", "Stores", "Valve House", "Wash House"},
		landmark:  greatTank,
		anchors:   []maker{bridged, bridged, tower},
		homes:     []maker{house},
		blocks:    []maker{silos, silos, tower, house, dock},
		screens:   []maker{vats, vats, container, highWall},
		cover:     []maker{drums, drums, barrier, barrier, crate},
		ornaments: []maker{pile, drums, billboard},
		mat:       scene.DeckMat,
		material:  scene.Concrete,
		walls:     palette(0xc9cbc4, 0xaeb4b0, 0xd6d1bf, 0x9ea7a3),
		trims:     palette(0xb9a645, 0x9a4a48, 0x3c4543),
		paints:    palette(0xd8d8cf, 0xb9bdb3, 0x7fa090, 0xc4b565, 0xa86058),
		leaves:    greens,
	},
	{
		note:      "A garrison of bunkers and blast walls, round an objective room.",
		places:    []string{"Outpost", "Garrison", "Redoubt", "Checkpoint"},
		buildings: []string{"Barracks", "Signals", "Armoury", "Mess", "Guardroom", "Infirmary", "Motor Pool", "Magazine", "Headquarters", "Lookout"},
		landmark:  objectiveRoom,
		anchors:   []maker{tower, house},
		homes:     []maker{house},
		blocks:    []maker{house, house, tower, stack, dock},
		screens:   []maker{highWall, corner, container, van},
		cover:     []maker{barrier, barrier, crates, drums},
		ornaments: []maker{pile, pile, tree},
		mat:       scene.SandMat,
		grounds:   []string{"Sand dunes", "Rocky ground"},
		material:  scene.Concrete,
		walls:     palette(0xcdc09a, 0xa3a884, 0xbdb38f, 0x8f9a7c),
		trims:     palette(0x4d5540, 0x5e5442, 0x3c4543),
		paints:    palette(0x737f58, 0xb3a77c, 0x5c6b55, 0x8d8468),
		leaves:    palette(0x7f8f55, 0x6b8250),
	},
	{
		note:      "A campus of white pavilions, hedges and blossom.",
		places:    []string{"Gardens", "Campus", "Terraces", "Park"},
		buildings: []string{"Library", "Gallery", "Clinic", "Observatory", "Refectory", "Archive", "Lecture Hall", "Orangery", "Studio", "Lodge", "Museum", "Herbarium"},
		landmark:  greatTree,
		anchors:   []maker{bridged, tenement},
		homes:     []maker{house},
		blocks:    []maker{house, house, tenement, tower},
		screens:   []maker{highWall, corner, corner, van},
		cover:     []maker{planter, planter, planter, lowWall},
		ornaments: []maker{tree, tree, tree, tree, stall},
		mat:       scene.GrassMat,
		grounds:   []string{"Woods"},
		material:  scene.Plaster,
		walls:     palette(0xe6e4dc, 0xd9dfd8, 0xe3dccb, 0xcfd8d4),
		trims:     palette(0x3f7a70, 0x4b5350, 0x8f5a78),
		paints:    palette(0xe0ded4, 0x6fa396, 0xb07c98),
		leaves:    palette(0xc993a6, 0xdcb3c0, 0x6d9154, 0x5f8a58),
	},
	{
		note:      "An abandoned village of roofless houses and broken walls, gone to seed.",
		places:    []string{"Ruins", "Hollow", "Priory", "Fold"},
		buildings: []string{"Chapel", "Granary", "Mill", "Smithy", "Schoolhouse", "Tithe Barn", "Stables", "Manor", "Dovecote", "Almshouse", "Kiln", "Tannery"},
		landmark:  monument,
		anchors:   []maker{tower, tenement},
		homes:     []maker{ruin},
		blocks:    []maker{ruin, ruin, ruin, house},
		screens:   []maker{corner, corner, highWall, van},
		cover:     []maker{lowWall, lowWall, lowWall, crates, planter},
		ornaments: []maker{tree, tree, tree, pile},
		mat:       scene.GrassMat,
		grounds:   []string{"Woods", "Swamp", "Jungle"},
		material:  scene.Tiles,
		walls:     palette(0xb9ad98, 0xb08f80, 0xa6a494, 0xc4b9a0),
		trims:     palette(0x62544a, 0x56604e, 0x6f6a60),
		paints:    palette(0x8f6256, 0x76806a, 0x9a9484),
		leaves:    palette(0x5f8a58, 0xa9a04f, 0xa5604c, 0x7c8f4f),
	},
}

func palette(codes ...uint32) []kit.Colour {
	colours := make([]kit.Colour, len(codes))
	for i, code := range codes {
		colours[i] = kit.RGB(code)
	}
	return colours
}
