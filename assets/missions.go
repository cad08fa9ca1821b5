package assets

import "embed"

// Missions holds the shipped mission files under missions/. Their names give their order.
//
//go:embed missions/*.json
var Missions embed.FS
